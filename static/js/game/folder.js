// The game's folder that is open. Python gets its text files, and hears of each change. Pictures stay in the page.
import { send } from "../commands.js";
import { base64Of } from "../saving/links.js";
import { textsWithinLimits } from "./listing.js";

const WATCH_INTERVAL = 400; // Milliseconds. A large folder is looked at less often.
const SETTLING_TIME = 150; // A file that changes within this time is still being written.
const AT_ONCE = 16; // Files that are read together.

/** @type {import("./sources.js").Source} */
let source = null;
let listing = {};
let sent = new Map(); // The stamp of each file that Python has.
let queue = Promise.resolve();
let permission = null;

export const openSource = () => source;
export const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

// Reads and writes take turns, so Python hears of a write before it hears of the change that it made.
/** @template T @param {() => Promise<T>} work */
export function inTurn(work) {
  const result = queue.then(work);
  queue = result.then(() => {}, () => {});
  return result;
}

// The Blob of a path in the open folder, or null. A game that was made on Windows may have the wrong letter case.
export async function fileInGame(path) {
  const found = Object.hasOwn(listing, path) ? path : Object.keys(listing).find((it) => it.toLowerCase() === path.toLowerCase());
  return found === undefined ? null : source.read(found).catch(() => null);
}

// A browser asks for permission to write only in answer to a click, so call this before the command that writes.
// Only the writing waits for the user's answer.
export function allowWriting() {
  permission = source?.handle?.requestPermission({ mode: "readwrite" }).catch(() => {});
}

export async function writeFiles(files) {
  const to = source;
  await permission;
  await inTurn(() => to.write(files));
}

// What Python needs to know of a listing, given the stamps of the files that it has. Also gives the new stamps.
async function news(from, found, known) {
  const stamps = new Map(textsWithinLimits(found).map((path) => [path, found[path].join()]));
  const [waiting, files] = [[...stamps.keys()].filter((path) => stamps.get(path) !== known.get(path)), {}];
  async function readSome() {
    for (let path; (path = waiting.pop()); ) {
      try {
        files[path] = await base64Of(await from.read(path), Infinity);
      } catch {
        stamps.delete(path); // Python names it as not read, if it is needed.
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, readSome));
  return { contents: { names: Object.keys(found), files }, stamps };
}

// With a `slot`, this is the folder of that project, which comes back without a word.
export const openFolder = (from, { slot = null, checksums = [] }) =>
  inTurn(async () => {
    const found = await from.list();
    const { contents, stamps } = await news(from, found, new Map());
    [source, listing, sent] = [from, found, stamps];
    send("folder.open", { name: from.name, access: from.access, can_measure: from.canMeasure ?? false, slot, checksums, ...contents });
    if (from.access !== "read") watch(from);
  });

const same = (a, b) => Object.keys(a).length === Object.keys(b).length && Object.keys(a).every((path) => a[path].join() === b[path]?.join());

async function lookForChanges(from) {
  const found = await from.list();
  if (source !== from || same(found, listing)) return;
  await pause(SETTLING_TIME);
  const { contents, stamps } = await news(from, found, sent);
  if (!same(found, await from.list())) return;
  [listing, sent] = [found, stamps];
  send("folder.change", contents);
}

// A folder may vanish for a moment, as when a branch is switched. A server that has stopped never comes back.
async function watch(from) {
  for (let took = 0, trouble = null; source === from; ) {
    await pause(Math.max(WATCH_INTERVAL, 4 * took));
    const start = performance.now();
    const now = await inTurn(() => lookForChanges(from)).then(() => null, (error) => error.message);
    took = Math.min(performance.now() - start - SETTLING_TIME, 1000);
    if (now !== trouble && source === from) send("folder.trouble", { cause: (trouble = now) });
    if (trouble && from.access === "server") await pause(10 * WATCH_INTERVAL);
  }
}
