"""Draw the log over the arc and the timeline's graph. Its samples are squares, where the tuning's ticks are round."""

from hangtime.editor import preview
from hangtime.editor.canvas import labels as sides
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.common.camera import XY
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.features.logs.shown import difference, logged_jump
from hangtime.editor.shell import Store
from hangtime.editor.shell.hooks import TimelineGraph
from jumpcore.design.fit.difference import Difference
from jumpcore.formats.theme import Theme

_MOST_SAMPLES = 120
_CLOSE = 0.005  # Of the apex height.


def log_points(store: Store) -> list[tuple[float, float, float]]:
    """Each sample in the level. A log that does not move along is drawn at the tuning's pace."""
    if (found := difference(store)) is None:
        return []
    (x, y, z), (across, deep), logged = preview.feet(store), store.rules.facing, found.logged
    distances = found.distances if found.ahead is None or logged.distances is None else logged.distances
    pairs = zip(distances.tolist(), logged.heights.tolist(), strict=True)
    return [(x + across * distance, y + height, z + deep * distance) for distance, height in pairs]


def log_extent(store: Store) -> list[XY]:
    """The points that the timeline must have room for: the log's lowest and highest heights, at its last time."""
    if (logged := logged_jump(store)) is None:
        return []
    end, lowest = float(logged.times[-1]), max(float(logged.heights.min()), -logged.apex_height)
    return [(end, lowest), (end, logged.apex_height)]


def draw_in_level(sketch: Sketch, labels: Labels, store: Store) -> None:
    if (found := difference(store)) is None:
        return
    theme, lens, points = store.theme, lens_of(store), log_points(store)
    path, colour = lens.path([preview.feet(store), *points]), _colour(found, theme)
    _draw_samples(sketch, path, theme)
    labels.avoid_line(path)
    side = sides.UP_RIGHT if found.misses[found.worst] > 0 else sides.DOWN_LEFT
    at = path[1 + (found.worst if colour == theme.warning else int(found.logged.heights.argmax()))]
    labels.add(at, [(f"log: {found.brief(store.project.units)}", colour)], side)


def draw_in_time(sketch: Sketch, graph: TimelineGraph, store: Store) -> None:
    if (found := difference(store)) is None:
        return
    theme, times, worst = store.theme, [0.0, *found.logged.times.tolist()], found.worst + 1
    logged, tuned = (
        [graph.point(time, max(graph.low, height)) for time, height in zip(times, [0.0, *it.tolist()], strict=True)]
        for it in (found.logged.heights, found.heights)
    )
    every, colour = len(times) // _MOST_SAMPLES + 1, _colour(found, theme)
    sketch.area([*logged[::every], logged[-1], tuned[-1], *reversed(tuned[::every])], theme.warning, 0.25)
    _draw_samples(sketch, logged, theme)
    if colour == theme.warning:
        sketch.line([logged[worst], tuned[worst]], colour, 2)
    x, y = graph.point(found.logged.apex_time, 0)
    text = f"squares: the log · {found.brief(store.project.units)}"
    sketch.label((x, y - 8), text, colour, (-60, 0), plate=theme.panel)


def _colour(found: Difference, theme: Theme) -> str:
    return theme.warning if found.error > _CLOSE * found.logged.apex_height + 3 * found.logged.noise else theme.accepted


def _draw_samples(sketch: Sketch, path: list[XY], theme: Theme) -> None:
    shown = [*path[:: len(path) // _MOST_SAMPLES + 1], path[-1]]
    sketch.line(shown, theme.text, 1, 0.45)
    for at in shown[1:-1]:
        sketch.dot(at, 5.5, None, theme.text, 1, "square")
