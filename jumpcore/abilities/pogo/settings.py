"""`character.pogo`."""

from typing import Annotated

from attrs import frozen

from jumpcore.limits import MAX_POGO_TICKS
from jumpcore.model.jumps.usual_jump import usual_hop
from jumpcore.model.params import SPEED, JumpName, Number, Value, multiplier


@frozen(kw_only=True, cache_hash=True)
class Pogo(Value):
    tucked_away = "ticks", "floor_scale", "wall_scale", "glancing_scale", "charge_scale"
    jump: Annotated[
        str | None,
        JumpName("Pogo", "Bounce off everything with this jump. Its launch speed is the least bounce.",
                 usual_hop("pogo", 0.6)),
    ] = None  # fmt: skip
    ticks: Annotated[
        int,
        Number("Speed memory", "A bounce returns the highest speed of this many ticks.", "ticks",
               low=1, high=MAX_POGO_TICKS, usual=(1, 60), step=1),
    ] = 15  # fmt: skip
    floor_scale: Annotated[float, multiplier("Off a floor", "The share of that speed that a floor returns.", 1.5)] = 1.0
    wall_scale: Annotated[float, multiplier("Off a wall", "The share of that speed that a wall returns.", 1.5)] = 1.0
    glancing_scale: Annotated[
        float,
        multiplier("Glancing", "Multiplies a bounce that only grazes. Head-on is 1; between, it goes by the cosine."),
    ] = 1.0
    charge_time: Annotated[
        float | None,
        Number("Charge time", "Holding jump keeps it on the floor for up to this long.", "s",
               positive=True, high=10, usual=(0, 1), start=0.3),
    ] = None  # fmt: skip
    charge_scale: Annotated[
        float, multiplier("Full charge", "Multiplies a fully charged bounce.", 3, needs="charge_time")
    ] = 1.5
    max_speed: Annotated[
        float | None,
        Number("Fastest bounce", "No bounce is faster than this.", SPEED,
               positive=True, usual=(0, 40), step=0.05, start=15),
    ] = None  # fmt: skip


NO_POGO = Pogo()
