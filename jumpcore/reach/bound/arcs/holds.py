"""Which holds of a jump need no arc of their own, and which can be swept as one."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from jumpcore.design.steps import Steps
from jumpcore.reach.arrays import Column
from jumpcore.reach.bound.arcs.arc import Arc

Band = tuple[Arc, Arc]
"""A longest and a shortest hold, which stand for all the holds between them."""

_BANDS = 4
_DEEPEST = 20  # Falls are compared down to this many times the jump's height.


class _Marks(NamedTuple):
    """An arc, read at each height, depth or time at which any of the arcs that it is compared with has a corner."""

    first: Column  # When it first gets to each height.
    last: Column  # When it is last at that height in its rise.
    below_top: Column  # Whether that height is below its top.
    fall: Column  # When it has fallen to each depth.
    paces: Column
    stages: Column  # During its rise.


def covers(arc: Arc, other: Arc) -> bool:
    """Whether `other` rises just as `arc` does, and then falls no more slowly and goes no faster sideways."""
    if max(abs(other.top - arc.top), abs(other.top_time - arc.top_time)) > 1e-9:
        return False
    dt = arc.tuning.dt
    times = np.arange(math.ceil(max(arc.settled, other.settled) / dt) + 3) * dt
    (heights, runs), (lower, shorter) = arc.sampled(times), other.sampled(times)
    gaps, rising = heights - lower, times <= arc.top_time
    falls_faster = (gaps[:-1] <= gaps[1:] + 1e-9).all() and (np.abs(gaps[rising]) <= 1e-9).all()
    return bool(falls_faster and (shorter <= runs + 1e-9).all() and max(other.paces[1:]) <= max(arc.paces[1:]))


def bands_of(holds: Sequence[Arc]) -> Steps[list[Band]]:
    """Holds whose tops are close share a band."""
    arcs, groups = sorted(holds, key=lambda arc: (-arc.top, -arc.top_time)), list[list[Arc]]()
    marks = yield from _marks(arcs)
    for arc in arcs:
        yield
        group = [*groups[-1], arc] if groups else []
        close = group and group[0].top - arc.top <= arcs[0].top / _BANDS
        if close and all(_lies_between(group[0], each, arc, marks) for each in group):
            groups[-1] = group
        else:
            groups.append([arc])
    return [(group[0], group[-1]) for group in groups]


def is_band(arcs: Sequence[Arc]) -> Steps[bool]:
    """Whether the first and the last, as a band, hold all the others."""
    marks = yield from _marks(arcs)
    return all(_lies_between(arcs[0], each, arcs[-1], marks) for each in arcs)


def _marks(arcs: Sequence[Arc]) -> Steps[dict[Arc, _Marks]]:
    deepest = _DEEPEST * arcs[0].top
    for arc in arcs:
        arc.down_by(deepest)
        yield
    heights = np.array(sorted({height for arc in arcs for height in arc.heights[: arc.peak + 1]}))
    depths = np.array([*sorted({depth for arc in arcs for depth in arc.depths if depth < deepest}), deepest])
    times = np.array(sorted({time for arc in arcs for time in arc.times if time <= arc.settled}))
    marks = {}
    for arc in arcs:
        rise = arc.heights[: arc.peak + 1], arc.times[: arc.peak + 1]
        first, last = np.interp(heights - 1e-12, *rise), np.interp(heights, *rise)
        paces = np.array(arc.paces)[np.searchsorted(arc.times, times + 1e-9) - 1]
        fall = np.interp(depths, arc.depths, arc.times[arc.peak :])
        order = np.array([(stage.phase << 32) + stage.age for stage in arc.stages], np.int64)
        stages = order[np.maximum(0, np.searchsorted(arc.times, times - 1e-9, "right") - 1)][times <= arc.top_time]
        marks[arc] = _Marks(np.where(heights <= arc.top, first, np.inf), last, heights < arc.top, fall, paces, stages)
        yield
    return marks


def _lies_between(longest: Arc, arc: Arc, shortest: Arc, marks: dict[Arc, _Marks]) -> bool:
    """Whether a band of the outer two holds all that the middle one does."""
    if not (shortest.top <= arc.top <= longest.top and shortest.top_time <= arc.top_time <= longest.top_time):
        return False
    long, own, short = marks[longest], marks[arc], marks[shortest]
    return bool(
        (long.first <= own.first + 1e-9).all()
        and (own.last <= short.last + 1e-9)[short.below_top].all()
        and ((short.fall - 1e-9 <= own.fall) & (own.fall <= long.fall + 1e-9)).all()
        and (own.paces <= long.paces).all()
        and (own.stages >= long.stages[: len(own.stages)]).all()
    )
