"""Draw the selected jump in the level: its reach, its arc, and the arcs to compare it with."""

import math
from itertools import groupby

from hangtime.editor import preview
from hangtime.editor.canvas import labels as sides
from hangtime.editor.canvas.items.arc_handles import ArcHandles
from hangtime.editor.canvas.items.fixtures import line_of
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.canvas.lens import Lens, lens_of
from hangtime.editor.common.arcs import compared_points, strokes, thinned
from hangtime.editor.common.camera import XY
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.features.tune import holds
from hangtime.editor.shell import Store
from jumpcore import Flight
from jumpcore.design.numbers import figure, length_text, time_text

_CIRCLE = [(math.cos(n * math.tau / 64), math.sin(n * math.tau / 64)) for n in range(64)]
_VERBS = {
    "": "lands",
    "pole": "takes hold at",
    "ledge": "grabs the edge at",
    "rail": "lands on a rail at",
    "spring": "springs off at",
    "bounce": "bounces at",
}


def draw_arc(sketch: Sketch, store: Store) -> None:
    """The arc with its ticks and handles. An edit shows this first, so it must need no flight but its own."""
    theme, lens = store.theme, lens_of(store)
    if store.camera.mode != "tune" or preview.aimed(store):
        return
    arc, count = preview.arc(store), len(store.jump.phases)
    for phase, samples in strokes(arc):
        sketch.line(lens.path([sample.position for sample in samples]), theme.phase(phase, count), 2, 0.6)
    for phase, ticks in groupby(thinned(arc.ticks), key=lambda sample: sample.phase):
        colour = theme.phase(phase, count)
        for at in lens.path([sample.position for sample in ticks]):
            sketch.dot(at, 5, colour)
    for handle in ArcHandles(store).handles().values():
        sketch.dot(handle, 14, theme.canvas, theme.accent, 2.5)
        sketch.dot(handle, 4, theme.accent)


def draw_jump(sketch: Sketch, labels: Labels, store: Store) -> None:
    """All that goes with the arc: its reach, the body, the labels, and the arcs to compare it with."""
    theme, arc, lens = store.theme, preview.arc(store), lens_of(store)
    now = preview.previewed(store).position_at(store.playhead)
    if holds.has_outline(store):
        _draw_reach(sketch, store, lens)
    sketch.area(lens.body(store.project.character, now), theme.text, 0.1, theme.muted)
    if store.playhead:
        sketch.dot(lens.of_motion(now), 9, theme.text)
    if preview.aimed(store):  # The detector draws the arc that is taken.
        sketch.line(_path(arc, lens), theme.muted, 1.5, 0.9, "dotted")
        if not lens.top:  # From the top the arc lies along the facing, which has a label.
            apex = lens.of_motion(arc.apex.position)
            labels.add(apex, [("with no target", theme.muted)], sides.UP_LEFT, needed=False)
        return

    labels.avoid_line(lens.path([sample.position for sample in thinned(arc.ticks)]))
    if perch := preview.perch(store):
        labels.avoid_line([lens.of_level(at) for at in line_of(store.level.fixtures[perch.fixture])])
    _label_arc(sketch, labels, store, lens)
    if pinned := preview.pinned(store):
        sketch.line(_path(pinned[2], lens), theme.text, 2, 0.45, "dashed")
        labels.add(lens.of_motion(pinned[2].apex.position), [("pinned", theme.muted)], sides.BELOW, needed=False)
    if not lens.top and (other := holds.other_arc(store)):
        name, flight = other
        sketch.line(_path(flight, lens), theme.muted, 1.5, 0.9, "dotted")
        labels.add(lens.of_motion(flight.apex.position), [(name, theme.muted)], sides.BELOW, needed=False)


def _path(flight: Flight, lens: Lens) -> list[XY]:
    return lens.path(compared_points(flight))


def _draw_reach(sketch: Sketch, store: Store, lens: Lens) -> None:
    """Where the feet can get to, any way, with any hold, if nothing is in the way."""
    (x, y, z), outline = preview.feet(store), holds.outline(store)
    far = outline[-1][0]
    if lens.top:
        points = [(x + far * across, y, z + far * deep) for across, deep in _CIRCLE]
    else:
        lowest = y + min(0.0, outline[-1][1])
        points = [(x - out, y + up, z) for out, up in reversed(outline)] + [(x + out, y + up, z) for out, up in outline]
        points += [(x + far, lowest, z), (x - far, lowest, z)]
    sketch.area(lens.path(points), store.theme.accent, 0.07)


def _label_arc(sketch: Sketch, labels: Labels, store: Store, lens: Lens) -> None:
    theme, arc = store.theme, preview.arc(store)
    (x, y, z), units, (to_x, to_y, to_z) = preview.feet(store), store.project.units, arc.end.position
    apex, end = lens.of_motion(arc.apex.position), lens.of_motion(arc.end.position)
    perch, flat = preview.perch(store), preview.metrics(store)
    if perch and preview.on_rail(store) and arc.end.cause == store.level.fixtures[perch.fixture].name and not lens.top:
        text = f"{length_text(flat.apex_height, units)} above the rail · {time_text(flat.apex_time)}"
        labels.add(lens.of_motion(arc.position_at(flat.apex_time)), [(text, theme.text)], sides.UP_RIGHT)
    elif arc.status != "air" and arc.apex.position[1] > y and not lens.top:
        text = f"apex {length_text(arc.apex.position[1] - y, units)} · {time_text(arc.apex.time)}"
        text += " · locked" if store.jump.locks.apex_height else ""
        labels.add(apex, [(text, theme.text)], lens.above)
    bump = next((sample for sample in arc.samples if sample.kind in ("wall", "ceiling")), None)
    if bump:
        sketch.area(lens.body(store.project.character, bump.position), theme.warning, 0.06, theme.warning)
        text = "slides down a wall" if arc.slides and bump.kind == "wall" else f"hits a {bump.kind}"
        labels.add(lens.of_motion(bump.position), [(text, theme.warning)], sides.DOWN_LEFT, needed=False)

    forward = sides.UP_RIGHT if end[0] >= lens.of_motion(preview.feet(store))[0] else sides.UP_LEFT
    if arc.status == "landed":
        rise = to_y - y
        text = f"{_VERBS[arc.ending]} {length_text(math.hypot(to_x - x, to_z - z), units)}"
        text += "" if figure(rise) == "0" else f" · {figure(abs(rise))} {'up' if rise > 0 else 'down'}"
        text += " · locked" if store.jump.locks.distance else ""
        labels.add(end, [(text, theme.text)], forward)
    elif arc.ending != "slide":
        text = {"air": "never lands", "hazard": "hits a hazard", "fell": "falls out of the level"}[arc.status]
        text = "stops at the limit on steps" if arc.limit else text
        sketch.dot(end, 11, None, theme.danger, 2.5, "x")
        left, bottom, right, top = store.camera.bounds
        points = (lens.of_motion(sample.position) for sample in reversed(arc.samples))
        last_seen = next((at for at in points if left < at[0] < right and bottom < at[1] < top), end)
        labels.add(last_seen, [(text, theme.danger)], forward)


def draw_coyote(sketch: Sketch, labels: Labels, store: Store) -> None:
    """The run off the edge, tick by tick, and the last jump that works."""
    if (late := preview.late_jump(store)) is None:
        return
    theme, lens = store.theme, lens_of(store)
    fall, units = lens.path(thinned(late.fall)), store.project.units
    path = lens.path(sample.position for sample in thinned(late.flight.samples))
    sketch.line(fall, theme.warning, 3, 0.8)
    sketch.line([fall[-1], *path], theme.warning, 1.5, 0.8, "dashdot")
    sketch.dot(fall[-1], 10, theme.warning, marker="triangle")
    if late.flight.status == "landed":
        sketch.dot(path[-1], 10, theme.warning, marker="inverted_triangle")
    lines = [(f"coyote: {time_text(late.late)} late", theme.warning)]
    if late.gain is not None:
        way = "further" if late.gain >= 0 else "less far"
        lines.append((f"{length_text(abs(late.gain), units)} {way}", theme.warning))
    (left, bottom, right, top), (x, y) = store.camera.bounds, lens.of_motion(late.flight.apex.position)
    at = (x, y) if left < x < right and bottom < y < top else fall[0]
    ahead = sides.UP_RIGHT if path[-1][0] >= fall[0][0] else sides.UP_LEFT
    labels.add(at, lines, lens.above if lens.upright.turned else ahead)
