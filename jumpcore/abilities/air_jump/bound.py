"""The next air jump may be made from any air that a flight passes."""

from collections.abc import Iterator

from jumpcore.limits import MAX_BOUND_AIR_JUMPS
from jumpcore.motion.play.setup import Setup
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.bound.launch import Box, Launch
from jumpcore.reach.bound.launches import Launches
from jumpcore.reach.doubts import Doubt, not_bounded


class AirJumpBound(AbilityBound):
    covers = ("character.air_jumps",)

    def in_the_air(self, launches: Launches, flight: Launch, box: Box) -> Iterator[Launch]:
        for jump in launches.named(*launches.rules.character.air_jumps[:MAX_BOUND_AIR_JUMPS][flight.spent :][:1]):
            yield flight.then(jump, box)._replace(spent=flight.spent + 1)

    def doubts_of_launch(self, rules: Setup, launch: Launch) -> Iterator[Doubt]:
        if MAX_BOUND_AIR_JUMPS <= launch.spent < len(rules.character.air_jumps):
            yield not_bounded(f"more than {MAX_BOUND_AIR_JUMPS} air jumps in a row")


BOUND = AirJumpBound()
