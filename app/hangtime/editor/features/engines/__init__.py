"""The project's engine and units, and the offer to keep the feel when the engine changes."""

from hangtime.editor.features.engines import commands, units
from hangtime.editor.features.engines.change import before_engine_change
from hangtime.editor.features.engines.view import describe_engine_menu, describe_offer
from hangtime.editor.shell import COMMANDS, PANE_PARTS, Feature, PanePart, hooks

FEATURE: Feature = (
    COMMANDS.add(commands, units),
    PANE_PARTS.add(
        PanePart("topbar", describe_engine_menu),
        PanePart("dialogs", describe_offer),
    ),
    hooks.AUTOSAVED.add(lambda store: {"before": before_engine_change(store)}),
)
