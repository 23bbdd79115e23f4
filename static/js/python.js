// Start Python in a worker, and pass commands to it and its replies to `show`.
import { connectControls, isIdle, readyForMore } from "./commands.js";

// Resolves when the first reply has been shown, to a function that has the worker call `finishDownloads`.
export function startPython(app, built, show) {
  const url = new URL("worker.js", import.meta.url);
  // A sandboxed frame can start a module worker only from a data: URL.
  const stub = `data:text/javascript,${encodeURIComponent(`import "${url}"`)}`;
  const worker = new Worker(origin === "null" ? stub : url, { type: "module" });
  const more = () => readyForMore((batch) => worker.postMessage({ batch }));
  let [loaded, started, shown] = [0, false, Promise.resolve()];
  let [unshown, arcPainted] = [0, null];
  hangtime.isIdle = () => isIdle() && unshown === 0;
  connectControls((message) => started && worker.postMessage(message));
  worker.postMessage({ start: { ...app, bundles: built.bundles, vendor: new URL(built.vendor, document.baseURI).href } });
  let finished;
  const finishDownloads = (finish) => new Promise((resolve) => ((finished = resolve), worker.postMessage({ finish })));

  return new Promise((resolve, reject) => {
    function fail(cause) {
      worker.terminate();
      if (started) hangtime.fail(`Python stopped: ${cause}. Reload the page to go on from your last edit.`);
      else reject(new Error(cause));
    }
    // The arc comes ahead of the rest of its answer, and has a frame to itself. Python can then start on the next
    // batch while the page draws that rest.
    async function take({ reply, acknowledge, ahead }) {
      const hadFrame = arcPainted !== null;
      await arcPainted;
      arcPainted = null;
      if (acknowledge && hadFrame) more();
      try {
        await show(JSON.parse(reply));
      } finally {
        unshown--;
        if (ahead) arcPainted = new Promise(afterPaint);
        else if (acknowledge && started && !hadFrame) afterFrame(more);
      }
      if (!started) {
        more();
        resolve(finishDownloads);
      }
      started = true;
    }
    worker.onerror = (event) => fail(event.message ?? "its worker did not load. Check the connection, then reload.");
    worker.onmessage = ({ data }) => {
      if (data.failure) fail(data.failure);
      else if ("finished" in data) finished(data.finished);
      else if (data.loaded) document.getElementById("progress").value = (0.8 * (loaded += data.loaded)) / built.bytes;
      else {
        unshown++;
        shown = shown.then(() => take(data)).catch((error) => (started ? reportError(error) : reject(error)));
      }
    };
  });
}

// A message that is posted within a frame is handled once that frame is painted.
const paints = new MessageChannel();
function afterPaint(callback) {
  paints.port1.onmessage = callback;
  afterFrame(() => paints.port2.postMessage(null));
}

// A hidden tab has no frames.
function afterFrame(callback) {
  const timer = setTimeout(() => (cancelAnimationFrame(frame), callback()), 50);
  const frame = requestAnimationFrame(() => (clearTimeout(timer), callback()));
}
