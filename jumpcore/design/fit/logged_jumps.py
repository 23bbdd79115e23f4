"""Find the jumps in a run of positions: where each leaves the ground, and where it comes down."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

Array = NDArray[np.float64]

LEAST_SAMPLES = 4  # In the air.
_SLIGHT = 0.02  # Of the whole range of heights: less than this is no jump.
_ALIGNED = 0.15  # Of the time between samples. A first tick at another gravity looks like a start this late.
_REST = 30  # Samples that a ground level is read from.


@frozen(eq=False)
class LoggedJump:
    """A jump's samples in the air, measured from the take-off with y up."""

    times: Array
    heights: Array
    distances: Array | None
    """How far it has gone along the ground, if the log has that."""
    floor: float
    """The height of what it lands on; below every sample if the log ends first."""
    start: float
    """The time of the take-off in the log."""
    noise: float
    """How far a sample scatters about the true path, by rounding or otherwise: one standard deviation."""
    hold: float | None = None
    """How long the button was down, if the log has it and it came up in the air."""

    @property
    def apex_height(self) -> float:
        return float(self.heights.max())

    @property
    def apex_time(self) -> float:
        """If rounding has flattened the top, this is the middle of the flat part."""
        return float(self.times[self.heights >= self.apex_height - self.noise].mean())


def middle(values: Array) -> float:
    """The median. NumPy's own imports `numpy.ma`, which is slow in a browser."""
    ordered = np.sort(values)
    return float(ordered[(len(ordered) - 1) // 2] + ordered[len(ordered) // 2]) / 2 if len(ordered) else 0.0


def noise_of(times: Array, heights: Array) -> float:
    """The scatter of a log, from how far each moving sample lies off the cubic through its four neighbours."""
    if (count := len(times) - 4) < 3:
        return 0.0
    near = [(times[n : n + count] - times[2:-2], heights[n : n + count]) for n in (0, 1, 3, 4)]
    miss, spread, moving = heights[2:-2].copy(), np.ones(count), np.zeros(count, bool)
    for time, height in near:
        weight = np.prod([other / (other - time) for other, _ in near if other is not time], axis=0)
        miss, spread, moving = miss - weight * height, spread + weight**2, moving | (height != heights[2:-2])
    return middle(abs(miss / np.sqrt(spread))[moving]) / 0.6745


def arch(times: Array, heights: Array) -> float:
    """Above 0 if these heights hold arcs that are round on top, and at most 0 if they are upside down or hold none."""
    total = 0.0
    for before, peak, after in _peaks(heights, noise_of(times, heights)):
        rise, fall = heights[before : peak + 1][::-1], heights[peak : after + 1]
        depth = min(rise[0] - rise[-1], fall[0] - fall[-1])
        for side in (rise, fall):
            drop = np.maximum.accumulate(side[0] - side) / depth
            high, half, low = np.interp((0.1, 0.5, 0.9), drop, np.arange(len(drop)))
            total += depth * ((half - high) / (low - high) - 0.48)  # A parabola gives 0.62, a straight line 0.5.
    return total


def find_jumps(times: Array, heights: Array, ground: Array | None, button: Array | None) -> list[LoggedJump]:
    """`ground` has a row of horizontal coordinates for each sample, and `button` is 1 where it is down."""
    noise, found = noise_of(times, heights), []
    for before, peak, after in _peaks(heights, noise):
        rise, fall = heights[before : peak + 1][::-1], heights[peak : after + 1]
        lag = max(1, min(len(rise) // 2, math.ceil(12 * noise / _pace(rise))))
        launch = _slopes(rise, lag)
        steep = 0.6 * launch.max()
        first = peak - _foot(rise, lag, int(np.flatnonzero(launch >= steep)[-1]), steep)
        descent = _slopes(fall, lag)
        steep = min(0.6 * descent.max(), max(steep / 2, 9 * noise))
        last = peak + _foot(fall, lag, int(np.flatnonzero(descent >= steep)[0]), steep)
        level, _ = _rest(heights[first::-1], noise)
        floor, resting = _rest(heights[last:], noise)
        if first == 0 and resting > 1 and 4 * noise < level - floor < 1.5 * (heights[1] - level):
            level = floor  # The log starts with the first move.
        start = _takeoff(times[first : peak + 1], heights[first : peak + 1] - level, noise)

        slack = 3 * noise + 1e-6 * (heights[peak] - level)
        if last + resting == len(heights) and resting < 3 and abs(floor - level) > slack:
            end, floor = len(heights), min(level, floor - slack)
        else:
            floor = level if abs(floor - level) <= slack else floor
            end = peak + int(np.argmax(heights[peak : last + resting] <= floor + slack))
        air = slice(first + int(np.searchsorted(times[first:end], start, "right")), end)
        if end - air.start < LEAST_SAMPLES:
            continue
        along = None if ground is None else _distances(times[first:end], ground[first:end], start)[air.start - end :]
        hold = None if button is None else _hold(times[air] - start, button[air])
        found.append(
            LoggedJump(times[air] - start, heights[air] - level, along, float(floor - level), start, noise, hold)
        )
    return found


def _peaks(heights: Array, noise: float) -> Iterator[tuple[int, int, int]]:
    """Each clear peak, with the lowest points between it and its neighbours."""
    values: list[float] = heights.tolist()
    clear = max(8 * noise, _SLIGHT * (max(values) - min(values)), 1e-9)
    turns, best, sign = [], 0, -1
    for index, value in enumerate(values):
        if sign * (value - values[best]) > 0:
            best = index
        elif sign * (values[best] - value) > clear:
            turns.append(best)
            best, sign = index, -sign
    turns.append(best)
    for place in range(1, len(turns) - 1, 2):
        yield turns[place - 1], turns[place], turns[place + 1]


def _pace(side: Array) -> float:
    """The drop from one sample to the next, halfway down from a peak."""
    drop = np.maximum.accumulate(side[0] - side)
    high, low = np.interp((0.3 * drop[-1], 0.8 * drop[-1]), drop, np.arange(len(drop)))
    return float(0.5 * drop[-1] / (low - high))


def _slopes(side: Array, lag: int) -> Array:
    """The drop over `lag` samples from each one. The ground goes on past the end."""
    return side - side[np.minimum(np.arange(len(side)) + lag, len(side) - 1)]


def _foot(side: Array, lag: int, start: int, steep: float) -> int:
    """Follow the slope at `start` down from its peak, and return a sample on the ground at its foot."""
    flat = start + int(np.argmax(_slopes(side, lag)[start:] < 0.4 * steep))
    return min(flat + lag, len(side) - 1)


def _rest(heights: Array, noise: float) -> tuple[float, int]:
    """The level that these heights start on, and for how many samples."""
    near = heights[:_REST]
    away = np.flatnonzero(abs(near - near[0]) > 5 * noise + 1e-9)
    count = int(away[0]) if len(away) else len(near)
    return middle(near[:count]), count


def _takeoff(times: Array, heights: Array, noise: float) -> float:
    """The time of the take-off. It is that of a sample, unless the rise clearly began between two."""
    step = _pace(heights[::-1])
    times, heights = np.append(2 * times[0] - times[1], times), np.append(0.0, heights)  # In case it starts in the air.
    grounded, doubtful = (
        int(np.flatnonzero(heights <= slack + 1e-6 * heights[-1])[-1])
        for slack in (min(3 * noise, step / 2), 3 * noise)
    )
    known, count = float(times[grounded]), max(4, min((len(times) - doubtful) // 2, round(200 * noise / step)))
    since, early = times[doubtful + 1 :][:count] - known, heights[doubtful + 1 :][:count]
    if len(early) < 4:
        return known
    curve = np.polyfit(since, early, 2)
    strays, (bend, speed, height) = abs(np.polyval(curve, since) - early).max(), curve.tolist()
    if strays > 4 * noise + 1e-3 * step or speed <= 0 or speed**2 < 4 * bend * height:
        return known
    start = known - 2 * height / (speed + math.sqrt(speed**2 - 4 * bend * height))
    nearest = min(times[grounded : doubtful + 1].tolist(), key=lambda time: abs(time - start))
    between = known < start < times[doubtful + 1]
    slack = max(_ALIGNED * (times[grounded + 1] - known), 4 * noise / speed)
    return float(start if between and abs(start - nearest) > slack else nearest)


def _distances(times: Array, ground: Array, start: float) -> Array:
    origin = [np.interp(start, times, axis) for axis in ground.T]
    if start < times[0]:
        origin = list(ground[0] - (ground[1] - ground[0]) * (times[0] - start) / (times[1] - times[0]))
    moves = ground - origin
    return np.asarray(moves @ moves[-1] / (np.hypot.reduce(abs(moves[-1])) or 1.0))


def _hold(times: Array, button: Array) -> float | None:
    """A row is taken to have the button of the tick that it ends."""
    changes = zip(times, pairwise([1.0, *button[1:]]), strict=False)
    return next((float(time) for time, (was, now) in changes if was > now), None)
