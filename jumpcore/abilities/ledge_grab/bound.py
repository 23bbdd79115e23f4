"""A ledge that may be caught is reached, and is a footing too."""

from collections.abc import Iterator

from jumpcore.motion.geometry.world import TOUCH
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.bound.doubts import Doubt, not_bounded
from jumpcore.reach.bound.launch import Launch, Touch
from jumpcore.reach.terrain.geometry import Box


class LedgeGrabBound(AbilityBound):
    covers = ("character.walls.ledge_grab", "character.walls.ledge_jump")

    def wall_reach(self, stride: float) -> float:
        """A ledge is caught by a tick that starts above it and only ends at its wall."""
        return stride

    def climbs_onto(self, touch: Touch) -> Iterator[int]:
        wall, slack = touch.thing, (self.character.walls.ledge_grab or 0) + self.launches.row
        for place in self.launches.terrain.over(wall.left - wall.side * TOUCH) if wall.kind == "wall" else ():
            if wall.bottom - slack <= self._hanging(place, wall.left) <= wall.top + 1e-4:
                yield place

    def at_touch(self, flight: Launch, touch: Touch) -> Iterator[Launch]:
        launches, x = self.launches, touch.thing.left
        for y in (self._hanging(place, x) for place in self.climbs_onto(touch)):
            jumps = launches.drop, *launches.footing, *launches.named(self.character.walls.ledge_jump)
            yield from (Launch(each, Box(x, y - 1e-4, x, y + 1e-4)) for each in jumps)

    def _hanging(self, place: int, x: float) -> float:
        """The height of the feet of a character that hangs from this surface."""
        return self.launches.terrain.surfaces[place].height_at(x) - self.character.height

    def doubts_at(self, touch: Touch) -> Iterator[Doubt]:
        if touch.is_slanted and touch.thing.kind != "mover":  # A moving solid has no ledges.
            yield not_bounded("grabbing the edge of a wall that is slanted or has a depth")
