"""The air attack may be made from any air that a flight passes, once."""

from collections.abc import Iterator

from jumpcore.motion.play.modes import Button
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.bound.launch import Launch, Move
from jumpcore.reach.terrain.geometry import Box


class AttacksBound(AbilityBound):
    covers = ("character.moves.attack", "character.moves.air_attack", "character.moves.dodge")
    button = "attack"

    def footing_jumps(self) -> list[tuple[str | None, Button]]:
        return [(self.character.moves.attack, "attack"), (self.character.moves.dodge, "dodge")]

    def in_the_air(self, flight: Launch, box: Box) -> Iterator[Launch]:
        for jump in () if flight.attacked else self.launches.named(self.character.moves.air_attack):
            yield flight.then(jump, box)._replace(attacked=True)

    def air_moves(self) -> list[Move]:
        return [*self.launches.named(self.character.moves.air_attack)]
