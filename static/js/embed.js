// The embed view. It draws the poster, and loads Python only once a reader asks for the sliders.
import { hostedFile, linkInAddress, linkOptions } from "./saving/links.js";
import { drawPoster, element, findPoster } from "./poster.js";

const byId = (id) => document.getElementById(id);
const built = JSON.parse(byId("built").textContent);
const options = linkOptions();
const sliders = options.getAll("slider");
const link = linkInAddress();

const prefersLight = matchMedia("(prefers-color-scheme: light)");
prefersLight.onchange = () => {
  const chosen = ["light", "dark"].find((theme) => theme === options.get("theme"));
  document.documentElement.dataset.theme = chosen ?? (prefersLight.matches ? "light" : "dark");
};
prefersLight.onchange(null);
addEventListener("hashchange", () => location.reload());

const hosted = await hostedFile(built);
const editorLink = (payload) => `./${payload ? `#${payload}` : hosted?.address ? `#${hosted.address}` : (link ?? "")}`;
byId("open").href = editorLink();
const poster = link ? await findPoster(link, hosted) : built.poster;
let loading = false;

if (hosted?.error) hangtime.fail(`Could not open ${hosted.name}: ${hosted.error}.`);
else if (poster && drawPoster(poster)) {
  performance.mark("hangtime:poster");
  noteWhatIsGone(hosted?.jump && hosted.jump !== poster[0] ? hosted.jump : null);
  byId("load").hidden = sliders.length === 0;
  // A click, not a press: a finger that only scrolls past must start nothing.
  if (sliders.length) addEventListener("click", ({ target }) => target.closest("a") || load());
} else {
  // Only Python can draw a file that has changed, or say what is wrong with a link.
  new IntersectionObserver((seen) => seen.some((entry) => entry.isIntersecting) && load()).observe(document.body);
}

async function load() {
  if (loading) return;
  loading = true;
  const hadFocus = document.activeElement === byId("load");
  byId("load").hidden = true;
  byId("progress").hidden = false;
  try {
    const [{ startPython }, { send }] = await Promise.all([import("./python.js"), import("./commands.js")]);
    const source = hosted ? { data: hosted.data, jump: hosted.jump } : { link };
    byId("reset").onclick = () => send("reset");
    const app = { module: "hangtime.embed", options: { ...source, sliders } };
    await startPython(app, built, (reply) => show(reply, send));
  } catch (error) {
    return hangtime.fail(`This jump could not be shown: ${error.message}`);
  }
  byId("progress").hidden = true;
  if (hadFocus && document.hasFocus()) byId("sliders").querySelector("input")?.focus({ preventScroll: true });
  if (!poster) performance.mark("hangtime:poster");
  performance.mark("hangtime:ready");
}

// A hosted file may have changed since the embed was made.
function noteWhatIsGone(jump, sliders = 0) {
  const notes = [
    jump && `The file has no jump named “${jump}”, so its first is shown.`,
    sliders > 0 && `${sliders} slider${sliders > 1 ? "s are" : " is"} left out, for lack of such a number.`,
  ];
  byId("gone").textContent = byId("gone").title = notes.filter(Boolean).join(" ");
}

/** @param {Py.EmbedData & Py.EmbedErrorData} reply */
function show(reply, send) {
  if (reply.error) throw new Error(reply.error);
  drawPoster(reply.poster, reply.original);
  noteWhatIsGone(reply.missingJump, reply.missingSliders);
  byId("status").textContent = reply.warning;
  byId("open").href = editorLink(reply.payload);
  byId("reset").hidden = !reply.payload;
  reply.sliders.forEach(({ label, min, max, step, value, text }, index) => {
    if (!byId("sliders").children[index]) {
      const input = element("input", { type: "range", min, max, step });
      input.oninput = () => send(`slide ${index}`, { index, value: input.valueAsNumber }, true);
      byId("sliders").append(element("label", {}, element("span", {}, label), input, element("output", { "aria-hidden": true })));
    }
    const [, input, output] = byId("sliders").children[index].children;
    if (document.activeElement !== input) input.value = value;
    input.setAttribute("aria-valuetext", text);
    output.textContent = text;
  });
}
