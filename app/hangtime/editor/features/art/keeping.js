// The browser keeps each level's art and its images, so that they are there after a reload.
import { send } from "page/commands.js";
import { fileInGame } from "page/game/folder.js";
import { bytesOf } from "page/saving/links.js";
import { givenFiles, keyOf } from "page/input/pictures.js";
import { shelf } from "page/saving/shelf.js";

/**
 * @typedef {object} KeptArt
 * @property {string[]} keys
 * @property {Py.StampData[]} stamps
 * @property {Float32Array} places
 * @property {string[]} missing
 * @property {string[]} leftOut
 * @property {Record<string, string | null>} images Each path's key, or null if it could not be read.
 */

const MOST_BYTES = JSON.parse(document.getElementById("built").textContent).maxFileBytes;
const [MOST_LEVELS, MOST_IMAGES] = [200, 2000];
let warned = false;

// A shelf, behind a copy in memory that serves when storage is full or switched off.
function held(name, mostKept) {
  const [stored, known] = [shelf(`hangtime-art-${name}`, name, mostKept), new Map()];
  function warn() {
    if (!warned) send("notice", { text: "This browser's storage is full or switched off, so the art lasts only until the page is closed." });
    warned = true;
  }
  return {
    keep: (key, record) => void (known.set(key, record), stored.keep(key, record).catch(warn)),
    async find(key) {
      const record = known.get(key) ?? (await stored.find(key).catch(() => null));
      if (record) known.set(key, record);
      return record ?? null;
    },
  };
}
const levels = held("levels", 2 * MOST_LEVELS); // A level's second key leads to its first.
const images = held("images", MOST_IMAGES);

export const nameOf = (path) => path.split("/").at(-1);
export const findImage = async (key) => (key && (await images.find(key))?.blob) ?? null;

/** @param {string[]} keys @returns {Promise<KeptArt | null>} */
export async function findArt(keys) {
  for (const key of keys) {
    const record = await levels.find(key);
    if (record) return record.see ? levels.find(record.see) : record;
  }
  return null;
}

/** @param {Py.ArtNews} news */
export async function keepArt({ keep, inGame, zipped = {} }) {
  async function keepImage(path) {
    const file = inGame ? await fileInGame(path) : Object.hasOwn(zipped, path) ? new Blob([bytesOf(zipped[path])]) : givenFiles.get(path);
    const buffer = file?.size <= MOST_BYTES && (await file.arrayBuffer().catch(() => null));
    if (!buffer) return null;
    const key = keyOf(new Uint8Array(buffer));
    images.keep(key, { blob: new Blob([buffer], { type: /\.svg$/i.test(path) ? "image/svg+xml" : "" }) }); // A browser tells other kinds by itself.
    return key;
  }
  const read = new Map();
  // The open level is the first, and is kept last, so that it is the last to be dropped.
  for (const { keys, stamps, places, missing, leftOut } of keep.toReversed()) {
    const paths = [...new Set(stamps.map(({ image }) => image))];
    await Promise.all(paths.map(async (path) => missing.includes(path) || read.has(path) || read.set(path, await keepImage(path))));
    // A map that is imported again without its images keeps those that it had.
    const had = Object.entries((!inGame && (await findArt(keys.toReversed()))?.images) || {});
    const earlier = (path) => had.find(([old]) => nameOf(old) === nameOf(path))?.[1] ?? null;
    const own = Object.fromEntries(paths.map((path) => [path, missing.includes(path) ? earlier(path) : read.get(path)]));
    levels.keep(keys[0], { keys, stamps, places: new Float32Array(bytesOf(places).buffer), missing, leftOut, images: own });
    levels.keep(keys[1], { see: keys[0] });
  }
}
