"""What a jump achieves, in the terms that goals and locks use, and whether that is near enough."""

from collections.abc import Mapping
from functools import lru_cache

from attrs import frozen

from jumpcore.design.measure.metrics import Metrics, measure
from jumpcore.design.numbers import length_text, time_text
from jumpcore.model import Goals, Jump
from jumpcore.model.params import fields
from jumpcore.motion.flight import TAP
from jumpcore.motion.phases import heeds_button, keeps_its_pace
from jumpcore.motion.tuning import Tuning

HEIGHTS = ("apex_height", "tapped_height")
HEIGHT_TOLERANCE = 1e-4  # Of the height. Times and distances are met to a tick.
SLIGHT = 0.005  # A share of a result that rounding may cost, in an engine or in the short numbers of a game.
_SPARSE_HZ = 8


@frozen
class Miss:
    """A goal that could not be met."""

    goal: str
    wanted: float
    nearest: float | None
    """None if the jump has no such result, as when it never lands."""
    locks: tuple[str, ...] = ()
    """The locks that stand in its way."""
    cause: str = ""

    @property
    def is_slight(self) -> bool:
        return abs((self.nearest or 0) / self.wanted - 1) <= SLIGHT

    def text(self, units: str) -> str:
        if self.locks == (self.goal,):
            return f"{label(self.goal)} is locked."
        start = f"{label(self.goal)} cannot be {value_text(self.goal, self.wanted, units)}"
        if self.locks:
            names = " and ".join(label(name).lower() for name in self.locks)
            start += f" while {names} {'are' if len(self.locks) > 1 else 'is'} locked"
        start += f": {self.cause}." if self.cause else "."
        if self.nearest is None:
            return start
        nearest = value_text(self.goal, self.nearest, units)
        if nearest == value_text(self.goal, self.wanted, units):
            nearest = f"{self.nearest:.7g} {nearest.rpartition(' ')[2]}"
        return f"{start} The nearest is {nearest}."


def label(goal: str) -> str:
    return fields(Goals)[goal].param.label


def value_text(goal: str, value: float, units: str) -> str:
    return time_text(value) if goal.endswith("time") else length_text(value, units)


@lru_cache(16)  # Enough that the jump which a drag starts from outlasts one move's trials.
def held(tuning: Tuning, jump: Jump) -> Metrics:
    """The held jump. An exact one is the same at any rate, so it is flown in a few long ticks."""
    return measure(tuning.at_rate(_SPARSE_HZ) if _is_free_of_ticks(tuning, jump) else tuning, jump)


def _is_free_of_ticks(tuning: Tuning, jump: Jump) -> bool:
    return tuning.exact and not jump.curve and keeps_its_pace(jump) and not tuning.horizontal_drag


@lru_cache(8)
def tapped_height(tuning: Tuning, jump: Jump) -> float | None:
    metrics = measure(tuning, jump, TAP) if heeds_button(jump) else held(tuning, jump)
    return metrics.apex_height if metrics.peaks else None


def held_results(metrics: Metrics) -> dict[str, float | None]:
    peaks, air_time = metrics.peaks, metrics.air_time
    return {
        "apex_height": metrics.apex_height if peaks else None,
        "apex_time": metrics.apex_time if peaks else None,
        "apex_distance": abs(metrics.flight.apex.position[0]) if peaks else None,
        "fall_time": None if air_time is None else air_time - metrics.apex_time,
        "air_time": air_time,
        "distance": None if metrics.distance is None else abs(metrics.distance),
    }


def results_of(tuning: Tuning, jump: Jump, tapped: bool = True) -> dict[str, float | None]:
    """The jump's results, by the names of the fields of `Goals`."""
    return held_results(held(tuning, jump)) | {"tapped_height": tapped_height(tuning, jump) if tapped else None}


def unmet(tuning: Tuning, jump: Jump, goals: Mapping[str, float]) -> dict[str, float | None]:
    """The goals that the jump misses, each with what it has instead."""
    found = results_of(tuning, jump, "tapped_height" in goals)
    pace = (found["distance"] or 0) / (found["air_time"] or 1)

    def allowed(name: str) -> float:
        if name in HEIGHTS or _is_free_of_ticks(tuning, jump):
            return goals[name] * HEIGHT_TOLERANCE
        return tuning.dt * (1 + 1e-6) * (1 if name.endswith("time") else pace)

    return {
        name: value
        for name, wanted in goals.items()
        if (value := found[name]) is None or abs(value - wanted) > allowed(name)
    }
