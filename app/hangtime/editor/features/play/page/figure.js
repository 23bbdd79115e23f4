// Draw the character and its trails.
import { reducedMotion } from "./camera.js";
/** @import { Picture } from "./picture.js" */

const STROKES = 6; // Of one trail, each side of the present. Older ones fade.
const LABELLED = 4;
const CUE_TIME = 1.2; // Seconds that a cue stands out.

/** @param {any} pen @param {any} camera @param {Picture} picture */
export function drawTrails(pen, camera, { trail, earlier, compared, status }, time) {
  const nearest = (strokes, time, ahead) => {
    const present = strokes.findLastIndex((stroke) => stroke.time <= time + 1e-9);
    const most = ahead ? 2 * STROKES : STROKES;
    const all = strokes.slice(0, ahead ? present + most : present + 1).map((stroke, index) => [stroke, Math.abs(present - index)]);
    return all.filter(([, age]) => age < most);
  };
  const whole = status.whole;
  for (const [stroke, age] of nearest(compared, whole ? time : Infinity, whole)) {
    pen.path(stroke.points.map(({ at }) => camera.pixel(at))).stroke("muted", 1.5, 0.9, [4, 5]);
    const twin = trail[compared.indexOf(stroke)];
    const changed = Object.entries(stroke).filter(([kind, mark]) => mark.text !== twin?.[kind]?.text);
    if (age < LABELLED && whole) drawFigures(pen, camera, Object.fromEntries(changed), Infinity, "muted", 20 + age, "was ");
  }
  for (const [stroke, age] of nearest(earlier, Infinity)) drawStroke(pen, camera, stroke, Infinity, 0.5, age + 1);
  for (const [stroke, age] of nearest(trail, status.length === null ? Infinity : time, whole)) {
    const until = whole ? Infinity : time + 1e-9;
    drawStroke(pen, camera, stroke, until, whole ? 1 : 1 - age / (STROKES + 1), age);
    for (const cue of stroke.cues) if (cue.time <= until) drawCue(pen, camera, cue, time - cue.time, age);
  }
}

// A ring marks each change of phase, so that colour is not the only sign of one.
function drawStroke(pen, camera, stroke, until, alpha, age) {
  const points = stroke.points.filter((point, index) => index === 0 || point.time <= until);
  const rings = [];
  for (let start = 0, end = 1; end < points.length; end++) {
    if (points[end + 1]?.text === points[end].text) continue;
    const pixels = points.slice(start, end + 1).map(({ at }) => camera.pixel(at));
    pen.path(pixels).stroke(points[end].text, 2.5, alpha);
    if (start) rings.push([pixels[0], points[end].text]);
    start = end;
  }
  for (const [pixel, colour] of rings) pen.circle(pixel, 3).fill("canvas", alpha).stroke(colour, 1.5, alpha);
  if (age < LABELLED) drawFigures(pen, camera, stroke, until, age ? "muted" : "text", 10 + age);
}

function drawFigures(pen, camera, stroke, until, colour, rank, prefix = "") {
  for (const [kind, step] of Object.entries({ apex: -17, distance: 17, end: 17 })) {
    const mark = stroke[kind];
    if (!mark || mark.time > until) continue;
    const [x, y] = camera.pixel(mark.at);
    if (kind === "end") pen.path([[x - 5, y - 5], [x + 5, y + 5], [x, y], [x + 5, y - 5], [x - 5, y + 5]]).stroke(prefix ? colour : "danger", 2);
    else pen.circle([x, y], 2.5).fill(colour);
    const text = prefix + (prefix ? mark.text.replace("apex ", "") : mark.text);
    pen.label(text, [x, y + 0.9 * step], kind === "end" && !prefix ? "danger" : colour, { rank, step });
  }
}

function drawCue(pen, camera, { at, text }, since, age) {
  const [x, y] = camera.pixel(at);
  const fresh = since > -1e-9 && since < CUE_TIME;
  pen.path([[x, y - 5], [x + 5, y], [x, y + 5], [x - 5, y]], true).fill("warning", fresh ? 1 : 0.6);
  if (fresh && since < 0.3 && !reducedMotion.matches) pen.circle([x, y], 6 + 60 * since).stroke("warning", 2, 1 - since / 0.3);
  if (fresh || age === 0) pen.label(`♪ ${text}`, [x, y + 16], "warning", { rank: fresh ? 12 : 30, step: 17, alpha: fresh ? 1 : 0.75 });
}

/** @param {any} pen @param {any} camera @param {Picture} picture */
export function drawCharacter(pen, camera, { scene, status }, pose) {
  const [width, height] = status.box.map((size, index) => Math.max(size * camera.scale, index ? 8 : 6));
  const tall = status.fromAbove ? width : height;
  const ended = status.mode === "hazard" || status.mode === "fell";
  const colour = ended ? "danger" : status.colour;
  const { context } = pen;
  const [right, up] = status.fromAbove ? [[1, 0], [0, 1]] : [scene.right, scene.up];

  // In the body's own pixels: x to its right, y up from its feet.
  function body(at, draw) {
    context.save();
    context.transform(right[0], -right[1], up[0], -up[1], ...camera.pixel(at));
    if (status.fromAbove) context.translate(0, -width / 2);
    context.beginPath();
    context.roundRect(-width / 2, 0, width, tall, Math.min(5, width / 4));
    draw();
    context.restore();
  }
  if (status.goal) pen.circle(camera.pixel(status.goal), 14).stroke("target", 1.5, 1, [3, 3]);
  if (pose.compared) body(pose.compared, () => pen.stroke("muted", 1.5, 0.9, [4, 4]));
  body(pose.at, () => {
    pen.fill(colour, 0.22).stroke(colour, 2);
    const [x, z] = status.facing;
    const eye = Math.min(3, Math.max(1.2, width / 12));
    if (status.fromAbove) pen.path([[0, width / 2], [x * width * 0.8, width / 2 + z * width * 0.8]]).stroke(colour, 2.5);
    else if (z < 0.7) for (const side of [-1, 1]) pen.circle([width * (0.17 * x + 0.13 * side), height * 0.76], eye).fill(colour);
    if (status.charge !== null) pen.box(-width / 2, 0, width, tall * status.charge, "warning", 0.7);
  });

  const [x, y] = camera.pixel(pose.at);
  const top = status.fromAbove ? y - width / 2 : y - Math.max(0, up[1] * height) - (Math.abs(right[1]) * width) / 2;
  const middle = status.fromAbove ? x : x + (up[0] * height) / 2;
  const across = status.fromAbove ? width : Math.abs(right[0] * width) + Math.abs(up[0] * height);
  const centre = status.fromAbove ? y : y - (up[1] * height) / 2;
  pen.keepClear(middle, centre, across, 2 * (centre - top));
  const charge = status.charge === null ? "" : ` ${Math.round(100 * status.charge)}%`;
  if (status.doing + charge) pen.label((status.doing + charge).trim(), [middle, top - 13], colour === "after-phases" ? "muted" : colour);
  if (status.animation) pen.label(`▸ ${status.animation}`, [middle, top - 13], "text", { rank: 1, plate: "selected" });
}
