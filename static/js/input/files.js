// Files in and out. Python reads and writes what is in them.
import { send } from "../commands.js";
import { base64Of } from "../saving/links.js";
import { givenFiles, openPicture } from "./pictures.js";

const LONGEST_SIDE = 16000; // Pixels. Browsers refuse a larger canvas.
const MOST_FILES = 10000;
const TOGETHER = 4; // A zip, or files that come together, may be this many times the limit on one file.
const TABLES = ".csv,.tsv,.txt,.log";
const PICTURES = ".png,.jpg,.jpeg,.gif,.webp,.bmp";
const isOneOf = (suffixes, name) => suffixes.split(",").some((suffix) => name.toLowerCase().endsWith(suffix));
let mostBytes, mapSuffixes;

export function listenForFiles(built) {
  ({ maxFileBytes: mostBytes, mapSuffixes } = built);
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    const items = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
    const dropped = items.map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
    if (items.length === 1 && items[0].webkitGetAsEntry()?.isDirectory) dropFolder(dropped, items[0].getAsFileSystemHandle?.());
    else openFiles(gather(dropped));
  });
  addEventListener("paste", ({ target, clipboardData }) => target.matches?.("input, textarea") || openFiles(named(clipboardData.files)));
}

async function dropFolder(dropped, handle) {
  const { openIfGame } = await import("../game/opening.js");
  if (!(await openIfGame(dropped[0][0], await handle?.catch(() => null)))) openFiles(gather(dropped));
}

// With a `command`, the file is a table for that command. Otherwise Python tells what it is.
export function pickFile({ maps = false, folder = false, command = undefined } = {}) {
  const accept = command ? TABLES : maps ? `${mapSuffixes},${PICTURES}` : `.svg,${mapSuffixes}`;
  const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple: !command, webkitdirectory: folder });
  input.onchange = () => openFiles(named(input.files), command, maps ? { as_map: true } : {});
  input.click();
}

const named = (files) => [...files].map((file) => [file.webkitRelativePath || file.name, file]);

// Browsers give a dropped folder's entries a few at a time.
export async function entriesIn(folder) {
  const [reader, all] = [folder.createReader(), []];
  for (let some; (some = await new Promise((...ends) => reader.readEntries(...ends))).length; ) all.push(...some);
  return all;
}

export const fileOfEntry = (entry) => new Promise((...ends) => entry.file(...ends));

// Each dropped file with its path, and those in dropped folders.
async function gather(dropped) {
  const found = [];
  async function walk(entry) {
    if (found.length > MOST_FILES) throw new Error(`there are more than ${MOST_FILES.toLocaleString("en")} files`);
    if (entry.isFile) return found.push([entry.fullPath.slice(1), await fileOfEntry(entry)]);
    for (const inner of await entriesIn(entry)) if (!inner.name.startsWith(".")) await walk(inner);
  }
  for (const [entry, file] of dropped) {
    if (entry?.isDirectory) await walk(entry);
    else found.push([file.name, file]);
  }
  if (dropped.length && !found.length) throw new Error("the folder is empty");
  return found;
}

async function openFiles(coming, command, more) {
  let what = "the files";
  try {
    const files = await coming;
    if (files.length === 1) await openFile((what = files[0][0]), files[0][1], command, more);
    else if (files.length) await openTogether(files);
  } catch (error) {
    send("notice", { text: `Could not open ${what}: ${error.message}`, error: true });
  }
}

const contentOf = (name, file) => base64Of(file, isOneOf(".zip", name) ? TOGETHER * mostBytes : mostBytes);

async function openFile(name, file, command = "file.open", more = {}) {
  if (!isOneOf(PICTURES, name)) return send(command, { name, data: await contentOf(name, file), ...more });
  if (file.size > mostBytes) throw new Error(`the picture is larger than the limit of ${mostBytes / 1e6} MB`);
  await openPicture(file);
}

// Only what could be part of a map is read. Of the rest, such as its images, the names are enough.
async function openTogether(all) {
  const read = all.filter(([name]) => isOneOf(mapSuffixes, name));
  if (read.reduce((sum, [, file]) => sum + file.size, 0) > TOGETHER * mostBytes)
    throw new Error(`together they are larger than the limit of ${(TOGETHER * mostBytes) / 1e6} MB`);
  const files = Object.fromEntries(all.map(([name]) => [name, ""]));
  for (const [name, file] of read) files[name] = await base64Of(file, TOGETHER * mostBytes);
  for (const [name, file] of all) givenFiles.set(name, file);
  send("import.files", { files });
}

export const svgUrl = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export async function pngOf(svg, wanted) {
  const image = Object.assign(new Image(), { src: svgUrl(svg) });
  await image.decode();
  const scale = Math.min(wanted, LONGEST_SIDE / image.height);
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width * scale, height: image.height * scale });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
