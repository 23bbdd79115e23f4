"""Start from a game's own numbers, and get the tuned ones back."""

from hangtime.editor.features.my_game import commands
from hangtime.editor.features.my_game.commands import MyGameState
from hangtime.editor.features.my_game.view import describe_game
from hangtime.editor.shell import COMMANDS, Feature, Store, hooks


def _close(store: Store) -> None:
    """The dialog showed the numbers of the project that has been left."""
    if store.dialog == "game":
        store.dialog = None


FEATURE: Feature = (
    COMMANDS.add(commands),
    hooks.DIALOGS.add(hooks.Dialog("game", describe_game, MyGameState)),
    hooks.PROJECT_SWITCHED.add(_close),
)
