// What the game's dialogs share: remarks, and the progress and results of measuring.
import { Button, html, Icon } from "page/controls/html.js";

export const Remarks = ({ remarks }) =>
  remarks.length > 0 && html`<details class="remarks"><summary><${Icon} name="right" />Guessed or left out: ${remarks.length}</summary>
    <ul>${remarks.map((text) => html`<li>${text}</li>`)}</ul></details>`;

/** @param {{ run: Py.MeasureRunData }} props */
export function MeasureRun({ run: { working, problem, verdict, close, figures } }) {
  if (working) return html`<p class="measuring" role="status"><span>${working}</span><progress aria-label="Measuring" />
    <${Button} command="measure.cancel">Cancel<//></p>`;
  if (problem) return html`<p class="alarm" role="alert">${problem}</p>`;
  /** @param {Py.MeasuredData} figure */
  const row = ({ name, game, tuning, large }) =>
    html`<tr class=${large ? "large" : ""}><th scope="row">${name}${large && " (differs)"}</th><td>${game}</td><td>${tuning}</td></tr>`;
  return html`<p role="status" class=${close ? "lead" : "lead alarm"}>${verdict}</p>
    <table class="figures">
      <thead><tr><th scope="col">Measured</th><th scope="col">In the game</th><th scope="col">Here</th></tr></thead>
      <tbody>${figures.map(row)}</tbody>
    </table>`;
}
