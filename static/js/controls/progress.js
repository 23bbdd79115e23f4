import { Button, html } from "./html.js";

// Background work, with the share that is done if that is known.
/** @param {{ work: Py.WorkData, class?: string }} props */
export const Progress = ({ work: { text, share, kinds }, class: look = "" }) =>
  html`<p class="work ${look}" aria-live="off"><span>${text}</span>
    <progress max="1" value=${share ?? 0} aria-label=${text} />
    <${Button} class="quiet" command="work.cancel" args=${{ kinds }}>Cancel<//>
  </p>`;
