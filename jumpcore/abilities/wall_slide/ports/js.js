%% needs walls
%% at state
#slideTicks = 0;
%% at fall
const wall = falling && tuning.wallSlideSpeed !== null ? this.#wallPushedAt() : null;
if (this.wall && !wall) this.#beginCoyote(tuning.wallCoyote, this.wall);  %% coyote
this.wall = wall;
if (wall) {
  const { wallSlideSpeed: slow, wallSlideTime: time, maxFallSpeed } = tuning;
  const fast = maxFallSpeed < Infinity ? maxFallSpeed : slow + tuning.gravity * time;
  const eased = time > 0 ? Math.min(1, (this.#slideTicks++ * this.dt) / time) : 0;
  flight.stepper.maxFallSpeed = slow + (fast - slow) * eased;
  flight.onCurve = false;  %% curves
  return;
}
%% at start
this.#slideTicks = 0;
%% at refill
this.#slideTicks = 0;
