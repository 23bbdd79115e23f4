// Set a picture's scale by two points on it. Python keeps the points, in the picture's pixels.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { send } from "page/commands.js";
import { Button, html } from "page/controls/html.js";
import { Check, TypedInput } from "page/controls/inputs.js";
import { findPicture, sizeOf } from "page/input/pictures.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const set = (name, value) => send("backdrop.set", { name, value });

/** @param {{ content: Py.TracingData }} props */
export function Tracing({ content }) {
  const { points, size: [width, height] } = content;
  const [zoom, setZoom] = useState(1);
  const frame = useRef(null);
  const dragged = useRef(null);
  useLayoutEffect(() => [...frame.current.querySelectorAll(".pin")].at(-1)?.focus(), [points.length]);

  function pixel({ clientX, clientY }) {
    const box = frame.current.getBoundingClientRect();
    return { x: ((clientX - box.left) * width) / box.width, y: ((clientY - box.top) * height) / box.height };
  }
  function onKeyDown(event, index) {
    const [dx, dy] = (ARROWS[event.key] ?? []).map((step) => step * (event.shiftKey ? 10 : 1));
    if (dx === undefined) return;
    event.preventDefault();
    send("backdrop.nudge", { index, dx, dy });
  }
  const pin = ([x, y], index) =>
    html`<button type="button" key=${index} class="pin" style=${{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }}
      aria-label="Point ${index + 1}, at ${x}, ${y}. Arrows move it." onKeyDown=${(event) => onKeyDown(event, index)}
      onPointerDown=${({ currentTarget, pointerId }) => (currentTarget.setPointerCapture(pointerId), (dragged.current = index))}
      onPointerMove=${(event) => dragged.current === index && send("backdrop.point", { ...pixel(event), index }, true)}
      onLostPointerCapture=${() => (dragged.current = null)}><span>${index + 1}</span></button>`;
  const add = () => send("backdrop.point", { x: (width * (points.length + 1)) / 3, y: height / 2 });
  const where = (asNew, text) =>
    html`<${Check} type="radio" name="where" checked=${content.asNewLevel === asNew} set=${() => set("as_new_level", asNew)}>${text}<//>`;

  return html`<div class="steps">
      <p role="status">${content.step}</p>
      <${Button} class="quiet" onClick=${add} disabled=${points.length === 2} title="Then move it with the arrows; Shift is ×10">+ Point<//>
      <div class="tools" role="group" aria-label="Zoom">
        ${[1, 2, 4].map((by) => html`<${Button} aria-pressed=${zoom === by} onClick=${() => setZoom(by)}>${by}×<//>`)}
      </div>
    </div>
    <div class="shot">
      <div ref=${frame} style=${{ width: `calc(${zoom} * min(100%, 54vh * ${width / height}))` }}>
        <img src=${content.url} alt="The picture" draggable=${false} class=${width < 800 * zoom ? "enlarged" : ""}
          onClick=${(event) => send("backdrop.point", pixel(event))} />
        ${points.length === 2 && html`<svg viewBox="0 0 ${width} ${height}" aria-hidden="true"><polyline points=${points.join(" ")} /></svg>`}
        ${points.map(pin)}
      </div>
    </div>
    <div class="fit">
      <label for="backdrop.distance">Distance</label>
      <div><${TypedInput} id="backdrop.distance" field=${{ value: content.distance }} apply=${(text) => set("distance", text)}
        onFocus=${({ target }) => target.select()} />${content.units}<small>between the two points. “5 tiles” and “2 heights” work too.</small></div>
      ${content.level !== null && html`<span>Put it</span><div>${where(true, "In a new level")}${where(false, `Behind “${content.level}”`)}</div>`}
    </div>
    <footer>
      <p class="note">The picture stays in this browser. Files and links hold only its name and place.</p>
      <${Button} class="primary" command="backdrop.finish" disabled=${!content.ready}>Place the picture<//>
    </footer>`;
}

// The open level's backdrop, in the library.
/** @param {{ backdrop: Py.BackdropData }} props */
export function BackdropRow({ backdrop: { name, key, state } }) {
  useLayoutEffect(() => void (state === "unknown" && findPicture(key)), [key, state]);
  return html`<div class="actions origin">
      <small title=${name}>${name}</small>
      <${Button} class="quiet" disabled=${state !== "here"} title="Set the picture's scale again"
        onClick=${() => send("backdrop.rescale", { size: sizeOf(key) })}>Scale…<//>
      <${Button} class="quiet" icon="close" label="Remove the backdrop" command="backdrop.remove" />
    </div>
    ${state === "missing" && html`<p class="caution">This browser does not have that picture. Drop it here to see it.</p>`}`;
}
