// What a game needs before it can take an edit, and the other way out.
import { CopyableCode } from "page/controls/copyable.js";
import { Button, html } from "page/controls/html.js";

/** @param {{ content: Py.LinesData }} props */
export const Lines = ({ content: { cause, advice, code, language } }) =>
  html`<p><b>${cause}</b> ${advice}</p>
    ${code && html`<div style=${{ height: `${Math.min(20, code.split("\n").length) * 18 + 64}px` }}>
      <${CopyableCode} label=${language} text=${code} /></div>`}
    <footer>
      <p class="note">Or untie the project: any edit can then be made, but none can be applied to the game.</p>
      <${Button} command="number.untie">Untie from the game<//>
    </footer>`;
