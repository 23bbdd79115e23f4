"""Where a character can get to in one level, hop by hop.

The methods that take time are generators: they yield wherever they can be paused, and return their result. `finish`
runs one to its end. All that is worked out is kept, so asking again is quick.
"""

from collections.abc import Callable, Collection, Hashable, Iterable
from heapq import nsmallest
from itertools import product
from typing import Any, NamedTuple, TypeVar, cast

from attrs import evolve

from jumpcore.abilities.locks.rule import without_abilities
from jumpcore.design.steps import Steps
from jumpcore.model import Level, Point, Project
from jumpcore.model.levels.checks import MOVES
from jumpcore.motion.geometry.world import World
from jumpcore.motion.play.control import ABILITIES
from jumpcore.motion.play.rules import Rules
from jumpcore.reach.bound.bound import Bound
from jumpcore.reach.bound.closure import Closure
from jumpcore.reach.bound.coverage import areas_in
from jumpcore.reach.bound.depth import DepthBound
from jumpcore.reach.bound.doubts import Doubt, reasons, round_feet
from jumpcore.reach.bound.shortfall import Shortfall, Shortfalls
from jumpcore.reach.hop import Hop
from jumpcore.reach.moves import main_move, restricted
from jumpcore.reach.playable.legs import Purpose
from jumpcore.reach.playable.proof import Proof
from jumpcore.reach.search.efforts import Effort, Searches
from jumpcore.reach.search.found import Found
from jumpcore.reach.search.pilot import Pilot
from jumpcore.reach.search.takeoffs import Takeoffs
from jumpcore.reach.terrain.geometry import Box
from jumpcore.reach.terrain.openings import Opening
from jumpcore.reach.terrain.surfaces import Surface
from jumpcore.reach.terrain.terrain import FIRST_STAGE, LevelStage, TerrainOptions, shared_terrain

T = TypeVar("T")
ROUND_FEET = "the game's player has round feet, which may slide up over the corner of a ledge"
_NEAREST = 6  # Pairs of places whose shortfalls are compared.


class Possible(NamedTuple):
    """What the bound says of one surface."""

    on_slice: set[int]
    in_depth: set[int]
    doubts: list[Doubt]
    by_round_feet: set[int]
    """The surfaces that a box just misses. A capsule or a circle may slide up over their corners."""


class Reach:
    """The hops of one tuning in one level, with all moves or only some. Each job runs `prepare` first if it must.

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
        self.areas = areas_in(Rules(self._project, self.level, World((), project.character)))
        self._options = TerrainOptions(self.areas, self._with_strikes(stage), "ladder" in self.moves)
        self.terrain = shared_terrain(self.level, project.character, self._options)
        self.rules = Rules(project, self.level, self.terrain.played)
        staged = self.rules
        if self.level.changes:
            staged = Rules(self._project, self.level, self.terrain.played.lacking(stage.progress.lacks))
        self.bound = Bound(staged, self.terrain, self.moves)
        self.pilot = Pilot(self.rules, self.terrain, stage.progress)
        self.takeoffs = Takeoffs(self.pilot)
        self.doubts = [doubt.reason for doubt in self.bound.doubts]
        """Why nothing in the whole level can be called unreachable, if that is so."""
        self._depth: DepthBound | None = None
        self._possible: dict[int, Possible] = {}
        self._ready, self._purpose = False, Purpose(self.moves)
        self._hops: dict[tuple[int, int], Hop] = {}
        self.kept: dict[Hashable, Any] = {}
        """What other modules have worked out from this, and must not work out twice."""

    def keep(self, key: Hashable, make: Callable[[], T]) -> T:
        """What `make` gives, which is called only the first time for each key."""
        if key not in self.kept:
            self.kept[key] = make()
        return cast(T, self.kept[key])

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
        return (self.terrain.opening_at.get(place) or self.surfaces[place]).name

    def in_room(self, place: int) -> bool:
        """False for a surface such as the outside of a room's roof."""
        room, (left, bottom, right, top) = self.terrain.room, self.terrain.bounds_of(place)
        if not (rooms := [room] if room else self.terrain.rooms.values()) or place >= len(self.surfaces):
            return True
        return any(right > box.left and left < box.right and top >= box.bottom and bottom < box.top for box in rooms)

    def place_under(self, point: Point) -> int | None:
        """The surface that a point is on or above, or failing that the nearest that it is a little inside."""
        x, y, _ = self.rules.upright.inward(point.xyz)
        heights = {place: self.surfaces[place].height_at(x) for place in self.terrain.over(x)}
        near = [place for place, height in heights.items() if height <= y + max(1e-4, self.rules.character.height / 4)]
        return max(near, key=heights.__getitem__, default=None)

    def place_at(self, point: Point, within: float | None = None) -> int | None:
        """The surface under a point, unless the point is more than `within`, or a character's height, above it."""
        place, (x, y, _) = self.place_under(point), self.rules.upright.inward(point.xyz)
        most = max(self.rules.character.height if within is None else within, 1e-3)
        return place if place is not None and y - self.surfaces[place].height_at(x) <= most else None

    def prepare(self) -> Steps[None]:
        if self._ready:
            return
        yield from self.terrain.build()
        yield from self.bound.prepare()
        depth = None
        if self.terrain.with_depth:
            deep = shared_terrain(self.level, self.rules.character, self._options._replace(in_depth=True))
            depth = DepthBound(Bound(Rules(self._project, self.level, deep.world), deep, self.moves), self.terrain)
            yield from depth.prepare()
        if not self._ready:  # Another job may have asked too.
            self.searches, self._shortfalls = Searches(self.bound, self.takeoffs), Shortfalls(self.bound)
            self._depth, self._ready = depth, True

    def possible_from(self, place: int) -> Steps[set[int]]:
        """The places and pickups that are not ruled out. What is within reach and is not modelled may help."""
        possible = yield from self._from_surface(place)
        helped = yield from self._helped_by(possible.doubts)
        return (helped | possible.on_slice | possible.in_depth | possible.by_round_feet) - {place}

    def _helped_by(self, doubts: Iterable[Doubt]) -> Steps[set[int]]:
        """All that these doubts may lead to. That is everything, unless each is a solid that stays in a known area."""
        found, todo = set[int](), list(doubts)
        for doubt in todo:
            if self._depth or doubt.solid_in is None or any(each.solid_in is None for each in todo):
                return set(self.terrain.ends)
            closures = [(yield from self.bound.from_a_solid_in(doubt.solid_in))]
            for mover in filter(self.terrain.mover_of, sorted(closures[0].places)):
                closures += yield from self._closures_from(mover)
            for closure in closures:
                found |= closure.places
                todo += [each for each in closure.doubts if each not in todo]
        return found

    def _closures_from(self, place: int) -> Steps[list[Closure]]:
        return [self.searches.closures[each] for each in (yield from self.searches.onward(place))]

    def modelled_from(self, place: int) -> Steps[set[int]]:
        """The places that passages lead to, and that the bound allows on the slice without the help of any doubt."""
        return (yield from self._from_surface(place)).on_slice - {place}

    def playable_from(self, place: int) -> Steps[set[int]]:
        """The places that a search could get to. It cannot use a doubt that is not playable."""
        playable = any(doubt.playable for doubt in (yield from self.doubts_from(place)))
        return (yield from (self.possible_from if playable else self.modelled_from)(place))

    def doubts_from(self, place: int) -> Steps[list[Doubt]]:
        """What is within reach of a surface, and is not modelled."""
        return (yield from self._from_surface(place)).doubts

    def falls_from(self, box: Box) -> Steps[tuple[Closure, set[int]]]:
        """The bound for a fall from rest anywhere in a box, and the places that are not ruled out from there."""
        yield from self.prepare()
        falls = yield from self.bound.from_the_air(box)
        places, doubts = (yield from self._depth.from_the_air(box)) if self._depth else (set[int](), [])
        return falls, falls.places | places | (yield from self._helped_by([*doubts, *falls.doubts]))

    def _from_surface(self, place: int) -> Steps[Possible]:
        yield from self.prepare()
        if place >= len(self.surfaces):
            return Possible(set(), set(), [], set())
        if place not in self._possible:
            closures = yield from self._closures_from(place)
            places, doubts = (yield from self._depth.from_surface(place)) if self._depth else (set[int](), [])
            doubts = list(dict.fromkeys([*(doubt for closure in closures for doubt in closure.doubts), *doubts]))
            on_slice = self._by_hand(place).union(*(closure.places for closure in closures))
            radius = round_feet(self.rules)
            launches = [launch for closure in closures for launch in closure.launches]
            ledges = self._shortfalls.just_too_high(place, launches, radius) if radius else set()
            self._possible[place] = Possible(on_slice, places, doubts, ledges)
        return self._possible[place]

    def hops_from(self, place: int, effort: Effort = "guided") -> Steps[dict[int, Hop]]:
        """The hops that are reachable or unproven, by where they lead. Every other place is unreachable.

        More `effort` can only turn an unproven hop into a reachable one, and what it has found is kept.
        """
        return (yield from self._hops_from(place, effort, None))

    def hop(self, start: int, end: int, effort: Effort = "thorough") -> Steps[Hop]:
        """No more of the `effort` is made than this hop needs."""
        hop = (yield from self._hops_from(start, effort, end)).get(end)
        if hop and (hop.verdict == "reachable" or end in self._possible[start].on_slice):
            return hop
        miss = self.miss_text(start, end)
        return evolve(hop, reason=f"{miss}, but {hop.reason}") if hop else Hop(start, end, "unreachable", reason=miss)

    def _hops_from(self, place: int, effort: Effort, until: int | None) -> Steps[dict[int, Hop]]:
        possible = (yield from self.possible_from(place)).difference(self.terrain.pickups)
        if not possible:
            return {}
        found, drawn = (yield from self.searches.run(place, effort, until)).found, self._by_hand(place)
        return {end: self._hop(place, end, found.get(end), end in drawn) for end in sorted({*possible, *found})}

    def _hop(self, start: int, end: int, found: Found | None, drawn: bool) -> Hop:
        if (hop := self._hops.get((start, end))) is None or hop.found is not found:
            if found:
                window = self.searches.windows.get((start, end)) if found.is_one_press else None
                proof = Proof(self.pilot, found.play, self._purpose, may_move_start=True)
                hop = Hop(start, end, "reachable", main_move(found.play.moves), window, found=found, proof=proof)
            else:
                why = self.why_unproven(start, end)
                hop = Hop(start, end, "reachable", "hand") if drawn else Hop(start, end, "unproven", reason=why)
            self._hops[start, end] = hop
        return hop

    def why_unproven(self, start: int, end: int) -> str:
        """The reason for a hop that `possible_from` has allowed, and that no search has found."""
        possible = self._possible[start]
        if end in possible.on_slice and not any(doubt.playable for doubt in possible.doubts):
            return "it is not ruled out, but the search found no input for it"
        if end in possible.by_round_feet and not possible.doubts:
            return ROUND_FEET
        if self._depth and not possible.doubts:
            return self._depth.doubt_between(start, end).reason
        return reasons(possible.doubts)

    def shortfall(self, start: int, end: int) -> Shortfall:
        """By how much the best move misses in open air."""
        closure = self.searches.closures.get(start)
        return self._shortfalls.to(end, start, closure.launches if closure else self.bound.launches.from_surface(start))

    def miss_text(self, start: int, end: int) -> str:
        return self.shortfall(start, end).text(self.units) + ", before anything has changed" * self.level.changes

    def nearest_miss(self, starts: Collection[int], ends: Collection[int]) -> tuple[int, Shortfall]:
        """The least miss of the nearest pairs, with its start. If the very nearest pair is blocked, it is that one."""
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
