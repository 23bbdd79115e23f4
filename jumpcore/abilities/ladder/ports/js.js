%% needs holds probes
%% at begin_tick
this.#mountLadder();
%% at move_on_hold
if (this.hold === "ladder") return this.#climbLadder();
%% at after_holding
if (this.hold === "ladder" && this.#ladderTop() === -Infinity) this.#letGo();
%% at methods
#mountLadder() {
  const [body, { up, down }] = [this.#body, this.#input];
  const isLaunching = «hooked("about_to_launch") | join(" || ")»;
  if (!up === !down || this.hold || isLaunching || !this.#mayTakeHold()) return;
  const top = this.#ladderTop();
  if (top === -Infinity || (up ? top <= body.skin : body.sweep(STILL, upBy(-body.skin)))) return;
  this.#surface = null;  %% cues
  this.#takeHold("ladder");
}

/** One-ways stop nothing on a ladder. The feet go no higher than its top. */
#climbLadder() {
  const [body, top] = [this.#body, this.#ladderTop()];
  const speed = this.tuning.climbSpeed ?? this.tuning.runSpeed / 2;
  const stride = (!!this.#input.up - !!this.#input.down) * speed * this.dt;
  const wanted = Math.min(stride, Math.max(0, top + body.skin / 2));
  const hit = body.sweep(STILL, upBy(wanted));
  const rise = wanted * (hit?.share ?? 1);
  this.flight.velocity = scale(this.#stick, speed);
  const across = { ...scale(this.flight.velocity, this.dt), y: 0 };
  const motion = { ...scale(across, body.sweep(upBy(rise), across)?.share ?? 1), y: rise };
  const atEnd = stride < 0 ? hit : stride > 0 && top <= stride;
  return atEnd && body.sweep(motion, upBy(-body.skin), true) ? this.#climbOnto(motion) : motion;
}

/** How far above the feet the highest ladder that it touches ends, or -Infinity. */
#ladderTop() {
  const [half, { height }] = [this.tuning.width / 2, this.tuning];
  const touches = ({ low, high }) =>
    low.x < half && high.x > -half && low.z < half && high.z > -half && low.y < height && high.y > -this.#body.skin;
  return Math.max(...(this.#body.ladderBoxes?.() ?? []).filter(touches).map((box) => box.high.y));
}
%% at body_interface
//           ladderBoxes() returns the { low, high } corners of each ladder, measured from the feet.
%% at body_state
ladders = []; // Game objects. Their bounds can be climbed.
%% at body_methods
ladderBoxes() {
  const { center, bottom } = this.sprite.body;
  const corner = (x, y, z) => ({ x: (x - center.x) / this.pixels, y: (bottom - y) / this.pixels, z });
  const bounds = this.ladders.map((ladder) => ladder.getBounds());
  return bounds.map((box) => ({ low: corner(box.left, box.bottom, -1), high: corner(box.right, box.top, 1) }));
}
