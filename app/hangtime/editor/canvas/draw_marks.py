"""Draw what goes with the take-off: the spawn, the grips, coyote time, and the way that gravity pulls."""

import math
from collections.abc import Sequence

from hangtime.editor import preview
from hangtime.editor.canvas import grips
from hangtime.editor.canvas import labels as sides
from hangtime.editor.canvas.items import SPAWN, TAKEOFF
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.canvas.picking import covers
from hangtime.editor.common.arcs import thinned
from hangtime.editor.common.camera import XY
from hangtime.editor.common.sketch import Sketch, shorten
from hangtime.editor.shell.store import Store
from jumpcore import Solid
from jumpcore.design.numbers import length_text, time_text

_GRAVITY_ARM = 18  # Pixels, either side of the arrow's middle.


def draw_takeoff(sketch: Sketch, labels: Labels, store: Store) -> None:
    theme, lens, level = store.theme, lens_of(store), store.level
    if store.takeoff != level.spawn:
        at, chosen = lens.of_level(level.spawn.xyz), store.focus.item == SPAWN
        sketch.dot(at, 17 if chosen else 13, theme.canvas, theme.accent if chosen else theme.muted, 2, "diamond")
        labels.add(
            at,
            [("spawn: play starts here" if store.focus.from_spawn else "spawn", theme.muted)],
            sides.BELOW,
            needed=False,
        )
    # Only a file can have a buried take-off. Its ring stays where it can be grabbed.
    placed = x, y, z = lens.upright.inward(store.takeoff.xyz)
    above = x, y + store.size * 1e-4
    inside = any(s.kind == "solid" and covers(s, above) and _spans(s, z) for s in store.world.near(*above, *above))
    buried = inside and preview.feet(store) != placed
    at, chosen = lens.of_motion(placed if buried else preview.feet(store)), store.focus.item == TAKEOFF
    sketch.dot(at, 16 if chosen else 13, theme.canvas, theme.accent if chosen else theme.text, 2.5)
    perch = preview.perch(store)
    name = shorten(f"take-off, on {level.fixtures[perch.fixture].name}", 220) if perch else "take-off"
    text = ("take-off is inside a solid, so starts on top", theme.warning) if buried else (name, theme.muted)
    labels.add(at, [text], sides.BELOW, needed=buried or bool(perch))


def draw_grips(sketch: Sketch, labels: Labels, store: Store) -> None:
    theme = store.theme
    for item, at in grips.grips(store).items():
        chosen = store.focus.item == item
        if item not in (grips.TURN, grips.CAMERA):
            marker = "diamond" if item == grips.RADIUS else "circle"
            sketch.dot(at, 14 if chosen else 11, theme.canvas, theme.accent if chosen else theme.accepted, 2, marker)
            continue
        feet, colour = lens_of(store).of_motion(preview.feet(store)), theme.accent if chosen else theme.text
        if item == grips.TURN:
            _arrow(sketch, feet, at, colour, store.camera.scale)
            text = f"facing {store.level.facing}, turned {store.level.turn:g}°" if store.level.turn else "facing"
        else:
            sketch.line([at, feet], colour, 1, 0.5, "dotted")
            _arrow(
                sketch, at, (at[0] + (feet[0] - at[0]) / 3, at[1] + (feet[1] - at[1]) / 3), colour, store.camera.scale
            )
            text = f"camera {store.level.camera_angle:g}°"
        marker, fill = ("circle", None) if item == grips.TURN else ("square_dot", theme.canvas)
        sketch.dot(at, 20 if item == grips.TURN else 15, fill, colour, 1.5, marker)
        labels.add(at, [(text, theme.muted)], sides.UP_RIGHT if item == grips.TURN else sides.BELOW, needed=chosen)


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
        lines.append(
            (f"{length_text(abs(late.gain), units)} {'further' if late.gain >= 0 else 'less far'}", theme.warning)
        )
    (left, bottom, right, top), (x, y) = store.camera.bounds, lens.of_motion(late.flight.apex.position)
    at = (x, y) if left < x < right and bottom < y < top else fall[0]
    ahead = sides.UP_RIGHT if path[-1][0] >= fall[0][0] else sides.UP_LEFT
    labels.add(at, lines, lens.above if lens.upright.turned else ahead)


def draw_gravity(sketch: Sketch, labels: Labels, store: Store) -> None:
    """In a corner of the view, unless it is down."""
    lens, camera = lens_of(store), store.camera
    if lens.top or not lens.upright.turned:
        return
    (x, y), (dx, dy) = camera.to_level((44, 84)), (way * _GRAVITY_ARM / camera.scale for way in lens.upright.up)
    _arrow(sketch, (x + dx, y + dy), (x - dx, y - dy), store.theme.text, camera.scale)
    labels.add(camera.to_level((56, 84)), [(f"gravity {store.level.gravity_angle:g}°", store.theme.text)], sides.RIGHT)


def draw_head(sketch: Sketch, path: Sequence[XY], colour: str, scale: float) -> None:
    """An arrow's head at the end of a path."""
    end = path[-1]
    if start := next((at for at in reversed(path) if math.dist(at, end) * scale > 6), None):
        sketch.line(_barbs(start, end, scale), colour, 2)


def _arrow(sketch: Sketch, start: XY, end: XY, colour: str, scale: float) -> None:
    sketch.line([start, end, *_barbs(start, end, scale)], colour, 2)


def _barbs(start: XY, end: XY, scale: float) -> list[XY]:
    back = math.atan2(start[1] - end[1], start[0] - end[0])
    left, right = (
        (end[0] + 9 / scale * math.cos(to), end[1] + 9 / scale * math.sin(to)) for to in (back - 0.5, back + 0.5)
    )
    return [left, end, right]


def _spans(solid: Solid, z: float) -> bool:
    return solid.depth is None or 0 < z - (solid.z or 0) < solid.depth
