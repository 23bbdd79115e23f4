%% needs probes
%% at before_move
if (motion.y > 0 && this.tuning.cornerCorrection && this.#canProbe()) this.#stepRoundCorner(motion);
%% at methods
/** Move a rising head past a corner that it would clip: along x, and never against its motion. */
#stepRoundCorner(motion) {
  const [body, rise] = [this.#body, upBy(motion.y)];
  let [hit, across] = [body.sweep(STILL, motion), motion.x];
  if (hit && hit.normal.y > -0.1) [hit, across] = [body.sweep(STILL, rise), 0]; // A wall has stopped it sideways.
  if (!hit || hit.normal.y > -0.1) return;
  for (const eighths of [-1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6, -7, 7, -8, 8]) {
    const aside = { ...STILL, x: ((this.tuning.cornerCorrection + body.skin / 2) * eighths) / 8 };
    if (aside.x * across < 0 || body.sweep(STILL, aside) || body.sweep(aside, rise)) continue;
    const corner = body.sweep(sum(aside, rise), sum(STILL, aside, -1));
    if (corner) return body.shift({ ...STILL, x: aside.x * (1 - corner.share) + (Math.sign(eighths) * body.skin) / 10 });
  }
}
