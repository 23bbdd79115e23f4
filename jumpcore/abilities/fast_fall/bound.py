"""A faster fall gets to nowhere new, since a slower one can be steered along the same way."""

import math
from collections.abc import Iterator

from jumpcore.model import Jump
from jumpcore.motion.play.ability import Fall
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.bound.doubts import Doubt, not_bounded


class FastFallBound(AbilityBound):
    covers = ("character.moves.fast_fall_speed", "character.moves.fast_fall_gravity")

    def falls(self) -> Iterator[Fall]:
        moves = self.character.moves
        yield Fall(moves.fast_fall_speed or self.character.max_fall_speed, moves.fast_fall_gravity or 1.0)

    def doubts(self) -> Iterator[Doubt]:
        moves, cap = self.character.moves, self.character.max_fall_speed or math.inf
        if (moves.fast_fall_gravity or 1) < 1 or (moves.fast_fall_speed or math.inf) < cap:
            yield not_bounded("a fast fall that is slower")

    def doubts_of_jump(self, jump: Jump) -> Iterator[str]:
        """A fast fall can end a phase that waits for a falling speed sooner."""
        waits = [(phase.until_speed or 0) < 0 for phase in jump.phases]
        if any(phase.forward_speed and any(waits[:index]) for index, phase in enumerate(jump.phases)):
            yield "a fast fall into the forward speed"
