%% at fall
if (falling && this.#input.down) {
  flight.stepper.maxFallSpeed = tuning.fastFallSpeed;
  flight.gravityScale = tuning.fastFallGravity;
  return;
}
