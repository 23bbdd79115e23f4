"""Where a solid with a path is at any time."""

import math
from bisect import bisect_right
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from jumpcore.abilities.lift.settings import Track
from jumpcore.model import Solid
from jumpcore.model.levels.box import Bounds

XY = tuple[float, float]
_STILL: XY = (0.0, 0.0)


class Leg(NamedTuple):
    """A straight stretch, or a pause."""

    time: float  # When it starts, within a round.
    start: XY
    end: XY
    velocity: XY


_WAITING = Leg(0.0, _STILL, _STILL, _STILL)


class Timetable:
    """Places are offsets from the solid's own. Its rounds start once its delay is over."""

    def __init__(self, track: Track) -> None:
        self.stops = (_STILL, *track.by)
        self.legs, self.period = list[Leg](), 0.0
        for run in [(*self.stops, _STILL)] if track.loop else [self.stops, self.stops[::-1]]:
            for start, end in pairwise(run):
                dx, dy = end[0] - start[0], end[1] - start[1]
                self._add(start, end, math.sqrt(dx * dx + dy * dy) / track.speed)
            self._add(run[-1], run[-1], track.pause)
        if not self.legs:
            self._add(_STILL, _STILL, 1.0)
        self._times, self._delay = [leg.time for leg in self.legs], track.delay
        self.legs += [_WAITING] * (track.delay > 0)

    def _add(self, start: XY, end: XY, time: float) -> None:
        if time > 0:
            self.legs.append(Leg(self.period, start, end, ((end[0] - start[0]) / time, (end[1] - start[1]) / time)))
            self.period += time

    def leg_at(self, time: float) -> Leg:
        time -= self._delay
        return _WAITING if time < 0 else self.legs[bisect_right(self._times, time % self.period) - 1]

    def offset_at(self, time: float) -> XY:
        since, (x, y), _, (vx, vy) = self.leg_at(time)
        time = (time - self._delay) % self.period - since
        return x + vx * time, y + vy * time


timetable_of = lru_cache(4096)(Timetable)


def legs_of(solid: Solid) -> list[Leg]:
    return timetable_of(solid.path).legs if solid.path else []


def offset_of(solid: Solid, time: float) -> XY:
    return timetable_of(solid.path).offset_at(time) if solid.path else _STILL


def swept_bounds(solid: Solid) -> Bounds:
    """Round everywhere that it goes."""
    if solid.path is None:
        return solid.bounds
    (left, bottom, right, top), (xs, ys) = solid.bounds, zip(_STILL, *solid.path.by, strict=True)
    return left + min(xs), bottom + min(ys), right + max(xs), top + max(ys)
