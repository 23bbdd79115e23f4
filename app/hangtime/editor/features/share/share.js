import { send } from "page/commands.js";
import { Copyable, CopyableTable } from "page/controls/copyable.js";
import { Button, html } from "page/controls/html.js";
import { Check, TypedInput } from "page/controls/inputs.js";
import { useLast } from "page/controls/waiting.js";
import { svgUrl } from "page/input/files.js";

const choose = (choices) => send("share.choose", choices);

function Choice({ label, name, chosen, options }) {
  const option = ([value, text]) =>
    html`<${Check} type="radio" name=${name} checked=${chosen === value} set=${() => choose({ [name]: value })}>${text}<//>`;
  return html`<div class="choice" role="radiogroup" aria-label=${label}><span>${label}</span>${options.map(option)}</div>`;
}

const Typed = ({ label, name, value, ...rest }) =>
  html`<${TypedInput} aria-label=${label} field=${{ value }} apply=${(text) => choose({ [name]: text })} ...${rest} />`;

/** @param {{ content: Py.ShareData }} props */
function What({ content }) {
  const options = [["project", "The whole project"], ["jump", `Only “${content.jump}”`], ["hosted", "A hosted file"]];
  if (content.canReview) options.push(["review", "A review of the retune"]);
  return html`<${Choice} label="Share" name="what" chosen=${content.what} options=${options} />
    ${content.what === "hosted" && html`<div class="choice"><span>File</span>
        <${Typed} label="Path of the hosted file" name="file" value=${content.file} size="30" /></div>
      <p class="note">Put the sheet's SVG or the project file at this path on the site. Replacing that one file updates
        every link and embed that names it. With the SVG, embeds show the change without loading Python.</p>`}
    <div class="choice"><span></span><${Check} checked=${content.in_query} set=${(on) => choose({ in_query: on })}>
      Use ? instead of #, for sites that drop what follows a #<//></div>`;
}

/** @param {{ content: Py.ShareData }} props */
const Cautions = ({ content }) => content.cautions.map((text) => html`<p class="caution">${text}</p>`);

/** @param {{ content: Py.ShareData }} props */
const Link = ({ content }) =>
  html`<${What} content=${content} />
    ${content.link && html`<${Copyable} label="link" text=${content.link} primary />
      <${Copyable} label="Markdown" text=${content.markdown} />`}
    <${Cautions} content=${content} />`;

/** @param {{ content: Py.ShareData }} props */
function Embed({ content }) {
  const { sliders, numbers } = content;
  const toggle = (key, on) => choose({ sliders: on ? [...sliders, key] : sliders.filter((other) => other !== key) });
  const number = ([key, label]) =>
    html`<${Check} checked=${sliders.includes(key)} set=${(on) => toggle(key, on)}
      disabled=${!sliders.includes(key) && sliders.length >= content.mostSliders}>${label}<//>`;
  return html`<${What} content=${content} />
    <${Choice} label="Theme" name="theme" chosen=${content.theme} options=${[["auto", "The reader's"], ["light", "Light"], ["dark", "Dark"]]} />
    ${content.link && html`
      <div class="choice" role="group" aria-label="Sliders"><span>Sliders</span><div class="numbers">${numbers.map(number)}</div></div>
      <${Copyable} label="iframe" text=${content.iframe} primary />
      <${Copyable} label="embed link" text=${content.link} />`}
    <${Cautions} content=${content} />
    ${content.link && content.what !== "hosted" && html`<iframe key=${content.link} src=${content.link.replace("?", "#")}
      title="Preview of the embed" height="240" />`}`;
}

/** @param {{ content: Py.ShareData }} props */
function Sheet({ content }) {
  const busy = !content.sheet;
  const sheet = useLast(content.sheet, busy);
  const save = ([kind, label]) => html`<${Button} command="sheet.save" args=${{ kind }}>Save ${label}<//>`;
  return html`<div class="choice"><label>Safe gaps leave a take-off window of
      <${Typed} label="Take-off window" name="window" value=${content.window} size="5" /> s</label>
      <label>at rises of <${Typed} label="Rises" name="rises" value=${content.rises} size="22" placeholder="round steps, or -50 0 120" /></label></div>
    <div class="sheet" tabindex="0" aria-busy=${busy}>
      ${sheet ? html`<img src=${svgUrl(sheet.svg)} alt="The metrics sheet" />` : html`<p class="note" role="status">Measuring every jump…</p>`}
    </div>
    <div class="tools">${[["svg", "SVG"], ["png", "PNG"], ["csv", "CSV"], ["md", "Markdown"], ["html", "HTML"]].map(save)}</div>
    <p class="note">The SVG holds the project: open it here to go on tuning.</p>
    ${sheet && html`<div class="together" aria-busy=${busy}><${Copyable} label="Markdown table" text=${sheet.md} />
      <${CopyableTable} markup=${sheet.html} plain=${sheet.md} /></div>`}`;
}

const TABS = { link: ["Link", Link], embed: ["Embed", Embed], sheet: ["Metrics sheet", Sheet] };

/** @param {{ content: Py.ShareData }} props */
export function Share({ content }) {
  const tab = ([name, [label]]) =>
    html`<${Button} aria-pressed=${content.tab === name} command="share.choose" args=${{ tab: name }}>${label}<//>`;
  return html`<div class="tools" role="group" aria-label="Ways to share">${Object.entries(TABS).map(tab)}</div>
    <${TABS[content.tab][1]} content=${content} />`;
}
