"""Where a character can get to in one level, hop by hop.

The methods that take time are generators: they yield wherever they can be paused, and return their result. `finish`
runs one to its end. All that is worked out is kept, so asking again is quick.
"""

from collections.abc import Collection, Generator, Hashable, Iterable
from heapq import nsmallest
from itertools import product
from typing import Any, Literal, NamedTuple, TypeVar

from attrs import evolve, field, frozen

from jumpcore.abilities.locks.rule import without_abilities
from jumpcore.model import Level, Point, Project, Replay
from jumpcore.model.level import MOVES
from jumpcore.motion.play.control import ABILITIES
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.state import Vector
from jumpcore.motion.world import World
from jumpcore.reach.bound.ability import bounds_in
from jumpcore.reach.bound.bound import Bound
from jumpcore.reach.bound.closure import Closure
from jumpcore.reach.bound.coverage import doubt_areas
from jumpcore.reach.bound.depth import DepthBound
from jumpcore.reach.bound.doubts import Doubt, reasons, round_feet
from jumpcore.reach.bound.shortfall import Shortfall, Shortfalls
from jumpcore.reach.moves import main_move, restricted
from jumpcore.reach.playable.legs import Purpose
from jumpcore.reach.playable.proof import Proof
from jumpcore.reach.search.by_playing.retrace import trace_of
from jumpcore.reach.search.efforts import Effort, Searches
from jumpcore.reach.search.found import Findings, Found
from jumpcore.reach.search.pilot import Pilot, Trip
from jumpcore.reach.search.rides import Rides
from jumpcore.reach.search.takeoffs import Takeoffs
from jumpcore.reach.search.waiting import repeats
from jumpcore.reach.terrain.geometry import Box
from jumpcore.reach.terrain.openings import Opening, room_bounds
from jumpcore.reach.terrain.surfaces import Surface
from jumpcore.reach.terrain.terrain import FIRST_STAGE, LevelStage, TerrainOptions, shared_terrain

T = TypeVar("T")
Job = Generator[None, None, T]
Verdict = Literal["reachable", "unreachable", "unproven"]
ROUND_FEET = "the game's player has round feet, which may slide up over the corner of a ledge"
_NEAREST = 6  # Pairs of places whose shortfalls are compared.


@frozen(eq=False)
class Hop:
    """From rest on one surface to another, or to an opening, without standing on a third.

    Springs are bounced off, and moving solids are ridden.
    """

    start: int
    end: int
    """Places: the index of a surface or, after all of those, of an opening."""
    verdict: Verdict
    move: str | None = None
    """A key of `MOVES`, if it is reachable."""
    window: int | None = None
    """The bound's estimate of a single jump's window, in ticks. `reach.difficulty` measures windows by playing."""
    reason: str = ""
    """Why it is unreachable or unproven."""
    found: Found | None = None
    proof: Proof | None = None
    origin: "tuple[Reach, Hop] | None" = field(default=None, kw_only=True, repr=False)
    """For a hop of a route through a level that changes: the stage in which it was found, and the hop there."""

    @property
    def replay(self) -> Replay | None:
        """Input for a person to play. None unless it is reachable, and for a passage drawn by hand."""
        return self.proof.replay if self.proof else None

    @property
    def needs_stick(self) -> bool:
        """Whether its replay needs an analogue stick, since none was found with keys alone."""
        return bool(self.proof and self.proof.needs_stick)

    @property
    def goes_on(self) -> bool:
        """Whether it is reachable, and the character can come to rest there for another hop."""
        return self.verdict == "reachable" and (self.found is None or self.found.stops)

    @property
    def path(self) -> list[Vector]:
        """The positions of the play that was found, with y against gravity as the surfaces have it."""
        return self.found.play.path if self.found else []

    @property
    def flown(self) -> list[Vector]:
        """The path without the run-up, and without the walk at its end."""
        return flown_part(self.path)


def flown_part(path: list[Vector]) -> list[Vector]:
    moving = [n for n in range(1, len(path)) if path[n][1] != path[n - 1][1]] or [1, len(path) - 1]
    return path[moving[0] - 1 : moving[-1] + 1]


class Possible(NamedTuple):
    """What the bound says of one surface."""

    on_slice: set[int]
    in_depth: set[int]
    doubts: list[Doubt]
    by_round_feet: set[int]
    """Those that a box just misses. A capsule or a circle may slide up over their corners."""


class Reach:
    """For one tuning in one level, with all moves or only some. Each job runs `prepare` if that has not been done.

    In a level that changes, its surfaces and hops are those of one `stage`. Routes and surveys go through the others.
    """

    def __init__(
        self, project: Project, level: Level, moves: Collection[str] = (), stage: LevelStage = FIRST_STAGE
    ) -> None:
        self.moves = frozenset({*moves, "walk", *(["tap"] if "jump" in moves else [])} if moves else MOVES)
        self.units = project.units
        project, self.level = restricted(project, level, self.moves)
        self.stage, self._stages, self._unlocked = stage, {stage: self}, project
        self._project = without_abilities(project, ABILITIES, self.level.locked_abilities(stage.keys))
        bare = Rules(self._project, self.level, World((), project.character))
        self.doubt_areas = doubt_areas(bare)
        areas = tuple(area for ability in bounds_in(bare) for area in ability.areas())
        self._options = TerrainOptions(self.doubt_areas, areas, self._with_strikes(stage), "ladder" in self.moves)
        self.terrain = shared_terrain(self.level, project.character, self._options)
        self.rules = Rules(project, self.level, self.terrain.played)
        staged = self.rules
        if self.level.changes:
            staged = Rules(self._project, self.level, self.terrain.played.lacking(stage.progress.lacks))
        self.bound, self.pilot = (
            Bound(staged, self.terrain, self.moves),
            Pilot(self.rules, self.terrain, stage.progress),
        )
        self.takeoffs = Takeoffs(self.pilot)
        self.doubts = [doubt.reason for doubt in self.bound.doubts]
        """Why nothing in the whole level can be called unreachable, if that is so."""
        self._depth: DepthBound | None = None
        self._possible: dict[int, Possible] = {}
        self._ready = False
        self._hops: dict[tuple[int, int], Hop] = {}
        self.kept: dict[Hashable, Any] = {}
        """For what other modules work out from this, and must not work out twice."""

    def at_stage(self, stage: LevelStage) -> "Reach":
        stage = stage._replace(loose=any(map(stage.loosens, self.level.solids))) if stage.loose else stage
        if stage not in self._stages:
            self._stages[stage] = Reach(self._unlocked, self.level, self.moves, stage)
            self._stages[stage]._stages = self._stages
        return self._stages[stage]

    @property
    def surfaces(self) -> list[Surface]:
        return self.terrain.surfaces

    @property
    def openings(self) -> list[Opening]:
        return self.terrain.openings

    def name(self, place: int) -> str:
        if place in self.terrain.pickups:
            return self.level.pickups[place - len(self.terrain.places)].id
        return (self.surfaces[place] if place < len(self.surfaces) else self.openings[place - len(self.surfaces)]).name

    def in_room(self, place: int) -> bool:
        """False for a surface such as the outside of a room's roof."""
        room = room_bounds(self.level, self.rules.upright)
        left, bottom, right, top = self.terrain.bounds_of(place)
        if not (rooms := [room] if room else self.terrain.rooms.values()) or place >= len(self.surfaces):
            return True
        return any(right > box[0] and left < box[2] and top >= box[1] and bottom < box[3] for box in rooms)

    def place_under(self, point: Point) -> int | None:
        """The surface that a point is on or above, or failing that the nearest that it is a little inside."""
        x, y, _ = self.rules.upright.inward(point.xyz)
        heights = {place: self.surfaces[place].height_at(x) for place in self.terrain.over(x)}
        near = [place for place, height in heights.items() if height <= y + max(1e-4, self.rules.character.height / 4)]
        return max(near, key=heights.__getitem__, default=None)

    def prepare(self) -> Job[None]:
        if not self._ready:
            yield from self.terrain.build()
            yield from self.bound.prepare()
            depth = None
            if self.terrain.with_depth:
                terrain = shared_terrain(self.level, self.rules.character, self._options._replace(in_depth=True))
                depth = DepthBound(
                    Bound(Rules(self._project, self.level, terrain.world), terrain, self.moves), self.terrain
                )
                yield from depth.prepare()
            if not self._ready:  # Another job may have asked too.
                self._searches, self._shortfalls = Searches(self.bound, self.takeoffs), Shortfalls(self.bound)
                self._depth, self._ready = depth, True

    def possible_from(self, place: int) -> Job[set[int]]:
        """The places and pickups that are not ruled out. What is within reach and is not modelled may help."""
        possible = yield from self._from_surface(place)
        helped = yield from self._helped_by(possible.doubts)
        return (helped | possible.on_slice | possible.in_depth | possible.by_round_feet) - {place}

    def _helped_by(self, doubts: Iterable[Doubt]) -> Job[set[int]]:
        """All that these may lead to. That is everything, unless each is a solid that stays in a known area."""
        found, todo = set[int](), list(doubts)
        for doubt in todo:
            if self._depth or doubt.solid_in is None or any(each.solid_in is None for each in todo):
                return set(self.terrain.ends)
            closures = [(yield from self.bound.from_a_solid_in(doubt.solid_in))]
            for mover in filter(self.terrain.mover_of, sorted(closures[0].places)):
                onward = yield from self._searches.onward(mover)
                closures += (self._searches.closures[each] for each in onward)
            for closure in closures:
                found |= closure.places
                todo += [each for each in closure.doubts if each not in todo]
        return found

    def modelled_from(self, place: int) -> Job[set[int]]:
        """Those that the bound allows on the slice, without any such thing, and those that passages lead to."""
        return (yield from self._from_surface(place)).on_slice - {place}

    def playable_from(self, place: int) -> Job[set[int]]:
        """Those that a search could get to. It cannot use what is not modelled, such as a lift."""
        playable = any(doubt.playable for doubt in (yield from self.doubts_from(place)))
        return (yield from (self.possible_from if playable else self.modelled_from)(place))

    def doubts_from(self, place: int) -> Job[list[Doubt]]:
        """What is within reach of a surface, and is not modelled."""
        return (yield from self._from_surface(place)).doubts

    def falls_from(self, box: Box) -> Job[tuple[Closure, set[int]]]:
        """The bound for a fall from rest anywhere in a box, and the places that are not ruled out from there."""
        yield from self.prepare()
        falls = yield from self.bound.from_the_air(box)
        places, doubts = (yield from self._depth.from_the_air(box)) if self._depth else (set[int](), [])
        return falls, falls.places | places | (yield from self._helped_by([*doubts, *falls.doubts]))

    def _from_surface(self, place: int) -> Job[Possible]:
        yield from self.prepare()
        if place >= len(self.surfaces):
            return Possible(set(), set(), [], set())
        if place not in self._possible:
            closures = [self._searches.closures[each] for each in (yield from self._searches.onward(place))]
            places, doubts = (yield from self._depth.from_surface(place)) if self._depth else (set[int](), [])
            doubts = list(dict.fromkeys([*(doubt for closure in closures for doubt in closure.doubts), *doubts]))
            on_slice = self._by_hand(place).union(*(closure.places for closure in closures))
            radius = round_feet(self.rules)
            launches = [launch for closure in closures for launch in closure.launches]
            ledges = self._shortfalls.just_too_high(place, launches, radius) if radius else set()
            self._possible[place] = Possible(on_slice, places, doubts, ledges)
        return self._possible[place]

    def hops_from(self, place: int, effort: Effort = "guided") -> Job[dict[int, Hop]]:
        """Those that are reachable or unproven, by where they lead. Every other place is unreachable.

        More `effort` can only turn an unproven hop into a reachable one, and what it has found is kept.
        """
        return (yield from self._hops_from(place, effort, None))

    def hop(self, start: int, end: int, effort: Effort = "thorough") -> Job[Hop]:
        """It makes no more of the `effort` than this hop needs."""
        hops = yield from self._hops_from(start, effort, end)
        hop = hops.get(end)
        if hop and (hop.verdict == "reachable" or end in self._possible[start].on_slice):
            return hop
        miss = self.miss_text(start, end)
        return evolve(hop, reason=f"{miss}, but {hop.reason}") if hop else Hop(start, end, "unreachable", reason=miss)

    def _hops_from(self, place: int, effort: Effort, until: int | None) -> Job[dict[int, Hop]]:
        possible = (yield from self.possible_from(place)).difference(self.terrain.pickups)
        if not possible:
            return {}
        found, drawn = (yield from self._searches.run(place, effort, until)).found, self._by_hand(place)
        return {end: self._hop(place, end, found.get(end), end in drawn) for end in sorted({*possible, *found})}

    def _hop(self, start: int, end: int, found: Found | None, drawn: bool) -> Hop:
        if (hop := self._hops.get((start, end))) is None or hop.found is not found:
            if found:
                window = self._searches.windows.get((start, end)) if found.is_one_press else None
                proof = Proof(self.pilot, found.play, Purpose(self.moves), may_move_start=True)
                hop = Hop(start, end, "reachable", main_move(found.play.moves), window, found=found, proof=proof)
            else:
                why = self.why_unproven(start, end)
                hop = Hop(start, end, "reachable", "hand") if drawn else Hop(start, end, "unproven", reason=why)
            self._hops[start, end] = hop
        return hop

    def why_unproven(self, start: int, end: int) -> str:
        """For a hop that `possible_from` has allowed."""
        possible = self._possible[start]
        if end in possible.on_slice and not any(doubt.playable for doubt in possible.doubts):
            return "it is not ruled out, but the search found no input for it"
        if end in possible.by_round_feet and not possible.doubts:
            return ROUND_FEET
        return (
            reasons(possible.doubts)
            if possible.doubts or not self._depth
            else self._depth.doubt_between(start, end).reason
        )

    def again(self, trip: Trip, hop: Hop) -> Job[Trip | None]:
        """A proved hop among moving solids, made from wherever and whenever a play stands on its start."""
        assert hop.found is not None
        pilot, play = self.pilot, hop.found.play
        findings = Findings(pilot, self.moves, hop.start, {hop.end})
        for played in repeats(pilot, trip, hop.start, play.inputs, play.path):
            findings.arrive(played)
            if findings.is_done(hop.end) or (hop.end in findings.found and not hop.found.stops):
                break
            yield
        else:
            onward = yield from self._searches.rideable(hop.start)
            yield from Rides(self.bound, self.takeoffs, findings, onward).run(hop.start, trip)
        found = findings.found.get(hop.end)
        return found.play if found and isinstance(found.play, Trip) else None

    def swim(self, start: int, end: int) -> Job[dict[int, Hop]]:
        """The hops that are known once it has made for this place alone, through any zones."""
        yield from self._searches.swim(start, end)
        return (yield from self.hops_from(start, "quick"))

    def retrace(self, start: int, end: int, other: "Reach", found: Found, ticks: int) -> Job[None]:
        """Spend about this many ticks on a hop, starting from the play that was found for it under another tuning."""
        yield from self._searches.retrace(start, end, trace_of(other.pilot, found.play), ticks)

    def look_for(self, start: int, pickup: int, findings: Findings, effort: Effort) -> Job[None]:
        yield from self._searches.look_for(start, pickup, findings, effort)

    def shortfall(self, start: int, end: int) -> Shortfall:
        """By how much the best move misses in open air."""
        closure = self._searches.closures.get(start)
        return self._shortfalls.to(end, start, closure.launches if closure else self.bound.launches.from_surface(start))

    def miss_text(self, start: int, end: int) -> str:
        return self.shortfall(start, end).text(self.units) + ", before anything has changed" * self.level.changes

    def nearest_miss(self, starts: Collection[int], ends: Collection[int]) -> tuple[int, Shortfall]:
        """The least among the nearest pairs, with its start. If the very nearest is in range but blocked, that one."""
        pairs = nsmallest(_NEAREST, product(sorted(starts), sorted(ends)), lambda pair: self.terrain.gap_between(*pair))
        misses = [(start, self.shortfall(start, end)) for start, end in pairs]
        if misses[0][1].kind == "blocked":
            return misses[0]
        return min(misses, key=lambda each: (each[1].kind == "blocked", each[1].amount))

    def _with_strikes(self, stage: LevelStage) -> LevelStage:
        paths = (path for path, _ in self._project.character.jump_references)
        strikes = any({"attack", "air_attack", "dodge", "dash"} & {*path} for path in paths)
        return stage._replace(strikes=strikes) if stage.loose else stage

    def _by_hand(self, place: int) -> set[int]:
        hops = (hop for hop in self.level.links if "hand" in self.moves and self.place_under(hop.start) == place)
        return {end for hop in hops if (end := self.place_under(hop.end)) is not None} - {place}
