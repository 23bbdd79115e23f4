"""An engine and a character, with the factors that a tick needs worked out once."""

import math
from collections.abc import Iterable
from functools import cached_property

from attrs import evolve

from jumpcore.limits import MAX_FLIGHT_STEPS, MAX_FLIGHT_TIME, MAX_NUMBER
from jumpcore.model import Character, Engine, Project
from jumpcore.model.profiles import PROFILES
from jumpcore.motion.arithmetic import decay

# The share of a step's move that is made at the speed from before the step.
_OLD_SPEED_SHARE = {"explicit": 1.0, "semi_implicit": 0.0, "verlet": 0.5, "exact": 0.5}


class Tuning:
    """Read-only, and equal to any other that has the same engine, character and drag."""

    def __init__(
        self, engine: Engine, character: Character, rigid: bool = False, wind: tuple[float, float] | None = None
    ) -> None:
        """The drag of a `rigid` body slows it on every axis. `wind` is an acceleration, across and up."""
        self.engine = engine
        self.character = character
        self.rigid = rigid
        self.crosswind, self.updraft = wind or (0.0, 0.0)
        self.exact = engine.integrator == "exact"
        self.dt = 1 / engine.hz
        self.h = self.dt / engine.substeps
        self.max_ticks = min(math.ceil(MAX_FLIGHT_TIME * engine.hz), MAX_FLIGHT_STEPS // engine.substeps)
        self.tick_cost = 1 + (engine.substeps - 1) / 32  # For a budget. A substep is a small part of a tick's work.
        self.old_share = _OLD_SPEED_SHARE[engine.integrator]
        self.drag = drag = character.drag or 0.0
        self.horizontal_drag = drag if rigid else 0.0
        self.fall_gravity_scale = character.fall_gravity_scale or 1.0
        self.lowest_speed = -(character.max_fall_speed or math.inf)

        # For speeding up, braking, turning and being above run speed. A rate that is not given goes by a nearer one.
        running = character.running
        speeding, in_air = running.acceleration, _first(running.air_acceleration, running.acceleration)
        braking = _first(running.braking, speeding)
        air_braking = _first(running.air_braking, running.air_acceleration, braking)
        turning = _first(running.turning, speeding)
        air_turning = _first(running.air_turning, running.air_acceleration, turning)
        self.ground_rates = speeding, braking, turning, _first(running.overspeed_braking, braking)
        self.air_rates = in_air, air_braking, air_turning, _first(running.overspeed_braking, air_braking)
        # For the same four, the share of the gap to the stick's speed that closes in a second.
        easing, friction = running.easing, _first(running.friction, running.easing)
        air_easing = _first(running.air_easing, easing)
        air_friction = _first(running.air_friction, running.air_easing, friction)
        self.ground_shares = easing, friction, easing, _first(easing, friction)
        self.air_shares = air_easing, air_friction, air_easing, _first(air_easing, air_friction)
        self.eases = air_friction is not None
        """Whether it has any share, since that one goes by all the others."""
        self.air_control = 1.0 if running.air_control is None else running.air_control

        # One rule's factor differs from 1. Multiplying and dividing by 1 changes no bit.
        rule, linear = engine.drag_rule, 1 - drag * self.h
        self.scale_before = {"exponential": decay(drag * self.h)[0], "linear_before": linear}.get(rule, 1.0)
        self.divisor_before = 1 + drag * self.h if rule == "divide_before" else 1.0
        self.scale_after = linear if rule == "linear_after" else 1.0
        self.divisor_after = 1 + drag * self.h if rule == "divide_after" else 1.0
        self.divisor_after_move = 1 + drag * self.dt if rule == "divide_after_move" else 1.0
        self.travel_share, self.kept_share = self._horizontal_shares() if self.horizontal_drag else (1.0, 1.0)
        """Of the horizontal speed that a tick in the air starts with: its mean over the tick, and what is left."""

    def _horizontal_shares(self) -> tuple[float, float]:
        if self.exact:
            kept, mean, _ = decay(self.drag * self.dt)
            return mean, kept
        total, speed = 0.0, 1.0
        for _ in range(self.engine.substeps):
            new = speed * self.scale_before / self.divisor_before * self.scale_after / self.divisor_after
            total, speed = total + speed * self.old_share + new * (1 - self.old_share), new
        return total / self.engine.substeps, speed / self.divisor_after_move

    @classmethod
    def of(cls, project: Project) -> "Tuning":
        return cls(project.engine, project.character, PROFILES[project.profile].rigid)

    def at_rate(self, hz: float) -> "Tuning":
        return Tuning(evolve(self.engine, hz=hz), self.character, self.rigid)

    def rate(self, case: int, gap: float, in_air: bool) -> float:
        """How quickly horizontal speed goes to the stick's, when it is `gap` short. Infinity is at once."""
        rate = (self.air_rates if in_air else self.ground_rates)[case]
        share = (self.air_shares if in_air else self.ground_shares)[case]
        if share is None:
            return math.inf if rate is None else rate
        return (rate or 0.0) + share * gap

    @cached_property
    def sprinting(self) -> "Tuning":
        """While the sprint button is held."""
        if (speed := self.character.sprint_speed) is None:
            return self
        running = self.character.running
        if (scale := running.sprint_scale) is not None:
            names = "acceleration", "braking", "turning", "air_acceleration", "air_braking", "air_turning"
            rates = zip(names, (*self.ground_rates[:3], *self.air_rates[:3]), (scale, 1.0, scale) * 2, strict=True)
            running = evolve(running, **{name: rate and min(MAX_NUMBER, rate * by) for name, rate, by in rates})
        character = evolve(self.character, run_speed=speed, sprint_speed=None, running=running)
        return Tuning(self.engine, character, self.rigid)

    def rates_of(self, cases: Iterable[int], gap: float, in_air: bool) -> list[float]:
        """Each `rate`, with and without a sprint."""
        return [gait.rate(case, gap, in_air) for case in cases for gait in (self, self.sprinting)]

    @property
    def flat_out(self) -> "Tuning":
        """Sprinting, unless that is no faster."""
        return self.sprinting if self.sprinting.character.run_speed > self.character.run_speed else self

    @property
    def flight_limit(self) -> str:
        """Which limit ends a flight, if it is the one on steps and not the one on time."""
        engine = self.engine
        if self.max_ticks >= MAX_FLIGHT_TIME * engine.hz:
            return ""
        rate = f"{engine.hz:g} Hz" + f" with {engine.substeps} substeps" * (engine.substeps > 1)
        return f"the limit of {MAX_FLIGHT_STEPS:,} steps in a flight is {self.max_ticks * self.dt:.3g} s at {rate}"

    @property
    def _key(self) -> tuple[Engine, Character, float, float, float]:
        return self.engine, self.character, self.horizontal_drag, self.crosswind, self.updraft

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tuning) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)


def _first(*rates: float | None) -> float | None:
    return next((rate for rate in rates if rate is not None), None)
