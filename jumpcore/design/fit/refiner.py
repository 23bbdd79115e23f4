"""Move a tuning's numbers until its flight passes through a log's samples."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from attrs import evolve, frozen

from jumpcore.design.fit.difference import flight_for, heights_at
from jumpcore.design.fit.logged_jumps import Array, LoggedJump
from jumpcore.design.numbers import significant
from jumpcore.design.optimiser import Residuals, Vector, jacobian, least_squares
from jumpcore.design.steps import Steps
from jumpcore.errors import InputError, Path
from jumpcore.model import Character, Engine, Jump
from jumpcore.model.paths import get, put_all
from jumpcore.motion.flight import Flight
from jumpcore.motion.tuning import Tuning

FINE = 2e-4  # Of the apex height: no fit needs to be nearer than this.
_DAMPINGS = (0.0, 1e-4, 1e-2, 0.3, 3.0)


@frozen
class Trial:
    character: Character
    jump: Jump


class _Unknown(NamedTuple):
    path: Path
    size: float  # A change of this much is a large one.
    stair: float = 0.0  # The engine answers only to changes of about this much.


def fitting_rate(engine: Engine, hold: float | None) -> float:
    """A held jump under `exact` is the same at any rate, so it needs no more ticks than show its shape."""
    return min(engine.hz, 240.0) if engine.integrator == "exact" and hold is None else engine.hz


class Refiner:
    def __init__(self, engine: Engine, logged: LoggedJump, hold: float | None, shared: bool = True) -> None:
        """With `shared`, the character's fall cap and drag may move too."""
        self.engine = evolve(engine, hz=fitting_rate(engine, hold))
        self.logged, self.hold, self.shared = logged, hold, shared
        self.speed = 2 * logged.apex_height / logged.apex_time
        self.gravity = self.speed / logged.apex_time
        self.floor = FINE * logged.apex_height

    def misses(self, trial: Trial) -> Array:
        tuning = Tuning(self.engine, trial.character)
        flight = flight_for(tuning, trial.jump, self.logged, self.hold)
        return heights_at(tuning, flight, self.logged.times) - self.logged.heights

    def flight(self, trial: Trial) -> Flight:
        return flight_for(Tuning(self.engine, trial.character), trial.jump, self.logged, self.hold)

    def rms(self, trial: Trial) -> float:
        return math.sqrt(float((self.misses(trial) ** 2).mean()))

    def unknowns(self, trial: Trial) -> Iterator[_Unknown]:
        """The numbers that the fit may change. A 0 stays, as in a phase that has no gravity or ends at the apex."""
        jump, seconds, scale = trial.jump, self.logged.apex_time, self.gravity / trial.character.gravity
        dt = 0.0 if self.engine.integrator == "exact" else 1 / self.engine.hz
        found = [_Unknown(("character", "max_fall_speed"), self.speed), _Unknown(("character", "drag"), 1 / seconds)]
        found = found if self.shared else []
        if self.hold is not None:
            found += [_Unknown(("jump", "release_speed_scale"), 2), _Unknown(("jump", "release_speed_cap"), self.speed)]
        for index, phase in enumerate(jump.phases):
            pull = abs(phase.gravity_scale) * trial.character.gravity
            sizes = [("launch_speed", self.speed, 0.0), ("gravity_scale", scale, 0.0), ("duration", seconds, dt)]
            sizes += [("until_speed", self.speed, pull * dt), ("released_gravity_scale", scale, 0.0)]
            found += [_Unknown(("jump", "phases", index, name), size, stair) for name, size, stair in sizes]
        of_keys = {"time": seconds, "height": self.logged.apex_height, "speed": self.speed, "leave_speed": self.speed}
        for index in range(len(jump.curve)):
            found += [_Unknown(("jump", "curve", index, name), size) for name, size in of_keys.items()]
        return (unknown for unknown in found if get(trial, unknown.path))

    def refined(self, start: Trial, ends: bool = True) -> Steps[Trial]:
        """Without `ends`, phases that end on a tick keep that tick."""
        unknowns = list(self.unknowns(start))
        smooth, stairs = ([it for it in unknowns if bool(it.stair) == stepped] for stepped in (False, True))
        best = start
        if ends and stairs:
            # Fit without ticks first, because the error is then smooth.
            unticked = Refiner(Engine(hz=self.engine.hz, integrator="exact"), self.logged, self.hold, self.shared)
            eased = yield from self._descend((yield from unticked.refined(best)), smooth)
            best = min(eased, (yield from self._descend(best, unknowns)), key=self.rms)
        best = yield from self._descend(best, smooth)
        for _ in range(4 if ends and stairs else 0):
            moved = yield from self._next_stair(best, smooth, stairs)
            if moved is None or self.rms(moved := (yield from self._descend(moved, smooth))) > 0.98 * self.rms(best):
                break
            best = moved
        return best

    def shortened(self, trial: Trial) -> Steps[Trial]:
        """Round each number as far as the fit allows, so that a game's round constants come out round."""
        allowed = math.hypot((1 + 1 / len(self.logged.times)) * self.rms(trial), self.floor / 20)
        for unknown in self.unknowns(trial):
            value = get(trial, unknown.path)
            for digits in (1, 2, 3, 4, 5, 6, 8):
                shorter = _with(trial, {unknown.path: significant(value, digits)})
                yield
                if shorter and self.rms(shorter) <= allowed:
                    trial = shorter
                    break
        return trial

    def _problem(self, trial: Trial, unknowns: list[_Unknown]) -> tuple[Residuals, Vector]:
        """The residuals and probes. A pull towards the start holds back any number that the log says little about."""
        height = self.logged.apex_height
        pull = (self.logged.noise + self.floor / 100) / height

        def residuals(point: Vector) -> Vector | None:
            moved = _stepped(trial, unknowns, point)
            return [*(self.misses(moved) / height).tolist(), *(pull * x for x in point)] if moved else None

        return residuals, [it.stair / it.size or (0.03 if self.engine.speed_step else 1e-5) for it in unknowns]

    def _descend(self, trial: Trial, unknowns: list[_Unknown]) -> Steps[Trial]:
        def done(now: Vector, steps: int) -> bool:
            return steps > 0 and max(map(abs, now[: len(self.logged.times)])) < FINE / 100

        stairs = {axis for axis, unknown in enumerate(unknowns) if unknown.stair}
        problem = self._problem(trial, unknowns)
        point = yield from least_squares(*problem, done, stairs=stairs, dampings=_DAMPINGS, lengths=[1])
        return _stepped(trial, unknowns, point) or trial

    def _next_stair(self, trial: Trial, smooth: list[_Unknown], stairs: list[_Unknown]) -> Steps[Trial | None]:
        """Move one phase's end by a tick. The move chosen is the best after the other numbers adjust to it."""
        now = self.misses(trial)
        if abs(now).max() < self.floor:
            return None
        (residuals, probes), start = self._problem(trial, smooth), [0.0] * len(smooth)
        columns = yield from jacobian(residuals, start, residuals(start) or [], probes)
        slopes = np.array([column[: len(now)] for column in columns]).reshape(-1, len(now)).T
        tried = []
        for unknown in stairs:
            for sign in (1, -1):
                if moved := _stepped(trial, [unknown], [sign * unknown.stair / unknown.size]):
                    then = self.misses(moved)
                    left = then - slopes @ np.linalg.lstsq(slopes, then, rcond=1e-8)[0]
                    tried.append((float(left @ left), moved))
                yield
        return min(tried, key=lambda pair: pair[0])[1] if tried else None


def _stepped(trial: Trial, unknowns: list[_Unknown], step: Vector) -> Trial | None:
    moves = zip(unknowns, step, strict=True)
    return _with(trial, {it.path: get(trial, it.path) + move * it.size for it, move in moves if move})


def _with(trial: Trial, changes: dict[Path, float]) -> Trial | None:
    """None if the model refuses these numbers."""
    try:
        return put_all(trial, changes)
    except InputError:
        return None
