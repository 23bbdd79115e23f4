"""The next air jump may be made from any air that a flight passes."""

from collections.abc import Iterator

from jumpcore.limits import MAX_BOUND_AIR_JUMPS
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.bound.doubts import Doubt, not_bounded
from jumpcore.reach.bound.launch import Launch, Move
from jumpcore.reach.terrain.geometry import Box


class AirJumpBound(AbilityBound):
    covers = ("character.air_jumps",)

    def in_the_air(self, flight: Launch, box: Box) -> Iterator[Launch]:
        if flight.spent < min(len(names := self.character.air_jumps), MAX_BOUND_AIR_JUMPS):
            yield flight.then(self.rules.jumps[names[flight.spent]], box)._replace(spent=flight.spent + 1)

    def air_moves(self) -> list[Move]:
        return [*self.launches.named(*self.character.air_jumps)]

    def doubts_of_launch(self, launch: Launch) -> Iterator[Doubt]:
        if MAX_BOUND_AIR_JUMPS <= launch.spent < len(self.character.air_jumps):
            yield not_bounded(f"more than {MAX_BOUND_AIR_JUMPS} air jumps in a row")
