// Sends 2,000 MIDI messages in two seconds, and times the painted arc after the last. Runs in the editor's page.
async () => {
  const { receive } = await import("./js/input/midi.js");
  const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const document_ = Bokeh.documents[0];
  let painted = 0;
  const changed = (event) => {
    if (event.model?.name !== "canvas arc dots") return;
    requestAnimationFrame(() => setTimeout(() => (painted = performance.now())));
  };
  document_.on_change(changed);

  const start = performance.now();
  let [sent, steps, last] = [0, 0, 0];
  while (sent < 2000) {
    for (const due = Math.min(2000, performance.now() - start); sent < due; sent++) {
      const [round, knob] = [Math.floor(sent / 8), sent % 8];
      const step = round % 10 < 5 || round > 245 ? 1 : -1;
      if (knob === 7) receive([0xb0, 23, 64 + step]), (steps += step);
      else receive([0xb0, 16 + knob, (last = 40 + Math.round(35 * Math.sin(round / 20)))]);
    }
    if (sent < 2000) await wait(1);
  }
  await wait(1500);
  document_.remove_on_change(changed);
  return { lag: painted - (start + 2000), steps, last }; // From when the last was due, as a device would have sent it.
}
