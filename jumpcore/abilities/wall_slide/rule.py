"""While the character falls and pushes at a wall, the fall cap is lower."""

from jumpcore.motion.flight import Flight
from jumpcore.motion.play.ability import Ability, Fall
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.play.walls import may_meet_a_wall, wall_pushed_at
from jumpcore.motion.state import ON_CURVE, Input, State


class WallSlideAbility(Ability):
    title, switches, details = "Wall slide", ("character.walls.slide_speed",), ("character.walls.slide_time",)

    def doing(self, rules: Setup, player: Player) -> str | None:
        return "wall slide" if player.wall and player.mode == "air" else None

    def may_change(self, rules: Setup, free: Flight, start: State) -> bool:
        return may_meet_a_wall(rules, free, start)

    def vary_fall(self, rules: Setup, player: Player, input: Input) -> Fall | None:
        wall = wall_pushed_at(rules, player, input) if player.is_falling else None
        if player.wall and wall is None:
            for ability in rules.abilities:
                ability.on_fall_off(rules, player, "wall")
        player.wall = wall
        if wall is None:
            return None
        if player.flight and player.flight.phase == ON_CURVE:  # A curve knows no fall cap, so the slide leaves it.
            player.flight = player.flight._replace(phase=0)
        player.slid += 1
        return Fall(_slide_speed(rules, player.slid - 1))

    def on_launch(self, rules: Setup, player: Player, left: str, power: float) -> None:
        player.slid = 0

    def on_land(self, rules: Setup, player: Player) -> None:
        player.slid = 0


def _slide_speed(rules: Setup, ticks: int) -> float:
    """The fall cap after this many ticks of sliding. With no cap of its own to ease to, a free fall's speed serves."""
    character, walls = rules.character, rules.character.walls
    assert walls.slide_speed is not None
    if walls.slide_time is None:
        return walls.slide_speed
    free = character.max_fall_speed or walls.slide_speed + character.gravity * walls.slide_time
    return walls.slide_speed + (free - walls.slide_speed) * min(1.0, ticks * rules.tuning.dt / walls.slide_time)
