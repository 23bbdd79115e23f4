// From a level's images to bitmaps, with their tints and transparent colours, and from its stamps to parts of those.
import { findImage, nameOf } from "./keeping.js";

const MOST_PIXELS = 64e6; // In a level's images, and again for each tint of one.
const MOST_NAMES = 8;

async function load(blob) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  await new Promise((resolve) => Object.assign(image, { onload: resolve, onerror: resolve }));
  URL.revokeObjectURL(image.src);
  return image;
}

/** @param {HTMLImageElement} image @param {Py.StampData} stamp */
function recoloured(image, { colour, transparent }) {
  const { naturalWidth: width, naturalHeight: height } = image;
  const changes = Boolean(transparent) || colour.slice(0, 3).some((share) => share !== 1);
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: changes });
  context.drawImage(image, 0, 0, width, height);
  if (changes) {
    const [pixels, clear] = [context.getImageData(0, 0, width, height), Number.parseInt(transparent, 16)];
    for (let at = 0, { data } = pixels; at < data.length; at += 4) {
      if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === clear) data[at + 3] = 0;
      for (let channel = 0; channel < 3; channel++) data[at + channel] *= colour[channel];
    }
    context.putImageData(pixels, 0, 0);
  }
  return context.canvas.transferToImageBitmap();
}

/** Each stamp with its bitmap and its area in pixels, or null if it cannot be drawn. @param {import("./keeping.js").KeptArt} art */
export async function decodeArt(art) {
  const loading = Object.entries(art.images).map(async ([path, key]) => [path, await findImage(key).then((blob) => blob && load(blob))]);
  const [images, bitmaps, faults] = [Object.fromEntries(await Promise.all(loading)), new Map(), new Map()];
  let pixels = 0;

  /** @param {Py.StampData} stamp */
  function bitmapOf(stamp) {
    const image = images[stamp.image];
    const fail = (cause) => void faults.set(cause, (faults.get(cause) ?? new Set()).add(nameOf(stamp.image)));
    if (!image) return fail(art.missing.includes(stamp.image) ? "Missing" : "Too large a file, unreadable, or no longer kept");
    const size = image.naturalWidth * image.naturalHeight;
    if (!size) return fail("Damaged");
    if (pixels + size > MOST_PIXELS) return fail(`Past the limit of ${MOST_PIXELS / 1e6} million pixels`);
    pixels += size;
    try {
      return recoloured(image, stamp);
    } catch {
      return fail("Too large for this browser");
    }
  }
  const stamps = art.stamps.map((stamp) => {
    const key = JSON.stringify([stamp.image, stamp.colour.slice(0, 3), stamp.transparent]);
    if (!bitmaps.has(key)) bitmaps.set(key, bitmapOf(stamp));
    const bitmap = bitmaps.get(key);
    if (!bitmap) return null;
    const units = stamp.in_shares ? [bitmap.width, bitmap.height] : [1, 1];
    return { ...stamp, bitmap, area: stamp.area.map((value, index) => value * units[index % 2]) };
  });
  const line = ([cause, names]) =>
    `${cause}: ${[...names].slice(0, MOST_NAMES).join(", ")}${names.size > MOST_NAMES ? ` and ${names.size - MOST_NAMES} more` : ""}`;
  return { stamps, leftOut: [...art.leftOut, ...[...faults].map(line)] };
}
