import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { send } from "page/commands.js";
import { Field } from "page/controls/fields.js";
import { Button, html, Icon, whenChanged } from "page/controls/html.js";
import { Menu } from "page/controls/menu.js";
import { manualAddress } from "page/controls/manual.js";

const USAGE = "Drag a number, or type one. Shift is ×10, Alt is ×0.1.";

const helpOf = ({ target }) => target.closest("[data-help]")?.dataset;

const Section = whenChanged(Group);

// Rise and fall as bars either side of the apex.
function Times({ rows }) {
  const longest = Math.max(...rows.flatMap(([, ...times]) => times));
  const bar = (time) => html`<td style=${{ backgroundSize: `${(100 * time) / longest}% 16px` }}>${time.toFixed(2)}</td>`;
  return html`<table class="times">
    <tr><th scope="col">Seconds</th><th scope="col">Rise</th><th scope="col">Fall</th></tr>
    ${rows.map(([name, rise, fall]) => html`<tr><th scope="row">${name}</th>${bar(rise)}${bar(fall)}</tr>`)}
  </table>`;
}

/** @param {{ section: Py.Section }} props */
function Group({ section: { title, colour, folded, fields, spare, note, remarks, actions, times } }) {
  const details = useRef(null);
  useLayoutEffect(() => void (details.current.open = !folded), []); // After that, folding is the designer's.
  const additions = () =>
    spare.flatMap(({ path, label, help, under }, index) => [
      ...(under === spare[index - 1]?.under ? [] : [{ heading: under }]),
      { label, detail: help, run: () => send("field.add", { path }) },
    ]);
  return html`<details ref=${details} role="group" aria-label=${title}>
    <summary><${Icon} name="right" />${colour && html`<i style=${{ background: colour }} />`}<span>${title}</span></summary>
    ${fields.flatMap((field, index) => [
      field.under !== fields[index - 1]?.under && html`<p class="place" key=${field.under} title=${field.under}>${field.under}</p>`,
      html`<${Field} key=${field.path.join(".")} field=${field} />`,
    ])}
    ${note && html`<p class="note">${note}</p>`}
    ${remarks?.length > 0 && html`<details class="remarks">
      <summary><${Icon} name="right" />What the tuning leaves out (${remarks.length})</summary>
      <ul>${remarks.map((text) => html`<li>${text}</li>`)}</ul>
    </details>`}
    ${times && html`<${Times} rows=${times} />`}
    <div class="actions">
      ${spare.length > 0 && html`<${Menu} class="quiet" aria-label="Add to ${title}" items=${additions}>+ Add<//>`}
      ${actions?.map(([label, command, args]) => html`<${Button} class="quiet" command=${command} args=${args}>${label}<//>`)}
    </div>
  </details>`;
}

/** @param {{ view: Py.Section[] }} props */
export function Inspector({ view }) {
  const [pointed, setPointed] = useState(null);
  const [used, setUsed] = useState(null); // Its help stays, so that the pointer or the Tab key can get to the link.
  const shown = pointed ?? used;
  const list = useRef(null);
  const use = (event) => (setPointed(null), helpOf(event) && setUsed(helpOf(event)));
  const knobs = view.some(({ fields }) => fields.some((field) => field.knob));
  const subject = view[0].fields[0]?.path.slice(0, -1).join();
  useLayoutEffect(() => void ((list.current.scrollTop = 0), setUsed(null)), [subject]);
  return html`<div class="sections ${knobs ? "with-knobs" : ""}" ref=${list} onFocusIn=${use} onPointerDown=${use}
      onPointerOver=${(event) => setPointed(helpOf(event))} onPointerLeave=${() => setPointed(null)}>
      ${view.map((section) => html`<${Section} key=${section.id} section=${section} />`)}
    </div>
    <p class="help">${shown?.manual
      ? html`<a href=${manualAddress(shown.manual)} target="_blank" rel="noopener">${shown.help} <span>Manual (F1)</span></a>`
      : (shown?.help ?? USAGE)}</p>`;
}
