import { useLayoutEffect } from "preact/hooks";
import { send } from "page/commands.js";
import { Button, html, Icon, whenChanged } from "page/controls/html.js";
import { Select } from "page/controls/inputs.js";
import { convert, CurveTools } from "./curvetools.js";

/** @param {{ view: Py.TimelineBarData }} props */
export function TimelineBar({ view }) {
  useLayoutEffect(() => {
    if (!view.playing) return;
    let last = null;
    let frame = requestAnimationFrame(function tick(now) {
      if (last !== null) send("preview.advance", { seconds: Math.min(0.1, (now - last) / 1000) });
      last = now;
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [view.playing]);

  return html`<${Button} command="preview" title="Space"><${Icon} name=${view.playing ? "pause" : "play"} />
      ${view.playing ? "Pause" : "Preview"}<//>
    <span class="clock">${view.time}</span><span class="note">${view.state}</span>
    ${view.lanes > 0 && html`<${Button} class="quiet lanes-${view.lanes}" command="event.add" label="Add event">+ Event<//>`}
    ${view.curve ? html`<${CurveTools} view=${view} />` : html`<${Phases} phase=${view.phase} first=${view.first} last=${view.last} />`}
    <${Select} aria-label="Ruler" value=${view.ruler} options=${[["seconds", "Seconds"], ["ticks", "Ticks"]]}
      pick=${(ruler) => send("prefer", { ruler })} />`;
}

const Phases = whenChanged(PhaseTools);

/** @param {Pick<Py.TimelineBarData, "phase" | "first" | "last">} props */
function PhaseTools({ phase, first, last }) {
  const quiet = (command, args, label, text, icon, disabled) =>
    html`<${Button} class="quiet" command=${command} args=${args} label=${label} icon=${icon} disabled=${disabled}>${text}<//>`;
  return html`<div class="actions" role="group" aria-label="Phase ${phase}">
      ${quiet("phase.add", {}, "Add phase", "+ Phase")}
      ${quiet("phase.split", {}, "Split phase", "Split")}
      ${quiet("phase.move", { by: -1 }, "Move phase earlier", null, "left", first)}
      ${quiet("phase.move", { by: 1 }, "Move phase later", null, "right", last)}
      ${quiet("phase.rename", { events_too: false }, "Rename phase", null, "rename")}
      ${quiet("phase.delete", { events_too: false }, "Delete phase", null, "delete", first && last)}
      <${Button} class="quiet" title="Convert the phases to a height-over-time curve" onClick=${() => convert()}>To curve<//>
    </div>`;
}
