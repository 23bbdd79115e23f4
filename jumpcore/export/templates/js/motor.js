// A whole character: running, and what each button does. It says how far to move, and your engine moves it.
// Y is up, and lengths are in the tuning's units.
//
// input     { move, depth, up, down, jump, attack, dodge«", sprint" if sprint» }: the stick along x and z, and what is held. All are optional.
// body      move(motion, onGround) moves by { x, y, z }, sliding along what it meets, and returns the contacts.
//           wallTowards(way, reach) returns the { x, z } normal of a wall that lies that way, or null.
%% if probes
//           A body has the use of corners, ledges, ladders and a jump out of a dash only if it has all of these:
//           sweep(from, motion, oneWays) tries a move that starts at an offset, and returns { share, normal } or null.
//           shift(offset) moves without collision. skin is the widest gap that counts as touching.
%% hook body_interface
%% endif
// contacts  { moved, floor, ceiling, wall, surface, spring }: how far the body got, the normal of the floor that it
//           met or still stands on, whether it met a ceiling, the normal of a wall that it met, and the floor's tags.

import { aim } from "./aim.js";
import { ZERO, add, direction, dot, length, moveTowards, scale, subtract } from "./flat.js";
import { Jump } from "./jump.js";
%% hook imports
import { «"boost, " if stick_boost»«"coast, " if steering_lock»«"multiply, " if takeoff_speed»steer, takeOff } from "./steering.js";  %% steering
import { EPSILON } from "./stepper.js";
import exportedTuning from "./tuning.js";

%% set own_speed = "this.#gaitSpeed()" if sprint else "this.tuning.runSpeed"
%% set run_speed = ", this.#runSpeed" if hooked("fall") else ", " + own_speed if sprint else ""
const BUTTONS = ["jump", "attack", "dodge"];
const STILL = Object.freeze({ x: 0, y: 0, z: 0 });
const PUSHED = 0.5; // A stick this far over counts as held that way.  %% walls
const SLIVER = 1e-4; // Of a tick: rounding in a frame's length, and no time to move in.
const REGRAB_TIME = 0.25; // Seconds after letting go before it takes hold again.  %% holds

const upBy = (y) => ({ ...ZERO, y });  %% probes
const sum = (a, b, sign = 1) => ({ x: a.x + sign * b.x, y: a.y + sign * b.y, z: a.z + sign * b.z });
const alongWall = (vector, wall) => (wall ? subtract(vector, scale(wall, Math.min(0, dot(vector, wall)))) : vector);

export class Motor {
  onGround = false;
  hold = null; // "ledge" or "ladder" while it is on one.  %% holds
  facing = { x: 1, z: 0 };
  wall = null; // Away from the wall that it slides on or hangs from.
  jump = null; // The tuning of the jump in progress. A plain fall has none.
  animation = null; // The tag of that jump's phase.
  correction = STILL; // What a hit partway through the last tick left to do. It goes into the next move.

  #nextTuning = null;
  #events = [];
  #tick = 0;
  #body = null;
  #input = {}; // Of this tick.
  #presses = {}; // The buttons that went down on this tick.
  #tapped = {}; // Presses made since this tick began.
  #stick = ZERO;
  #button = null; // What holds the jump. With none, it counts as held throughout.
  #fromGround = false;  %% steering
  #rose = false;
  #peaked = false;
  #target = null; // Of an aimed jump.
  #surface = null; // Of the floor that it stands on, or last left.  %% cues
  #runSpeed = 0; // In the air, on this tick.  %% hooked("fall")
  #letGoAt = -Infinity;  %% holds
  #motion = null; // Of the tick in progress, if there is one.
  #shareLeft = 0;
  #contacts = {}; // What it has met in the latest tick.
  %% hook state

  constructor(tuning = exportedTuning) {
    this.#use(tuning);
  }

  /** Change to another tuning at its next tick on the ground. */
  retune(tuning) {
    this.#nextTuning = tuning;
  }

  #use(tuning) {
    [this.tuning, this.#nextTuning] = [tuning, null];
    this.dt = 1 / tuning.hz;
    this.flight = new Jump(tuning); // On the ground it only holds the velocity.
    %% hook init
  }

  get velocity() {
    return { ...this.flight.velocity, y: this.flight.speed };
  }

  /** What has happened since the last call, as { kind, name }: launch, apex, land, arrive, grab, cue or animation. */
  takeEvents() {
    return this.#events.splice(0);
  }

  /** Call once a frame, at any rate. Ticks keep the tuning's own rate, and each one's move is spread over frames. */
  update(seconds, input, body) {
    for (const button of BUTTONS) if (input[button] && !this.#input[button]) this.#tapped[button] = true;
    for (let ticks = seconds / this.dt; ticks > SLIVER; ) {
      if (!this.#motion) {
        this.beginTick({ ...input, ...this.#tapped }, body);
        [this.#tapped, this.#contacts, this.#shareLeft] = [{}, { moved: STILL }, 1];
      }
      const share = ticks > this.#shareLeft - SLIVER ? this.#shareLeft : ticks;
      const { moved, wall, ceiling } = this.#contacts; // What has stopped it does so for the rest of the tick.
      const rise = ceiling ? Math.min(this.#motion.y, 0) : this.#motion.y;
      const motion = { ...scale(alongWall(this.#motion, wall), share), y: rise * share };
      if (this.hold) body.shift(motion);  %% holds
      const met = «"this.hold ? { moved: motion } : " if holds»body.move(motion, this.onGround);
      ticks -= share;
      if (!this.#motion) continue; // Something that the body hit has launched it.
      this.#contacts = { ...met, moved: sum(moved, met.moved), wall: met.wall ?? wall };
      this.#contacts.ceiling ||= ceiling;
      this.#shareLeft -= share;
      if (this.#shareLeft === 0) this.endTick(this.#contacts);
    }
  }

  /** For an engine that moves bodies itself, in place of `update`: returns this tick's motion. */
  beginTick(input, body) {
    if (this.#nextTuning && this.onGround) {
      const { velocity } = this.flight;
      this.#use(this.#nextTuning);
      this.flight.velocity = velocity;
    }
    for (const button of BUTTONS) this.#presses[button] = input[button] && !this.#input[button];
    [this.#body, this.#input] = [body, { ...input }];
    this.#stick = moveTowards(ZERO, { x: input.move ?? 0, z: input.depth ?? 0 }, 1);
    %% set free = (["!this.#isLocked()"] if steering_lock else []) + (["!(this.hold && this.wall)"] if holds else [])
    «"if (%s) " % free | join(" && ") if free»this.facing = direction(this.#stick) ?? this.facing;
    %% hook begin_tick
    this.#pressButtons();
    const motion = «"this.hold ? this.#moveOnHold() : " if holds»this.onGround ? this.#run() : this.#fly();
    this.#motion = sum(motion, this.correction);
    return this.#motion;
  }

  /** And this, once the body has moved. */
  endTick(contacts) {
    if (!this.#motion) return;
    const moved = sum(contacts.moved, this.correction, -1);
    [this.#contacts, this.correction] = [contacts, STILL];
    if (this.onGround) this.#afterRunning(contacts);
    else if (this.hold) this.#afterHolding();  %% holds
    else this.#afterFlying({ ...contacts, moved });
    if (this.onGround) this.#surface = contacts.surface || null;  %% cues
    %% hook end_tick
    %% if animations
    const animation = this.flight.phase?.animation ?? null;
    if (animation && animation !== this.animation) this.#note("animation", animation);
    this.animation = animation;
    %% endif
    this.#motion = null;
    this.#tick += 1;
  }

  /** Make a jump now, whatever the buttons do. It counts as held throughout. */
  launch(name) {
    this.#start(name);
    [this.#motion, this.correction] = [null, STILL];
  }

  /** Fly to a target at `offset` from the feet, by that jump's aiming. False, and no launch, if there is no arc. */
  launchAt(name, offset) {
    const how = this.flight.find(name).aim;
    const shot = aim(this.tuning, how, offset);
    if (!shot) return false;
    this.launch(name);
    this.flight.startFalling(shot.velocity.y, how.gravityScale);
    this.flight.velocity = { x: shot.velocity.x, z: shot.velocity.z };
    this.#target = { offset, time: shot.time };
    return true;
  }

  /** Drop whatever it was doing and fall from this velocity: for a knock-back or a respawn. */
  push(velocity = STILL) {
    %% hook push
    this.#fall(velocity.y);
    this.flight.velocity = { x: velocity.x, z: velocity.z ?? 0 };
    [this.#motion, this.correction] = [null, STILL];
  }

  #pressButtons() {
    %% hook launch
    %% hook asks
    for (const button of BUTTONS) {
      const name = this.#presses[button] && this.#choose(button);
      if (!name) continue;
      %% hook pressed
      %% hook delay_launch
      return this.#start(name, button);
    }
  }

  /** The name of the jump that a press makes now, if there is one. What it costs in the air is spent. */
  #choose(button) {
    %% hook press_on_hold
    if (this.onGround«" || this.hold" if holds») return this.tuning.onGround[button];
    %% hook press
    return null;
  }

  #start(name, button = null, power = 1) {
    this.flight.find(name); // An unknown name throws before anything has changed.
    this.#fromGround = this.onGround;  %% steering
    %% hook start
    this.#fall();
    this.flight.start(name, power);
    this.flight.facing = this.facing;
    this.jump = this.flight.data;
    this.#button = button;
    %% hook launched
    this.#rose = this.#peaked = false;
    this.#note("launch", this.jump.name);
    this.#cue("launch");  %% cues
  }

  /** End what it was doing, and leave it in the air with this upward speed. */
  #fall(speed = 0) {
    if (this.hold) [this.hold, this.#letGoAt] = [null, this.#tick];  %% holds
    %% hook reset
    this.onGround = false;
    this.jump = this.wall = this.#target = null;
    this.flight.startFalling(speed);
  }

  %% if sprint
  #gaitSpeed() {
    return (this.#input.sprint && this.tuning.sprintSpeed) || this.tuning.runSpeed;
  }

  %% endif
  %% if sprint_scale
  #push() {
    return this.#input.sprint && this.tuning.sprintSpeed ? (this.tuning.sprintScale ?? 1) : 1;
  }

  %% endif
  #run() {
    %% hook run
    %% if steering
    this.flight.velocity = steer(this.tuning, this.flight.velocity, this.#stick, this.tuning.groundRates«", 1, " + own_speed if sprint»«", this.#push()" if sprint_scale»);
    %% else
    this.flight.velocity = scale(this.#stick, «own_speed»);
    %% endif
    return { ...scale(this.flight.velocity, this.dt), y: 0 };
  }

  #fly() {
    const { flight } = this;
    const held = this.#button === null || this.#input[this.#button];
    const locked = this.#isLocked();  %% steering_lock
    // Pulling against an aimed arc gives it up.
    if («"!locked && " if steering_lock»dot(this.#stick, flight.velocity) < 0) this.#target = null;
    this.#varyFall(flight.speed <= EPSILON && !this.#target);  %% hooked("fall")
    %% if steering
    if (flight.tick < 0 && !this.#target) {
      if (this.jump?.runBonus && !this.jump.curve) flight.speed += this.jump.runBonus * length(flight.velocity);  %% run_bonus
      %% if takeoff_speed
      const factor = this.jump?.takeoffSpeedScale ?? 1;
      flight.velocity = multiply(this.tuning, flight.velocity, factor«run_speed»);
      %% endif
      «"if (!locked) " if steering_lock»flight.velocity = this.jump && this.#fromGround ? this.#takeOff() : this.#steerInAir();
      %% if stick_boost
      const amount = this.jump?.stickBoost;
      if (amount) flight.velocity = boost(this.tuning, flight.velocity, this.#stick, amount«run_speed»);
      %% endif
    }
    const before = flight.velocity;
    flight.beginTick(held);
    // A speed that a phase sets stands for its first tick.
    if (flight.tick > 0 && !this.#target && length(subtract(flight.velocity, before)) < EPSILON) {
      flight.velocity = «"locked && flight.data ? coast(this.tuning, before%s) : " % run_speed if steering_lock»this.#steerInAir();
    }
    flight.move();
    %% else
    if (!this.#target) flight.velocity = scale(this.#stick, «run_speed[2:] or "this.tuning.runSpeed"»);
    flight.step(held);
    %% endif
    const motion = { ...flight.travel, y: flight.rise };
    %% hook before_move
    if (this.#hasArrived()) return this.#target.offset;
    if (this.#target) this.#target.offset = sum(this.#target.offset, motion, -1);
    return motion;
  }

  %% if steering
  #takeOff() {
    return takeOff(this.tuning, this.flight.velocity, this.#stick«run_speed»«", this.#push()" if sprint_scale»);
  }

  #steerInAir() {
    const { tuning, flight } = this;
    const control = flight.phase?.airControl ?? tuning.airControl;
    return steer(tuning, flight.velocity, this.#stick, tuning.airRates, control«run_speed»«", this.#push()" if sprint_scale»);
  }

  %% endif
  %% if hooked("fall")
  /** Set this tick's fall cap, gravity and run speed. The first ability that acts has the say. */
  #varyFall(falling) {
    const { tuning, flight } = this;
    flight.stepper.maxFallSpeed = tuning.maxFallSpeed;
    [flight.gravityScale, this.#runSpeed] = [1, «own_speed if sprint else "tuning.runSpeed"»];
    %% hook fall
  }

  %% endif
  #afterRunning({ floor, wall }) {
    this.flight.velocity = alongWall(this.flight.velocity, wall);
    if (floor) return;
    this.#fall();
    %% hook run_off
  }

  #afterFlying({ moved, floor, ceiling, wall, surface, spring }) {
    const { flight } = this;
    const arrived = this.#hasArrived();
    // Engines also report what a body only brushes. That is no hit.
    const landed = floor && dot(this.#motion, floor) + this.#motion.y * floor.y < 0;
    if (wall && dot(this.#motion, wall) >= 0) wall = null;
    if (this.#motion.y <= 0) ceiling = false;
    if (landed) {
      // The body has slid on for the whole tick, but a bounce starts from where it touched.
      const timeLeft = flight.hitFloor(moved.y);
      const bounces = «hooked("bounces") | join(" || ")»;
      const rest = subtract(add(flight.travel, scale(flight.velocity, bounces ? 0 : timeLeft)), moved);
      if (bounces && wall && dot(rest, wall) > SLIVER * length(flight.travel)) wall = null;
      if (!arrived) this.correction = { ...alongWall(rest, wall), y: 0 };
    } else if (ceiling) {
      flight.hitCeiling(moved.y);
      if (!arrived) this.correction = { ...alongWall(subtract(flight.travel, moved), wall), y: flight.rise - moved.y };
    }
    %% hook hit
    flight.velocity = alongWall(flight.velocity, wall);
    this.#rose ||= flight.rise > 1e-6;
    if (this.jump && this.#rose && !this.#peaked && (landed || flight.speed <= EPSILON)) {
      this.#peaked = true;
      this.#note("apex", this.jump.name);
      this.#cue("apex");  %% cues
    }
    this.#cue("time");  %% cues
    if (arrived) this.#note("arrive", this.jump.name);
    if (arrived) this.#refill();  %% hooked("refill")
    if (arrived || ceiling || wall) this.#target = null;
    if (landed) {
      this.#surface = surface || null;  %% cues
      this.#settle("land", surface || null);
      this.onGround = true;
      %% hook land
    }
    if (landed || arrived || this.#target) return;  %% hooked("after_move")
    %% hook after_move
  }

  /** End a flight. */
  #settle(kind, name) {
    this.#note(kind, name);
    this.#cue("land");  %% cues
    this.#refill();  %% hooked("refill")
    this.#fall();
  }

  %% if hooked("refill")
  /** Give back all that can be spent in the air. */
  #refill() {
    %% hook refill
  }

  %% endif
  %% if probes
  /** A game's own body may have a member of one of these names for another purpose. */
  #canProbe() {
    return ["sweep", "shift", "skin"].every((name) => name in this.#body);
  }

  %% endif
  %% if holds
  #mayTakeHold() {
    return this.#canProbe() && (this.#tick - this.#letGoAt) * this.dt >= REGRAB_TIME - EPSILON;
  }

  #takeHold(hold) {
    this.#settle("grab", hold);
    [this.hold, this.flight.velocity, this.correction] = [hold, ZERO, STILL];
  }

  /** Leave the hold for the floor at this offset. */
  #climbOnto(offset) {
    this.#body.shift(offset);
    [this.onGround, this.hold, this.wall] = [true, null, null];
    return STILL;
  }

  #letGo() {
    const left = this.hold;  %% hooked("let_go")
    this.#fall();
    %% hook let_go
  }

  #moveOnHold() {
    %% hook move_on_hold
    return STILL;
  }

  #afterHolding() {
    %% hook after_holding
  }

  %% endif
  %% if walls
  /** The way from a wall that the stick pushes at, or null. */
  #wallPushedAt() {
    const away = direction(this.#stick) && this.#body.wallTowards(direction(this.#stick), 0);
    return away && dot(this.#stick, away) < -PUSHED ? away : null;
  }

  %% endif
  %% if steering_lock
  #isLocked() {
    return this.jump !== null && this.flight.time < this.jump.steeringLock - EPSILON;
  }

  %% endif
  #hasArrived() {
    return this.#target !== null && this.flight.time >= this.#target.time - 1e-6;
  }

  %% if cues
  /** On its own surface, a cue takes the place of that moment's plain ones. */
  #cue(moment) {
    const cues = this.jump?.cues ?? [];
    for (const { name, on, time, surface } of cues) {
      if (on !== moment || (on === "time" && Math.floor((time + EPSILON) / this.dt) !== this.flight.tick)) continue;
      const hasOwn = cues.some((other) => other.on === on && other.time === time && other.surface === this.#surface);
      if (surface === (hasOwn ? this.#surface : null)) this.#note("cue", name);
    }
  }

  %% endif
  #note(kind, name) {
    this.#events.push({ kind, name });
  }
  %% hook methods
}
