import { useLayoutEffect } from "preact/hooks";
import { send } from "../commands.js";
import { Button, html, Icon } from "../controls/html.js";
import { Menu } from "../controls/menu.js";
import { Progress } from "../controls/progress.js";
import { gameWays, GhostNote, Welcome } from "../features.js";

const MODES = [
  ["tune", "Tune", "Shape the jump (1)"],
  ["reach", "Reach", "What can be reached, and what a retune breaks (2)"],
  ["ai", "AI", "An agent that finds its own jumps (3)"],
];
const LEGENDS = {
  reach: html`<u class="good" />reachable <u class="bad" />✕ unreachable <u class="unsure" />○ unproven · ▼ no way out · `,
  ai: "★ chosen · ● good · ✕ rejected · ○ no ground · ",
};
/** @param {Py.ToolData} tool */
const keyOf = ({ key }) => key.replace(/.$/, (letter) => letter.toUpperCase());
/** @param {Py.ToolData} tool */
const menuItem = (tool) => ({ label: tool.label, keys: keyOf(tool), detail: tool.title, run: () => send("tool", { name: tool.name }) });

/** @param {{ view: Py.CanvasBarData & Py.TuneBarPart & Py.ReachBarPart & Py.AiBarPart & Py.ArtBarPart & Py.WelcomePart & Py.GhostBarPart }} props */
export function CanvasBar({ view }) {
  useLayoutEffect(() => {
    for (const [id, cursor] of Object.entries(view.cursors)) document.getElementById(id).style.cursor = cursor;
  });
  /** @param {Py.ToolData} tool */
  const button = (tool) => html`<${Button} command="tool" args=${{ name: tool.name }} aria-pressed=${view.tool === tool.name}
    title="${tool.title} (${keyOf(tool)})">${tool.label}<//>`;
  const listed = view.tools.filter((tool) => tool.inMenu);
  /** @param {Py.WarningData} warning */
  const warning = ({ text, phase }) =>
    html`<${Button} class="warning" icon="warning" command="jump.select" args=${{ index: view.jump, phase: phase ?? 0 }}>${text}<//>`;
  const chosen = listed.find(({ name }) => name === view.tool)?.label;
  const look = (top, label, title) =>
    html`<${Button} command="canvas.view" args=${{ top }} aria-pressed=${view.top === top} title=${title}>${label}<//>`;
  const mode = ([name, label, title]) =>
    html`<${Button} command="canvas.mode" args=${{ mode: name }} aria-pressed=${view.mode === name} title=${title}>${label}<//>`;
  const links = () => [
    { label: view.navlinks ? "Hide navlinks" : "Show navlinks", keys: "Shift+L", run: () => send("ai.links") },
    { label: "Export as JSON", detail: "With launch velocities, for a game's navigation.", run: () => send("ai.export") },
  ];
  return html`<div class="tools">
      <div class="modes" role="group" aria-label="Mode">${MODES.map(mode)}</div>
      <div class="tools" role="group" aria-label="Tools">${view.tools.filter((tool) => !tool.inMenu).map(button)}
        ${listed.length > 0 && html`<${Menu} class=${chosen ? "chosen" : ""} title="Add a pickup, water, a pole, a rail or another kind of thing" items=${() => listed.map(menuItem)}>
          ${chosen ?? "More"}<${Icon} name="down" /><//>`}
        ${view.mode === "ai" && html`<${Menu} items=${links}>Navlinks<${Icon} name="down" /><//>`}
      </div>
    </div>
    <div class="tools looking" role="group" aria-label="View">
      ${view.mode !== "reach" && [look(false, "Side", "Height (Shift+T)"), look(true, "Top", "Depth, facing and the camera (Shift+T)")]}
      <${Button} class="apart" command="prefer" args=${{ snapping: !view.snapping }} aria-pressed=${view.snapping}
        title="Snap to the grid and to surfaces. Hold Alt to drag freely.">Snap<//>
      ${view.art !== null && html`<${Button} command="art.toggle" aria-pressed=${view.art} title="Show the level's art (Shift+B)">Art<//>`}
      ${view.mode !== "reach" && html`<${Button} command="canvas.fit" args=${{ what: "jump" }} title="Shift+F">Fit jump<//>`}
      <${Button} command="canvas.fit" args=${{ what: "level" }} title="F">Fit level<//>
    </div>
    ${view.headline && html`<p class="headline ${view.headline.tone}" role="status">
      ${view.headline.sign && html`<i aria-hidden="true">${view.headline.sign}</i>`}
      <span><b>${view.headline.text}</b> <small title=${view.headline.detail}>${view.headline.detail}</small></span></p>`}
    <div class="messages" role="status">
      ${view.news.map((text) => html`<p class="news">${text}</p>`)}
      ${view.work && html`<${Progress} class="hint" work=${view.work} />`}
      ${view.stopped && html`<p class="hint">Stopped.<${Button} class="quiet" command="work.resume">Go on<//></p>`}
      ${view.broken && html`<p class="hint">${view.broken}
        <${Button} class="quiet" command="canvas.mode" args=${{ mode: "reach" }}>Show in Reach<//></p>`}
      ${view.ghost && html`<${GhostNote} ghost=${view.ghost} />`}
      ${view.hold && html`<p class="hint">These figures are for a jump ${view.hold}.
        <${Button} class="quiet" command="release.clear">Hold throughout<//></p>`}
      ${view.warnings.slice(0, 3).map(warning)}
      ${view.warnings.length > 3 && html`<p class="hint">${view.warnings.length - 3} more warnings</p>`}
      ${view.hint && html`<p class="hint">${view.hint}</p>`}
      ${view.welcome && !view.ghost && html`<${Welcome} welcome=${view.welcome} gameWays=${gameWays} />`}
    </div>
    <small class="legend">${view.reach && html`<i />${view.reach} · `}
      ${LEGENDS[view.mode]}${view.openings && html`<u class="door" />entrance or exit · □ from an entrance · `}${view.detecting && "★ chosen · ● accepted · ✕ rejected · "}${view.top && "z is up · "}${view.grid}</small>`;
}
