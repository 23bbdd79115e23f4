%% at state
#coyote = null; // What the footing or the wall that it has left still allows.
%% at press
if (this.#coyoteAllows(button)) {
  this.facing = this.#coyote.wall ?? this.facing;
  return this.#coyote.rule.actions[button];
}
%% at start
if (button && this.#coyoteAllows(button)) this.#fromGround = this.#coyote.fromGround;  %% steering
%% at run_off
this.#beginCoyote(this.tuning.groundCoyote);
%% at let_go
this.#beginCoyote(this.tuning[`${left}Coyote`]);
%% at reset
this.#coyote = null;
%% at methods
/** A wall is left as a tick begins, and a footing as one ends. */
#beginCoyote(rule, wall = null) {
  const speed = Math.hypot(length(this.flight.velocity), this.flight.speed);
  if (!rule?.duration || speed < rule.minSpeed - EPSILON) return;
  const charge = this.#charge;  %% charge
  if (rule.preJump && !wall) this.#start(rule.preJump);
  this.#charge = charge;  %% charge
  this.#coyote = { rule, wall, since: this.#tick + (wall ? 0 : 1), fromGround: rule === this.tuning.groundCoyote };
}

#coyoteAllows(button) {
  return this.#coyote?.rule.actions[button] && this.#lasts(this.#coyote, this.#tick);
}

#lasts(coyote, tick) {
  return (tick - coyote.since) * this.dt < coyote.rule.duration - EPSILON;
}
