// Spare Bokeh work that these figures have no use for. This is the only user of its private names, so Bokeh is pinned.
const nothing = () => {};
const UNUSED = ["set_data", "set_visuals", "after_visuals", "after_lazy_visuals", "map_data"];

// Call it before any figure is made.
export function trimBokeh() {
  const renderer = Bokeh.require("models/renderers/glyph_renderer").GlyphRendererView.prototype;
  const glyph = Bokeh.require("models/glyphs/glyph").GlyphView.prototype;
  const plot = Bokeh.require("models/plots/plot_canvas").PlotView.prototype;

  // The other end of `_Paths` in sketch.py.
  Bokeh.require("core/serialization/deserializer").Deserializer.register("paths", ({ numbers, lengths }) => {
    const text = atob(numbers);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    let end = 0;
    return lengths.map((length) => new Float64Array(bytes.buffer).subarray(end, (end += length)));
  });

  // Each paint would write a stylesheet for an empty element over each glyph, and the page would be laid out again.
  renderer.update_position = renderer.reposition = nothing;

  // Each glyph has four copies, for rows that are selected, unselected, muted or thinned out. None ever is.
  const buildGlyph = renderer.build_glyph_view;
  renderer.build_glyph_view = function (model) {
    if (model === this.model.glyph) return buildGlyph.call(this, model);
    return (this.standIn ??= buildGlyph.call(this, model).then((view) => (UNUSED.forEach((name) => (view[name] = nothing)), view)));
  };

  // Python sends the overlay little that is out of view, and indexing and looking for that costs more than drawing it.
  const mask = renderer._update_masked_indices;
  renderer._update_masked_indices = function () {
    return this.model.level === "overlay" ? this.all_indices : mask.call(this);
  };
  const index = glyph.index_data;
  glyph.index_data = function () {
    if (this.renderer.model.level !== "overlay") index.call(this);
  };

  // Most layers are empty most of the time.
  const paint = renderer._paint;
  renderer._paint = function (context) {
    if (this.glyph.data_size > 0) paint.call(this, context);
  };

  // Each column would be defined anew for each paint, which is far slower than assigning it.
  glyph._define_attr = function (name, value) {
    this[name] = value;
  };

  // No model is ever dropped, so each change need not set a timer to look for those that were.
  Bokeh.require("document").Document.prototype._schedule_recompute_all_models = nothing;

  // Python sets the ranges, so no range follows the data.
  Bokeh.require("models/plots/range_manager").RangeManager.prototype._update_dataranges = nothing;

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
