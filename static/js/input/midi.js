// Web MIDI exists only on the main thread. This forwards bytes both ways and reports devices; Python does the rest.
import { send, sendItem } from "../commands.js";

const FIRST_SYSTEM_BYTE = 0xf0;
let access = null;
let reported = null;

const report = (status, details) => send("midi.status", { status, ...details });
const plugged = (ports) => [...ports.values()].filter((port) => port.state !== "disconnected");

// Devices and the on-screen controller both come through here.
export function receive(bytes) {
  // Clock and active sensing never stop, and need not wake Python.
  if (bytes?.[0] < FIRST_SYSTEM_BYTE) sendItem("midi.receive", "messages", [...bytes]);
}

export async function connect() {
  send("midi.show", { shown: true });
  const policy = document.permissionsPolicy ?? document.featurePolicy;
  if (!isSecureContext) return report("insecure");
  if (!navigator.requestMIDIAccess) return report("unsupported");
  report("asking");
  try {
    access = await navigator.requestMIDIAccess();
  } catch (error) {
    if (error.name === "NotSupportedError") return report("unsupported");
    if (!["NotAllowedError", "SecurityError"].includes(error.name)) return report("failed");
    // A frame without permission is refused with the same errors as a user's "no".
    const barred = window !== top && (policy ? !policy.allowsFeature("midi") : !frameElement);
    return report(barred ? "frame" : "refused");
  }
  access.onstatechange = listen;
  listen();
}

function listen() {
  // Setting the handler opens the port, which is a change of state too.
  for (const input of plugged(access.inputs)) input.onmidimessage ??= ({ data }) => receive(data);
  const names = (ports) => plugged(ports).map((port) => port.name || "an unnamed device");
  const details = { devices: names(access.inputs), outputs: names(access.outputs) };
  if (reported !== JSON.stringify(details)) report("on", details);
  reported = JSON.stringify(details);
}

// With `device`, only to the outputs that have that in their name.
export function sendToDevices(messages, device = "") {
  for (const output of plugged(access.outputs)) {
    if (!(output.name ?? "").toLowerCase().includes(device)) continue;
    try {
      for (const bytes of messages) output.send(bytes);
    } catch {
      // It was unplugged this instant; the change of state follows.
    }
  }
}
