"""All that a character could possibly get to from a surface. What is not in that set is out of reach.

Each launch is swept once and leads to others: off a wall, a ladder or a spring, or in the air.
docs/reach.md lists what is covered.
"""

from collections.abc import Collection, Iterator, Sequence

import numpy as np

from jumpcore.design.steps import Steps
from jumpcore.limits import MAX_BOUND_AIR_JUMPS, MAX_SWEEP_ROWS
from jumpcore.model import Jump
from jumpcore.motion.play.rules import Rules
from jumpcore.reach.arrays import groups, overlaps, take, where
from jumpcore.reach.bound.arcs.arc import Arc
from jumpcore.reach.bound.arcs.holds import Band
from jumpcore.reach.bound.arcs.library import ArcLibrary
from jumpcore.reach.bound.arcs.tables import ArcTables
from jumpcore.reach.bound.closure import Closure, LaunchResult
from jumpcore.reach.bound.coverage import doubts_everywhere
from jumpcore.reach.bound.doubts import Doubt, not_bounded
from jumpcore.reach.bound.launch import Launch, Touch
from jumpcore.reach.bound.launches import Launches
from jumpcore.reach.bound.sweep.sweep import Start, Swept, TooManyRows, joined, roomiest, sweep
from jumpcore.reach.bound.sweep.touches import LEFT_WALL, Air, Touches
from jumpcore.reach.terrain.cells import Thing
from jumpcore.reach.terrain.geometry import Box
from jumpcore.reach.terrain.terrain import Terrain

_AT_ONCE = 400  # The new launches of closures are swept this many at a time.
_MOST_LAUNCHES = 4000  # A longer list of launches is swept in parts.
_MOST_ROWS = 200  # The air over a level is cut into about this many rows at most.
_FINE = 8  # The sides of a launch's box are rounded outwards to this many steps of a row.
_MANY_SLOPES = 200  # With more pieces of slope than this, the holds of a jump from one are taken in bands.
_INTRICATE = not_bounded(f"a jump with more than {MAX_SWEEP_ROWS:,} ways past solids", playable=False)


class Bound:
    def __init__(self, rules: Rules, terrain: Terrain, moves: Collection[str]) -> None:
        self.rules, self.terrain, self.moves, self.character = rules, terrain, moves, rules.character
        self.library = ArcLibrary(rules)
        self.tables = ArcTables(self.library)
        self._results: dict[Launch, LaunchResult] = {}
        self._after: dict[tuple[object, ...], LaunchResult] = {}
        self._bands: dict[tuple[Jump | Arc, bool, bool], list[Band]] = {}
        self._confined: dict[Box, Closure] = {}
        self._in_zones = set[Launch]()
        self.row, self._at_once = 1.0, _MOST_LAUNCHES
        self.doubts = doubts_everywhere(rules)
        """The doubts that hold wherever the character is."""

    def prepare(self) -> Steps[None]:
        jumps = self.rules.used_jumps
        for jump in jumps:
            yield from self.library.prepare(jump)
        held = self.library.of(self.rules.ground_jump)[0]
        self.row = max(held.top / 3, self.character.height / 4, 1e-3)
        self.launches = Launches(self.library, self.terrain, self.moves, self.row)
        if self.launches.air_row(Launch(self.library.drop, Box(0, 0, 0, 0))):  # Each row of the air is a launch.
            rise = max(arc.top for jump in jumps for arc in self.library.of(jump))
            dashes = self.character.dash.count if self.character.dash.jump else 0
            rises = 2 + dashes + len(self.character.air_jumps[:MAX_BOUND_AIR_JUMPS])
            self.row = self.launches.row = max(self.row, (self.terrain.height + rise * rises) / _MOST_ROWS)
        self._hilly = sum(thing.kind in ("slope", "steep") for thing in self.terrain.things) > _MANY_SLOPES

    def sweep(self, launches: Sequence[Launch], sparse: bool = False) -> Steps[Swept]:
        """A `sparse` sweep tries only some holds, which will do for a search but bounds nothing."""
        starts = []
        for launch in launches:
            what, box, away, spent, *_ = launch
            # The height of a launch from the air is uncertain by a row already, so a band of holds loses little more.
            key = what, bool(away or spent or launch.dashes or self._hilly) and box.top > box.bottom, sparse
            if key not in self._bands:
                self._bands[key] = yield from self._bands_for(*key)
            starts.append(Start(box, self._bands[key], away, 0.0 if sparse else self.launches.air_row(launch)))
        parts, first = list[tuple[int, Swept]](), 0
        while first < len(starts) or not parts:
            some = slice(first, min(len(starts), first + self._at_once))
            try:
                swept = yield from sweep(self.rules.tuning, self.tables, self.terrain, starts[some])
            except TooManyRows:
                if some.stop - first > 1:
                    self._at_once = (some.stop - first) // 2
                    continue
                self._results[launches[first]] = LaunchResult(frozenset(), (), (_INTRICATE,))
                swept = yield from sweep(self.rules.tuning, self.tables, self.terrain, [])
            else:
                if not sparse:
                    yield
                    yield from self._keep_results(launches[some], swept)
            if first == 0 and some.stop == len(starts):
                return swept
            parts.append((first, roomiest(swept, self.terrain.cells.thing_place)))
            first = some.stop
        return joined(parts)

    def from_surfaces(self, places: Sequence[int]) -> Steps[list[Closure]]:
        """For each surface, all that follows from it without standing on another on the way."""
        closures = yield from self.closures([self.launches.from_surface(place) for place in places])
        for place, closure in zip(places, closures, strict=True):
            closure.places |= self.launches.beside(place)
            for touch in () if self.launches.footing else self.launches.on_foot(place):  # A jump would touch these.
                closure.doubts |= dict.fromkeys(self.launches.doubts_at(touch))
        return closures

    def closures(self, firsts: Sequence[list[Launch]]) -> Steps[list[Closure]]:
        """For each list of launches, all that follows from them without standing on a surface on the way."""
        closures = [Closure(launches, self.row) for launches in firsts]
        while True:
            wanted: dict[Launch, None] = {}
            for closure in closures:
                wanted |= dict.fromkeys(closure.grow(self._results))
                if closure.known > len(closure.firsts):
                    yield
            if not wanted:
                for closure in closures:
                    closure.doubts |= dict.fromkeys(self.doubts)
                return closures
            launches = list(wanted)
            for first in range(0, len(launches), _AT_ONCE):
                yield from self.sweep(launches[first : first + _AT_ONCE])

    def from_the_air(self, box: Box) -> Steps[Closure]:
        """All that follows from a fall from rest, anywhere in this box."""
        return (yield from self.closures([[Launch(self.library.drop, box)]]))[0]

    def from_a_solid_in(self, feet: Box) -> Steps[Closure]:
        """All that follows from a solid that may be touched anywhere in this box, such as a lift with no timetable."""
        if feet not in self._confined:
            (closure,) = yield from self.closures([list(dict.fromkeys(self.launches.from_a_solid_in(feet)))])
            closure.doubts |= dict.fromkeys(self.launches.doubts_at(Touch(Thing(*feet, "overhang"))))
            self._confined[feet] = closure
        return self._confined[feet]

    def may_meet_a_zone(self, closure: Closure) -> bool:
        return not self._in_zones.isdisjoint(closure.launches)

    def _bands_for(self, what: Jump | Arc, banded: bool, sparse: bool) -> Steps[list[Band]]:
        shortest = self.library.shortest
        if isinstance(what, Arc):
            return [(what, what if sparse else shortest.get(what, what))]
        yield from self.library.prepare(what)
        if sparse:
            bands = yield from self.library.bands_of(what)
            return [(arc, arc) for arc in dict.fromkeys((*(longest for longest, _ in bands), bands[-1][1]))]
        if banded and not what.run_bonus:
            return (yield from self.library.bands_of(what))
        return [(arc, shortest.get(arc, arc)) for arc in self.library.of(what)]

    def _keep_results(self, launches: Sequence[Launch], swept: Swept) -> Iterator[None]:
        places, abilities = [set[int]() for _ in launches], self.library.abilities
        further = [dict.fromkeys(new for each in abilities for new in each.instead(launch)) for launch in launches]
        doubts = [dict.fromkeys(self._doubts_of(launch)) for launch in launches]
        touches, surfaces = swept.touches, self.terrain.surfaces
        place = np.append(self.terrain.cells.thing_place, [-1, -1])[touches.thing]
        met = np.zeros((len(launches), len(self.terrain.ends) + 1), bool)
        met[touches.launch, place] = True
        for number, end in zip(*(column.tolist() for column in met[:, :-1].nonzero()), strict=True):
            places[number].add(end)
        for number, touch in self._touches(take(touches, where(place < 0))):
            key = touch, *launches[number][3:]
            if key not in self._after:
                climbed = frozenset(place for each in abilities for place in each.climbs_onto(touch))
                after = tuple(self.launches.from_touch(launches[number], touch))
                self._after[key] = LaunchResult(climbed, after, tuple(self.launches.doubts_at(touch)))
                yield
            places[number] |= self._after[key].places
            further[number] |= dict.fromkeys(self._after[key].launches)
            doubts[number] |= dict.fromkeys(self._after[key].doubts)
            if touch.slow:
                further[number] |= dict.fromkeys(self.launches.after_a_wall(launches[number], touch))
        if zones := self.launches.zones:
            for number, after in zones.following(launches, touches):
                further[number] |= dict.fromkeys(after)
                self._in_zones.add(launches[number])
                yield
        for done, (number, box) in enumerate(self._air(swept.air)):
            further[number] |= {launch: None for launch, _ in self.launches.in_the_air(launches[number], box)}
            if done % 200 == 0:
                yield
        for launch, found, more, met_doubts in zip(launches, places, further, doubts, strict=True):
            for spring in (end for end in found if end < len(surfaces) and surfaces[end].spring):
                more |= dict.fromkeys(self.launches.from_surface(spring))
            self._results[launch] = LaunchResult(frozenset(found), tuple(more), tuple(met_doubts))

    def _doubts_of(self, launch: Launch) -> Iterator[Doubt]:
        if launch.jump in self.library.doubts:
            yield self.library.doubts[launch.jump]
        for ability in self.library.abilities:
            yield from ability.doubts_of_launch(launch)

    def _touches(self, touches: Touches) -> Iterator[tuple[int, Touch]]:
        """Each touch with the number of its launch. A launch's touches of one thing are joined where they meet."""
        if not len(touches.launch):
            return
        step, wall, ceiling = self.row / _FINE, touches.thing < 0, self.terrain.cells.top[touches.cell]
        x, top = np.where(wall, touches.left, 0.0), np.minimum(ceiling, np.ceil(touches.top / step - 1e-9) * step)
        order, starts = groups(overlaps(touches.bottom, top, touches.launch, touches.thing, x, touches.slow))
        heights = np.minimum.reduceat(touches.bottom[order], starts), np.maximum.reduceat(top[order], starts)
        same = (column[order[starts]] for column in (touches.launch, touches.thing, x, touches.slow))
        for number, thing, at, slow, low, high in zip(*(column.tolist() for column in (*same, *heights)), strict=True):
            arc = self.tables.arcs[slow] if slow >= 0 else None
            if thing < 0:
                yield number, Touch(Thing(at, low, at, high, "wall", side=1 if thing == LEFT_WALL else -1), slow=arc)
            else:
                yield number, Touch(self.terrain.things[thing], high if arc else 0.0, arc)

    def _air(self, air: Air) -> Iterator[tuple[int, Box]]:
        """A box for each launch in each row of each cell."""
        if not len(air.launch):
            return
        step, (order, starts) = self.row / _FINE, groups(air.launch, air.cell, air.row)
        left, bottom = (np.minimum.reduceat(column[order], starts) for column in (air.left, air.bottom))
        right, top = (np.maximum.reduceat(column[order], starts) for column in (air.right, air.top))
        boxes = np.floor(left / step) * step, bottom, np.ceil(right / step) * step, top
        yield from zip(air.launch[order[starts]].tolist(), map(Box, *(side.tolist() for side in boxes)), strict=True)
