"""Solve the game's numbers for a jump's results, under the game's own stepping."""

from collections.abc import Collection, Mapping, Sequence

from attrs import frozen

from jumpcore.design.numbers import tidy
from jumpcore.design.solve.results import HEIGHTS, SLIGHT, Miss, held, results_of, unmet
from jumpcore.design.solve.stretch_search import PART_OF_FLIGHT
from jumpcore.errors import Path
from jumpcore.game.turning.following import bindings_of, game_jumps, with_numbers
from jumpcore.game.turning.levers import Levers
from jumpcore.game.turning.search import reluctance
from jumpcore.game.turning.targets import Demand, Result, Trials
from jumpcore.limits import MAX_SOLVING_TICKS
from jumpcore.model import Project
from jumpcore.model.bindings import GameNumber
from jumpcore.model.paths import get, put_all
from jumpcore.motion.budget import Budget
from jumpcore.motion.tuning import Tuning

_ROUGHLY = 0.06
_OF_A_FLIGHT = ("gravity", "run_speed", "fall_gravity_scale", "max_fall_speed", "drag")
_LAST_RESORTS = {"max_fall_speed", "drag", "duration", "min_duration"}
_NO_SUCH_RESULT = "the jump does not rise and land, or does not run"


@frozen
class Turned:
    project: Project
    misses: tuple[Miss, ...] = ()
    """The goals and locks that were not met. The project is then the nearest that was found."""


def turned_to(project: Project, goals: Mapping[str, float], jump: int = 0) -> Turned:
    """The project with its numbers turned until this jump has these results, of which the earlier count more.

    Every jump's locks hold, except that a goal for a locked result moves that lock. The height and the times that
    are not asked for stay as they are, where the numbers allow.
    """
    if not goals:
        return Turned(project)
    asked = {Result(jump, name): value for name, value in goals.items()}
    locks = {result: value for result, value in _locks(project).items() if result not in asked}
    wanted, trials = locks | asked, Trials(project)
    height = Result(jump, "apex_height")
    # A tap is never made lower by lowering the whole jump.
    first = [trials.demand(height)] if "tapped_height" in goals and height not in wanted else []
    kept = _kept(trials, jump, wanted, _reaches_fall_cap(project, jump))
    # The run speed changes the whole game, so it turns only if a goal or the height would otherwise be lost.
    running = _running(trials)
    turned = _turned(project, trials, wanted, first, kept, running)
    at_stake = {height: trials.real(trials.start, height) or 1.0} | wanted
    if running and (lost := len(_misses(turned.project, at_stake))):
        other = _turned(project, trials, wanted, first, kept)
        turned = other if len(_misses(other.project, at_stake)) < lost else turned
    misses = turned.misses
    reached = dict(goals) | {miss.goal: tidy(miss.nearest) for miss in misses if miss.nearest and miss.goal in goals}
    moved_locks = (name for name in project.jumps[jump].locks.given if name in goals)
    return Turned(put_all(turned.project, {("jumps", jump, "locks", it): reached[it] for it in moved_locks}), misses)


def turned_together(project: Project, goals: Mapping[Result, float], kept: Mapping[Result, float]) -> Turned:
    """Turns the numbers for several jumps at the same run speed. The locks hold, and `kept` is met if it can be."""
    trials, locks = Trials(project), _locks(project)
    wanted = locks | {result: value for result, value in goals.items() if result not in locks}
    others = [trials.demand(result, value) for result, value in kept.items() if result not in wanted]
    return _turned(project, trials, wanted, [], others, _running(trials))


def results_in(project: Project, jump: int) -> dict[str, float | None]:
    """The results of a jump while its button is held."""
    return results_of(Tuning.of(project), project.jumps[jump], tapped=False)


def _running(trials: Trials) -> set[str]:
    return {name for it in trials.fields if it.path[-1] == "run_speed" for name in it.formula.names}


def _reaches_fall_cap(project: Project, jump: int) -> bool:
    cap = project.character.max_fall_speed
    return cap is not None and held(Tuning.of(project), project.jumps[jump]).flight.end.speed <= -0.999 * cap


def _kept(trials: Trials, jump: int, wanted: Mapping[Result, float], capped: bool) -> list[Demand | None]:
    """What is not asked for and should stay: the height, then the rise, then the fall unless a cap decides that."""
    height, rise, fall = (Result(jump, name) for name in ("apex_height", "apex_time", "fall_time"))
    parts = {PART_OF_FLIGHT[it.name]: it for it in wanted if it.jump == jump and it.name in PART_OF_FLIGHT}
    kept = [] if height in wanted else [trials.demand(height)]
    if parts.keys() == {"whole"}:  # The rise and the fall share a longer flight, roughly as they do now.
        whole, rise_time = (trials.real(trials.start, it) for it in (parts["whole"], rise))
        longer = Demand(rise, rise_time * wanted[parts["whole"]] / whole, _ROUGHLY) if whole and rise_time else None
        return [*kept, longer]
    if parts.keys() <= {"fall"}:
        kept.append(trials.demand(rise))
    return kept if parts or capped else [*kept, trials.demand(fall)]


def with_locks_met(project: Project, numbers: Collection[str], fields: Collection[Path]) -> Project:
    """The project with every jump's locks met again after an edit. These numbers and bound fields stay as edited."""
    locks = _locks(project)
    if not _misses(project, locks):
        return project
    trials = Trials(project)
    edited = [Demand(field, get(project, field.path)) for field in trials.fields if field.path in fields]
    return _turned(project, trials, locks, edited, [], numbers).project


def _locks(project: Project) -> dict[Result, float]:
    jumps = ((index, project.jumps[index]) for index in sorted(game_jumps(project)))
    return {Result(index, name): value for index, jump in jumps for name, value in jump.locks.given.items()}


def _turned(
    project: Project,
    trials: Trials,
    goals: Mapping[Result, float],
    first: Sequence[Demand | None],
    kept: Sequence[Demand | None],
    fixed: Collection[str] = (),
) -> Turned:
    """The `first` demands count more than the goals, and the `kept` ones less. The `fixed` numbers are not turned."""
    with Budget("turning the game's numbers", MAX_SOLVING_TICKS).counting():
        needed = [*filter(None, (*first, *map(trials.demand, goals, goals.values())))]
        demands = [*needed, *filter(None, kept)]
        results = [*goals, *(it.what for it in kept if it and isinstance(it.what, Result) and it.what.name in HEIGHTS)]
        levers = [number for number in _levers(project, trials, results) if number.name not in fixed]
        search = Levers(trials, demands, levers, trials.start)
        values = search.solve(len(needed))
    turned, causes = with_numbers(project, values), {it.what: search.cause(row) for row, it in enumerate(demands)}
    misses = (
        Miss(result.name, goals[result], nearest, (), causes.get(result, _NO_SUCH_RESULT))
        for result, nearest in _misses(turned, goals).items()
    )
    return Turned(turned, tuple(misses))


def _levers(project: Project, trials: Trials, goals: Collection[Result]) -> list[GameNumber]:
    """The numbers that may shape these results, the best to turn first.

    The run speed and timers are a last resort. The fall cap turns only if the fall is asked for.
    """
    jumps, feeds = {goal.jump for goal in goals}, dict[str, set[object]]()
    for field in trials.fields:
        if field.path[1] in (jumps if field.path[0] == "jumps" else _OF_A_FLIGHT):
            for name in field.formula.names:
                feeds.setdefault(name, set()).add(field.path[-1])
    falls = any(PART_OF_FLIGHT.get(goal.name) in ("fall", "whole") for goal in goals)
    numbers = (it for it in bindings_of(project).numbers if it.name in feeds and it.value)
    return sorted(
        (it for it in numbers if falls or feeds[it.name] != {"max_fall_speed"}),
        key=lambda it: ("run_speed" in feeds[it.name], feeds[it.name] <= _LAST_RESORTS, reluctance(it)),
    )


def misses_of(project: Project, jump: int, goals: Mapping[str, float]) -> dict[str, float | None]:
    """As `unmet`, but allowing for the rounding of the game's numbers."""
    missed = unmet(Tuning.of(project), project.jumps[jump], goals) if goals else {}
    return {name: value for name, value in missed.items() if abs((value or 0) / goals[name] - 1) > SLIGHT}


def _misses(project: Project, goals: Mapping[Result, float]) -> dict[Result, float | None]:
    """The goals that are missed, each with what its jump has instead."""
    missed = {result: misses_of(project, result.jump, {result.name: value}) for result, value in goals.items()}
    return {result: found[result.name] for result, found in missed.items() if found}
