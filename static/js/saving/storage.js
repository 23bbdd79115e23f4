// What the browser keeps. Storage can be full, or throw when touched, and the editor must run all the same.
const MOST_RECENT = 50;
const PROJECT = "hangtime:project:";

const storageOf = (area) => (area === "localStorage" ? localStorage : sessionStorage);

function read(area, key) {
  try {
    return JSON.parse(storageOf(area).getItem(key));
  } catch {
    return null;
  }
}

function write(area, key, value) {
  try {
    storageOf(area).setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export const preferences = () => ({ ...read("localStorage", "hangtime:preferences") });
export const keepPreferences = (chosen) => write("localStorage", "hangtime:preferences", chosen);

// This tab's own work, which a reload comes back to whatever other tabs have done.
export const tabState = () => read("sessionStorage", "hangtime:tab");
export const keepTabState = (state) => write("sessionStorage", "hangtime:tab", state);

// The key to the server that `hangtime open` started, and the slot of its game's project. Only this tab has them.
export const serverState = () => read("sessionStorage", "hangtime:server");
export const keepServerState = (state) => write("sessionStorage", "hangtime:server", state);

export function recentProjects() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PROJECT))
      .map((key) => ({ ...read("localStorage", key), slot: key.slice(PROJECT.length) }))
      .filter((entry) => typeof entry.payload === "string")
      .sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

// For each project in this tab: where it is saved, and the time of the last edit that this tab has seen there.
const places = new Map();

export const placeOf = (slot) => places.get(slot);
export const adopt = (slot, seen) => places.set(slot, { key: slot, seen });

// Unless the project has `changed`, only the view is new. That is no edit, so it never makes an autosave the latest.
export function autosave(slot, name, summary, payload, changed) {
  let { key, seen } = places.get(slot) ?? { key: slot };
  const stored = read("localStorage", PROJECT + key);
  if (stored?.payload === payload) return places.set(slot, { key, seen: stored.time }), true;
  // If another tab has edited it since, that work stays, and this tab's next edit goes to a place of its own.
  const overtaken = stored && stored.time !== seen;
  if (overtaken && !changed) return true;
  if (overtaken) key = Math.random().toString(16).slice(2);
  const time = stored && !changed ? stored.time : Date.now();
  if (!write("localStorage", PROJECT + key, { name, summary, payload, time })) return false;
  places.set(slot, { key, seen: time });
  if (!stored || overtaken) {
    for (const old of recentProjects().slice(MOST_RECENT)) localStorage.removeItem(PROJECT + old.slot);
  }
  return true;
}
