"""How far a wall jump's speed must carry the character from its wall, however it steers."""

import math
from collections.abc import Sequence
from itertools import accumulate, product
from typing import NamedTuple

from jumpcore.model import Jump
from jumpcore.motion import phases
from jumpcore.motion.state import ORIGIN, Input, State
from jumpcore.motion.steering import in_the_air
from jumpcore.motion.tuning import Tuning

_LONGEST = 2.0  # Seconds. After that it is taken to come back as fast as anything can.


class Recoil(NamedTuple):
    least: list[float]  # For each tick, the least distance from the wall.
    from_rest: list[float]  # The same for a character that starts still and is free to steer.
    locked: int  # Ticks before it can steer.


def has_recoil(jump: Jump) -> bool:
    """Whether the jump sets its own speed away from the wall."""
    first = jump.phases[0] if jump.phases else None
    return bool(first and (first.forward_speed or 0.0) > 0 and not first.hang and not jump.charge_time)


def recoil_of(tuning: Tuning, jump: Jump, in_open_air: Sequence[float] | None) -> Recoil:
    """`in_open_air` has the first tick on which each phase may start. Without it, a ceiling may have ended any."""
    shortest = (0.0 if phase.until_speed is not None else phases.latest_end(phase, True) for phase in jump.phases)
    starts = [seconds / tuning.dt - 1 for seconds in accumulate(shortest, initial=0.0)]
    starts = [max(pair) for pair in zip(starts, in_open_air or starts, strict=True)]
    locked = math.ceil((jump.steering_lock or 0) / tuning.dt - 1e-6)
    least = _steered_back(tuning, jump, starts, jump.phases[0].forward_speed or 0.0, None)
    return Recoil(least, _steered_back(tuning, jump, starts, 0.0, max(1, locked)), locked)


def _steered_back(tuning: Tuning, jump: Jump, starts: list[float], speed: float, stopped: int | None) -> list[float]:
    """The least distance in each tick from the launch, or from a stop by another wall at tick `stopped` or later."""
    places, first = [0.0], stopped or 0
    for tick in range(first, first + min(tuning.max_ticks, math.ceil(_LONGEST / tuning.dt))):
        begun = [index for index, start in enumerate(starts) if start <= tick or (stopped and start < math.inf)]
        later = [jump.phases[index] for index in begun[1:] if index < len(jump.phases)]
        state = State(jump, ORIGIN, (speed, 0.0, 0.0), tick=tick, from_ground=False)
        if tick:
            ways = product({tuning, tuning.sprinting}, begun, (-1, 0, 1))
            speed = min(in_the_air(gait, state, phase, Input(move))[0] for gait, phase, move in ways)
        set_anew = (0.0 if phase.hang else phase.forward_speed for phase in later)
        speed = min([speed, *(each for each in set_anew if each is not None)])
        places.append(places[-1] + speed * tuning.dt)
    return places
