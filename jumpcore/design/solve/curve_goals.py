"""Meet a height and two times with a curve, whatever its shape.

A curve that has a key at its apex and runs to the ground owes nothing to gravity, so stretching its keys gives any
height, rise and fall exactly. The part of a flight that gravity makes after the last key is turned into keys first.
"""

from collections.abc import Mapping
from contextlib import suppress

from attrs import evolve

from jumpcore.design.edits.keys import extend_curve, with_speeds
from jumpcore.design.numbers import significant
from jumpcore.design.solve.results import held, held_results, unmet
from jumpcore.design.solve.stretch import stretcher
from jumpcore.design.solve.stretch_search import PART_OF_FLIGHT
from jumpcore.errors import InputError
from jumpcore.limits import LEAST_KEY_GAP
from jumpcore.model import Jump
from jumpcore.motion.curve import curve_of
from jumpcore.motion.tuning import Tuning

_PASSES = 8  # The first round is right to about a tick. Later rounds correct for ticks and for drag.


def keyed_to_goals(tuning: Tuning, jump: Jump, goals: Mapping[str, float]) -> Jump:
    """`goals` has the apex height, and at most two more. A jump that does not rise and land stays as it is."""
    best, least = jump, (len(goals) + 1, 0.0)
    with suppress(InputError):  # A key would pass a limit.
        whole = keyed_to_the_ground(tuning, jump)
        if whole is None:
            return jump
        stretch, factors = stretcher(whole, held(tuning, whole), split=0.0), (1.0, 1.0, 1.0)
        for _ in range(_PASSES):
            found = held_results(held(tuning, trial := stretch(*factors)))
            known = {name: value for name, value in found.items() if value}
            if not known.keys() >= {*goals, "apex_time", "fall_time"}:
                break
            error = max(abs(known[name] / wanted - 1) for name, wanted in goals.items())
            if (rank := (len(unmet(tuning, trial, goals)), error)) < least:
                best, least = trial, rank
            if error < 1e-6:
                break
            height, rise, fall = _corrections(known, goals, tuning.dt)
            factors = factors[0] * height, factors[1] * rise, factors[2] * fall
    return best


def _corrections(found: Mapping[str, float], goals: Mapping[str, float], tick: float) -> tuple[float, float, float]:
    """What to multiply the height, the rise and the fall by. A part that no goal decides keeps its proportion."""
    rise, fall = found["apex_time"], found["fall_time"]
    ratios = {PART_OF_FLIGHT.get(name, "height"): wanted / found[name] for name, wanted in goals.items()}
    up = ratios.get("rise", 1.0 if "fall" in ratios else ratios.get("whole", 1.0))
    down = ratios.get("fall", up)
    if "whole" in ratios and "rise" in ratios:
        down = max(tick / 2, (rise + fall) * ratios["whole"] - rise * up) / fall
    elif "whole" in ratios and "fall" in ratios:
        up = max(tick / 2, (rise + fall) * ratios["whole"] - fall * down) / rise
    return ratios["height"], up, down


def keyed_to_the_ground(tuning: Tuning, jump: Jump) -> Jump | None:
    """Nearly the same flight, by keys alone. None if it does not rise and land."""
    metrics, curve = held(tuning, jump), curve_of(jump)
    if metrics.air_time is None or metrics.apex_height <= 0:
        return None
    if metrics.air_time <= curve.duration + LEAST_KEY_GAP or curve.keys[-1].height <= 0:
        # Keys that peak after the landing are dropped, or they would count as the apex.
        if curve.apex is None or curve.apex.time > metrics.air_time:
            count = 1 + next(n for n, key in enumerate(curve.keys) if key.time >= metrics.air_time - tuning.dt and n)
            *kept, last = map(with_speeds, curve.keys[:count], *zip(*curve.tangents, strict=True))
            last = evolve(last, time=max(metrics.air_time, kept[-1].time + LEAST_KEY_GAP), height=0.0)
            return evolve(jump, curve=(*kept, with_speeds(last, *[metrics.flight.end.speed] * 2)))
        return jump
    if metrics.apex_time > curve.duration + 2 * LEAST_KEY_GAP:
        jump = _extended(jump, metrics.apex_time, metrics.apex_height, 0.0)
    return _extended(jump, metrics.air_time, 0.0, metrics.flight.end.speed)


def _extended(jump: Jump, time: float, height: float, speed: float) -> Jump:
    return extend_curve(jump, round(time, 6), significant(height, 7), significant(speed, 7))
