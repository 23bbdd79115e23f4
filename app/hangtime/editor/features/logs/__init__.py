"""A jump logged in the real game, shown over the tuning. Most of its code loads only once a log is open."""

from functools import partial

from hangtime.editor.canvas.hooks import FRAMED, PAINTERS, Painter
from hangtime.editor.features.logs import commands
from hangtime.editor.forms.hooks import SECTIONS, Sections
from hangtime.editor.shell import COMMANDS, Feature, hooks, later
from hangtime.editor.shell.commands import Command

_if_open = partial(later, __name__, otherwise=(), when=lambda store: store.focus.log)
_if_tuning = partial(_if_open, when=lambda store: store.focus.log and store.camera.mode == "tune")
_COMMANDS = {
    "log.pick": Command(commands.pick_log, "Compare with positions logged in your game", {"Shift+c": {}}),
    "log.open": Command(later(__name__, "reading.open_picked")),
    "log.fit": Command(later(__name__, "reading.fit"), "Fit the jump to the log"),
    "log.keep": Command(later(__name__, "reading.keep")),
    "log.close": Command(commands.close_log, "Close the log"),
    "field.set log": Command(later(__name__, "reading.choose")),
}

FEATURE: Feature = (
    COMMANDS.add(_COMMANDS),
    hooks.FILE_OPENERS.add(commands.open_if_log),
    PAINTERS.add(Painter("tune", 0, _if_open("drawing.draw_in_level"))),
    FRAMED.add(_if_tuning("drawing.log_points")),
    hooks.GRAPH_OVERLAYS.add(hooks.GraphOverlay(_if_open("drawing.log_extent"), _if_open("drawing.draw_in_time"))),
    SECTIONS.add(Sections("selection", _if_tuning("section.log_sections"), lambda it: it.background.progress("fit"))),
)
