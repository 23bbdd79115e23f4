import { useLayoutEffect, useState } from "preact/hooks";
import { openRecent } from "../saving/address.js";
import { send } from "../commands.js";
import { Button, html, Icon } from "../controls/html.js";
import { Menu } from "../controls/menu.js";
import { reveal } from "../effects.js";
import { ApplyButton, GameMenu, LiveButton, MeasureState } from "../features.js";
import { pickFile } from "../input/files.js";
import { keyFor, runCommand, setBindings } from "../input/keys.js";
import { connect } from "../input/midi.js";
import { openManual } from "../controls/manual.js";
import { recentProjects } from "../saving/storage.js";

const SAVE_STATES = {
  autosaved: ["Autosaved only", "This project is past the 8,000 characters that the address bar holds. Save a file to pass it on."],
  address: ["In the address only", "This browser's storage is full or switched off. Keep the link, or save a file."],
  unsaved: ["Not saved", "This project is too large for the address bar, and this browser's storage is full or switched off. Save a file."],
};

const commandItem = (label, command) => ({ label, keys: keyFor(command), run: () => runCommand(command) });

function fileItems() {
  const when = (time) => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
  const recent = recentProjects().map((entry) => ({
    label: entry.name,
    detail: `${entry.summary} · ${when(entry.time)}`,
    run: () => send(...openRecent(entry)),
  }));
  return [
    { label: "Open…", keys: keyFor("file.pick"), run: pickFile },
    commandItem("Open my game’s folder…", "folder.pick"),
    { label: "Import a map or a picture…", keys: keyFor("import.pick"), run: () => pickFile({ maps: true }) },
    { label: "Merge a library’s CSV…", run: () => pickFile({ command: "table.merge" }) },
    { label: "Compare with a game’s log…", keys: keyFor("log.pick"), run: () => pickFile({ command: "log.open" }) },
    commandItem("Tune the running game…", "live.show"),
    commandItem("Save as a file", "file.save"),
    commandItem("Export…", "export.show"),
    { label: "Connect a MIDI controller", run: connect },
    ...(recent.length ? [{ heading: "Recent" }, ...recent] : []),
  ];
}

const helpItems = (otherTheme) => [
  commandItem("Find a command or a field…", "palette"),
  { label: "Manual", keys: keyFor("manual"), run: () => openManual() },
  { label: "Tutorial", run: () => openManual("tutorial") },
  { label: "Keyboard shortcuts", keys: "?", run: () => send("dialog", { name: "shortcuts" }) },
  { label: `Use the ${otherTheme} theme`, run: () => send("prefer", { theme: otherTheme }) },
];

/** @param {Py.EngineMenuData} engine */
function engineItems({ profile, profiles, hasGame }) {
  const pick = ([value, name, detail]) => ({
    label: name,
    detail,
    keys: value === profile ? "in use" : "",
    run: () => send("field.set", { path: ["profile"], value }),
  });
  return [
    ...(hasGame ? [commandItem("My game’s numbers…", "game.show")] : []),
    { label: "Type in a game’s numbers…", detail: "Starts a project that jumps as they do", keys: hasGame ? "" : keyFor("game.show"), run: () => send("game.show", { entering: true }) },
    commandItem("Frame rates…", "rates.show"),
    { label: "Engine settings", run: () => reveal("engine.integrator") },
    { label: "Units and tile size", run: () => reveal("units") },
    { heading: "Profiles" },
    ...profiles.map(pick),
  ];
}

/** @param {{ view: Py.TopBarData & Py.GameBarPart & Py.LivePart & Py.EngineMenuPart & Py.PlayButtonsPart & Py.MidiButtonPart }} props */
export function TopBar({ view }) {
  const [saved, setSaved] = useState("saved");
  useLayoutEffect(() => addEventListener("hangtime:saved", ({ detail }) => setSaved(detail)), []);
  useLayoutEffect(() => void (document.title = view.name ? `${view.name} · Hangtime` : "Hangtime"));
  setBindings(view.keys);
  const [state, explanation] = (view.game && saved === "autosaved" ? null : SAVE_STATES[saved]) ?? []; // A game has its project file.
  const otherTheme = view.theme === "dark" ? "light" : "dark";

  return html`<h1>Hangtime</h1>
    <${Menu} class="quiet" items=${fileItems}>File<//>
    <${Button} class="quiet" command="gallery.show" title=${keyFor("gallery.show")}>Examples<//>
    <${Button} class="quiet" command="undo" disabled=${!view.canUndo} title=${keyFor("undo")}>Undo<//>
    <${Button} class="quiet" command="redo" disabled=${!view.canRedo} title=${keyFor("redo")}>Redo<//>
    <${GameMenu} view=${view} />
    <${MeasureState} view=${view} />
    <div class="title" role="status">
      ${!view.game && html`<${Button} class="quiet" title="Rename the project" onClick=${() => reveal("name")}>${view.name ?? "Untitled"}<//>`}
      ${state && html`<${Button} class="warning" icon="warning" title=${explanation} command="notice"
        args=${{ text: explanation }}>${state}<//>`}
    </div>
    <div class="way-in">
      <${Button} command="play.toggle" icon=${view.playing ? "stop" : "play"} title=${view.playing ? "Back to tuning (Esc)" : `Play the level (${keyFor("play.toggle")})`}>
        ${view.playing ? "Stop" : "Play"}<//>
      ${view.recorded && !view.playing && html`<${Button} class="quiet" command="play.watch" title="Watch this level's recording">Watch<//>`}
    </div>
    <${LiveButton} view=${view} />
    <${Menu} class="quiet engine" title="Engine" data-name="Engine" items=${() => engineItems(view.engine)}>
      <span>${view.engine.label}</span><${Icon} name="down" /><//>
    <${Menu} class="quiet" aria-label="Help" title="Help and theme" items=${() => helpItems(otherTheme)}><${Icon} name="help" /><//>
    ${view.midi.connected
      ? html`<${Button} command="midi.show" aria-pressed=${view.midi.shown} title="Show or hide the mappings (M)">
          ${view.midi.devices ? "MIDI connected" : "MIDI: no device"}<//>`
      : view.midi.wanted && html`<${Button} onClick=${connect}>Connect MIDI<//>`}
    ${view.toApply === null && html`<${Button} class="in-menu" command="export.show" title="Code for your engine, or a spreadsheet (${keyFor("export.show")})">Export<//>`}
    <${Button} class=${view.toApply === null ? "primary" : ""} command="dialog" args=${{ name: "share" }}>Share<//>
    <${ApplyButton} view=${view} />`;
}
