"""The run speed, the rates and shares by which speed follows the stick, and how a run and a launch combine."""

from collections.abc import Sequence
from itertools import pairwise
from math import isclose
from statistics import fmean, linear_regression

from jumpcore.design.optimiser import crossing
from jumpcore.game.measuring.figures import replayed_flight
from jumpcore.game.measuring.fit.plain import near
from jumpcore.game.measuring.recording import RecordedJump, Recording
from jumpcore.game.reading.roles import RUNNING_RATES
from jumpcore.model import Project
from jumpcore.model.abilities import Running
from jumpcore.model.paths import put
from jumpcore.motion.play.rules import Rules


def steady_speed(recording: Recording, name: str) -> float | None:
    """The plainest number that a stretch may be heading for, if there is that stretch."""
    if (stretch := recording.running.get(name)) is None:
        return None
    speeds, top = stretch.speeds, stretch.top_speed
    creep = abs(speeds[-1] - speeds[-2]) > 1e-6 * top
    return near(top, top * (5e-4 if creep else recording.precision))


def fit_running(recording: Recording, like: Project | None) -> tuple[float, Running, list[str]]:
    """The run speed, the rates and shares that are needed, and the names of the rates that fit neither."""
    if (run := steady_speed(recording, "acceleration")) is None:
        return 0.0, Running(), []
    hz, noise = recording.body.hz, max(2 * recording.body.noise, 1e-5 * run)
    found: dict[str, float] = {}
    uneven = []
    for name, (fallbacks, shares) in RUNNING_RATES.items():
        if (stretch := recording.running.get(name)) is None or len(stretch.speeds) < 3:
            continue
        gaps = _gaps(name, stretch.speeds, run, noise)
        other, usual = (next((found[it] for it in some if it in found), None) for some in (fallbacks, shares))
        rate, steady = _rate(gaps, noise, recording.precision)
        if rate is None:  # It happens within a tick, as it does with no rate or with any that is high enough.
            rate = abs(stretch.speeds[1] - stretch.speeds[0])
            if (other, usual) != (None, None) and (other or 0) + (usual or 0) * gaps[0] < rate * hz * 0.999:
                found[name] = near(rate * hz, rate * hz * 1e-4)
            continue
        share, error = 0.0, rate * (4 * recording.precision if steady else 1e-4)
        if not steady and (eased := _eased(gaps, noise)):
            (rate, share), error, steady = eased, 1e-3 * eased[1] * gaps[0], True
        if not isclose(share * hz, usual or 0.0, rel_tol=0.01):
            if name.endswith("turning") or name == "overspeed_braking":  # These have no share of their own.
                rate, steady = max(0.0, rate + (share - (usual or 0.0) / hz) * fmean(gaps)), False
            else:
                found[shares[0]] = near(share * hz, share * hz * 5e-4)
        uneven += [name.replace("overspeed_braking", "slowing from a sprint")] * (not steady)
        rate, wanted = near(rate * hz, error * hz), like and getattr(like.character.running, name)
        other = 0.0 if other is None and any(it in found for it in shares) else other
        if other is None or not isclose(rate, other, rel_tol=1e-3 if steady else 0.02, abs_tol=error * hz) or wanted:
            found[name] = rate
    if (top := steady_speed(recording, "sprint")) and (own := found.get("acceleration")):
        rate, steady = _rate(_gaps("acceleration", recording.running["sprint"].speeds, top, noise), noise, 1e-3)
        if rate and steady and not isclose(scale := rate * hz / own, 1, rel_tol=0.01):
            found["sprint_scale"] = near(scale, scale * 1e-3)
    return run, Running(**found), uneven


def fit_run_bonus(recording: Recording, project: Project) -> float | None:
    """What a running jump's launch has over a standing one's, for each unit of speed."""
    held, running, run = recording.jumps[0][0], recording.running_jump, project.character.run_speed
    if running is None or not run or running.apex < 1.01 * held.apex or abs(held.trial.runs[-1]) > run / 2:
        return None
    bonus = (running.speeds[1] - held.speeds[1]) / run
    return near(bonus, bonus * 2e-3) if 1e-3 < bonus < 1000 else None


def _eased(gaps: Sequence[float], noise: float) -> tuple[float, float] | None:
    """The steady change in a tick and the share of the gap on top of it, if those explain each tick."""
    steps = [(before, before - after) for before, after in pairwise(gaps) if after > max(10 * noise, gaps[0] / 1000)]
    if len({before for before, _ in steps}) < 3:
        return None
    share, rate = linear_regression(*zip(*steps, strict=True))
    worst = max(abs(rate + share * before - change) for before, change in steps)
    fits = 0 < share < 1 and rate > -2e-3 * share * gaps[0] and worst <= 2 * noise + 2e-3 * steps[0][1]
    return (max(0.0, rate), share) if fits else None


def _gaps(name: str, speeds: Sequence[float], run: float, noise: float) -> list[float]:
    """How far the speed is from where it is going, on each tick. The rate for turning acts only as far as a stop."""
    if name.endswith("acceleration"):
        return [max(0.0, run - speed) for speed in speeds]
    if name == "overspeed_braking":
        return [max(0.0, speed - run) for speed in speeds]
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


def with_takeoffs(project: Project, recording: Recording) -> Project:
    """The project with what a launch does to the horizontal speed: a factor, or a push the way of the stick.

    A field is set only where it takes away most of the gap, since a game may just have another speed in the air.
    """
    for name, flights in zip((project.jumps[0].name, *project.character.air_jumps), recording.takeoffs, strict=False):
        if flights and (gap := _gap(project, flights)):
            mosts = {"takeoff_speed_scale": 20.0, "stick_boost": 20 * project.character.run_speed}
            index = project.jump_index(name)
            tries = [_solved(project, index, field, most, flights[0]) for field, most in mosts.items()]
            better = [it for it in tries if _gap(it, flights) < gap / 2]
            project = min(better, key=lambda it: _gap(it, flights), default=project)
    return project


def _solved(project: Project, index: int, field: str, most: float, flight: RecordedJump) -> Project:
    """The project with the value that gives the game's speed on the first tick, if there is one."""

    def with_value(value: float) -> Project:
        return put(project, ("jumps", index, field), value)

    def too_fast(value: float) -> float:
        return _runs(replayed_flight(Rules(with_value(value)), flight))[0] - _runs(flight)[0]

    if not too_fast(0.0) <= 0 < too_fast(most):
        return project
    value = crossing(too_fast, 0.0, most, 1e-6)[1]
    return with_value(near(value, 1e-3 * value))


def _gap(project: Project, flights: Sequence[RecordedJump]) -> float:
    pairs = (zip(_runs(it), _runs(replayed_flight(Rules(project), it)), strict=False) for it in flights)
    return round(sum(abs(game - own) for each in pairs for game, own in each), 3)


def _runs(flight: RecordedJump) -> Sequence[float]:
    return flight.trial.runs[flight.launch :]
