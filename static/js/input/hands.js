// The game's controls: keys, gamepads and touch buttons become one state, which goes to Python the moment it changes.
import { sendControls } from "../commands.js";

const KEYS = {
  ArrowLeft: "left", KeyA: "left", ArrowRight: "right", KeyD: "right", ArrowUp: "up", KeyW: "up", ArrowDown: "down", KeyS: "down",
  Space: "jump", KeyZ: "jump", KeyX: "attack", KeyJ: "attack", KeyC: "dodge", KeyK: "dodge",
  ShiftLeft: "sprint", ShiftRight: "sprint",
};
const PAD_BUTTONS = { 0: "jump", 1: "dodge", 2: "attack", 5: "sprint", 7: "sprint", 12: "up", 13: "down", 14: "left", 15: "right" }; // The standard mapping.
const DEAD_ZONE = 0.2;
const FULL_TILT = 0.9;
const STEPS = 4; // Of a stick, each way. A smooth one would make a recording as long as its ticks.
const POLL = 8; // Milliseconds.

const held = new Map(); // What each key, finger or pad button holds, the latest last.
let stick = [0, 0];
let sent = "0,0,0,0,0,0";
let poller = null; // Set during play.
let away = false;

export const inPlay = () => poller !== null;
export const isGameKey = (event) => event.code in KEYS && !(event.ctrlKey || event.metaKey || event.altKey);
export const pressKey = (event) => hold(event.code, KEYS[event.code], event.timeStamp);

// Without a `name`, the source lets go.
export function hold(source, name, time) {
  if (held.get(source) === name) return;
  held.delete(source);
  if (name) held.set(source, name);
  report(time);
}

function report(time) {
  const names = [...held.values()];
  const axis = (less, more) => Math.sign(names.lastIndexOf(more) - names.lastIndexOf(less)); // The later of the two wins.
  const buttons = ["jump", "attack", "dodge", "sprint"].map((name) => +names.includes(name));
  const controls = [axis("left", "right") || stick[0], axis("down", "up") || stick[1], ...buttons];
  if (sent !== String(controls)) sendControls(controls, time);
  sent = String(controls);
  for (const shown of document.querySelectorAll("[data-control]")) shown.classList.toggle("held", names.includes(shown.dataset.control));
}

// A frame may be barred from gamepads.
function gamepads() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad?.connected);
  } catch {
    return [];
  }
}

// A step is left only once the stick is well past it, so that a trembling thumb does not flicker between two.
function stepped(tilt, before) {
  const steps = STEPS * Math.sign(tilt) * Math.min(1, Math.max(0, Math.abs(tilt) - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE));
  return Math.abs(steps - before * STEPS) < 0.7 ? before : Math.round(steps) / STEPS + 0;
}

function poll() {
  if (away) return;
  const [pads, now, before] = [gamepads(), performance.now(), String([stick, ...held])];
  for (const [index, name] of Object.entries(PAD_BUTTONS)) {
    hold(`pad ${index}`, pads.some((pad) => pad.buttons[index]?.pressed) ? name : undefined, now);
  }
  const tilt = (axis) => pads.map((pad) => pad.axes[axis] ?? 0).reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a), 0);
  stick = [stepped(tilt(0), stick[0]), stepped(-tilt(1), stick[1])];
  if (before === String([stick, ...held])) return;
  report(now);
  showDevice("gamepad");
}

// Which controls are shown.
export function showDevice(name) {
  if (document.body.dataset.device !== name) document.body.dataset.device = name;
}

function letGo() {
  held.clear();
  stick = [0, 0];
  report(performance.now());
}

function leave() {
  away = true;
  if (!inPlay()) return;
  letGo();
  sendControls(null, performance.now());
}

export function startHands() {
  away = false;
  poller = setInterval(poll, POLL);
}

export function stopHands() {
  clearInterval(poller);
  poller = null;
  letGo();
}

export function listenForHands() {
  showDevice(matchMedia("(pointer: coarse)").matches ? "touch" : "keys");
  const onKey = (event) => {
    if (event.key === "Meta") letGo(); // While it is down, macOS reports no other key coming up.
    else if (event.type === "keyup") hold(event.code, undefined, event.timeStamp);
  };
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("keyup", onKey, { capture: true });
  addEventListener("pointerdown", ({ pointerType }) => pointerType === "touch" && showDevice("touch"), { capture: true });
  addEventListener("blur", leave);
  addEventListener("focus", () => (away = false));
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : (away = false)));
}
