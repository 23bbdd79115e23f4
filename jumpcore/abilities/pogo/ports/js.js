%% at imports
import { Pogo } from "./pogo.js";
%% at init
this.pogo = tuning.pogo && new Pogo(tuning);
%% at bounces
this.pogo
%% at about_to_launch
this.pogo?.touch
%% at launch
if (this.pogo?.touch) return this.#bounce();
%% at run
if (this.pogo?.touch) return STILL;
%% at hit
const impact = this.velocity;
%% at after_move
if (wall && this.#body.wallTowards(scale(wall, -1), 0)) this.pogo?.hitWall(wall, impact, this.#tick);
if (this.pogo?.touch) return;
%% at land
if (!spring) this.pogo?.hitFloor(floor, { ...impact, ...alongWall(impact, wall) }, this.#tick);
%% at reset
if (this.pogo) this.pogo.touch = null;
%% at end_tick
this.pogo?.remember(Math.hypot(length(this.flight.velocity), this.flight.speed));
%% at methods
#bounce() {
  const { name, launchSpeed } = this.flight.find(this.tuning.pogo.jump);
  const bounce = this.pogo.bounce(this.#input.jump, this.#tick, launchSpeed);
  if (!bounce) return;
  if (!this.pogo.touch.onFloor) this.facing = direction(this.pogo.touch.normal);
  this.flight.velocity = add(this.flight.velocity, bounce);
  %% hook use_jump
  this.onGround = false;
  this.#start(name, null, launchSpeed > 0 ? bounce.y / launchSpeed : 1);
}
%% at pogo.js
// Bouncing with the speed of the impact. A touch is written down on one tick, and bounced off on a later one.

import { dot } from "./flat.js";
import { EPSILON } from "./stepper.js";

const WALL_REST = 0.25; // Seconds before the same wall bounces again.

export class Pogo {
  touch = null;

  #speeds = []; // Of the last ticks.
  #lastWall = null;

  constructor(tuning) {
    this.data = tuning.pogo;
    this.dt = 1 / tuning.hz;
  }

  remember(speed) {
    this.#speeds.push(speed);
    if (this.#speeds.length >= this.data.ticks) this.#speeds.shift();
  }

  hitFloor(normal, velocity, tick) {
    const speed = Math.hypot(velocity.x, velocity.y, velocity.z);
    const squareness = speed > 0 ? Math.max(0, -(dot(velocity, normal) + velocity.y * normal.y) / speed) : 1;
    this.touch = { normal, tick, squareness, speed: Math.max(speed, ...this.#speeds), onFloor: true };
  }

  hitWall(away, velocity, tick) {
    const last = this.#lastWall;
    if (last && dot(last.away, away) > 0.99 && (tick - last.tick) * this.dt < WALL_REST - EPSILON) return;
    this.#lastWall = { away, tick };
    this.hitFloor({ ...away, y: 0 }, velocity, tick);
    this.touch.onFloor = false;
  }

  /** The velocity of the bounce, or null while a held button keeps it on the floor to charge. */
  bounce(held, tick, leastSpeed) {
    const { floorScale, wallScale, glancingScale, chargeTime, chargeScale, maxSpeed } = this.data;
    const { normal, onFloor, squareness } = this.touch;
    const waited = (tick - this.touch.tick - 1) * this.dt;
    if (onFloor && held && waited < chargeTime - EPSILON) return null;
    const share = (onFloor ? floorScale : wallScale) * (glancingScale + (1 - glancingScale) * squareness);
    const charge = chargeTime > 0 ? 1 + (chargeScale - 1) * Math.min(1, waited / chargeTime) : 1;
    const speed = Math.min(Math.max(leastSpeed, this.touch.speed * share) * charge, maxSpeed);
    const out = onFloor ? speed : speed * Math.SQRT1_2; // Off a wall, half-way between straight up and straight out.
    return { x: normal.x * out, y: onFloor ? normal.y * out : out, z: normal.z * out };
  }
}
