"""Edits to a phase that are given in time, as on a timeline, and so depend on how the jump flies."""

from attrs import evolve

from jumpcore.design.measure.metrics import PhaseSpan
from jumpcore.errors import InputError
from jumpcore.model import Jump
from jumpcore.model.edits import cut_phase
from jumpcore.model.paths import put
from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.flight import fly
from jumpcore.motion.geometry.world import OPEN_AIR
from jumpcore.motion.state import launch
from jumpcore.motion.tuning import Tuning


def end_phase_at(tuning: Tuning, jump: Jump, hold: float | None, span: PhaseSpan, time: float) -> Jump:
    """Move a phase's end to `time` by changing the field that ends it now. One with no end gets a duration."""
    path = ("phases", span.index)
    age = _age(tuning, time - span.start)
    if span.ended_by == "until_speed":
        return put(jump, (*path, "until_speed"), _speed_at(tuning, jump, hold, span, age))
    return put(jump, (*path, "min_duration" if span.ended_by == "ends_on_release" else "duration"), age)


def split_phase(tuning: Tuning, jump: Jump, span: PhaseSpan, time: float) -> Jump:
    """Cut a phase in two at `time`. The jump flies as before, for every hold."""
    phase = jump.phases[span.index]
    age = _age(tuning, time - span.start)
    if not age < span.end - span.start - EPSILON:
        raise InputError(f"“{jump.phase_name(span.index)}” is too short to split there.")
    cut = cut_phase(jump, span.index, age, evolve(phase, duration=age), jump.phase_name(span.index))
    if (phase.forward_speed, phase.side_speed) == (None, None):
        return cut
    # Only the first half sets speeds. A phase that sets one has no steering by default.
    second = evolve(
        cut.phases[span.index + 1], forward_speed=None, side_speed=None, air_control=phase.air_control or 0.0
    )
    return put(cut, ("phases", span.index + 1), second)


def _age(tuning: Tuning, seconds: float) -> float:
    """A time within a phase, rounded to few digits, and to whole ticks for a stepped engine."""
    age = max(0.005, seconds) if tuning.exact else max(1, round(seconds / tuning.dt)) * tuning.dt
    return round(age, 10)  # Within what the tick rule's comparisons allow.


def _speed_at(tuning: Tuning, jump: Jump, hold: float | None, span: PhaseSpan, age: float) -> float:
    """A value of `until_speed` that ends the phase at this age."""
    endless = evolve(jump.phases[span.index], until_speed=None, ends_on_release=False, duration=age)
    trial = put(jump, ("phases", span.index), endless)
    samples = fly(tuning, OPEN_AIR, launch(trial), hold, until=span.start + age + tuning.dt).samples
    speed = next((s for s in samples if s.kind == "phase_end" and s.phase == span.index), samples[-1]).speed
    # Take the shortest figure within 2 ms. It must be no lower, or a stepped engine would run a tick longer.
    allowed = abs(span.start_speed - speed) / age * min(0.002, tuning.dt / 2)
    for digits in range(-3, 10):
        unit = 10.0**-digits
        short = round(-(-(speed - EPSILON) // unit) * unit, digits) + 0.0
        if short - speed <= allowed:
            return short
    return speed
