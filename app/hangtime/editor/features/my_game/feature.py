"""What this feature adds to the editor."""

from hangtime.editor.features.my_game import commands
from hangtime.editor.features.my_game.state import MyGameState
from hangtime.editor.features.my_game.view import describe_game
from hangtime.editor.shell import hooks
from hangtime.editor.shell.commands import COMMANDS
from hangtime.editor.shell.feature import Feature
from hangtime.editor.shell.store import Store


def _close(store: Store) -> None:
    """The dialog showed the numbers of the project that has been left."""
    if store.dialog == "game":
        store.dialog = None


MY_GAME: Feature = (
    COMMANDS.add(commands),
    hooks.DIALOGS.add(hooks.Dialog("game", describe_game, MyGameState)),
    hooks.PROJECT_SWITCHED.add(_close),
)
