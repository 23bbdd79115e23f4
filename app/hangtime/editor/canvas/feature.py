"""What the canvas adds to the shell. It is listed like a feature, but features may import it."""

from hangtime.editor.canvas import commands, modes, selection
from hangtime.editor.canvas.arrows import draw_gravity
from hangtime.editor.canvas.bar import CanvasBar
from hangtime.editor.canvas.hooks import PAINTERS, Painter
from hangtime.editor.canvas.items import zones
from hangtime.editor.canvas.items.detector import draw_detector
from hangtime.editor.canvas.view import LevelCanvas
from hangtime.editor.shell import COMMANDS, VIEWS, Feature, hooks

CANVAS: Feature = (
    COMMANDS.add(commands.tool_commands, commands, selection, zones),
    VIEWS.add(LevelCanvas, CanvasBar),
    PAINTERS.add(*(Painter(mode, 0, draw_gravity) for mode in modes.MODES), Painter("tune", 0, draw_detector)),
    hooks.AFTER_COMMAND.add(modes.follow),
)
