// What is missing from the open level's art, in the library.
import { html, Icon } from "page/controls/html.js";

/** @param {{ art: Py.ArtRowPart["art"] }} props */
export const ArtRow = ({ art }) =>
  html`<details class="undrawn"><summary><${Icon} name="right" />Art that is not drawn</summary>${art.map((text) => html`<p>${text}</p>`)}</details>`;
