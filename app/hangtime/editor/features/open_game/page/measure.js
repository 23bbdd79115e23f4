// Measuring the real game: the offer, or how to get it, and then the result.
import { Copyable } from "page/controls/copyable.js";
import { Button, html } from "page/controls/html.js";
import { MeasureRun, Remarks } from "./figures.js";

/** @param {{ content: Py.MeasureData }} props */
export const Measure = ({ content: { about, readAgain, how, command, run, remarks, start } }) =>
  html`${run ? html`<${MeasureRun} run=${run} />` : html`<p>${about}</p>`}
    ${readAgain && html`<p><${Button} command="opening.show" args=${{ again: true }}>Read the game again…<//></p>`}
    ${how && html`<p>${how}</p>`}
    ${command && html`<${Copyable} label="command" text=${command} />`}
    <${Remarks} remarks=${remarks} />
    ${command && html`<p class="note">Measuring runs the game’s code, so measure only a game that you trust.</p>`}
    ${start && html`<footer><p class="note">This runs the game’s code in Godot, in a scratch copy. Measure only a game that you trust.</p>
      <${Button} class=${run?.verdict ? "" : "primary"} command="measure.start">${start}<//>
      ${run?.verdict && html`<${Button} class="primary" command="dialog">Done<//>`}</footer>`}`;
