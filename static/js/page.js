// Connect Panel's components to the panes that draw them, and the page's events to commands.
import { h, render } from "preact";
import { FEATURE_COMMANDS, FEATURE_PANES } from "./features.js";
import { listenForFiles } from "./input/files.js";
import { isClicking, keepingStill, listenForHolds } from "./input/held.js";
import { listenForKeys } from "./input/keys.js";
import { listenForPanes } from "./input/panes.js";
import { CanvasBar } from "./panes/canvasbar.js";
import { Dialogs } from "./panes/dialogs.js";
import { TopBar } from "./panes/topbar.js";
import { listenForHands } from "./input/hands.js";
import { listenToStage } from "./input/stage.js";

export { perform } from "./effects.js";

const PANES = { topbar: TopBar, canvasbar: CanvasBar, dialogs: Dialogs, ...FEATURE_PANES };
const models = [];
const drawn = new Map(); // Each slot's description.

// Resolves when Panel has handed over the model of each pane.
export function preparePanes(slots, built) {
  listenForKeys(FEATURE_COMMANDS);
  listenForPanes();
  listenForHands();
  listenForFiles(built);
  listenForHolds(showPanes);
  slots.filter((slot) => !(slot in PANES)).forEach(listenToStage);
  return new Promise((resolve) => {
    hangtime.mountPane = (model) => {
      if (models.push(model) === slots.filter((slot) => slot in PANES).length) resolve(undefined);
    };
  });
}

// Panes draw into the page itself, not into Bokeh's shadow roots, so labels, focus and one stylesheet work across them.
export async function showPanes() {
  const draws = [];
  for (const { slot, description } of models) {
    if (description === drawn.get(slot) || isClicking()) continue;
    drawn.set(slot, description);
    const [Pane, view] = [PANES[slot], JSON.parse(description)];
    try {
      const loading = view !== null && Pane.load?.(view);
      if (loading) await loading;
      draws.push(() => drawn.get(slot) === description && render(h(Pane, { view }), document.getElementById(slot)));
    } catch (error) {
      reportError(error);
    }
  }
  // All together, so that the page is laid out only once.
  if (draws.length > 0) keepingStill(() => draws.forEach(reportingErrors));
}

// If one pane fails, the others are still drawn.
function reportingErrors(draw) {
  try {
    draw();
  } catch (error) {
    reportError(error);
  }
}
