// How upward speed and height change under one gravity, in the steps that the tuning was made with.

export const EPSILON = 1e-9; // What comparisons of times and speeds allow.

const OLD_SPEED_SHARE = { explicit: 1, semi_implicit: 0, verlet: 0.5, exact: 0.5 };

export class Stepper {
  constructor(tuning) {
    this.tuning = tuning;
    this.dt = 1 / tuning.hz;
    this.exact = tuning.integrator === "exact";
    this.maxFallSpeed = tuning.maxFallSpeed; // A wall slide lowers it, and a fast fall raises it.
    this.fallGravityScale = tuning.fallGravityScale ?? 1;  %% fall_gravity
    %% if drag
    const { drag, dragRule } = tuning;
    const loss = (drag * this.dt) / tuning.substeps;
    const [linear, divided] = [1 - loss, 1 / (1 + loss)];
    this.dragBefore = { exponential: Math.exp(-loss), linear_before: linear, divide_before: divided }[dragRule] ?? 1;
    this.dragAfter = { linear_after: linear, divide_after: divided }[dragRule] ?? 1;
    this.dragAfterMove = dragRule === "divide_after_move" ? 1 / (1 + drag * this.dt) : 1;
    // What drag leaves of horizontal speed: on average over a tick in the air, and after it.
    [this.travelShare, this.keptShare] = [tuning.travelShare ?? 1, tuning.keptShare ?? 1];
    %% endif
  }

  /** The rise over one tick of a stepped integrator, and the speed after it. */
  tick(speed, gravity) {
    const { integrator«", substeps" if substeps»«", speedStep" if speed_step» } = this.tuning;
    const [h, oldShare] = [this.dt«" / substeps" if substeps», OLD_SPEED_SHARE[integrator]];
    gravity = this.#pull(speed, gravity);  %% fall_gravity
    %% set next = "(speed * this.dragBefore - gravity * h) * this.dragAfter" if drag else "speed - gravity * h"
    %% if substeps
    let rise = 0;
    for (let i = 0; i < substeps; i++) {
      const next = Math.max(«next», -this.maxFallSpeed);
      rise += (speed * oldShare + next * (1 - oldShare)) * h;
      speed = next;
    }
    %% else
    const before = speed;
    speed = Math.max(«next», -this.maxFallSpeed);
    const rise = (before * oldShare + speed * (1 - oldShare)) * h;
    %% endif
    speed *= this.dragAfterMove;  %% drag
    if (speedStep > 0) speed = roundTiesToEven(speed / speedStep) * speedStep;  %% speed_step
    return { rise, speed };
  }

  /** The true rise over any time, and the speed after it. */
  glide(speed, gravity, time) {
    %% if fall_gravity
    const apex = speed > EPSILON ? this.#timeUnder(speed, gravity, 0) : Infinity;
    if (apex < time) {
      const fall = this.glide(0, gravity, time - apex);
      return { rise: this.glide(speed, gravity, apex).rise + fall.rise, speed: fall.speed };
    }
    gravity = this.#pull(speed, gravity);
    %% endif
    speed = Math.max(speed, -this.maxFallSpeed);
    const slowing = gravity«" + this.tuning.drag * speed" if drag»;
    const uncapped = slowing > 0 ? Math.min(time, this.#timeUnder(speed, gravity, -this.maxFallSpeed)) : time;
    // Near 0 the closed form cancels to nothing, so its series stands in.  %% drag
    const x = this.tuning.drag * uncapped;  %% drag
    const second = x > 1e-3 ? (Math.exp(-x) - 1 + x) / (x * x) : 0.5 - x / 6 + (x * x) / 24;  %% drag
    const end = speed - slowing * uncapped«" * (1 - x * second)" if drag»;
    return { rise: (speed - slowing * uncapped * «"second" if drag else "0.5"») * uncapped + end * (time - uncapped), speed: end };
  }

  /** The true time until the speed has dropped to `wanted`, or Infinity. */
  timeToSpeed(speed, gravity, wanted) {
    if (wanted < 0 && speed > EPSILON) return this.#timeUnder(speed, gravity, 0) + this.timeToSpeed(0, gravity, wanted);  %% fall_gravity
    return this.#timeUnder(speed, «"this.#pull(speed, gravity)" if fall_gravity else "gravity"», wanted);
  }

  /** How far a launch has gone along the ground by then, for each unit of its horizontal speed. */
  travel(time) {
    %% if drag
    const { travelShare, keptShare } = this;
    if (keptShare === 1) return time;
    time = Math.min(time, 1e6); // An arc that never comes down has an infinite time.
    const ticks = Math.floor(time / this.dt);
    const left = keptShare ** ticks;
    return travelShare * ((this.dt * (1 - left)) / (1 - keptShare) + left * (time - ticks * this.dt));
    %% else
    return time;
    %% endif
  }

%% if fall_gravity
  /** The gravity that acts at this upward speed. A character that is not rising is falling. */
  #pull(speed, gravity) {
    return speed <= EPSILON && gravity > 0 ? gravity * this.fallGravityScale : gravity;
  }

%% endif
  #timeUnder(speed, gravity, wanted) {
    if (speed <= wanted) return 0;
    %% if drag
    const { drag } = this.tuning;
    const slowing = gravity + drag * speed;
    if (slowing <= 0) return Infinity;
    const plain = (speed - wanted) / slowing;
    if (drag * plain >= 1) return Infinity;
    return drag * plain > 1e-8 ? -Math.log(1 - drag * plain) / drag : plain;
    %% else
    return gravity > 0 ? (speed - wanted) / gravity : Infinity;
    %% endif
  }
}

%% if speed_step
function roundTiesToEven(value) {
  const tie = Math.abs(value - Math.floor(value) - 0.5) < EPSILON;
  return tie ? 2 * Math.round(value / 2) : Math.round(value);
}
%% endif
