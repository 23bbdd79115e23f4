"""The groups of a character's fields. An ability declares its own, and is off until they are given."""

from typing import Annotated

from attrs import frozen

from jumpcore.abilities.attacks import settings as attacks_settings
from jumpcore.abilities.fast_fall import settings as fast_fall_settings
from jumpcore.abilities.ledge_grab import settings as ledge_grab_settings
from jumpcore.abilities.wall_jump import settings as wall_jump_settings
from jumpcore.abilities.wall_slide import settings as wall_slide_settings
from jumpcore.model.params import ACCELERATION, Number, Value, multiplier


def _rate(label: str, help: str) -> Number:
    return Number(label, help, ACCELERATION, low=0, usual=(0, 120), step=0.2, start=30)


def _share(label: str, help: str) -> Number:
    return Number(label, help, "/s", low=0, high=100_000, usual=(0, 20), step=0.1, start=8)


@frozen(kw_only=True, cache_hash=True)
class Running(Value):
    """How horizontal speed follows the stick. With no rate or share that applies, it does so at once."""

    acceleration: Annotated[float | None, _rate("Acceleration", "How quickly it gets up to the stick's speed.")] = None
    braking: Annotated[float | None, _rate("Braking", "When the stick eases off. Without it, the acceleration.")] = None
    turning: Annotated[float | None, _rate("Turning", "When the stick opposes. Without it, the acceleration.")] = None
    overspeed_braking: Annotated[
        float | None, _rate("Above run speed", "How quickly extra speed fades while the stick is held with it.")
    ] = None
    easing: Annotated[
        float | None, _share("Easing", "Goes to the stick's speed as lerp(speed, wanted, this × delta) does.")
    ] = None
    friction: Annotated[
        float | None, _share("Friction", "When the stick eases off, each tick loses this × delta of the speed.")
    ] = None
    air_acceleration: Annotated[
        float | None, _rate("Air acceleration", "In the air, takes the place of the ground's rates.")
    ] = None
    air_braking: Annotated[float | None, _rate("Air braking", "In the air, when the stick eases off.")] = None
    air_turning: Annotated[float | None, _rate("Air turning", "In the air, when the stick opposes.")] = None
    air_easing: Annotated[
        float | None, _share("Air easing", "In the air, takes the place of the easing and the friction.")
    ] = None
    air_friction: Annotated[float | None, _share("Air friction", "In the air, when the stick eases off.")] = None
    air_control: Annotated[
        float | None,
        multiplier("Air control", "Multiplies every rate in the air. At 0 there is no steering.", start=0.65),
    ] = None
    sprint_scale: Annotated[
        float | None,
        Number("Sprint acceleration", "While sprinting, multiplies the rates of speeding up and turning.", "×",
               positive=True, high=1000, usual=(0, 3), start=2),
    ] = None  # fmt: skip
    standing_start: Annotated[
        float | None,
        multiplier("Standing start",
                   "At full stick, a jump from the ground starts with at least this share of run speed.",
                   start=0.8),
    ] = None  # fmt: skip


@frozen(kw_only=True, cache_hash=True)
class Walls(Value):
    slide_speed: wall_slide_settings.Speed = None
    slide_time: wall_slide_settings.EaseTime = None
    jump: wall_jump_settings.WallJump = None
    dodge: wall_jump_settings.WallDodge = None
    jump_reach: wall_jump_settings.Distance = None
    ledge_grab: ledge_grab_settings.Depth = None
    ledge_jump: ledge_grab_settings.LedgeJump = None


@frozen(kw_only=True, cache_hash=True)
class Moves(Value):
    fast_fall_speed: fast_fall_settings.Speed = None
    fast_fall_gravity: fast_fall_settings.GravityScale = None
    attack: attacks_settings.Attack = None
    air_attack: attacks_settings.AirAttack = None
    dodge: attacks_settings.Dodge = None


NO_RUNNING, NO_WALLS, NO_MOVES = Running(), Walls(), Moves()
