"""A slide may end at any height of its wall, and the slowest fall that the jump allows starts from there."""

from collections.abc import Iterator

from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.bound.launch import Launch, Touch


class WallSlideBound(AbilityBound):
    covers = ("character.walls.slide_speed", "character.walls.slide_time")

    def wall_reach(self, stride: float) -> float:
        return 0.0

    def at_touch(self, flight: Launch, touch: Touch) -> Iterator[Launch]:
        if touch.thing.kind == "wall" and touch.slow:
            yield from (flight.then(touch.slow, row) for row in self.launches.rows(touch.box))
