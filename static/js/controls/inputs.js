// A text box, a checkbox and a list whose values are Python's, for the inspector and the dialogs.
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "./html.js";

// An input that shows Python's value except while it is typed in. Text that Python refuses gives way to the old value.
export function TypedInput({ field, onKey, apply, ...rest }) {
  const input = useRef(null);
  const restore = () => {
    const selected = input.current.selectionEnd > input.current.selectionStart;
    input.current.removeAttribute("data-dirty");
    input.current.value = field.value;
    if (selected && document.activeElement === input.current) input.current.select();
  };
  useLayoutEffect(() => void (input.current.hasAttribute("data-dirty") || restore()), [field.value]);

  function commit() {
    if (input.current?.hasAttribute("data-dirty")) apply(input.current.value);
    if (input.current) restore();
  }
  function onKeyDown(event) {
    if (event.key === "Enter") {
      commit();
      input.current.select();
    } else if (event.key === "Escape") {
      restore();
      input.current.blur();
    } else onKey?.(event, commit);
  }
  return html`<input type="text" ref=${input} autocomplete="off" spellcheck=${false} onKeyDown=${onKeyDown}
    onInput=${() => input.current.setAttribute("data-dirty", "")} onBlur=${commit} ...${rest} />`;
}

// A checkbox in its label, or with `type` a radio button.
export const Check = ({ set, class: look, children, ...rest }) =>
  html`<label class=${look}><input type="checkbox" onChange=${({ target }) => set(target.checked)} ...${rest} />${children}</label>`;

export const Select = ({ value, options, pick, ...rest }) =>
  html`<select onChange=${({ target }) => {
      const picked = target.value;
      target.value = value; // Until Python agrees.
      pick(picked);
    }} value=${value} ...${rest}>
    ${options.map(([option, label]) => html`<option value=${option}>${label}</option>`)}
  </select>`;
