"""Which goals decide a jump, what to aim for when they contradict each other, and why one is missed."""

from collections.abc import Collection, Mapping

from jumpcore.design.solve.results import Miss, held, label, results_of, tapped_height, unmet
from jumpcore.design.solve.stretch_search import PART_OF_FLIGHT
from jumpcore.model import Jump
from jumpcore.motion.phases import keeps_its_pace
from jumpcore.motion.tuning import Tuning

Results = Mapping[str, float | None]
_LONGER_THAN = {"rise": "a jump cannot land before its apex", "fall": "a jump is in the air for longer than its fall"}


def deciding_goals(goals: Mapping[str, float], now: Results) -> list[str]:
    """The first goals that settle the rise and the fall. Any later one follows from them."""
    first: dict[str, str] = {}
    for name in goals:
        if name in PART_OF_FLIGHT and (name.endswith("time") or now["distance"] != 0 or not now["air_time"]):
            first.setdefault(PART_OF_FLIGHT[name], name)
    return list(first.values())[:2]


def reconciled(times: Mapping[str, float], now: Results, tick: float) -> dict[str, float]:
    """If the goals make the rise or the fall longer than the flight, move the later goal to leave one tick spare."""
    if _too_long_a_part(times, now) is None:
        return dict(times)
    (first, value), (second, _) = times.items()
    if "fall_time" in times:
        return {first: value, "apex_time": tick}
    seconds = value / _each_second(first, now) + (tick if PART_OF_FLIGHT[second] == "whole" else -tick)
    return {first: value, second: max(tick, seconds) * _each_second(second, now)}


def _too_long_a_part(times: Mapping[str, float], now: Results) -> str | None:
    seconds = {PART_OF_FLIGHT[name]: value / _each_second(name, now) for name, value in times.items()}
    return next((part for part in _LONGER_THAN if seconds.get(part, 0) >= seconds.get("whole", 1e9) - 1e-9), None)


def _each_second(name: str, now: Results) -> float:
    """How much this result grows with each second of flight."""
    if name.endswith("time"):
        return 1.0
    return (now[name] or 0) / (now["air_time" if name == "distance" else "apex_time"] or 1) or 1.0


def explain(tuning: Tuning, jump: Jump, goals: Mapping[str, float], locks: Collection[str]) -> tuple[Miss, ...]:
    """Each goal that the jump misses, with what stands in its way."""
    missed = unmet(tuning, jump, goals)
    now = results_of(tuning, jump, tapped=False)
    deciding = deciding_goals(goals, now)
    too_long = _too_long_a_part({name: goals[name] for name in deciding}, now)
    misses = []
    for name, nearest in missed.items():
        if name == "tapped_height":
            rivals = ["apex_height"] if goals[name] > held(tuning, jump).apex_height else []
        elif name in PART_OF_FLIGHT and name not in deciding:
            rivals = [other for other in deciding if PART_OF_FLIGHT[other] == PART_OF_FLIGHT[name]] or deciding
        else:
            rivals = [other for other in goals if other != name and (other != "tapped_height" or name == "apex_height")]
        blocking, cause = tuple(other for other in rivals if other in locks and other not in missed and nearest), ""
        if too_long and name in deciding and nearest:
            cause = _LONGER_THAN[too_long]
        elif name in deciding or not rivals or not nearest:
            cause = _cause(tuning, jump, name, goals[name], nearest)
        if name in PART_OF_FLIGHT and name not in deciding and not (cause or blocking):
            cause = _follows_from(rivals)
        cause = cause or _fallback(tuning, jump, name, goals, blocking)
        misses.append(Miss(name, goals[name], nearest, blocking, cause))
    return tuple(misses)


def _follows_from(others: list[str]) -> str:
    """Why a goal that comes after the deciding ones has no freedom left."""
    names = " and the ".join(label(other).lower() for other in others)
    if len(others) == 1:
        return f"at this run speed it follows from the {names}"
    return f"a jump lasts as long as its rise and its fall, so it follows from the {names}"


def _cause(tuning: Tuning, jump: Jump, name: str, wanted: float, nearest: float | None) -> str:
    metrics = held(tuning, jump)
    if nearest is None:
        return metrics.flight.limit or "the jump never lands"
    if metrics.apex_height <= 0:
        return "the jump never leaves the ground"
    if nearest == 0 and name.endswith("distance"):
        return "the run speed is 0"
    longest = tuning.max_ticks * tuning.dt
    if name.endswith("time") and wanted >= longest:
        return tuning.flight_limit or f"the limit on a flight is {longest:.3g} s"
    # The fall cap does not act on a curve.
    capped = not jump.curve and min(sample.speed for sample in metrics.flight.samples) <= tuning.lowest_speed * 0.999
    if capped and nearest > wanted and PART_OF_FLIGHT.get(name) in ("fall", "whole"):
        return "the fall cap slows the fall"
    return ""


def _fallback(tuning: Tuning, jump: Jump, name: str, goals: Mapping[str, float], blocking: Collection[str]) -> str:
    if name == "tapped_height" and goals[name] > held(tuning, jump).apex_height:
        return "a tap is to go no higher than a full hold"
    if blocking:
        return ""
    if tuning.engine.speed_step and not (jump.curve and name != "tapped_height"):
        return "the engine rounds speeds"
    if name == "tapped_height":
        heights = held(tuning, jump).heights
        if jump.curve and goals[name] > heights[min(1, len(heights) - 1)]:
            return "a tap leaves the curve with at most the speed of its first tick, or else follows it to the top"
        if goals[name] < (tapped_height(tuning, jump) or 0):
            return "a tap rises for at least one tick"
    if name.endswith("distance") and (tuning.horizontal_drag or not keeps_its_pace(jump)):
        return "its horizontal speed does not stay at the run speed, and more or less time does not make up for that"
    return "no stretch of the jump that keeps its numbers within their limits was found to come nearer"
