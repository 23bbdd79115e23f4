"""The searches from each surface, in order of their cost. Each looks only for what those before it have missed."""

import math
from collections.abc import Hashable, Iterator
from itertools import chain
from typing import Literal

from jumpcore.design.steps import Steps
from jumpcore.limits import MAX_SEARCH_TICKS
from jumpcore.reach.bound.bound import Bound
from jumpcore.reach.bound.closure import Closure
from jumpcore.reach.bound.launch import Launch
from jumpcore.reach.bound.sweep.sweep import Swept
from jumpcore.reach.search.at_once.quick import Pair, Quick
from jumpcore.reach.search.by_playing.guided import Guided
from jumpcore.reach.search.by_playing.random_play import RandomSearch
from jumpcore.reach.search.by_playing.retrace import Trace, second_look
from jumpcore.reach.search.by_playing.swimming import Swimming
from jumpcore.reach.search.found import Findings, Found, Play
from jumpcore.reach.search.pilot import Trip
from jumpcore.reach.search.rides import Rides
from jumpcore.reach.search.takeoffs import Takeoffs
from jumpcore.reach.search.waiting import movers_along, repeats
from jumpcore.reach.terrain.terrain import Terrain

Effort = Literal["quick", "guided", "thorough"]
"""Plain flights only; then playing what the bound suggests; then playing at random."""
EFFORTS: tuple[Effort, ...] = ("quick", "guided", "thorough")

_BATCH = 100  # About this many neighbouring surfaces are swept together.
_KEPT = 4  # Sweeps of batches, for the guided search.


def up_to(effort: Effort | None) -> tuple[Effort, ...]:
    """The efforts that are made, in order. With None, only the bound is asked."""
    return EFFORTS[: EFFORTS.index(effort) + 1] if effort else ()


def for_all_hops(effort: Effort) -> Effort:
    """The most of this effort that every hop can be given. A thorough search is only for chosen hops."""
    return "guided" if effort == "thorough" else effort


def worth_a_search(closure: Closure, terrain: Terrain) -> set[int]:
    """What the bound allows, or every place if it has met something that can be played and has no bound."""
    return (
        set(terrain.places) if closure.may_play_anywhere else {end for end in closure.places if end in terrain.places}
    )


class Searches:
    def __init__(self, bound: Bound, takeoffs: Takeoffs) -> None:
        self._bound, self._takeoffs, self._quick = bound, takeoffs, Quick(bound, takeoffs)
        self._pilot, self._terrain = takeoffs.pilot, bound.terrain
        self.windows: dict[Pair, int] = {}
        self.closures: dict[int, Closure] = {}
        self._findings: dict[int, Findings] = {}
        self._sweeps: dict[range, tuple[list[int], Swept]] = {}
        self._untimed: dict[int, list[Iterator[None]]] = {}  # For each source, the timings that are left to try.
        self._leavings: dict[int, Findings] = {}  # For each moving solid, where it has been played to.
        self._begun: dict[Hashable, Iterator[None]] = {}

    def start(self, source: int) -> Steps[Findings]:
        """What the bound allows from a surface, and the plain flights among that."""
        if source not in self._findings:
            bound, batch = self._bound, self._batch(source)
            firsts = [bound.launches.from_surface(place) for place in batch]
            yield
            sources, swept = yield from self._sweep(batch, firsts)
            yield
            launches = [launch for some in firsts for launch in some]
            flown = yield from self._quick.hops(sources, launches, swept)
            yield
            self.windows |= self._quick.windows(sources, launches, swept)
            yield
            closures = yield from bound.from_surfaces(batch)
            if source not in self._findings:  # Another job may have asked too.
                for place, closure in zip(batch, closures, strict=True):
                    self.closures[place], wanted = closure, worth_a_search(closure, self._terrain)
                    self._findings[place] = Findings(self._pilot, bound.moves, place, wanted)
                for (place, end), found in flown.items():
                    self._keep_plain(place, end, found)
        return self._findings[source]

    def onward(self, source: int) -> Steps[dict[int, set[int]]]:
        """What the bound allows from a surface, and from each moving solid and spring that a ride may go on from."""
        terrain, found, todo = self._terrain, dict[int, set[int]](), [source]
        for place in todo:
            findings = yield from self.start(place)
            found[place] = self.closures[place].places | findings.wanted
            ends = sorted(self.closures[place].places - set(todo)) if terrain.played.movers else ()
            surfaces = ((end, terrain.surfaces[end]) for end in ends if end < len(terrain.surfaces))
            todo += (end for end, surface in surfaces if surface.mover or surface.spring)
        return found

    def rideable(self, source: int) -> Steps[dict[int, set[int]]]:
        """As `onward`, but a moving solid leads only where it has been played to. That is found only once."""
        onward = yield from self.onward(source)
        for place in filter(self._terrain.mover_of, onward):
            findings = self._findings[place]
            own = self._leavings.setdefault(place, Findings(self._pilot, self._bound.moves, place, findings.wanted))
            yield from self._resume(("leave", place), self._rides(place, own, {place: own.wanted}))
            findings.found |= {end: own.found[end] for end in own.found.keys() - findings.found}
            onward[place] = set(own.found)
        return onward

    def run(self, source: int, effort: Effort, until: int | None) -> Steps[Findings]:
        """Stop early once `until` is found. The next call goes on from there."""
        findings = yield from self.start(source)
        if effort == "quick":
            return findings
        moves, rides = self._terrain.mover_of, self._terrain.played.movers

        def is_open() -> bool:
            return bool(findings.missing) if until is None else until in findings.missing

        def resume(name: str, search: Iterator[None]) -> Steps[None]:
            return _until_done(findings, until, self._resume((name, source), search))

        if until is not None:
            yield from self.swim(source, until)
        if rides and (until is None or until not in findings.wanted or moves(until)):
            yield from resume("first rides", self._ride(source, last=False))
        if rides and is_open():
            yield from resume("timings", chain(*self._untimed.get(source, ())))
        if is_open() and not moves(source):
            still = findings.wanting({end for end in findings.wanted if not moves(end)})  # It cannot time a ride.
            yield from resume("guided", self._guide(source, still))
        if rides and is_open():
            yield from resume("first rides", self._ride(source, last=False))
            yield from resume("last rides", self._ride(source, last=True))
        for goal in sorted(findings.missing) if effort == "thorough" else ():
            if until in (None, goal) and goal in findings.missing and goal in self.closures[source].places:
                yield from self._resume(("random", source, goal), self._explore(source, goal, findings))
        return findings

    def swim(self, source: int, goal: int) -> Steps[None]:
        """Make straight for one place, if the way there may be through a zone."""
        findings = yield from self.start(source)
        may_swim = goal in findings.missing and self._bound.may_meet_a_zone(self.closures[source])
        if may_swim and not self._terrain.mover_of(source):
            swimming = Swimming(self._bound, self._takeoffs, findings)
            yield from self._resume(("swim", source, goal), swimming.to(goal, source))

    def repeat(self, trip: Trip, source: int, goal: int, found: Found) -> Steps[Trip | None]:
        """Make a proved hop among moving solids, from wherever and whenever a play stands on its start."""
        findings = Findings(self._pilot, self._bound.moves, source, {goal})
        for played in repeats(self._pilot, trip, source, found.play.inputs, found.play.path):
            findings.arrive(played)
            if findings.is_done(goal) or (goal in findings.found and not found.stops):
                break
            yield
        else:
            onward = yield from self.rideable(source)
            yield from Rides(self._bound, self._takeoffs, findings, onward).run(source, trip)
        made = findings.found.get(goal)
        return made.play if made and isinstance(made.play, Trip) else None

    def retrace(self, source: int, goal: int, trace: Trace, ticks: int) -> Steps[None]:
        """Spend about this many ticks on a hop, starting from the play that was found for it under another tuning."""
        findings = yield from self.start(source)
        yield from second_look(self._bound, self._pilot, findings, goal, trace, ticks)

    def look_for(self, source: int, goal: int, findings: Findings, effort: Effort) -> Steps[None]:
        """Look for something that is no hop, and has `findings` of its own. Each effort is one search alone.

        No plain flight makes for such a thing, so the quick effort is the guided search, and the next is the rides.
        """
        onward = yield from self.onward(source)
        if effort == "guided" and self._terrain.played.movers:
            yield from _until_done(findings, goal, self._rides(source, findings, onward))
        elif effort != "guided" and not self._terrain.mover_of(source):
            search = self._guide(source, findings) if effort == "quick" else self._explore(source, goal, findings)
            yield from _until_done(findings, goal, search)

    def _resume(self, key: Hashable, search: Iterator[None]) -> Steps[None]:
        """Go on with the search that was begun under this key, or else begin this one."""
        for _ in self._begun.setdefault(key, search):  # With `yield from`, a job that is dropped would close it.
            yield

    def _keep_plain(self, source: int, end: int, found: Found) -> None:
        """A plain flight knows nothing of what moves, so one that passes near a moving solid must be played.

        That is done once here. Its other timings wait for the guided effort.
        """
        if not (self._pilot.rules.world.movers and movers_along(self._pilot, found.play.path)):
            self._findings[source].found[end] = found
        elif not self._terrain.mover_of(source):
            timings = self._timings(source, end, found.play)
            next(timings, None)
            self._untimed.setdefault(source, []).append(timings)

    def _timings(self, source: int, end: int, play: Play) -> Iterator[None]:
        pilot, findings = self._pilot, self._findings[source]
        trips = repeats(pilot, pilot.at_rest(*play.path[0][:2]), source, play.inputs, play.path)
        while end not in findings.found and (trip := next(trips, None)):
            if pilot.place_of(trip.player) == end:
                findings.arrive(trip)
            yield

    def _ride(self, source: int, last: bool) -> Steps[None]:
        """The first rides are for what only a ride leads to. What other searches may find waits for the `last`."""
        findings, onward = self._findings[source], (yield from self.rideable(source))
        beyond = set().union(*onward.values()) - findings.wanted - {*self._terrain.pickups}
        wanted = {end for end in findings.missing if bool(self._terrain.mover_of(end)) != last}
        yield from self._rides(source, findings.wanting(wanted if last else wanted | beyond), onward)

    def _rides(self, source: int, findings: Findings, onward: dict[int, set[int]]) -> Steps[None]:
        return Rides(self._bound, self._takeoffs, findings, onward).run(source)

    def _explore(self, source: int, goal: int, findings: Findings) -> Steps[None]:
        yield from RandomSearch(self._bound, self._pilot, source, goal, findings).run()

    def _guide(self, source: int, findings: Findings) -> Steps[None]:
        batch = self._batch(source)
        sources, swept = yield from self._sweep(batch, [self.closures[place].firsts for place in batch])
        first = sources.index(source) if source in sources else 0
        guided = Guided(self._bound, self._takeoffs, self.closures[source], findings)
        yield from self._pilot.within(MAX_SEARCH_TICKS, guided.from_surface(source, swept, first))

    def _batch(self, source: int) -> range:
        count = len(self._terrain.surfaces)
        size = math.ceil(count / max(1, round(count / _BATCH)))
        return range(source // size * size, min(count, (source // size + 1) * size))

    def _sweep(self, batch: range, firsts: list[list[Launch]]) -> Steps[tuple[list[int], Swept]]:
        """The surface of each launch, and the sweep of them all."""
        if (known := self._sweeps.pop(batch, None)) is None:
            sources = [place for place, some in zip(batch, firsts, strict=True) for _ in some]
            known = sources, (yield from self._bound.sweep([launch for some in firsts for launch in some]))
        self._sweeps[batch] = known
        if len(self._sweeps) > _KEPT:
            del self._sweeps[next(iter(self._sweeps))]
        return known


def _until_done(findings: Findings, goal: int | None, search: Iterator[None]) -> Steps[None]:
    while goal is None or not findings.is_done(goal):
        if next(search, True):
            return
        yield
