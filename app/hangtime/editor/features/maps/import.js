// A map's guess, as a picture and as a list to change.
import { useState } from "preact/hooks";
import { send } from "page/commands.js";
import { Button, html } from "page/controls/html.js";
import { Check, Select, TypedInput } from "page/controls/inputs.js";
import { pickFile } from "page/input/files.js";

const set = (name, value) => send("import.set", { name, value });
const OPEN_UP_TO = 8; // Values. A layer with more, or with one role for all, starts folded.

const Typed = ({ name, value, label, ...rest }) =>
  html`<${TypedInput} id="import.${name}" field=${{ value }} aria-label=${label} apply=${(text) => set(name, text)}
    onFocus=${({ target }) => target.select()} ...${rest} />`;

const Swatch = ({ role }) => html`<i class="role ${role}" aria-hidden="true"></i>`;

/** @param {{ item: Py.RoleGuessData }} props */
const Unknown = ({ item }) => item.unknown && html`<small class="caution" title="Nothing tells what this is, so it is left out">unknown</small>`;

const AddFiles = () => html`<div class="adders">
  <${Button} onClick=${() => pickFile({ maps: true })}>Add the missing files…<//>
  <${Button} onClick=${() => pickFile({ maps: true, folder: true })}>Add their folder…<//>
</div>`;

/** @param {{ picture: Py.MapPictureData }} props */
function Preview({ picture: { size: [width, height], room, kinds } }) {
  const counted = kinds.map(([role, label, count]) => [role, role === "start" ? "Character at the start" : `${label}: ${count}`]);
  return html`<figure>
    <svg viewBox="-15 -15 ${width + 30} ${height + 30}" role="img" aria-label="Preview. ${counted.map(([, text]) => text).join(". ")}">
      <pattern id="hazard" width="8" height="8" patternUnits="userSpaceOnUse"><path d="M0 0l8 8M8 0l-8 8" /></pattern>
      <pattern id="ladder" width="8" height="7" patternUnits="userSpaceOnUse"><path d="M0 3h8" /></pattern>
      <path class="room" d=${room} />
      ${kinds.map(([role, , , d]) => html`<path key=${role} class=${role} d=${d} />`)}
    </svg>
    <figcaption>${counted.map(([role, text]) => html`<span><${Swatch} role=${role} />${text}</span>`)}</figcaption>
  </figure>`;
}

function Levels({ levels, shown }) {
  const include = (indices, wanted) => send("import.include", { indices, wanted });
  return html`<div class="rooms" role="group" aria-label="Levels">
    <${Check} checked=${levels.every(([, wanted]) => wanted)} set=${(on) => include([...levels.keys()], on)}>All<//>
    ${levels.map(([name, wanted], index) => html`<span>
      <input type="checkbox" checked=${wanted} aria-label="Import ${name}" onChange=${({ target }) => include([index], target.checked)} />
      <${Button} class="quiet" aria-pressed=${index === shown} title="Preview ${name}" onClick=${() => set("shown", index)}>${name}<//>
    </span>`)}
  </div>`;
}

/** @param {{ layer: Py.MapLayerData, roles: Py.Options }} props */
function Layer({ layer, roles }) {
  const [open, setOpen] = useState(!layer.role && layer.values.length <= (layer.unknown ? 2 : 1) * OPEN_UP_TO);
  // A guess that has a warning is shown with a question mark, so that picking the same role can confirm it.
  /** @param {Py.RoleGuessData} item */
  const extra = ({ role, chosen, unsure }) => (role ? unsure && !chosen && `${Object.fromEntries(roles)[role]}?` : "By value");
  /** @param {Py.RoleGuessData} item */
  const choice = (item, value) =>
    html`<${Swatch} role=${item.role} /><${Select} class=${item.chosen ? "chosen" : ""} value=${extra(item) ? "" : item.role}
      title=${item.chosen ? "Your choice" : "A guess"} aria-label=${value === null ? `Layer ${item.name}` : `${item.name} in ${layer.name}`}
      options=${extra(item) ? [...roles, ["", extra(item)]] : roles}
      pick=${(picked) => picked && send("import.role", { layer: layer.name, value, role: picked })} />`;
  return html`<li>
    <div class=${layer.role === "ignore" ? "unused" : ""}>
      <${Button} class="quiet" icon=${open ? "down" : "right"} aria-expanded=${open} title=${layer.name} onClick=${() => setOpen(!open)}>
        <span>${layer.name}</span><small>${layer.detail}</small>${!open && html`<${Unknown} item=${layer} />`}<//>
      ${choice(layer, null)}
    </div>
    ${open && layer.values.map((value) => html`<div key=${value.name} class="value ${value.role === "ignore" ? "unused" : ""}">
      <p title=${value.label}><span>${value.label}</span><small>${value.detail}</small><${Unknown} item=${value} /></p>${choice(value, value.name)}
    </div>`)}
    ${open && layer.more.map((text) => html`<p class="value note">${text}</p>`)}
  </li>`;
}

/** @param {{ fit: Py.MapFitData, folder: string }} props */
function Fit({ fit, folder }) {
  const way = (scalesTuning, text) =>
    html`<${Check} type="radio" name="scales" checked=${fit.scalesTuning === scalesTuning} set=${() => set("scales_tuning", scalesTuning)}>${text}<//>`;
  return html`<div class="fit">
    <span>Scale</span>
    <div>${way(false, `Keep the tuning. A ${fit.pixels} px tile is`)}
      <${Typed} name="tile" value=${fit.tile} label="Length of a tile" disabled=${fit.scalesTuning} />${fit.ownUnits}</div>
    <div>${way(true, "Scale the tuning, to jump")}
      <${Typed} name="apex" value=${fit.apex} label="Jump height in tiles" disabled=${!fit.scalesTuning} />tiles high</div>
    <span>Character</span>
    <div>
      <${Typed} name="width" value=${fit.width} label="Character width" />×<${Typed} name="height" value=${fit.height} label="Character height" />
      ${fit.units}<small class=${fit.large ? "caution" : ""}>${fit.body}${fit.large && ", large for narrow gaps"}</small>
      ${fit.shrunk
        ? html`<${Button} command="import.own_size">Keep its own size<//><small class="caution">Made smaller, since it had no room at the start</small>`
        : html`<${Button} command="import.shrink">Fit in a tile<//>`}
    </div>
    <label for="import.folder">Map's folder</label>
    <div><${Typed} name="folder" value=${folder} class="path" placeholder="beside the project file" />
      <small>Where <code>hangtime check</code> finds it</small></div>
  </div>`;
}

/** @param {{ content: Py.ImportData & Py.ImportWaitingData }} props */
export function Import({ content }) {
  if (content.waiting) return html`<div class="waiting">
    <p role="status">${content.waiting}</p>
    <p class="note">A browser reads only the files that it is given. Add them here, or drop them or their folder on this page.</p>
    <${AddFiles} />
  </div>`;
  const { levels, again } = content;
  const count = levels.filter(([, wanted]) => wanted).length;
  return html`<div class="halves">
      <div>
        ${content.joined !== null && html`<${Check} class="join" checked=${content.joined} set=${(joined) => send("import.join", { joined })}>
          Join the rooms into one world<small>so that play, keys and checks go from room to room</small><//>`}
        ${levels.length > 1 && html`<${Levels} levels=${levels} shown=${content.shown} />`}
        <${Preview} picture=${content.picture} />
        <${Fit} fit=${content.fit} folder=${content.folder} />
      </div>
      <section aria-label="Layers">
        <header><h3>What each layer is</h3>
          <${Button} class="quiet" command="import.guess" disabled=${!content.changed}>Back to the guess<//></header>
        <ul>${content.layers.map((layer) => html`<${Layer} key=${layer.name} layer=${layer} roles=${content.roles} />`)}
          ${content.bare && html`<li><p class="note">Also left out: ${content.bare}.</p></li>`}</ul>
      </section>
    </div>
    ${content.warnings.length + content.notes.length > 0 && html`<div class="warnings">
      <div role="status">
        ${content.warnings.map((text) => html`<p class="caution">${text}</p>`)}
        ${content.notes.map((text) => html`<p class="note">${text}</p>`)}
      </div>
      ${content.incomplete && html`<${AddFiles} />`}
    </div>`}
    <footer>
      <div>
        <p role="status">${content.fit.result}</p>
        ${again && html`<${Check} checked=${again.on} set=${(on) => set("replaces", on)}>
          Replace the solids of ${again.what}. Targets, checks and the rest stay.<//>`}
      </div>
      <${Button} class="primary" command="import.finish" disabled=${count === 0} autofocus>${levels.length > 1 ? `Import ${count} of ${levels.length}` : "Import"}<//>
    </footer>`;
}
