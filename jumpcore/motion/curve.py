"""A jump's curve: its height at any time, its apex, and playback that cannot miss the apex."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from jumpcore.errors import InputError
from jumpcore.model import Jump, Key
from jumpcore.model.jumps.curve import tangents
from jumpcore.motion.arithmetic import EPSILON

_AT_A_KEY = 1e-6  # A turn within this share of a segment's end is the key's own, found again with rounding error.
_SAME_HEIGHT = 1 - 1e-12


class Apex(NamedTuple):
    time: float
    height: float


class Frame(NamedTuple):
    """Where one frame of playback leaves the character."""

    time: float  # When it gets there: the frame's end, unless the apex or the last key comes first.
    height: float  # Above the take-off.
    speed: float  # Upwards.
    at_apex: bool = False  # True for exactly one frame of a curve that has an apex.
    over: bool = False  # The last key is reached, and gravity takes over.


class Segment(NamedTuple):
    """The cubic between two keys. At a share `s` of its length, the height is `a + s·(b + s·(c + s·d))`."""

    start: float
    length: float
    a: float
    b: float
    c: float
    d: float

    def at(self, s: float) -> tuple[float, float]:
        """The height and the upward speed."""
        _, length, a, b, c, d = self
        return a + s * (b + s * (c + s * d)), (b + s * (2 * c + s * 3 * d)) / length

    def turns(self) -> list[float]:
        """The shares at which the speed passes through 0, by the quadratic formula in the form that cannot cancel."""
        b, c, d = self.b, self.c, self.d
        square = c * c - 3 * d * b
        if square <= 0:
            return []
        q = -c - math.sqrt(square) if c >= 0 else -c + math.sqrt(square)
        return sorted(s for s in (b / q, q / (3 * d) if d else 0.0) if _AT_A_KEY < s < 1 - _AT_A_KEY)


class Curve:
    """Read-only. Cubic Hermite between keys, as Unity and Unreal have it for tangents without weights."""

    def __init__(self, keys: Sequence[Key]) -> None:
        self.keys = keys
        self.tangents = [tangents(keys, index) for index in range(len(keys))]
        """For each key, the speeds with which the curve arrives and leaves."""
        self.duration = keys[-1].time
        self._starts = [key.time for key in keys[:-1]]
        self.segments = []
        for index, (first, second) in enumerate(pairwise(keys)):
            length, rise = second.time - first.time, second.height - first.height
            leave, arrive = self.tangents[index][1] * length, self.tangents[index + 1][0] * length
            c, d = 3 * rise - 2 * leave - arrive, leave + arrive - 2 * rise
            self.segments.append(Segment(first.time, length, first.height, leave, c, d))

        self.extremes = [(0.0, 0.0)]
        """The time and height of each key and each turn, in order. Between two, the curve only climbs or only falls."""
        for segment, key in zip(self.segments, keys[1:], strict=True):
            self.extremes += [(segment.start + s * segment.length, segment.at(s)[0]) for s in segment.turns()]
            self.extremes.append((key.time, key.height))
        top = max(height for _, height in self.extremes)
        highest = Apex(*next(point for point in self.extremes if point[1] >= top * _SAME_HEIGHT))

        self.why_no_apex: str | None = None
        if top <= 0:
            self.why_no_apex = "it never rises above the take-off"
        elif highest.time == self.duration and self.tangents[-1][0] > 0:
            self.why_no_apex = "it is still rising at its last key"
        self.apex = None if self.why_no_apex else highest
        """The highest point. Of a flat top it is the start, and of equal peaks the first."""

    def at(self, time: float) -> tuple[float, float]:
        """The height and the upward speed. From the last key on, those with which the curve arrives there."""
        if time >= self.duration:
            return float(self.keys[-1].height), self.tangents[-1][0]
        segment = self.segments[max(0, bisect_right(self._starts, time) - 1)]
        return segment.at((time - segment.start) / segment.length)

    def frame(self, start: float, end: float) -> Frame:
        """One frame, which must start at the very time at which the one before it ended.

        The frame that passes the apex stops there, however long it is, and the next one catches up.
        """
        apex = self.apex
        if apex and _reached(apex.time, end) and not _reached(apex.time, start):
            return Frame(apex.time, apex.height, 0.0, at_apex=True)
        over = _reached(self.duration, end)
        height, speed = self.at(self.duration if over else end)
        if apex and height > apex.height:  # By rounding alone.
            height = apex.height
        return Frame(max(start, self.duration) if over else end, height, speed, over=over)

    def play(self, lengths: Iterable[float]) -> Iterator[Frame]:
        """A frame for each length in seconds, until the curve is over."""
        start = 0.0
        for length in lengths:
            if not length >= 0:
                raise InputError(f"a frame's length must be 0 or more, not {length:g}")
            frame = self.frame(start, start + length)
            yield frame
            if frame.over:
                return
            start += length


def _reached(moment: float, time: float) -> bool:
    return time > 0 and time >= moment - EPSILON


@lru_cache(64)
def curve_of(jump: Jump) -> Curve:
    """Worked out once for each jump."""
    if not jump.curve:
        raise InputError(f"“{jump.name}” is made of phases, and has no curve")
    return Curve(jump.curve)
