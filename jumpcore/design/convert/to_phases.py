"""Fit phases to a curve.

Phases make a chain of parabolas, which is linear in its speeds and gravities. So least squares can try every place for
a phase to start at little cost. The best chain is then corrected against `fly`, for the engine's steps and drag.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from attrs import evolve
from numpy.typing import ArrayLike, NDArray

from jumpcore.design.convert.fall_gravity import against_fall_gravity, without_fall_gravity
from jumpcore.design.convert.mismatch import CLOSE, finely, height_at, lost_results, mismatch, whole_jump, with_same_tap
from jumpcore.design.numbers import short, significant
from jumpcore.design.optimiser import Vector, least_squares
from jumpcore.design.solve.curve_goals import keyed_to_goals, keyed_to_the_ground
from jumpcore.design.steps import finish
from jumpcore.errors import InputError
from jumpcore.limits import MAX_NUMBER
from jumpcore.model import Jump, Phase
from jumpcore.model.edits import fresh_name
from jumpcore.motion.curve import curve_of
from jumpcore.motion.flight import fly
from jumpcore.motion.geometry.world import OPEN_AIR
from jumpcore.motion.state import launch
from jumpcore.motion.tuning import Tuning

MOST_PHASES = 8
_PERFECT = 1e-4
_PLACES = 32  # Evenly spread places for a phase to start, beside the keys and the apex.
_POINTS = 160
_FIRMLY = 100.0  # The weight of the apex and the landing, against any other point's.
_RISING = 0.1  # The weight of an upward speed at the landing, against the apex height.
_HELD = 1e4  # The weight of a speed that is held at a limit.
_LENGTHS = (1.0, 0.5, 0.2, 0.05)
_SINK = 0.0005  # Of the apex height.
_FALL_MARGIN = 1.05  # A fall needs a little time to gain the speed of the cap.
_CORNER = 0.1  # A leap in speed at a key, as a share of the fastest, that earns a phase a launch speed.

Array = NDArray[np.float64]


def to_phases(tuning: Tuning, jump: Jump, count: int | None = None) -> Jump:
    """At most `count` phases; without it, the fewest that come within `CLOSE`. Height and air time are kept first."""
    if not jump.curve:
        raise InputError(f"“{jump.name}” is already made of phases.")
    if count is not None and not 1 <= count <= MOST_PHASES:
        raise InputError(f"A fit has from 1 to {MOST_PHASES} phases, not {count}.")
    ranks: dict[Jump, tuple[bool, bool, float]] = {}
    for made in _candidates(tuning, jump, count):
        share, lost = mismatch(tuning, jump, made).share, lost_results(tuning, jump, made)
        if share <= CLOSE and not lost:
            return with_same_tap(tuning, jump, made)
        ranks[made] = "apex_height" in lost, "air_time" in lost, share
    return with_same_tap(tuning, jump, min(ranks, key=ranks.__getitem__))


def passes_fall_cap(tuning: Tuning, jump: Jump) -> bool:
    """Whether a curve falls faster than phases can."""
    return min(sample.speed for sample in whole_jump(tuning, jump).flight.samples) < tuning.lowest_speed


def _with_time_to_fall(tuning: Tuning, jump: Jump) -> Jump:
    """The curve, with a fall that lasts long enough for the fall cap, which holds for phases and not for a curve.

    The time comes out of the rise if that leaves half of it. Otherwise the jump lands later.
    """
    metrics = whole_jump(tuning, jump)
    height, rise, seconds = metrics.apex_height, metrics.apex_time, metrics.flight.end.time
    fall = height / -tuning.lowest_speed * _FALL_MARGIN
    if fall <= seconds - rise:
        return jump
    rise = seconds - fall if seconds - fall >= rise / 2 else rise
    return keyed_to_goals(tuning, jump, {"apex_height": height, "apex_time": rise, "fall_time": fall})


def _candidates(tuning: Tuning, jump: Jump, count: int | None) -> Iterator[Jump]:
    yield from _fits(tuning, jump, count)
    if capped := passes_fall_cap(tuning, jump):
        jump = _with_time_to_fall(tuning, jump)
        yield from _fits(tuning, jump, count, capped)
    if tuning.fall_gravity_scale != 1 and (whole := keyed_to_the_ground(tuning, jump)):
        made = (against_fall_gravity(tuning, it) for it in _fits(without_fall_gravity(tuning), whole, count, capped))
        yield from (it for it in made if it.parts <= (count or MOST_PHASES))


def _fits(tuning: Tuning, jump: Jump, count: int | None, capped: bool = False) -> Iterator[Jump]:
    fit = _Fit(tuning, jump)
    if capped:
        fit.keep_under_the_cap()
    for places in fit.promising_starts(count):
        for starts, numbers in fit.first_guesses(places):
            yield fit.jump(starts, fit.corrected(starts, numbers))


def parabola_terms(tuning: Tuning, times: ArrayLike, starts: Sequence[float], seconds: float) -> Array:
    """Two columns for each start: the heights that a change of speed and a change of gravity there would add."""
    since = np.maximum(0.0, np.subtract.outer(np.asarray(times), starts)) / seconds
    lead = (0.5 - tuning.old_share) * tuning.h / seconds  # What the integrator's steps add.
    return np.stack([since, -since * (since / 2 + lead)], axis=2).reshape(len(since), -1)


class _Fit:
    """`starts` are the times at which the phases after the first start.

    `numbers` are the launch speed, each phase's gravity, then the launch speed of each that starts at a corner.
    They are in units of the jump's own height and air time, as the arrays are.
    """

    def __init__(self, tuning: Tuning, jump: Jump) -> None:
        self.original, curve = jump, curve_of(jump)
        self.tuning = tuning = finely(tuning, whole_jump(tuning, jump).flight.end.time)
        flight = whole_jump(tuning, jump).flight
        self.seconds, self.top, self.apex_time = flight.end.time, flight.apex.position[1], flight.apex.time
        ticks = flight.ticks[1 :: len(flight.ticks) // _POINTS + 1]

        def on_tick(time: float) -> float:
            return round(time if tuning.exact else round(time / tuning.dt) * tuning.dt, 10)

        fastest = max(abs(sample.speed) for sample in flight.samples)
        # A fit to a gentle landing could stop just above the ground, so it aims just below.
        ground = -_SINK if abs(flight.end.speed) < 0.2 * fastest else 0.0
        self.times = [*(tick.time for tick in ticks), on_tick(self.apex_time) or self.apex_time, self.seconds]
        self.heights = np.array([*(height_at(jump, flight, tick.time) / self.top for tick in ticks), 1.0, ground])
        self.weights = np.array([*(1.0 for _ in ticks), _FIRMLY, _FIRMLY])

        leap = _CORNER * fastest
        speeds = zip(jump.curve, curve.tangents, strict=True)
        self.corners = {on_tick(key.time) for key, (arriving, leaving) in speeds if abs(arriving - leaving) > leap}
        places = {on_tick(time) for time in (self.apex_time, *(key.time for key in jump.curve))}
        spread = (on_tick(significant(self.seconds * n / _PLACES, 3)) for n in range(_PLACES))
        places |= {time for time in spread if min(abs(time - other) for other in places) > self.seconds / 100}
        self.places = sorted(time for time in places if 0 < time < self.seconds * 0.99)

    def keep_under_the_cap(self) -> None:
        """Aim at heights that never fall faster than the cap: they lag behind a steep drop, but land on time."""
        highest = (np.array(self.times[:-2]) - self.seconds) * self.tuning.lowest_speed / self.top
        self.heights[:-2] = highest + np.minimum(np.maximum.accumulate(self.heights[:-2] - highest), 0.0)

    def _shapes(self, starts: Sequence[float]) -> Array:
        """The terms for the launch and each start. Only a start at a corner may change the speed."""
        terms = parabola_terms(self.tuning, self.times, [0.0, *starts], self.seconds)
        terms[:, 2::2] *= [start in self.corners for start in starts]
        return terms

    def promising_starts(self, count: int | None) -> Iterator[list[float]]:
        """Add phase starts greedily, moving each to its best place. Yields each set that may be close enough."""
        shapes = self._shapes(self.places)
        weighted = shapes * self.weights[:, None]
        gram, pull = weighted.T @ weighted, weighted.T @ (self.heights * self.weights)

        def best(choices: list[list[int]]) -> tuple[list[int], float]:
            """Of sets of places, the one with the least squared error, and its greatest error."""
            columns = np.array([[0, 1, *(2 * n + side for n in choice for side in (2, 3))] for choice in choices])
            matrices = gram[columns[:, :, None], columns[:, None, :]] + 1e-10 * np.eye(columns.shape[1])
            leaps = np.linalg.solve(matrices, pull[columns][:, :, None])[:, :, 0]
            misses = np.einsum("tck,ck->ct", shapes[:, columns], leaps) - self.heights
            winner = int(((misses * self.weights) ** 2).sum(axis=1).argmin())
            return choices[winner], float(abs(misses[winner]).max())

        def with_another(chosen: list[int]) -> tuple[list[int], float]:
            return best([[*chosen, n] for n in range(len(self.places)) if n not in chosen])

        chosen, error = best([[]])
        while len(chosen) < min(len(self.places), (count or MOST_PHASES) - 1):
            if error <= (_PERFECT if count else CLOSE):
                yield sorted(self.places[n] for n in chosen)
            chosen, error = with_another(chosen)
            for _ in range(3 * len(chosen)):
                chosen, error = with_another(chosen[1:])
        yield sorted(self.places[n] for n in chosen)

    def first_guesses(self, starts: Sequence[float]) -> Iterator[tuple[Sequence[float], Array]]:
        """The best chain that keeps to the fall cap, and then any better one that runs into it.

        The second can follow a steep drop more closely, but the cap may hide from a correction what is wrong with it.
        """
        cap = self.tuning.lowest_speed * self.seconds / self.top
        at_cap = np.maximum(*self._speeds(starts, cap)) < 0.999 * cap
        needed = [start for n, start in enumerate(starts) if not at_cap[n : n + 2].all()]
        yield needed, self._numbers(needed, *self._speeds(needed, cap))
        first, last = self._speeds(starts, -np.inf)
        if min(*first, *last) < cap:
            yield starts, self._numbers(starts, np.maximum(first, cap), last)

    def _speeds(self, starts: Sequence[float], cap: float) -> tuple[Array, Array]:
        """The speeds at the start and at the end of each phase, in the best chain that can be flown.

        Such a chain does not launch downwards, fall faster than `cap`, or meet the ground from below. Each speed that
        would is held at its limit, the worst first.
        """
        lengths = np.diff([0.0, *starts, self.seconds])[:, None] / self.seconds
        leaps = np.eye(2 * len(lengths))
        leaps[2::2] *= np.array([start in self.corners for start in starts])[:, None]
        losses = np.cumsum(leaps[1::2], axis=0) * lengths
        at_ends = np.cumsum(leaps[0::2] - losses, axis=0)
        terms = np.vstack([at_ends + losses, at_ends])  # A row for each speed, with what each leap adds to it.
        lowest, highest = np.full(len(terms), cap), np.full(len(terms), np.inf)
        lowest[0] = highest[-1] = 0.0
        rows, wanted = self._shapes(starts) * self.weights[:, None], self.heights * self.weights
        for _ in terms:
            speeds = terms @ np.linalg.lstsq(rows, wanted, rcond=None)[0]
            allowed = np.clip(speeds, lowest, highest)
            worst = abs(speeds - allowed).argmax()
            if abs(speeds - allowed)[worst] < 1e-4:
                break
            rows, wanted = np.vstack([rows, terms[worst] * _HELD]), np.append(wanted, allowed[worst] * _HELD)
        return allowed[: len(lengths)], allowed[len(lengths) :]

    def _numbers(self, starts: Sequence[float], first: Array, last: Array) -> Array:
        """Each phase's gravity takes it from its first speed to its last, allowing for drag and the fall gravity."""
        lengths = np.diff([0.0, *starts, self.seconds]) / self.seconds
        gravities = (first - last) / lengths - self.tuning.drag * self.seconds * (first + last) / 2
        # The fall gravity multiplies a pull once the rise is over, which a stepped engine sees only at a tick.
        heavier, tick = self.tuning.fall_gravity_scale, self.tuning.dt / self.seconds
        share = np.clip(first / np.maximum(first - last, 1e-9), 0.0, 1.0)
        rise = lengths * share / (share + (1 - share) / heavier)
        rise = rise if self.tuning.exact else np.minimum(np.ceil(rise / tick - 1e-6) * tick, lengths)
        gravities *= np.where(gravities > 0, lengths / (rise + (lengths - rise) * heavier), 1.0)
        at_corners = [speed for start, speed in zip(starts, first[1:], strict=True) if start in self.corners]
        return np.array([first[0], *gravities, *at_corners])

    def corrected(self, starts: Sequence[float], numbers: Array) -> Array:
        """Without a fall cap or rounding, the heights are linear in the numbers, and one step is enough."""

        def misses(numbers: Array) -> Vector:
            flight = fly(self.tuning, OPEN_AIR, launch(self.jump(starts, numbers)), until=self.seconds)
            heights = [flight.position_at(time)[1] for time in self.times]
            heights[-2] = flight.apex.position[1]
            rising = max(0.0, flight.end.speed) * self.seconds / self.top
            errors = (np.array(heights) / self.top - self.heights) * self.weights / _FIRMLY
            return [rising * _RISING, *errors.tolist()]

        def fitted(start: Array, first: int) -> Array:
            """The numbers before `first` stay. The launch is never downwards, which would land at once."""

            def at(point: Vector) -> Array:
                launch_speed, *rest = start + np.array([0.0] * first + [*point])
                return np.array([max(0.0, launch_speed), *rest])

            probes = [0.2 if self.tuning.engine.speed_step else 0.002] * (len(start) - first)
            search = least_squares(lambda it: misses(at(it)), probes, dampings=[1e-14], lengths=_LENGTHS)
            return at(finish(search))

        numbers = fitted(numbers, 0)
        numbers = numbers if numbers[0] else fitted(numbers, 1)
        # A small miss in height moves a grazing landing by many ticks, so the last phase makes up the gap.
        last = 1 - max(starts, default=0.0) / self.seconds
        numbers[len(starts) + 1] += 2 * misses(numbers)[-1] / last**2
        now = misses(numbers)
        # Levels are built on the apex height. Scaling every speed and gravity sets it, and moves no time.
        scaled = numbers / max(0.5, 1 + now[-2])
        return scaled if abs(misses(scaled)[-2]) < abs(now[-2]) else numbers

    def jump(self, starts: Sequence[float], numbers: Array) -> Jump:
        unit_speed, count = self.top / self.seconds, len(starts) + 1
        speeds = iter(np.clip(np.delete(numbers, range(1, count + 1)) * unit_speed, -MAX_NUMBER, MAX_NUMBER).tolist())
        scales = np.clip(numbers[1 : count + 1] * unit_speed / self.seconds / self.tuning.character.gravity, -1e3, 1e3)
        phases: list[Phase] = []
        for start, end, scale in zip([0.0, *starts], [*starts, self.seconds], scales.tolist(), strict=True):
            name = "flight" if count == 1 else "rise" if start + end < 2 * self.apex_time else "fall"
            phases.append(
                Phase(
                    name=fresh_name(name, (phase.name for phase in phases)),
                    launch_speed=short(next(speeds)) if not start or start in self.corners else None,
                    gravity_scale=short(round(scale, 7)),
                    # A phase that does not pull down must end, or the character could never fall.
                    duration=round(end - start, 10) if end < self.seconds or scale <= 0.01 else None,
                )
            )
        return evolve(self.original, curve=(), phases=tuple(phases))
