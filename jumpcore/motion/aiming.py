"""The launch that takes a character to a target under the project's own engine, or the reason why there is none.

Each mode starts from the textbook parabola and corrects it against `Throw`, which steps as the engine does.
Horizontal speed stays as it is launched, but for a rigid body's drag.
"""

import math
from collections.abc import Callable

from attrs import frozen

from jumpcore.limits import MAX_NUMBER
from jumpcore.model import Aim, Jump, Phase
from jumpcore.motion.arithmetic import EPSILON, minimum, root, slope
from jumpcore.motion.state import State, Vector
from jumpcore.motion.throw import Throw, TooLong
from jumpcore.motion.tuning import Tuning


class NoArc(Exception):
    """No launch of the asked kind reaches the target. The text says why."""

    def __init__(self, reason: str) -> None:
        """`reason` has <length> or <speed> after each figure that has such a unit."""
        super().__init__(reason.replace("<length>", "").replace("<speed>", ""))
        self._reason = reason

    def in_units(self, units: str) -> str:
        return self._reason.replace("<length>", f" {units}").replace("<speed>", f" {units}/s")


@frozen
class Shot:
    velocity: Vector
    time: float
    gravity_scale: float

    @property
    def speed(self) -> float:
        x, y, z = self.velocity
        return math.sqrt(x * x + y * y + z * z)

    @property
    def angle(self) -> float:
        """Degrees above the horizontal."""
        x, y, z = self.velocity
        return math.degrees(math.atan2(y, math.sqrt(x * x + z * z)))

    def launch(self, position: Vector) -> State:
        """The state from which `step` flies this shot."""
        phase = Phase(launch_speed=self.velocity[1], gravity_scale=self.gravity_scale)
        return State(Jump(name="aimed", phases=(phase,)), position, self.velocity, steering=False)


def aim(tuning: Tuning, how: Aim, offset: Vector) -> Shot:
    """The shot to a target at `offset` from the start. Raises `NoArc` if there is none."""
    dx, rise, dz = offset
    distance = math.sqrt(dx * dx + dz * dz)
    throw = Throw(tuning, tuning.character.gravity * how.gravity_scale)
    if distance and not tuning.travel_share:
        raise NoArc("drag takes all of its speed in the first step")
    try:
        if how.mode == "angle":
            upward, time = _by_angle(throw, distance, rise, how.angle)
        elif how.mode == "apex":
            upward, time = _by_apex(throw, rise, how.apex or 0.0)
        elif how.mode == "time":
            upward, time = _by_time(throw, rise, how.time)
        else:
            upward, time = _by_least_speed(throw, distance, rise)
        upward = _off_the_edge(throw, upward, time)
    except TooLong:
        cause = tuning.flight_limit or "that is the limit"
        raise NoArc(f"the flight would last more than {throw.longest:g} s, and {cause}") from None
    if time == 0 and distance > 0:
        raise NoArc("an arc with no height takes no time, so it covers no distance")
    travel = throw.travel(time) or time
    shot = Shot((dx / travel, upward, dz / travel) if time else (0.0, 0.0, 0.0), time, how.gravity_scale)
    limit = how.max_speed or MAX_NUMBER
    if shot.speed > limit * (1 + EPSILON):
        digits = 3 if shot.speed < 100 else 1
        raise NoArc(f"it needs a speed of {shot.speed:.{digits}f}<speed>, and the limit is {limit:g}<speed>")
    return shot


def _off_the_edge(throw: Throw, upward: float, time: float) -> float:
    """With rounded speeds a search ends just where the rounding flips, and an engine might round the other way."""
    if not (nudge := 1e-7 * (throw.tuning.engine.speed_step or 0)):
        return upward
    below, here, above = (throw.height(upward + way * nudge, time) for way in (-1, 0, 1))
    flips = [abs(height - here) > 100 * nudge * throw.tuning.dt for height in (below, above)]
    return upward + nudge * (flips[0] - flips[1])


# Each mode gives the upward launch speed and the flight time.


def _by_least_speed(throw: Throw, distance: float, rise: float) -> tuple[float, float]:
    reach = math.sqrt(distance * distance + rise * rise)
    if reach < EPSILON:
        return 0.0, 0.0 if distance == 0 else math.sqrt(2 * reach / throw.gravity)
    time = math.sqrt(2 * reach / throw.gravity)
    upward = (rise + reach) / time
    if throw.is_parabola and upward - throw.gravity * time >= throw.tuning.lowest_speed:
        throw.height(upward, time)  # Raises if the flight is too long.
        return upward, time
    least = speed_for_apex(throw, max(rise, 0.0))
    if distance == 0:
        return least, throw.time_down_to(least, rise)

    def effort(speed: float) -> float:
        travel = throw.travel(throw.time_down_to(speed, rise))
        return speed * speed + distance * distance / (travel * travel) if travel else math.inf

    # No better launch has an upward part above the whole speed of one that works.
    works = least + upward + throw.gravity * throw.tuning.dt
    best = minimum(effort, least, min(math.sqrt(effort(works)), MAX_NUMBER))
    return best, throw.time_down_to(best, rise)


def _by_apex(throw: Throw, rise: float, apex: float) -> tuple[float, float]:
    if apex < rise - EPSILON:
        raise NoArc(f"the target is {rise:.6g}<length> up, above the apex height of {apex:g}<length>")
    upward = speed_for_apex(throw, apex)
    return upward, throw.time_down_to(upward, rise)


def _by_time(throw: Throw, rise: float, time: float) -> tuple[float, float]:
    def miss(speed: float) -> float:
        return throw.height(speed, time) - rise

    if throw.tuning.lowest_speed > -math.inf and miss(throw.tuning.lowest_speed) > EPSILON:
        raise NoArc(f"at its fall cap the character cannot drop {-rise:.6g}<length> in {time:g} s")
    guess = max(rise / time + throw.gravity * time / 2, throw.tuning.lowest_speed)
    if abs(miss(guess)) < EPSILON:
        return guess, time
    span = abs(guess) + throw.gravity * time
    upward = root(miss, _widen(lambda s: miss(s) <= EPSILON, guess, -span), _widen(lambda s: miss(s) >= 0, guess, span))
    return upward, _arrival(throw, upward, time, rise)


def _by_angle(throw: Throw, distance: float, rise: float, angle: float) -> tuple[float, float]:
    if distance == 0:
        if rise > 0 and angle != 90:
            raise NoArc(f"the target is straight up, and a launch at {angle:g}° moves sideways")
        return _by_least_speed(throw, 0.0, rise)
    if abs(angle) == 90:
        raise NoArc(f"a launch at {angle:g}° covers no distance")
    climb = distance * slope(angle)  # How high the line of the launch passes over the target's place.
    steeper = NoArc(f"{angle:g}° is too flat for a target that lies at {math.degrees(math.atan2(rise, distance)):.1f}°")
    if climb - rise <= EPSILON * distance:
        raise steeper

    def miss(time: float) -> float:
        return throw.height(climb / throw.travel(time), time) - rise

    time = min(math.sqrt(2 * (climb - rise) / throw.gravity), throw.longest)
    if abs(miss(time)) > EPSILON:
        quick, slow = time, time
        while miss(quick) < 0:
            quick /= 2
            if quick < EPSILON:  # Drag takes its share of the very first step, however fast the launch.
                raise NoArc(f"{angle:g}° is too flat to reach the target against drag")
        while miss(slow) >= 0:
            slow *= 2
        time = root(miss, slow, quick)
    upward = climb / throw.travel(time)
    return upward, _arrival(throw, upward, time, rise)


def speed_for_apex(throw: Throw, height: float) -> float:
    """The upward launch speed that peaks at `height`."""
    if height == 0:
        return 0.0
    guess = math.sqrt(2 * throw.gravity * height)
    if throw.tuning.exact and not throw.tuning.drag:
        return guess
    enough = _widen(lambda speed: throw.apex(speed)[0] >= height, guess, guess / 8)
    return root(lambda speed: throw.apex(speed)[0] - height, 0.0, enough)


def _widen(holds: Callable[[float], bool], start: float, span: float) -> float:
    """A speed at which `holds`, found by going ever further from `start`."""
    speed = start
    while not holds(speed):
        speed, span = start + span, span * 2
        if abs(speed) > MAX_NUMBER:
            raise NoArc(f"it needs a speed above {MAX_NUMBER:g}")
    return speed


def _arrival(throw: Throw, upward: float, time: float, rise: float) -> float:
    """`time`, unless rounded speeds leave the throw above the target then: if so, the nearest time that it is not."""
    if throw.height(upward, time) - rise <= EPSILON * (1 + abs(rise)):
        return time
    times = [throw.time_down_to(upward, rise)]
    if rise > 0:
        times.append(root(lambda t: throw.height(upward, t) - rise, 0.0, time))
    return min(times, key=lambda t: abs(t - time))
