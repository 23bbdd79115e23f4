// The plain canvas that covers the level in play. It draws what Python sends, and works nothing out.
import { onArtChange } from "page/art.js";
import { notchesOf } from "page/input/stage.js";
import { Camera, clamp } from "./camera.js";
import { drawCharacter, drawTrails } from "./figure.js";
import { startHands, stopHands } from "page/input/hands.js";
import { drawLevel } from "./level.js";
import { Pen } from "./pen.js";
import { picture, poseNow, takeNews } from "./picture.js";

const canvas = document.getElementById("play");
const camera = new Camera();
const pen = new Pen(canvas);
let [width, height] = [0, 0];
let frame = null;
let lastFrame = null;

function redraw() {
  if (!canvas.hidden) frame ??= requestAnimationFrame(draw);
}

function draw(now) {
  frame = null;
  if (canvas.hidden || !picture.status || !width || !height) return;
  const { status, scene, framing } = picture;
  const pose = poseNow();
  camera.frame(width, height, picture);
  if (picture.cut) [picture.cut, camera.x] = [false, undefined];
  const lift = status.fromAbove ? 0 : status.box[1] / 2;
  const middle = pose.at.map((value, axis) => value + (scene.up[axis] ?? 0) * lift);
  const panning = camera.follow(middle, Math.min(0.1, (now - (lastFrame ?? now - 16)) / 1000));

  pen.begin(width, height);
  drawLevel(pen, camera, picture, pose);
  drawTrails(pen, camera, picture, pose.time);
  drawCharacter(pen, camera, picture, pose);
  const [name, value] = status.fromAbove ? ["y", pose.at[1]] : ["z", pose.at[2]];
  const unseen = status.fromAbove || value ? `${name} ${Number(value.toPrecision(3))} ${framing.units} · ` : "";
  const clock = `${unseen}tick ${status.tick}${status.length === null ? "" : ` of ${status.length}`}`;
  pen.label(clock, [width - 16 - pen.context.measureText(clock).width / 2, 54], "muted", { rank: -1 });
  hangtime.drawn = { at: pose.at, camera: camera.x, ...status, labels: pen.writeLabels() }; // For tests and the benchmark.

  lastFrame = pose.moving || panning ? now : null;
  if (lastFrame !== null) redraw();
}

export function showNews(news) {
  takeNews(news);
  redraw();
}

export function openScreen() {
  canvas.hidden = false;
  document.body.classList.add("playing");
  camera.zoom = 1;
  canvas.focus({ focusVisible: false });
  startHands();
  redraw();
}

export function closeScreen() {
  const focused = document.activeElement === canvas;
  stopHands();
  canvas.hidden = true;
  document.body.classList.remove("playing");
  picture.status = hangtime.drawn = null;
  if (focused) document.getElementById("canvas").focus({ focusVisible: false });
}

new ResizeObserver(() => {
  [width, height] = [canvas.clientWidth, canvas.clientHeight];
  redraw();
}).observe(canvas);
onArtChange(redraw);
new MutationObserver(redraw).observe(document.documentElement, { attributeFilter: ["data-theme"] });
canvas.addEventListener("wheel", (event) => {
  event.preventDefault();
  camera.zoom = clamp(camera.zoom * 1.2 ** notchesOf(event), 0.15, 6);
  redraw();
});
