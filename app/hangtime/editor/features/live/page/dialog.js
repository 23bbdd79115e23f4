// Starts and stops the link to the running game, and shows what the game has taken.
import { useLayoutEffect, useState } from "preact/hooks";
import { send } from "page/commands.js";
import { CopyableCode } from "page/controls/copyable.js";
import { Button, html } from "page/controls/html.js";
import { allowWriting } from "page/game/folder.js";
import { Lamp } from "./button.js";
import { chooseFile, openWindow } from "./link.js";

let lastAddress = "http://localhost:5173/";

/** @param {Py.LiveNumberData} number */
const row = ({ name, value, tuned, trouble }) =>
  html`<tr class=${tuned ? "changed" : ""}><th scope="row">${name}</th><td>${value}</td>
    <td class=${trouble ? "large" : "note"}>${trouble ? `Not live: ${trouble}` : tuned ? "Taken" : "As saved"}</td></tr>`;

/** @param {{ content: Py.LiveData }} props */
export function Live({ content }) {
  const { ways, way, about, status, numbers, lines, step, confirm, canDownload, file, note } = content;
  const [failure, setFailure] = useState(null);
  useLayoutEffect(() => setFailure(null), [way]);
  // A browser opens a window, shows a picker or asks for leave only in answer to a click.
  async function start(event) {
    event.preventDefault();
    if (!step) return send("dialog");
    setFailure(null);
    try {
      await { install: allowWriting, window: () => openWindow(lastAddress), file: () => chooseFile(file) }[step]?.();
      send("live.start", { download: step === "download" });
    } catch (error) {
      if (error.name !== "AbortError") setFailure(error.message);
    }
  }
  const tab = ([value, title]) =>
    html`<${Button} class="quiet" aria-pressed=${value === way} command="live.show" args=${{ way: value }}>${title}<//>`;
  const problem = failure ?? content.problem;
  return html`${!status && ways.length > 1 && html`<div class="ways" role="group" aria-label="How the game is reached">${ways.map(tab)}</div>`}
    <div role="status">${status && html`<p class="lead ${status.mood}"><${Lamp} status=${status} />${status.text}</p>`}</div>
    ${numbers.length === 0 && html`<p class=${status ? "note" : ""}>${about}</p>`}
    ${problem && html`<p class="alarm" role="alert">${problem}</p>`}
    ${lines && html`<${CopyableCode} label="Lines for your game" text=${lines} />`}
    ${numbers.length > 0 && html`<table class="figures" aria-label="The game’s numbers"><tbody>${numbers.map(row)}</tbody></table>`}
    <form onSubmit=${start}>
      ${step === "window"
        ? html`<label>The game’s address <input type="url" required value=${lastAddress} onInput=${({ target }) => (lastAddress = target.value)} /></label>`
        : html`<p class="note">${note}</p>`}
      ${status && html`<${Button} command="live.stop">Stop<//>`}
      ${canDownload && html`<${Button} command="live.start" args=${{ download: true }}>Download the add-on<//>`}
      <button class="primary">${step ? confirm : "Done"}</button>
    </form>`;
}
