"""The dialog for measuring the real game, and the figures that Apply shows too."""

from hangtime.editor.common.wording import listed
from hangtime.editor.features.open_game.description import MeasureData, MeasuredData, MeasureRunData
from hangtime.editor.features.open_game.measure import can_measure
from hangtime.editor.features.open_game.state import MeasureRun, OpenGameState
from hangtime.editor.shell import Store
from hangtime.editor.shell.folder import FolderState, changed_code, shown_remarks
from jumpcore import Project
from jumpcore.design.numbers import length_text, time_text
from jumpcore.game.turning.following import bindings_of
from jumpcore.model.bindings import Figure

_ABOUT = "This tuning was read from the game's source, so it may miss what the code does with its numbers."
_CHANGED = "The code in {} has changed since this tuning was made from it, so the game may now jump otherwise."
_HOW = "Measuring presses the buttons of a GDScript player in Godot 4, and fits the tuning to what it really does."
_ONLY_GODOT = (
    "Only a GDScript player in Godot 4 can be measured. "
    "For this one, log a jump in the game, and choose File, then Compare with a game's log."
)


def describe_measure(store: Store) -> MeasureData:
    bindings, run = store.project.bindings, store.state(OpenGameState).run
    if run is None and bindings and bindings.measured:
        run = MeasureRun(after_apply=False, figures=bindings.measured)
    changed = changed_code(store)
    if changed and run and run.figures:  # Its figures are those of the old code.
        run = None
    shown: MeasureData = {
        "about": _CHANGED.format(listed(changed)) if changed else _ABOUT,
        "readAgain": bool(changed) and not (run and run.working),
        "how": None if run else _HOW,
        "command": None,
        "run": describe_run(store, run) if run else None,
        "remarks": shown_remarks(store),
        "start": None,
    }
    if not bindings or not bindings.can_be_measured:
        return shown | {"how": _ONLY_GODOT}
    if can_measure(store):
        return shown | {"start": None if run and run.working else "Measure again" if run else "Measure"}
    if store.state(FolderState).access == "server" and not store.state(FolderState).can_measure:
        advice, command = "Godot was not found, so start again with its path:", "hangtime open . --godot PATH"
    else:
        advice, command = "A web page cannot start Godot, so run this in the game's folder:", "hangtime open ."
    return shown | {"how": f"{_HOW} {advice}", "command": command}


def describe_run(store: Store, run: MeasureRun) -> MeasureRunData:
    if run.working:
        return {"working": run.working}
    if run.problem:
        return {"problem": run.problem}
    rows = [_row(store.project, measured) for measured in run.figures]
    tuning = "the tuning" if run.after_apply else "the fitted tuning"
    if large := [row["name"].lower() for row in rows if row["large"]]:
        verdict = f"The real game differs from {tuning} in {listed(large)}."
    else:
        verdict = f"The real game matches {tuning}: within 1%, and within 2 ticks in time."
    return {"verdict": verdict, "close": not large, "figures": rows}


def _row(project: Project, measured: Figure) -> MeasuredData:
    unit, scale = measured.unit(project.units), bindings_of(project).scale
    both = measured.game, measured.tuning
    game, tuning = (time_text(it) if unit == "s" else length_text(it * scale, unit) for it in both)
    large = measured.differs(project.engine.hz)
    return {"name": measured.name.capitalize(), "game": game, "tuning": tuning, "large": large}
