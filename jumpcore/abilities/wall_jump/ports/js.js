%% at press
const wall = this.tuning.onWall[button] && this.#wallInReach();
if (wall) {
  this.facing = wall;
  return this.tuning.onWall[button];
}
%% at methods
#wallInReach() {
  const towards = (sign) => this.#body.wallTowards(scale(this.facing, sign), this.tuning.wallJumpReach);
  return towards(1) ?? towards(-1);
}
