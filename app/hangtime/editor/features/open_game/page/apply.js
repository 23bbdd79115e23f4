// The changes to the game's files, before and after they are written.
import { useState } from "preact/hooks";
import { Button, html } from "page/controls/html.js";
import { Check } from "page/controls/inputs.js";
import { pickGame, sendWriting, wakeFolder } from "./bar.js";
import { MeasureRun } from "./figures.js";

const LINE_KINDS = { "+": "added", "-": "removed", "@": "place" };

function Diff({ diff }) {
  const lines = diff.split(/\r?\n/).filter((line) => !/^(--- a\/|diff --git |\\)/.test(line));
  const drawn = (line) => (line.startsWith("+++ b/") ? html`<b>${line.slice(6)}</b>` : html`<span class=${LINE_KINDS[line[0]]}>${line}</span>`);
  return html`<pre class="diff" tabindex="0" role="region" aria-label="Diff">${lines.map(drawn)}</pre>`;
}

/** @param {{ content: Py.ApplyData }} props */
function Actions({ content: { step, confirm, canMeasure, measured, canUndo } }) {
  const [measure, setMeasure] = useState(measured);
  const patch = (look) => html`<${Button} class=${look} command="apply.patch">Download a patch<//>`;
  if (step === "choose") return html`<${Button} class="primary" onClick=${pickGame}>Choose the game’s folder…<//>`;
  if (step === "wake") return html`<${Button} class="primary" onClick=${wakeFolder}>Reconnect my game<//>`;
  if (step === "patch") return patch("primary");
  if (step === "write") return html`
    ${canMeasure && html`<${Check} checked=${measure} set=${setMeasure}>Then measure, which runs the game’s code<//>`}
    ${patch("")}<${Button} class="primary" onClick=${() => sendWriting("apply.write", { then_measure: canMeasure && measure })}>${confirm}<//>`;
  return html`${canUndo && html`<${Button} onClick=${() => sendWriting("apply.undo")}>Undo apply<//>`}
    <${Button} class="primary" command="dialog">Done<//>`;
}

/** @param {{ content: Py.ApplyData }} props */
export function Apply({ content }) {
  const { summary, problem, numbers, diff, warnings, note, run } = content;
  const row = ([name, file, was, now]) =>
    html`<tr class="changed"><th scope="row">${name}</th><td class="note">${file}</td><td>${was} → ${now}</td></tr>`;
  return html`${summary && html`<p class="lead" role="status">${summary}</p>`}
    ${problem && html`<p class="alarm" role="alert">${problem}</p>`}
    ${numbers.length > 0 && html`<table class="figures" aria-label="Numbers"><tbody>${numbers.map(row)}</tbody></table>`}
    ${diff && html`<${Diff} diff=${diff} />`}
    ${warnings.map((text) => html`<p class="alarm">${text}</p>`)}
    ${run && html`<${MeasureRun} run=${run} />`}
    <footer>${note && html`<p class="note">${note}</p>`}<${Actions} content=${content} /></footer>`;
}
