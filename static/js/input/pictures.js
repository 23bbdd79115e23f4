// Backdrops' pictures. The browser keeps them, and Python is told only their addresses in this page.
import { send } from "../commands.js";
import { shelf } from "../saving/shelf.js";

const pictures = shelf("hangtime", "pictures");
const known = new Map(); // By key: { url, size }.

/** The files that have come with maps, by path. Python asks for those that a level's art needs. @type {Map<string, File>} */
export const givenFiles = new Map();

export const sizeOf = (key) => known.get(key).size;

async function load(key, blob) {
  if (!known.has(key)) {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
    await image.decode().catch(() => {
      throw new Error("it is damaged, or a kind of picture that this browser does not read");
    });
    known.set(key, { url: image.src, size: [image.naturalWidth, image.naturalHeight] });
  }
  return known.get(key);
}

// The same bytes give the same key in any browser, so a picture that is passed on finds its level.
export function keyOf(bytes) {
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 16777619), 2166136261);
  return `${(hash >>> 0).toString(16)}-${bytes.length.toString(16)}`;
}

export async function openPicture(file) {
  givenFiles.set(file.name, file);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [key, blob] = [keyOf(bytes), new Blob([bytes], { type: file.type })];
  send("backdrop.open", { name: file.name, key, ...(await load(key, blob)) });
  await pictures.keep(key, { blob }).catch(() =>
    send("notice", { text: "This browser's storage is full or switched off, so the picture lasts only until the page is closed." }));
}

export async function findPicture(key) {
  const picture = await pictures.find(key).then(({ blob }) => load(key, blob)).catch(() => null);
  send("backdrop.found", { key, url: (picture ?? known.get(key))?.url ?? null });
}
