"""What this feature adds to the editor."""

from hangtime.editor.features.engines import commands, units
from hangtime.editor.features.engines.change import before_engine_change
from hangtime.editor.features.engines.view import describe_engine_menu, describe_offer
from hangtime.editor.shell import hooks
from hangtime.editor.shell.commands import COMMANDS
from hangtime.editor.shell.feature import Feature
from hangtime.editor.shell.views import PANE_PARTS, PanePart

ENGINES: Feature = (
    COMMANDS.add(commands, units),
    PANE_PARTS.add(
        PanePart("topbar", describe_engine_menu),
        PanePart("dialogs", describe_offer),
    ),
    hooks.AUTOSAVED.add(lambda store: {"before": before_engine_change(store)}),
)
