"""Set how high a tap gets, by the jump's own response to letting go if it has one. The held jump is untouched."""

from collections.abc import Collection, Iterator
from functools import cache

from attrs import evolve

from jumpcore.design.measure.metrics import measure
from jumpcore.design.numbers import significant
from jumpcore.design.optimiser import crossing
from jumpcore.design.solve.results import held, tapped_height
from jumpcore.errors import Path
from jumpcore.model import Jump
from jumpcore.model.paths import get, put
from jumpcore.motion.arithmetic import root
from jumpcore.motion.flight import TAP
from jumpcore.motion.phases import heeds_button
from jumpcore.motion.tuning import Tuning

_NEAR = 1e-5
_DRIFT = 0.1  # A tap may move by this share before it is put back.
_WEAKEST_ON_A_CURVE = 0.999  # With a cut of 1, a release would not take the jump off its curve.


def with_tapped_height(tuning: Tuning, jump: Jump, wanted: float, fixed: Collection[Path] = ()) -> Jump:
    """Change each number that affects a tap in turn, as far as it can go, until the tap reaches `wanted`."""
    for path, lowest, highest in 2 * list(_levers(tuning, jump)):  # One may have masked another the first time.
        now = (tapped_height(tuning, jump) or 0) / wanted - 1
        if abs(now) <= 2 * _NEAR:
            break
        if path not in fixed:
            jump = _pull(tuning, jump, wanted, path, lowest if now > 0 else highest)
    return jump


def release_cut(tuning: Tuning, jump: Jump, wanted: float) -> float:
    """The release cut that brings a tap nearest to `wanted`, with the rest of the jump as it is."""

    def miss(cut: float) -> float:
        return measure(tuning, evolve(jump, release_speed_scale=cut), TAP).apex_height - wanted

    return root(miss, 0.0, _WEAKEST_ON_A_CURVE if jump.curve else 1.0)


def with_tap_in_proportion(tuning: Tuning, old: Jump, new: Jump) -> Jump:
    """A tap often rises under the gravity of the fall, so stretching the rise and the fall apart would change it."""
    if old == new or not heeds_button(old):
        return new
    tap, height = tapped_height(tuning, old), held(tuning, old).apex_height
    if not tap or height <= 0:
        return new
    wanted = tap / height * held(tuning, new).apex_height
    if wanted <= 0 or abs((tapped_height(tuning, new) or 0) / wanted - 1) <= _DRIFT:
        return new
    return with_tapped_height(tuning, new, wanted)


def _pull(tuning: Tuning, jump: Jump, wanted: float, path: Path, limit: float) -> Jump:
    def at(value: float) -> Jump:
        return jump if value == start else put(jump, path, significant(value, 7))

    @cache
    def error(value: float) -> float:
        return (tapped_height(tuning, at(value)) or 0) / wanted - 1

    start = 1.0 if get(jump, path) is None else get(jump, path)
    if error(start) * error(limit) > 0:
        return at(limit) if abs(error(limit)) < abs(error(start)) - _NEAR else jump
    below, above = sorted((start, limit), key=error)
    sides = crossing(error, below, above, _NEAR)
    # Even the weakest cut takes a tap off its curve, so for a curve the two sides may be far apart.
    return at(min(sides, key=lambda side: abs(error(side))) if jump.curve else sides[1])


def _levers(tuning: Tuning, jump: Jump) -> Iterator[tuple[Path, float, float]]:
    """Each number that acts only once the button is up, with the values that give the lowest and the highest tap."""
    if jump.charge_time is not None:
        yield ("uncharged_scale",), 0.0, 1.0
        return
    metrics = held(tuning, jump)
    cut: tuple[Path, float, float] = ("release_speed_scale",), 0.0, 1.0
    if jump.release_speed_scale is not None:
        yield cut
    if jump.release_speed_cap is not None:
        yield ("release_speed_cap",), 0.0, max(sample.speed for sample in metrics.flight.samples)
    for span in metrics.phases:
        if 0 <= span.index < len(jump.phases) and span.start < metrics.apex_time:
            phase, path = jump.phases[span.index], ("phases", span.index)
            if phase.ends_on_release:
                yield (*path, "min_duration"), 0.0, min(span.end, metrics.apex_time) - span.start
            if phase.released_gravity_scale is not None:
                heavy = min(1000.0, 20 * max(1.0, phase.gravity_scale))
                yield (*path, "released_gravity_scale"), heavy, phase.gravity_scale
    yield cut
