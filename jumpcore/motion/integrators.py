"""How upward speed and height change under one gravity: by an engine's steps, or exactly.

Each function applies the tuning's `fall_gravity_scale` itself, so the gravity that it takes is without that.
"""

import math

from jumpcore.motion.arithmetic import EPSILON, decay, log_one_plus, root
from jumpcore.motion.tuning import Tuning


def pull(tuning: Tuning, speed: float, gravity: float) -> float:
    """The gravity that acts at this upward speed. A character that is not rising is falling."""
    return gravity * tuning.fall_gravity_scale if speed <= EPSILON and gravity > 0 else gravity


def stepped_tick(tuning: Tuning, speed: float, gravity: float) -> tuple[float, float]:
    """The rise over one tick, and the speed after it: steps 4 and 5 of the tick rule."""
    h, old_share = tuning.h, tuning.old_share
    if tuning.fall_gravity_scale != 1:
        gravity = pull(tuning, speed, gravity)
    rise = 0.0
    for _ in range(tuning.engine.substeps):
        new = speed * tuning.scale_before / tuning.divisor_before
        new = (new - gravity * h) * tuning.scale_after / tuning.divisor_after
        if new < tuning.lowest_speed:
            new = tuning.lowest_speed
        rise += (speed * old_share + new * (1 - old_share)) * h
        speed = new
    speed /= tuning.divisor_after_move
    if step := tuning.engine.speed_step:
        steps = speed / step
        speed = (2 * round(steps / 2) if abs(steps % 1 - 0.5) < EPSILON else round(steps)) * step  # Ties go to even.
    return rise, speed


def exact_move(tuning: Tuning, speed: float, gravity: float, time: float) -> tuple[float, float]:
    """The true rise over `time`, and the speed after it, with drag and the fall cap."""
    if tuning.fall_gravity_scale != 1:
        if speed > EPSILON and gravity > 0 and (apex := _time_to_speed(tuning, speed, gravity, 0.0)) < time:
            drop, new = exact_move(tuning, 0.0, gravity, time - apex)
            return _uncapped_move(tuning.drag, speed, gravity, apex)[0] + drop, new
        gravity = pull(tuning, speed, gravity)
    lowest = tuning.lowest_speed
    if speed < lowest:
        speed = lowest
    rise, new = _uncapped_move(tuning.drag, speed, gravity, time)
    if new >= lowest:
        return rise, new
    until = min(time, _time_to_speed(tuning, speed, gravity, lowest))
    return _uncapped_move(tuning.drag, speed, gravity, until)[0] + lowest * (time - until), lowest


def _uncapped_move(drag: float, speed: float, gravity: float, time: float) -> tuple[float, float]:
    _, first, second = decay(drag * time) if drag else (1.0, 1.0, 0.5)
    loss = (gravity + drag * speed) * time
    return (speed - loss * second) * time, speed - loss * first


def time_to_speed(tuning: Tuning, speed: float, gravity: float, wanted: float) -> float:
    """The true time until the speed is `wanted`; infinity if it never is."""
    if tuning.fall_gravity_scale != 1 and wanted < 0 and speed > EPSILON:
        return _time_to_speed(tuning, speed, gravity, 0.0) + time_to_speed(tuning, 0.0, gravity, wanted)
    return _time_to_speed(tuning, speed, pull(tuning, speed, gravity), wanted)


def _time_to_speed(tuning: Tuning, speed: float, gravity: float, wanted: float) -> float:
    if speed == wanted:
        return 0.0
    slowing = gravity + tuning.drag * speed
    if slowing == 0 or wanted < tuning.lowest_speed:
        return math.inf
    plain = (speed - wanted) / slowing
    if plain < 0 or tuning.drag * plain >= 1:  # Moving away from it, or it lies past the terminal speed.
        return math.inf
    return -log_one_plus(-tuning.drag * plain) / tuning.drag if tuning.drag else plain


def time_to_rise(tuning: Tuning, speed: float, gravity: float, rise: float, within: float) -> float:
    """The true time to move by `rise`, on a stretch of length `within` that only climbs or only falls."""
    sign = math.copysign(1.0, exact_move(tuning, speed, gravity, within)[0])
    return root(lambda time: sign * (exact_move(tuning, speed, gravity, time)[0] - rise), 0.0, within)
