"""From the results that a designer asks for to the numbers that give them. docs/solver.md has the rules."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager

from attrs import evolve, frozen

from jumpcore.design.numbers import tidy
from jumpcore.design.solve.conflicts import deciding_goals, explain, reconciled
from jumpcore.design.solve.curve_goals import keyed_to_goals
from jumpcore.design.solve.results import Miss, results_of, unmet
from jumpcore.design.solve.stretch_search import LONGER_FALL, PART_OF_FLIGHT, SLOWER, TALLER, Way, shape
from jumpcore.design.solve.tap_height import with_tap_in_proportion, with_tapped_height
from jumpcore.errors import Path
from jumpcore.limits import MAX_SOLVING_TICKS
from jumpcore.model import Goals, Jump
from jumpcore.motion.budget import Budget
from jumpcore.motion.tuning import Tuning


@frozen
class Solution:
    jump: Jump
    misses: tuple[Miss, ...] = ()
    """The goals that were not met. The jump is then the nearest that was found."""


@contextmanager
def _within_budget() -> Iterator[None]:
    with Budget("solving this jump", MAX_SOLVING_TICKS).counting():
        yield


@_within_budget()
def solve(tuning: Tuning, jump: Jump, goals: Goals) -> Solution:
    """The jump, stretched to meet the goals. Its locks hold, except that a goal for a locked result moves that lock."""
    asked = goals.given
    locks = {name: value for name, value in jump.locks.given.items() if name not in asked}
    wanted = dict(asked)
    if "apex_height" in asked and "tapped_height" in locks:
        wanted["apex_height"] = max(asked["apex_height"], locks["tapped_height"])
    solved = meet(tuning, jump, locks | wanted)
    if unmet(tuning, solved, locks).keys() - unmet(tuning, jump, locks).keys():
        solved = _as_far_as_locks_allow(tuning, jump, locks, wanted)
    if "tapped_height" not in locks | asked:
        solved = with_tap_in_proportion(tuning, jump, solved)
    misses = explain(tuning, solved, locks | asked, locks)
    reached = asked | {miss.goal: tidy(miss.nearest) for miss in misses if miss.nearest and miss.goal in asked}
    moved = {name: reached[name] for name in jump.locks.given if name in asked}
    return Solution(evolve(solved, locks=evolve(jump.locks, **moved)), misses)


@_within_budget()
def meet(
    tuning: Tuning, jump: Jump, goals: Mapping[str, float], fixed: Collection[Path] = (), way: Way | None = None
) -> Jump:
    """The jump nearest to the goals, of which earlier ones count more. The fields at `fixed` keep their values.

    With a `way`, a single goal is met by stretching that way alone. Otherwise the height is kept unless it is a goal.
    """
    now = results_of(tuning, jump, tapped=False)
    times = reconciled({name: goals[name] for name in deciding_goals(goals, now)}, now, tuning.dt)
    height = {"apex_height": goals["apex_height"]} if "apex_height" in goals else {}
    if any(abs((now[name] or 0) / value - 1) > 1e-6 for name, value in (height | times).items()):
        if way and len(height | times) == 1:
            ways = [way]
        else:
            ways = _ways_for({PART_OF_FLIGHT[name] for name in times})
            height = height or ({"apex_height": now["apex_height"]} if now["apex_height"] else {})
        if jump.curve and height and not fixed:
            jump = _shaped_curve(tuning, jump, height | times, ways, goals)
        else:
            jump = _shaped(tuning, jump, height | times, ways, fixed)
    if "tapped_height" in goals:
        jump = with_tapped_height(tuning, jump, goals["tapped_height"], fixed)
    return jump


def _ways_for(parts: set[str]) -> list[Way]:
    """One way to stretch for the height, and one for each part of the flight that has a goal."""
    if len(parts) == 2:
        return [TALLER, SLOWER, LONGER_FALL]
    return [TALLER, LONGER_FALL if "fall" in parts else SLOWER] if parts else [TALLER]


def _shaped(tuning: Tuning, jump: Jump, goals: Mapping[str, float], ways: list[Way], fixed: Collection[Path]) -> Jump:
    """If the fall time and the air time leave a rise of only a few ticks, solve for that rise directly."""
    first = shape(tuning, jump, goals, ways, fixed)
    if not {"fall_time", "air_time"} <= goals.keys() or not (missed := unmet(tuning, first, goals)):
        return first
    by_rise = {name: value for name, value in goals.items() if name != "air_time"}
    second = shape(tuning, jump, by_rise | {"apex_time": goals["air_time"] - goals["fall_time"]}, ways, fixed)
    return second if len(unmet(tuning, second, goals)) < len(missed) else first


def _shaped_curve(
    tuning: Tuning, jump: Jump, deciding: Mapping[str, float], ways: list[Way], goals: Mapping[str, float]
) -> Jump:
    """A curve's own keys are stretched if that is enough. If not, it gets keys at its apex and its landing."""
    plain = shape(tuning, jump, deciding, ways, (), once=True)
    shown = {name: value for name, value in goals.items() if name != "tapped_height"} | dict(deciding)
    if not unmet(tuning, plain, shown):
        return plain
    keyed = keyed_to_goals(tuning, jump, deciding)
    return min(plain, keyed, key=lambda it: (len(unmet(tuning, it, deciding)), len(unmet(tuning, it, shown))))


def _as_far_as_locks_allow(tuning: Tuning, jump: Jump, locks: Mapping[str, float], asked: Mapping[str, float]) -> Jump:
    now, broken = results_of(tuning, jump), unmet(tuning, jump, locks).keys()
    best, low, high = jump, 0.0, 1.0
    for _ in range(7):
        share = (low + high) / 2
        between = {name: (now[name] or value) ** (1 - share) * value**share for name, value in asked.items()}
        trial = meet(tuning, jump, {**locks, **between})
        if unmet(tuning, trial, locks).keys() <= broken:
            best, low = trial, share
        else:
            high = share
    return best
