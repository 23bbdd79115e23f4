"""The game's part of the top bar."""

from hangtime.editor.features.open_game.description import GameBarPart
from hangtime.editor.features.open_game.state import OpenGameState
from hangtime.editor.shell import Store
from hangtime.editor.shell.folder import FolderState, changed_code, is_open_game


def describe_bar(store: Store) -> GameBarPart:
    folder, state, bindings = store.state(FolderState), store.state(OpenGameState), store.project.bindings
    bar: GameBarPart = {"game": None, "gameFolder": None, "measureState": None, "toApply": None}
    if bindings:
        bar["toApply"] = sum(number.value != number.saved for number in bindings.numbers)
        doubt = "Code changed" if changed_code(store) else None if bindings.measured else "Unmeasured"
        bar["measureState"] = "Measuring…" if state.run and state.run.working else doubt
    if bindings and is_open_game(store):
        watching = "Read once, not watched" if folder.access == "read" else "Watching"
        bar["game"] = {
            "status": f"Not watched: {state.trouble}" if state.trouble else f"{watching}: {folder.name}",
            "troubled": state.trouble is not None,
            "runnable": bindings.can_be_measured,
            "save": "Download the project file" if folder.access == "read" else "Save the project beside the game",
            "canUndoApply": any(number.previous is not None for number in bindings.numbers),
        }
    elif state.asleep == store.now.origin.slot:
        bar["gameFolder"] = "asleep"
    elif folder.access == "server":
        bar["gameFolder"] = "served"
    return bar
