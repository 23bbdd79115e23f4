"""From hop to hop: all that some places lead to, by the bound or by what has been played."""

from collections import deque
from collections.abc import Callable, Collection, Iterable
from heapq import heappop, heappush
from itertools import product

from jumpcore.reach.reach import Job, Reach

_FAILURES, _FAILURES_EACH = 6, 2  # Thorough searches that may fail: in all, and for one place.
_SWIMS = 12


def spread(sources: Iterable[int], onward: Callable[[int], Iterable[int]]) -> set[int]:
    todo = list(found := set(sources))
    for place in todo:
        todo += (new := set(onward(place)) - found)
        found |= new
    return found


def closure(
    reach: Reach,
    sources: Collection[int],
    until: Collection[int] = (),
    onward: Callable[[Reach, int], Job[set[int]]] = Reach.possible_from,
) -> Job[set[int]]:
    """All that the bound allows by any route. By default, what is not modelled may help.

    It stops early once it has met one of `until`.
    """
    yield from reach.prepare()
    found, todo = set(sources), deque(sorted(sources))
    while todo and found.isdisjoint(until) and len(found) < len(reach.terrain.ends):
        new = (yield from onward(reach, todo.popleft())) - found
        found |= new
        todo += sorted(new)
    return found


def swim_on(reach: Reach, sources: Collection[int], targets: Collection[int]) -> Job[None]:
    """Make for the targets, each time from the nearest place so far.

    In water nearly every surface leads to every other, so a search of all hops would take very long.
    """
    stood, tried, gap = set(sources), set[int](), reach.terrain.gap_between
    while len(tried) < _SWIMS and stood > tried and stood.isdisjoint(targets):
        start, goal = min(product(sorted(stood - tried), sorted(targets)), key=lambda pair: gap(*pair))
        tried.add(start)
        if ends := (yield from reach.playable_from(start)):
            hops = yield from reach.swim(start, min(sorted(ends), key=lambda end: (end != goal, gap(end, goal))))
            stood.update(end for end, hop in hops.items() if hop.goes_on)


def head_out(reach: Reach, sources: Collection[int]) -> Job[None]:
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


def press_on(reach: Reach, sources: Collection[int], targets: Collection[int] = ()) -> Job[None]:
    """Search thoroughly for just those unproven hops that lead somewhere new and, with `targets`, on towards one."""
    before: dict[int, list[int]] = {}
    for start in (yield from closure(reach, sources, onward=Reach.playable_from)) if targets else ():
        for end in (yield from reach.playable_from(start)):
            before.setdefault(end, []).append(start)
    useful = spread(targets, lambda place: before.get(place, ())) if targets else None
    stood, todo, doubts, failed = set(sources), deque(sorted(sources)), list[tuple[float, int, int]](), list[int]()
    while (todo or doubts) and stood.isdisjoint(targets) and len(failed) < _FAILURES:
        if todo:
            modelled = yield from reach.modelled_from(todo[0])
            hops = list((yield from reach.hops_from(todo.popleft())).values())
            unproven = (hop for hop in hops if hop.verdict == "unproven" and hop.end in modelled)
            for hop in (hop for hop in unproven if reach.in_room(hop.end)):
                heappush(doubts, (reach.terrain.gap_between(hop.start, hop.end), hop.start, hop.end))
        else:
            _, start, end = heappop(doubts)
            if end in stood or failed.count(end) == _FAILURES_EACH or (useful is not None and end not in useful):
                continue
            hops = [(yield from reach.hop(start, end))]
            failed += [end] * (hops[0].verdict != "reachable")
        new = [hop.end for hop in hops if hop.goes_on and hop.end not in stood]
        stood.update(new)
        todo += new
