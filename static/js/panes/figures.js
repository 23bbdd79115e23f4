// Spare Bokeh work that these figures have no use for. This is the only user of its private names, so Bokeh is pinned.
const nothing = () => {};
const UNUSED = ["set_data", "set_visuals", "after_visuals", "after_lazy_visuals", "map_data"];

// Call it before any figure is made.
export function trimBokeh() {
  const renderer = Bokeh.require("models/renderers/glyph_renderer").GlyphRendererView.prototype;
  const plot = Bokeh.require("models/plots/plot_canvas").PlotView.prototype;

  // Each paint would write a stylesheet for an empty element over each glyph, and the page would be laid out again.
  renderer.update_position = nothing;

  // Each glyph has four copies, for rows that are selected, unselected, muted or thinned out. None ever is.
  const buildGlyph = renderer.build_glyph_view;
  renderer.build_glyph_view = function (model) {
    if (model === this.model.glyph) return buildGlyph.call(this, model);
    return (this.standIn ??= buildGlyph.call(this, model).then((view) => (UNUSED.forEach((name) => (view[name] = nothing)), view)));
  };

  // Python sends the overlay little that is out of view, and looking for that costs more than drawing it.
  const mask = renderer._update_masked_indices;
  renderer._update_masked_indices = function () {
    return this.model.level === "overlay" ? this.all_indices : mask.call(this);
  };

  // Each label would be drawn a second time, with an outline that has no colour.
  const paintLevels = plot._paint_levels;
  plot._paint_levels = function (context, ...rest) {
    context.strokeText = nothing;
    paintLevels.call(this, context, ...rest);
  };

  // Its own throttle waits on a timer if the last paint was less than 1/60 s ago, which misses every other frame.
  plot.schedule_paint = function () {
    if (this.is_paused) return;
    this.nextPaint ??= new Promise(requestAnimationFrame).then(() => {
      this.nextPaint = null;
      if (!this.is_destroyed) this.repaint();
    });
    this._await_ready(this.nextPaint);
  };
}
