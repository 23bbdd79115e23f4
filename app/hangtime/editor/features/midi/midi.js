import { useLayoutEffect, useRef } from "preact/hooks";
import { send } from "page/commands.js";
import { Field } from "page/controls/fields.js";
import { Button, html, Icon, whenChanged } from "page/controls/html.js";
import { Check } from "page/controls/inputs.js";
import { Menu } from "page/controls/menu.js";
import { receive } from "page/input/midi.js";

const CONTROL_CHANGE = 0xb0;
const NOTE_ON = 0x90;
const PAD_NOTES = [36, 37, 38, 39];

const touch = (held) => () => send("midi.touch", { held });

const Knob = whenChanged(Mapping);
const OnScreen = whenChanged(Controller);

/** @param {{ knob: Py.KnobData, index: number }} props */
function Mapping({ knob, index }) {
  return html`<li>
    <${Button} class="mapping" command="midi.edit" args=${{ index }} aria-expanded=${knob.fields !== null}
      title="${knob.turns}, channel ${knob.channel}">
      <span><b>${knob.control}</b> ${knob.turns}</span>
      <span class="meter" style=${{ backgroundSize: `${knob.at * 100}%` }}>
        ${knob.waiting !== null && html`<i style=${{ left: `${knob.waiting * 100}%` }} />`}
      </span>
      <small>${knob.note}</small>
      ${knob.hint && html`<small class="caution">${knob.hint}</small>`}
    <//>
    ${knob.fields?.map((field) => html`<${Field} key=${field.path.join(".")} field=${field} />`)}
    ${knob.fields && html`<div class="actions">
      <${Button} class="quiet" command="midi.reverse" args=${{ index }}>Reverse<//>
      <${Button} class="quiet" command="midi.remove_knob" args=${{ index }}>Remove<//>
    </div>`}
  </li>`;
}

// The on-screen controller sends what a device would. Like real faders, these stay where they were left.
function Controller({ faders, firstFader, open }) {
  const details = useRef(null);
  useLayoutEffect(() => void (details.current.open ||= open), [open]);
  const fader = (turns, offset) => {
    const cc = firstFader + offset;
    return html`<label title=${turns}>
      <input type="range" min="0" max="127" defaultValue="64" aria-label="On-screen CC ${cc}"
        onPointerDown=${touch(true)} onPointerUp=${touch(false)} onPointerCancel=${touch(false)}
        onInput=${({ target }) => receive([CONTROL_CHANGE, cc, Number(target.value)])} />
      <small class=${turns ? "mapped" : ""}>${cc}</small>
    </label>`;
  };
  const pad = (note) =>
    html`<${Button} label="On-screen note ${note}"
      onClick=${() => [127, 0].forEach((velocity) => receive([NOTE_ON, note, velocity]))}>${note}<//>`;
  return html`<details ref=${details} class="on-screen">
    <summary><${Icon} name="right" /><span>On-screen controller</span></summary>
    <div class="faders">${faders.map(fader)}</div>
    <div class="pads">${PAD_NOTES.map(pad)}</div>
  </details>`;
}

/** @param {{ view: Py.MidiData }} props */
export function Midi({ view }) {
  useLayoutEffect(() => void document.body.classList.toggle("with-midi", view !== null), [view === null]);
  if (view === null) return null;
  const learn = (target, label) => ({ label, run: () => send("midi.learn", { target }) });
  const targets = () => [
    { heading: "A knob for" },
    ...view.numbers.map((entry) => learn(...entry)),
    { heading: "A pad for" },
    ...view.commands.map((entry) => learn(...entry)),
  ];
  const pad = ([control, channel, command], index) =>
    html`<li class="pad" title="Channel ${channel}"><span><b>${control}</b> ${command}</span>
      <${Button} class="quiet" icon="close" label="Remove the pad for ${command}" command="midi.remove_pad" args=${{ index }} />
    </li>`;

  return html`<header><h2>MIDI</h2><small>${view.last}</small>
      <${Button} class="quiet" icon="close" label="Hide the MIDI panel" command="midi.show" /></header>
    ${view.problem ? html`<p class="caution" role="alert">${view.problem}</p>` : html`<p class="note" role="status">${view.status}</p>`}
    ${view.sendsBack !== null && html`<${Check} class="note check" checked=${view.sendsBack}
      set=${(on) => send("prefer", { sends_back: on })}>Send values back to LED rings<//>`}
    <div class="tools">
      <${Menu} items=${targets}>Learn<${Icon} name="down" /><//>
      <${Button} command="midi.map_eight" title="Map a row of eight knobs to the selected jump">Map eight knobs<//>
    </div>
    <${OnScreen} faders=${view.faders} firstFader=${view.firstFader} open=${view.problem !== null || view.noDevice} />
    <div class="learning" role="status">${view.learning && html`<p class="hint">${view.learning}
      <${Button} class="quiet" icon="close" label="Stop learning" command="midi.learn" /></p>`}</div>
    ${view.knobs.length + view.pads.length === 0 && html`<p class="note">
      Nothing is mapped yet. Press the small knob beside any number in the inspector, then move a control.</p>`}
    <ul aria-label="Mappings">
      ${view.knobs.map((knob, index) => html`<${Knob} key=${index} knob=${knob} index=${index} />`)}
      ${view.pads.map(pad)}
    </ul>`;
}
