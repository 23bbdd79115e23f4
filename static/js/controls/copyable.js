import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { followsTyping } from "../input/held.js";
import { Button, html } from "./html.js";
import { answered } from "./waiting.js";

const DENIED = "The browser denied the clipboard. It is selected: copy it with the keyboard.";

// Gives what to tell the user, and a function that copies. The message lasts as long as the text is the same.
// If the text is about to change, it is the new one that is copied.
/** @returns {[{ message?: string }, (event: any) => void]} */
function useCopy(text, write) {
  const [outcome, setOutcome] = useState({ text: null, message: null });
  const latest = useRef(null);
  latest.current = { text, write };
  async function copy({ currentTarget: button }) {
    if (followsTyping() || !hangtime.isIdle() || button.closest("[aria-busy=true]")) await answered(button);
    if (!button.isConnected) return;
    const { text, write } = latest.current;
    try {
      await write();
      setOutcome({ text, message: "Copied." });
    } catch {
      setOutcome({ text, message: DENIED });
    }
  }
  return [outcome.text === text ? outcome : {}, copy];
}

// Where the clipboard is denied, the text in the `box` is selected instead.
function useCopyText(text) {
  const box = useRef(null);
  const [outcome, copy] = useCopy(text, () => navigator.clipboard.writeText(text));
  useLayoutEffect(() => void (outcome.message === DENIED && (box.current.focus(), box.current.select())), [outcome]);
  return { box, outcome, copy };
}

// Text with a button that copies it.
export function Copyable({ label, text, primary }) {
  const { box, outcome, copy } = useCopyText(text);
  return html`<div class="copyable">
    <textarea readonly rows="1" wrap="off" ref=${box} value=${text} aria-label=${label} onFocus=${({ target }) => target.select()} />
    <${Button} class=${primary ? "primary" : ""} onClick=${copy}>Copy ${label}<//>
    <p class="note" role="status">${outcome.message}</p>
  </div>`;
}

// A file's text, under a bar with its name, the `children` and a button that copies it.
export function CopyableCode({ label, text, children }) {
  const { box, outcome, copy } = useCopyText(text);
  return html`<div class="code">
    <div class="bar"><b>${label}</b><span class="note" role="status">${outcome.message}</span>
      ${children}<${Button} onClick=${copy}>Copy<//></div>
    <textarea key=${label} readonly wrap="off" spellcheck=${false} ref=${box} value=${text} aria-label=${label} />
  </div>`;
}

// A table that pastes as a table. `markup` comes from Python, which has escaped the names in it.
export function CopyableTable({ markup, plain }) {
  const table = useRef(null);
  const blob = (text, type) => ({ [type]: new Blob([text], { type }) });
  const write = () => navigator.clipboard.write([new ClipboardItem({ ...blob(markup, "text/html"), ...blob(plain, "text/plain") })]);
  const [outcome, copy] = useCopy(markup, write);
  useLayoutEffect(() => void (table.current && getSelection().selectAllChildren(table.current)), [outcome]);
  return html`<div class="copyable">
    <span class="note">Pastes as a table into Confluence, Notion and documents.</span>
    <${Button} onClick=${copy}>Copy rich text<//>
    <p class="note" role="status">${outcome.message}</p>
  </div>
  ${outcome.message === DENIED && html`<div class="sheet" ref=${table} dangerouslySetInnerHTML=${{ __html: markup }} />`}`;
}
