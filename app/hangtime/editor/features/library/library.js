import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { send } from "page/commands.js";
import { Button, html } from "page/controls/html.js";
import { Menu } from "page/controls/menu.js";
import { pickFile } from "page/input/files.js";

const DRAG_START = 4; // Pixels.
const FEWEST_SEARCHED = 6; // Fewer jumps are all in view.

// Only the library scrolls. Where the panes are stacked, the page would otherwise jump from the level down to it.
function showInPane(row) {
  const page = document.getElementById("editor"), { scrollTop } = page;
  row.scrollIntoView({ block: "nearest" });
  page.scrollTop = scrollTop;
}

function Rename({ name, path, done }) {
  const input = useRef(null);
  const finished = useRef(false);
  useLayoutEffect(() => (input.current.focus(), input.current.select()), []);
  function finish(keep, byKey) {
    if (finished.current) return;
    finished.current = true;
    if (keep && input.current.value !== name) send("field.set", { path, value: input.current.value });
    done(byKey);
  }
  function onKeyDown(event) {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    finish(event.key === "Enter", true);
  }
  return html`<input type="text" ref=${input} defaultValue=${name} aria-label="New name for ${name}"
    onKeyDown=${onKeyDown} onBlur=${() => finish(true, false)} />`;
}

// Drag a row to another place. A line shows where it will go, and the rows stay still until it is let go.
function useReordering(list, rows, move) {
  const press = useRef(null);
  const [drop, setDrop] = useState(null);
  function dropAt({ clientY }) {
    if (press.current === null || Math.abs(clientY - press.current.y) < DRAG_START) return null;
    const below = [...list.current.children].findIndex((row) => clientY < row.getBoundingClientRect().bottom);
    const [[to], { index }] = [rows.at(below), press.current];
    return to === index ? null : { index, to };
  }
  const end = () => ((press.current = null), setDrop(null));
  const handlers = (index) => ({
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { index, y: event.clientY };
    },
    onPointerMove(event) {
      const found = dropAt(event);
      setDrop(found);
      if (found) list.current.children[rows.findIndex(([index]) => index === found.to)].scrollIntoView({ block: "nearest" });
    },
    onPointerCancel: end,
    onKeyUp: ({ key }) => key === "Escape" && end(),
    // The pointer is captured, so a drag ends in a click on the row where it began.
    onClick: (event) => (move(dropAt(event) ?? { index }), end()),
  });
  const mark = (index) => (drop?.to === index ? (drop.to < drop.index ? "before" : "after") : undefined);
  return [handlers, mark];
}

// A list of jumps or of levels. Only the selected row is a tab stop; the arrows reach the others, or with Alt move it.
function List({ kind, rows, selected, canDuplicate, newItems }) {
  const [renaming, setRenaming] = useState(false);
  const list = useRef(null);
  const refocus = useRef(false);
  const stop = rows.some(([index]) => index === selected) ? selected : rows[0]?.[0];
  const [dragging, dropMark] = useReordering(list, rows, (args) => {
    refocus.current = "to" in args;
    send(`${kind}.${"to" in args ? "move" : "select"}`, args);
  });
  useLayoutEffect(() => {
    const row = list.current.querySelector("[aria-current=true]");
    if (row) showInPane(row);
    if (row && refocus.current) row.focus();
    refocus.current = false;
  }, [selected, renaming, rows.length, rows.find(([index]) => index === selected)?.[1]]);

  function onKeyDown(event, position) {
    const next = rows[position + ({ ArrowDown: 1, ArrowUp: -1 }[event.key] ?? NaN)];
    if (next && event.altKey) send(`${kind}.move`, { index: rows[position][0], to: next[0], repeat: event.repeat });
    else if (next) send(`${kind}.select`, { index: next[0] });
    else if (event.key === "F2") setRenaming(true);
    else if (event.key === "Delete" && rows[position][0] === selected) send(`${kind}.delete`);
    else return;
    refocus.current = event.key !== "F2";
    event.preventDefault();
  }
  const done = (byKey) => ((refocus.current = byKey), setRenaming(false));
  /** @type {(row: Py.LibraryRow, position: number) => unknown} */
  const row = ([index, name, detail, roles], position) =>
    renaming && index === selected
      ? html`<li key=${index} class=${roles.length ? "tall" : ""}><${Rename} name=${name} path=${[`${kind}s`, index, "name"]} done=${done} /></li>`
      : html`<li key=${index} class=${roles.length ? "tall" : ""} data-drop=${dropMark(index)}>
          <button type="button" class="row" aria-current=${index === selected} tabindex=${index === stop ? 0 : -1}
            title=${[name, roles.join(", ")].filter(Boolean).join(": ")} aria-description=${roles.join(", ") || undefined}
            ...${dragging(index)} onDblClick=${() => setRenaming(true)}
            onKeyDown=${(event) => onKeyDown(event, position)}><span>${name}</span> <small>${detail}</small>
            ${roles.length > 0 && html`<small class="roles" aria-hidden="true">${roles.join(" · ")}</small>`}</button>
        </li>`;
  // Most edits change only the selected row.
  const others = JSON.stringify(rows.map((each) => [dropMark(each[0]), each[0] === selected || each]));
  const kept = useMemo(() => rows.map(row), [others, selected]);
  const items = rows.map((each, position) => (each[0] === selected ? row(each, position) : kept[position]));

  return html`<ul ref=${list} aria-label="${kind}s">${items}</ul>
    <div class="actions">
      ${newItems
        ? html`<${Menu} class="quiet" items=${newItems}>+ New ${kind}<//>`
        : html`<${Button} class="quiet" command="${kind}.add">+ New ${kind}<//>`}
      <${Button} class="quiet" icon="rename" label="Rename ${kind}" disabled=${stop !== selected}
        onClick=${() => setRenaming(true)} />
      ${canDuplicate && html`<${Button} class="quiet" icon="duplicate" label="Duplicate ${kind}" command="${kind}.duplicate"
        disabled=${stop !== selected} />`}
      <${Button} class="quiet" icon="delete" label="Delete ${kind}" command="${kind}.delete" disabled=${stop !== selected} />
    </div>`;
}

const pickMap = () => pickFile({ maps: true });
const newLevels = () => [
  { label: "Empty level", run: () => send("level.add") },
  { label: "Playground", detail: "Gaps and steps, sized for this tuning.", run: () => send("level.playground") },
  { label: "Import a map or a picture…", detail: "A Tiled or LDtk map, a grid, a zip, or a screenshot to trace.", run: pickMap },
];

/** @param {{ view: Py.LibraryData, children?: any }} props */
export function Library({ view, children }) {
  const search = useRef(null);
  useLayoutEffect(() => void (document.activeElement === search.current || (search.current.value = view.search)));
  return html`<h2>Jumps</h2>
    <input type="search" ref=${search} placeholder="Search" aria-label="Search jumps"
      hidden=${!view.search && view.jumps.length < FEWEST_SEARCHED}
      onInput=${({ target }) => send("jump.search", { text: target.value }, true)} />
    ${view.jumps.length === 0 && html`<p class="note">No jump has that in its name.</p>`}
    <${List} kind="jump" rows=${view.jumps} selected=${view.jump} canDuplicate />
    <h2>Levels</h2>
    <${List} kind="level" rows=${view.levels} selected=${view.level} newItems=${newLevels} />
    ${view.source && html`<div class="actions origin"><small title=${view.source}>${view.source}</small>
      <${Button} class="quiet" onClick=${pickMap} title="Pick the changed map. Your choices, targets and checks are kept.">Import again…<//></div>`}
    ${children}`;
}
