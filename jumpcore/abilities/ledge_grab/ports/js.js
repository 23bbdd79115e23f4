%% needs holds probes walls
%% at press_on_hold
if (this.hold === "ledge" && button === "jump" && this.tuning.ledgeJump) return this.tuning.ledgeJump;
%% at after_move
if (moved.y <= 0 && this.tuning.ledgeGrab !== undefined && !this.#input.down) this.#catchLedge(-moved.y);
%% at move_on_hold
const top = this.hold === "ledge" && this.#input.up && !this.#letsGoOfLedge() && this.#findLedge(this.wall, 0, 0);
if (top) return this.#climbOnto(top);
%% at after_holding
if (this.hold === "ledge" && this.#letsGoOfLedge()) this.#letGo();
%% at methods
/** Hang from a wall whose top has come within reach of the head during this drop. */
#catchLedge(drop) {
  const away = this.#mayTakeHold() && this.#wallPushedAt();
  const top = away && this.#findLedge(away, drop, this.tuning.ledgeGrab);
  const hanging = top && upBy(top.y - this.tuning.height);
  if (!top || this.#body.sweep(STILL, hanging)) return;
  this.#body.shift(hanging);
  this.#takeHold("ledge");
  this.wall = away;
}

/** The offset to where it would stand on this wall, if the top is between these distances from the head. */
#findLedge(away, above, below) {
  const [body, { width, height }] = [this.#body, this.tuning];
  const lift = upBy(height + above + body.skin);
  const inwards = { ...scale(away, -width / 2 - body.skin), y: 0 };
  const room = body.sweep(STILL, lift) ? 0 : (body.sweep(lift, inwards)?.share ?? 1);
  const [over, depth] = [sum(lift, inwards, room), above + below + 2 * body.skin];
  const top = room > 0.1 && body.sweep(over, upBy(-depth), true);
  return top && top.normal.y > 0.49 ? sum(over, upBy(-depth), top.share) : null;
}

#letsGoOfLedge() {
  return this.#input.down || dot(this.#stick, this.wall) > PUSHED;
}
