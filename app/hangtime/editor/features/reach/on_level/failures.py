"""Failing checks on the canvas. One that is out of view is pointed to from the edge, so the camera need not move."""

import math
from textwrap import wrap
from typing import NamedTuple

from hangtime.editor.canvas.arrows import draw_arrow
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.common.camera import REACH_TOP, XY, Camera
from hangtime.editor.common.geometry import middle_of
from hangtime.editor.common.sketch import Sketch, shorten
from hangtime.editor.features.reach.answers.findings import graph_of, outcomes_of
from hangtime.editor.features.reach.on_level.drawing import place_of_end
from hangtime.editor.features.reach.words import failure_text
from hangtime.editor.shell import Store
from jumpcore.model import Check
from jumpcore.reach.checks import Outcome

RING = 11  # Pixels from the middle of a mark to its edge.
_MOST_MARKS, _MOST_LABELS = 40, 4
_EDGE, _LEGEND = 34, 56  # Pixels between a pointer and the edge of the view: at the sides, and at the bottom.


class CheckMark(NamedTuple):
    number: int
    outcome: Outcome
    at: XY  # Where the mark is drawn.
    end: XY  # Where the check ends, which is elsewhere if that is out of view.


def end_of(store: Store, check: Check) -> XY | None:
    """For a check of all pickups, the first that is missed stands for the rest."""
    graph, pickups = graph_of(store), store.level.pickups_named(check.end)
    if len(pickups) < 2:
        return place_of_end(store, check.end)
    verdicts = graph.verdicts if graph else {}
    return middle_of(min(pickups, key=lambda pickup: verdicts.get(pickup.id) == "reachable").bounds)


def check_marks(store: Store) -> list[CheckMark]:
    """The selected check comes first. A mark that would cover an earlier one is left out."""
    outcomes, camera, marks = outcomes_of(store), store.camera, list[CheckMark]()
    failing = [(n, it) for n, check in enumerate(store.level.checks) if (it := outcomes.get(check)) and not it.holds]
    for index, outcome in sorted(failing, key=lambda each: ("check", each[0]) != store.focus.item)[:_MOST_MARKS]:
        if end := end_of(store, outcome.check):
            at = _in_view(camera, end)
            if all(math.dist(at, mark.at) * camera.scale > 2 * RING for mark in marks):
                marks.append(CheckMark(index, outcome, at, end))
    return marks


def draw_failures(sketch: Sketch, labels: Labels, store: Store) -> None:
    theme, camera, marks = store.theme, store.camera, check_marks(store)
    for mark in marks:
        labels.avoid(mark.at, RING)
    for rank, (_, outcome, at, end) in enumerate(marks):
        is_sure = outcome.route.verdict != "unproven"
        colour = theme.danger if is_sure else theme.warning
        sketch.dot(at, 2 * RING, theme.canvas, colour, 2.5)
        sketch.dot(at, 10, colour, colour, 2.5 * is_sure, "x" if is_sure else "circle")
        if at != end:
            share = RING / camera.scale / math.dist(at, end)
            dx, dy = (end[0] - at[0]) * share, (end[1] - at[1]) * share
            start, tip = ((at[0] + dx * rings, at[1] + dy * rings) for rings in (1, 2.6))
            draw_arrow(sketch, start, tip, colour, camera.scale)
            labels.avoid(tip, 5)
        if rank < _MOST_LABELS:
            name = shorten(outcome.names[1] if outcome.names else outcome.title, 200)
            lines = [(f"Check: {name}", theme.text), *((line, colour) for line in wrap(failure_text(outcome), 34))]
            labels.add(at, lines, lens_of(store).above, needed=rank == 0, far=True)


def _in_view(camera: Camera, point: XY) -> XY:
    """The point itself if it can be seen, or else the nearest that is clear of the edges."""
    x, y = camera.to_pixel(point)
    if 0 <= x <= camera.width and REACH_TOP <= y <= camera.height - _EDGE / 2:
        return point
    x, y = min(max(x, _EDGE), camera.width - _EDGE), min(max(y, REACH_TOP + _EDGE), camera.height - _LEGEND)
    return camera.to_level((x, y))
