// The frame-rate view. Python has flown every jump and placed every point.
import { Button, html, Icon } from "page/controls/html.js";

// Lines differ by dash as well as by colour. The first is the project's own jump.
const DASHES = ["none", "14 3", "8 5", "none", "5 3", "2 3", "10 3 2 3"];
const pen = (index) => ({
  class: index ? "" : "own",
  style: index ? { stroke: `var(--phase-${[0, 3, 2, 1, 4, 7][index - 1]})`, strokeDasharray: DASHES[index] } : {},
});
const Swatch = ({ index }) => html`<svg class="swatch" aria-hidden="true"><line x2="100%" y1="50%" y2="50%" ...${pen(index)} /></svg>`;

/** @param {{ plot: Py.RatePlotData, units: string }} props */
const Plot = ({ plot: { title, lines, times, heights }, units }) =>
  html`<figure>
    <figcaption class="note">${title}, in ${units}</figcaption>
    <div class="frame">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="${title}: height over time at each rate">
        ${times.map(([x]) => html`<line class="rule" x1=${x} x2=${x} y2="100" />`)}
        ${heights.map(([y]) => html`<line class="rule" y1=${y} y2=${y} x2="100" />`)}
        ${lines.map((points, index) => html`<polyline points=${points} ...${pen(index)} />`)}
      </svg>
      ${times.map(([x, text]) => html`<small class="across" style=${{ left: `${x}%` }}>${text}</small>`)}
      ${heights.map(([y, text]) => html`<small class="up" style=${{ top: `${y}%` }}>${text}</small>`)}
    </div>
  </figure>`;

/** @param {{ content: Py.RatesData & Py.RatesWaitingData }} props */
export function Rates({ content }) {
  if (content.waiting) return html`<p class="note" role="status">${content.waiting}</p>`;
  /** @param {Py.RateRowData} row */
  const row = ({ key, name, own, cells, spread, large }) =>
    html`<tr>
      <th scope="row"><${Button} command="rates.draw" args=${{ integrator: key }} aria-pressed=${key === content.drawn}
        title="Draw these arcs">${name}${own && html`<small>in use</small>`}<//></th>
      ${cells.map(([error, height]) => html`<td>${error}<small>${height}</small></td>`)}
      <td class=${large ? "large" : ""}>${spread}${large && html`<small>large</small>`}</td>
    </tr>`;
  return html`<p>${content.about}</p>
    ${content.warning && html`<p class="alarm" role="status"><${Icon} name="warning" />${content.warning}</p>`}
    <div class="plots">${content.plots.map((plot) => html`<${Plot} plot=${plot} units=${content.units} />`)}</div>
    <div class="scrolls"><table class="figures" aria-label="Apex error, and apex height in ${content.units}">
      <thead><tr><th scope="col"><${Swatch} index=${0} />Apex error against this project</th>
        ${content.columns.map((name, index) => html`<th scope="col"><${Swatch} index=${index + 1} />${name}</th>`)}
        <th scope="col">Spread</th></tr></thead>
      <tbody>${content.rows.map(row)}</tbody>
    </table></div>
    <p class="note">${content.note}</p>`;
}
