// Draw the level in play. Kinds differ by pattern as well as by colour, as they do while tuning.
import { paintArt } from "page/art.js";
import { clamp } from "./camera.js";
/** @import { Picture } from "./picture.js" */

const HATCHES = { hazard: "danger", ladder: "warning" };
const DASHES = { solid: [], dashed: [6, 4], dotted: [2, 4], dotdash: [2, 4, 6, 4] };
const HATCH_GAP = 10; // Pixels.
const BUTTONS = 50; // Pixels that the buttons along the top take.

/** @param {any} pen @param {any} camera @param {Picture} picture */
export function drawLevel(pen, camera, { scene, drawing, framing, status, progress }, { at, moved }) {
  const overArt = !status.fromAbove && paintArt(pen.context, camera.px(0), camera.py(0), camera.scale);
  if (!overArt) drawGrid(pen, camera, framing.grid);
  const movers = scene.solids.filter(({ path }) => path.length);
  const there = progress.gone.length ? scene.solids.filter((_, index) => !progress.gone.includes(index)) : scene.solids;
  const solids = movers.length ? [...there.filter(({ path }) => !path.length), ...movers.map((solid, index) => shifted(solid, moved[index]))] : there;
  const seen = solids.filter(({ bounds }) => camera.px(bounds[2]) > 0 && camera.px(bounds[0]) < pen.width);
  if (status.fromAbove) {
    for (const solid of seen.sort((a, b) => a.bounds[3] - b.bounds[3])) drawFromAbove(pen, camera, solid, at, status);
  } else {
    if (scene.floor) {
      const [[x, y], [dx, dy], far] = [camera.pixel(scene.start), scene.right, 1e5];
      pen.path([[x - far * dx, y + far * dy], [x + far * dx, y - far * dy]]).stroke("surface", 2);
    }
    drawFills(pen, camera, drawing);
    for (const { path } of movers) pen.path(path.map(camera.pixel)).stroke("muted", 1, 0.4);
    for (const solid of seen) drawFromTheSide(pen, camera, solid, at, scene.up, status.box[0] / 2, overArt);
    drawMarks(pen, camera, drawing);
    drawLocks(pen, camera, scene, progress);
  }
  for (const fixture of scene.fixtures) drawFixture(pen, camera, fixture, at, status);
}

/** @param {Py.SolidData} solid @returns {Py.SolidData} */
function shifted(solid, [dx, dy] = [0, 0]) {
  const [left, bottom, right, top] = solid.bounds;
  return { ...solid, bounds: [left + dx, bottom + dy, right + dx, top + dy], outline: solid.outline.map(([x, y]) => [x + dx, y + dy]) };
}

// Pickups that are not yet taken, and an edge round each solid that changes. One that is gone leaves a faint trace.
/** @param {any} pen @param {any} camera @param {Py.SceneData} scene @param {Py.ProgressData} progress */
function drawLocks(pen, camera, { solids, pickups }, { taken, gone, going }) {
  for (const [index, { changes, outline, open }] of solids.entries()) {
    if (!changes) continue;
    pen.path(outline.map(camera.pixel), !open);
    if (gone.includes(index)) pen.stroke("muted", 1, 0.5, [2, 4]);
    else pen.fill("warning", going.includes(index) ? 0.45 : 0).stroke("warning", 1.5);
  }
  const had = new Set(taken);
  for (const [index, [left, bottom, right, top]] of pickups.entries()) {
    const [x, y] = [(left + right) / 2, (bottom + top) / 2];
    if (camera.px(right) < 0 || camera.px(left) > pen.width) continue;
    pen.path([[left, y], [x, top], [right, y], [x, bottom]].map(camera.pixel), true);
    if (had.has(index)) pen.stroke("muted", 1, 0.5, [2, 4]);
    else pen.fill("warning", 0.85);
  }
}

function drawGrid(pen, camera, grid) {
  const gap = grid * camera.scale;
  if (gap < 8) return;
  const first = (pixel) => pixel - Math.floor(pixel / gap) * gap;
  for (let x = first(camera.px(0)); x < pen.width; x += gap) pen.box(Math.round(x), 0, 1, pen.height, "grid");
  for (let y = first(camera.py(0)); y < pen.height; y += gap) pen.box(0, Math.round(y), pen.width, 1, "grid");
}

/** @param {any} pen @param {number[]} box */
const onScreen = (pen, [left, top, right, bottom]) =>
  [clamp(left, -9, pen.width + 9), clamp(top, -9, pen.height + 9), clamp(right, -9, pen.width + 9), clamp(bottom, -9, pen.height + 9)];

const pixelsOf = (camera, xs, ys) => xs.map((x, index) => camera.pixel([x, ys[index]]));
const pixelBox = (camera, bounds) => [camera.px(bounds[0]), camera.py(bounds[3]), camera.px(bounds[2]), camera.py(bounds[1])];

// These two draw the rows of a sketch, which common/sketch.py describes. Its fills go behind the solids, and the rest over them.
/** @param {any} pen @param {any} camera @param {Py.DrawingData} drawing */
function drawFills(pen, camera, { rows }) {
  for (const row of rows.boxes) {
    const [left, top, right, bottom] = onScreen(pen, pixelBox(camera, row));
    pen.box(left, top, right - left, bottom - top, ...row.slice(4));
  }
  for (const [xs, ys, fill, alpha, edge, width] of rows.areas) pen.path(pixelsOf(camera, xs, ys), true).fill(fill, alpha).stroke(edge, width);
  for (const [xs, ys, , colour] of rows.hatched) pen.path(pixelsOf(camera, xs, ys), true).fill(colour, 0.12).stroke(colour);
}

/** @param {any} pen @param {any} camera @param {Py.DrawingData} drawing */
function drawMarks(pen, camera, { rows, captions }) {
  const write = (text, at, colour) => pen.label(text, at, colour, { rank: 70, step: 17 });
  const isBeside = (xs) => xs.every((x) => camera.px(x) < 0) || xs.every((x) => camera.px(x) > pen.width);
  for (const [xs, ys, colour, width, alpha, dash] of rows.lines) {
    if (!isBeside(xs)) pen.path(pixelsOf(camera, xs, ys)).stroke(colour, width, alpha, DASHES[dash]);
  }
  for (const [x, y, size, , fill, edge, width] of rows.dots) pen.circle(camera.pixel([x, y]), size / 2).fill(fill).stroke(edge, width);
  for (const [x, y, text, colour, dx, dy] of rows.labels) write(text, [camera.px(x) + dx, camera.py(y) + dy], colour);
  for (const [text, bounds, colour] of captions) {
    const [left, top, right, bottom] = onScreen(pen, pixelBox(camera, bounds));
    const hasRoom = right - left > 36 && bottom > BUTTONS + 28 && top < pen.height;
    if (text && hasRoom) write(text, [(left + right) / 2, Math.max(top, BUTTONS) + 14], colour);
  }
}

// A solid that the character would pass in front of, or behind, is only an outline.
/** @param {any} pen @param {any} camera @param {Py.SolidData} solid */
function drawFromTheSide(pen, camera, solid, at, up, reach, overArt) {
  const { kind, bounds, z } = solid;
  const box = pixelBox(camera, bounds);
  if (box[3] < 0 || box[1] > pen.height) return;
  const middle = (box[0] + box[2]) / 2;
  const outline = () => pen.path(solid.outline.map(camera.pixel), !solid.open);
  if (z && (at[2] + reach < z[0] || at[2] - reach > z[1])) {
    outline().fill("solid", 0.25).stroke(HATCHES[kind] ?? "surface", 1, 0.7, [2, 4]);
    return pen.label(at[2] < z[0] ? "behind" : "in front", [middle, box[1] + 14], "muted", { rank: 60, step: 17 });
  }
  if (kind in HATCHES) return hatch(outline(), kind, box, [box[0], box[1]]);
  const [edge, thickness] = solid.spring ? ["spring", 4] : ["surface", 2];
  const upright = solid.box && up[1] === 1;
  if (overArt && !solid.spring) {
    if (upright && kind === "solid") drawEdges(pen, onScreen(pen, box).map(Math.round));
    else outline().stroke("text", 1, 0.5, solid.drops ? [6, 4] : []);
  } else if (upright && kind === "solid") {
    // Tiles come in thousands, and rectangles are far quicker than paths.
    const [left, top, right, bottom] = onScreen(pen, box).map(Math.round);
    if (right - left < 2) pen.box(left - 1, top, 2, bottom - top, "surface"); // A wall that is only a line.
    else pen.box(left, top, right - left, bottom - top, "solid");
    pen.box(left, top - 1, right - left, thickness, edge);
  } else {
    outline();
    if (!solid.open) pen.fill("solid", kind === "one_way" ? 0.35 : 1);
    if (upright) pen.path([[box[0], box[1]], [box[2], box[1]]]);
    pen.stroke(edge, thickness, 1, solid.drops ? [6, 4] : []);
  }
  const name = solid.spring ? "spring" : solid.label;
  if (name && box[2] - box[0] > 36) pen.label(name, [middle, Math.min(box[1] + 34, (box[1] + box[3]) / 2)], "muted", { rank: 60, step: 17, plate: "solid" });
}

/** @param {any} pen @param {number[]} box */
function drawEdges(pen, [left, top, right, bottom]) {
  for (const x of [left, right - 1]) pen.box(x, top, 1, bottom - top, "text", 0.5);
  for (const y of [top, bottom - 1]) pen.box(left, y, right - left, 1, "text", 0.5);
}

// What is too high to stand on from here is hatched, and what is far below is faint.
/** @param {any} pen @param {any} camera @param {Py.SolidData} solid @param {number[]} at @param {Py.PlayStatusData} status */
function drawFromAbove(pen, camera, { kind, bounds, z, spring }, at, status) {
  const [near, far] = z ? z.map(camera.py) : [pen.height + 9, -9];
  const [left, top, right, bottom] = onScreen(pen, [camera.px(bounds[0]), far, camera.px(bounds[2]), near]);
  pen.path([[left, top], [right, top], [right, bottom], [left, bottom]], true);
  if (kind in HATCHES) return hatch(pen, kind, [left, top, right, bottom], [camera.px(0), camera.py(0)]);
  const rise = bounds[3] - at[1];
  pen.fill("solid", rise < -2 * status.box[1] ? 0.4 : 0.85).stroke(spring ? "spring" : "surface", rise > 1e-6 ? 3 : 1);
  if (rise > 1e-6) pen.label("higher", [(left + right) / 2, Math.max(top, BUTTONS) + 14], "muted", { rank: 60, plate: "solid" });
}

// Fills the pen's path. The pattern is fixed to `anchor`, so that it moves with the level.
function hatch(pen, kind, box, anchor) {
  const { context } = pen;
  const [left, top, right, bottom] = onScreen(pen, box);
  const first = (start, fixed) => fixed + Math.floor((start - fixed) / HATCH_GAP) * HATCH_GAP;
  pen.fill(HATCHES[kind], 0.12).stroke(HATCHES[kind], 1);
  context.save();
  context.clip();
  context.beginPath();
  const line = (x0, y0, x1, y1) => (context.moveTo(x0, y0), context.lineTo(x1, y1));
  if (kind === "ladder") for (let y = first(top, anchor[1]); y < bottom; y += HATCH_GAP) line(left, y, right, y);
  else {
    const [from, size] = [first(top, anchor[1]), Math.ceil((bottom - top) / HATCH_GAP + 1) * HATCH_GAP];
    for (let x = first(left - size, anchor[0]); x < right; x += HATCH_GAP) line(x, from, x + size, from + size);
  }
  pen.stroke(HATCHES[kind], 1, 0.6);
  context.restore();
}

// Seen from the side, what is further away than the character is smaller and fainter, and says so.
/** @param {any} pen @param {any} camera @param {Py.FixtureData} fixture @param {number[]} at @param {Py.PlayStatusData} status */
function drawFixture(pen, camera, { kind, name, points }, at, status) {
  const hidden = status.fromAbove ? 1 : 2; // The axis that the picture does not show.
  const offset = (point) => (point[hidden] - at[hidden]) / (status.box[1] || 50 / camera.scale);
  const size = (point) => (status.fromAbove ? 1 : clamp(1 - 0.15 * offset(point), 0.5, 1.6));
  const pixels = points.map(camera.pixel);
  if (kind === "pole") pen.circle(pixels[0], 7 * size(points[0])).fill("canvas").stroke("fixture", 2.5, Math.min(1, size(points[0])));
  for (let index = 1; index < points.length; index++) {
    const near = size(points[index]);
    pen.path(pixels.slice(index - 1, index + 1)).stroke("fixture", (kind === "rail" ? 5 : 3) * near, Math.min(1, near));
  }
  if (kind === "ledge") for (const pixel of pixels) pen.circle(pixel, 4).fill("fixture");
  const index = (points.length - 1) >> 1;
  const sides = status.fromAbove ? ["lower", "higher"] : ["in front", "behind"];
  const apart = sides.find((_, side) => points.every((point) => offset(point) * (side ? 1 : -1) > 0.4));
  pen.label(apart ? `${name} (${apart})` : name, [pixels[index][0], pixels[index][1] + 20], "fixture", { rank: 50, step: 17 });
}
