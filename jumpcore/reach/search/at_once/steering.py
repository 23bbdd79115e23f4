"""The stick along x for many characters at once. A test holds it to `jumpcore.motion.steering`, bit for bit."""

import numpy as np

from jumpcore.model import Jump
from jumpcore.motion.steering import BRAKING, FULL_STICK, OVERSPEED, SLACK, SPEEDING, TURNING
from jumpcore.motion.tuning import Tuning
from jumpcore.reach.arrays import Column


def steer(tuning: Tuning, speed: Column, stick: Column, air_control: Column | None = None) -> Column:
    """The speed one tick later: on the ground, or with an `air_control` in the air."""
    run, in_air = tuning.character.run_speed, air_control is not None
    wanted, rates = stick * run, [tuning.rate(case, 0.0, in_air) for case in range(4)]
    if min(rates) < np.inf:
        size, slack, gap = np.abs(speed), SLACK * run, wanted - speed
        case = np.where(size > run + slack, OVERSPEED, np.where(size > np.abs(wanted) + slack, BRAKING, SPEEDING))
        case = np.where(stick == 0, BRAKING, np.where(speed * stick < -slack, TURNING, case))
        rate = np.array(rates)[case]
        if tuning.eases:
            shares = [share or 0.0 for share in (tuning.air_shares if in_air else tuning.ground_shares)]
            rate = rate + np.array(shares)[case] * (np.abs(gap) + slack)
        most = rate * (1.0 if air_control is None else np.where(air_control, air_control, 1.0)) * tuning.dt
        wanted = np.where(np.abs(gap) <= most, wanted, speed + np.copysign(most, gap))
    return wanted if air_control is None else np.where(air_control, wanted, speed)


def at_launch(tuning: Tuning, jump: Jump, speed: Column, stick: Column) -> Column:
    """The speed in the first tick of a jump from the ground."""
    run, speed = tuning.character.run_speed, steer(tuning, speed, stick)
    if (share := tuning.character.running.standing_start) is not None:
        way = np.sign(stick)
        is_pushed = np.abs(stick) >= FULL_STICK - SLACK
        speed = np.where(is_pushed & (speed * way < share * run), way * (share * run), speed)
    if jump.stick_boost:
        boosted, most = speed + jump.stick_boost * stick, np.maximum(run + jump.stick_boost, np.abs(speed))
        speed = np.minimum(most, np.maximum(-most, boosted))
    return speed


def towards(tuning: Tuning, gap: Column, speed: Column, brakes: Column) -> Column:
    """As `stick_towards` in the air, to three places. Without `brakes` it takes no care to stop."""
    run, control = tuning.character.run_speed, tuning.air_control or 1.0
    braking = control * (max if tuning.eases else min)(tuning.rate(BRAKING, 0.0, True), tuning.rate(TURNING, run, True))
    wanted = np.abs(gap) / tuning.dt
    if braking < np.inf:
        lost = braking * tuning.dt
        careful = np.sqrt(lost * lost / 4 + 1.8 * braking * np.abs(gap)) - lost / 2
        wanted = np.where(brakes & (wanted > lost), np.minimum(wanted, careful), wanted)
    wanted = np.copysign(np.minimum(run, wanted), gap)
    if tuning.eases:  # An easing gives only a share of what the stick asks for, so the stick asks for more.
        speeding, slowing = (tuning.rate(case, run, True) / run for case in (SPEEDING, BRAKING))
        share = np.where((wanted - speed) * speed < 0, max(speeding, slowing), speeding) * control * tuning.dt
        wanted = np.where(brakes, np.clip(speed + (wanted - speed) / np.clip(share, 1e-6, 1.0), -run, run), wanted)
    stick: Column = np.rint(wanted * (1000 / run)) / 1000
    return stick + 0.0


def slide(tuning: Tuning, speed: Column) -> Column:
    """No less than the distance that it takes to stop on the ground, with the stick let go."""
    rate, share = tuning.rate(BRAKING, 0.0, False), tuning.ground_shares[BRAKING] or 0.0
    found: Column = speed * np.minimum(np.abs(speed) / (2 * rate or 1e-30), 1 / (share or 1e-30))
    return found
