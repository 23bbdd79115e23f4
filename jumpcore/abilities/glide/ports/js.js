%% at state
#glideTicks = 0;
%% at fall
const { glide } = tuning;
const mayGlide = glide && this.#glideTicks * this.dt < (glide.duration ?? Infinity) - EPSILON;
if (mayGlide && falling && this.#input.jump«" && (this.#peaked || !this.jump?.curve)" if curves») {
  flight.stepper.maxFallSpeed = glide.fallSpeed;
  this.#runSpeed = glide.runSpeed ?? this.#runSpeed;
  flight.onCurve = false;  %% curves
  this.#glideTicks++;
  return;
}
%% at refill
this.#glideTicks = 0;
