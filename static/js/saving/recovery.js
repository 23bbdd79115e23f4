// What the designer is offered when Python has died or stalled, or the page has a fault. It needs neither to work.
import { latestLink, leaveWork } from "./address.js";
import { onStall } from "../commands.js";
import { download } from "../input/files.js";
import { element } from "../poster.js";

const button = (text, onclick, title = "") => Object.assign(element("button", { type: "button", title }, text), { onclick });

function waysOut(...more) {
  const save = () => download("hangtime-link.txt", new Blob([`${latestLink()}\n`], { type: "text/plain" }));
  const keep = latestLink() ? [button("Download my work", save, "As a link in a text file, which Open reads")] : [];
  return element("div", { class: "ways-out" }, button("Reload", () => location.reload()), ...keep, ...more);
}

// A project that brings Python down would do so again at every reload.
function afterFailure() {
  const afresh = button("Start afresh", leaveWork, "Open the first example. Autosaves stay under File.");
  document.querySelector("dialog[open]")?.close(); // It would cover the message.
  document.getElementById("editor").inert = true;
  document.querySelector(".trouble")?.remove();
  document.querySelector("#loading .ways-out")?.remove();
  document.getElementById("loading").append(waysOut(...(latestLink() ? [afresh] : [])));
}

// Outside a modal dialog nothing can be clicked, so it goes inside.
function showTrouble(text) {
  document.querySelector(".trouble")?.remove();
  const shown = element("div", { class: "trouble", role: "alert" }, element("p", {}, text));
  shown.append(waysOut(button("Dismiss", () => shown.remove())));
  (document.querySelector("dialog[open]") ?? document.body).append(shown);
  return () => shown.remove();
}

export function watchForTrouble() {
  const hasFailed = () => document.querySelector("#status.failure");
  const told = new Set();
  addEventListener("hangtime:failed", afterFailure);
  addEventListener("error", ({ error }) => {
    if (!error || told.has(String(error)) || hasFailed()) return;
    told.add(String(error));
    showTrouble(`Part of the page hit a fault (${error}). Your project is safe.`);
  });
  const stalled = "Python has not answered for a while. Wait, or reload to go on from your last edit.";
  onStall(() => (hasFailed() ? null : showTrouble(stalled)));
}
