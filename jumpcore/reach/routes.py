"""From one place to another by any route, with one unbroken replay."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from attrs import frozen

from jumpcore.design.steps import Steps
from jumpcore.model import Point
from jumpcore.reach.bound.ability import bounds_in
from jumpcore.reach.bound.doubts import Doubt, reasons
from jumpcore.reach.difficulty.person import has_arrived
from jumpcore.reach.difficulty.windows import Timed
from jumpcore.reach.entrances import exit_at
from jumpcore.reach.graph import closure, press_on, swim_on
from jumpcore.reach.hop import Hop, Provable, Verdict
from jumpcore.reach.naming import place_name
from jumpcore.reach.playable.legs import Purpose
from jumpcore.reach.playable.proof import Proof
from jumpcore.reach.reach import Reach
from jumpcore.reach.search.efforts import Effort, for_all_hops, up_to
from jumpcore.reach.search.pilot import Trip
from jumpcore.reach.search.waiting import repeats, stand_at
from jumpcore.reach.terrain.geometry import inset
from jumpcore.reach.terrain.rooms import parts_in
from jumpcore.reach.terrain.terrain import is_at_depth

_RETRIES = 8
BY_HAND = "by a passage drawn by hand"
Chooser = Callable[[Reach, set[int], set[int], set[Hop], Effort], Steps[list[Hop] | None]]
"""Chooses hops from one of the sources to one of the targets, and avoids the hops that have failed."""


class Spot(NamedTuple):
    """Part of a surface."""

    place: int
    left: float
    right: float


@frozen(eq=False)
class Route(Provable):
    verdict: Verdict
    hops: tuple[Hop, ...] = ()
    proof: Proof | None = None
    reason: str = ""
    timings: tuple[Timed | None, ...] = ()
    """The windows of each hop, for a check with a least window or in a project with a timing error."""
    single_tick: Hop | None = None
    """The first hop with a press that must come on one very tick. Only a check's thorough search looks for it."""


def proof_of(reach: Reach, trip: Trip, end: Spot | str | None) -> Proof:
    """The proof for a play from the level's first stage to part of a surface, or to a pickup."""
    end = reach.name(end.place) if isinstance(end, Spot) and end.place in reach.terrain.pickups else end
    purpose = Purpose(reach.moves, end if isinstance(end, str) else None)
    if isinstance(end, Spot) and end.place < len(reach.surfaces):
        # Keys cannot stop on a very point, so the box need only be over it, or within a stride of it.
        near = max(reach.rules.character.width / 2, reach.pilot.stride)
        wider = max(0.0, near - (end.right - end.left) / 2)
        purpose = purpose._replace(span=(end.left - wider, end.right + wider))
    return Proof(reach.pilot, trip, purpose)


def spots_of(reach: Reach, end: str | Point) -> list[Spot]:
    """Where the character stands on a solid, in a room or on a point. `reach` must be prepared."""
    if isinstance(end, Point):
        # A point that is far above the floor was on something that has gone, so it must not stand for that floor.
        place, x = reach.place_at(end), reach.rules.upright.inward(end.xyz)[0]
        return [] if place is None else [Spot(place, x, x)]
    if reach.level.room_named(end):
        room, fixed = reach.terrain.rooms.get(end), (it for it in enumerate(reach.surfaces) if not it[1].mover)
        spots = [Spot(place, *part) for place, surface in fixed if room for part in parts_in(surface, room)]
    else:
        index = _solid_index(reach, end)
        spans = ((place, span) for place, surface in enumerate(reach.surfaces) for span in surface.spans)
        spots = [Spot(place, span.left, span.right) for place, span in spans if span.solid == index]
    return sorted(spots, key=lambda spot: spot.left - spot.right)


def end_spots(reach: Reach, end: str | Point) -> list[Spot]:
    """A route may also end by leaving the room, which a point in a gap of the room's edge stands for."""
    place = exit_at(reach, end) if isinstance(end, Point) else None
    return spots_of(reach, end) if place is None else [Spot(place, *reach.terrain.bounds_of(place)[::2])]


def start_spots(reach: Reach, start: str | Point) -> list[Spot]:
    """A door may split a floor. A check from that floor then starts on the spawn's side, and not behind the door."""
    spots = spots_of(reach, start)
    home = reach.place_under(reach.level.spawn) if reach.level.changes else None
    return [spot for spot in spots if spot.place == home] or spots


def route(reach: Reach, start: str | Point, end: str | Point, effort: Effort | None = "thorough") -> Steps[Route]:
    """Where a solid's top is in several parts, any part of the first to any part of the second will do.

    The `end` may be a pickup, or all of them. No more of the `effort` is made than is needed. An `effort` of None
    asks only the bound, so the verdict is unreachable or else unproven.
    """
    yield from reach.prepare()
    to_pickups = bool(reach.level.pickups_named(end))
    if reason := _off_the_slice(reach, start) or ("" if to_pickups else _off_the_slice(reach, end)):
        return Route("unproven", reason=reason)
    if not (starts := spots_of(reach, start)):
        return Route("unproven", reason=f"there is nowhere to stand on {_named(start)}")
    if to_pickups or reach.level.changes:
        from jumpcore.reach.locks.answers import route_with_locks

        return (yield from route_with_locks(reach, start, end, effort))
    if not (ends := end_spots(reach, end)):
        return nowhere_to_stand(reach, end)
    return (yield from route_between(reach, starts, ends, effort))


def route_between(reach: Reach, starts: list[Spot], ends: list[Spot], effort: Effort | None) -> Steps[Route]:
    """A route within a level that does not change, or within one stage of a level that does."""
    sources, targets = {spot.place for spot in starts}, {spot.place for spot in ends}
    allowed = yield from closure(reach, sources, targets)
    if not allowed & targets:
        return Route("unreachable", reason=nearest_miss(reach, allowed, targets))
    for each in up_to(effort):
        if each == "guided" and reach.rules.zones:
            yield from swim_on(reach, sources, targets)
            if found := (yield from played_route(reach, starts, ends, "quick")):
                return found
        if each == "thorough":
            yield from press_on(reach, sources, targets)
        if found := (yield from played_route(reach, starts, ends, for_all_hops(each))):
            return found
    return Route("unproven", reason=(yield from why_unproven(reach, sources, targets)))


def nowhere_to_stand(reach: Reach, end: str | Point) -> Route:
    if reach.level.room_named(end):
        return Route("unproven", reason=f"there is no fixed floor in {_named(end)}")
    sure = not (isinstance(end, Point) or reach.terrain.with_depth or _is_under_a_doubt(reach, end))
    return Route("unreachable" if sure else "unproven", reason=f"there is nowhere to stand on {_named(end)}")


def nearest_miss(reach: Reach, allowed: set[int], targets: set[int]) -> str:
    start, miss = reach.nearest_miss([place for place in allowed if place < len(reach.surfaces)], targets)
    return f"{miss.text(reach.units)}{', even' * (miss.kind == 'blocked')} from “{place_name(reach, start)}”"


def why_unproven(reach: Reach, sources: set[int], targets: set[int]) -> Steps[str]:
    modelled, doubts = (yield from closure(reach, sources, targets, Reach.modelled_from)), dict[Doubt, None]()
    # What is within reach of the surfaces that are nearest to the goal is named first.
    near = sorted(modelled, key=lambda place: min(reach.terrain.gap_between(place, end) for end in targets))
    for place in near:
        doubts |= dict.fromkeys((yield from reach.doubts_from(place)))
    why = reasons(doubts)
    if modelled & targets:
        return "a route is not ruled out, but the search found no input for one" + f"; also, {why}" * bool(why)
    for place in () if doubts else near:
        if more := (yield from reach.possible_from(place)) - modelled:
            why = reach.why_unproven(place, min(more & targets or more))
            break
    # With a move that the bound does not model, its shortfall means nothing.
    return why if any(doubt.playable for doubt in doubts) else f"{nearest_miss(reach, modelled, targets)}, but {why}"


def _off_the_slice(reach: Reach, end: str | Point) -> str:
    """Why a check's end is not on the slice that reach works on, if it is not."""
    if reach.level.room_named(end):
        return ""
    solids, width = reach.level.solids, reach.rules.character.width
    if isinstance(end, Point):
        z, differs = end.z, any(is_at_depth(solid, end.z, width) != is_at_depth(solid, 0.0, width) for solid in solids)
    else:
        solid = solids[_solid_index(reach, end)]
        z, differs = solid.z or 0.0, not is_at_depth(solid, 0.0, width)
    return f"{_named(end)} is at z = {z:g}, where the level differs from the slice at z = 0" if differs else ""


def _is_under_a_doubt(reach: Reach, name: str) -> bool:
    """Whether what covers a solid may be something that is not modelled, such as a door."""
    left, _, right, top = reach.rules.upright.solid(reach.level.solids[_solid_index(reach, name)]).bounds
    return any(thing.doubt and thing.bottom <= top <= thing.top for thing in reach.terrain.between(left, right)[1])


def caveat(reach: Reach, trip: Trip) -> str:
    """What a proved route passes that is not modelled, and may be in its way."""
    areas = [(area.box, area.doubt) for area in reach.areas if area.doubt and not area.doubt.playable]
    points = trip.path if areas else []
    return reasons(doubt for box, doubt in areas if any(box.holds(x, y) for x, y, _ in points))


def played_route(
    reach: Reach, starts: list[Spot], ends: list[Spot], effort: Effort, choose: Chooser | None = None
) -> Steps[Route | None]:
    """A route that has been played through. It has the fewest hops, unless `choose` picks them in another way."""
    sources, targets, failed = {spot.place for spot in starts}, {spot.place for spot in ends}, set[Hop]()
    for _ in range(_RETRIES):
        hops = yield from (choose or _shortest)(reach, sources, targets, failed, effort)
        if hops is None:
            break
        if any(hop.found is None for hop in hops):
            return Route("reachable", tuple(hops), reason=BY_HAND)
        first = next(spot for spot in starts if (spot.place == hops[0].start if hops else spot.place in targets))
        last = next(spot for spot in ends if spot.place == (hops[-1].end if hops else first.place))
        played = yield from _play(reach, first, hops, last)
        if isinstance(played, Trip):
            return Route("reachable", tuple(hops), proof_of(reach, played, last), caveat(reach, played))
        if played is None:
            break
        failed.add(played)
    return None


def _shortest(
    reach: Reach, sources: set[int], targets: set[int], failed: set[Hop], effort: Effort
) -> Steps[list[Hop] | None]:
    """The fewest hops. A passage drawn by hand is used only if there is no other way."""
    for by_hand in (False, True)[: 1 + bool(reach.level.links and effort != "quick")]:
        ways: dict[int, list[Hop]] = {place: [] for place in sources}
        todo = deque(sorted(sources))
        while todo and targets.isdisjoint(ways):
            place = todo.popleft()
            if ways[place] and (place >= len(reach.surfaces) or reach.surfaces[place].spring):
                continue  # What a spring leads to has hops of its own from the surface before.
            for end, hop in (yield from reach.hops_from(place, effort)).items():
                usable = hop.verdict == "reachable" and (hop.found or by_hand) and hop not in failed
                if usable and (end in targets or hop.goes_on) and end not in ways:
                    ways[end] = [*ways[place], hop]
                    todo.append(end)
        if reached := targets & ways.keys():
            return ways[min(reached)]
    return None


def _play(reach: Reach, first: Spot, hops: Sequence[Hop], last: Spot) -> Steps[Trip | Hop | None]:
    """Each hop starts from rest at its own place, so errors do not add up. If a hop fails, it is returned."""
    pilot = reach.pilot
    trip = pilot.rest_on(first.place, (first.left + first.right) / 2)
    # If the character may be unable to walk to where the first hop starts, it is put there.
    if hops and hops[0].found and any(each.hinders_walking for each in bounds_in(reach.rules)):
        x, y, _ = reach.rules.upright.inward(hops[0].found.play.start)
        trip = pilot.at_rest(x, y) if first.left <= x <= first.right else trip
    for hop in hops:
        if (played := (yield from play_hop(reach, trip, hop))) is None:
            return hop
        trip = played
    return rest_on(reach, trip, last) or (hops[-1] if hops else None)


def play_hop(reach: Reach, trip: Trip, hop: Hop) -> Steps[Trip | None]:
    """Continue a play that stands on a proved hop's start by making that hop. None if it does not arrive."""
    assert hop.found is not None
    pilot, play, surface = reach.pilot, hop.found.play, reach.surfaces[hop.start]
    x, y, _ = reach.rules.upright.inward(play.start)
    starts_there = (surface.spring or surface.mover) and trip.before is None
    tries: Iterable[Trip]
    if starts_there or not pilot.rules.world.movers:
        is_there = trip.before is None and trip.start == play.start
        ready = pilot.at_rest(x, y) if starts_there else trip if is_there else pilot.walk_to(trip, x, hop.start)
        tries = [pilot.play(ready, play.inputs)] if ready else []
    elif hop.end < len(reach.surfaces):
        return (yield from reach.searches.repeat(trip, hop.start, hop.end, hop.found))
    else:
        tries = repeats(pilot, trip, hop.start, play.inputs, play.path)
    for played in tries:
        yield
        if has_arrived(pilot, played, hop.end, hop.goes_on):
            return played
    return None


def rest_on(reach: Reach, trip: Trip, spot: Spot) -> Trip | None:
    """Bring a play that has landed on a spot's surface to rest on that spot."""
    pilot = reach.pilot
    if trip.player.contact is not None or spot.place >= len(reach.surfaces) or reach.surfaces[spot.place].mover:
        return trip
    x = inset(trip.player.position[0], spot.left, spot.right, reach.rules.character.width + reach.takeoffs.margin)
    rested = stand_at(pilot, trip, spot.place, x) if pilot.rules.world.movers else pilot.walk_to(trip, x, spot.place)
    return rested or (trip if spot.left <= trip.player.position[0] <= spot.right else None)


def _solid_index(reach: Reach, name: str) -> int:
    return next(index for index, solid in enumerate(reach.level.solids) if solid.id == name)


def _named(end: str | Point) -> str:
    return f"“{end}”" if isinstance(end, str) else f"the point {end.x:g}, {end.y:g}"
