// Paints a level's art once into square chunks, so that a frame copies a few bitmaps however many tiles are in view.
// A chunk has a power of two of pixels for each of the map's, which keeps pixel art crisp and even.
const SIDE = 512; // A chunk's pixels.
const SPARE_CHUNKS = 32; // Chunks that are kept while they are out of view.

// The transform from a stamp's area, as a unit square, to the map about the stamp's place, and the box that this covers.
/** @param {Py.StampData} stamp */
function measured(stamp) {
  const [[a, b, c, d], [, , width, height], [across, down]] = [stamp.axes, stamp.area, stamp.anchor];
  const sides = [a * width, b * width, c * height, d * height];
  const corner = [0, 1].map((axis) => -across * sides[axis] - down * sides[axis + 2]);
  const edge = (pick) => corner.map((start, axis) => start + pick(0, sides[axis]) + pick(0, sides[axis + 2]));
  return { ...stamp, sides, corner, box: [...edge(Math.min), ...edge(Math.max)], isUpright: !(b || c) || !(a || d) };
}

export class Painter {
  chunks = new Map(); // The least lately used comes first. An empty chunk is null.

  /** @param {any[]} stamps @param {Float32Array} places */
  constructor(stamps, places) {
    this.stamps = stamps.map((stamp) => stamp && measured(stamp));
    this.places = places;
  }

  // The level's origin is at `left` and `top`, and a pixel of the map is `scale` long. All are in the canvas's own pixels.
  paint(context, left, top, scale) {
    const density = 2 ** Math.ceil(Math.log2(scale) - 1e-6);
    const [side, { width, height }] = [(SIDE * scale) / density, context.canvas];
    let seen = 0;
    for (let row = Math.floor(-top / side); top + row * side < height; row++)
      for (let column = Math.floor(-left / side); left + column * side < width; column++, seen++) {
        const chunk = this.chunk(column, row, density);
        // Edges on whole pixels leave no seam.
        const [x, right, y, bottom] = [column, column + 1, row, row + 1].map((at) => Math.round(at * side));
        if (chunk) context.drawImage(fitted(chunk, right - x, bottom - y), Math.round(left) + x, Math.round(top) + y);
      }
    for (const key of [...this.chunks.keys()].slice(0, -(seen + SPARE_CHUNKS))) {
      for (const bitmap of Object.values(this.chunks.get(key) ?? {})) bitmap.close();
      this.chunks.delete(key);
    }
  }

  chunk(column, row, density) {
    const key = `${column} ${row} ${density}`;
    const chunk = this.chunks.has(key) ? this.chunks.get(key) : this.render(column * SIDE, row * SIDE, density);
    this.chunks.delete(key);
    this.chunks.set(key, chunk);
    return chunk;
  }

  render(left, top, density) {
    const { stamps, places } = this;
    let context = null;
    for (let at = 0; at < places.length; at += 3) {
      const stamp = stamps[places[at]];
      if (!stamp) continue;
      const { box } = stamp;
      const x = places[at + 1] * density - left;
      const y = places[at + 2] * density - top;
      if (x + box[2] * density < 0 || x + box[0] * density > SIDE || y + box[3] * density < 0 || y + box[1] * density > SIDE) continue;
      context ??= new OffscreenCanvas(SIDE, SIDE).getContext("2d");
      drawStamp(context, stamp, x, y, density);
    }
    return context && { whole: context.canvas.transferToImageBitmap() };
  }
}

// Without a GPU, scaling takes several times as long as copying, so it is done once for each zoom.
function fitted(chunk, width, height) {
  if (chunk.fitted?.width !== width || chunk.fitted.height !== height) {
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext("2d").drawImage(chunk.whole, 0, 0, width, height);
    chunk.fitted?.close();
    chunk.fitted = canvas.transferToImageBitmap();
  }
  return chunk.fitted;
}

/** @param {any} context @param {Py.StampData & Partial<Record<"bitmap" | "sides" | "corner" | "isUpright", any>>} stamp */
function drawStamp(context, stamp, x, y, density) {
  const { bitmap, area, sides, corner, colour, isUpright } = stamp;
  const snap = isUpright ? Math.round : Number; // Tiles that meet between pixels would show a seam.
  const [left, top] = [x + corner[0] * density, y + corner[1] * density];
  const [a, b, c, d] = sides.map((side, index) => {
    const start = index % 2 ? top : left;
    return snap(start + side * density) - snap(start);
  });
  context.setTransform(a, b, c, d, snap(left), snap(top));
  context.globalAlpha = Math.min(1, Math.max(0, colour[3]));
  context.imageSmoothingEnabled = Math.hypot(a, b) < area[2];
  if (!stamp.repeats) return context.drawImage(bitmap, ...area, 0, 0, 1, 1);
  context.transform(1 / area[2], 0, 0, 1 / area[3], -area[0] / area[2], -area[1] / area[3]);
  context.fillStyle = context.createPattern(bitmap, "repeat");
  context.fillRect(...area);
}
