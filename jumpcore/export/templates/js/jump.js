// One jump, tick by tick. It knows nothing of any engine or level. Y is up.
//
//   const jump = new Jump();
//   jump.start("ground");
//   y += jump.step(buttonIsDown); // tuning.hz times a second

import { ZERO, add, «"dot, " if directed_phases»scale } from "./flat.js";
import { «"EPSILON, " if phases or curves or cut_limits»Stepper } from "./stepper.js";
import exportedTuning from "./tuning.js";

// What this code was exported with. A tuning that needs more calls for a new export.
const PARTS = «listed»;
const GRAZE = 1e-12; // Rounding in a rise. Moving level along a floor or a ceiling is no hit.

export class Jump {
  velocity = ZERO; // Along the ground. A phase may set it.
  facing = { x: 1, z: 0 };
  gravityScale = 1; // On top of the phase's, for a fast fall.
  rise = 0; // Over the last tick, as is `travel`.
  travel = ZERO;

  #elapsed = 0; // Seconds into the tick.
  #curveSpan = 0; // Seconds of the tick that the curve takes.  %% curves and exact
  #beforeMove = null;

  constructor(tuning = exportedTuning) {
    this.tuning = tuning;
    this.stepper = new Stepper(tuning);
    this.startFalling(0);
    const lacking = tuning.needs?.filter((part) => !PARTS.includes(part)).join(", ");
    if (lacking) console.error(`The tuning needs code that is not here: ${lacking}. Export all of the files again.`);
  }

  /** The jump with this name. Without a name, the ground jump. */
  find(name = this.tuning.jumps[0].name) {
    const data = this.tuning.jumps.find((jump) => jump.name === name);
    if (!data) throw new RangeError(`The tuning has no jump named ${JSON.stringify(name)}`);
    return data;
  }

  /** `power` multiplies the speeds that the jump sets, for a charge or a bounce. */
  start(name, power = 1) {
    const data = this.find(name);
    this.startFalling(data.launchSpeed * power);
    this.data = data;
    this.power = power;
    this.onCurve = data.curve !== null;  %% curves
  }

  %% if spring_button
  /** After `start`, for a jump whose button is up already. The cut then comes before its first move. */
  startLetGo() {
    %% if release_cut
    this.tick = 0;
    this.#letGo();
    this.tick = -1;
    %% else
    this.released = true;
    %% endif
  }

  %% endif
  /** Fly under one gravity, with no phases. */
  startFalling(speed, gravityScale = 1) {
    this.data = null;
    this.speed = speed; // Upwards.
    this.power = 1;
    this.tick = -1;
    this.released = false;
    this.onCurve = false;
    this.curveHeight = 0;
    this.phaseIndex = 0;
    this.phaseTick = 0; // When the phase began: a tick, and seconds into it. A running sum would drift.
    this.phaseOffset = 0;
    this.plainGravityScale = gravityScale;
  }

  /** Undefined on a curve, and once the phases are over. */
  get phase() {
    return this.data?.phases[this.phaseIndex];
  }

  /** Seconds from the launch to the end of the latest tick. */
  get time() {
    return (this.tick + 1) * this.stepper.dt;
  }

  /** Run one tick and return its rise. On the first tick the button counts as held. */
  step(held) {
    this.beginTick(held);
    this.move();
    return this.rise;
  }

  /** The first half of `step`, for a caller that steers before the move. */
  beginTick(held) {
    this.tick += 1;
    this.#elapsed = 0;
    if (this.tick === 0) return this.#startPhase();  %% phases
    %% if cut_limits
    if («"this.tick > 0 && " if not phases»(!held || this.released)) this.#letGo();
    %% else
    if («"this.tick > 0 && " if not phases»!held && !this.released) «"this.#letGo()" if release_cut else "this.released = true"»;
    %% endif
    this.#enterPhases();  %% phases
  }

  /** The second half. */
  move() {
    const { speed, velocity, onCurve, curveHeight, phaseIndex, phaseTick, phaseOffset } = this;
    this.#beforeMove = { speed, velocity, onCurve, curveHeight, phaseIndex, phaseTick, phaseOffset };
    this.#moveUntil(this.stepper.dt);
    this.#slowByDrag();  %% drag
  }

  /** A floor stopped the last tick at this rise. Go back to that instant, and return the seconds that were left. */
  hitFloor(rise) {
    this.#rewindUntil(() => this.rise < rise - GRAZE);
    this.#slowByDrag();  %% drag
    return this.stepper.dt - this.#elapsed;
  }

  /** A ceiling stopped the last tick at this rise. */
  hitCeiling(rise) {
    if (this.stepper.exact) this.#rewindUntil(() => this.rise > rise + GRAZE);  %% exact
    if (this.stepper.exact && this.onCurve) this.#advance(this.#curveSpan, 0);  %% exact and curves
    this.onCurve = false;  %% curves
    this.speed = Math.min(this.speed, 0);
    this.rise = rise;
    %% if exact
    if (!this.stepper.exact) return;
    this.#enterPhases(); // The stop may end a phase, and the next may launch into the ceiling again.  %% phases
    this.speed = Math.min(this.speed, 0);  %% phases
    this.#glideUntil(this.stepper.dt); // The rest of the tick is spent falling.
    if (this.rise > rise) [this.rise, this.speed] = [rise, 0]; // Still pressed against it.
    this.#slowByDrag();  %% drag
    %% endif
  }

  %% if drag
  /** Only a rigid body's drag acts along the ground. */
  #slowByDrag() {
    this.velocity = scale(this.velocity, this.stepper.keptShare);
  }

  %% endif
%% if release_cut
  #letGo() {
    const isDue = this.data && this.#cutIsDue();  %% cut_limits
    this.released = true;
    if («"!isDue" if cut_limits else "!this.data"» || this.speed <= 0) return;
    const cut = Math.min(this.speed * this.data.releaseSpeedScale, this.data.releaseSpeedCap);
    if (cut !== this.speed) this.onCurve = false;  %% curves
    this.speed = cut;
  }

%% endif
%% if cut_limits
  #cutIsDue() {
    const { releaseAbove = 0, releaseAfter = 0, releaseWithin = Infinity, releaseEveryTick } = this.data;
    const { dt } = this.stepper;
    const time = this.tick * dt + EPSILON;
    if (this.speed <= releaseAbove || time < releaseAfter || time >= releaseWithin) return false;
    return !this.released || releaseEveryTick || time - dt < releaseAfter;
  }

%% endif
  #gravity() {
    const own = this.released ? this.phase?.releasedGravityScale : this.phase?.gravityScale;
    return this.tuning.gravity * this.gravityScale * (own ?? this.plainGravityScale);
  }

%% if phases
  #timeLeftInPhase() {
    if (!this.phase) return Infinity;
    const { duration, endsOnRelease, minDuration } = this.phase;
    const age = (this.tick - this.phaseTick) * this.stepper.dt + (this.#elapsed - this.phaseOffset);
    return (this.released && endsOnRelease ? Math.min(duration, minDuration) : duration) - age;
  }

  /** Leave every phase whose end has come. */
  #enterPhases() {
    while (this.phase && (this.#timeLeftInPhase() <= EPSILON || this.speed <= this.phase.untilSpeed + EPSILON)) {
      this.phaseIndex += 1;
      this.phaseTick = this.tick;
      this.phaseOffset = this.#elapsed;
      this.#startPhase();
    }
  }

  #startPhase() {
    const { phase, «"facing, " if directed_phases»power } = this;
    if (!phase) return;
    if (phase.launchSpeed !== null) this.speed = phase.launchSpeed * power;
    %% if directed_phases
    if (phase.forwardSpeed === null && phase.sideSpeed === null) return;
    const left = { x: -facing.z, z: facing.x };
    const forward = phase.forwardSpeed === null ? dot(this.velocity, facing) : phase.forwardSpeed * power;
    const side = phase.sideSpeed === null ? dot(this.velocity, left) : phase.sideSpeed * power;
    this.velocity = add(scale(facing, forward), scale(left, side));
    %% endif
  }

%% endif
  /** Make the tick's move from its start, up to `until` seconds into it. */
  #moveUntil(until) {
    Object.assign(this, this.#beforeMove, { rise: 0, travel: ZERO });
    this.#elapsed = 0;
    %% if curves
    if (this.onCurve) {
      this.#followCurve(until);
      if (this.onCurve || !this.stepper.exact) return this.#advance(until, this.speed * (until - this.#elapsed));
    }
    %% endif
    if (this.stepper.exact) return this.#glideUntil(until);  %% exact
    this.#enterPhases();  %% phases
    const next = this.stepper.tick(this.speed, this.#gravity());
    this.speed = next.speed;
    this.#advance(until, next.rise * (until / this.stepper.dt));
  }

  #rewindUntil(hasHit) {
    let [early, late] = [0, this.stepper.dt];
    for (let i = 0; i < 30; i++) {
      const middle = (early + late) / 2;
      this.#moveUntil(middle);
      if (hasHit()) late = middle;
      else early = middle;
    }
    this.#moveUntil(late); // Just after the hit, so that a phase that caused it has begun.
  }

  %% if exact
  /** Follow the true arc«", and cut it wherever a phase ends" if phases». */
  #glideUntil(until) {
    while (this.#elapsed < until) {
      let end = until;
      this.#enterPhases();  %% phases
      if (this.#elapsed + this.#timeLeftInPhase() < until - EPSILON) end = this.#elapsed + this.#timeLeftInPhase();  %% phases
      let next = this.stepper.glide(this.speed, this.#gravity(), end - this.#elapsed);
      %% if phases
      if (this.phase && next.speed < this.phase.untilSpeed - EPSILON) {
        const speed = this.phase.untilSpeed;
        end = Math.min(end, this.#elapsed + this.stepper.timeToSpeed(this.speed, this.#gravity(), speed));
        next = { rise: this.stepper.glide(this.speed, this.#gravity(), end - this.#elapsed).rise, speed };
      }
      %% endif
      this.speed = next.speed;
      this.#advance(end, next.rise);
    }
  }

  %% endif
%% if curves
  /** The tick that passes the apex stops there, so no tick rate can miss it. The next one catches up. */
  #followCurve(until) {
    const { keys, apexTime, apexHeight } = this.data.curve;
    const { dt } = this.stepper;
    const power = Math.max(this.power, EPSILON); // A share of the speed gives that of the time, squared in height.
    const [start, end] = [(this.tick * dt) / power, this.time / power];
    const duration = keys.at(-1).time;
    const atApex = end >= apexTime - EPSILON && (this.tick === 0 || start < apexTime - EPSILON);
    const over = !atApex && end >= duration - EPSILON;
    const time = atApex ? apexTime : over ? duration : end;
    const point = atApex ? { height: apexHeight, speed: 0 } : curveAt(keys, time);
    const span = atApex || over ? Math.min(dt, Math.max(0, time - start) * power) : dt;
    const rise = point.height * power * power - this.curveHeight;
    this.speed = point.speed * power;
    this.curveHeight += rise;
    this.#curveSpan = span;  %% exact
    this.onCurve = !over || until < span;
    if (until < span) this.#advance(until, (rise * until) / span);
    else this.#advance(span, rise);
  }

%% endif
  #advance(until, rise) {
    this.travel = add(this.travel, scale(this.velocity, «"(until - this.#elapsed) * this.stepper.travelShare" if drag else "until - this.#elapsed"»));
    this.rise += rise;
    this.#elapsed = until;
  }
}

%% if curves
/** Cubic Hermite between the two keys round `time`. */
function curveAt(keys, time) {
  let index = 1;
  while (index < keys.length - 1 && keys[index].time <= time) index += 1;
  const [from, to] = [keys[index - 1], keys[index]];
  const span = to.time - from.time;
  const s = (time - from.time) / span;
  const [rise, leave, arrive] = [to.height - from.height, from.leaveSpeed * span, to.arriveSpeed * span];
  const [c, d] = [3 * rise - 2 * leave - arrive, leave + arrive - 2 * rise];
  return { height: from.height + s * (leave + s * (c + s * d)), speed: (leave + s * (2 * c + s * 3 * d)) / span };
}

%% endif
export default Jump;
