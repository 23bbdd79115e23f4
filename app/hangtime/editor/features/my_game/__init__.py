"""Start from a game's own numbers, and get the tuned ones back."""

from hangtime.editor.features.my_game import commands
from hangtime.editor.features.my_game.commands import MyGameState
from hangtime.editor.features.my_game.view import describe_game
from hangtime.editor.shell import COMMANDS, Feature, hooks

FEATURE: Feature = (
    COMMANDS.add(commands),
    hooks.DIALOGS.add(hooks.Dialog("game", describe_game, MyGameState, of_project=True)),
)
