"""What a character may get to by leaving the slice, to go round the solids on it that have a depth.

It is the bound again, on a terrain in which those solids can be stood on and stop nothing.
"""

from collections.abc import Iterable

from jumpcore.design.steps import Steps
from jumpcore.reach.bound.bound import Bound
from jumpcore.reach.bound.closure import Closure
from jumpcore.reach.bound.doubts import Doubt
from jumpcore.reach.terrain.geometry import Box
from jumpcore.reach.terrain.surfaces import Span, name_of
from jumpcore.reach.terrain.terrain import Terrain

_Reached = tuple[set[int], list[Doubt]]
"""Places of the slice, and the doubts that are met on the way."""


class DepthBound:
    def __init__(self, bound: Bound, flat: Terrain) -> None:
        """The `bound` is on the terrain in depth, and `flat` is the slice's own."""
        self._bound, self._flat = bound, flat
        self._closures: dict[int, Closure] = {}

    def prepare(self) -> Steps[None]:
        yield from self._bound.terrain.build()
        yield from self._bound.prepare()
        by_solid: dict[int, list[tuple[int, Span]]] = {}
        for place, surface in enumerate(self._flat.surfaces):
            for span in surface.spans:
                by_solid.setdefault(span.solid, []).append((place, span))
        self._on_slice = [set[int]() for _ in self._bound.terrain.surfaces]
        self._hidden = set[int]()
        """Surfaces with a part that can be stood on only off the slice."""
        for place, surface in enumerate(self._bound.terrain.surfaces):
            for span in surface.spans:
                others = by_solid.get(span.solid, [])
                same = {other for other, part in others if part.left <= span.right and part.right >= span.left}
                self._on_slice[place] |= same or {other for other, _ in others}
                self._hidden |= set() if same else {place}
            yield

    def from_surface(self, place: int) -> Steps[_Reached]:
        return (yield from self._spread([n for n, same in enumerate(self._on_slice) if place in same], []))

    def from_the_air(self, box: Box) -> Steps[_Reached]:
        return (yield from self._spread([], [(yield from self._bound.from_the_air(box))]))

    def doubt_between(self, start: int, end: int) -> Doubt:
        """The doubt names the solid with a depth that lies most nearly between the two places."""
        (x0, y0, x1, y1), (x2, y2, x3, y3) = self._flat.bounds_of(start), self._flat.bounds_of(end)
        x, y = (max(x0, x2) + min(x1, x3)) / 2, (max(y0, y2) + min(y1, y3)) / 2
        solids = self._flat.with_depth
        index = min(solids, key=lambda each: Box(*solids[each].bounds).gap(Box(x, y, x, y)))
        name = name_of(index, solids[index])
        return Doubt(f"there may be a way round “{name}” along z, off the slice that reach works on", playable=False)

    def _spread(self, sources: Iterable[int], closures: list[Closure]) -> Steps[_Reached]:
        count, todo = len(self._on_slice), list(sources)
        places, doubts, followed = set(todo), dict[Doubt, None](), set(todo)
        while todo or closures:
            new = [place for place in todo if place not in self._closures]
            self._closures |= dict(zip(new, (yield from self._bound.from_surfaces(new)), strict=True))
            for closure in (*closures, *(self._closures[place] for place in todo)):
                places |= closure.places
                doubts |= closure.doubts
            todo, closures = sorted(places & self._hidden - followed), []
            followed.update(todo)
        openings, pickups = self._flat.places[len(self._flat.surfaces) :], self._bound.terrain.pickups
        taken = {self._flat.pickups[pickups.index(n)] for n in places if n in pickups}
        others = (self._on_slice[n] if n < count else openings for n in places if n not in pickups)
        return taken.union(*others), list(doubts)
