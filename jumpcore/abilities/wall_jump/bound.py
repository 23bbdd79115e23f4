"""A wall jump may be made from all the heights at which a wall may be met."""

from collections.abc import Iterator

from jumpcore.motion.geometry.world import TOUCH
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.bound.launch import Launch, Touch


class WallJumpBound(AbilityBound):
    covers = ("character.walls.jump", "character.walls.dodge", "character.walls.jump_reach")

    def wall_reach(self, stride: float) -> float:
        return self.character.walls.jump_reach or 0.0

    def at_touch(self, flight: Launch, touch: Touch) -> Iterator[Launch]:
        wall, walls = touch.thing, self.character.walls
        jumps, reach = self.launches.named(walls.jump, walls.dodge), (walls.jump_reach or 0.0) + 2 * TOUCH
        if wall.kind == "wall":
            left, right = sorted((wall.left, wall.left + wall.side * reach))
            for row in self.launches.rows(touch.box._replace(left=left, right=right)):
                yield from (flight.then(jump, row, away=wall.side) for jump in jumps)
        elif touch.is_slanted:
            yield from (flight.then(jump, touch.box.grown(reach)) for jump in jumps)
