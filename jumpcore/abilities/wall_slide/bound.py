"""A slide may end at any height of its wall, and the slowest fall that the jump allows starts from there."""

from collections.abc import Iterator

from jumpcore.motion.play.setup import Setup
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.bound.launch import Launch, Touch
from jumpcore.reach.bound.launches import Launches


class WallSlideBound(AbilityBound):
    covers = ("character.walls.slide_speed", "character.walls.slide_time")

    def wall_reach(self, rules: Setup, stride: float) -> float:
        return 0.0

    def at_touch(self, launches: Launches, flight: Launch, touch: Touch, places: set[int]) -> Iterator[Launch]:
        if touch.kind == "wall" and touch.slow:
            yield from (flight.then(touch.slow, row) for row in launches.rows(touch.box))


BOUND = WallSlideBound()
