"""The run speed, and the rates at which speed follows the stick."""

from collections.abc import Sequence
from itertools import pairwise
from math import isclose
from statistics import fmean, median

from jumpcore.design.optimiser import crossing
from jumpcore.game.measuring.fit.plain import near
from jumpcore.game.measuring.recording import Recording, Stretch
from jumpcore.model import Project
from jumpcore.model.abilities import Running

# What each rate goes by when it is not given, nearest first. `Tuning` has the same rule.
_FALLBACKS = {
    "acceleration": (),
    "braking": ("acceleration",),
    "turning": ("acceleration",),
    "air_acceleration": ("acceleration",),
    "air_braking": ("air_acceleration", "braking", "acceleration"),
    "air_turning": ("air_acceleration", "turning", "acceleration"),
}


def top_speed(stretch: Stretch) -> float:
    """A speed that overshoots and falls back, over and over, has its mean over the last third."""
    speeds = stretch.speeds
    wavers = any(after < before * 0.999 for before, after in pairwise(speeds[-10:]))
    return abs(fmean(speeds[-max(10, len(speeds) // 3) :]) if wavers else median(speeds[-7:]))


def fit_running(recording: Recording, like: Project | None) -> tuple[float, Running, list[str]]:
    """The run speed, the rates that are needed, and the names of those that are not steady in the game."""
    if not recording.running:
        return 0.0, Running(), []
    speeds, hz = recording.running["acceleration"].speeds, recording.body.hz
    run = top_speed(recording.running["acceleration"])
    creep = abs(speeds[-1] - speeds[-2]) > 1e-6 * run
    run = near(run, run * (5e-4 if creep else recording.precision))
    noise = max(2 * recording.body.noise, 1e-5 * run)
    rates: dict[str, float] = {}
    uneven = []
    for name, fallbacks in _FALLBACKS.items():
        if (stretch := recording.running.get(name)) is None or len(stretch.speeds) < 3:
            continue
        gaps = _gaps(name, stretch.speeds, run, noise)
        rate, steady = _rate(gaps, noise, recording.precision)
        uneven += [name] * (not steady)
        other = next((rates[it] for it in fallbacks if it in rates), None)
        wanted = like and getattr(like.character.running, name)
        if rate is None:  # It happens within a tick, as it does with no rate or with any that is high enough.
            rate = abs(stretch.speeds[1] - stretch.speeds[0])
            if other is not None and other < rate * hz * 0.999:
                rates[name] = near(rate * hz, rate * hz * 1e-4)
        elif other is None or not isclose(rate * hz, other, rel_tol=1e-3 if steady else 0.02) or wanted:
            rates[name] = near(rate * hz, rate * hz * (4 * recording.precision if steady else 1e-4))
    return run, Running(**rates), uneven


def _gaps(name: str, speeds: Sequence[float], run: float, noise: float) -> list[float]:
    """How far the speed is from where it is going, on each tick. The rate for turning acts only as far as a stop."""
    if name.endswith("acceleration"):
        return [max(0.0, run - speed) for speed in speeds]
    if name.endswith("braking"):
        return list(speeds)
    stop = next((tick for tick, speed in enumerate(speeds) if speed <= noise), len(speeds))
    return [speed + run for speed in speeds[: stop + 1]]


def _rate(gaps: Sequence[float], noise: float, precision: float) -> tuple[float | None, bool]:
    """The change in one tick, and whether it is steady. If it is not, the steady one that covers the same ground."""
    moving = next((tick for tick, gap in enumerate(gaps) if gap <= noise), len(gaps))
    if moving <= 1:
        return None, True
    changes = [before - after for before, after in pairwise(gaps[:moving])]
    stops_dead = moving < len(gaps) and gaps[moving - 1] - changes[-1] > gaps[0] / 5
    if max(changes) - min(changes) <= 2 * noise and not stops_dead:
        return max(0.0, fmean(changes)), True

    def ahead(rate: float) -> float:
        return sum(gap - max(0.0, gaps[0] - rate * tick) for tick, gap in enumerate(gaps)) / gaps[0]

    return (crossing(ahead, 0.0, gaps[0], precision)[1] if ahead(0.0) < 0 else 0.0), False
