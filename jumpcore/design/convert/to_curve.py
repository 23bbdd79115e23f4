"""Turn a jump's phases into a curve that follows the held jump as the project's engine flies it."""

from bisect import insort
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from attrs import evolve

from jumpcore.design.convert.mismatch import finely, whole_jump, with_same_tap
from jumpcore.design.edits.keys import with_speeds
from jumpcore.design.measure.metrics import measure
from jumpcore.design.numbers import short
from jumpcore.errors import InputError
from jumpcore.limits import LEAST_KEY_GAP, MAX_KEY_TIME
from jumpcore.model import Jump, Key
from jumpcore.motion.curve import Curve
from jumpcore.motion.tuning import Tuning

_CLOSE = 0.002  # Of the apex height.
_MOST_ADDED = 16
_NEARLY_LEVEL = 0.12  # Of the fastest speed. A stepped jump's highest tick is seldom quite at its turn.

Heights = dict[float, float]
"""By time, in order."""


def to_curve(tuning: Tuning, jump: Jump) -> Jump:
    """A key where each phase starts, at the apex and at the landing, and more wherever the curve would stray."""
    if jump.curve:
        raise InputError(f"“{jump.name}” is already a curve.")
    for index, phase in enumerate(jump.phases):
        if phase.hang or (phase.forward_speed, phase.side_speed, phase.air_control, phase.animation) != (None,) * 4:
            what = "a speed, a hang, air control or an animation"
            raise InputError(f"A curve holds only height, and “{jump.phase_name(index)}” sets {what}.")
    seconds = whole_jump(tuning, jump).flight.end.time
    if not 4 * LEAST_KEY_GAP <= seconds <= MAX_KEY_TIME:
        limits = f"{4 * LEAST_KEY_GAP:g} s to {MAX_KEY_TIME:g} s"
        raise InputError(f"“{jump.name}” lasts {seconds:.4g} s, and a curve can be made for {limits}.")
    flight = measure(finely(tuning, seconds), jump).flight
    heights = {sample.time: sample.position[1] for sample in flight.samples}
    # A stepped jump is straight within each tick, and more keys would only trace those corners.
    close = max(_CLOSE, 0.0 if tuning.exact else min(0.02, 2 * (tuning.dt / seconds) ** 2)) * flight.apex.position[1]
    level = _NEARLY_LEVEL * max(abs(sample.speed) for sample in flight.samples)

    times = [0.0, flight.end.time]

    def has_room(time: float) -> bool:
        return all(abs(time - other) >= 2 * LEAST_KEY_GAP for other in times)

    for time in (flight.apex.time, *(sample.time for sample in flight.samples if sample.kind == "phase_start")):
        if has_room(time):
            insort(times, time)
    for _ in range(_MOST_ADDED + 1):
        keys = _keys(heights, times, flight.apex.time, level, close)
        curve = Curve(keys)
        errors = ((abs(curve.at(time)[0] - height), time) for time, height in heights.items() if has_room(time))
        error, time = max(errors, default=(0.0, 0.0))
        if error <= close:
            break
        insort(times, time)
    return with_same_tap(tuning, jump, evolve(jump, phases=(), curve=keys))


def _keys(heights: Heights, times: Sequence[float], apex: float, level: float, close: float) -> tuple[Key, ...]:
    ends = [_end_speeds(heights, start, end) for start, end in pairwise(times)]
    keys = []
    for index, time in enumerate(times):
        key = Key(time=short(time), height=short(heights[time]))
        arriving = ends[index - 1][1] if index else ends[0][0]
        leaving = ends[index][0] if index < len(ends) else arriving
        if time == apex:  # Nothing may rise above it.
            arriving, leaving = arriving if arriving > level else 0.0, leaving if leaving < -level else 0.0
        # Turning a tangent by a speed moves the curve by at most 4/27 of that speed times the segment's length.
        longest = max(end - start for start, end in pairwise(times[max(0, index - 1) : index + 2]))
        if time != apex and abs(arriving - leaving) * longest * 4 / 27 < close:
            arriving = leaving = (arriving + leaving) / 2
        flat = max(abs(arriving), abs(leaving)) < level * 1e-6
        keys.append(evolve(key, tangent="flat") if flat else with_speeds(key, short(arriving), short(leaving)))
    return tuple(keys)


def _end_speeds(heights: Heights, start: float, end: float) -> tuple[float, float]:
    """The end speeds of the cubic that best fits the heights between. With only one such height, it is a parabola."""
    length, rise = end - start, heights[end] - heights[start]
    inner = [(time, height) for time, height in heights.items() if 1e-6 < (time - start) / length < 1 - 1e-6]
    bow = twist = 0.0
    if inner:
        times, found = np.array(inner).T
        s = (times - start) / length
        shapes = np.column_stack([s * (1 - s), s * (1 - s) * (1 - 2 * s) * (len(inner) > 1)])
        bow, twist = np.linalg.lstsq(shapes, found - heights[start] - rise * s, rcond=None)[0].tolist()
    return (rise + bow + twist) / length, (rise - bow + twist) / length
