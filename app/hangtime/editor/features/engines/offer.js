import { Button, html } from "page/controls/html.js";

// It takes no focus and covers no control, so the drag or the knob that brought it up goes on.
/** @param {{ offer: Py.OfferData }} props */
export function Offer({ offer: { title, changes } }) {
  return html`<div class="offer" role="group" aria-label="Engine changed">
    <p role="status"><b>${title}</b><small>${changes}</small></p>
    <${Button} class="primary" command="engine.keep_feel" title="Solve every jump for its former height and times (E)">Keep the feel<//>
    <${Button} command="engine.keep_numbers" title="Leave the speeds and gravities as they are (Shift+E)">Keep the numbers<//>
  </div>`;
}
