"""Read a list of upward speeds as stretches of steady gravity, with a drag and a fall cap."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean, linear_regression, median
from typing import NamedTuple

from jumpcore.game.measuring.fit.plain import near
from jumpcore.game.measuring.recording import Recording

_MOST_SPANS = 5


class GravitySpan(NamedTuple):
    """A steady gravity, from the speed at index `start` to the one at `end`."""

    start: int
    end: int
    gravity: float


class Gauge:
    """Measures gravity in the speeds of one recording, as finely as they allow."""

    def __init__(self, recording: Recording) -> None:
        self.hz, self.precision = recording.body.hz, recording.precision
        self.top_speed = max(recording.jumps[0][0].speeds)
        self.noise = max(2 * recording.body.noise, self.precision * self.top_speed)
        self.drag = 0.0
        self.cap: float | None = None
        fall = recording.fall
        self.fall, self.cap = self.before_cap(fall.rises[(fall.drop or 0) + 1 :] if fall else ())
        self.drag = self._drag(self.fall[len(self.fall) // 3 :])
        if self.drag and self.cap and abs(self.fall[-1] - self.fall[-2]) < 4 * self.noise:
            self.cap = None  # Drag alone has levelled the speed off.
        self.kept = 1 - self.drag / self.hz

    def clean(self, value: float, of: float | None = None) -> float:
        """The value without digits that are noise. `of` is the size of the numbers that it was worked out from."""
        return near(value, self.precision * abs(value if of is None else of))

    def gravities(self, speeds: Sequence[float]) -> list[float]:
        return [(before - after) * self.hz - self.drag * before for before, after in pairwise(speeds)]

    def same(self, one: float, other: float) -> bool:
        """Whether two gravities are the same, as far as the speeds show."""
        return abs(one - other) <= 2 * self.noise * self.hz + 1e-3 * abs(one)

    def before_cap(self, speeds: Sequence[float]) -> tuple[Sequence[float], float | None]:
        """The speeds up to the fall cap, and the cap if they reach one."""
        steady = len(speeds)
        while steady and abs(speeds[steady - 1] - speeds[-1]) <= self.noise:
            steady -= 1
        known = self.cap is not None and len(speeds) > 0 and abs(speeds[-1] + self.cap) <= 2 * self.noise
        if not known and (len(speeds) - steady < 3 or speeds[-1] >= 0):
            return speeds, None
        return speeds[:steady], self.clean(-median(speeds[steady:]))

    def spans(self, speeds: Sequence[float]) -> list[GravitySpan]:
        """A gravity that changes smoothly is cut into a few steps."""
        gravities, slack = self.gravities(speeds), 0.0
        while True:
            starts: list[int] = []
            for index, gravity in enumerate(gravities):
                # Whether a speed of 0 is falling is a matter of rounding, so such a tick starts no span of its own.
                doubtful = abs(speeds[index]) <= self.noise and index + 1 < len(gravities)
                gravity = gravities[index] = gravities[index + 1] if doubtful else gravity
                first = gravities[starts[-1]] if starts else None
                if first is None or not (self.same(gravity, first) or abs(gravity - first) <= slack):
                    starts.append(index)
            if len(starts) <= _MOST_SPANS:
                return [GravitySpan(a, b, self.mean(gravities[a:b])) for a, b in pairwise([*starts, len(gravities)])]
            slack = slack * 1.3 or median(map(abs, gravities)) / 100 or self.noise * self.hz

    def mean(self, gravities: Sequence[float]) -> float:
        mean = fmean(gravities)
        return near(mean, self.precision * max(abs(mean), self.top_speed * self.hz / len(gravities) / 4))

    def _drag(self, speeds: Sequence[float]) -> float:
        """In a long fall, drag shows as a gravity that fades in step with the speed."""
        gravities = self.gravities(speeds)
        if len(gravities) < 8 or self.same(gravities[0], gravities[-1]):
            return 0.0
        drag, gravity = linear_regression(speeds[:-1], gravities)
        straight = all(self.same(gravity + drag * speed, it) for speed, it in zip(speeds, gravities, strict=False))
        return near(drag, drag * 1e-3) if straight and 0 < drag < self.hz else 0.0
