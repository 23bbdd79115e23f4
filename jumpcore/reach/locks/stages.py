"""The bound across stages. A door whose key may be held is taken to be there or not, whichever helps."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from jumpcore.limits import MAX_STAGES
from jumpcore.reach.graph import closure
from jumpcore.reach.reach import Job, Reach
from jumpcore.reach.terrain.terrain import LevelStage


class Allowed(NamedTuple):
    reach: Reach  # Of the last stage, which the numbers belong to.
    sources: set[int]
    ends: set[int]


def allowed_from(reach: Reach, origin: Callable[[Reach], Job[set[int]]]) -> Job[Allowed]:
    """Every key that may be touched counts as held from the start, until that adds no more."""
    keys = frozenset[str]()
    while True:
        loose = yield from loosened(reach, keys)
        sources = yield from origin(loose)
        ends = yield from closure(loose, sources)
        if (touched := keys | _keys_among(loose, ends)) == keys:
            return Allowed(loose, sources, ends)
        keys = touched


def allowed_in_order(reach: Reach, sources: set[int], targets: Callable[[Reach], set[int]]) -> Job[bool]:
    """Tighter and slower: with each key, the character goes on only from where it can have fetched that key.

    `reach` is the loose stage without keys. Each stage numbers the `targets` in its own way.
    """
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


def loosened(reach: Reach, keys: frozenset[str]) -> Job[Reach]:
    loose = reach.at_stage(LevelStage(keys, loose=True))
    yield from loose.prepare()
    return loose


def pickup_place(reach: Reach, name: str) -> int:
    return reach.terrain.pickups[reach.level.pickup_numbers[name]]


def same_places(reach: Reach, other: Reach, places: Iterable[int]) -> set[int]:
    """Those of another stage that share some ground, or some of the room's edge, with these."""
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
            left, bottom, right, top = reach.terrain.bounds_of(place)
            edges = ((n, opening.bounds) for n, opening in enumerate(other.openings, len(other.surfaces)))
            found.update(n for n, b in edges if b[0] <= right and b[2] >= left and b[1] <= top and b[3] >= bottom)
    return found | {
        place
        for place, surface in enumerate(other.surfaces)
        for span in surface.spans
        if any(left <= span.right and right >= span.left for left, right in spans.get(span.solid, ()))
    }


def _keys_among(reach: Reach, ends: Collection[int]) -> set[str]:
    return {key for key in reach.level.keys if pickup_place(reach, key) in ends}
