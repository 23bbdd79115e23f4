"""Protect a level with checks, and offer the two cures while checks fail. Both work in the background."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from hangtime.editor.canvas.description import ReachRowData, ReachSwitchData
from hangtime.editor.canvas.modes import set_mode
from hangtime.editor.canvas.reach_parts import ReachPart
from hangtime.editor.common.wording import listed
from hangtime.editor.features.reach import summary
from hangtime.editor.shell import ProjectState, Store, command
from hangtime.editor.shell.background import HOPS, Job
from jumpcore import InputError, Project
from jumpcore.design.numbers import counted

if TYPE_CHECKING:
    from jumpcore.reach.repair.platforms import Rebuilt
    from jumpcore.reach.repair.tuning import Repair

T = TypeVar("T")
_LONGER = 5


class RepairState(ProjectState):
    asked: Project | None = None  # The cures are for this very project, so any edit closes them.
    run_speed = True
    tries = moves_tried = 0
    patience = 1  # What the limit on the time of a search is multiplied by.


@command("checks.protect", "Protect this level with checks")
def protect(store: Store) -> None:
    from jumpcore.reach.repair.protect import protection

    project, level, slot = store.project, store.level, store.now.origin.slot

    def job() -> Job[None]:
        found = yield from protection(project, level)
        if store.in_gesture or (store.project, store.level, store.now.origin.slot) != (project, level, slot):
            store.notify("The project changed while its checks were being made, so none were added.", error=True)
            return
        store.amend = False
        if found.checks:
            store.edit_level(found.added_to(level))
        store.notify(found.text)

    store.background.ask("protect", object(), job, HOPS)


@command("repair.open", "Repair: find the nearest tuning that passes every check")
def open_repair(store: Store) -> None:
    if not any(level.checks for level in store.project.levels):
        raise InputError("There are no checks to repair. Protect this level makes them.")
    set_mode(store, "reach")
    state = store.state(RepairState)
    state.asked, state.patience = store.project, 1


@command("repair.longer")
def look_longer(store: Store) -> None:
    store.state(RepairState).patience *= _LONGER


@command("repair.close")
def close_repair(store: Store) -> None:
    store.state(RepairState).asked = None


@command("repair.run_speed")
def allow_run_speed(store: Store, on: bool) -> None:
    store.state(RepairState).run_speed = on


@command("repair.retune")
def take_tuning(store: Store) -> None:
    if (found := _tuning(store)) and found[0].project:
        store.edit_ignoring_locks(found[0].project)
        store.notify(f"Retuned, and every check holds. {'. '.join(found[1])}.")


@command("repair.move")
def take_moves(store: Store) -> None:
    if (found := _moves(store)) and found.shifts:
        store.edit(found.project)
        store.notify(f"Moved {listed([f'“{shift.name}”' for shift in found.shifts])}.{_in_the_map(store, found)}")


def drop_stale(store: Store) -> None:
    state = store.state(RepairState)
    if state.asked is not store.project:
        state.asked = None
        store.background.drop("repair")


def _tuning(store: Store) -> tuple[Repair, list[str]] | None:
    from jumpcore.game.retuning.cures import retuned

    state = store.state(RepairState)
    if (project := state.asked) is None:
        return None

    def job() -> Job[tuple[Repair, list[str]]]:
        state.tries = 0
        return retuned(project, (), state.run_speed, lambda tries: setattr(state, "tries", tries), _seconds(state))

    return _sought(store, "tuning", (project, state.run_speed), job, HOPS, lambda found: found[0].out_of_time)


def _moves(store: Store) -> Rebuilt | None:
    from jumpcore.reach.repair.platforms import with_platforms_moved

    state = store.state(RepairState)
    if (project := state.asked) is None:
        return None

    def job() -> Job[Rebuilt]:
        state.moves_tried = 0
        return with_platforms_moved(project, lambda tries: setattr(state, "moves_tried", tries), _seconds(state))

    return _sought(store, "moves", project, job, HOPS + 1, lambda found: found.out_of_time)


def _sought(
    store: Store, cure: str, inputs: object, job: Callable[[], Job[T]], priority: int, ran_out: Callable[[T], bool]
) -> T | None:
    """Only a search that ran out of time is made again when there is more."""
    patience = 1
    while True:
        found, fresh = store.background.ask(("repair", cure, patience), inputs, job, priority)
        if not (fresh and found and ran_out(found) and patience < store.state(RepairState).patience):
            return found if fresh else None
        patience *= _LONGER


def _seconds(state: RepairState) -> float:
    from jumpcore.reach.repair.least import MOST_SECONDS

    return MOST_SECONDS * state.patience


def _in_the_map(store: Store, found: Rebuilt) -> str:
    imported = any(level.source for level in store.project.levels if level.name in {it.level for it in found.shifts})
    return " Make the same change in the map, or the next import will undo it." * imported


def describe_buttons(store: Store) -> ReachPart:
    if store.background.progress("protect"):
        return ReachPart("checks", note="Making checks…", actions=[["Cancel", "work.cancel", {"kinds": ["protect"]}]])
    if summary.failing_text(store):
        return ReachPart("checks", actions=[["Repair", "repair.open"]])
    return ReachPart("checks", actions=[["Protect this level", "checks.protect"]])


def describe_cures(store: Store) -> ReachPart | None:
    state = store.state(RepairState)
    if state.asked is None:
        return None
    tuning, moves = _tuning(store), _moves(store)
    if tuning and tuning[0].project == store.project:
        return ReachPart("repair", "Repair", note="Every check holds.", actions=[["Close", "repair.close"]], leads=True)
    rows = [_tuning_row(tuning, state), _moves_row(store, moves)]
    actions = [["Retune", "repair.retune"]] * bool(tuning and tuning[0].project)
    actions += [["Move", "repair.move"]] * bool(moves and moves.shifts)
    ran_out = tuning and moves and (tuning[0].out_of_time or moves.out_of_time)
    actions += [["Look for longer", "repair.longer"]] * bool(ran_out)
    actions += [["Close" if tuning and moves else "Cancel", "repair.close"]]
    toggle = "repair.run_speed", {"on": not state.run_speed}
    allowed: ReachSwitchData = {"label": "May turn run speed", "on": state.run_speed, "action": toggle}
    return ReachPart("repair", "Repair", rows=rows, actions=actions, switches=[allowed], leads=True)


def _so_far(tries: int, state: RepairState) -> str:
    return f"{tries} tried. " * bool(tries) + f"The search ends after {_seconds(state):g} s of work."


def _tuning_row(found: tuple[Repair, list[str]] | None, state: RepairState) -> ReachRowData:
    if found is None:
        return _row("…", "", "Looking for the nearest tuning", _so_far(state.tries, state))
    repair, lines = found
    if repair.project:
        from jumpcore.game.retuning.cures import caution

        return _row("✓", "good", "A nearby tuning passes every check", f"{'. '.join(lines)}. {caution(repair)}")
    if repair.out_of_time:
        return _row("?", "unsure", "No tuning was found in the time")
    return _row("✕", "bad", "No tuning was found", f"{lines[0]} {'; '.join(lines[1:])}.")


def _moves_row(store: Store, found: Rebuilt | None) -> ReachRowData:
    state = store.state(RepairState)
    if found is None:
        return _row("…", "", "Looking for a platform to move", _so_far(state.moves_tried, state))
    if found.out_of_time:
        return _row("?", "unsure", "No platform to move was found in the time")
    if not found.shifts:
        return _row("✕", "bad", "No move of one platform was found")
    units, here = store.project.units, store.level.name
    moves = "".join(f"{it.text(units)}{f' in {it.level}' * (it.level != here)}. " for it in found.shifts).strip()
    if found.still_failing:
        return _row("!", "unsure", f"A move would leave {counted(found.still_failing, 'check')} failing", moves)
    return _row("✓", "good", "A move would pass every check", moves)


def _row(sign: str, tone: str, text: str, detail: str = "") -> ReachRowData:
    return {"sign": sign, "tone": tone, "text": text, "detail": detail, "action": None, "current": False}
