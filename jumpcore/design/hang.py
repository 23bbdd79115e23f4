"""Make a jump linger near its apex, or hurry through it. It gets a little higher or lower for that."""

import math
from contextlib import suppress
from itertools import pairwise
from typing import Any

from attrs import evolve

from jumpcore.design.key_edits import split_curve, with_speeds
from jumpcore.design.metrics import measure
from jumpcore.design.outcome import held
from jumpcore.design.stretching import cut_at_speed, scaled, with_tail
from jumpcore.errors import InputError, Path
from jumpcore.model import Jump
from jumpcore.model.paths import put_all
from jumpcore.motion.arithmetic import root
from jumpcore.motion.curve import curve_of
from jumpcore.motion.tuning import Tuning

_TOP = 0.88  # Above this share of its height, a jump hangs.
_NEAR_TOP = 0.75  # A phase that stays above this is a hang already.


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
    speed = float(f"{past.speed + abs(past.speed) * 1e-3:.4g}")  # No lower, or it would end a tick later.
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
        keys.append(evolve(with_speeds(key, *speeds), time=round(time, 6), height=float(f"{height:.7g}")))
    return evolve(jump, curve=tuple(keys))
