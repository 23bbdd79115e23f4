%% at state
#charge = null; // The jump that a held button is charging, and what allows it.
%% at about_to_launch
this.#charge
%% at launch
if (this.#charge) return this.#goOnCharging();
%% at delay_launch
if (this.flight.find(name).chargeTime > 0) return this.#beginCharging(this.flight.find(name), button);
%% at start
this.#charge = null;
%% at push
this.#charge = null;
%% at methods
#beginCharging(jump, button) {
  const charge = { jump, button, since: this.#tick, footing: this.#footing(), fromGround: this.onGround };
  if (this.#coyoteAllows(button)) [charge.coyote, charge.fromGround] = [this.#coyote, this.#coyote.fromGround];  %% coyote
  charge.needsWall = !charge.footing && !charge.coyote && this.tuning.onWall[button] && this.#wallInReach();  %% wall_jump
  this.#charge = charge;
  this.#goOnCharging();
}

/** It launches when the button comes up, or as its footing or coyote time runs out. It is lost with its wall. */
#goOnCharging() {
  const [{ jump, button, since }, footing] = [this.#charge, this.#footing()];
  if (footing && footing !== this.#charge.footing) {
    // It goes on from a new footing only if its button makes the same jump there.
    const goesOn = this.#choose(button) === jump.name;
    this.#charge = goesOn ? { jump, button, since, footing, fromGround: this.onGround } : null;
    if (!goesOn) return;
  }
  const charge = this.#charge;
  let [canWait, away] = [footing === charge.footing, null];
  if (charge.coyote) [canWait, away] = [this.#lasts(charge.coyote, this.#tick + 1), charge.coyote.wall];  %% coyote
  %% if wall_jump
  if (charge.needsWall) away = this.#wallInReach();
  if (charge.needsWall && !away) this.#charge = null;
  %% endif
  if (!this.#charge || (this.#input[button] && canWait)) return;
  this.facing = away ?? this.facing;
  const share = Math.min(1, ((this.#tick - since) * this.dt) / jump.chargeTime);
  this.#start(jump.name, null, jump.unchargedScale + (1 - jump.unchargedScale) * share);
  this.#fromGround = charge.fromGround;  %% steering
}

#footing() {
  return this.onGround ? "ground" : «"this.hold" if holds else "null"»;
}
