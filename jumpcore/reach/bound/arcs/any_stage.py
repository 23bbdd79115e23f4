"""The slowest that a character can fall when it may be in any stage of any of its jumps."""

import math
from collections.abc import Iterator

from attrs import evolve

from jumpcore.limits import MAX_NUMBER
from jumpcore.model import Jump
from jumpcore.motion import phases
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.steering import air_control_in
from jumpcore.motion.tuning import Tuning
from jumpcore.reach.bound.arcs.arc import Arc, Moment, fall_tick, rounded_away
from jumpcore.reach.bound.arcs.library import ArcLibrary
from jumpcore.reach.bound.arcs.slowest_falls import LONGEST, least_gravity_scale


def fall_from_any_stage(
    library: ArcLibrary, fall_speed: float = MAX_NUMBER, run_speed: float = 0.0, duration: float | None = None
) -> Arc:
    """The arc hovers for as long as any jump can, and then falls from rest under the lightest gravity.

    An ability may give the fall its own `fall_speed` and `run_speed`, for up to `duration` in all.
    """
    rules, tuning, dt, character = library.rules, library.tuning, library.tuning.dt, library.rules.character
    lost = rounded_away(tuning) / min(1.0, rules.tuning.fall_gravity_scale)
    gravity = max(0.0, character.gravity * lightest_fall(rules) - lost)
    cap = max(1 / MAX_NUMBER, min(fall_speed, character.max_fall_speed or math.inf) - rounded_away(tuning) * dt)
    engine, most = evolve(tuning.engine, speed_step=None), min(LONGEST / dt, tuning.max_ticks)
    capped = Tuning(engine, evolve(character, max_fall_speed=cap))

    paces, speed = _paces(library, max(tuning.character.run_speed, run_speed)), 0.0
    heights = [0.0] * (2 + math.ceil(min(most, longest_hover(rules) / dt)))
    spare = math.inf if duration is None else math.ceil(duration / dt)
    while spare > 0 and len(heights) < most and (duration is not None or len(heights) < len(paces)):
        rise, speed = fall_tick(capped, speed, gravity)
        heights.append(heights[-1] + rise)
        spare -= speed <= -cap  # No time need be spent until the fall has reached the cap.
    paces += [max(paces[len(heights) - 1 :], default=paces[-1])] * len(heights)
    paces[len(heights) - 1] = paces[-1]
    moments = [Moment(n * dt, height, paces[n]) for n, height in enumerate(heights)]
    if duration is None or spare > 0:
        return Arc(capped, moments, speed, gravity)
    # Pressing and letting go by turns spreads the duration over many short falls, each from the cap. With one fall
    # for each of its ticks, speed grows that many times more slowly than in one long fall.
    return Arc(Tuning(engine, character), moments, speed, gravity / (math.ceil(duration / dt) + 1))


def lightest_fall(rules: Setup, hovering: bool = False) -> float:
    """The least gravity scale of any fall, an aimed one too. A weightless one counts only with `hovering`."""
    scales = (scale for scale in falling_scales(rules) if hovering or scale > 0)
    return min([1.0, *scales, *(jump.aim.gravity_scale for jump in rules.used_jumps if jump.detector and rules.holds)])


def falling_scales(rules: Setup) -> list[float]:
    return [scale for jump in rules.used_jumps for scale, _ in _falling_phases(jump)]


def longest_hover(rules: Setup) -> float:
    dt, jumps = rules.tuning.dt, rules.used_jumps
    return max(math.fsum(seconds + dt for scale, seconds in _falling_phases(jump) if scale <= 0) for jump in jumps)


def _falling_phases(jump: Jump) -> Iterator[tuple[float, float]]:
    """The least gravity scale and the longest time of each phase that can go on in a fall."""
    for index, phase in enumerate(jump.phases):
        if phase.until_speed is None or phase.until_speed < 0:
            yield least_gravity_scale(jump, index), phases.latest_end(phase, False)


def _paces(library: ArcLibrary, run: float) -> list[float]:
    """Speed above `run` lasts while a jump holds the steering, and then fades."""
    tuning, fastest = library.tuning, library.fastest
    held = max(
        (jump.steering_lock or 0.0)
        + math.fsum(
            phases.latest_end(phase, False) + tuning.dt
            for index, phase in enumerate(jump.phases)
            if phase.forward_speed or air_control_in(tuning, jump, index) < tuning.air_control
        )
        for jump in library.rules.used_jumps
    )
    if held > LONGEST:
        return [fastest]
    return [fastest] * math.ceil(held / tuning.dt) + library.fading(fastest, 0.0, tuning.air_control, run)
