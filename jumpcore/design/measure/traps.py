"""Warnings about tunings that do not do what they seem to."""

from collections.abc import Sequence

from attrs import frozen

from jumpcore.design.measure.holds import Trial
from jumpcore.design.measure.metrics import phase_spans
from jumpcore.design.numbers import length_text
from jumpcore.model import Jump
from jumpcore.motion.curve import curve_of
from jumpcore.motion.flight import TAP
from jumpcore.motion.state import ON_CURVE

_NOTICEABLE = 1.005  # A short hold must beat the full one by this factor to count.


@frozen
class Trap:
    kind: str
    message: str
    phase: int | None = None
    """The phase or key to look at."""


def is_for_the_air(jump: Jump) -> bool:
    """Whether it is meant not to rise, as a ground pound, an air dash or a pre-jump is."""
    speeds = [phase.launch_speed for phase in jump.phases if phase.launch_speed is not None and not phase.hang]
    if not jump.phases or max(speeds, default=0) > 0 or any(phase.gravity_scale < 0 for phase in jump.phases):
        return False
    first = jump.phases[0]
    return min(speeds, default=0) < 0 or first.hang or (first.duration is not None and first.gravity_scale < 1)


def find_traps(jump: Jump, trials: Sequence[Trial], units: str) -> list[Trap]:
    """The traps that these flights over flat ground show. The first must be the full hold, as `try_holds` gives."""
    held = trials[0][1]
    if all(flight.status != "air" and flight.apex.position[1] <= 0 for _, flight in trials):
        if is_for_the_air(jump):
            return [Trap("never_rises", "This jump does not rise, so it needs a take-off in the air.", 0)]
        advice = "Raise its launch speed or the tick rate, or lower gravity."
        if jump.curve:
            why = curve_of(jump).why_no_apex
            advice = f"Its curve has no apex: {why}." if why else "Its curve starts by going down."
        return [Trap("never_rises", f"This jump never leaves the ground. {advice}", 0)]
    return [
        *_never_lands(jump, trials),
        *(_outjumped(trials, units) if held.status != "air" else []),
        *(_of_curve(jump, trials, units) if jump.curve else _idle(jump, trials)),
    ]


def _never_lands(jump: Jump, trials: Sequence[Trial]) -> list[Trap]:
    stuck = [(hold, flight) for hold, flight in trials if flight.status == "air"]
    if not stuck:
        return []
    hold, flight = stuck[0]
    when = "" if len(stuck) == len(trials) else " while the button is held" if hold is None else " if let go early"
    phase = flight.end.phase
    if flight.limit:
        return [Trap("never_lands", f"This jump is cut short in the air{when}: {flight.limit}.")]
    if phase in (ON_CURVE, len(jump.phases)):
        why = f"it is still in the air after {flight.end.time:g} s"
        return [Trap("never_lands", f"This jump never lands{when}: {why}.")]
    why = f"“{jump.phase_name(phase)}” does not end or bring it down"
    return [Trap("never_lands", f"This jump never lands{when}: {why}.", phase)]


def _outjumped(trials: Sequence[Trial], units: str) -> list[Trap]:
    full = trials[0][1].apex.position[1]
    higher = {hold: top for hold, flight in trials if (top := flight.apex.position[1]) > full * _NOTICEABLE}
    if not higher:
        return []
    hold = TAP if TAP in higher else max(higher, key=higher.__getitem__)
    who = "A tap" if hold == TAP else f"Letting go at {hold:.2f} s"
    heights = f"{length_text(higher[hold], units)} against {length_text(full, units)}"
    return [Trap("tap_outjumps_hold", f"{who} jumps higher than a full hold: {heights}.")]


def _of_curve(jump: Jump, trials: Sequence[Trial], units: str) -> list[Trap]:
    curve, held, last = curve_of(jump), trials[0][1], len(jump.curve) - 1
    top = held.apex.position[1]
    if curve.apex is None:
        advice = "Flatten that key, or add a lower one after it." if curve.extremes[-1][1] > 0 else "Raise a key."
        return [Trap("no_apex", f"This curve has no apex: {curve.why_no_apex}. {advice}", last)]
    if any(sample.kind == "phase_end" and sample.cause == "release" for sample in held.samples):
        return []
    if top > curve.apex.height * _NOTICEABLE:
        heights = f"{length_text(top, units)} against {length_text(curve.apex.height, units)}"
        return [Trap("above_apex", f"The last key throws the character above the curve's apex: {heights}.", last)]
    # A key below the take-off is meant for a drop, so flat ground is expected to come first.
    missed = [n for n, key in enumerate(jump.curve) if key.time > held.end.time + 1e-6 and key.height > 0]
    if missed and held.status == "landed":
        why = f"the curve comes down to the ground at {held.end.time:.3f} s"
        return [Trap("key_not_reached", f"Key {missed[0] + 1} is never reached: {why}.", missed[0])]
    return []


def _idle(jump: Jump, trials: Sequence[Trial]) -> list[Trap]:
    spans = [span for _, flight in trials for span in phase_spans(flight)]
    entered = {span.index for span in spans}
    lasting = {span.index for span in spans if span.end > span.start}
    # A phase that ends only on release is meant to last a held jump out; one with another end is not.
    held = trials[0][1]
    last_held = held.end.phase
    blocking = jump.phases[last_held] if last_held < len(jump.phases) and held.status != "air" else None
    missed_end = blocking is not None and (blocking.duration, blocking.until_speed) != (None, None)
    traps = []
    for index, phase in enumerate(jump.phases):
        name = f"“{jump.phase_name(index)}”"
        if index not in entered:
            why = f"“{jump.phase_name(max(entered))}” lasts to the end of the jump"
            traps.append(Trap("phase_not_reached", f"{name} is never reached: {why}.", index))
        elif index == last_held + 1 and missed_end:
            why = f"the jump lands before “{jump.phase_name(last_held)}” ends"
            message = f"{name} is never reached while the button is held: {why}."
            traps.append(Trap("phase_not_reached", message, last_held))
        elif index not in lasting and phase.launch_speed is None:
            traps.append(Trap("phase_skipped", f"{name} does nothing: it ends as soon as it starts.", index))
    return traps
