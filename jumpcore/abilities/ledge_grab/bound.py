"""A ledge that may be caught is reached, and is a footing too."""

from collections.abc import Iterator

from jumpcore.motion.play.setup import Setup
from jumpcore.motion.world import TOUCH
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.bound.launch import Box, Launch, Touch
from jumpcore.reach.bound.launches import Launches
from jumpcore.reach.doubts import Doubt, not_bounded


class LedgeGrabBound(AbilityBound):
    covers = ("character.walls.ledge_grab", "character.walls.ledge_jump")

    def wall_reach(self, rules: Setup, stride: float) -> float:
        """A ledge is caught by a tick that starts above it and only ends at its wall."""
        return stride

    def at_touch(self, launches: Launches, flight: Launch, touch: Touch, places: set[int]) -> Iterator[Launch]:
        character, terrain, x = launches.rules.character, launches.terrain, touch.x
        for place in terrain.over(x + touch.what * TOUCH) if isinstance(touch.what, int) else ():
            hanging = terrain.surfaces[place].height_at(x) - character.height
            if touch.bottom - (character.walls.ledge_grab or 0) - launches.row <= hanging <= touch.top + 1e-4:
                places.add(place)
                jumps = launches.drop, *launches.footing, *launches.named(character.walls.ledge_jump)
                yield from (Launch(each, Box(x, hanging - 1e-4, x, hanging + 1e-4)) for each in jumps)

    def doubts_at(self, rules: Setup, touch: Touch) -> Iterator[Doubt]:
        if touch.kind == "slanted" and getattr(touch.what, "kind", "") != "mover":  # That has no ledges.
            yield not_bounded("grabbing the edge of a wall that is slanted or has a depth")


BOUND = LedgeGrabBound()
