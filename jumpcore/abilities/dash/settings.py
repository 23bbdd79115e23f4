"""`character.dash`."""

from typing import Annotated

from attrs import frozen

from jumpcore.limits import MAX_DASHES
from jumpcore.model.jumps.usual_jump import UsualJump, UsualPhase, usual_hop
from jumpcore.model.params import Choice, JumpName, Number, Value, multiplier

DIRECTIONS = {"two": "Two", "four": "Four", "eight": "Eight"}
REFILLS = {"landing": "On landing", "wall": "At a wall too", "cooldown": "After the cooldown"}
_BURST = UsualPhase("dash", height=0.0, forward=3, gravity_scale=0.0, duration=0.15)
_DASH = UsualJump("dash", (_BURST, UsualPhase("leave", forward=1, air_control=1.0)))
_JUMP_OUT = usual_hop("dash jump", 1, forward=3, air_control=1.0)


@frozen(kw_only=True, cache_hash=True)
class Dash(Value):
    tucked_away = "up_scale", "down_scale"
    jump: Annotated[
        str | None,
        JumpName("Dash", "The dodge button makes this jump anywhere, with its forward speeds turned to the stick.",
                 _DASH),
    ] = None  # fmt: skip
    directions: Annotated[
        str, Choice("Directions", "Two is left and right, four adds up and down, and eight the diagonals.", DIRECTIONS)
    ] = "two"
    count: Annotated[
        int,
        Number("Dashes", "How many it can make before they come back.", low=1, high=MAX_DASHES, usual=(1, 3), step=1),
    ] = 1
    refill: Annotated[
        str, Choice("Refill", "Landing or taking hold always gives them back. A wall does so in a slide.", REFILLS)
    ] = "landing"
    cooldown: Annotated[
        float | None,
        Number("Cooldown", "The least time from the start of one dash to the next.", "s",
               low=0, usual=(0, 1), step=0.005, start=0.3),
    ] = None  # fmt: skip
    up_scale: Annotated[
        float, multiplier("After going up", "Multiplies the upward speed that a rising dash leaves.", 1.5)
    ] = 1.0
    down_scale: Annotated[
        float, multiplier("After going down", "Multiplies the whole speed that a downward dash leaves.", 2)
    ] = 1.0
    jump_out: Annotated[
        str | None, JumpName("Jump out", "What the jump button makes while a dash runs along a floor.", _JUMP_OUT)
    ] = None


NO_DASH = Dash()
