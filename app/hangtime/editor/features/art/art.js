// Show the art that Python asks for, on a canvas under the level's. It is painted only when that or the camera changes.
import { onArtChange, paintArt, setArt } from "page/art.js";
import { send } from "page/commands.js";
import { decodeArt } from "./decoding.js";
import { findArt, keepArt } from "./keeping.js";
import { Painter } from "./painter.js";

const stage = document.getElementById("canvas");
const canvas = Object.assign(document.createElement("canvas"), { id: "art", ariaHidden: "true" });
const { x_range: across, y_range: up } = Bokeh.documents[0].get_model_by_name("canvas");
let [asked, frame] = [null, null];
let open = { record: null, painter: null, leftOut: [] };
let queue = Promise.resolve(); // Art must be kept before it is looked for.

/** @param {Py.ArtNews} news */
export function takeArt(news) {
  if (news.show) asked = news;
  queue = queue.then(() => (news.keep ? keepArt(news) : show(news))).catch(reportError);
}

/** @param {Py.ArtNews} news */
async function show(news) {
  if (news !== asked) return;
  const record = await findArt(news.show);
  if (record !== open.record) {
    if (record?.keys.at(-1) !== open.record?.keys.at(-1)) setArt(null); // It is another level's.
    const { stamps, leftOut } = record ? await decodeArt(record) : { stamps: [], leftOut: [] };
    open = { record, painter: stamps.some(Boolean) ? new Painter(stamps, record.places) : null, leftOut };
  }
  setArt(news.hidden ? null : open.painter, news.scale);
  send("art.found", { keys: news.show, drawn: open.painter !== null, left_out: open.leftOut });
}

// Bokeh paints a new range in the next frame too, so the two never part.
const redraw = () => (frame ??= requestAnimationFrame(draw));

function draw() {
  frame = null;
  const { width, height } = stage.getBoundingClientRect();
  [canvas.width, canvas.height] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  const [context, scale] = [canvas.getContext("2d"), width / (across.end - across.start)];
  context.scale(canvas.width / width, canvas.height / height);
  canvas.hidden = !paintArt(context, -across.start * scale, up.end * scale, scale);
}

stage.before(canvas);
for (const range of [across, up]) range.change.connect(redraw);
onArtChange(redraw);
