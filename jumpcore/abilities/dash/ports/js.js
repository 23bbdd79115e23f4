%% needs probes
%% at state
#dashes = 0; // Spent.
#dashedAt = -Infinity;
#dashing = false;
%% at launch
if (this.#mayDash()) return this.#dash();
%% at press
if (button === "jump" && this.#mayJumpOut()) {
  this.#refill();
  return this.tuning.dash.jumpOut;
}
%% at fall
if (falling && this.#dashing && flight.phase?.gravityScale === 0) {
  flight.stepper.maxFallSpeed = Infinity;
  return;
}
%% at reset
this.#dashing = false;
%% at end_tick
if (this.wall && this.tuning.dash?.refill === "wall") this.#dashes = 0;
%% at refill
this.#dashes = 0;
%% at methods
#mayDash() {
  const { dash } = this.tuning;
  if (!dash?.jump || !this.#presses.dodge || this.#dashes >= dash.count) return false;
  return (this.#tick - this.#dashedAt) * this.dt >= (dash.cooldown ?? 0) - EPSILON;
}

#mayJumpOut() {
  if (!this.#dashing || !this.tuning.dash.jumpOut || this.flight.speed !== 0) return false;
  return this.#canProbe() && Boolean(this.#body.sweep(STILL, upBy(-this.#body.skin)));
}

/** The tuning has a jump for each direction. */
#dash() {
  const [{ dash }, { up, down }] = [this.tuning, this.#input];
  const ahead = length(this.#stick) > 0.5;
  const turns = !up !== !down && (dash.directions === "eight" || (dash.directions === "four" && !ahead));
  this.facing = direction(this.#stick) ?? this.facing;
  this.onGround = false;
  this.#start(turns ? `dash, ${up ? "up" : "down"}${ahead ? " ahead" : ""}` : dash.jump, "dodge");
  if (dash.refill !== "cooldown") this.#dashes += 1;
  [this.#dashedAt, this.#dashing] = [this.#tick, true];
}
