"""The air attack may be made from any air that a flight passes, once."""

from collections.abc import Iterator

from jumpcore.motion.play.modes import Button
from jumpcore.motion.play.setup import Setup
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.bound.launch import Box, Launch
from jumpcore.reach.bound.launches import Launches


class AttacksBound(AbilityBound):
    covers = ("character.moves.attack", "character.moves.air_attack", "character.moves.dodge")
    button = "attack"

    def footing_jumps(self, rules: Setup) -> list[tuple[str | None, Button]]:
        return [(rules.character.moves.attack, "attack"), (rules.character.moves.dodge, "dodge")]

    def in_the_air(self, launches: Launches, flight: Launch, box: Box) -> Iterator[Launch]:
        for jump in () if flight.attacked else launches.named(launches.rules.character.moves.air_attack):
            yield flight.then(jump, box)._replace(attacked=True)


BOUND = AttacksBound()
