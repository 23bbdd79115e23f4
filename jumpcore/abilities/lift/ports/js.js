%% at state
floorVelocity = STILL; // Of what it stands on. The body keeps this up to date.
#lent = STILL; // What it keeps if it leaves the ground on this tick.
%% at begin_tick
const [{ x, y, z }, share] = [this.floorVelocity, this.onGround ? (this.tuning.platformSpeedShare ?? 0) : 0];
this.#lent = { x: x * share, y: y * share, z: z * share };
%% at launched
if (!this.jump.curve) this.flight.speed += this.#lent.y;
%% at run_off
this.flight.speed += this.#lent.y;
this.#lent = { ...this.#lent, y: 0 };
%% at end_tick
if (!this.onGround«" && !this.hold" if holds» && length(this.#lent) > 0) {
  // Hops along a platform must not pile its speed up.
  const run = Math.max(this.tuning.runSpeed, this.tuning.sprintSpeed ?? 0);
  const most = Math.max(length(this.flight.velocity), run + length(this.#lent));
  this.flight.velocity = moveTowards(ZERO, add(this.flight.velocity, this.#lent), most);
}
this.#lent = STILL;
%% at body_floor
const { x = 0, y = 0 } = this.#floor?.body?.velocity ?? {};
this.motor.floorVelocity = { x: x / this.pixels, y: -y / this.pixels, z: 0 };
