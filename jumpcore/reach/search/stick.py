"""The stick that covers a distance as fast as it can, and still stops there."""

import math

from jumpcore.motion.steering import BRAKING, SLACK, SPEEDING, TURNING, steer
from jumpcore.motion.tuning import Tuning

_TOO_FAST = 100


def stick_towards(
    tuning: Tuning, gap: float, speed: float, in_air: bool, brakes: bool = True, grip: float = 1.0
) -> float:
    """The stick for a character that has this `speed` now. Without `brakes` it takes no care to stop."""
    run, control = tuning.character.run_speed, (tuning.air_control or 1.0) if in_air else grip
    if run == 0 or (abs(gap) < 1e-10 and not tuning.eases):
        return 0.0
    centred, against = tuning.rate(BRAKING, 0.0, in_air), tuning.rate(TURNING, run, in_air)
    # With an easing, the stick goes against the motion wherever that slows it better.
    braking = control * (max if tuning.eases else min)(centred, against)
    wanted = abs(gap) / tuning.dt
    if brakes and wanted > (lost := braking * tuning.dt):  # Each tick's speed is less than the last by that much.
        wanted = min(wanted, math.sqrt(lost * lost / 4 + 1.8 * braking * abs(gap)) - lost / 2)
    stick = math.copysign(min(1.0, wanted / run), gap)
    return _eased(tuning, speed, stick * run, in_air, control) if tuning.eases and brakes else stick


def _eased(tuning: Tuning, speed: float, wanted: float, in_air: bool, control: float) -> float:
    """An easing gives only a share of what the stick asks for, so the stick asks for more than is wanted."""
    run, change, sticks = tuning.character.run_speed, wanted - speed, []
    shares = tuning.air_shares if in_air else tuning.ground_shares
    for case in (SPEEDING, BRAKING, TURNING):
        rate, share = tuning.rate(case, SLACK * run, in_air), shares[case]
        ahead = max(abs(change), (abs(change) / (control * tuning.dt) - rate) / share) if share else abs(change)
        sticks.append(max(-1.0, min(1.0, (speed + math.copysign(ahead, change)) / run)))

    def miss(stick: float) -> float:
        """Where no stick gives just that speed, too much of it counts for more, since it may overshoot an edge."""
        over = steer(tuning, (speed, 0.0), (stick, 0.0), control if in_air else None, control)[0] - wanted
        return abs(over) * (_TOO_FAST if over * wanted > 0 and not in_air else 1)

    return min(dict.fromkeys([*sticks, math.copysign(1.0, change), math.copysign(1e-3, change)]), key=miss)
