"""From hop to hop: all that some places lead to, by the bound or by what has been played."""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Mapping
from heapq import heappop, heappush
from itertools import product

from jumpcore.design.steps import Steps
from jumpcore.reach.reach import Reach

_FAILURES, _FAILURES_EACH = 6, 2  # Thorough searches that may fail: in all, and for one place.
_SWIMS = 12


def spread(sources: Iterable[int], onward: Callable[[int], Iterable[int]]) -> set[int]:
    todo = list(found := set(sources))
    for place in todo:
        todo += (new := set(onward(place)) - found)
        found |= new
    return found


def leading_to(onward: Mapping[int, Iterable[int]]) -> dict[int, list[int]]:
    """For each place, the places that lead to it."""
    before = defaultdict(list)
    for start, ends in onward.items():
        for end in ends:
            before[end].append(start)
    return before


def closure(
    reach: Reach,
    sources: Collection[int],
    until: Collection[int] = (),
    onward: Callable[[Reach, int], Steps[set[int]]] = Reach.possible_from,
) -> Steps[set[int]]:
    """All that the bound allows by any route, or as much of that as is found before one of `until` is met."""
    yield from reach.prepare()
    found, todo = set(sources), deque(sorted(sources))
    while todo and found.isdisjoint(until) and len(found) < len(reach.terrain.ends):
        new = (yield from onward(reach, todo.popleft())) - found
        found |= new
        todo += sorted(new)
    return found


def swim_on(reach: Reach, sources: Collection[int], targets: Collection[int]) -> Steps[None]:
    """Swim for the targets, each time from the nearest place that has been stood on.

    In water nearly every surface leads to every other, so a search of all hops would take very long.
    """
    stood, tried, gap = set(sources), set[int](), reach.terrain.gap_between
    while len(tried) < _SWIMS and stood > tried and stood.isdisjoint(targets):
        start, goal = min(product(sorted(stood - tried), sorted(targets)), key=lambda pair: gap(*pair))
        tried.add(start)
        if ends := (yield from reach.playable_from(start)):
            yield from reach.searches.swim(start, min(sorted(ends), key=lambda end: (end != goal, gap(end, goal))))
            stood.update(end for end, hop in (yield from reach.hops_from(start, "quick")).items() if hop.goes_on)


def head_out(reach: Reach, sources: Collection[int]) -> Steps[None]:
    """Make the guided search for just those hops that lead somewhere new, the shortest first."""
    stood, todo, doubts = set(sources), deque(sorted(sources)), list[tuple[float, int, int]]()
    spent = set[int]()  # A search that has missed one hop has found all the others that it will.
    while todo or doubts:
        if todo:
            start = todo.popleft()
            for end in (yield from reach.modelled_from(start)).difference(stood, reach.terrain.pickups):
                if reach.in_room(end) and not reach.terrain.mover_of(end):
                    heappush(doubts, (reach.terrain.gap_between(start, end), start, end))
        else:
            _, start, end = heappop(doubts)
            if end in stood or start in spent:
                continue
            if (yield from reach.hop(start, end, "guided")).verdict != "reachable":
                spent.add(start)
        hops = yield from reach.hops_from(start, "quick")
        todo += (new := [end for end, hop in hops.items() if hop.goes_on and end not in stood])
        stood.update(new)


def press_on(reach: Reach, sources: Collection[int], targets: Collection[int] = ()) -> Steps[None]:
    """Search thoroughly for just those unproven hops that lead somewhere new and, with `targets`, on towards one."""
    useful, onward = None, {}
    if targets:
        for start in (yield from closure(reach, sources, onward=Reach.playable_from)):
            onward[start] = yield from reach.playable_from(start)
        useful = spread(targets, leading_to(onward).__getitem__)
    stood, todo, doubts, failed = set(sources), deque(sorted(sources)), list[tuple[float, int, int]](), list[int]()
    while (todo or doubts) and stood.isdisjoint(targets) and len(failed) < _FAILURES:
        if todo:
            modelled = yield from reach.modelled_from(start := todo.popleft())
            hops = list((yield from reach.hops_from(start)).values())
            for hop in hops:
                if hop.verdict == "unproven" and hop.end in modelled and reach.in_room(hop.end):
                    heappush(doubts, (reach.terrain.gap_between(start, hop.end), start, hop.end))
        else:
            _, start, end = heappop(doubts)
            if end in stood or failed.count(end) == _FAILURES_EACH or (useful is not None and end not in useful):
                continue
            hops = [(yield from reach.hop(start, end))]
            failed += [end] * (hops[0].verdict != "reachable")
        new = [hop.end for hop in hops if hop.goes_on and hop.end not in stood]
        stood.update(new)
        todo += new
