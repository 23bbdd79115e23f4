// Moves a game object's Arcade Physics body by the tuning. Phaser counts in pixels with y down, and the motor has y up.
//
//   const hero = new PhaserCharacter(sprite, [platforms, tileLayer]);
//   hero.input = { move: 1, jump: space.isDown }; // on the scene's "preupdate"
//   sprite.on("hangtime", ({ kind, name }) => {});
//
// A floor's "surface" and "spring" come from its game object's data, or from its tile's properties.

import { Motor } from "./motor.js";

const TOUCH = 0.01; // Pixels.

export class PhaserCharacter {
  input = {};
  %% hook body_state

  #wanted = null; // This step's move, in pixels.
  #floor = null;

  /** `solids` are the game objects, groups and tilemap layers that stop it. This adds their collider. */
  constructor(sprite, solids, motor = new Motor()) {
    const { physics } = sprite.scene;
    Object.assign(this, { sprite, motor, solids: [solids].flat(), pixels: motor.tuning.pixelsPerUnit });
    if (!sprite.body) physics.add.existing(sprite);
    const body = sprite.body.setAllowGravity(false).setMaxVelocity(Infinity);
    physics.world.setFPS(motor.tuning.hz);
    const collider = physics.add.collider(sprite, this.solids, (_, other) => {
      if ((other.body?.top ?? other.getTop()) >= body.bottom - TOUCH) this.#floor = other;
    });

    // Arcade has an event for the end of a step, and none for its start.
    const update = body.update.bind(body);
    body.update = (seconds) => {
      this.#beginStep(seconds);
      update(seconds);
    };
    const { world } = physics;
    world.on("worldstep", this.#endStep, this);
    sprite.once("destroy", () => {
      world.off("worldstep", this.#endStep, this);
      if (collider.world) collider.destroy();
    });
  }

  /** Fly the feet to a point of the scene. False if that jump's aiming has no arc to it. */
  launchAt(name, x, y) {
    const { center, bottom } = this.sprite.body;
    return this.motor.launchAt(name, { x: (x - center.x) / this.pixels, y: (bottom - y) / this.pixels, z: 0 });
  }

  /** For the motor. */
  wallTowards(way, reach) {
    const { body, scene } = this.sprite;
    const side = Math.sign(way.x);
    const width = reach * this.pixels + TOUCH;
    const strip = [side > 0 ? body.right : body.left - width, body.top + TOUCH, width, body.height - 2 * TOUCH];
    const face = side > 0 ? "left" : "right";
    const near = scene.physics.overlapRect(...strip, true, true).filter((other) => other.checkCollision[face]);
    const isWall = (solid) =>
      solid.getTilesWithinWorldXY
        ? solid.getTilesWithinWorldXY(...strip).some((tile) => (side > 0 ? tile.collideLeft : tile.collideRight))
        : near.some(({ gameObject }) => gameObject === solid || solid.contains?.(gameObject));
    return side !== 0 && this.solids.some(isWall) ? { x: -side, z: 0 } : null;
  }

  %% if probes
  get skin() {
    return TOUCH / this.pixels;
  }

  shift({ x, y }) {
    this.sprite.body.position.add({ x: x * this.pixels, y: -y * this.pixels });
    this.sprite.body.updateCenter();
  }

  sweep(from, motion, oneWays = false) {
    const { body, scene } = this.sprite;
    const start = [body.x + from.x * this.pixels, body.y - from.y * this.pixels];
    const [move, size] = [[motion.x * this.pixels, -motion.y * this.pixels], [body.width, body.height]];
    const area = [...start.map((at, n) => at + Math.min(0, move[n])), ...size.map((it, n) => it + Math.abs(move[n]))];
    const near = scene.physics.overlapRect(...area, true, true);
    const boxesOf = (solid) =>
      solid.getTilesWithinWorldXY
        ? solid.getTilesWithinWorldXY(...area, { isColliding: true }).map((tile) => [tile.getBounds(), tile.collideDown])
        : near
            .filter(({ gameObject }) => gameObject === solid || solid.contains?.(gameObject))
            .map((other) => [other, other.checkCollision.down]);
    let first = null;
    for (const [box, isSolid] of this.solids.flatMap(boxesOf)) {
      const [low, high] = [[box.x - size[0], box.y - size[1]], [box.x + box.width, box.y + box.height]];
      for (const n of isSolid ? [1, 0] : oneWays && move[1] > 0 ? [1] : []) {
        const gap = ((move[n] > 0 ? low : high)[n] - start[n]) * Math.sign(move[n]);
        const share = Math.max(0, gap) / Math.abs(move[n]);
        const across = start[1 - n] + move[1 - n] * share;
        if (gap < -1e-6 || !(share < (first?.share ?? 1))) continue;
        if (across < low[1 - n] + 1e-6 || across > high[1 - n] - 1e-6) continue;
        first = { share, normal: { x: n ? 0 : -Math.sign(move[0]), y: n ? Math.sign(move[1]) : 0, z: 0 } };
      }
    }
    return first;
  }

  %% endif
  %% hook body_methods

  #beginStep(seconds) {
    const motion = this.motor.beginTick({ ...this.input, depth: 0 }, this);
    // On the ground, a slight push down finds out whether the floor is still there.
    this.#wanted = { x: motion.x * this.pixels, y: this.motor.onGround ? TOUCH : -motion.y * this.pixels };
    %% if holds
    if (this.motor.hold) {
      this.shift(motion);
      this.#wanted = { x: 0, y: 0 };
    }
    %% endif
    this.#floor = null;
    this.sprite.body.setVelocity(this.#wanted.x / seconds, this.#wanted.y / seconds);
  }

  #endStep() {
    if (!this.#wanted) return;
    const { body } = this.sprite;
    const short = { x: body.prev.x + this.#wanted.x - body.x, y: body.prev.y + this.#wanted.y - body.y };
    const onFloor = short.y > 1e-6;
    if (this.motor.onGround && !onFloor) body.position.y = body.prev.y;
    // A moving platform also puts it off its course, and is no wall.
    const side = short.x > 0 ? "right" : "left";
    const atWall = Math.abs(short.x) > 1e-6 && (body.blocked[side] || body.touching[side]);
    const tag = (key) => this.#floor?.properties?.[key] ?? this.#floor?.getData?.(key);
    %% hook body_floor
    this.#wanted = null;
    this.motor.endTick({
      moved: { x: (body.x - body.prev.x) / this.pixels, y: (body.prev.y - body.y) / this.pixels, z: 0 },
      floor: onFloor ? { x: 0, y: 1, z: 0 } : null,
      ceiling: short.y < -1e-6,
      wall: atWall ? { x: -Math.sign(short.x), z: 0 } : null,
      surface: tag("surface"),
      spring: tag("spring"),
    });
    for (const event of this.motor.takeEvents()) this.sprite.emit("hangtime", event);
  }
}
