"""A rail that may be caught is ridden from end to end, either way, and may be left by a throw from anywhere on it."""

import math
from collections.abc import Iterator
from itertools import pairwise

from jumpcore.abilities.dash.aims import dash_names
from jumpcore.abilities.rail.spline import Spline
from jumpcore.model import Jump
from jumpcore.motion.geometry.segments import between, length
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.bound.doubts import Doubt, not_bounded
from jumpcore.reach.bound.holds import catching, doubts_if_buried, hold_at, jumps_off
from jumpcore.reach.bound.launch import Launch, Touch
from jumpcore.reach.bound.throws import unbounded
from jumpcore.reach.terrain.cells import Hold, Thing
from jumpcore.reach.terrain.geometry import Box

_MOST_PARTS = 12  # A rail is cut into no more parts than this, each with one box round it.


class RailBound(AbilityBound):
    def top_speed(self) -> float:
        return max(map(self._speed, self.rules.rails), default=0.0)

    def areas(self) -> Iterator[Thing]:
        """A catch goes by the line of a piece, which runs on past its ends, and counts from a little below it."""
        for fixture, rail in self.rules.rails.items():
            for (left, bottom, right, top), steepness in _parts(rail):
                slope = steepness / max(1e-3, math.sqrt(max(0.0, 1 - steepness * steepness)))
                hold = Hold(fixture, ((left, bottom, 0.0), (right, top, 0.0)))
                yield catching(self.rules, hold, self.rules.grab_reach * (0.5 + slope))

    def at_touch(self, flight: Launch, touch: Touch) -> Iterator[Launch]:
        if not (hold := hold_at(self.rules, touch, rail=True)):
            return
        throws, speed = self.launches.throws, self._speed(hold.fixture)
        parts = list(_parts(self.rules.rails[hold.fixture]))
        slopes = any(steepness for _, steepness in parts)
        for index, (part, steepness) in enumerate(parts):
            leaving = speed * (index in (0, len(parts) - 1))  # The last tick goes on past the rail's end.
            stride, lent = leaving * self.rules.tuning.dt, leaving * steepness
            box = part.grown(stride, stride * steepness, stride * steepness)
            yield Launch(throws.arc(throws.rise(None, lent=speed * steepness)), box)
            for launch in jumps_off(self.launches, hold.fixture, box):
                yield launch
                yield from self._over_it(launch.jump, box, lent, slopes)
            for name in dash_names(self.character.dash).values():
                yield from self._over_it(self.rules.jumps[name], box, lent, slopes)

    def _over_it(self, jump: Jump | None, box: Box, lent: float, slopes: bool) -> Iterator[Launch]:
        """A jump is a height over the rail, and keeps the rail's speed until it passes an end. There it adds `lent`."""
        throws = self.launches.throws
        over = box.grown(0.0, up=throws.rise(jump).height)
        yield Launch(throws.fall, over)
        yield Launch(throws.arc(throws.rise(jump, lent=lent)), over if slopes else box)

    def _speed(self, fixture: int) -> float:
        return self.rules.level.fixtures[fixture].speed or self.character.run_speed

    def doubts_at(self, touch: Touch) -> Iterator[Doubt]:
        rules = self.rules
        if hold := hold_at(rules, touch, rail=True):
            name = rules.level.fixtures[hold.fixture].name
            yield from (not_bounded(f"the rail “{name}” {what}") for what in unbounded(rules, rules.used_jumps))
            yield from doubts_if_buried(rules, hold.fixture, list(pairwise(rules.rails[hold.fixture].points)))


def _parts(rail: Spline) -> Iterator[tuple[Box, float]]:
    """A box round each part, and the greatest share of the speed that is vertical there. A level rail is one part."""
    size = math.ceil((len(rail.points) - 1) / (_MOST_PARTS if rail.high[1] - rail.low[1] > 1e-9 else 1))
    for first in range(0, len(rail.points) - 1, size):
        points = rail.points[first : first + size + 1]
        pieces = (between(*pair) for pair in pairwise(points))
        yield Box.around(points), round(max(abs(each[1]) / length(each) for each in pieces), 9)
