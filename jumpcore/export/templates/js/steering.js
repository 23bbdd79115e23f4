%% set pushed = " * push" if sprint_scale else ""
// How speed along the ground follows the stick. Each function gives the velocity one tick later.

import { ZERO, add, direction, dot, length, moveTowards, scale«", subtract" if easing» } from "./flat.js";

const FULL_STICK = 0.9;
const SLACK = 1e-5; // Of the run speed, so that rounding never picks the rate.

export function steer(tuning, velocity, stick, rates, control = 1, runSpeed = tuning.runSpeed«", push = 1" if sprint_scale») {
  if (control === 0) return velocity;
  const wanted = scale(stick, runSpeed);
  const slack = SLACK * runSpeed;
  %% if easing
  const gap = length(subtract(wanted, velocity)) + slack; // The slack makes an easing arrive.
  const eased = (rate, share) => (share == null ? rate : (rate === Infinity ? 0 : rate) + share * gap);
  %% endif
  let rate = «("eased(rates.acceleration%s, rates.easing)" if easing else "rates.acceleration%s") % pushed»;
  if (length(stick) === 0) rate = «"eased(rates.braking, rates.friction)" if easing else "rates.braking"»;
  else if (dot(velocity, stick) < -slack) rate = «("eased(rates.turning%s, rates.easing)" if easing else "rates.turning%s") % pushed»;
  else if (length(velocity) > runSpeed + slack) rate = «"eased(rates.overspeedBraking, rates.easing ?? rates.friction)" if easing else "rates.overspeedBraking"»;
  else if (length(velocity) > length(wanted) + slack) rate = «"eased(rates.braking, rates.friction)" if easing else "rates.braking"»;
  return moveTowards(velocity, wanted, (rate * control) / tuning.hz);
}

/** On the tick of a jump from the ground. */
export function takeOff(tuning, velocity, stick, runSpeed = tuning.runSpeed«", push = 1" if sprint_scale») {
  const steered = steer(tuning, velocity, stick, tuning.groundRates, 1, runSpeed«", push" if sprint_scale»);
  if (tuning.standingStart === null || length(stick) < FULL_STICK - SLACK) return steered;
  const least = tuning.standingStart * runSpeed;
  return dot(steered, direction(stick)) >= least ? steered : scale(direction(stick), least);
}

%% if takeoff_speed
/** Speed that is multiplied at a launch does not pile up from hop to hop. */
export function multiply(tuning, velocity, factor, runSpeed = tuning.runSpeed) {
  return moveTowards(ZERO, scale(velocity, factor), Math.max(factor * runSpeed, length(velocity)));
}

%% endif
/** Boosts do not pile up, or quick hops would be as fast as anyone liked. */
export function boost(tuning, velocity, stick, amount, runSpeed = tuning.runSpeed) {
  const most = Math.max(runSpeed + amount, length(velocity));
  return moveTowards(ZERO, add(velocity, scale(stick, amount)), most);
}

/** With steering locked, only speed above the run speed changes. */
export function coast(tuning, velocity, runSpeed = tuning.runSpeed) {
  const slowed = moveTowards(ZERO, velocity, runSpeed);
  return moveTowards(velocity, slowed, (tuning.lockedBraking * tuning.airControl) / tuning.hz);
}
