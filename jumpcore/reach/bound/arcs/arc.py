"""One way for height to go with time, and the furthest that the stick can take the character along it."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

import numpy as np

from jumpcore.model import Jump
from jumpcore.motion.integrators import exact_move, stepped_tick
from jumpcore.motion.tuning import Tuning
from jumpcore.reach.arrays import Column

_TICKS = 16  # A fall is followed this much further at a time.


class PhaseProgress(NamedTuple):
    """Where a jump is in its phases, which is all that matters once a ceiling or a wall has taken its speed."""

    phase: int
    age: int  # Whole ticks in that phase.
    released: bool


FALLING = PhaseProgress(0, 0, True)


class Moment(NamedTuple):
    time: float
    height: float
    pace: float  # The greatest horizontal speed from here to the next moment.
    stage: PhaseProgress = FALLING


class Arc:
    """An arc rises, and then falls for ever. Between two moments it is straight."""

    def __init__(
        self,
        tuning: Tuning,
        moments: Sequence[Moment],
        speed: float,
        gravity: float,
        jump: Jump | None = None,
        hold: int | None = None,
        sure: bool = False,
    ) -> None:
        """After the last moment it falls from `speed` under `gravity`. Unless `sure`, a real fall may be faster."""
        self.tuning, self.jump, self.sure, self.hold = tuning, jump, sure, hold
        """`hold` is the ticks for which the button is down, or None for throughout."""
        self.times, self.heights = [moment.time for moment in moments], [moment.height for moment in moments]
        self.stages, self.paces = [moment.stage for moment in moments], [moment.pace for moment in moments]
        self.top: float = max(self.heights)
        self.peak = self.heights.index(self.top)
        self.top_time: float = self.times[self.peak]
        self.depths = [self.top - height for height in self.heights[self.peak :]]
        self._runs = runs_of(self.times, self.paces)
        self.settled = self.times[-1]
        self._speed, self._gravity = speed, gravity
        rise, fall = pairwise(self.heights[: self.peak + 1]), pairwise(self.depths)
        self.turns_once = all(a <= b + 1e-12 for a, b in chain(rise, fall))
        while -math.inf < tuning.lowest_speed < self._speed and self.times[-1] < 5 and self._extend():
            pass
        steady = len(self.times) - 1
        while steady > self.peak and self._is_capped(steady - 1):
            steady -= 1
        self.capped_from = self.times[steady] if steady < len(self.times) - 1 else math.inf
        """The time from which the arc falls at the cap, at one pace."""

    @property
    def last_speed(self) -> float:
        """The downward speed at the last moment that has been worked out."""
        return float((self.heights[-2] - self.heights[-1]) / (self.times[-1] - self.times[-2]))

    def down_by(self, depth: float) -> float:
        """The last time at which it is no more than this far below its top."""
        depths = self.depths
        while depths[-1] <= depth:
            if not self._extend():
                return self.times[-1]  # No flight is followed for longer.
        index = bisect_right(depths, depth)
        share = (depth - depths[index - 1]) / (depths[index] - depths[index - 1]) if index else 1.0
        before, after = self.times[max(0, index - 1) + self.peak], self.times[index + self.peak]
        return float(before + (after - before) * share)

    def sampled(self, times: Column) -> tuple[Column, Column]:
        """The arc's height and its run at each of these times, which must be in order."""
        while self.times[-1] < times[-1] and self._extend():
            pass
        return np.interp(times, self.times, self.heights), np.interp(times, self.times, self._runs)

    def runs_at(self, depths: Column) -> Column:
        """The run when it is last at each depth below its top, or 0 for a negative one. The depths are in order."""
        self.down_by(depths[-1])
        return np.where(depths < -1e-9, 0.0, np.interp(np.maximum(0.0, depths), self.depths, self._runs[self.peak :]))

    def depth_at(self, time: float) -> float:
        return 0.0 if time <= self.top_time else max(0.0, self.top - self.sampled(np.array([time]))[0].item())

    def run(self, time: float) -> float:
        """The furthest that the character can have gone sideways by this time."""
        index = max(0, bisect_right(self.times, time) - 1)
        return float(self._runs[index] + (self.paces[index] and (time - self.times[index]) * self.paces[index]))

    def after(self, rising: Sequence[Moment], time: float, height: float, pace: float | None) -> "Arc":
        """An arc that rises by these moments, and then falls as this one does. With a `pace` it keeps that one."""
        own = zip(self.times, self.heights, self.paces, self.stages, strict=True)
        falling = (Moment(time + at, height + y, pace or speed, stage) for at, y, speed, stage in own)
        return Arc(self.tuning, [*rising, *falling], self._speed, self._gravity)

    def _is_capped(self, index: int) -> bool:
        rise, time = self.heights[index + 1] - self.heights[index], self.times[index + 1] - self.times[index]
        return bool(rise <= self.tuning.lowest_speed * time * (1 - 1e-9) and self.paces[index] == self.paces[-1])

    def _extend(self) -> bool:
        tuning = self.tuning
        if len(self.times) > tuning.max_ticks:
            return False
        time, height, run, stride = self.times[-1], self.heights[-1], self._runs[-1], tuning.dt * self.paces[-1]
        for tick in range(1, _TICKS + 1):
            rise, self._speed = fall_tick(tuning, self._speed, self._gravity)
            height += rise if rise < 0 else 0.0
            self._runs.append(run + tick * stride)
            self.times.append(time + tick * tuning.dt)
            self.heights.append(height)
            self.depths.append(self.top - height)
        self.stages += self.stages[-1:] * _TICKS
        self.paces += self.paces[-1:] * _TICKS
        return True


def runs_of(times: Sequence[float], paces: Sequence[float]) -> list[float]:
    """The distance gone by each time, where each pace holds until the next time."""
    return [0.0, *accumulate((b - a) * pace for (a, b), pace in zip(pairwise(times), paces, strict=False))]


def rounded_away(tuning: Tuning) -> float:
    """The most gravity that an engine's rounding of speeds can take away."""
    return (tuning.engine.speed_step or 0.0) / 2 / tuning.dt


def fall_tick(tuning: Tuning, speed: float, gravity: float) -> tuple[float, float]:
    return exact_move(tuning, speed, gravity, tuning.dt) if tuning.exact else stepped_tick(tuning, speed, gravity)
