"""Protect a level with checks, and offer the two cures while checks fail. Both work in the background."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from attrs import Factory, define

from hangtime.editor.canvas.modes import set_mode
from hangtime.editor.common.wording import listed
from hangtime.editor.features.reach.answers.ranges import has_checks
from hangtime.editor.features.reach.description import ReachGroupData, ReachRowData, ReachSwitchData
from hangtime.editor.features.reach.lists.rows import group, plain_row
from hangtime.editor.shell import ProjectState, Store, command
from hangtime.editor.shell.background import HOPS, Job
from jumpcore import InputError, Project
from jumpcore.design.numbers import counted

if TYPE_CHECKING:
    from jumpcore.reach.repair.platforms import Rebuilt
    from jumpcore.reach.repair.tuning import Repair

T = TypeVar("T")
_LONGER = 5


@define
class CureSearch:
    tries: int = 0
    patience: int = 1  # What the limit on its time is multiplied by.

    @property
    def seconds(self) -> float:
        from jumpcore.reach.repair.least import MOST_SECONDS

        return MOST_SECONDS * self.patience

    def count(self, tries: int) -> None:
        self.tries = tries

    def row(self, text: str) -> ReachRowData:
        so_far = f"{self.tries} tried. " * bool(self.tries)
        return plain_row("searching", text, f"{so_far}The search ends after {self.seconds:g} s of work.")


@define
class RepairState(ProjectState):
    asked: Project | None = None  # The cures are for this very project, so any edit closes them.
    run_speed: bool = True
    tuning: CureSearch = Factory(CureSearch)
    moves: CureSearch = Factory(CureSearch)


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
    if not has_checks(store):
        raise InputError("There are no checks to repair. Protect this level makes them.")
    set_mode(store, "reach")
    state = store.state(RepairState)
    state.asked, state.tuning.patience, state.moves.patience = store.project, 1, 1


@command("repair.longer")
def look_longer(store: Store) -> None:
    """Only a search that ran out of time is made again."""
    state, tuning, moves = store.state(RepairState), _tuning(store), _moves(store)
    state.tuning.patience *= _LONGER if tuning and tuning[0].out_of_time else 1
    state.moves.patience *= _LONGER if moves and moves.out_of_time else 1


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
        levels = {shift.level for shift in found.shifts}
        is_imported = any(level.source for level in store.project.levels if level.name in levels)
        warning = " Make the same change in the map, or the next import will undo it." * is_imported
        store.notify(f"Moved {listed([f'“{shift.name}”' for shift in found.shifts])}.{warning}")


def drop_stale(store: Store) -> None:
    state = store.state(RepairState)
    if state.asked is not store.project:
        state.asked = None
        store.background.drop("repair")


def repair_list(store: Store) -> ReachGroupData | None:
    state, close = store.state(RepairState), ["Close", "repair.close"]
    if state.asked is None:
        return None
    tuning, moves = _tuning(store), _moves(store)
    if tuning and tuning[0].project == store.project:
        return group(store, "repair", "Repair", (), lambda row: row, "Every check holds.", actions=[close])
    rows = [
        _tuning_row(*tuning) if tuning else state.tuning.row("Looking for the nearest tuning"),
        _moves_row(store, moves) if moves else state.moves.row("Looking for a platform to move"),
    ]
    actions = [["Retune", "repair.retune"]] * bool(tuning and tuning[0].project)
    actions += [["Move", "repair.move"]] * bool(moves and moves.shifts)
    ran_out = tuning and moves and (tuning[0].out_of_time or moves.out_of_time)
    actions += [["Look for longer", "repair.longer"]] * bool(ran_out)
    actions += [close if tuning and moves else ["Cancel", "repair.close"]]
    toggle = "repair.run_speed", {"on": not state.run_speed}
    allowed: ReachSwitchData = {"label": "May turn run speed", "on": state.run_speed, "action": toggle}
    return group(store, "repair", "Repair", rows, lambda row: row, actions=actions, switches=[allowed])


def _tuning(store: Store) -> tuple[Repair, list[str]] | None:
    from jumpcore.game.retuning.cures import retuned

    state = store.state(RepairState)
    job = partial(retuned, run_speed=state.run_speed)
    return _sought(store, "tuning", state.tuning, job, state.run_speed, HOPS)


def _moves(store: Store) -> Rebuilt | None:
    from jumpcore.reach.repair.platforms import with_platforms_moved

    return _sought(store, "moves", store.state(RepairState).moves, with_platforms_moved, None, HOPS + 1)


def _sought(
    store: Store, name: str, search: CureSearch, find: Callable[..., Job[T]], options: object, priority: int
) -> T | None:
    if (project := store.state(RepairState).asked) is None:
        return None

    def job() -> Job[T]:
        search.tries = 0
        return find(project, progress=search.count, seconds=search.seconds)

    found, fresh = store.background.ask(("repair", name, search.patience), (project, options), job, priority)
    return found if fresh else None


def _tuning_row(repair: Repair, lines: list[str]) -> ReachRowData:
    from jumpcore.game.retuning.cures import caution

    if repair.project:
        return plain_row("reachable", "A nearby tuning passes every check", f"{'. '.join(lines)}. {caution(repair)}")
    if repair.out_of_time:
        return plain_row("unproven", "No tuning was found in the time")
    return plain_row("unreachable", "No tuning was found", f"{lines[0]} {'; '.join(lines[1:])}.")


def _moves_row(store: Store, found: Rebuilt) -> ReachRowData:
    if found.out_of_time:
        return plain_row("unproven", "No platform to move was found in the time")
    if not found.shifts:
        return plain_row("unreachable", "No move of one platform was found")
    units, here = store.project.units, store.level.name
    moves = " ".join(f"{it.text(units)}{f' in {it.level}' * (it.level != here)}." for it in found.shifts)
    if found.still_failing:
        return plain_row("harder", f"A move would leave {counted(found.still_failing, 'check')} failing", moves)
    return plain_row("reachable", "A move would pass every check", moves)
