// Controls for one parameter each. They send what was done; Python works out the value and sends it back.
import { useLayoutEffect, useRef } from "preact/hooks";
import { send } from "../commands.js";
import { Button, html, whenChanged } from "./html.js";
import { Select, TypedInput } from "./inputs.js";
import { answered } from "./waiting.js";

const DRAG_START = 3; // Pixels.
const weight = (event) => (event.shiftKey ? 10 : event.altKey ? 0.1 : 1);
const set = (path, value) => send("field.set", { path, value });

/** @param {{ field: Py.Row }} props */
function NumberField({ field, ...rest }) {
  const drag = useRef(null);
  const { path, commands = "field" } = field;
  const askForRange = () => field.ranges && send("field.range", { path });

  function onPointerDown(event) {
    const input = event.currentTarget.querySelector("input");
    if (event.button !== 0 || event.target.closest("button") || input.hasAttribute("data-dirty")) return;
    event.preventDefault();
    document.activeElement.blur();
    event.currentTarget.setPointerCapture(event.pointerId);
    askForRange();
    drag.current = { x: event.clientX, pixels: 0, moving: false };
  }
  function onPointerMove(event) {
    const state = drag.current;
    if (!state || (!state.moving && Math.abs(event.clientX - state.x) < DRAG_START)) return;
    if (!state.moving) send(`${commands}.grab`, { path });
    Object.assign(state, { moving: true, pixels: state.pixels + (event.clientX - state.x) * weight(event) });
    state.x = event.clientX;
    send("field.drag", { pixels: state.pixels, fine: event.altKey }, true);
  }
  function onPointerUp(event) {
    const input = event.currentTarget.querySelector("input");
    if (drag.current?.moving) send("gesture.end");
    else if (drag.current && event.type === "pointerup") {
      input.focus();
      input.select();
    }
    drag.current = null;
  }
  function onKey(event, commit) {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    commit();
    send(`${commands}.step`, { path, steps: direction * weight(event), repeat: event.repeat });
  }

  return html`<div class="number" style=${{ backgroundSize: `${field.fill * 100}%` }} onPointerDown=${onPointerDown}
      onPointerMove=${onPointerMove} onPointerUp=${onPointerUp} onPointerCancel=${onPointerUp}>
    <${TypedInput} field=${field} onKey=${onKey} onFocus=${askForRange}
      role="spinbutton" inputmode="decimal" aria-valuenow=${parseFloat(field.value) || 0}
      apply=${(value) => send(`${commands}.set`, { path, value })} aria-valuetext="${field.value} ${field.unit}" ...${rest} />
    <small aria-hidden="true">${field.unit}</small>
    ${field.back && html`<${Button} class="quiet back" icon="restart" label="Put ${field.label} back to ${field.back[0]}"
      command=${field.back[1]} args=${field.back[2]}>${field.back[0]}<//>`}
    ${field.safe?.map(([from, to]) => html`<i class="safe" style=${{ left: `${from * 100}%`, right: `${(1 - to) * 100}%` }} />`)}
  </div>`;
}

/** @param {{ field: Py.Row, id: string }} props */
function Choices({ field: { path, value, options, label }, id }) {
  const replace = (index, ...names) => set(path, value.toSpliced(index, 1, ...names));
  return html`<div class="choices">
    ${value.map((name, index) => html`<div>
      <${Select} id=${index ? undefined : id} aria-label="${label} ${index + 1}" value=${name} options=${options}
        pick=${(picked) => replace(index, picked)} />
      <${Button} class="quiet" icon="close" label="Remove ${name}" onClick=${() => replace(index)} />
    </div>`)}
    <${Button} class="quiet" onClick=${() => replace(value.length, value.at(-1))}>+ Another<//>
  </div>`;
}

// Any number of a few options.
/** @param {{ field: Py.Row, id: string }} props */
function Ticks({ field: { path, value, options, label }, id }) {
  const toggle = (name) => set(path, options.map(([each]) => each).filter((each) => value.includes(each) !== (each === name)));
  return html`<div class="ticks" role="group" aria-label=${label}>
    ${options.map(([name, text], index) => html`<${Button} id=${index ? undefined : id} class="quiet" role="checkbox" aria-checked=${value.includes(name)}
      onClick=${() => toggle(name)}>${text}<//>`)}
  </div>`;
}

// From −1 to 1. The thumb stays under the pointer while Python's answers come in behind it.
/** @param {{ field: Py.Row }} props */
function Slider({ field: { path, value }, ...rest }) {
  const input = useRef(null);
  const held = useRef(false);
  const given = useRef(value);
  given.current = value;
  useLayoutEffect(() => void (held.current || (input.current.value = value)), [value]);
  const slide = (to) => send("feel.slide", { [path.at(-1)]: to }, true);
  async function finish() {
    held.current = false;
    send("gesture.end");
    await answered(input.current);
    if (input.current && !held.current) input.current.value = given.current; // Python may have refused the move.
  }
  return html`<input type="range" ref=${input} min="-1" max="1" step="0.02" title="Double-click to centre"
    onInput=${({ target }) => ((held.current = true), slide(target.valueAsNumber))} onPointerUp=${finish} onKeyUp=${finish}
    onChange=${() => (held.current = false)} onDblClick=${() => (slide(0), finish())} ...${rest} />`;
}

/** @type {Record<Py.Row["kind"], (props: { field: Py.Row, id: string }) => unknown>} */
const CONTROLS = {
  slider: Slider,
  number: NumberField,
  text: ({ field, ...rest }) => html`<${TypedInput} field=${field} apply=${(text) => set(field.path, text)} ...${rest} />`,
  choices: Choices,
  ticks: Ticks,
  choice: ({ field, ...rest }) =>
    html`<${Select} value=${field.value} options=${field.options} pick=${(value) => set(field.path, value)} ...${rest} />`,
  flag: ({ field, ...rest }) =>
    html`<input type="checkbox" role="switch" checked=${field.value}
      onChange=${({ target }) => set(field.path, target.checked)} ...${rest} />`,
};

export const Field = whenChanged(Row);
const Lock = whenChanged(Button);

/** @param {{ field: Py.Row }} props */
function Row({ field }) {
  const id = field.path.join(".");
  const { knob, follows } = field;
  const tie = follows ? `It follows ${follows}.` : follows === "" && "It is fixed in the game.";
  const help = [field.help, tie].filter(Boolean).join(" ");
  return html`<div class="field ${field.moved ? "moved" : ""} ${field.code ? "own" : ""}" data-help=${help} data-manual=${field.manual}>
    <label for=${id}>${field.code ? field.label.split(/(?=_)/).map((part) => html`<wbr />${part}`) : field.label}</label>
    ${follows === "" && html`<small class="fixed" aria-hidden="true">fixed</small>`}
    ${field.optional && html`<${Button} class="quiet off" icon="close" label="Remove ${field.label}"
      command="field.set" args=${{ path: field.path, value: null }} />`}
    ${field.locked !== undefined && html`<${Lock} class="quiet lock" icon=${field.locked ? "locked" : "unlocked"} command="goal.lock"
      args=${{ name: field.path.at(-1) }} aria-pressed=${field.locked} label="Lock ${field.label}" />`}
    ${knob && html`<${Button} class="badge ${knob.name ? "" : "free"}" command="midi.learn" args=${{ target: field.path }}
      aria-pressed=${knob.learning} label="Learn a knob for ${field.label}${knob.name ? `, now ${knob.name}` : ""}"
      icon=${knob.name ? null : "knob"}>${knob.name}<//>`}
    <${CONTROLS[field.kind]} field=${field} id=${id} aria-description=${[help, field.idle, field.caption].filter(Boolean).join(" ")} />
  </div>
  ${follows && html`<p class="caption follows" aria-hidden="true" title=${follows}>follows ${follows}</p>`}
  ${field.caption && html`<p class="caption ${field.back ? "shared" : ""}" title=${field.caption}>${field.caption}</p>`}
  ${field.idle && html`<p class="idle">${field.idle}</p>`}
  ${field.range && html`<p class="range" role="status">${field.range}</p>`}`;
}
