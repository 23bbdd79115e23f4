"""A wall jump may be made from all the heights at which a wall may be met."""

from collections.abc import Iterator

from jumpcore.motion.play.setup import Setup
from jumpcore.motion.world import TOUCH
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.bound.launch import Launch, Touch
from jumpcore.reach.bound.launches import Launches


class WallJumpBound(AbilityBound):
    covers = ("character.walls.jump", "character.walls.dodge", "character.walls.jump_reach")

    def wall_reach(self, rules: Setup, stride: float) -> float:
        return rules.character.walls.jump_reach or 0.0

    def at_touch(self, launches: Launches, flight: Launch, touch: Touch, places: set[int]) -> Iterator[Launch]:
        walls, box = launches.rules.character.walls, touch.box
        jumps, reach = launches.named(walls.jump, walls.dodge), (walls.jump_reach or 0.0) + 2 * TOUCH
        if isinstance(side := touch.what, int):
            left, right = sorted((touch.x, touch.x - side * reach))
            for row in launches.rows(box._replace(left=left, right=right)):
                yield from (flight.then(jump, row, away=-side) for jump in jumps)
        elif touch.kind == "slanted":
            yield from (
                flight.then(jump, box._replace(left=box.left - reach, right=box.right + reach)) for jump in jumps
            )


BOUND = WallJumpBound()
