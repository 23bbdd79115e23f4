// The live link's button in the top bar.
import { Button, html, Icon } from "page/controls/html.js";
import { keyLabel } from "page/input/keys.js";

/** @param {{ status: Py.LiveStatusData }} props */
export const Lamp = ({ status: { mood } }) => (mood === "troubled" ? html`<${Icon} name="warning" />` : html`<i class="lamp ${mood}" />`);

/** @param {{ view: Py.LivePart }} props */
export const LiveButton = ({ view: { live } }) =>
  live && html`<${Button} class="live ${live.mood === "troubled" ? "warning" : "quiet"}" command="live.show" title="${live.text} (${keyLabel("Shift+u")})">
    <${Lamp} status=${live} /><span>${live.label}</span><//>`;
