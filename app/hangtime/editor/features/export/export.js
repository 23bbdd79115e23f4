// Code for an engine, the fields of a controller that a game already has, the library as a table, and the way back.
import { send } from "page/commands.js";
import { CopyableCode } from "page/controls/copyable.js";
import { Button, html } from "page/controls/html.js";
import { Check, Select, TypedInput } from "page/controls/inputs.js";
import { useLast } from "page/controls/waiting.js";
import { pickFile } from "page/input/files.js";

const choose = (choices) => send("export.choose", choices);
const Save = ({ what, ...rest }) => html`<${Button} command="export.save" args=${{ what }} ...${rest} />`;

const LeftOut = ({ sentences }) =>
  sentences.length > 0 &&
  html`<section class="left-out" aria-label="Left out" tabindex="0">
    <h3>Left out</h3><ul>${sentences.map((text) => html`<li>${text}</li>`)}</ul>
  </section>`;

/** @param {{ content: Py.CodeData }} props */
function Code({ content: { problem, files, file, text, leftOut } }) {
  if (problem) return html`<p class="caution" role="alert">${problem}</p>`;
  const entry = (name, index) =>
    html`<${Button} class="quiet" aria-pressed=${name === file} command="export.choose" args=${{ file: name }}>
      <span>${name}</span>${index === 0 && html`<small>data</small>`}<//>`;
  return html`<div class="split">
      <div class="files" role="group" aria-label="Files">${files.map(entry)}</div>
      <${CopyableCode} label=${file} text=${text}><${Save} what="file">Download<//><//>
    </div>
    <${LeftOut} sentences=${leftOut} />
    <footer>
      <p class="note">${leftOut.length ? "" : "Nothing is left out. "}After a retune, replace only ${files[0]}. It holds the link that reopens this tuning.</p>
      <${Save} what="zip" class="primary">Download all as a zip<//>
    </footer>`;
}

function Table({ head, rows, class: look = "" }) {
  const row = ([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  return html`<table class="figures ${look}">
    <thead><tr>${head.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead><tbody>${rows.map(row)}</tbody>
  </table>`;
}

/** @param {{ content: Py.OwnControllerData }} props */
function Own({ content }) {
  const { problem } = content;
  const busy = !content.own && !problem;
  const own = useLast(content.own, busy);
  const jumps = content.jumps.map(([index, name]) => [String(index), name]);
  return html`<div class="choice">
      <label>Engine <${Select} aria-label="Engine" value=${content.engine} options=${content.engines} pick=${(engine) => choose({ engine, hz: "" })} /></label>
      <label>Jump <${Select} aria-label="Jump" value=${String(content.jump)} options=${jumps} pick=${(index) => send("jump.select", { index: Number(index) })} /></label>
      <label>Physics rate <${TypedInput} size="5" field=${{ value: content.hz }} placeholder=${content.usualHz} apply=${(hz) => choose({ hz })} /> Hz</label>
    </div>
    <p role="status" class=${problem || own?.share > 0.05 ? "alarm" : ""}>${content.own?.verdict ?? problem ?? "Working out the fields…"}</p>
    ${own && html`<div class="split wide" aria-busy=${busy}>
        <div class="tables" tabindex="0" role="group" aria-label="Fields and results">
          <${Table} class="fields" head=${["Set these fields", `in ${own.units}`]} rows=${own.fields} />
          <${Table} head=${["Result", "Here", "In your game"]} rows=${own.results} />
        </div>
        ${own.snippet ? html`<${CopyableCode} label="For what the fields lack" text=${own.snippet} />`
          : html`<p class="note enough">The fields are enough: this jump needs no snippet.</p>`}
      </div>
      <${LeftOut} sentences=${own.left_out} />`}`;
}

/** @param {{ content: Py.SpreadsheetData }} props */
const Spreadsheet = ({ content }) =>
  html`<p>The whole library as one table: ${content.size}. Here is a corner of it.</p>
    <div class="scrolls" tabindex="0" role="group" aria-label="The start of the table">
      <${Table} class="cells" head=${content.headers} rows=${content.rows} /></div>
    <p class="note">Edit it, save it as CSV, and merge it back or drop it on the page. Jumps are matched by name, new names are
      added, and what the table does not mention stays. One Undo takes a merge back. The Unreal export has this table in
      centimetres, for a DataTable.</p>
    <footer>
      <div class="choice"><${Check} checked=${content.semicolons} set=${(semicolons) => choose({ semicolons })}>
        Semicolons and decimal commas (not for Unreal)<//></div>
      <${Button} onClick=${() => pickFile({ command: "table.merge" })}>Merge a CSV…<//>
      <${Save} what="table" class="primary">Download CSV<//>
    </footer>`;

const LOG = [["0.000", "40", "300"], ["0.017", "42.5", "293.5"], ["0.033", "45", "287.2"], ["…", "…", "…"]];

/** @param {{ content: Py.LogTabData }} props */
const Log = ({ content }) =>
  html`<p>Does the game jump as it does here? Have it print the character’s position on every physics tick, stand, jump, and
      open that file. It is drawn over “${content.jump}” with the difference, and the jump can be fitted to it.</p>
    <${Table} class="cells sample" head=${["time", "x", "y"]} rows=${LOG} />
    <p class="note">Only the height is needed. Frames or milliseconds will do for the time, y may point down or z up, and the
      log may hold many jumps. You can correct how it was read.</p>
    <footer><p class="note">You can also drop the file on the page.</p>
      <${Button} class="primary" onClick=${() => pickFile({ command: "log.open" })}>Open a log…<//></footer>`;

const OTHERS = { own: ["My own controller", Own], table: ["Spreadsheet", Spreadsheet], log: ["Check my game", Log] };

/** @param {{ content: Py.ExportTabsData }} props */
export function Export({ content }) {
  const tab = ([name, label]) =>
    html`<${Button} aria-pressed=${content.tab === name} command="export.choose" args=${{ tab: name, file: null }}>${label}<//>`;
  return html`<div class="tabs">
      <div class="tools" role="group" aria-label="Code for an engine">${content.targets.map(tab)}</div>
      <div class="tools" role="group" aria-label="Other ways">${Object.entries(OTHERS).map(([name, [label]]) => tab([name, label]))}</div>
    </div>
    <${OTHERS[content.tab]?.[1] ?? Code} content=${content} />`;
}
