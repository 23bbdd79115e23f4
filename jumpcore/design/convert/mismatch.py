"""What turning phases into a curve and a curve into phases share: the path to follow, the tap, and the error."""

from attrs import evolve, frozen

from jumpcore.design.measure.metrics import Metrics, measure
from jumpcore.design.numbers import short
from jumpcore.design.solve.tap_height import release_cut
from jumpcore.errors import InputError
from jumpcore.model import Jump
from jumpcore.motion.curve import curve_of
from jumpcore.motion.flight import TAP, Flight
from jumpcore.motion.phases import heeds_button
from jumpcore.motion.tuning import Tuning

CLOSE = 0.01  # Of the apex height.
_CLOSE_TICKS = 3
_SAMPLES = 120
_SAME_TAP = 1e-3  # Of its height.


@frozen
class Mismatch:
    """How far a held jump is from the one that it was made from, over flat ground."""

    error: float
    """The greatest difference in height at one instant."""
    time: float
    share: float
    """The error as a share of the original's apex height."""
    heights: tuple[tuple[float, float, float], ...]
    """Times, each with the original's height and the new one."""


def whole_jump(tuning: Tuning, jump: Jump) -> Metrics:
    """The held jump, which must go up and come down to be converted."""
    metrics = measure(tuning, jump)
    if metrics.air_time is None or metrics.apex_height <= 0:
        fault = "never lands" if metrics.air_time is None else "never leaves the ground"
        raise InputError(f"“{jump.name}” {fault}, so there is no arc to convert.")
    return metrics


def finely(tuning: Tuning, seconds: float) -> Tuning:
    """Under `exact` the rate sets only where a held jump is sampled, so it can be one that suits the jump."""
    if not tuning.exact:
        return tuning
    return tuning.at_rate(min(5000.0, max(1.0, _SAMPLES / seconds)))


def height_at(jump: Jump, flight: Flight, time: float) -> float:
    """A curve's height is read from the curve, since its flight depends on which tick passes the apex."""
    if jump.curve and time <= min(curve_of(jump).duration, flight.end.time):
        return curve_of(jump).at(time)[0]
    return flight.position_at(time)[1]


def mismatch(tuning: Tuning, original: Jump, made: Jump) -> Mismatch:
    """Compare them at the samples of the jump with phases, since a stepped engine has no height between ticks."""
    metrics = measure(tuning, original)
    fine = finely(tuning, metrics.flight.end.time or 1.0)
    old, new = measure(fine, original).flight, measure(fine, made).flight
    phased, curved = (new, old) if original.curve else (old, new)
    times = {sample.time for sample in phased.samples} | {s.time for s in curved.samples if s.time > phased.end.time}
    heights = tuple((time, height_at(original, old, time), height_at(made, new, time)) for time in sorted(times))
    time, before, after = max(heights, key=lambda row: abs(row[1] - row[2]))
    return Mismatch(abs(after - before), time, abs(after - before) / (metrics.apex_height or 1.0), heights)


def lost_results(tuning: Tuning, original: Jump, made: Jump) -> dict[str, tuple[float, float | None]]:
    """The apex height and the air time, before and after, if the conversion did not keep them."""
    old, new = measure(tuning, original), measure(tuning, made)
    lost: dict[str, tuple[float, float | None]] = {}
    if abs(new.apex_height - old.apex_height) > CLOSE * old.apex_height:
        lost["apex_height"] = old.apex_height, new.apex_height
    if abs(new.flight.end.time - old.flight.end.time) > _CLOSE_TICKS * tuning.dt:
        lost["air_time"] = old.flight.end.time, new.air_time
    return lost


def with_same_tap(tuning: Tuning, original: Jump, made: Jump) -> Jump:
    """A curve and phases answer a release differently, so a release cut is found that keeps the tapped height."""
    if not heeds_button(original):
        return made
    wanted = measure(tuning, original, TAP).apex_height

    def miss(jump: Jump) -> float:
        return abs(measure(tuning, jump, TAP).apex_height - wanted)

    if miss(made) <= _SAME_TAP * wanted:
        return made
    uncapped = evolve(made, release_speed_cap=None)
    return min(made, evolve(uncapped, release_speed_scale=short(release_cut(tuning, uncapped, wanted))), key=miss)
