"""The stick along x for many characters at once. A test holds it to `jumpcore.motion.steering`, bit for bit."""

from collections.abc import Sequence

import numpy as np

from jumpcore.model import Jump
from jumpcore.motion.steering import FULL_STICK, SLACK
from jumpcore.motion.tuning import Tuning
from jumpcore.reach.arrays import Column


def steer(tuning: Tuning, speed: Column, stick: Column, air_control: Column | None = None) -> Column:
    """The speed one tick later: on the ground, or with an `air_control` in the air."""
    run, rates = tuning.character.run_speed, tuning.ground_rates if air_control is None else tuning.air_rates
    wanted = stick * run
    if any(rate is not None for rate in rates):
        accelerating, braking, turning, overspeed = (np.inf if rate is None else rate for rate in rates)
        size, slack = np.abs(speed), SLACK * run
        rate = np.where(size > run + slack, overspeed, np.where(size > np.abs(wanted) + slack, braking, accelerating))
        rate = np.where(stick == 0, braking, np.where(speed * stick < -slack, turning, rate))
        most = rate * (1.0 if air_control is None else np.where(air_control, air_control, 1.0)) * tuning.dt
        gap = wanted - speed
        wanted = np.where(np.abs(gap) <= most, wanted, speed + np.copysign(most, gap))
    return wanted if air_control is None else np.where(air_control, wanted, speed)


def at_launch(tuning: Tuning, jump: Jump, speed: Column, stick: Column) -> Column:
    """The speed in the first tick of a jump from the ground."""
    run, speed = tuning.character.run_speed, steer(tuning, speed, stick)
    if (share := tuning.character.running.standing_start) is not None:
        way = np.sign(stick)
        speed = np.where(
            (np.abs(stick) >= FULL_STICK - SLACK) & (speed * way < share * run), way * (share * run), speed
        )
    if jump.stick_boost:
        boosted, most = speed + jump.stick_boost * stick, np.maximum(run + jump.stick_boost, np.abs(speed))
        speed = np.minimum(most, np.maximum(-most, boosted))
    return speed


def towards(tuning: Tuning, gap: Column, rates: Sequence[float | None], brakes: Column) -> Column:
    """As `stick_towards` in the air, to three places. Without `brakes` it takes no care to stop."""
    braking = min(np.inf if rate is None else rate for rate in rates[1:3]) * (tuning.air_control or 1.0)
    speed = np.abs(gap) / tuning.dt
    if braking < np.inf:
        lost = braking * tuning.dt
        careful = np.sqrt(lost * lost / 4 + 1.8 * braking * np.abs(gap)) - lost / 2
        speed = np.where(brakes & (speed > lost), np.minimum(speed, careful), speed)
    stick: Column = np.copysign(np.rint(np.minimum(1000.0, speed * (1000 / tuning.character.run_speed))), gap) / 1000
    return stick + 0.0
