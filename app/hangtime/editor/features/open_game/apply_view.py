"""The Apply dialog."""

from hangtime.editor.features.open_game.apply import planned, size_of
from hangtime.editor.features.open_game.description import ApplyData
from hangtime.editor.features.open_game.measure import can_measure
from hangtime.editor.features.open_game.measure_view import describe_run
from hangtime.editor.features.open_game.state import OpenGameState
from hangtime.editor.shell import Store
from hangtime.editor.shell.folder import FolderState, is_open_game
from jumpcore import InputError
from jumpcore.design.numbers import in_full

_PATCH = "This browser cannot write in the folder. Use the patch there with git apply, or change the lines by hand."
_WRITING = "Writing. If the browser asks for permission, it waits for your answer."
_FOREIGN = "This project was not opened from {}. Apply it only if these are the changes that you want."


def describe_apply(store: Store) -> ApplyData:
    folder, state, bindings = store.state(FolderState), store.state(OpenGameState), store.project.bindings
    shown: ApplyData = {
        "title": "Undo apply" if state.undoing else "Apply to my game",
        "confirm": "Put them back" if state.undoing else "Write the changes",
        "step": "done",
        "summary": "",
        "problem": state.problem,
        "numbers": [],
        "diff": "",
        "warnings": [],
        "note": "",
        "run": None,
        "canMeasure": can_measure(store) and not state.undoing,
        "measured": bool(bindings and bindings.measured),
        "canUndo": False,
    }
    if state.outcome:
        summary, _, note = state.outcome.partition(". ")
        run = describe_run(store, state.run) if state.run and state.run.after_apply else None
        return shown | {"summary": f"{summary.rstrip('.')}.", "note": note, "run": run, "canUndo": not state.undoing}
    if state.asleep == store.now.origin.slot:
        return shown | {"step": "wake", "summary": "The browser needs a click before it reads the game's folder again."}
    if folder.access is None:
        return shown | {"step": "choose", "summary": "Choose the game's folder to see what would change in it."}
    try:
        plan = planned(store)
    except InputError as error:
        return shown | {"step": "done" if is_open_game(store) else "choose", "problem": f"In {folder.name}: {error}."}
    if not plan.files:
        return shown | {"summary": "The game's files already have these numbers.", "warnings": plan.warnings}
    return shown | {
        "step": "patch" if folder.access == "read" else "write",
        "summary": f"{size_of(plan)} will change.",
        "numbers": [(it.name, it.file, in_full(it.old), in_full(it.new)) for it in plan.numbers],
        "diff": plan.diff,
        "warnings": [*plan.warnings, *([] if is_open_game(store) else [_FOREIGN.format(folder.name)])],
        "note": _PATCH if folder.access == "read" else _WRITING if state.writing else "",
    }
