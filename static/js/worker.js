// Python lives here. Each message is answered in full; background work runs in slices between messages.
// In play, the worker ticks on a timer of its own, whatever the page's frames are doing.
import { fetchBundle, finishDownloads, STDLIB, takeBundle } from "./downloads.js";

const slices = new MessageChannel(); // Unlike a timer, a message is not slowed down in a hidden tab.
let bridge;
let sliceDue = false;
const behindTheQueue = new MessageChannel();
const now = () => (performance.timeOrigin + performance.now()) / 1000;
const LATE = 0.004; // Seconds.
let timer = null;
let tickQueued = false;

async function start({ module, options, vendor, bundles, env = {} }) {
  const [pyodide] = await Promise.all([
    import(`${vendor}pyodide/pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ stdLibURL: STDLIB, env })),
    ...bundles.map(fetchBundle),
  ]);
  globalThis.pyodide = pyodide; // For the console, and for the benchmark.
  bridge = pyodide.pyimport("hangtime_loader").start(module, bundles, takeBundle).connect(JSON.stringify(options));
  return bridge.start();
}

const sendAhead = (reply) => postMessage({ reply, ahead: true });

async function answer(work, acknowledge) {
  try {
    const reply = await work();
    if (acknowledge || reply !== "{}") postMessage({ reply, acknowledge });
    if (!sliceDue && bridge.busy) {
      sliceDue = true;
      slices.port1.postMessage(null);
    }
    awaitTick(bridge.due);
  } catch (error) {
    postMessage({ failure: String(error.message ?? error).trim().split("\n").at(-1) });
  }
}

// A timer that was held up lets the controls that came meanwhile go first, so that each falls in its own tick.
function awaitTick(due) {
  clearTimeout(timer);
  if (due === undefined || tickQueued) return;
  if (due <= now()) queueTick();
  else timer = setTimeout(() => (now() - due > LATE ? queueTick() : tick()), Math.ceil(1000 * (due - now())));
}

function queueTick() {
  tickQueued = true;
  behindTheQueue.port1.postMessage(null);
}

function tick() {
  tickQueued = false;
  answer(() => bridge.tick(now()), false);
}

behindTheQueue.port2.onmessage = tick;
slices.port2.onmessage = () => {
  sliceDue = false;
  answer(() => bridge.work(), false);
};
onmessage = ({ data }) => {
  if (data.finish) finishDownloads(data.finish).then((finished) => postMessage({ finished }));
  else if (data.controls) answer(() => bridge.set_controls(Math.min(data.time, now()), data.controls), false);
  else answer(() => (data.start ? start(data.start) : bridge.handle(data.batch, sendAhead)), true);
};
addEventListener("unhandledrejection", ({ reason }) => postMessage({ failure: String(reason?.message ?? reason) }));
