"""Open a game's own folder: read it, watch it, measure it, and write the tuned numbers back."""

from hangtime.editor.features.open_game.bar import describe_bar
from hangtime.editor.features.open_game.state import OpenGameState
from hangtime.editor.shell import COMMANDS, PANE_PARTS, Feature, PanePart, Store, hooks, later
from hangtime.editor.shell.commands import Command
from hangtime.editor.shell.folder import FolderState, is_open_game

# A command's name is its handler's module and function. Most visits open no game, so a module loads when it is used.
_ACTIONS = (
    "folder.open", "folder.reading", "folder.refused",
    "opening.show", "opening.choose", "opening.include", "opening.finish", "opening.save",
    "apply.write", "apply.undo", "apply.patch", "measure.show", "measure.start", "measure.cancel",
)  # fmt: skip
_NEWS = ("folder.change", "folder.trouble", "folder.asleep", "folder.progress", "folder.done")


def _commands(store: Store) -> dict[str, Command]:
    return {name: Command(later(__name__, name), passive=name in _NEWS) for name in (*_ACTIONS, *_NEWS)} | {
        "folder.pick": Command(later(__name__, "folder.pick"), "Open my game's folder", {"Shift+o": {}}),
        "apply.show": Command(later(__name__, "apply.show"), "Apply to my game", {"Mod+Enter": {}}),
    }


def _recall_after_arrival(store: Store) -> None:
    """A folder that has just been picked may not have become the open project's."""
    state = store.state(OpenGameState)
    if state.arrived and store.dialog is None:
        state.arrived = False
        _recall(store)


def _recall(store: Store) -> None:
    """The page may remember the folder of the open project."""
    if store.project.bindings and store.state(FolderState).slot != (slot := store.now.origin.slot):
        store.ask_page({"effect": "folder", "action": "recall", "slot": slot})


def _can_follow(store: Store) -> bool:
    return is_open_game(store) and not store.in_gesture


FEATURE: Feature = (
    COMMANDS.add(_commands),
    PANE_PARTS.add(PanePart("topbar", describe_bar)),
    hooks.DIALOGS.add(
        hooks.Dialog("open-game", later(__name__, "opening_view.describe_opening"), OpenGameState, of_project=True),
        hooks.Dialog("apply", later(__name__, "apply_view.describe_apply"), OpenGameState, of_project=True),
        hooks.Dialog("measure", later(__name__, "measure_view.describe_measure"), OpenGameState, of_project=True),
    ),
    hooks.AFTER_COMMAND.add(_recall_after_arrival, later(__name__, "watching.follow", when=_can_follow)),
    hooks.PROJECT_SWITCHED.add(_recall),
)
