"""Change how a jump feels, at the same height, for a designer who has no figure in mind."""

from typing import Annotated

from attrs import evolve, frozen

from jumpcore.design.hang import with_hang
from jumpcore.design.outcome import Miss, results_of
from jumpcore.design.shaping import PART_OF_FLIGHT, SAME_GRAVITY, TALLER
from jumpcore.design.solver import Solution, explain, meet
from jumpcore.design.stretching import times_of
from jumpcore.design.tap_height import with_tap_in_proportion
from jumpcore.errors import InputError
from jumpcore.model import Jump
from jumpcore.model.params import Number, Value
from jumpcore.motion.tuning import Tuning

_MOST_HANG = 2.5


def _slider(label: str, help: str) -> Number:
    return Number(label, help, low=-1, high=1)


@frozen(kw_only=True)
class Feel(Value):
    """Each runs from −1 to 1, and 0 changes nothing."""

    snappier: Annotated[float, _slider("Snappier", "The same arc in less time, down to half. Left is floatier.")] = 0.0
    heavier_fall: Annotated[float, _slider("Heavier fall", "The same rise and a quicker fall, down to half.")] = 0.0
    more_hang: Annotated[float, _slider("More hang", "Less gravity near the top, and so more time there.")] = 0.0


def with_feel(tuning: Tuning, jump: Jump, feel: Feel) -> Solution:
    """The height is held, and so are the jump's locks."""
    had, locks = results_of(tuning, jump, tapped=False), jump.locks.given
    if not had["apex_height"] or not had["air_time"]:
        raise InputError("The feel of a jump can be changed only if it rises and lands.")
    # With the air time locked, a quicker rise would force a slower fall.
    against = [name for name in locks if name in PART_OF_FLIGHT and feel.snappier]
    against += [name for name in locks if PART_OF_FLIGHT.get(name) in ("fall", "whole") and feel.heavier_fall]
    if against:
        free_fall = all(PART_OF_FLIGHT[name] == "rise" for name in against)
        feel = evolve(feel, snappier=0.0, heavier_fall=feel.heavier_fall if free_fall else 0.0)
    goals, solved = {"apex_height": had["apex_height"]} | locks, jump
    if feel.more_hang:
        solved = with_hang(tuning, jump, _MOST_HANG**feel.more_hang)
        height = {"apex_height": goals["apex_height"]}
        solved = meet(tuning, solved, height, times_of(solved), TALLER if jump.curve else SAME_GRAVITY)
    now, pace = results_of(tuning, solved, tapped=False), 0.5**feel.snappier
    if feel.snappier or (feel.heavier_fall and "apex_distance" not in locks):
        goals.setdefault("apex_time", (now["apex_time"] or tuning.dt) * pace)
    if feel.heavier_fall:
        goals["fall_time"] = (now["fall_time"] or tuning.dt) * pace * 0.5**feel.heavier_fall
    solved = meet(tuning, solved, goals)
    if "tapped_height" not in locks:
        solved = with_tap_in_proportion(tuning, jump, solved)
    blocked = (Miss(name, locks[name], None, (name,)) for name in dict.fromkeys(against))
    return Solution(solved, (*explain(tuning, solved, goals, locks), *blocked))
