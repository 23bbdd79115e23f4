// The ways in: a picked or dropped folder, the local server, and a folder that is remembered from an earlier visit.
import { send } from "../commands.js";
import { shelf } from "../saving/shelf.js";
import { keepServerState, serverState } from "../saving/storage.js";
import { inTurn, openFolder, openSource, pause, writeFiles } from "./folder.js";
import { fromEntry, fromFiles, fromHandle, fromServer } from "./sources.js";

const ENGINE_FILE = /(^|\/)(project\.godot|ProjectSettings\/[^/]+|[^/]+\.(uproject|yyp|prefab))$/;
const TOP_FILE = /^(game\.hangtime\.json|package\.json|index\.html|Cargo\.toml|([^/]+\/)?main\.(lua|py))$/;
const JOB_INTERVAL = 250; // Milliseconds.
const SLOW_LISTING = 2000;
const handles = shelf("hangtime-games", "folders"); // By the slot of the game's project.
let asleep = null; // A remembered folder that the browser wants a click for.

async function open(name, coming, kept = {}) {
  if (!kept.slot) send("folder.reading", { name });
  try {
    await openFolder(await coming, kept);
  } catch (error) {
    send("folder.refused", { cause: `Could not open ${name}: ${error.message}.` });
  }
}

export async function pickGame() {
  try {
    const handle = await showDirectoryPicker({ id: "game", mode: "readwrite" });
    open(handle.name, fromHandle(handle));
  } catch (error) {
    if (error.name === "AbortError") return;
    // Firefox and Safari have no such picker, and a frame from another origin may not use it.
    const input = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: true });
    input.onchange = () => {
      const source = input.files.length && fromFiles([...input.files]);
      if (source) open(source.name, source);
    };
    input.click();
  }
}

// Gives whether the dropped folder was taken for a game. An open dialog says what it is meant as.
export async function openIfGame(entry, handle) {
  if (document.querySelector("dialog.import")) return false;
  const coming = handle ? Promise.resolve(fromHandle(handle)) : fromEntry(entry);
  const slow = setTimeout(() => send("notice", { text: `Reading ${entry.name}…` }), SLOW_LISTING);
  const listing = coming.then((source) => source.list()).finally(() => clearTimeout(slow));
  const paths = await listing.then(Object.keys, () => null);
  const wanted = document.querySelector("dialog:is(.open-game, .apply)");
  const isGame = wanted || !paths || paths.some((path) => ENGINE_FILE.test(path) || TOP_FILE.test(path));
  if (isGame) open(entry.name, paths ? coming : listing); // A failed listing gives its cause.
  return isGame;
}

export function openServed() {
  const { token, ...kept } = serverState();
  const coming = fromServer(token);
  coming.catch(() => keepServerState(null));
  return open("the game", coming, kept);
}

const reopen = ({ handle, ...kept }) => open(handle.name, fromHandle(handle), kept);

export async function wakeFolder() {
  if ((await asleep.handle.requestPermission({ mode: "readwrite" })) === "granted") reopen(asleep);
}

async function askServer(route, body) {
  const { ask } = openSource();
  let answer = await inTurn(() => ask(route, body));
  while (answer.working) {
    send("folder.progress", { text: answer.working }, true);
    await pause(JOB_INTERVAL);
    answer = await ask("job");
  }
  if (answer.error) throw new Error(answer.error);
  return answer;
}

/** @type {Record<Py.FolderEffect["action"], (details: Py.FolderEffect) => Promise<any>>} */
const ACTIONS = {
  pick: pickGame,
  write: ({ files }) => writeFiles(files),
  ask: ({ route, body }) => askServer(route, body),
  async remember({ slot, checksums }) {
    const { handle, access } = openSource();
    if (access === "server") keepServerState({ ...serverState(), slot, checksums });
    if (handle) await handles.keep(slot, { handle, checksums });
  },
  async recall({ slot }) {
    if (serverState() && !openSource()) return; // The page is starting, and opens the server's game by itself.
    if (serverState()?.slot === slot) return openServed();
    const { handle, checksums } = (await handles.find(slot)) ?? {};
    if (!handle) return;
    if ((await handle.queryPermission()) === "granted") return reopen({ handle, slot, checksums });
    asleep = { handle, slot, checksums };
    send("folder.asleep", { slot });
  },
};

/** What Python asks of the folder. With a ticket, it is told the outcome. @param {Py.FolderEffect} details */
export async function folderEffect(details) {
  const outcome = await ACTIONS[details.action](details).then((answer) => ({ answer }), ({ message }) => ({ error: message }));
  if (details.ticket) send("folder.done", { ticket: details.ticket, ...outcome });
}
