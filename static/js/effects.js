// What Python asks of the page because only the page can do it.
import { save } from "./saving/address.js";
import { send } from "./commands.js";
import { download, pickFile, pngOf } from "./input/files.js";
import { FEATURE_EFFECTS } from "./features.js";
import { sendToDevices } from "./input/midi.js";
import { later } from "./later.js";
import { openManualAtField } from "./controls/manual.js";
import { bytesOf } from "./saving/links.js";
import { keepPreferences } from "./saving/storage.js";

/** @type {{ [E in Py.Effect as E["effect"]]: (details: E) => unknown }} */
const EFFECTS = {
  save: (details) => dispatchEvent(new CustomEvent("hangtime:saved", { detail: save(details) })),
  later: ({ delay, command, args }) => setTimeout(() => send(command, args), delay),
  midi_send: ({ messages, device }) => sendToDevices(messages, device),
  ...FEATURE_EFFECTS,
  folder: later("game/opening.js", "folderEffect"),
  manual: openManualAtField,
  pick_file: ({ maps, command }) => pickFile({ maps, command }),
  download: async ({ name, type, text, base64, pngScale }) =>
    download(name, pngScale ? await pngOf(text, pngScale) : new Blob([text ?? bytesOf(base64)], { type })),
  prefer(chosen) {
    document.documentElement.dataset.theme = chosen.theme;
    keepPreferences(chosen);
  },
  focus: ({ stage, path }) => (stage ? document.getElementById(stage).focus({ focusVisible: false }) : reveal(path.join("."))),
};

export async function perform({ effect, ...details }) {
  await EFFECTS[effect].load?.();
  EFFECTS[effect](details);
}

// Unfold the inspector down to a field, and put the caret in it.
export function reveal(id) {
  const control = document.getElementById(id);
  if (!control) return;
  const from = document.activeElement;
  if (from.matches(".stage")) {
    const goBack = ({ key }) => ["Enter", "Escape"].includes(key) && from.focus();
    control.addEventListener("keydown", goBack);
    control.addEventListener("blur", () => control.removeEventListener("keydown", goBack), { once: true });
  }
  control.closest("details").open = true;
  control.focus();
  control.select?.();
  control.closest("details").scrollIntoView({ block: "nearest" });
  control.scrollIntoView({ block: "nearest" }); // Its group may be taller than the pane.
}
