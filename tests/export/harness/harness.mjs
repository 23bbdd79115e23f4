// Runs trials in Node; tests/export/trials.py has the format. Each line starts with the number of its tuning.

import { readFileSync } from "node:fs";
import { Jump } from "./jump.js";
import { Motor } from "./motor.js";

const SKIN = 1e-9;

class Point {
  constructor(x, y, boxes, ladders, skin) {
    Object.assign(this, { at: [x, y], z: 0, boxes, ladders, skin });
  }

  /** The first box that this move meets. */
  first(move, at = this.at) {
    let first = null;
    for (const box of this.boxes) {
      for (const axis of [1, 0]) {
        const face = move[axis] > 0 ? box.low[axis] : box.high[axis];
        const gap = (face - at[axis]) * Math.sign(move[axis]);
        if (move[axis] === 0 || gap < -SKIN || gap > Math.abs(move[axis])) continue;
        const share = Math.max(0, gap) / Math.abs(move[axis]);
        const across = at[1 - axis] + move[1 - axis] * share;
        const within = across > box.low[1 - axis] + SKIN && across < box.high[1 - axis] - SKIN;
        if (within && (!first || share < first.share)) first = { box, axis, face, share };
      }
    }
    return first;
  }

  move(motion, onGround) {
    const [contacts, start] = [{}, this.at];
    let [move, floor] = [[motion.x, motion.y], null];
    for (let hit; (hit = this.first(move)); ) {
      if (hit.axis === 0) contacts.wall = { x: -Math.sign(move[0]), z: 0 };
      else if (move[1] > 0) contacts.ceiling = true;
      else floor = hit.box;
      this.at = this.at.map((at, axis) => (axis === hit.axis ? hit.face : at + move[axis] * hit.share));
      move = move.map((part, axis) => (axis === hit.axis ? 0 : part * (1 - hit.share)));
    }
    this.at = this.at.map((at, axis) => at + move[axis]);
    this.z += motion.z;
    const under = onGround && this.first([0, -this.skin]);
    if (onGround) floor = under?.box;
    if (under) this.at[1] = under.face;
    const standing = floor && { floor: { x: 0, y: 1, z: 0 }, surface: floor.surface, spring: floor.spring };
    return { ...contacts, ...standing, moved: { x: this.at[0] - start[0], y: this.at[1] - start[1], z: motion.z } };
  }

  wallTowards(way, reach) {
    return this.first([way.x * (reach + this.skin), 0]) && { x: -Math.sign(way.x), z: 0 };
  }

  sweep(from, { x, y }) {
    const hit = this.first([x, y], [this.at[0] + from.x, this.at[1] + from.y]);
    return hit && { share: hit.share, normal: { x: hit.axis ? 0 : -Math.sign(x), y: hit.axis ? -Math.sign(y) : 0, z: 0 } };
  }

  shift({ x, y, z }) {
    [this.at, this.z] = [[this.at[0] + x, this.at[1] + y], this.z + z];
  }

  ladderBoxes() {
    const corner = (x, y, z) => ({ x: x - this.at[0], y: y - this.at[1], z });
    return this.ladders.map(([left, bottom, right, top]) => ({ low: corner(left, bottom, -1), high: corner(right, top, 1) }));
  }
}

const rows = [];
for (const line of readFileSync(new URL("trials.txt", import.meta.url), "utf8").trim().split("\n")) {
  const words = line.split(" ").values();
  const word = () => words.next().value;
  const number = () => Number(word());
  const tuning = (await import(`./tuning${word()}.js`)).default;
  const jumpName = () => tuning.jumps[number()]?.name;
  const [kind, name, target] = [word(), jumpName(), { x: number(), y: number(), z: number() }];
  const [x, y, frames, seconds] = [number(), number(), number(), number()];
  const box = () => ({ low: [number(), number()], high: [number(), number()], spring: jumpName(), surface: word() });
  const boxes = Array.from({ length: number() }, box);
  const ladders = Array.from({ length: number() }, () => [number(), number(), number(), number()]);
  const body = new Point(x, y, boxes, ladders, 1e-8 * tuning.gravity);
  for (const box of body.boxes) if (box.surface === "-") box.surface = null;

  const [jump, motor] = [new Jump(tuning), new Motor(tuning)];
  motor.floorVelocity = { x: tuning.runSpeed / 2, y: tuning.runSpeed / 5, z: 0 };
  jump.start(name);
  if (kind === "aim") motor.launchAt(name, target);
  for (let count = number(); count > 0; count--) {
    const input = { move: number(), depth: number() };
    for (const button of ["up", "down", "jump", "attack", "dodge", "sprint"]) input[button] = word() === "1";
    if (kind === "jump") body.at[1] += jump.step(input.jump);
    else for (let frame = 0; frame < frames; frame++) motor.update(seconds, input, body);
    const events = motor.takeEvents().map((it) => `${it.kind}:${Buffer.from(it.name ?? "").toString("hex")}`);
    const { correction } = motor;
    rows.push(["=", body.at[0] + correction.x, body.at[1] + correction.y, body.z + correction.z, ...events].join(" "));
  }
}
console.log(rows.join("\n"));
