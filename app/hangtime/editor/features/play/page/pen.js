// Lines, dots and labels on a plain canvas, in the theme's colours.
const FONT = "Inter, system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif";

export class Pen {
  theme; colours; width; height; labels; kept;

  constructor(canvas) {
    this.context = canvas.getContext("2d", { alpha: false });
  }

  begin(width, height) {
    const { context } = this;
    const [canvas, root] = [context.canvas, document.documentElement];
    const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
    if (this.theme !== root.dataset.theme) [this.theme, this.colours] = [root.dataset.theme, {}];
    context.setTransform(across / width, 0, 0, down / height, 0, 0);
    Object.assign(context, { lineJoin: "round", textAlign: "center", textBaseline: "middle", font: `12px ${FONT}` });
    Object.assign(this, { width, height, labels: [], kept: [] });
    this.box(0, 0, width, height, "canvas");
  }

  // A sketch gives null for no colour.
  colour = (name) => (this.colours[name] ??= getComputedStyle(document.documentElement).getPropertyValue(`--${name}`) || "transparent");

  box(x, y, width, height, colour, alpha = 1) {
    Object.assign(this.context, { fillStyle: this.colour(colour), globalAlpha: alpha }).fillRect(x, y, width, height);
  }

  path(points, closed = false) {
    this.context.beginPath();
    for (const [x, y] of points) this.context.lineTo(x, y);
    if (closed) this.context.closePath();
    return this;
  }

  circle([x, y], radius) {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    return this;
  }

  fill(colour, alpha = 1) {
    Object.assign(this.context, { fillStyle: this.colour(colour), globalAlpha: alpha }).fill();
    return this;
  }

  stroke(colour, width = 1, alpha = 1, dash = []) {
    this.context.setLineDash(dash);
    Object.assign(this.context, { strokeStyle: this.colour(colour), lineWidth: width, globalAlpha: alpha }).stroke();
    return this;
  }

  // Labels are written last, the most wanted first. One that would cover another tries a line further on, or is left out.
  label(text, [x, y], colour, { rank = 0, alpha = 1, step = -17, plate = "canvas" } = {}) {
    if (x > -80 && x < this.width + 80 && y > -20 && y < this.height + 20) this.labels.push({ text, x, y, colour, rank, alpha, step, plate });
  }

  // No label may cover this box.
  keepClear(x, y, width, height) {
    this.kept.push({ x, y, half: width / 2, reach: height / 2 + 8 });
  }

  writeLabels() {
    const placed = [...this.kept];
    for (const label of this.labels.sort((a, b) => a.rank - b.rank).slice(0, 48)) {
      const half = this.context.measureText(label.text).width / 2 + 4;
      const isFree = (y) => placed.every((other) => Math.abs(other.y - y) >= other.reach || Math.abs(other.x - label.x) >= other.half + half);
      const y = [0, 1, 2, 3].map((lines) => label.y + lines * label.step).find(isFree);
      if (y === undefined) continue;
      placed.push({ text: label.text, x: label.x, y, half, reach: 17 });
      this.box(label.x - half, y - 8, 2 * half, 16, label.plate, 0.8 * label.alpha);
      Object.assign(this.context, { fillStyle: this.colour(label.colour), globalAlpha: label.alpha }).fillText(label.text, label.x, y);
    }
    return placed.slice(this.kept.length).map(({ text }) => text);
  }
}
