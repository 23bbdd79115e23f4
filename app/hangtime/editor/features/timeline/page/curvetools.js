// The timeline bar's buttons for a jump that is a curve.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { send } from "page/commands.js";
import { Button, html } from "page/controls/html.js";
import { Menu } from "page/controls/menu.js";

// The button that asked is gone afterwards, so the timeline takes the focus.
export function convert(count) {
  send("jump.convert", { count });
  document.getElementById("timeline").focus({ preventScroll: true });
}

/** @param {{ view: Py.TimelineBarData }} props */
export function CurveTools({ view: { phase, first, last, curve } }) {
  const fits = () => [
    { label: "As few as it takes", detail: `To come within ${curve.close} of the apex height`, run: () => convert() },
    ...Array.from({ length: curve.mostPhases }, (_, n) => ({
      label: n ? `Up to ${n + 1} phases` : "One phase",
      run: () => convert(n + 1),
    })),
  ];
  return html`<div class="actions" role="group" aria-label="Curve, ${phase}">
    <${Button} class="quiet" command="key.add" label="Add key">+ Key<//>
    <${Button} class="quiet" command="phase.next" args=${{ by: -1 }} label="Previous key" icon="left" disabled=${first} />
    <${Button} class="quiet" command="phase.next" args=${{ by: 1 }} label="Next key" icon="right" disabled=${last} />
    <${Button} class="quiet" command="phase.delete" args=${{ events_too: false }} label="Delete key" icon="delete" disabled=${!curve.canDelete} />
    <${Playback} ...${curve.playback} />
    <${Menu} class="quiet" items=${fits}>Fit phases<//>
  </div>`;
}

const HEADINGS = ["Played at", "Highest", "Apex events", "Read plainly"];

// The panel stays open until it is closed, so that it can be watched while the curve is edited.
/** @param {Py.PlaybackData} props */
function Playback({ summary, rows }) {
  const [open, setOpen] = useState(false);
  const button = useRef(null);
  const panel = useRef(null);
  useLayoutEffect(() => {
    if (!open) return;
    const place = () => {
      const [anchor, { offsetWidth, offsetHeight, style }] = [button.current.getBoundingClientRect(), panel.current];
      style.left = `${Math.max(4, anchor.right - offsetWidth)}px`;
      style.top = `${Math.max(4, anchor.top - offsetHeight - 10)}px`;
    };
    place();
    addEventListener("resize", place);
    return () => removeEventListener("resize", place);
  });
  return html`<button type="button" class="quiet" ref=${button} aria-expanded=${open} onClick=${() => setOpen(!open)}
      onKeyDown=${({ key }) => key === "Escape" && setOpen(false)}>Playback</button>
    ${open && html`<div class="menu playback" role="region" aria-label="Playback" ref=${panel}>
      <p>${summary}</p>
      ${rows.length > 0 && html`<table>
          <tr>${HEADINGS.map((text) => html`<th scope="col"><small>${text}</small></th>`)}</tr>
          ${rows.map((row) => html`<tr>${row.map((text) => html`<td>${text}</td>`)}</tr>`)}
        </table>
        <small>“Read plainly” is the highest that a game gets if each frame only reads the curve.</small>`}
    </div>`}`;
}
