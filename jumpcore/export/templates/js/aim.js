// The launch that arrives at a target. It starts from the textbook parabola and corrects it for the tuning's own steps.

import { length } from "./flat.js";
import { EPSILON, Stepper } from "./stepper.js";

const LONGEST_FLIGHT = 120; // Seconds.
const FASTEST = 1e9;

/** `{ velocity, time }` to a target at `offset` from the feet, by a jump's `aim`. Null if no such arc gets there. */
export function aim(tuning, how, offset) {
  const arc = new Arc(new Stepper(tuning), tuning.gravity * how.gravityScale, length(offset), offset.y);
  %% if aim_modes
  const solve = { angle: arc.byAngle, apex: arc.byApex, time: arc.byTime }[how.mode] ?? arc.byLeastSpeed;
  const shot = solve.call(arc, how[how.mode]);
  %% else
  const shot = arc.byLeastSpeed();
  %% endif
  if (!shot || !(shot.time > 0 && shot.time <= LONGEST_FLIGHT)) return null;
  const travel = arc.stepper.travel(shot.time);
  if (travel === 0 && arc.distance > 0) return null;
  const velocity = { x: offset.x / (travel || 1), y: shot.speed, z: offset.z / (travel || 1) };
  const tooFast = Math.hypot(velocity.x, velocity.y, velocity.z) > Math.min(how.maxSpeed, FASTEST) * (1 + EPSILON);
  return tooFast ? null : { velocity, time: shot.time };
}

/** `speed` is always the upward speed at the launch. */
class Arc {
  constructor(stepper, gravity, distance, rise) {
    Object.assign(this, { stepper, gravity, distance, rise });
  }

  byLeastSpeed() {
    const { stepper, gravity, distance, rise } = this;
    const reach = Math.hypot(distance, rise);
    if (reach < EPSILON) return null;
    const time = Math.sqrt((2 * reach) / gravity);
    const speed = (rise + reach) / time;
    const isParabola = stepper.exact && stepper.tuning.drag === 0 && !stepper.tuning.fallGravityScale;  %% exact
    if (isParabola && gravity * time - speed <= stepper.maxFallSpeed) return { speed, time };  %% exact
    let low = this.#speedForApex(Math.max(rise, 0));
    if (distance === 0) return this.#comingDown(low);

    // Golden section. No better launch has an upward part above the whole speed of one that works.
    const effort = (upward) => Math.hypot(upward, distance / stepper.travel(this.#timeDown(upward)));
    let high = Math.min(effort(low + speed + gravity * stepper.dt), FASTEST);
    const inset = () => 0.3819660112501051 * (high - low);
    const isLeftBetter = () => effort(low + inset()) <= effort(high - inset());
    for (let i = 0; i < 24; i++) {
      if (isLeftBetter()) high -= inset();
      else low += inset();
    }
    return this.#comingDown(isLeftBetter() ? low + inset() : high - inset());
  }

  #comingDown(speed) {
    return { speed, time: this.#timeDown(speed) };
  }

%% if aim_modes
  byApex(apex) {
    return apex < this.rise - EPSILON ? null : this.#comingDown(this.#speedForApex(apex));
  }

  byTime(time) {
    const { gravity, rise } = this;
    const isEnough = (speed) => this.#heightAt(speed, time) >= rise;
    const cap = this.stepper.maxFallSpeed;
    if (cap < Infinity && this.#heightAt(-cap, time) > rise + EPSILON) return null;
    let span = Math.abs(rise) / time + gravity * time;
    while (span < FASTEST && !(isEnough(span) && (span >= cap || !isEnough(-span)))) span *= 2;
    return this.#arrivingNear(bisect(isEnough, -Math.min(span, cap), span), time);
  }

  byAngle(degrees) {
    const { stepper, gravity, distance, rise } = this;
    if (distance === 0) return rise > 0 && degrees !== 90 ? null : this.byLeastSpeed();
    const climb = distance * Math.tan((degrees * Math.PI) / 180); // Of the launch's line, over the target.
    if (Math.abs(degrees) === 90 || climb - rise <= EPSILON * distance) return null;
    const isEnough = (time) => this.#heightAt(climb / stepper.travel(time), time) >= rise;
    let quick = Math.min(Math.sqrt((2 * (climb - rise)) / gravity), LONGEST_FLIGHT);
    let slow = quick;
    while (quick > EPSILON && !isEnough(quick)) quick /= 2;
    while (slow <= LONGEST_FLIGHT && isEnough(slow)) slow *= 2;
    if (quick <= EPSILON || slow > LONGEST_FLIGHT) return null;
    const time = bisect(isEnough, slow, quick);
    return this.#arrivingNear(climb / stepper.travel(time), time);
  }

  /** Rounded speeds can leave the arc above the target at `time`. If so, take its nearest crossing. */
  #arrivingNear(speed, time) {
    const { rise } = this;
    if (this.#heightAt(speed, time) - rise <= 1e-7 * (1 + Math.abs(rise))) return { speed, time };
    const down = this.#timeDown(speed);
    const up = rise > 0 ? bisect((t) => this.#heightAt(speed, t) >= rise, 0, time) : -Infinity;
    return { speed, time: time - up < down - time ? up : down };
  }

%% endif
  #speedForApex(height) {
    if (height === 0) return 0;
    const isEnough = (speed) => this.#apexOf(speed) >= height;
    let enough = Math.sqrt(2 * this.gravity * height);
    while (enough < FASTEST && !isEnough(enough)) enough *= 2;
    return bisect(isEnough, 0, enough);
  }

%% if exact or aim_modes
  #heightAt(speed, time) {
    const { stepper, gravity } = this;
    if (stepper.exact) return stepper.glide(speed, gravity, time).rise;  %% exact
    let height = 0;
    for (let ticks = time / stepper.dt; ticks > 0; ticks--) {
      const next = stepper.tick(speed, gravity);
      height += next.rise * Math.min(1, ticks);
      speed = next.speed;
    }
    return height;
  }

%% endif
  #apexOf(speed) {
    const { stepper, gravity } = this;
    if (stepper.exact) return this.#heightAt(speed, stepper.timeToSpeed(speed, gravity, 0));  %% exact
    let height = 0;
    for (let tick = 0; tick * stepper.dt < LONGEST_FLIGHT; tick++) {
      const next = stepper.tick(speed, gravity);
      if (next.rise <= 0) break;
      height += next.rise;
      speed = next.speed;
    }
    return height;
  }

  /** When the arc comes down through the target's height. */
  #timeDown(speed) {
    const { stepper, gravity, rise } = this;
    %% if exact
    if (stepper.exact) {
      const isBelow = (time) => this.#heightAt(speed, time) <= rise;
      const top = stepper.timeToSpeed(speed, gravity, 0);
      if (isBelow(top)) return top;
      return isBelow(LONGEST_FLIGHT) ? bisect(isBelow, top, LONGEST_FLIGHT) : Infinity;
    }
    %% endif
    let height = 0;
    for (let tick = 0; tick * stepper.dt < LONGEST_FLIGHT; tick++) {
      const next = stepper.tick(speed, gravity);
      if (next.rise <= 0 && height + next.rise <= rise + EPSILON) {
        return (tick + (next.rise < 0 ? Math.max(0, (rise - height) / next.rise) : 0)) * stepper.dt;
      }
      height += next.rise;
      speed = next.speed;
    }
    return Infinity;
  }
}

/** The point nearest to `no` at which `holds` still does, given that it does at `yes`. */
function bisect(holds, no, yes) {
  for (let i = 0; i < 50; i++) {
    const middle = (no + yes) / 2;
    if (holds(middle)) yes = middle;
    else no = middle;
  }
  return yes;
}
