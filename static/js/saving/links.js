// What the address says. The state may be in the query as well as the fragment, since some embedders drop that.
export const baseUrl = () => location.href.split(/[?#]/)[0];

export function linkInAddress() {
  if (location.hash.length > 1) return location.search + location.hash;
  return /[?&=](ht\d|file(=|%3D))/i.test(location.search) ? location.search : null;
}

export function linkOptions() {
  const parts = [location.hash, location.search].map((part) => part.slice(1));
  // A link that was percent-encoded as a whole has no "=" left.
  const decoded = (part) => (part.includes("=") ? part : (new URLSearchParams(`all=${part}`).get("all") ?? ""));
  return new URLSearchParams(parts.map(decoded).join("&"));
}

export const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

export function base64Of(blob, mostBytes) {
  return new Promise((resolve, reject) => {
    if (blob.size > mostBytes) return reject(tooLarge(mostBytes));
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error("the browser could not read it"));
    reader.readAsDataURL(blob);
  });
}

const tooLarge = (mostBytes) => new Error(`the file is larger than the limit of ${mostBytes / 1e6} MB`);

// The file that the address names, or an `error`; null if it names none. Only the site's own origin is ever asked.
export async function hostedFile({ maxFileBytes }) {
  const options = linkOptions();
  const name = options.get("file");
  if (name === null) return null;
  const jump = options.get("jump");
  try {
    const url = new URL(name, baseUrl());
    if (url.origin !== new URL(baseUrl()).origin) throw new Error("a link can only name a file on this site's own server");
    const response = await fetch(url, { cache: "no-cache", redirect: "error" }).catch(() => {
      throw new Error("the server did not answer, or sent it on to another address such as a sign-in page");
    });
    if (!response.ok) throw new Error(`the server gave error ${response.status}`);
    if (Number(response.headers.get("Content-Length")) > maxFileBytes) throw tooLarge(maxFileBytes);
    const blob = await response.blob();
    const data = await base64Of(blob, maxFileBytes);
    const poster = options.get("poster");
    const address = String(new URLSearchParams({ file: name, ...(jump && { jump }), ...(poster && { poster }), v: "1" }));
    return { name, jump, data, poster, address, text: await blob.text() };
  } catch (error) {
    return { name, error: error.message };
  }
}
