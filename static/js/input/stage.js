// Forward the pointer on a figure to Python, in the figure's pixels. Python decides what it means.
import { send } from "../commands.js";

const LEAST_SPREAD = 20; // Pixels. Fingers that seem closer would zoom without bound.
const DOUBLE_TAP = { time: 400, reach: 24 }; // Milliseconds and pixels.

// Positive towards the screen. A touchpad's pinch comes as a wheel with Ctrl.
export const notchesOf = (wheel) => -wheel.deltaY / (wheel.deltaMode ? 3 : wheel.ctrlKey ? 20 : 100);

// Browsers differ in whether two taps make a `dblclick`, so those of a finger are counted here.
function listenForDoubles(on, double) {
  let [press, tap] = [null, null];
  const near = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < DOUBLE_TAP.reach;
  on("dblclick", (event) => press?.pointerType === "touch" || double(event));
  on("pointerdown", (event) => (press = event));
  on("pointerup", (event) => {
    const tapped = event.pointerType === "touch" && press?.isPrimary && near(press, event);
    const second = tapped && tap && near(tap, event) && press.timeStamp - tap.timeStamp < DOUBLE_TAP.time;
    tap = tapped && !second ? event : null;
    if (second) double(event);
  });
}

export function listenToStage(id) {
  const stage = document.getElementById(id);
  const down = new Map(); // Where each pointer of the gesture is: one, or two fingers.

  function place(event) {
    const box = stage.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }
  function pointer(event) {
    const [one, other] = down.values();
    if (!other) return { ...one, shift: event.shiftKey, alt: event.altKey, touch: event.pointerType === "touch" };
    const spread = Math.max(LEAST_SPREAD, Math.hypot(one.x - other.x, one.y - other.y));
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, spread };
  }
  // Listening on the way down keeps these events from Bokeh, which has no tools here to give them to.
  const on = (type, listener) =>
    stage.addEventListener(type, (event) => (event.stopPropagation(), listener(event)), { capture: true });
  // Either finger ends a pinch. The other then does nothing until it is put down again.
  const end = (command) => (event) => {
    if (!down.has(event.pointerId)) return;
    down.clear();
    send(command);
  };

  on("pointerdown", (event) => {
    if (down.size > (event.pointerType === "touch" ? 1 : 0)) return;
    event.preventDefault();
    stage.focus({ focusVisible: false, preventScroll: true }); // A field that was being typed in commits first.
    down.set(event.pointerId, place(event));
    stage.setPointerCapture(event.pointerId);
    if (down.size > 1) send(`${id}.pinch`, pointer(event));
    else send(`${id}.press`, { ...pointer(event), pans: event.button !== 0 });
  });
  on("pointermove", (event) => {
    if (down.size === 0) send(`${id}.hover`, place(event), true);
    if (!down.has(event.pointerId)) return;
    down.set(event.pointerId, place(event));
    send("pointer.move", pointer(event), true);
  });
  on("pointerup", end("gesture.end"));
  on("lostpointercapture", end("gesture.end"));
  on("pointercancel", end("escape"));
  on("contextmenu", (event) => event.preventDefault());
  if (id === "timeline") listenForDoubles(on, (event) => send("timeline.double", { ...place(event), touch: event.pointerType === "touch" }));
  on("wheel", (event) => {
    event.preventDefault();
    send(`${id}.zoom`, { by: notchesOf(event), ...place(event) });
  });

  const resized = () => send(`${id}.resize`, { width: stage.clientWidth, height: stage.clientHeight }, true);
  new ResizeObserver(resized).observe(stage);
}
