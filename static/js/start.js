// Start the editor in Python, render the Bokeh document that it makes, and keep the two in step.
import { openAddress } from "./saving/address.js";
import { send } from "./commands.js";
import { trimBokeh } from "./panes/figures.js";
import { preload } from "./later.js";
import { baseUrl, hostedFile, linkInAddress } from "./saving/links.js";
import { CACHE_NAME, prepareForOffline } from "./saving/offline.js";
import { startPython } from "./python.js";
import { watchForTrouble } from "./saving/recovery.js";

const SCRIPTS = [
  "panel/es-module-shims.min.js",
  "bokeh/bokeh.min.js",
  "bokeh/bokeh-widgets.min.js",
  "panel/panel.min.js",
];
const byId = (id) => document.getElementById(id);

export async function startEditor(opening, built) {
  watchForTrouble();
  byId("status").textContent = "Loading the editor…";
  const size = (id) => [`${id}.resize`, { width: byId(id).clientWidth, height: byId(id).clientHeight }];
  const options = { base: baseUrl(), opening: [size("canvas"), size("timeline"), ...opening] };
  const page = Promise.all([import("./page.js"), ...SCRIPTS.map((path) => loadScript(built.vendor + path))]).then(([module]) => module);
  let shown; // Resolves to the document.

  async function show(reply) {
    const document_ = await (shown ??= render(reply, await page, built));
    const { showPanes, perform } = await page;
    try {
      if (reply.patch) document_.apply_json_patch(reply.patch);
      await showPanes();
    } finally {
      // Saving is an effect, and must happen whatever could not be drawn.
      for (const effect of reply.effects ?? []) await perform(effect).catch(reportError);
    }
  }
  const env = { PANEL_CDN_ROOT: `${built.vendor}panel/` }; // Panel's stylesheets come from this site.
  const app = { module: "hangtime.editor.app", options, env, library: built.library, cacheName: CACHE_NAME };
  const [, finishDownloads] = await Promise.all([page, startPython(app, built, show)]);

  addEventListener("hashchange", async ({ newURL }) => {
    history.replaceState(null, "", newURL); // A write that was waiting may have come in between.
    if (linkInAddress()) send(...openAddress(await hostedFile(built)));
  });
  byId("editor").inert = false;
  byId("poster").hidden = true;
  if (!performance.getEntriesByName("hangtime:poster").length) performance.mark("hangtime:poster");
  performance.mark("hangtime:ready");
  preload(built.scripts);
  hangtime.offline = prepareForOffline(finishDownloads);
}

function loadScript(path) {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Error(`${path} did not load. Check the connection, then reload.`));
    const script = Object.assign(document.createElement("script"), { async: false, onload: resolve, onerror });
    script.src = path;
    document.head.append(script);
  });
}

async function render(reply, page, built) {
  const panes = page.preparePanes(reply.slots, built);
  trimBokeh();
  const document_ = Bokeh.require("document").Document.from_json(reply.document);
  const homes = reply.slots.map((slot) => byId(byId(slot).matches(".stage") ? slot : "components"));
  await Bokeh.embed.add_document_standalone(document_, byId("components"), homes);
  await panes;
  byId("poster-picture").replaceChildren(); // Each metric is in the page exactly once.
  return document_;
}
