// Look keys up in Python's table of commands.
import { send } from "../commands.js";
import { inPlay, isGameKey, pressKey, showDevice } from "./hands.js";

const MAC = /Mac|iPhone|iPad/.test(navigator.platform);
const SIGNS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", Mod: MAC ? "⌘" : "Ctrl" };
const TYPED = "input[type=text], input[type=search], textarea";
let bindings = {};
let pageCommands = {};
let focusedByPointer = false; // Then Space previews, and does not press the last clicked button again.

export const setBindings = (table) => (bindings = table);

export const keyLabel = (key) =>
  key
    .split(/\+(?=.)/)
    .map((part) => SIGNS[part] ?? (part.length === 1 ? part.toUpperCase() : part))
    .join("+");

// The first key that sends a command from anywhere on the page, as it is written for people.
export function keyFor(command) {
  const [name] = Object.entries(bindings).find(([name, [sent]]) => sent === command && name.startsWith("page "));
  return keyLabel(name.slice("page ".length));
}

// Keys that are pressed while a command's script loads are kept for it, and are no shortcuts.
export async function runCommand(name, args = {}) {
  const own = pageCommands[name];
  if (!own) return send(name, args);
  focusedByPointer = false;
  const [loading, early] = [own.load?.(), []];
  const keep = (event) => (event.preventDefault(), event.stopImmediatePropagation(), event.repeat || early.push(event.key));
  if (loading) {
    addEventListener("keydown", keep, { capture: true });
    await loading.finally(() => removeEventListener("keydown", keep, { capture: true }));
  }
  own({ ...args, early });
}

function keyName(event) {
  // Digits go by their place, whatever the layout. On a Mac, Option with one may be the way to type a sign such as "[".
  const digit = event.altKey && !event.ctrlKey && !event.metaKey && event.code.match(/^Digit(\d)$/)?.[1];
  if (digit && !(MAC && /^[^\d\P{ASCII}]$/u.test(event.key))) return `Alt+${digit}`;
  const key = event.key === " " ? "Space" : event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const sign = key.length === 1 && !/[a-z]/.test(key); // Shift, Option or AltGr may be part of typing it.
  const mod = (event.ctrlKey || event.metaKey) && !(sign && event.altKey);
  return `${mod ? "Mod+" : ""}${event.altKey && !sign ? "Alt+" : ""}${event.shiftKey && !sign ? "Shift+" : ""}${key}`;
}

// Whether the focused control has its own use for this key.
function isTaken(target, key, command) {
  // A dialog keeps the keys even when the button that had the focus has gone.
  if (target.closest("[role=menu]") || document.querySelector("dialog:modal")) return true;
  if (["Mod+s", "Mod+o", "F1"].includes(key) || command in pageCommands) return false;
  if (target.matches(TYPED))
    return !key.startsWith("Mod+") || !target.matches(".field input:not([data-dirty])");
  if (target.matches("select")) return !key.startsWith("Mod+");
  return key === "Space" && target.matches("button, summary, input") && !focusedByPointer;
}

// The game has its keys unless they are being typed, or belong to a control that the keyboard was used to get to.
function isForTheGame({ target, code }) {
  if (!inPlay() || target.closest("dialog, [role=menu]") || target.matches(TYPED)) return false;
  return focusedByPointer || target.matches("body, #play") || (target.matches("button") && !["Space", "Enter"].includes(code));
}

function listenForGameKeys() {
  const screen = document.getElementById("play");
  const takeTheKeys = () => screen.focus({ focusVisible: false, preventScroll: true });
  const first = (event) => {
    if (!isGameKey(event) || !isForTheGame(event)) return;
    if (event.key === "Shift") return pressKey(event); // It may be the start of Shift+Tab, so the focus stays.
    event.preventDefault();
    event.stopPropagation();
    takeTheKeys();
    showDevice("keys");
    pressKey(event);
  };
  // The browser's own ring would come on with the first game key.
  screen.addEventListener("keyup", ({ key }) => key === "Tab" && screen.classList.add("tabbed-to"));
  screen.addEventListener("blur", () => screen.classList.remove("tabbed-to"));
  addEventListener("keydown", first, { capture: true });
  addEventListener("keydown", ({ key, target }) => key === "Enter" && inPlay() && focusedByPointer && target.matches(".field input") && takeTheKeys());
}

export function listenForKeys(commands) {
  pageCommands = commands;
  listenForGameKeys();
  addEventListener("pointerdown", () => (focusedByPointer = true), { capture: true });
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") focusedByPointer = false;
    if (event.defaultPrevented || !event.key) return;
    const key = keyName(event);
    const playing = isForTheGame(event);
    const inGame = bindings[`play ${key}`] ?? bindings[`play ${key.replace(/^Shift\+/, "")}`]; // Shift may be held to sprint.
    const found = (playing ? inGame : bindings[`${event.target.id} ${key}`]) ?? bindings[`page ${key}`];
    if (!found || (!playing && isTaken(event.target, key, found[0]))) return;
    event.preventDefault();
    if (event.repeat && found[0].startsWith("play.") && found[0] !== "play.step") return; // The rest are switches.
    if (key === "Space" && event.target.matches("button, summary, input")) event.target.blur();
    if (found[0] in pageCommands) return void runCommand(...found);
    if (event.target.matches("[data-dirty]")) event.target.blur(); // What was typed is part of what is saved.
    send(found[0], { ...found[1], repeat: event.repeat });
  });
}
