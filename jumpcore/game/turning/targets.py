"""What a search of the game's numbers aims for, and how far some values of them are from it."""

import math
from collections.abc import Sequence
from functools import lru_cache

from attrs import evolve, frozen

from jumpcore.design.solve.results import HEIGHT_TOLERANCE, HEIGHTS, held, held_results, tapped_height
from jumpcore.design.solve.stretch_search import PART_OF_FLIGHT, lean
from jumpcore.errors import InputError
from jumpcore.game.turning.following import BoundField, Numbers, bindings_of, bound_fields
from jumpcore.game.turning.search import NEAR
from jumpcore.model import Jump, Project
from jumpcore.model.paths import put_all
from jumpcore.motion.tuning import Tuning

_SECONDS = {"rise": "apex_time", "fall": "fall_time", "whole": "air_time"}
_HEIGHT_SLACK = 0.002  # Of a height: how far rounding may move it.
_TICK_SLACK = 0.2  # Of a tick: how far rounding may move a time.
_WITHIN_TICK = 0.4  # How far from the middle of its tick an apex may be aimed.


@frozen
class Result:
    """One result of one jump, by its name in `Goals`."""

    jump: int
    name: str


@frozen
class Demand:
    what: Result | BoundField
    value: float
    slack: float = NEAR
    """The share of the value that it may be missed by."""


class Trials:
    """The results that a project has with other values of its numbers."""

    def __init__(self, project: Project) -> None:
        self.start, self.fields = bindings_of(project).values, bound_fields(project)
        self._bare = evolve(project, levels=(), knobs=(), pads=(), bindings=None)
        self._stepped = project.engine.integrator != "exact"
        self._made: dict[tuple[float, ...], Project] = {tuple(self.start.values()): self._bare}

    def demand(self, result: Result, value: float | None = None) -> Demand | None:
        """Aim at this value of a result, or at the one that it has. None if the jump has no such result."""
        if (found := self._result(self.start, result)) is None:
            return None
        (real, smooth), part = found, PART_OF_FLIGHT.get(result.name)
        if result.name in HEIGHTS:  # A new height is rounded upwards, so that it clears the ledge that it is meant for.
            raised = value * (1 + _HEIGHT_SLACK - HEIGHT_TOLERANCE) if value and not math.isclose(value, real) else real
            return Demand(result, raised, _HEIGHT_SLACK)
        if not self._stepped or part is None:
            return Demand(result, value or real)
        seconds = self._result(self.start, Result(result.jump, _SECONDS[part]))
        tick = real / (seconds or found)[0] / self._bare.engine.hz  # The seconds or the distance in one tick.
        if part == "rise" and value:  # The apex can only be on a tick, so anywhere within that tick will do.
            value = max(1, round(value / tick)) * tick
            return Demand(result, value, _WITHIN_TICK * tick / value)
        if part == "fall" and value:  # It is counted from the apex's tick.
            value = max(value / 2, value + smooth - real)
        value = value or min(real + _WITHIN_TICK * tick, max(real - _WITHIN_TICK * tick, smooth))
        return Demand(result, value, max(NEAR, _TICK_SLACK * tick / value))

    def errors(self, numbers: Numbers, demands: Sequence[Demand]) -> list[float] | None:
        errors = []
        for demand in demands:
            if isinstance(demand.what, BoundField):
                errors.append((demand.what.value(numbers) - demand.value) / (abs(demand.value) or 1))
            elif found := self._result(numbers, demand.what):
                errors.append(math.log(found[1] / demand.value) * NEAR / demand.slack)
            else:
                return None
        return None if any(map(math.isnan, errors)) else errors

    def real(self, numbers: Numbers, result: Result) -> float | None:
        return (self._result(numbers, result) or (None,))[0]

    def _result(self, numbers: Numbers, result: Result) -> tuple[float, float] | None:
        """The result, and the same without the stairs that ticks put in it."""
        if (project := self._made.get(key := tuple(numbers.values()))) is None:
            changed = {name for name, value in numbers.items() if value != self.start[name]}
            fields = {it.path: it.value(numbers) for it in self.fields if changed.intersection(it.formula.names)}
            try:
                project = self._made[key] = put_all(self._bare, fields)
            except InputError:
                return None
        return _flown(Tuning.of(project), project.jumps[result.jump], result.name)


@lru_cache(256)  # Each move of a drag starts from the same numbers, and so measures the same slopes.
def _flown(tuning: Tuning, jump: Jump, name: str) -> tuple[float, float] | None:
    if name == "tapped_height":
        return (height, height) if (height := tapped_height(tuning, jump) or 0) > 0 else None
    metrics = held(tuning, jump)
    if not (value := held_results(metrics)[name]) or metrics.apex_height <= 0:
        return None
    late = 0.0 if tuning.exact else tuning.dt * lean(metrics.heights, round(metrics.apex_time / tuning.dt))
    shifts = {"rise": late * value / metrics.apex_time, "fall": -late}
    smooth = value + shifts.get(PART_OF_FLIGHT.get(name, ""), 0.0)
    return value, smooth if smooth > 0 else value
