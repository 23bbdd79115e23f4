"""How horizontal speed follows the stick. It changes once for each tick, before the move, under every integrator."""

import math

from jumpcore.model import Jump, Phase
from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.state import Flat, Input, State
from jumpcore.motion.tuning import Tuning

FULL_STICK = 0.9
SLACK = 1e-5  # Of the run speed, so that rounding never picks the rate, even in an engine with 32-bit vectors.
SPEEDING, BRAKING, TURNING, OVERSPEED = range(4)
"""What the stick is doing, as an index of a tuning's rates and shares."""


def stick_of(input: Input) -> Flat:
    """Along x and z, and no longer than 1."""
    if not input.depth:
        return input.move, 0.0
    size = max(1.0, math.sqrt(input.move * input.move + input.depth * input.depth))
    return input.move / size, input.depth / size


def speed_of(velocity: Flat) -> float:
    return math.sqrt(velocity[0] * velocity[0] + velocity[1] * velocity[1])


def direction_of(x: float, z: float) -> Flat | None:
    size = math.sqrt(x * x + z * z)
    return (x / size, z / size) if size > EPSILON else None


def steer(tuning: Tuning, velocity: Flat, stick: Flat, air_control: float | None = None, grip: float = 1.0) -> Flat:
    """The velocity one tick later: on ground with this `grip`, or with an `air_control` in the air."""
    run = tuning.character.run_speed
    (x, z), (to_x, to_z) = velocity, (stick[0] * run, stick[1] * run)
    if air_control == 0:
        return velocity
    if x == to_x and z == to_z:  # As for most of a preview, whatever the rates.
        return to_x, to_z
    speed, slack = math.sqrt(x * x + z * z), SLACK * run
    if stick == (0, 0):
        case = BRAKING
    elif x * stick[0] + z * stick[1] < -slack:
        case = TURNING
    elif speed > run + slack:
        case = OVERSPEED
    else:
        case = BRAKING if speed > math.sqrt(to_x * to_x + to_z * to_z) + slack else SPEEDING
    # The slack makes an easing arrive, where a true lerp would only ever get nearer.
    gap = speed_of((to_x - x, to_z - z)) + slack if tuning.eases else 0.0
    rate = tuning.rate(case, gap, air_control is not None)
    return (
        (to_x, to_z)
        if rate == math.inf
        else _approach(velocity, (to_x, to_z), rate * (air_control or grip) * tuning.dt)
    )


def in_the_air(tuning: Tuning, state: State, phase: int, input: Input) -> Flat:
    """The horizontal velocity for a tick of a jump that starts in this phase."""
    jump, stick = state.jump, stick_of(input)
    velocity = state.velocity[0], state.velocity[2]
    if state.tick == 0 and (scale := jump.takeoff_speed_scale) is not None:
        # Like a boost, it does not pile up from hop to hop.
        most = max(scale * tuning.character.run_speed, speed_of(velocity))
        velocity = _approach((0.0, 0.0), (velocity[0] * scale, velocity[1] * scale), most)
    if state.tick * tuning.dt < (jump.steering_lock or 0) - EPSILON:
        velocity = _fading(tuning, velocity) if state.tick else velocity
    elif state.tick == 0 and state.from_ground:
        velocity = _at_least(steer(tuning, velocity, stick), stick, tuning.character.running.standing_start, tuning)
    else:
        velocity = steer(tuning, velocity, stick, air_control_in(tuning, jump, phase))
    if state.tick == 0 and jump.stick_boost:
        # Boosts do not pile up, or quick hops up a slope would be as fast as anyone liked.
        x, z = velocity[0] + jump.stick_boost * stick[0], velocity[1] + jump.stick_boost * stick[1]
        return _approach((0.0, 0.0), (x, z), max(tuning.character.run_speed + jump.stick_boost, speed_of(velocity)))
    return velocity


def directed(phase: Phase, state: State, velocity: Flat) -> Flat:
    """The horizontal velocity as a phase starts. Sideways is to the left of the facing: +z when facing +x."""
    if phase.hang:
        return 0.0, 0.0
    if phase.forward_speed is None and phase.side_speed is None:
        return velocity
    (fx, fz), (x, z) = state.facing, velocity
    forward = x * fx + z * fz if phase.forward_speed is None else phase.forward_speed * state.power
    side = z * fx - x * fz if phase.side_speed is None else phase.side_speed * state.power
    return forward * fx - side * fz, forward * fz + side * fx


def air_control_in(tuning: Tuning, jump: Jump, index: int) -> float:
    if not 0 <= index < len(jump.phases):
        return tuning.air_control
    phase = jump.phases[index]
    if phase.air_control is not None and not phase.hang:
        return tuning.air_control * phase.air_control
    return 0.0 if phase.hang or (phase.forward_speed, phase.side_speed) != (None, None) else tuning.air_control


def _fading(tuning: Tuning, velocity: Flat) -> Flat:
    """With steering locked, only speed above the run speed changes, and only if there is a rate for that."""
    rate, run, way = tuning.character.running.overspeed_braking, tuning.character.run_speed, direction_of(*velocity)
    if rate is None or way is None or velocity[0] * way[0] + velocity[1] * way[1] <= run:
        return velocity
    return _approach(velocity, (way[0] * run, way[1] * run), rate * tuning.air_control * tuning.dt)


def _at_least(velocity: Flat, stick: Flat, share: float | None, tuning: Tuning) -> Flat:
    way = direction_of(*stick)
    if share is None or way is None or stick[0] * way[0] + stick[1] * way[1] < FULL_STICK - SLACK:
        return velocity
    least = share * tuning.character.run_speed
    return velocity if velocity[0] * way[0] + velocity[1] * way[1] >= least else (way[0] * least, way[1] * least)


def _approach(start: Flat, end: Flat, most: float) -> Flat:
    dx, dz = end[0] - start[0], end[1] - start[1]
    gap = math.sqrt(dx * dx + dz * dz)
    return end if gap <= most else (start[0] + dx / gap * most, start[1] + dz / gap * most)
