"""Draw coyote time, and the way that gravity pulls."""

from hangtime.editor import preview
from hangtime.editor.canvas import labels as sides
from hangtime.editor.canvas.arrows import draw_arrow
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.common.arcs import thinned
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.shell.store import Store
from jumpcore.design.numbers import length_text, time_text

_GRAVITY_ARM = 18  # Pixels, either side of the arrow's middle.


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
    draw_arrow(sketch, (x + dx, y + dy), (x - dx, y - dy), store.theme.text, camera.scale)
    labels.add(camera.to_level((56, 84)), [(f"gravity {store.level.gravity_angle:g}°", store.theme.text)], sides.RIGHT)
