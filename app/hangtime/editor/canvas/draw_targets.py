"""Draw each target with its arc, or with the reason why it has none."""

from textwrap import wrap

from hangtime.editor.canvas import labels as sides
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.canvas.target_arcs import target_arcs
from hangtime.editor.common.arcs import thinned
from hangtime.editor.common.sketch import Sketch, shorten
from hangtime.editor.shell.store import Store
from jumpcore.design.numbers import figure
from jumpcore.design.targets import TargetArc

_MOST_NAMED = 8  # With this many targets, a label that has no room is left out.


def draw_targets(sketch: Sketch, labels: Labels, store: Store) -> None:
    theme, lens = store.theme, lens_of(store)
    for index, (target, arc) in enumerate(zip(store.level.targets, target_arcs(store), strict=True)):
        start, end = lens.of_level(target.start.xyz), lens.of_level(target.end.xyz)
        colour = theme.danger if isinstance(arc, str) else theme.target
        lines = [(shorten(target.name, 220), colour)]
        if isinstance(arc, str):
            sketch.line([start, end], colour, 1.5, 0.6, "dotted")
            lines += [(line, colour) for line in wrap(f"No arc: {arc}", 40)]
        elif arc is not None:
            draw_target_arc(sketch, labels, store, arc)
            lines.append((describe_arc(arc, store.project.units), theme.muted))
        at_start, at_end = (store.focus.item == (kind, index) for kind in ("start", "end"))
        sketch.dot(start, 13 if at_start else 10, theme.canvas, theme.accent if at_start else colour, 2, "square")
        sketch.dot(end, 24 if at_end else 20, theme.canvas, theme.accent if at_end else colour)
        sketch.dot(end, 7, colour)
        labels.add(end, lines, sides.RIGHT, needed=at_start or at_end or len(store.level.targets) < _MOST_NAMED)


def summary(arc: TargetArc | str | None, units: str) -> str:
    if isinstance(arc, TargetArc):
        return describe_arc(arc, units) + (f"; hits {arc.hit.solid.id or 'a solid'} on the way" if arc.hit else "")
    return f"No arc: {arc}." if arc else ""


def describe_arc(arc: TargetArc, units: str) -> str:
    return f"{figure(arc.shot.speed)} {units}/s · {arc.shot.angle:.1f}° · {arc.shot.time:.2f} s"


def draw_target_arc(sketch: Sketch, labels: Labels, store: Store, arc: TargetArc) -> None:
    theme, lens = store.theme, lens_of(store)
    path = lens.path(arc.path)
    if len(store.level.targets) < _MOST_NAMED:
        labels.avoid_line(thinned(path))
    if arc.hit is None:
        sketch.line(thinned(path), theme.target, 2)
        return
    stop = lens.of_motion(arc.hit.position)
    sketch.line(thinned([*path[: arc.clear], stop]), theme.target, 2)
    sketch.line(thinned([stop, *path[arc.clear :]]), theme.target, 1.5, 0.45, "dashed")
    sketch.area(lens.body(store.project.character, arc.hit.position), theme.danger, 0.1, theme.danger)
    sketch.dot(stop, 11, None, theme.danger, 2.5, "x")
    labels.add(stop, [(shorten(f"hits {arc.hit.solid.id or 'a solid'}", 220), theme.danger)], sides.DOWN_LEFT)
