// The three ways to a game's folder. Nothing here sends a file anywhere.
import { entriesIn, fileOfEntry } from "../input/files.js";
import { bytesOf } from "../saving/links.js";
import { isSkipped, isText, walk } from "./listing.js";

/**
 * @typedef {object} Source
 * @property {string} name
 * @property {"server" | "write" | "read"} access With "read", the files stay as they were when they were chosen.
 * @property {() => Promise<Record<string, number[]>>} list Each path, with the size and time of a text file.
 * @property {(path: string) => Promise<Blob>} read
 * @property {any} [handle]
 * @property {boolean} [canMeasure]
 * @property {(files: Py.FolderEffect["files"]) => Promise<void>} [write] Writes all of the files or none.
 * @property {(route: string, body?: object) => Promise<any>} [ask] Gives the server's answer.
 */

async function listingOf(nodes, fileOf) {
  // An editor's temporary file may be gone by now.
  const stamp = (node) => fileOf(node).then((file) => [file.size, file.lastModified], () => null);
  const entries = await Promise.all([...nodes].map(async ([path, node]) => [path, isText(path) ? await stamp(node) : []]));
  return Object.fromEntries(entries.filter(([, found]) => found));
}

/** A directory handle, which only Chromium gives. @returns {Source} */
export function fromHandle(handle) {
  const children = async (folder) => (await Array.fromAsync(folder.values())).map((it) => [it.name, it.kind === "directory", it]);
  async function locate(path, create = false) {
    const names = path.split("/");
    let folder = handle;
    for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create });
    return { folder, file: await folder.getFileHandle(names.at(-1), { create }) };
  }
  const read = async (path) => (await locate(path)).file.getFile();

  // Chromium writes to a file of its own, which takes the real one's place on closing.
  async function put(path, base64) {
    const { folder, file } = await locate(path, true);
    if (base64 === null) return folder.removeEntry(file.name);
    const stream = await file.createWritable();
    await stream.write(bytesOf(base64));
    await stream.close();
  }
  async function write(files) {
    if ((await handle.queryPermission({ mode: "readwrite" })) !== "granted") throw new Error("the browser was not allowed to write in the folder");
    for (const [path, [old]] of Object.entries(files)) {
      const now = await read(path).then(async (file) => new Uint8Array(await file.arrayBuffer()), () => null);
      if (now?.join() !== (old === null ? undefined : bytesOf(old).join())) throw new Error(`${path} has changed on disk since it was read`);
    }
    const written = [];
    try {
      for (const [path, [, fresh]] of Object.entries(files)) await put(path, fresh).then(() => written.push(path));
    } catch (error) {
      for (const path of written) await put(path, files[path][0]);
      throw error;
    }
  }
  const list = async () => listingOf(await walk(handle, children), (node) => node.getFile());
  return { name: handle.name, access: "write", handle, list, read, write };
}

/** @returns {Source} */
const readOnly = (name, nodes, fileOf) => ({ name, access: "read", list: () => listingOf(nodes, fileOf), read: (path) => fileOf(nodes.get(path)) });

// A dropped folder, in a browser or a frame that gives no handle.
export async function fromEntry(entry) {
  const children = async (folder) => (await entriesIn(folder)).map((it) => [it.name, it.isDirectory, it]);
  return readOnly(entry.name, await walk(entry, children), fileOfEntry);
}

// The files of a folder that was chosen through a file input.
export function fromFiles(files) {
  const paths = files.map((file) => [file.webkitRelativePath.split("/").slice(1), file]);
  const kept = paths.filter(([names]) => !names.some((name, index) => isSkipped(name, index < names.length - 1)));
  const nodes = new Map(kept.map(([names, file]) => [names.join("/"), file]));
  return readOnly(files[0].webkitRelativePath.split("/")[0], nodes, async (file) => file);
}

/** The folder that `hangtime open` was given. Each request is a POST, so it has an Origin and no cache keeps it. @returns {Promise<Source>} */
export async function fromServer(token) {
  async function post(route, body = {}) {
    const request = { method: "POST", headers: { "X-Hangtime-Token": token }, body: JSON.stringify(body) };
    const response = await fetch(`/game/${route}`, request).catch(() => null);
    if (response?.ok) return response;
    const { error } = (await response?.json().catch(() => null)) ?? { error: "the local server has stopped. Run hangtime open again" };
    throw new Error(error);
  }
  const ask = async (route, body) => (await post(route, body)).json();
  const read = async (path) => (await post("read", { path })).blob();
  return { ...(await ask("about")), access: "server", list: () => ask("list"), read, ask };
}
