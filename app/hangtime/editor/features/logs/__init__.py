"""A jump logged in the real game, shown over the tuning."""

from hangtime.editor.canvas.hooks import FRAMED, PAINTERS, Painter
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.common.sketch import XY, Sketch
from hangtime.editor.features.logs import commands
from hangtime.editor.forms.description import Section
from hangtime.editor.forms.hooks import SECTIONS, Sections
from hangtime.editor.shell import COMMANDS, Feature, Store, hooks
from jumpcore.motion.state import Vector

# Each of these imports its code only once a log is open.


def _draw_in_level(sketch: Sketch, labels: Labels, store: Store) -> None:
    if store.focus.log:
        from hangtime.editor.features.logs.drawing import draw_in_level

        draw_in_level(sketch, labels, store)


def _draw_in_time(sketch: Sketch, graph: hooks.TimelineGraph, store: Store) -> None:
    if store.focus.log:
        from hangtime.editor.features.logs.drawing import draw_in_time

        draw_in_time(sketch, graph, store)


def _points(store: Store) -> list[Vector]:
    if not store.focus.log or store.camera.mode != "tune":
        return []
    from hangtime.editor.features.logs.drawing import log_points

    return log_points(store)


def _extent(store: Store) -> list[XY]:
    if not store.focus.log:
        return []
    from hangtime.editor.features.logs.drawing import log_extent

    return log_extent(store)


def _sections(store: Store) -> list[Section]:
    if not store.focus.log or store.camera.mode != "tune":
        return []
    from hangtime.editor.features.logs.section import log_section

    return [log_section(store)]


FEATURE: Feature = (
    COMMANDS.add(commands),
    hooks.FILE_OPENERS.add(commands.open_if_log),
    PAINTERS.add(Painter("tune", 0, _draw_in_level)),
    FRAMED.add(_points),
    hooks.GRAPH_OVERLAYS.add(hooks.GraphOverlay(_extent, _draw_in_time)),
    SECTIONS.add(Sections("selection", _sections, lambda store: store.background.progress("fit"))),
)
