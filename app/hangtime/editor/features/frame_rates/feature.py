"""What this feature adds to the editor."""

from hangtime.editor.features.frame_rates import commands
from hangtime.editor.features.frame_rates.state import RatesState
from hangtime.editor.features.frame_rates.view import describe_rates
from hangtime.editor.shell import hooks
from hangtime.editor.shell.commands import COMMANDS
from hangtime.editor.shell.feature import Feature

FRAME_RATES: Feature = (
    COMMANDS.add(commands),
    hooks.DIALOGS.add(hooks.Dialog("rates", describe_rates, RatesState)),
)
