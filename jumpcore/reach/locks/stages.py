"""The bound across stages. A door whose key may be held is taken to be there or not, whichever helps."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from jumpcore.design.steps import Steps
from jumpcore.limits import MAX_STAGES
from jumpcore.reach.graph import closure
from jumpcore.reach.reach import Reach
from jumpcore.reach.terrain.terrain import LevelStage

Origin = Callable[[Reach], Steps[set[int]]]
"""For any stage, all the places that the bound must start from."""
Targets = Callable[[Reach], set[int]]
"""The goal's places, which each stage numbers in its own way."""


class Allowed(NamedTuple):
    reach: Reach  # The last stage, which the numbers belong to.
    sources: set[int]
    ends: set[int]


def allowed_from(reach: Reach, origin: Origin) -> Steps[Allowed]:
    """Every key that may be touched counts as held from the start, until that adds no more."""
    keys = frozenset[str]()
    while True:
        loose = yield from loosened(reach, keys)
        sources = yield from origin(loose)
        ends = yield from closure(loose, sources)
        if (touched := keys | _keys_among(loose, ends)) == keys:
            return Allowed(loose, sources, ends)
        keys = touched


def allowed_in_order(reach: Reach, origin: Origin, targets: Targets) -> Steps[bool]:
    """A tighter and slower bound: with each key, the character goes on only from where it can have fetched that key."""
    sources = yield from origin((yield from loosened(reach, frozenset())))
    todo, seen = [(frozenset[str](), sources)], dict[frozenset[str], set[int]]()
    while todo:
        keys, starts = todo.pop()
        loose = yield from loosened(reach, keys)
        new = (yield from closure(loose, starts)) - seen.setdefault(keys, set())
        seen[keys] |= new
        if new & targets(loose):
            return True
        before: dict[str, list[int]] = {}
        for place in sorted(new):
            for key in sorted(_keys_among(loose, (yield from loose.possible_from(place))) - keys):
                before.setdefault(key, []).append(place)
        for key, places in before.items():
            seen.setdefault(keys | {key}, set())
            if len(seen) > MAX_STAGES:
                return True
            todo.append((keys | {key}, same_places(loose, (yield from loosened(reach, keys | {key})), places)))
    return False


def loosened(reach: Reach, keys: frozenset[str]) -> Steps[Reach]:
    loose = reach.at_stage(LevelStage(keys, loose=True))
    yield from loose.prepare()
    return loose


def pickup_place(reach: Reach, name: str) -> int:
    return reach.terrain.pickups[reach.level.pickup_numbers[name]]


def same_places(reach: Reach, other: Reach, places: Iterable[int]) -> set[int]:
    """The places of another stage that share some ground, or some of the room's edge, with these."""
    if other is reach:
        return set(places)
    found, spans = set[int](), dict[int, list[tuple[float, float]]]()
    for place in places:
        if place < len(reach.surfaces):
            for span in reach.surfaces[place].spans:
                spans.setdefault(span.solid, []).append((span.left, span.right))
        elif place in reach.terrain.pickups:
            found.add(pickup_place(other, reach.name(place)))
        else:
            edge = reach.terrain.bounds_of(place)
            found.update(same for same, opening in other.terrain.opening_at.items() if opening.bounds.common(edge))
    return found | {
        place
        for place, surface in enumerate(other.surfaces)
        for span in surface.spans
        if any(left <= span.right and right >= span.left for left, right in spans.get(span.solid, ()))
    }


def _keys_among(reach: Reach, ends: Collection[int]) -> set[str]:
    return {key for key in reach.level.keys if pickup_place(reach, key) in ends}
