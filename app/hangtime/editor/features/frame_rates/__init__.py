"""The dialog that compares the selected jump at other frame rates."""

from hangtime.editor.features.frame_rates import commands
from hangtime.editor.features.frame_rates.commands import RatesState
from hangtime.editor.features.frame_rates.view import describe_rates
from hangtime.editor.shell import COMMANDS, Feature, hooks

FEATURE: Feature = (
    COMMANDS.add(commands),
    hooks.DIALOGS.add(hooks.Dialog("rates", describe_rates, RatesState)),
)
