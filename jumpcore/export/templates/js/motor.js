// A whole character: running, what each button does, and bouncing. It says how far to move, and your engine moves it.
// Y is up, and lengths are in the tuning's units.
//
// input     { move, depth, down, jump, attack, dodge }: the stick along x and z, and what is held. Any may be left out.
// body      move(motion, onGround) moves by { x, y, z }, sliding along what it meets, and returns the contacts.
//           wallTowards(way, reach) returns the { x, z } normal of a wall that lies that way, or null.
// contacts  { moved, floor, ceiling, wall, surface, spring }: how far the body got, the normal of the floor that it
//           met or still stands on, whether it met a ceiling, the normal of a wall that it met, and the floor's tags.

import { aim } from "./aim.js";
import { ZERO, add, direction, dot, length, moveTowards, scale, subtract } from "./flat.js";
import { Jump } from "./jump.js";
import { Pogo } from "./pogo.js";
import { boost, coast, steer, takeOff } from "./steering.js";
import { EPSILON } from "./stepper.js";
import exportedTuning from "./tuning.js";

const BUTTONS = ["jump", "attack", "dodge"];
const STILL = Object.freeze({ x: 0, y: 0, z: 0 });
const PUSHED = 0.5; // A stick this far over counts as held that way.
const SLIVER = 1e-4; // Of a tick: rounding in a frame's length, and no time to move in.

const sum = (a, b, sign = 1) => ({ x: a.x + sign * b.x, y: a.y + sign * b.y, z: a.z + sign * b.z });
const alongWall = (vector, wall) => (wall ? subtract(vector, scale(wall, Math.min(0, dot(vector, wall)))) : vector);

export class Motor {
  onGround = false;
  facing = { x: 1, z: 0 };
  wall = null; // Away from the wall that it slides on.
  jump = null; // The tuning of the jump in progress. A plain fall has none.
  animation = null; // The tag of that jump's phase.
  correction = STILL; // What a hit partway through the last tick left to do. It goes into the next move.

  #events = [];
  #tick = 0;
  #held = {};
  #pressedAt = null; // A press of jump that is not yet used.
  #button = null; // What holds the jump. With none, it counts as held throughout.
  #fromGround = false;
  #rose = false;
  #peaked = false;
  #airJumps = 0; // Spent.
  #airAttacked = false;
  #slideTicks = 0;
  #coyote = null;
  #charge = null;
  #target = null;
  #spring = null;
  #surface = null; // Of the floor that it stands on, or last left.

  #motion = null; // Of the tick in progress, if there is one.
  #shareLeft = 0;
  #contacts = null; // What it has met so far.
  #tapped = {}; // Presses made since that tick began.

  constructor(tuning = exportedTuning) {
    this.tuning = tuning;
    this.dt = 1 / tuning.hz;
    this.flight = new Jump(tuning); // On the ground it only holds the velocity.
    this.pogo = tuning.pogo && new Pogo(tuning);
  }

  get velocity() {
    return { ...this.flight.velocity, y: this.flight.speed };
  }

  /** What has happened since the last call, each as { kind, name }: launch, apex, land, arrive, cue or animation. */
  takeEvents() {
    return this.#events.splice(0);
  }

  /** Call once a frame, at any rate. Ticks keep the tuning's own rate, and each one's move is spread over frames. */
  update(seconds, input, body) {
    for (const button of BUTTONS) if (input[button] && !this.#held[button]) this.#tapped[button] = true;
    for (let ticks = seconds / this.dt; ticks > SLIVER; ) {
      if (!this.#motion) {
        this.beginTick({ ...input, ...this.#tapped }, body);
        [this.#tapped, this.#contacts, this.#shareLeft] = [{}, { moved: STILL }, 1];
      }
      const share = ticks > this.#shareLeft - SLIVER ? this.#shareLeft : ticks;
      const { moved, wall, ceiling } = this.#contacts; // What has stopped it does so for the rest of the tick.
      const rise = ceiling ? Math.min(this.#motion.y, 0) : this.#motion.y;
      const met = body.move({ ...scale(alongWall(this.#motion, wall), share), y: rise * share }, this.onGround);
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
    const stick = moveTowards(ZERO, { x: input.move ?? 0, z: input.depth ?? 0 }, 1);
    if (input.jump && !this.#held.jump) this.#pressedAt = this.#tick;
    if (!this.#isLocked()) this.facing = direction(stick) ?? this.facing;

    if (this.#spring) this.#start(this.#spring, null, false);
    else if (this.pogo?.touch) this.#bounce(input.jump);
    else if (!this.#charge) BUTTONS.some((button) => this.#asks(button, input) && this.#press(button, body));
    if (this.#charge && !this.pogo?.touch) this.#goOnCharging(input, body);

    const motion = this.onGround ? this.#run(stick) : this.#fly(stick, input, body);
    this.#motion = sum(motion, this.correction);
    this.#held = { ...input };
    return this.#motion;
  }

  /** And this, once the body has moved. */
  endTick(contacts) {
    if (!this.#motion) return;
    const moved = sum(contacts.moved, this.correction, -1);
    this.correction = STILL;
    if (this.onGround) this.#afterRunning(contacts);
    else this.#afterFlying({ ...contacts, moved });
    this.pogo?.remember(this.#speed());
    const animation = (!this.onGround && this.flight.phase?.animation) || null;
    if (animation && animation !== this.animation) this.#note("animation", animation);
    this.animation = animation;
    this.#motion = null;
    this.#tick += 1;
  }

  /** Make a jump now, whatever the buttons do. It counts as held throughout. */
  launch(name) {
    this.#start(name, null, this.onGround);
    this.#interrupt();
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

  /** Drop whatever it was doing and fall from this velocity: for a knock-back, a respawn or letting go of a ladder. */
  push(velocity = STILL) {
    this.#leaveFooting();
    this.flight.startFalling(velocity.y);
    this.flight.velocity = { x: velocity.x, z: velocity.z ?? 0 };
    this.#interrupt();
  }

  #interrupt() {
    this.#motion = null;
    this.correction = STILL;
  }

  // Deciding what the buttons do.

  #asks(button, input) {
    if (button !== "jump") return input[button] && !this.#held[button];
    return this.#pressedAt !== null && (this.#tick - this.#pressedAt) * this.dt <= this.tuning.jumpBuffer + EPSILON;
  }

  /** Whether the press was used. */
  #press(button, body) {
    const { name, fromGround, source } = this.#choose(button, body);
    if (!name) return false;
    if (button === "jump") this.#pressedAt = null;
    const jump = this.flight.find(name);
    if (jump.chargeTime > 0) this.#charge = { jump, button, fromGround, source, since: this.#tick, coyote: this.#coyote };
    else this.#start(name, button, fromGround);
    return true;
  }

  /** The jump that a press makes now, and what allows it. What it costs is spent. */
  #choose(button, body) {
    const { onGround, onWall, airAttack, airJumps } = this.tuning;
    if (this.onGround) return { name: onGround[button], fromGround: true, source: "ground" };
    const coyote = this.#coyote;
    if (coyote?.rule.actions[button] && this.#lasts(coyote, this.#tick)) {
      this.facing = coyote.wall ?? this.facing;
      return { name: coyote.rule.actions[button], fromGround: !coyote.wall, source: "coyote" };
    }
    if (button === "attack" && airAttack && !this.#airAttacked) {
      this.#airAttacked = true;
      return { name: airAttack, fromGround: false, source: "air" };
    }
    const wall = onWall[button] && this.#wallInReach(body);
    if (wall) {
      this.facing = wall;
      return { name: onWall[button], fromGround: false, source: "wall" };
    }
    const hasAirJump = button === "jump" && this.#airJumps < airJumps.length;
    return { name: hasAirJump ? airJumps[this.#airJumps++] : null, fromGround: false, source: "air" };
  }

  #lasts(coyote, tick) {
    return (tick - coyote.since) * this.dt < coyote.rule.duration - EPSILON;
  }

  #wallInReach(body) {
    const towards = (sign) => body.wallTowards(scale(this.facing, sign), this.tuning.wallJumpReach);
    return towards(1) ?? towards(-1);
  }

  /** It launches when the button comes up, or as the floor or coyote time runs out. It is lost with its wall. */
  #goOnCharging(input, body) {
    const { jump, button, fromGround, source, since, coyote } = this.#charge;
    const away = source === "wall" ? this.#wallInReach(body) : source === "coyote" ? coyote.wall : null;
    if (source === "wall" && !away) {
      this.#charge = null;
      return;
    }
    const canWait = source === "coyote" ? this.#lasts(coyote, this.#tick + 1) : source !== "ground" || this.onGround;
    if (input[button] && canWait) return;
    this.facing = away ?? this.facing;
    const share = Math.min(1, ((this.#tick - since) * this.dt) / jump.chargeTime);
    this.#start(jump.name, null, fromGround, jump.unchargedScale + (1 - jump.unchargedScale) * share);
  }

  #bounce(held) {
    const { name, launchSpeed } = this.flight.find(this.tuning.pogo.jump);
    const bounce = this.pogo.bounce(held, this.#tick, launchSpeed);
    if (!bounce) return;
    if (!this.pogo.touch.onFloor) this.facing = direction(this.pogo.touch.normal);
    this.flight.velocity = add(this.flight.velocity, bounce);
    this.#pressedAt = null;
    this.#start(name, null, false, launchSpeed > 0 ? bounce.y / launchSpeed : 1);
  }

  #start(name, button, fromGround, power = 1) {
    this.flight.start(name, power);
    this.flight.facing = this.facing;
    this.#leaveFooting();
    this.jump = this.flight.data;
    this.#button = button;
    this.#fromGround = fromGround;
    this.#rose = this.#peaked = false;
    this.#slideTicks = 0;
    this.#note("launch", this.jump.name);
    this.#cue("launch");
  }

  #leaveFooting() {
    this.onGround = false;
    this.jump = this.wall = this.#coyote = this.#charge = this.#target = this.#spring = null;
    if (this.pogo) this.pogo.touch = null;
  }

  // Working out the move.

  #run(stick) {
    if (this.pogo?.touch) return STILL;
    this.flight.velocity = steer(this.tuning, this.flight.velocity, stick, this.tuning.groundRates);
    return { ...scale(this.flight.velocity, this.dt), y: 0 };
  }

  #fly(stick, input, body) {
    const { flight } = this;
    const locked = this.#isLocked();
    if (!locked && dot(stick, flight.velocity) < 0) this.#target = null; // Pulling against an aimed arc gives it up.
    this.#slideOrDive(stick, input.down, body);

    // A speed that a phase sets stands for its first tick.
    if (flight.tick < 0 && !this.#target) flight.velocity = this.#launchVelocity(stick, locked);
    const before = flight.velocity;
    flight.beginTick(this.#button === null || input[this.#button]);
    if (flight.tick > 0 && !this.#target && length(subtract(flight.velocity, before)) < EPSILON) {
      flight.velocity = locked && flight.data ? coast(this.tuning, before) : this.#steerInAir(stick);
    }
    flight.move();

    const motion = { ...flight.travel, y: flight.rise };
    if (!this.#target) return motion;
    const { offset } = this.#target;
    this.#target.offset = sum(offset, motion, -1);
    return this.#hasArrived() ? offset : motion;
  }

  #launchVelocity(stick, locked) {
    const { data } = this.flight;
    let { velocity } = this.flight;
    if (!locked) velocity = data && this.#fromGround ? takeOff(this.tuning, velocity, stick) : this.#steerInAir(stick);
    return data?.stickBoost ? boost(this.tuning, velocity, stick, data.stickBoost) : velocity;
  }

  #steerInAir(stick) {
    const { tuning, flight } = this;
    return steer(tuning, flight.velocity, stick, tuning.airRates, flight.phase?.airControl ?? tuning.airControl);
  }

  /** A wall slide lowers the fall cap for this tick, and a fast fall raises it. */
  #slideOrDive(stick, down, body) {
    const { tuning, flight } = this;
    const falling = flight.speed <= EPSILON && !this.#target;
    const near = falling && tuning.wallSlideSpeed !== null && direction(stick) && body.wallTowards(direction(stick), 0);
    const wall = near && dot(stick, near) < -PUSHED ? near : null;
    if (this.wall && !wall && this.#allows(tuning.wallCoyote)) {
      this.#coyote = { rule: tuning.wallCoyote, since: this.#tick, wall: this.wall };
    }
    this.wall = wall;
    const diving = falling && down && !wall;
    flight.gravityScale = diving ? tuning.fastFallGravity : 1;
    flight.stepper.maxFallSpeed = diving ? tuning.fastFallSpeed : tuning.maxFallSpeed;
    if (!wall) return;

    const { wallSlideSpeed: slow, wallSlideTime: time, maxFallSpeed } = tuning;
    const free = maxFallSpeed < Infinity ? maxFallSpeed : slow + tuning.gravity * time;
    const eased = time > 0 ? Math.min(1, (this.#slideTicks++ * this.dt) / time) : 0;
    flight.stepper.maxFallSpeed = slow + (free - slow) * eased;
    flight.onCurve = false;
  }

  // Taking in what the body met.

  #afterRunning({ floor, wall, surface, spring }) {
    this.flight.velocity = alongWall(this.flight.velocity, wall);
    if (floor) {
      this.#standOn(surface, spring);
      return;
    }
    const rule = this.tuning.groundCoyote;
    const charge = this.#charge;
    this.#leaveFooting();
    this.flight.startFalling(0);
    if (this.#allows(rule)) {
      if (rule.preJump) this.#start(rule.preJump, null, false);
      this.#coyote = { rule, since: this.#tick + 1, wall: null };
    }
    this.#charge = charge;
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
      const bounces = spring || this.pogo;
      const rest = subtract(add(flight.travel, scale(flight.velocity, bounces ? 0 : timeLeft)), moved);
      if (bounces && wall && dot(rest, wall) > SLIVER * length(flight.travel)) wall = null;
      if (!arrived) this.correction = { ...alongWall(rest, wall), y: 0 };
    } else if (ceiling) {
      flight.hitCeiling(moved.y);
      if (!arrived) this.correction = { ...alongWall(subtract(flight.travel, moved), wall), y: flight.rise - moved.y };
    }
    const impact = this.velocity;
    flight.velocity = alongWall(flight.velocity, wall);
    this.#noteProgress(landed);
    if (arrived) {
      this.#note("arrive", this.jump.name);
      this.#refill();
    }
    if (arrived || ceiling || wall) this.#target = null;
    if (landed) this.#land(floor, surface, spring);
    else if (wall && !arrived) this.pogo?.hitWall(wall, impact, this.#tick);
  }

  #land(floor, surface, spring) {
    this.#standOn(surface, spring);
    if (!spring) this.pogo?.hitFloor(floor, this.velocity, this.#tick);
    this.#note("land", this.#surface);
    this.#cue("land");
    this.#refill();
    this.#carryCharge();
    this.onGround = true;
    this.jump = this.wall = this.#coyote = this.#target = null;
    this.flight.speed = 0;
  }

  #standOn(surface, spring) {
    this.#surface = surface || null;
    this.#spring = spring || null;
  }

  #refill() {
    this.#airJumps = this.#slideTicks = 0;
    this.#airAttacked = false;
  }

  /** A charge goes on after a landing only if its button makes the same jump on the ground. */
  #carryCharge() {
    const charge = this.#charge;
    const goesOn = charge && this.tuning.onGround[charge.button] === charge.jump.name;
    this.#charge = goesOn ? { ...charge, source: "ground", fromGround: true } : null;
  }

  #allows(coyote) {
    return coyote.duration > 0 && this.#speed() >= coyote.minSpeed - EPSILON;
  }

  #speed() {
    return Math.hypot(length(this.flight.velocity), this.flight.speed);
  }

  #isLocked() {
    return this.jump !== null && this.flight.time < this.jump.steeringLock - EPSILON;
  }

  #hasArrived() {
    return this.#target !== null && this.flight.time >= this.#target.time - 1e-6;
  }

  // Telling the game.

  #noteProgress(landed) {
    if (!this.jump) return;
    this.#rose ||= this.flight.rise > 1e-6;
    if (this.#rose && !this.#peaked && (landed || this.flight.speed <= EPSILON)) {
      this.#peaked = true;
      this.#note("apex", this.jump.name);
      this.#cue("apex");
    }
    this.#cue("time");
  }

  /** On its own surface, a cue takes the place of that moment's plain ones. */
  #cue(moment) {
    const cues = this.jump?.cues ?? [];
    for (const { name, on, time, surface } of cues) {
      if (on !== moment || (on === "time" && Math.floor((time + EPSILON) / this.dt) !== this.flight.tick)) continue;
      const hasOwn = cues.some((other) => other.on === on && other.time === time && other.surface === this.#surface);
      if (surface === (hasOwn ? this.#surface : null)) this.#note("cue", name);
    }
  }

  #note(kind, name) {
    this.#events.push({ kind, name });
  }
}
