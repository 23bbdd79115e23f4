"""Play on from a start through every stage that can be got to. Each place and pickup keeps one unbroken play.

Hops are found stage by stage, from rest. Here they are played one after another, so keys, doors and crumbling floors
act as they do in play mode. The stage that has got furthest goes first.
"""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from attrs import evolve, frozen

from jumpcore.design.steps import Steps
from jumpcore.limits import MAX_STAGES
from jumpcore.motion.state import Input, Vector
from jumpcore.reach.graph import press_on
from jumpcore.reach.hop import Hop
from jumpcore.reach.locks import blocks
from jumpcore.reach.locks.fetching import fetch
from jumpcore.reach.locks.stages import pickup_place, same_places
from jumpcore.reach.reach import Reach
from jumpcore.reach.routes import play_hop, proof_of
from jumpcore.reach.search.efforts import Effort, for_all_hops
from jumpcore.reach.search.found import Found
from jumpcore.reach.search.pilot import Trip
from jumpcore.reach.terrain.terrain import LevelStage

_NEAREST = {"quick": 1, "guided": 6, "thorough": 2}  # Surfaces from which one pickup is tried in a stage.


@frozen
class HopOnTheWay:
    """A hop that is made on the way. Its input is the whole play so far, since it may need what was fetched before."""

    trip: Trip
    ticks: int
    moves: frozenset[str]

    @property
    def start(self) -> Vector:
        return self.trip.start

    @property
    def inputs(self) -> list[Input]:
        return self.trip.inputs

    @property
    def path(self) -> list[Vector]:
        return self.trip.path[-self.ticks - 1 :]


class Visit(NamedTuple):
    trip: Trip
    hops: tuple[Hop, ...] = ()  # Between the places of the first stage.
    stops: bool = True

    @property
    def by_hand(self) -> bool:
        return any(hop.move == "hand" for hop in self.hops)


class Tour:
    def __init__(self, reach: Reach, starts: Iterable[Trip], effort: Effort) -> None:
        self._reach, self._effort = reach, effort
        self.visits: dict[LevelStage, dict[int, Visit]] = {}
        self.taken: dict[str, Visit] = {}
        """The first play that has each pickup. A play that lives on replaces one that does not."""
        self._news: list[tuple[Reach, int, Visit]] = []
        self._waiting: dict[LevelStage, list[Visit]] = {}
        self._finished: list[LevelStage] = []
        self._tried: set[tuple[LevelStage, int, str, Effort]] = set()
        self._work = self._run([Visit(trip) for trip in starts])

    def news_after(self, seen: int) -> Steps[list[tuple[Reach, int, Visit]]]:
        """The visits after the first `seen`, each with its stage and its place. There are none if the tour is over."""
        yield from self._until(lambda: len(self._news) > seen)
        return self._news[seen:]

    def _until(self, done: Callable[[], bool]) -> Steps[None]:
        """This steps the work by hand. With `yield from`, a job that is dropped would close it."""
        while not done() and next(self._work, True) is None:
            yield

    def take(self, name: str) -> Steps[Visit | None]:
        for number in count():
            yield from self._until(lambda: self._has(name) or len(self._finished) > number)  # noqa: B023
            if self._has(name) or len(self._finished) <= number:
                break
            if name not in self._reach.level.keys:
                yield from self._fetch(self._finished[number], name)
        return self.taken.get(name)

    def _has(self, name: str) -> bool:
        return name in self.taken and self.taken[name].stops

    def _run(self, starts: list[Visit]) -> Steps[None]:
        for visit in starts:
            self._queue(self._reach, visit)
        while self._waiting:
            stage = max(self._waiting, key=lambda each: (len(each.keys), len(each.gone)))
            seeds = self._waiting.pop(stage)
            if stage in self.visits or len(self.visits) < MAX_STAGES:
                yield from self._explore(stage, [seed for seed in seeds if not self._is_passed(stage, seed)])

    def _is_passed(self, stage: LevelStage, seed: Visit) -> bool:
        """Whether the tour has stood on the seed's place in a stage that has got at least as far."""
        later = (each for each in self.visits if each.keys >= stage.keys and each.gone >= stage.gone)
        return any(self._has_stood(each, self._place(each, seed)) for each in later)

    def _place(self, stage: LevelStage, visit: Visit) -> int | None:
        return self._reach.at_stage(stage).pilot.place_of(visit.trip.player)

    def _has_stood(self, stage: LevelStage, place: int | None) -> bool:
        return place in self.visits[stage] and self.visits[stage][place].stops

    def _explore(self, stage: LevelStage, seeds: list[Visit]) -> Steps[None]:
        if not seeds:
            return
        reach, stood = self._reach.at_stage(stage), list[int]()
        yield from reach.prepare()
        visits = self.visits.setdefault(stage, {})
        todo = deque(place for seed in seeds if (place := self._arrive(reach, seed)) is not None)
        if self._effort == "thorough":
            yield from press_on(reach, list(todo))
        by_hand = deque[Hop]()  # These wait until there is no other way on.
        while todo or by_hand:
            if not todo:
                hop = by_hand.popleft()
                visit, trip = visits[hop.start], reach.takeoffs.rest(hop.end, reach.surfaces[hop.end].middle[0])
                trip = trip._replace(player=replace(trip.player, progress=visit.trip.player.progress._replace(due=())))
                afters = [Visit(trip, (*visit.hops, self._in_first_stage(reach, hop)))]
            else:
                stood.append(place := todo.popleft())
                afters = yield from self._onward(reach, place, by_hand)
            todo += (end for after in afters if (end := self._arrive(reach, after)) is not None)
        for key in sorted(reach.level.keys - stage.keys):
            yield from self._fetch(stage, key)
        for place in stood:
            for trip in blocks.broken_from(reach, visits[place].trip, place):
                self._queue(reach, self._after(reach, place, trip))
                yield
        self._finished.append(stage)

    def _onward(self, reach: Reach, place: int, by_hand: deque[Hop]) -> Steps[list[Visit]]:
        visit, afters = self.visits[reach.stage][place], list[Visit]()
        for end, hop in (yield from reach.hops_from(place, for_all_hops(self._effort))).items():
            if hop.verdict != "reachable" or self._has_stood(reach.stage, end):
                continue
            if hop.found is None:
                by_hand.append(hop)
            elif trip := (yield from self._made(reach, visit.trip, hop)):
                after = self._after(reach, place, trip, hop)
                if end >= len(reach.surfaces) or reach.surfaces[end].spring or not hop.goes_on:
                    self._note(reach, end, after._replace(stops=False))
                else:
                    afters.append(after)
        for trip in blocks.fallen_through(reach, visit.trip, place):
            afters.append(self._after(reach, place, trip))
            yield
        return afters

    def _made(self, reach: Reach, trip: Trip, hop: Hop) -> Steps[Trip | None]:
        """Play a hop. Where the floor does not last until the hop's own take-off, the character jumps sooner."""
        if played := (yield from play_hop(reach, trip, hop)):
            return played
        if blocks.crumbling_under(reach, hop.start):
            for played in blocks.hurried(reach, trip, hop.start, hop.path[-1][0]):
                if reach.pilot.place_of(played.player) == hop.end and played.moves <= reach.moves:
                    return played
                yield
        return None

    def _fetch(self, stage: LevelStage, name: str) -> Steps[None]:
        reach, visits = self._reach.at_stage(stage), self.visits[stage]
        goal, near = pickup_place(reach, name), list[int]()
        for place in sorted(visits, key=lambda each: reach.terrain.gap_between(each, goal)):
            if visits[place].stops and goal in (yield from reach.playable_from(place)):
                near.append(place)
        for effort in dict.fromkeys((for_all_hops(self._effort), self._effort)):
            for place in near[: _NEAREST[effort]]:
                if (stage, place, name, effort) in self._tried:
                    continue
                hop = yield from fetch(reach, place, name, effort)
                trip = hop and (yield from play_hop(reach, visits[place].trip, hop))
                self._tried.add((stage, place, name, effort))
                if hop and trip:
                    self._queue(reach, self._after(reach, place, trip, hop)._replace(stops=hop.goes_on))
                    # It matters where the character lands with a key, so a key is fetched from each surface.
                    if hop.goes_on and name not in reach.level.keys:
                        return
            if self._has(name):
                return

    def _after(self, reach: Reach, place: int, trip: Trip, hop: Hop | None = None) -> Visit:
        """The visit for a play that has gone on from the visit to a place, by this hop or in some other way."""
        visit, end = self.visits[reach.stage][place], reach.pilot.place_of(trip.player)
        if hop is None and end in (None, place):
            return visit._replace(trip=trip)
        hop = hop or Hop(place, end or 0, "reachable", "drop")
        ticks, moves = trip.player.tick - visit.trip.player.tick, hop.found.play.moves if hop.found else trip.moves
        leg = HopOnTheWay(trip, min(ticks, len(hop.path) or ticks), moves)
        proof = proof_of(self._reach, trip, reach.name(hop.end) if hop.end in reach.terrain.pickups else None)
        hop = evolve(hop, found=Found(leg, hop.goes_on), proof=proof, origin=(reach, hop))
        return Visit(trip, (*visit.hops, self._in_first_stage(reach, hop)))

    def _in_first_stage(self, reach: Reach, hop: Hop) -> Hop:
        first = self._reach

        def nearest(place: int, x: float) -> int:
            def gap(other: int) -> float:
                left, _, right, _ = first.terrain.bounds_of(other)
                return max(left - x, x - right)

            return min(same_places(reach, first, [place]) or range(len(first.surfaces)), key=gap)

        if reach is first:
            return hop
        path = hop.path or [reach.terrain.bounds_of(place)[:3] for place in (hop.start, hop.end)]
        return evolve(hop, start=nearest(hop.start, path[0][0]), end=nearest(hop.end, path[-1][0]))

    def _stage_of(self, reach: Reach, visit: Visit) -> LevelStage:
        """What has only crumbled leaves the stage as it is, unless the character stands where that was."""
        player = visit.trip.player
        taken, gone, _ = player.progress
        uncovered = player.mode == "ground" and reach.pilot.place_of(player) is None
        counted = (solid for solid in gone if uncovered or solid.breaks_with or solid in reach.stage.gone)
        return LevelStage(taken & reach.level.keys, frozenset(counted))

    def _arrive(self, reach: Reach, visit: Visit) -> int | None:
        """Record a visit, and return its place if that is new and in this stage."""
        place = reach.pilot.place_of(visit.trip.player)
        if self._stage_of(reach, visit) != reach.stage:
            self._queue(reach, visit)
        elif place is not None and not self._has_stood(reach.stage, place):
            self._note(reach, place, visit)
            return place
        return None

    def _note(self, reach: Reach, place: int, visit: Visit) -> None:
        if visit.stops or place not in self.visits[reach.stage]:
            self.visits[reach.stage][place] = visit
            self._news.append((reach, place, visit))
        self._note_taken(visit)

    def _note_taken(self, visit: Visit) -> None:
        for name in visit.trip.player.progress.taken:
            if name not in self.taken or (visit.stops and not self._has(name)):
                self.taken[name] = visit

    def _queue(self, reach: Reach, visit: Visit) -> None:
        """Keep a play that has got to another stage, so that the tour can go on from it there."""
        self._note_taken(visit)
        stage = self._stage_of(reach, visit)
        if visit.stops and (stage != reach.stage or not self.visits):
            self._waiting.setdefault(stage, []).append(visit)
