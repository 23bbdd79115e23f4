"""The easiest way to each place, by the windows of its hops.

Measuring a hop is slow. So each is taken to be easy until a way uses it, and is only then measured. A hop of
many presses is by far the slowest, and seldom the easiest, so ways without one are tried first.
"""

import math
from collections.abc import Callable, Collection, Mapping
from functools import cache
from heapq import heappop, heappush
from itertools import count, pairwise

from jumpcore.design.steps import Steps
from jumpcore.motion.play.modes import BUTTONS
from jumpcore.motion.state import Input
from jumpcore.reach.difficulty.hops import timed
from jumpcore.reach.difficulty.windows import Timed
from jumpcore.reach.hop import Hop
from jumpcore.reach.reach import Reach

Cost = Callable[[Timed], float]
Leads = Mapping[int, Collection[Hop]]
"""The hops that a way may take from each surface."""
_EACH_HOP = 1e-3  # A way of one hop more must be this much likelier to be chosen.
_UNMEASURED = 5.0  # A hop that cannot be measured costs as a chance of 0.7%, so it is a last resort.


def risk(timing_error: float) -> Cost:
    """Chances multiply along a way, so their logarithms add."""
    return lambda found: -math.log(found.chance(timing_error))


def easiest_ways(
    reach: Reach, leads: Leads, sources: Collection[int], cost: Cost, targets: Collection[int] = ()
) -> Steps[dict[int, Hop]]:
    """For each place, the last hop of its easiest way. With `targets`, only for the easiest way to one of those."""
    costs: dict[Hop, float] = {}
    guess = cache(_guess)
    while True:
        ways = _cheapest(reach, leads, sources, lambda hop: costs[hop] if hop in costs else guess(hop), targets)
        yield
        if not (fresh := [hop for hop in ways.values() if hop not in costs]):
            return ways
        for hop in sorted(fresh, key=guess):
            found = yield from timed(reach, hop)
            costs[hop] = cost(found) if found else _UNMEASURED
            if targets and costs[hop] > guess(hop) + _EACH_HOP:
                break  # Another way may now be cheaper, and have no need of the rest.


def way_to(ways: Mapping[int, Hop], place: int) -> list[Hop]:
    hops = []
    while place in ways:
        hops.append(ways[place])
        place = ways[place].start
    return hops[::-1]


def presses_of(hop: Hop) -> int:
    """The count of presses in its proof, which may have more than it needs."""
    hop = hop.origin[1] if hop.origin else hop
    if hop.found is None or hop.found.is_one_press:
        return 1
    inputs = [Input(), *hop.found.play.inputs]
    return sum(getattr(now, button) > getattr(was, button) for was, now in pairwise(inputs) for button in BUTTONS)


def _guess(hop: Hop) -> float:
    """Each press after the first counts as a hop more, and the bound's estimate breaks a tie."""
    window = hop.window or (math.inf if hop.move in ("drop", "walk") else 1)
    return _EACH_HOP * (max(0, presses_of(hop) - 1) + 0.1 / window)


def _cheapest(
    reach: Reach, leads: Leads, sources: Collection[int], cost: Callable[[Hop], float], targets: Collection[int]
) -> dict[int, Hop]:
    """Dijkstra's search."""
    order, ways, done = count(), dict[int, Hop](), set[int]()
    heap: list[tuple[float, int, int, Hop | None]] = [(0.0, next(order), place, None) for place in sorted(sources)]
    while heap:
        total, _, place, last = heappop(heap)
        if place in done:
            continue
        if last:
            ways[place] = last
        if place in targets:
            return {hop.end: hop for hop in way_to(ways, place)}
        done.add(place)
        if last and (place >= len(reach.surfaces) or reach.surfaces[place].spring):
            continue
        for hop in leads.get(place, ()):
            # A landing that slides off is an end, and must not stand in for one from which a way goes on.
            if hop.end not in done and (hop.goes_on or hop.end in targets):
                heappush(heap, (total + _EACH_HOP + cost(hop), next(order), hop.end, hop))
    return {} if targets else ways
