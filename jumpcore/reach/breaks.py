"""Find the hop at which the way to a goal breaks, since a miss that is measured straight to a far goal says little."""

from functools import partial
from heapq import heappop, heappush, nsmallest
from typing import NamedTuple

from attrs import evolve

from jumpcore.design.steps import Steps
from jumpcore.model import Check
from jumpcore.reach.bound.shortfall import Shortfall
from jumpcore.reach.graph import closure
from jumpcore.reach.naming import place_name
from jumpcore.reach.reach import Reach
from jumpcore.reach.routes import Route, end_spots, spots_of

STOPS_AT = "the way stops at"
_NEIGHBOURS = 4  # Places beyond reach that are tried from each surface.
_MOST_BREAKS = 30


class Break(NamedTuple):
    start: int
    end: int
    miss: Shortfall


def with_break_named(reach: Reach, check: Check, route: Route) -> Steps[Route]:
    """Say where the way stops, if a check should be reachable and is not. With keys, its reason names a key already."""
    if (check.expect, route.verdict) != ("reachable", "unreachable") or reach.level.changes:
        return route
    near = yield from closure(reach, {spot.place for spot in spots_of(reach, check.start)})
    names = {pickup.id for pickup in reach.level.pickups_named(check.end)}
    pickups = {place for place in reach.terrain.pickups if reach.name(place) in names}
    goals = (pickups if names else {spot.place for spot in end_spots(reach, check.end)}) - near
    breaks = yield from _least_breaks(reach, near, goals)
    if not breaks or breaks[0].end in goals:
        return route
    (start, end, miss), more = breaks[0], len(breaks) - 1
    text = f"{STOPS_AT} “{place_name(reach, start)}”: “{place_name(reach, end)}” is {miss.text(reach.units)}"
    text += f", and {more} later hop{' falls' if more == 1 else 's fall'} short too" * bool(more)
    return evolve(route, reason=f"{route.reason.partition('. ')[0]}. " * (len(names) > 1) + text)


def _least_breaks(reach: Reach, near: set[int], goals: set[int]) -> Steps[list[Break]]:
    """The hops that fall short on the way whose worst miss is least. The least miss is bridged until a goal is met."""
    ways: dict[int, list[Break]] = {place: [] for place in near}
    beyond = {*filter(reach.in_room, range(len(reach.surfaces))), *goals} - near
    fresh, misses, gap = near, list[tuple[float, Break]](), reach.terrain.gap_between
    for _ in range(_MOST_BREAKS if goals else 0):
        for start in sorted(place for place in fresh if place < len(reach.surfaces)):
            away = partial(gap, start)
            for end in {end for ends in (beyond, goals) for end in nsmallest(_NEIGHBOURS, sorted(ends), away)}:
                miss = reach.keep((start, end, "shortfall"), partial(reach.shortfall, start, end))
                if miss.kind != "blocked":
                    heappush(misses, (miss.amount, Break(start, end, miss)))
            yield
        while misses and misses[0][1].end in ways:
            heappop(misses)
        if not misses:
            break
        least = heappop(misses)[1]
        way = [*ways[least.start], least]
        fresh = (yield from closure(reach, [least.end], goals, Reach.modelled_from)) - ways.keys()
        if fresh & goals:
            return way
        ways |= dict.fromkeys(fresh, way)
        beyond -= fresh
    return []
