"""A route with the windows of its hops: the easiest one, and one that is wide enough for a check."""

import math
from collections.abc import Collection, Sequence
from functools import partial

from attrs import evolve

from jumpcore.design.steps import Steps
from jumpcore.model import Check, Point
from jumpcore.reach import routes
from jumpcore.reach.difficulty.easiest import Cost, easiest_ways, presses_of, risk, way_to
from jumpcore.reach.difficulty.hops import needs_a_single_tick, percent, timed, windows_text
from jumpcore.reach.difficulty.windows import Timed
from jumpcore.reach.hop import Hop
from jumpcore.reach.locks.fetching import NO_WAY_ON, fetch
from jumpcore.reach.locks.stages import pickup_place
from jumpcore.reach.naming import hop_name
from jumpcore.reach.reach import Reach
from jumpcore.reach.routes import Route
from jumpcore.reach.search.efforts import Effort

NOT_WIDE_ENOUGH = "no route was found whose windows are all"
_EASY_ENOUGH = 1e-3  # With a route that costs no more than this, no other is looked for.
_NEAREST = 2  # Surfaces from which a pickup is tried, besides those of the first route's last hop.
_MANY_PRESSES = 3  # A first route with more in one hop is measured only if no other is easy enough.
_TOO_TIGHT = 100.0
_STEEPNESS = 6  # So that several steps that are a little too tight are better than one that is far too tight.


def rated_route(reach: Reach, check: Check, effort: Effort | None, timing_error: float | None) -> Steps[Route]:
    """The route for a check. With a `timing_error` it is the easiest, once the effort is thorough.

    The bound cannot rule out a wide window. So where none is found, the verdict is unproven and never unreachable.
    """
    found = yield from routes.route(reach, check.start, check.end, effort)
    found = yield from _rated(reach, check, found, effort, timing_error)
    for hop in found.hops if effort == "thorough" else ():
        if (yield from needs_a_single_tick(reach, hop)):
            return evolve(found, single_tick=hop)
    return found


def _rated(reach: Reach, check: Check, found: Route, effort: Effort | None, timing_error: float | None) -> Steps[Route]:
    least = check.least_window if check.expect == "reachable" else None
    if found.verdict != "reachable" or not (least or (timing_error and effort == "thorough")):
        return found
    if effort is None or effort == "quick":
        return Route("unproven", reason="its windows have not been measured yet")
    likely = risk(timing_error) if timing_error and effort == "thorough" else None

    def cost(each: Timed) -> float:
        too_tight = (least / each.seconds) ** _STEEPNESS if least and each.seconds + 1e-9 < least else 0.0
        return _TOO_TIGHT * too_tight + (likely(each) if likely else 0.0)

    rated = []
    pickups: list[str | Point] = [pickup.id for pickup in reach.level.pickups_named(check.end)]
    for end in pickups or [check.end]:
        first = found if end == check.end else (yield from routes.route(reach, check.start, end, effort))
        own = yield from _easiest(reach, check.start, end, first, cost)
        if least and not _fault(reach, own, least):
            own = yield from _measured(reach, own, every_tick=True)
            if _fault(reach, own, least):  # It has a short break, which the first route may not have.
                own = min(own, (yield from _measured(reach, first, True)), key=lambda each: _total(each, cost))
        rated.append(own)
    worst = max(rated, key=lambda each: _total(each, cost))
    worst = evolve(worst, reason=found.reason) if len(rated) > 1 else worst
    if least and (fault := _fault(reach, worst, least)):
        return evolve(worst, verdict="unproven", reason=f"{NOT_WIDE_ENOUGH} {least:g} s or more: {fault}")
    return worst


def is_still_wide(reach: Reach, check: Check, steps: Sequence[tuple[int, int]]) -> Steps[bool]:
    """Whether the hops between these places have a check's least window. No other hop is looked for."""

    def choose(
        reach: Reach, _: set[int], targets: set[int], failed: set[Hop], effort: Effort
    ) -> Steps[list[Hop] | None]:
        hops = []
        for start, end in steps:
            hops.append(hop := (yield from reach.hop(start, end, effort)))
            if not hop.found or hop in failed or not (hop.goes_on or end in targets):
                return None
        return hops

    yield from reach.prepare()
    spots = routes.spots_of(reach, check.start), routes.end_spots(reach, check.end)
    if not (found := (yield from routes.played_route(reach, *spots, "guided", choose))):
        return False
    return not _fault(reach, (yield from _measured(reach, found, every_tick=True)), check.least_window or 0.0)


def hardest_step(timings: Sequence[Timed | None]) -> int | None:
    """The index of the hop with the tightest window, unless every window is wide."""
    tight = {index: each.seconds for index, each in enumerate(timings) if each and each.seconds < math.inf}
    return min(tight, key=tight.__getitem__, default=None)


def chance_along(timings: Sequence[Timed | None], timing_error: float) -> float:
    """The chance that none of the measured hops is missed."""
    return math.prod(each.chance(timing_error) for each in timings if each)


def rating_text(reach: Reach, route: Route, timing_error: float | None) -> str:
    """A route's chance and hardest step. If its windows were not measured, only whether it needs a single tick."""
    if not route.timings:
        hop = route.single_tick
        return f"{hop_name(reach, hop.start, hop.end)} needs a single tick" if hop else ""
    parts = [f"modelled chance {percent(chance_along(route.timings, timing_error))}"] if timing_error else []
    if route.verdict == "reachable":
        parts.append(_hardest_text(reach, route) or "no press needs care")
    missing = route.timings.count(None)
    return "; ".join(parts + [f"{missing} of its hops could not be measured"] * bool(missing))


def _easiest(reach: Reach, start: str | Point, end: str | Point, first: Route, cost: Cost) -> Steps[Route]:
    """The route that was found first stays if it is easy enough, and in a level that changes."""
    if reach.level.changes:
        return (yield from _measured(reach, first))
    ways: list[Steps[Route | None]] = [_measured(reach, first), _chosen(reach, start, end, first, cost)]
    is_slow, found = any(presses_of(hop) > _MANY_PRESSES for hop in first.hops), []
    for way in reversed(ways) if is_slow else ways:
        if route := (yield from way):
            found.append(route)
            if _total(route, cost) <= _EASY_ENOUGH:
                break
    return min(found, key=lambda each: _total(each, cost))


def _chosen(reach: Reach, start: str | Point, end: str | Point, first: Route, cost: Cost) -> Steps[Route | None]:
    if isinstance(end, str) and end in reach.level.pickup_numbers:
        goal = pickup_place(reach, end)
        ends, last = [routes.Spot(goal, *reach.terrain.bounds_of(goal)[::2])], first.hops[-1]
    else:
        ends, last = routes.end_spots(reach, end), None
    starts = routes.spots_of(reach, start)
    found = yield from routes.played_route(reach, starts, ends, "guided", partial(_choose, cost, last))
    if found and last and not found.hops[-1].goes_on:
        found = evolve(found, reason="; ".join(filter(None, (NO_WAY_ON, found.reason))))
    return found and (yield from _measured(reach, found))


def _choose(
    cost: Cost, last: Hop | None, reach: Reach, sources: set[int], targets: set[int], failed: set[Hop], effort: Effort
) -> Steps[list[Hop] | None]:
    """If the target is a pickup, `last` is the hop on which the first route took it."""
    leads, todo = dict[int, list[Hop]](), sorted(sources)
    for place in todo:
        if place not in leads and place < len(reach.surfaces) and place not in targets:
            hops = (yield from reach.hops_from(place, effort)).values()
            leads[place] = [hop for hop in hops if hop.found and hop not in failed]
            todo += (hop.end for hop in leads[place] if hop.goes_on)
    for hop in (yield from _fetches(reach, leads, min(targets), last)) if last else ():
        leads[hop.start] += [hop] * (hop not in failed)
    ways = yield from easiest_ways(reach, leads, sources, cost, targets)
    return next((way_to(ways, place) for place in targets & ways.keys()), None)


def _fetches(reach: Reach, places: Collection[int], goal: int, last: Hop) -> Steps[list[Hop]]:
    """Hops that take a pickup, from the ends of the `last` and the nearest places. None is more deadly than that."""
    near, hops = [], []
    for place in sorted(places, key=lambda each: reach.terrain.gap_between(each, goal)):
        if goal in (yield from reach.playable_from(place)):
            near.append(place)
    for place in (each for each in near if each in (last.start, last.end, *near[:_NEAREST])):
        if (hop := (yield from fetch(reach, place, reach.name(goal), "quick"))) and hop.goes_on >= last.goes_on:
            hops.append(hop)
    return hops


def _measured(reach: Reach, route: Route, every_tick: bool = False) -> Steps[Route]:
    timings = []
    for hop in route.hops:
        timings.append((yield from timed(reach, hop, every_tick)))
    return evolve(route, timings=tuple(timings))


def _total(route: Route, cost: Cost) -> float:
    """A passage is taken on trust, and a hop that could not be measured is not."""
    steps = zip(route.hops, route.timings, strict=True)
    return sum(cost(each) if each else _TOO_TIGHT * (hop.move != "hand") for hop, each in steps)


def _fault(reach: Reach, route: Route, least: float) -> str:
    if any(each and each.seconds + 1e-9 < least for each in route.timings):
        return _hardest_text(reach, route)
    unmeasured = (hop for hop, each in zip(route.hops, route.timings, strict=True) if not each and hop.move != "hand")
    return next((f"{hop_name(reach, hop.start, hop.end)} could not be measured" for hop in unmeasured), "")


def _hardest_text(reach: Reach, route: Route) -> str:
    if (index := hardest_step(route.timings)) is None or not (found := route.timings[index]):
        return ""
    hop, tightest = route.hops[index], windows_text([found.tightest] if found.tightest else [])
    return f"hardest step {hop_name(reach, hop.start, hop.end)}, {tightest}, {found.seconds:.2g} s"
