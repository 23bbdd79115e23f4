// A controller's numbers: typed in, and given back after tuning.
import { send } from "page/commands.js";
import { Copyable } from "page/controls/copyable.js";
import { Button, html } from "page/controls/html.js";
import { Select, TypedInput } from "page/controls/inputs.js";

const set = (name, value) => send("game.set", { name, value });

/** @param {{ row: Py.GameEntryData }} props */
function Entry({ row: { name, label, help, value } }) {
  const id = `game.${name}`;
  const control =
    typeof value === "boolean"
      ? html`<input type="checkbox" id=${id} checked=${value} aria-description=${help}
          onChange=${({ target }) => set(name, target.checked)} />`
      : html`<${TypedInput} id=${id} field=${{ value }} apply=${(text) => set(name, text)} aria-description=${help}
          onFocus=${({ target }) => target.select()} />`;
  return html`<label for=${id}>${label}</label>${control}<small>${help}</small>`;
}

function Order({ gravityFirst }) {
  const option = (value, text) =>
    html`<label><input type="radio" name="gravity_first" checked=${gravityFirst === value}
      onChange=${() => set("gravity_first", value)} />${text}</label>`;
  return html`<fieldset>
    <legend>Does gravity come before the first move?</legend>
    ${option(true, "Yes: jump, gravity, move, as a rigid body does")}
    ${option(false, "No: the first move is at full speed, as in Godot 4’s template")}
  </fieldset>`;
}

/** @param {{ content: Py.GameFormData }} props */
const Form = ({ content }) =>
  html`<div class="entries">
      <label for="game.profile">Engine</label>
      <${Select} id="game.profile" value=${content.profile} options=${content.profiles} pick=${(key) => set("profile", key)} />
      <small>${content.about}</small>
      ${content.rows.map((row) => html`<${Entry} key="${content.profile} ${row.name}" row=${row} />`)}
    </div>
    ${content.gravityFirst === null ? html`<p class="note">${content.order}</p>` : html`<${Order} gravityFirst=${content.gravityFirst} />`}
    <footer>
      <p role="status" class=${content.problem ? "caution" : ""}>${content.problem ?? content.result}</p>
      <${Button} class="primary" command="game.start" title="Opens a new project. Undo goes back to this one.">Start and pin<//>
    </footer>`;

/** @param {{ content: Py.GameComparisonData }} props */
function Comparison({ content }) {
  /** @param {Py.GameChangeData} change */
  const row = ({ label, was, now, changed }) =>
    html`<tr class=${changed ? "changed" : ""}><th scope="row">${label}</th><td>${was}</td>
      <td>${changed && html`<span aria-hidden="true">→ </span>`}${now ?? "–"}</td></tr>`;
  return html`<p role="status" class=${content.fits ? "" : "alarm"}>${content.verdict}</p>
    <table class="figures">
      <thead><tr><th scope="col">${content.engine}</th><th scope="col">Old</th><th scope="col">${content.heading}</th></tr></thead>
      <tbody>${content.rows.map(row)}</tbody>
    </table>
    ${content.changes && html`<${Copyable} label="changes" text=${content.changes} primary />`}
    <div class="tools"><${Button} command="game.show" args=${{ entering: true }}>Start from other numbers<//></div>`;
}

/** @param {{ content: Py.GameComparisonData }} props */
export const Game = ({ content }) => html`<${content.verdict ? Comparison : Form} content=${content} />`;
