"""A run of ticks in which nothing happens: no phase ends, the button does nothing, and the box meets nothing.

Most of a flight is like that. These ticks have the same bits as `step` gives them, at a fraction of its cost.
"""

import math

from jumpcore.motion import phases
from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.geometry.world import World
from jumpcore.motion.integrators import exact_move, stepped_tick
from jumpcore.motion.state import ON_CURVE, Input, Sample, State
from jumpcore.motion.steering import air_control_in, steer, stick_of
from jumpcore.motion.tuning import Tuning


def coast(tuning: Tuning, world: World, state: State, input: Input, until: float, samples: list[Sample]) -> State:
    """Take the quiet ticks that start before `until` seconds, and add the end of each to `samples`.

    Gives the state before the first tick that needs `step`.
    """
    if not _is_steady(tuning, state, input):
        return state
    jump, index, released, tick = state.jump, state.phase, state.released, state.tick
    phase = jump.phases[index] if index < len(jump.phases) else None
    gravity = tuning.character.gravity * phases.gravity_scale(jump, index, released) - tuning.updraft
    latest = phases.latest_end(phase, released) if phase else math.inf
    slowest = -math.inf if phase is None or phase.until_speed is None else phase.until_speed + EPSILON
    dt, span, kept = tuning.dt, tuning.dt * tuning.travel_share, tuning.kept_share
    stick, control, steering = stick_of(input), air_control_in(tuning, jump, index), state.steering
    position, (vx, speed, vz) = state.position, state.velocity
    while tick < tuning.max_ticks and tick * dt < until:
        age = (tick - state.phase_tick) * dt - state.phase_offset
        if age >= latest - EPSILON or speed <= slowest:
            break
        if tuning.exact:
            rise, new = exact_move(tuning, speed, gravity, dt)
            if latest - age < dt or new <= slowest or speed * new <= 0 or speed < tuning.lowest_speed:
                break  # The tick may have to be cut in pieces.
        else:
            rise, new = stepped_tick(tuning, speed, gravity)
        across, deep = steer(tuning, (vx, vz), stick, control) if steering else (vx, vz)
        (x, y, z), move = position, (across * span, rise, deep * span)
        if y + rise < world.bottom or (min(y, y + rise) <= world.top and world.sweep(position, move)):
            break
        position, tick = (x + move[0], y + rise, z + move[2]), tick + 1
        vx, speed, vz = across * kept, new, deep * kept
        samples.append(Sample("tick", tick * dt, position, speed, index))
    if tick == state.tick:
        return state
    return state._replace(position=position, velocity=(vx, speed, vz), tick=tick, events=())


def _is_steady(tuning: Tuning, state: State, input: Input) -> bool:
    """Whether the jump is under way in a phase, with no cut to come and nothing but the stick to steer it."""
    jump = state.jump
    if state.status != "air" or state.tick == 0 or state.phase == ON_CURVE or input.sprint or tuning.crosswind:
        return False
    if state.tick * tuning.dt < (jump.steering_lock or 0):
        return False
    return not (jump.release_every_tick or jump.release_after) if state.released else input.jump
