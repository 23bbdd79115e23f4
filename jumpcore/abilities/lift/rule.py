"""Solids move along their paths. A character that leaves one keeps a share of its velocity."""

from jumpcore.abilities.lift.carrying import carrier, move_on, shift
from jumpcore.abilities.lift.timetable import XY, timetable_of
from jumpcore.motion.flight import Flight
from jumpcore.motion.geometry.segments import length
from jumpcore.motion.play.ability import Ability
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.state import ON_CURVE, Input, State, Vector


class LiftAbility(Ability):
    title, switches = "Platform speed", ("character.platform_speed_share",)
    changes_level = True

    def prepared_for(self, rules: Setup) -> Ability | None:
        return self if rules.world.movers or self.is_used(rules.project) else None

    def may_change(self, rules: Setup, free: Flight, start: State) -> bool:
        return bool(rules.world.movers)

    def rules_for(self, rules: Setup, player: Player) -> Setup:
        return rules.at(player.tick) if rules.world.movers else rules

    def take_hold(self, rules: Setup, player: Player, input: Input) -> None:
        player.lent = lent_at(rules, player.position) if rules.world.movers and player.mode == "ground" else None

    def on_launch(self, rules: Setup, player: Player, left: str, power: float) -> None:
        if left == "ground":
            lend_upwards(player)

    def on_fall_off(self, rules: Setup, player: Player, left: str) -> None:
        if left == "ground":
            lend_upwards(player)

    def after_tick(self, rules: Setup, player: Player) -> None:
        lend_across(rules, player)

    def change_level(self, rules: Setup, before: Player, player: Player) -> None:
        move_on(rules, player)


def lent_at(rules: Setup, feet: Vector) -> XY | None:
    share = rules.character.platform_speed_share
    solid = carrier(rules.world, feet) if share else None
    if not (share and solid and solid.path):
        return None
    x, y = timetable_of(solid.path).leg_at(rules.world.time + rules.tuning.dt / 2).velocity
    return x * share, y * share


def lend_upwards(player: Player) -> None:
    if player.lent and player.flight and player.flight.phase != ON_CURVE:
        x, y, z = player.flight.velocity
        player.velocity = x, y + player.lent[1], z
        player.flight = player.flight._replace(velocity=player.velocity)


def lend_across(rules: Setup, player: Player) -> None:
    """After the take-off's own steering, which would undo it at once."""
    lent, player.lent = player.lent[0] if player.lent and player.mode == "air" else 0.0, None
    if lent and shift(rules.world, player, lent * rules.tuning.dt, 0.0):
        add_across(rules, player, lent)


def add_across(rules: Setup, player: Player, lent: float) -> None:
    """There is a limit, or hops along a platform would pile its speed up."""
    (x, y, z), run = player.velocity, rules.tuning.flat_out.character.run_speed
    most, speed = max(length((x, 0.0, z)), run + abs(lent)), length((x + lent, 0.0, z))
    if player.flight:
        player.velocity = ((x + lent) / speed * most, y, z / speed * most) if speed > most else (x + lent, y, z)
        player.flight = player.flight._replace(velocity=player.velocity)
