"""Change how a jump feels, at the same height, for a designer who has no figure in mind."""

import math
from contextlib import suppress
from functools import partial
from itertools import pairwise
from typing import Annotated, Any

from attrs import evolve, frozen

from jumpcore.design.edits.keys import split_curve, with_speeds
from jumpcore.design.measure.metrics import measure
from jumpcore.design.numbers import significant
from jumpcore.design.solve.conflicts import explain
from jumpcore.design.solve.results import Miss, held, results_of
from jumpcore.design.solve.solver import Solution, meet
from jumpcore.design.solve.stretch import cut_at_speed, scaled, times_of, with_tail
from jumpcore.design.solve.stretch_search import PART_OF_FLIGHT, SAME_GRAVITY, TALLER
from jumpcore.design.solve.tap_height import with_tap_in_proportion
from jumpcore.errors import InputError, Path
from jumpcore.model import Jump
from jumpcore.model.params import Number, Value
from jumpcore.model.paths import put_all
from jumpcore.motion.arithmetic import root
from jumpcore.motion.curve import curve_of
from jumpcore.motion.tuning import Tuning

_MOST_HANG = 2.5
_TOP = 0.88  # Above this share of its height, a jump hangs.
_NEAR_TOP = 0.75  # A phase that stays above this is a hang already.
_slider = partial(Number, low=-1, high=1)


@frozen(kw_only=True)
class Feel(Value):
    """Three sliders. Each runs from −1 to 1, and 0 changes nothing."""

    snappier: Annotated[float, _slider("Snappier", "The same arc in less time, down to half. Left is floatier.")] = 0.0
    heavier_fall: Annotated[float, _slider("Heavier fall", "The same rise and a quicker fall, down to half.")] = 0.0
    more_hang: Annotated[float, _slider("More hang", "Less gravity near the top, and so more time there.")] = 0.0


def with_feel(tuning: Tuning, jump: Jump, feel: Feel) -> Solution:
    """The height is held, and so are the jump's locks."""
    had, locks = results_of(tuning, jump, tapped=False), jump.locks.given
    if not had["apex_height"] or not had["air_time"]:
        raise InputError("The feel of a jump can be changed only if it rises and lands.")
    # With the air time locked, a quicker rise would force a slower fall.
    against = [name for name in locks if name in PART_OF_FLIGHT and feel.snappier]
    against += [name for name in locks if PART_OF_FLIGHT.get(name) in ("fall", "whole") and feel.heavier_fall]
    if against:
        free_fall = all(PART_OF_FLIGHT[name] == "rise" for name in against)
        feel = evolve(feel, snappier=0.0, heavier_fall=feel.heavier_fall if free_fall else 0.0)
    goals, solved = {"apex_height": had["apex_height"]} | locks, jump
    if feel.more_hang:
        solved = with_hang(tuning, jump, _MOST_HANG**feel.more_hang)
        height = {"apex_height": goals["apex_height"]}
        solved = meet(tuning, solved, height, times_of(solved), TALLER if jump.curve else SAME_GRAVITY)
    now, pace = results_of(tuning, solved, tapped=False), 0.5**feel.snappier
    if feel.snappier or (feel.heavier_fall and "apex_distance" not in locks):
        goals.setdefault("apex_time", (now["apex_time"] or tuning.dt) * pace)
    if feel.heavier_fall:
        goals["fall_time"] = (now["fall_time"] or tuning.dt) * pace * 0.5**feel.heavier_fall
    solved = meet(tuning, solved, goals)
    if "tapped_height" not in locks:
        solved = with_tap_in_proportion(tuning, jump, solved)
    blocked = (Miss(name, locks[name], None, (name,)) for name in dict.fromkeys(against))
    return Solution(solved, (*explain(tuning, solved, goals, locks), *blocked))


def with_hang(tuning: Tuning, jump: Jump, factor: float) -> Jump:
    """The jump with the phases around its apex lasting `factor` times as long, between the same speeds."""
    if jump.curve:
        return _curve_with_hang(jump, factor)
    changes: dict[Path, Any] = {}
    with suppress(InputError):  # At the limit on phases, the existing ones are used.
        if held(tuning, jump).flight.end.phase == jump.parts and not _hanging(tuning, jump):
            jump = with_tail(jump)
        if not _hanging(tuning, jump):
            jump = _cut_at_top(tuning, _cut_at_top(tuning, jump, rising=True), rising=False)
    for index in _hanging(tuning, jump):
        phase = jump.phases[index]
        changes["phases", index, "gravity_scale"] = min(1000.0, scaled(phase.gravity_scale, 1 / factor))
        if phase.duration:
            changes["phases", index, "duration"] = scaled(phase.duration, factor)
    return put_all(jump, changes) if changes else jump


def _hanging(tuning: Tuning, jump: Jump) -> list[int]:
    """The phases near the top, if between them they last long enough to be felt."""
    metrics = held(tuning, jump)
    spans = [
        span
        for span in metrics.phases[1:-1]
        if min(span.start_height, metrics.flight.position_at(span.end)[1]) >= _NEAR_TOP * metrics.apex_height
        or jump.phase_name(span.index).startswith("hang")
    ]
    lasting = math.fsum(span.end - span.start for span in spans) > 0.05 * metrics.flight.end.time
    return [span.index for span in spans] if lasting else []


def _cut_at_top(tuning: Tuning, jump: Jump, rising: bool) -> Jump:
    """Start a phase where the jump passes `_TOP` on its way up or down."""
    metrics = measure(tuning.at_rate(120) if tuning.exact else tuning, jump)
    level, sign = _TOP * metrics.apex_height, 1 if rising else -1
    pairs = pairwise(metrics.flight.ticks)
    past = next((b for a, b in pairs if sign * (a.position[1] - level) < 0 <= sign * (b.position[1] - level)), None)
    if past is None or past.phase == jump.parts:
        return jump
    span = metrics.phases[past.phase]
    if not span.start < past.time < span.end or past.speed >= span.start_speed:
        return jump
    speed = significant(past.speed + abs(past.speed) * 1e-3, 4)  # No lower, or it would end a tick later.
    return cut_at_speed(jump, span, speed, past.time, "hang" if rising else "fall")


def _curve_with_hang(jump: Jump, factor: float) -> Jump:
    """The part above `_TOP` grows by one factor in time and in height, so that its speeds still fit the rest."""
    curve = curve_of(jump)
    if curve.apex is None:
        return jump
    level = _TOP * curve.apex.height
    start, end = (root(lambda time: curve.at(time)[0] - level, side, curve.apex.time) for side in (0.0, curve.duration))
    for time in (start, end):
        with suppress(InputError):  # A key is there already.
            jump = split_curve(jump, round(time, 6))
    keys = []
    for key, speeds in zip(jump.curve, curve_of(jump).tangents, strict=True):
        time = key.time + (min(max(key.time, start), end) - start) * (factor - 1)
        height = key.height + (key.height - level) * (factor - 1) * (start < key.time < end)
        keys.append(evolve(with_speeds(key, *speeds), time=round(time, 6), height=significant(height, 7)))
    return evolve(jump, curve=tuple(keys))
