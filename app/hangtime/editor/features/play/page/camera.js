// Follows the character, from the side or from above. It stands still while the character is near the middle.
/** @import { Picture } from "./picture.js" */
const EASE = 7; // The share of the way that is made up in a second, as a rate.
const MARGIN = 56; // Pixels kept around the level.

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Camera {
  zoom = 1;
  x; y; width; height; axis; scale; extent;
  /** @type {Py.SceneData} */
  scene;

  /** @param {number} width @param {number} height @param {Picture} picture */
  frame(width, height, { framing, scene, status }) {
    const axis = status.fromAbove ? 2 : 1; // The one that goes up the screen.
    const turned = !status.fromAbove && Math.abs(scene.up[0]) > Math.abs(scene.up[1]);
    const [across, up] = turned ? [framing.height, framing.width / 1.5] : [framing.width, framing.height];
    if (axis !== this.axis) this.x = undefined;
    Object.assign(this, { width, height, axis, scale: this.zoom * Math.min(width / across, height / up) });
    if (scene !== this.scene) [this.scene, this.extent] = [scene, extentOf(scene)];
  }

  // Gives whether it has further to go.
  follow(at, seconds) {
    const [x, y] = [at[0], at[this.axis]];
    const [width, height] = [this.width / this.scale, this.height / this.scale];
    const placed = this.x !== undefined;
    const [oldX, oldY] = placed ? [this.x, this.y] : [x, y + (this.axis === 1 ? 0.15 * height * this.scene.up[1] : 0)];
    const along = (old, value, size, axis, free, most) => {
      const [low, high] = this.extent[axis];
      const [first, last] = [low + size / 2 - MARGIN / this.scale, high - size / 2 + MARGIN / this.scale];
      // With reduced motion the picture never scrolls. It cuts to the character when that nears its edge.
      if (reducedMotion.matches && placed) return Math.abs(value - old) > most * size ? value : old;
      let goal = clamp(old, value - free * size, value + free * size);
      // No room is spent on what lies beyond the level, but for the sky.
      if (axis === 0 && !this.scene.floor) goal = first < last ? clamp(goal, first, last) : (low + high) / 2;
      if (axis === 1 && this.scene.up[1] > 0.5) goal = Math.max(goal, Math.min(first - 0.1 * size, value + free * size));
      const keep = (middle) => clamp(middle, value - most * size, value + most * size);
      return keep(placed ? old + (keep(goal) - old) * Math.min(1, EASE * seconds) : goal);
    };
    [this.x, this.y] = [along(oldX, x, width, 0, 0.06, 0.44), along(oldY, y, height, this.axis, 0.2, 0.36)];
    return Math.hypot(this.x - oldX, this.y - oldY) * this.scale > 0.03;
  }

  px = (x) => this.width / 2 + (x - this.x) * this.scale;
  py = (y) => this.height / 2 - (y - this.y) * this.scale;
  pixel = (at) => [this.px(at[0]), this.py(at[this.axis])];
}

export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** @param {Py.SceneData} scene */
function extentOf({ solids, fixtures, start }) {
  const extent = start.map((value) => [value, value]);
  const take = (value, axis) => (extent[axis] = [Math.min(extent[axis][0], value), Math.max(extent[axis][1], value)]);
  for (const { bounds } of solids) bounds.forEach((value, index) => take(value, index % 2));
  for (const { points } of fixtures) for (const point of points) point.forEach(take);
  return extent;
}
