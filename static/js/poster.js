// Draw the picture that Python put into a link. jumpcore/formats/sharing/poster.py describes it.
import { bytesOf } from "./saving/links.js";

const SIZE = 500;
const MOST_LETTERS = 500000;

export const METRICS = [
  ["apex_height", "Apex"],
  ["apex_time", "Time to apex", "s"],
  ["air_time", "Air time", "s"],
  ["distance", "Distance"],
  ["tapped_height", "Tapped"],
];

// The poster in a link or, for a hosted file, in that file or in the link that names it. Null if there is none.
// A sheet that has lost the jump gives its first.
export async function findPoster(link, hosted) {
  try {
    if (!hosted) {
      const text = link.replace(/%(?:25)?([0-9a-f]{2})/gi, (_, code) => String.fromCharCode(parseInt(code, 16))).replace(/[\s>\\]/g, "");
      const [, length, checksum, rest] = [...text.matchAll(/ht1\.(\d+)\.(\w{8})\.([\w.]*)/g)].at(-1);
      return crc32(rest.slice(0, length)) === parseInt(checksum, 16) ? await unpack(rest.split(".")[0]) : null;
    }
    const inSheet = hosted.text.match(/<hangtime:posters>(\w+)</);
    if (inSheet) {
      const posters = await unpack(inSheet[1]);
      return posters.find(([name]) => name === hosted.jump) ?? posters[0];
    }
    const [fingerprints, letters] = hosted.poster.split(".");
    const fingerprint = String(crc32(hosted.text.replace(/[ \t\r\n]/g, "")));
    return fingerprints.split("-").includes(fingerprint) ? await unpack(letters) : null;
  } catch {
    return null; // Python will say what is wrong.
  }
}

function crc32(text) {
  let crc = -1;
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1));
  }
  return ~crc >>> 0;
}

// The reverse of jumpcore/formats/sharing/packing.py.
function unpack(letters) {
  if (letters.length > MOST_LETTERS) throw new Error("too large");
  const base64 = letters.replace(/z([zab])/g, (_, code) => ({ z: "z", a: "+", b: "/" })[code]);
  let room = 10 * MOST_LETTERS;
  const limit = new TransformStream({
    transform: (chunk, stream) => ((room -= chunk.length) < 0 ? stream.error(new Error("too large")) : stream.enqueue(chunk)),
  });
  return new Response(new Blob([bytesOf(base64)]).stream().pipeThrough(new DecompressionStream("deflate-raw")).pipeThrough(limit)).json();
}

export function element(tag, attributes, ...children) {
  const made = ["svg", "polyline"].includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// An arc's lines and size, in the project's own units.
function arc([, , values, aspect, strokes], attributesFor) {
  const height = Number(values[0][0]) || 1;
  const width = height * Number(aspect);
  const depth = (-Math.min(0, Number(strokes.at(-1).at(-1))) * height) / SIZE;
  let last = "0,0";
  const lines = strokes.map(([phase, ...numbers]) => {
    const points = [last];
    for (let i = 0; i < numbers.length; i += 2) points.push(`${(numbers[i] * width) / SIZE},${(-numbers[i + 1] * height) / SIZE}`);
    last = points.at(-1);
    return element("polyline", { points: points.join(" "), ...attributesFor(Number(phase)) });
  });
  return { lines, width, height, depth };
}

// With an original to compare with, both arcs share one scale. Gives whether the poster could be drawn.
export function drawPoster(poster, original) {
  try {
    const [name, units, values] = poster;
    const metrics = METRICS.map(([metric, label, unit = units], index) => {
      const [value, text] = values[index];
      const figure = element("b", { "data-metric": metric, "data-value": value ?? "" }, text);
      return element("div", { class: `metric ${metric}` }, element("span", {}, label), figure, element("small", {}, unit));
    });
    const colour = (phase) => ({ style: `stroke: var(${phase < 0 ? "--after-phases" : `--phase-${phase % 8}`})` });
    const arcs = [...(original ? [arc(original, () => ({ class: "original" }))] : []), arc(poster, colour)];
    const [width, height, depth] = ["width", "height", "depth"].map((side) => Math.max(...arcs.map((one) => one[side])));
    const margin = Math.max(width, height + depth) / 50;
    const ground = element("polyline", { points: `${-500 * margin},${depth} ${500 * margin},${depth}`, class: "ground" });
    const viewBox = `${-margin} ${-height - margin} ${width + 2 * margin} ${height + depth + 2 * margin}`;
    const picture = { viewBox, preserveAspectRatio: "xMidYMid", role: "img", "aria-label": "The jump's arc" };
    document.getElementById("poster-picture").replaceChildren(
      element("h1", {}, name, ...(arcs.at(-1).depth ? [element("small", {}, " begun in the air")] : [])),
      element("div", { class: "metrics" }, ...metrics),
      element("svg", picture, ground, ...arcs.flatMap((one) => one.lines)),
    );
    return true;
  } catch {
    return false;
  }
}
