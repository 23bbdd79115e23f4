// Nothing moves under a held pointer. A click's panes are not drawn again until it is over. A drag's are, so what is
// held is put back where it was after each drawing.
import { send } from "../commands.js";

const DRAGGED = ".stage, .number:not(:has([data-dirty])), input[type=range], .pin, .touch, #play";
const CLICKED = "button, a, label, summary, input, textarea";
const MOVED_WHOLE = ".stage, dialog, .touch, #play";
let held = null; // The pointer's id, its control, and whether that is dragged.
let shifted = null; // The element that is out of its place for the sake of the drag, and by how much.
let typedBefore = false;

export const isClicking = () => held !== null && !held.dragged;

// Whether the last press took the focus from text that was still being typed.
export const followsTyping = () => typedBefore;

export function listenForHolds(onRelease) {
  function release() {
    if (held === null) return;
    if (held.dragged && !held.control.isConnected) send("gesture.end"); // It cannot say so itself any more.
    shifted?.frame.removeAttribute("data-shifted");
    held = shifted = null;
    setTimeout(onRelease); // After the click.
  }
  const on = (type, listener) => addEventListener(type, listener, { capture: true });
  on("pointerdown", ({ target, pointerId, isPrimary, button }) => {
    if (!isPrimary) return;
    release();
    typedBefore = document.activeElement.matches("[data-dirty]");
    const dragged = target.closest(".number button") ? null : target.closest(DRAGGED);
    const control = dragged ?? (button === 0 ? target.closest(CLICKED) : null);
    if (control) held = { pointerId, control, dragged: dragged !== null };
  });
  for (const type of ["pointerup", "pointercancel"]) on(type, ({ pointerId }) => pointerId === held?.pointerId && release());
  on("pointermove", ({ pointerId, buttons }) => pointerId === held?.pointerId && buttons === 0 && release());
  on("keydown", () => (typedBefore = false));
  addEventListener("blur", release);
}

// Call `draw`, then undo any move that it gave to what is being dragged: by scrolling, and beyond that by a shift.
export function keepingStill(draw) {
  const control = held?.control;
  const before = control?.getBoundingClientRect();
  draw();
  if (!control?.isConnected) return;
  const drift = (side) => control.getBoundingClientRect()[side] - before[side];
  if (drift("top") === 0 && drift("left") === 0) return;
  const scroller = scrollerOf(control);
  const frame = control.closest(MOVED_WHOLE) ?? scroller;
  if (frame === scroller) scroller.scrollTop += drift("top");
  shifted = { frame, x: (shifted?.x ?? 0) - drift("left"), y: (shifted?.y ?? 0) - drift("top") };
  frame.style.setProperty("--shift", `${shifted.x}px ${shifted.y}px`);
  frame.setAttribute("data-shifted", frame === scroller ? "contents" : "whole");
}

const scrollerOf = ({ parentElement: parent }) =>
  parent === document.body || getComputedStyle(parent).overflowY === "auto" ? parent : scrollerOf(parent);
