%% always
%% at state
#spring = null; // The jump that the floor makes.
%% at launch
if (this.#spring) {
  this.onGround = false;
  %% if spring_button
  const { followsButton, chargeTime } = this.flight.find(this.#spring);
  if (followsButton && !chargeTime) {
    this.#start(this.#spring, "jump");
    this.#pressedAt = -Infinity;  %% jump_buffer
    if (!this.#input.jump) this.flight.startLetGo();
    return;
  }
  %% endif
  return this.#start(this.#spring);
}
%% at stand
this.#spring = spring || null;
%% at reset
this.#spring = null;
