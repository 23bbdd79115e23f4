"""Stretch a held jump until it has a given height and up to two given times, under the engine's own steps."""

import math
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial

from attrs import evolve

from jumpcore.design.measure.metrics import Metrics, measure
from jumpcore.design.optimiser import Vector, crossing, least_squares
from jumpcore.design.solve.results import HEIGHT_TOLERANCE, held, held_results, unmet
from jumpcore.design.solve.stretch import WORTH_SPLITTING, Stretcher, scaled, stretcher
from jumpcore.design.steps import finish
from jumpcore.errors import InputError, Path
from jumpcore.model import Jump
from jumpcore.model.paths import get, put
from jumpcore.motion.flight import TAP
from jumpcore.motion.tuning import Tuning

Way = tuple[float, float, float]
"""A way to stretch: the powers of one factor that height, rise time and fall time are multiplied by."""
Lever = Callable[[float], Jump]

TALLER, SLOWER, LONGER_FALL = (1.0, 0.0, 0.0), (0.0, 1.0, 1.0), (0.0, 0.0, 1.0)
SAME_GRAVITY, SAME_SPEEDS = (2.0, 1.0, 1.0), (1.0, 1.0, 1.0)

PART_OF_FLIGHT = {
    "apex_time": "rise",
    "apex_distance": "rise",
    "fall_time": "fall",
    "air_time": "whole",
    "distance": "whole",
}
_NEAR = HEIGHT_TOLERANCE / 20
_MOST_TIMINGS = 8  # Some ticks cannot be had, where two phases gain one at once.
_FURTHEST, _STRIDE = 12.0, 2.5  # The most in all and in one step, in the logarithm of a factor.


def shape(
    tuning: Tuning,
    jump: Jump,
    goals: Mapping[str, float],
    ways: Sequence[Way],
    fixed: Collection[Path],
    once: bool = False,
) -> Jump:
    """The jump nearest to the goals, with the height first. With `once`, only the simplest change is tried."""

    def attempt(
        start: Jump,
        some: Sequence[Way],
        split: float | None,
        aim: Mapping[str, float] = goals,
        lowest_end: float = -math.inf,
    ) -> Jump:
        stretch = evolve(stretcher(start, held(tuning, start), fixed, split), lowest_end=lowest_end)
        return _attempt(tuning, stretch, aim, some) or start

    def attempts() -> Iterator[Jump]:
        """Candidates, with the simplest change first."""
        split = WORTH_SPLITTING if LONGER_FALL in ways else None
        yield (first := attempt(jump, ways, split))
        late = {n: value for n, value in unmet(tuning, first, goals).items() if value and n != "apex_height"}
        if late and not once:
            if not tuning.exact and not fixed and all(0.7 < value / goals[n] < 1.4 for n, value in late.items()):
                yield attempt(first, ways, None)  # It may be stuck on a tick: retry, then overshoot.
                yield attempt(first, ways, None, {**goals, **{n: goals[n] ** 2 / value for n, value in late.items()}})
            if len(ways) == 1:
                yield attempt(jump, [TALLER, SLOWER], None)
            yield attempt(jump, [TALLER, SLOWER, LONGER_FALL], 0.0)
            if LONGER_FALL in ways and not fixed and (rested := _resting_at_the_apex(tuning, jump)):
                yield attempt(rested, ways, 0.0)
            ends_in_fall = any((phase.until_speed or 0) < 0 for phase in jump.phases)
            if not fixed and ends_in_fall and tuning.character.max_fall_speed:
                yield attempt(jump, ways, split, lowest_end=scaled(tuning.lowest_speed, 0.95))
            if not fixed and LONGER_FALL in ways:
                yield _landed_by_the_last_phase(tuning, min(ranks, key=ranks.__getitem__), goals)

    if not fixed and (quick := _timed_then_lifted(tuning, jump, goals, ways)):
        return _without_idle_tail(tuning, jump, quick)
    ranks: dict[Jump, tuple[bool, float]] = {}
    for count, candidate in enumerate(attempts()):
        if held(tuning, candidate).air_time is None and held(tuning, jump).air_time is not None:
            candidate = jump
        missed = unmet(tuning, candidate, goals)
        if not missed:
            return _without_idle_tail(tuning, jump, candidate)
        error = math.fsum(abs(math.log((value or 1e-9) / goals[name])) for name, value in missed.items())
        ranks.setdefault(candidate, ("apex_height" in missed, error * (1 + 0.2 * count)))
    return _without_idle_tail(tuning, jump, min(ranks, key=ranks.__getitem__))


def _timed_then_lifted(tuning: Tuning, jump: Jump, goals: Mapping[str, float], ways: Sequence[Way]) -> Jump | None:
    """Put a stepped jump's apex on the right tick, then give it its height, which moves no tick. None if that fails.

    A search for both at once takes three times the flights, since the height leaps whenever a phase gains a tick.
    """
    rise = {name: value for name, value in goals.items() if PART_OF_FLIGHT.get(name) == "rise"}
    stepped = not (tuning.exact or jump.curve or tuning.engine.speed_step)
    if not (stepped and rise and [*ways] == [TALLER, SLOWER] and goals.keys() - rise.keys() == {"apex_height"}):
        return None
    stretch, power, low, high = stretcher(jump, held(tuning, jump)), 0.0, -_FURTHEST, _FURTHEST
    tried = []
    with suppress(InputError):
        for count in range(_MOST_TIMINGS):
            metrics = held(tuning, trial := stretch(1.0, slower := math.exp(power), slower))
            if (errors := _errors(metrics, rise, tuning.dt)) is None:
                return None
            error, tick = errors[0], round(metrics.apex_time / tuning.dt)
            peak = tick + lean(metrics.heights, tick)
            wanted = round(peak / math.exp(error))
            rank = tick != wanted, bool(unmet(tuning, trial, rise)), abs(peak - wanted)
            tried.append((rank, slower, metrics.apex_height))
            if tick == wanted and (abs(peak - wanted) <= 0.3 or count > 2):
                break
            low, high = (power, high) if error < 0 else (low, power)
            power = power - error if low < power - error < high else (low + high) / 2
        _, slower, height = min(tried)
        lifted = stretch(goals["apex_height"] / height, slower, slower)
        if held(tuning, lifted).air_time is not None and not unmet(tuning, lifted, goals):
            return lifted
    return None


def _landed_by_the_last_phase(tuning: Tuning, jump: Jump, goals: Mapping[str, float]) -> Jump:
    """The landing can leap by several ticks when an earlier phase gains one. The last gravity moves it smoothly."""
    metrics = held(tuning, jump)
    stretch, gravity = stretcher(jump, metrics), ("phases", metrics.flight.end.phase, "gravity_scale")
    numbers = tuple((path, powers, rises) for path, powers, rises in stretch.numbers if path == gravity and not rises)
    landing = {name: value for name, value in goals.items() if PART_OF_FLIGHT.get(name) in ("fall", "whole")}
    if not (numbers and landing):
        return jump
    return _attempt(tuning, evolve(stretch, numbers=numbers), landing, [LONGER_FALL]) or jump


def _resting_at_the_apex(tuning: Tuning, jump: Jump) -> Jump | None:
    """The jump with a fall that starts from rest. A rise of a few ticks would otherwise throw it down too fast."""
    if tuning.exact or jump.curve:
        return None
    cut = stretcher(jump, held(tuning, jump), split=0.0).jump
    fall = next((n + 1 for n, phase in enumerate(cut.phases[:-1]) if phase.until_speed == 0), None)
    if fall is None or cut.phases[fall].launch_speed is not None:
        return None
    return put(cut, ("phases", fall, "launch_speed"), 0.0)


def _without_idle_tail(tuning: Tuning, old: Jump, new: Jump) -> Jump:
    """Remove a phase that was added for the end of the fall, if the jump now lands before that phase."""
    last = len(new.phases) - 1
    if last < len(old.phases) or new.phases[last].name in {phase.name for phase in old.phases}:
        return new
    if held(tuning, new).flight.end.phase >= last or measure(tuning, new, TAP).flight.end.phase >= last:
        return new
    return evolve(new, phases=new.phases[:last])


def _attempt(tuning: Tuning, stretch: Stretcher, goals: Mapping[str, float], ways: Sequence[Way]) -> Jump | None:
    def at(point: Vector, more: Way = TALLER, by: float = 0.0) -> Jump:
        powers = [math.fsum(x * way[n] for x, way in zip(point, ways, strict=True)) + by * more[n] for n in range(3)]
        if max(map(abs, powers)) > _FURTHEST:
            raise InputError("is out of range")
        return stretch(*map(math.exp, powers))

    def errors(point: Vector) -> Vector | None:
        try:
            metrics = held(tuning, at([x + y for x, y in zip(start, point, strict=True)]))
            return _errors(metrics, goals, tuning.dt if stepped else None)
        except InputError:
            return None

    def done(now: Vector, count: int) -> bool:
        """A stepped jump's apex need only be on the right tick. Other times get a few steps to come closer."""
        for name, error in zip(goals, now, strict=True):
            rough = stepped and name != "apex_height" and (count > 3 or PART_OF_FLIGHT[name] == "rise")
            if abs(error) > (0.3 / ticks[name] if rough else _NEAR):
                return False
        return True

    start, stepped = [0.0] * len(ways), not tuning.exact and not stretch.jump.curve
    while errors([0.0] * len(ways)) is None:  # Too weak to leave the ground in this engine's first tick, perhaps.
        start = [x + 0.5 * (way != TALLER or len(ways) == 1) for x, way in zip(start, ways, strict=True)]
        if max(start) > 3:
            return None
    metrics = held(tuning, at(start))
    pace = abs(metrics.flight.end.position[0]) / metrics.flight.end.time or 1.0
    ticks = {name: max(1.0, goals[name] / tuning.dt / (1 if name.endswith("time") else pace)) for name in goals}
    rise = metrics.apex_time / metrics.flight.end.time
    weights = {"rise": (0, 1, 0), "fall": (0, 0, 1), "whole": (0, rise, 1 - rise), None: (1, 0, 0)}
    slopes = [
        [math.fsum(a * b for a, b in zip(way, weights[PART_OF_FLIGHT.get(name)], strict=True)) for name in goals]
        for way in ways
    ]
    # A curve waits at its apex until the tick ends, so the fall after one that ends there comes in stairs too.
    stairs = stepped or stretch.jump.curve
    probe = min(0.4, max(0.03, 1.5 * tuning.dt / max(metrics.apex_time, tuning.dt))) if stairs else 1e-3
    search = least_squares(errors, [probe] * len(ways), done, guess=slopes, longest_step=_STRIDE)
    point = [x + y for x, y in zip(start, finish(search), strict=True)]
    jump = at(point)
    if "apex_height" not in goals:
        return jump
    whole = [partial(at, point, way) for way in dict.fromkeys([ways[0], TALLER])]
    return _with_height(tuning, jump, goals, whole, [path for path in stretch.lifters if path[1] != jump.parts][:4])


def _nudged(jump: Jump, path: Path, power: float) -> Jump:
    return put(jump, path, scaled(get(jump, path), math.exp(power if path[-1] == "launch_speed" else -power)))


def _errors(metrics: Metrics, goals: Mapping[str, float], tick: float | None) -> Vector | None:
    """For each goal, the logarithm of the result's ratio to it. With a `tick`, the apex can only be on one."""
    found, errors = held_results(metrics), []
    for name, wanted in goals.items():
        value = found[name]
        if not value or metrics.apex_height <= 0:
            return None
        if tick and PART_OF_FLIGHT.get(name) == "rise":
            each = value / (metrics.apex_time / tick)  # Seconds or distance in a tick.
            value += each * lean(metrics.heights, round(metrics.apex_time / tick))
            wanted = max(1, round(wanted / each)) * each
        errors.append(math.log(value / wanted))
    return errors


def lean(heights: Sequence[float], tick: int) -> float:
    """Where between its neighbours the highest tick's parabola peaks, from −½ to ½. It smooths the stairs."""
    if tick + 2 >= len(heights):
        return 0.0
    before, after = heights[tick] - heights[tick - 1], heights[tick + 1] - heights[tick]
    return (before + after) / (before - after) / 2 if before > 0 and after < before * 1e-6 else 0.0


def _with_height(
    tuning: Tuning, jump: Jump, goals: Mapping[str, float], whole: Sequence[Lever], single: Sequence[Path]
) -> Jump:
    """Meet the height. It changes in steps when ticks or rounding intervene, so several numbers are tried."""
    wanted = goals["apex_height"]

    def candidates() -> Iterator[Jump]:
        yield jump
        for lever in whole:
            yield from _at_height(tuning, lever, wanted)
        for _ in range(2):  # From the nearest so far on each side.
            nearest_last = sorted(errors, key=lambda found: -abs(errors[found]))
            for start in {errors[found] > 0: found for found in nearest_last}.values():
                for path in single:
                    if path[1] != start.parts and (start, path) not in tried:
                        tried.add((start, path))
                        yield from _at_height(tuning, partial(_nudged, start, path), wanted)

    ranks: dict[Jump, tuple[float, int]] = {}
    errors: dict[Jump, float] = {}
    tried: set[tuple[Jump, Path]] = set()
    enough = HEIGHT_TOLERANCE / 2, len(unmet(tuning, jump, goals).keys() - {"apex_height"})
    for candidate in candidates():
        errors[candidate] = error = held(tuning, candidate).apex_height / wanted - 1
        ranks[candidate] = max(abs(error), HEIGHT_TOLERANCE / 2), len(unmet(tuning, candidate, goals))
        if ranks[candidate] <= enough:
            break
    return min(ranks, key=ranks.__getitem__)


def _at_height(tuning: Tuning, lever: Lever, wanted: float) -> list[Jump]:
    """The nearest to this height that the lever can make the jump, from below and from above."""

    @cache
    def error(power: float) -> float:
        return math.log(max(held(tuning, lever(power)).apex_height, wanted * 1e-9) / wanted)

    with suppress(InputError):
        for reach in (1, 4, 16, 64, 256):
            if abs(power := -error(0.0) * reach) > 4 and reach > 1:
                break
            if abs(error(power)) <= _NEAR:
                return [lever(power)]
            if error(power) * error(0.0) < 0:
                below, above = sorted((0.0, power), key=error)
                return [lever(side) for side in crossing(error, below, above, _NEAR)]
    return []
