"""What this feature adds to the editor."""

from hangtime.editor.features.files import commands
from hangtime.editor.features.files.autosave import save_soon
from hangtime.editor.shell import hooks
from hangtime.editor.shell.commands import COMMANDS
from hangtime.editor.shell.feature import Feature
from hangtime.editor.shell.views import PANE_PARTS, PanePart
from hangtime.editor.starting_points import STARTING_POINTS

_EXAMPLES = [{"name": point.name, "origin": point.origin, "group": point.group} for point in STARTING_POINTS]

FILES: Feature = (
    COMMANDS.add(commands),
    PANE_PARTS.add(PanePart("topbar", lambda store: {"startingPoints": _EXAMPLES})),
    hooks.AFTER_REDRAW.add(save_soon),
)
