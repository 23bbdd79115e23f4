// The open level's art, for whichever canvas shows the level.
const OPACITY = 0.45; // The theme's own colour shows through, so that arcs and handles stand out from any art.
const listeners = [];
let [painter, pixelLength] = [null, 1];

export const onArtChange = (listener) => listeners.push(listener);

// `length` is that of one of the map's pixels, in the project's units.
export function setArt(newPainter, length = 1) {
  [painter, pixelLength] = [newPainter, length];
  for (const listener of listeners) listener();
}

// The level's origin is at `left` and `top`, and its unit is `scale` long, as the context counts. Gives whether there is art.
export function paintArt(context, left, top, scale) {
  const { a: across, d: down } = context.getTransform();
  const size = scale * pixelLength * across;
  if (!painter || !(size > 0 && Math.hypot(left, top, size) < 1e12)) return false;
  context.save();
  context.resetTransform();
  context.globalAlpha = OPACITY;
  painter.paint(context, left * across, top * down, size);
  context.restore();
  return true;
}
