"""How wide a gap each jump crosses, for a far side that is higher or lower than the near one."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from attrs import evolve, frozen

from jumpcore.design.measure.chains import Chain, chains_of, cost_of, try_waits
from jumpcore.design.measure.holds import Trial, batch_limit, most_tries, try_holds
from jumpcore.design.measure.metrics import Metrics, measure, metrics_of
from jumpcore.design.numbers import round_step, tidy
from jumpcore.design.steps import Steps, finish
from jumpcore.errors import InputError
from jumpcore.model import Jump, Project
from jumpcore.model.params import LENGTH, Number
from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.budget import Budget
from jumpcore.motion.flight import Flight, fly
from jumpcore.motion.geometry.world import flat_ground
from jumpcore.motion.phases import heeds_button
from jumpcore.motion.state import launch
from jumpcore.motion.tuning import Tuning

MOST_RISES = 40
_USUAL_RISES = 8
RISE = Number("Rise", "How much higher the far side of a gap is than the near one.", LENGTH)
SAFE_WINDOW = 0.1
WINDOW = Number("Take-off window", "How early a player may press and still clear a safe gap.", "s", low=0, high=10)


@frozen
class Gap:
    greatest: float
    """Edge to edge at full run. The box takes off with its back on one edge and lands with its front on the other."""
    safe: float | None
    """The gap that still works if the press comes up to a window early; None if there is none."""


@frozen
class JumpGaps:
    jump: Jump
    metrics: Metrics
    gaps: tuple[Gap | None, ...]
    """For each rise; None where the jump cannot land that high."""
    highest: Flight | None = None
    """For a chain, the timing that goes highest. The flight in `metrics` is the one that goes furthest."""


@frozen
class Sheet:
    project: Project
    window: float
    rises: tuple[float, ...]
    rows: tuple[JumpGaps, ...]
    """One for each jump, then one for each chain, whose `jump` is the ground jump under the chain's name."""


def metrics_sheet(project: Project, window: float = SAFE_WINDOW, rises: Sequence[float] | None = None) -> Sheet:
    """Every jump's figures. Each gap is for the hold that goes furthest, without coyote time."""
    return finish(sheet_in_steps(project, window, rises))


def sheet_in_steps(project: Project, window: float, rises: Sequence[float] | None = None) -> Steps[Sheet]:
    """`metrics_sheet`, with a pause after each flight."""
    budget = Budget("the sheet", batch_limit(project.engine.hz), "Lower the tick rate, or make sheets of fewer jumps")
    return budget.over(_sheet(project, window, rises, budget))


def _sheet(project: Project, window: float, rises: Sequence[float] | None, budget: Budget) -> Steps[Sheet]:
    """The work is estimated from one flight of each jump, so that most refusals come before it is done."""
    tuning, character = Tuning.of(project), project.character
    measured, needed = [], 0.0
    for jump in project.jumps:
        measured.append(metrics := measure(tuning, jump))
        if metrics.flight.limit:
            raise InputError(f"“{jump.name}” is cut short in the air: {metrics.flight.limit}")
        ticks = len(metrics.flight.ticks)
        tries = len(rises or range(_USUAL_RISES)) + (most_tries(ticks) if heeds_button(jump) else 1)
        budget.require(needed := needed + ticks * tries * tuning.tick_cost)
        yield
    chained, chains = [], chains_of(project)
    lengths = {jump.name: len(metrics.flight.ticks) for jump, metrics in zip(project.jumps, measured, strict=True)}
    in_turn = [lengths[name] for name in (project.jumps[0].name, *character.air_jumps)]
    budget.require(needed + sum(cost_of(tuning, chain, sum(in_turn[: chain.air_jumps + 1])) for chain in chains))
    for chain in chains:
        chained.append((chain, *(yield from _measure_chain(project, chain))))
    rises = _usual_rises(measured, [metrics for _, metrics, _ in chained]) if rises is None else sorted(set(rises))
    lowest, rows = min([0.0, *rises]), []

    def gaps(reaches: Mapping[float, float], approach: float) -> tuple[Gap | None, ...]:
        widths = [reaches[rise] + character.width if rise in reaches else None for rise in rises]
        margin = approach * window
        return tuple(None if gap is None else Gap(gap, gap - margin if gap > margin else None) for gap in widths)

    for jump, metrics in zip(project.jumps, measured, strict=True):
        best = yield from _furthest(try_holds(tuning, jump, flat_ground(lowest)), rises)
        reaches = {}
        for rise, (time, reach, hold) in best.items():
            landing = fly(tuning, flat_ground(rise), launch(jump), hold).end  # At its true instant, between ticks.
            reaches[rise] = abs(landing.position[0]) if abs(landing.time - time) <= tuning.dt else reach
            yield
        rows.append(JumpGaps(jump, metrics, gaps(reaches, character.run_speed)))
    for chain, metrics, highest in chained:
        # Over a gap, an air jump may start below both of its sides.
        flights = try_waits(project, chain, lowest - metrics.apex_height)
        best = yield from _furthest(((None, flight) for flight in flights), rises)
        reaches = {rise: reach for rise, (_, reach, _) in best.items()}
        found = gaps(reaches, 0 if chain.standing else character.run_speed)
        rows.append(JumpGaps(evolve(project.jumps[0], name=chain.name), metrics, found, highest))
    return Sheet(project, window, tuple(rises), tuple(rows))


def _measure_chain(project: Project, chain: Chain) -> Steps[tuple[Metrics, Flight]]:
    """The height of the timing that goes highest, and the rest from the one that goes furthest over flat ground."""
    flights = []
    for flight in try_waits(project, chain, 0.0):
        flights.append(flight)
        yield
    furthest = metrics_of(max(flights, key=lambda flight: flight.end.position[0]))
    highest = max(flights, key=lambda flight: flight.apex.position[1])
    return evolve(furthest, apex_height=highest.apex.position[1]), highest


def _furthest(trials: Iterable[Trial], rises: Sequence[float]) -> Steps[dict[float, tuple[float, float, float | None]]]:
    """For each rise that can be landed on: the time and distance of the furthest landing, and its hold."""
    best: dict[float, tuple[float, float, float | None]] = {}
    for hold, flight in trials:
        for rise in rises:
            found = _last_descent(flight, rise)
            if found and (rise not in best or found[::-1] > best[rise][1::-1]):
                best[rise] = *found, hold
        yield
    return best


def _last_descent(flight: Flight, level: float) -> tuple[float, float] | None:
    """When the flight last comes down through this height, and how far along x it is then."""
    for after, before in pairwise(reversed(flight.samples)):
        (x, high, _), (to_x, low, _) = before.position, after.position
        if high > low and high >= level - EPSILON and low <= level + EPSILON:
            share = (high - level) / (high - low)
            return before.time + (after.time - before.time) * share, abs(x + (to_x - x) * share)
    return None


def _usual_rises(measured: Sequence[Metrics], chained: Sequence[Metrics]) -> list[float]:
    """Round steps that suit a middling jump: two down, five up, then doubling to the highest apex."""
    heights = [metrics.apex_height for metrics in measured if metrics.air_time is not None and metrics.apex_height > 0]
    if not heights:
        return [0.0]
    step = round_step(sorted(heights)[(len(heights) - 1) // 2] / 5)
    highest = max([*heights, *(metrics.apex_height for metrics in chained)])
    return [tidy(n * step) for n in (*range(-2, 6), 8, 16, 32) if n * step <= highest]
