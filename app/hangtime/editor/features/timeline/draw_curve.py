"""Draw what a curve adds to the timeline: its apex, keys and handles, and the error of a conversion."""

from hangtime.editor import preview
from hangtime.editor.common.arcs import thinned
from hangtime.editor.common.camera import XY
from hangtime.editor.common.sketch import LETTER_WIDTH, Sketch
from hangtime.editor.features.timeline.conversions import NEGLIGIBLE, error_text, last_conversion
from hangtime.editor.features.timeline.keys import handles
from hangtime.editor.features.timeline.layout import Layout
from hangtime.editor.features.timeline.state import GUTTER
from hangtime.editor.shell import Store
from jumpcore.design.numbers import length_text, time_text
from jumpcore.motion.curve import Curve, curve_of
from jumpcore.motion.state import ON_CURVE

_POINT_GAP = 5  # Pixels.


def draw_curve(sketch: Sketch, layout: Layout, store: Store) -> None:
    """The curve is in full colour as far as the jump follows it at this hold. The dots are its ticks."""
    theme, curve = store.theme, curve_of(store.jump)
    colour, flight = theme.phase(ON_CURVE, 0), preview.metrics(store).flight
    left = max(sample.time for sample in flight.samples if sample.phase == ON_CURVE)
    sketch.line([(GUTTER, layout.y(0)), (layout.track_right, layout.y(0))], theme.surface, 1, 0.6)
    if left < curve.duration - 1e-6:
        sketch.line(_points(layout, curve, curve.duration), colour, 1.5, 0.45)
    sketch.line(_points(layout, curve, min(left, curve.duration)), colour, 2.5)
    if store.tuning.dt * layout.pixels_per_second > 24:
        for tick in flight.ticks:
            sketch.dot(layout.point(tick.time, tick.position[1]), 5, theme.text)
    if curve.apex:
        x, y = layout.point(*curve.apex)
        sketch.line([(x, y), (x, layout.y(0))], theme.muted, 1, 0.8, "dotted")
        text = f"apex {length_text(curve.apex.height, store.project.units)} · {time_text(curve.apex.time)}"
        offset, align = (6, "left") if x + len(text) * LETTER_WIDTH < layout.width - 10 else (-6, "right")
        sketch.label((x, layout.y(0) - 10), text, theme.muted, (offset, 0), align, plate=theme.panel)


def draw_keys(sketch: Sketch, layout: Layout, store: Store) -> None:
    """A key that the solver has just moved has a ring."""
    theme, jump = store.theme, store.jump
    moved = {path[:2] for path in store.moved}
    for index, key in enumerate(jump.curve):
        at, selected = layout.point(key.time, key.height), index == store.focus.phase
        if selected:
            # Filled handles are the designer's; hollow ones are worked out from the mode.
            for handle in handles(layout, jump, index).values():
                sketch.line([at, handle], theme.text, 1.2, dash="dashed" if key.tangent == "broken" else "solid")
                sketch.dot(handle, 8, theme.panel if key.speed is None else theme.text, theme.text, 1.5)
        if ("curve", index) in moved:
            sketch.dot(at, 21, None, theme.accent, 1.5)
        fill = theme.text if selected else theme.phase(ON_CURVE, 0)
        sketch.dot(at, 16 if selected else 13, fill, theme.panel, 1.5, "diamond")


def draw_conversion(sketch: Sketch, layout: Layout, store: Store) -> None:
    """The jump from before, the gap to it, and where the gap is widest."""
    found, theme = last_conversion(store), store.theme
    if found is None or store.focus.hold is not None:
        return
    text = error_text(found, store)
    if found.share >= NEGLIGIBLE:
        rows = thinned(found.heights)
        old, new = ([layout.point(row[0], row[column]) for row in rows] for column in (1, 2))
        sketch.area([*old, *reversed(new)], theme.warning, 0.3)
        sketch.line(old, theme.warning, 1.5, 0.9, "dashed")
        time, before, after = next(row for row in found.heights if row[0] == found.time)
        sketch.dot(layout.point(time, (before + after) / 2), 9, None, theme.warning, 2, "x")
        text = f"dashed: the {'phases' if layout.keyed else 'curve'} before · {text}"
    # Under the arc is the one place that is always clear.
    at = layout.x(found.heights[-1][0] / 2), layout.y(0) - (28 if layout.keyed else 6)
    colour = theme.muted if found.share < NEGLIGIBLE else theme.warning
    sketch.label(at, text, colour, align="center", plate=theme.panel)


def _points(layout: Layout, curve: Curve, until: float) -> list[XY]:
    count = min(400, int(until * layout.pixels_per_second / _POINT_GAP)) + 1
    times = {until * n / count for n in range(count + 1)} | {time for time, _ in curve.extremes if time < until}
    return [layout.point(time, curve.at(time)[0]) for time in sorted(times)]
