"""Height over time for a throw under one gravity: the questions that aiming asks many times for each arc."""

import math
from collections.abc import Iterator

from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.integrators import exact_move, stepped_tick, time_to_rise, time_to_speed
from jumpcore.motion.tuning import Tuning


class TooLong(Exception):
    """The throw is still in the air at the limit on flight time."""


class Throw:
    """`speed` is always the upward speed at launch. A stepped engine moves in a straight line within each tick."""

    def __init__(self, tuning: Tuning, gravity: float) -> None:
        self.tuning, self.gravity = tuning, gravity
        self.is_parabola = tuning.exact and not tuning.drag and tuning.fall_gravity_scale == 1
        self.longest = tuning.max_ticks * tuning.dt

    def travel(self, time: float) -> float:
        """How far a launch has gone along the ground by then, for each unit of its horizontal speed."""
        tuning = self.tuning
        if not tuning.horizontal_drag:
            return time
        ticks, part = divmod(min(time, self.longest) / tuning.dt, 1)
        total, left = 0.0, 1.0  # The geometric series of the whole ticks, summed by doubling.
        for bit in f"{int(ticks):b}":
            total, left = total * (1 + left), left * left
            if bit == "1":
                total, left = total + left, left * tuning.kept_share
        return (total + left * part) * tuning.travel_share * tuning.dt

    def height(self, speed: float, time: float) -> float:
        if time > self.longest:
            raise TooLong
        if self.tuning.exact:
            return exact_move(self.tuning, speed, self.gravity, time)[0]
        dt = self.tuning.dt
        start, height, rise = next(tick for tick in self._ticks(speed) if tick[0] + dt >= time)
        return height + rise * (time - start) / dt

    def apex(self, speed: float) -> tuple[float, float]:
        """Its height and time."""
        if not self.tuning.exact:
            return next((height, start) for start, height, rise in self._ticks(speed) if rise <= 0)
        time = time_to_speed(self.tuning, speed, self.gravity, 0.0) if speed > 0 else 0.0
        return self.height(speed, time), time

    def time_down_to(self, speed: float, level: float) -> float:
        """When it comes down through `level`. The apex must be at least that high."""
        if not self.tuning.exact:
            for start, height, rise in self._ticks(speed):
                if rise <= 0 and height + rise <= level + EPSILON:
                    return start + self.tuning.dt * max(0.0, (level - height) / rise if rise else 0.0)
        top, top_time = self.apex(speed)
        if top <= level + EPSILON * EPSILON:
            return top_time
        span = math.sqrt(2 * (top - level) / self.gravity)
        while self.height(speed, min(top_time + span, self.longest)) > level:
            if top_time + span > self.longest:
                raise TooLong
            span *= 2
        return top_time + time_to_rise(self.tuning, min(speed, 0.0), self.gravity, level - top, span)

    def _ticks(self, speed: float) -> Iterator[tuple[float, float, float]]:
        """Each tick's start time, starting height and rise."""
        tuning, gravity, height = self.tuning, self.gravity, 0.0
        for tick in range(tuning.max_ticks):
            rise, speed = stepped_tick(tuning, speed, gravity)
            yield tick * tuning.dt, height, rise
            height += rise
        raise TooLong
