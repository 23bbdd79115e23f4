"""A whole level at once: what can be reached from its start, and where a character is stuck."""

from collections.abc import Callable
from typing import NamedTuple

from attrs import Factory, frozen

from jumpcore.motion.play.control import spawn
from jumpcore.reach.entrances import entrances_of, has_spawn, spawn_fault, spawn_is_outside
from jumpcore.reach.graph import closure, press_on, spread
from jumpcore.reach.reach import Hop, Job, Reach, Verdict
from jumpcore.reach.routes import Route
from jumpcore.reach.search.by_playing.guided import Guided
from jumpcore.reach.search.efforts import Effort, for_all_hops, worth_a_search
from jumpcore.reach.search.found import Findings
from jumpcore.reach.search.pilot import FlightPlan
from jumpcore.reach.terrain.geometry import Box


@frozen(eq=False)
class Survey:
    starts: frozenset[int]
    """The surfaces that the character first stands on, from the spawn and from each entrance that is on."""
    entrances: frozenset[int]
    """The openings that are switched on, and through which it can come in and land."""
    verdicts: dict[int, Verdict]
    """For each surface in the room and each opening: whether it can be got to, by any route.

    That is from the spawn alone, unless the spawn is a guess. Then the entrances count too.
    """
    traps: frozenset[int]
    """Surfaces that can be got to, and from which there is surely no way on: to a start, an exit or anywhere new."""
    hops: tuple[Hop, ...]
    """Those that are reachable or unproven, from every surface in the room."""
    from_spawn: bool = False
    """Whether the verdicts are from the spawn alone."""
    origins: frozenset[int] = frozenset()
    """The starts that the verdicts are from."""
    entered: frozenset[int] = frozenset()
    """Places that an entrance leads to, and that are not known to be reachable from the spawn."""
    pickups: dict[str, Route] = Factory(dict)
    """The route to each, by its id."""
    reasons: dict[int, str] = Factory(dict)
    """In a level that changes, why each place that is unreachable is so."""


class _Arrival(NamedTuple):
    """What was played from the spawn, or from rest in an entrance."""

    starts: set[int]  # Where it falls to.
    steered: set[int]  # Every surface that it can land on, with those.


def survey(
    reach: Reach, progress: Callable[[float], None] = lambda share: None, effort: Effort = "guided"
) -> Job[Survey]:
    """`progress` is told the share of the surfaces that is done. Those nearest to the start come first.

    A thorough `effort` goes only to the hops that would lead somewhere new.
    """
    yield from reach.prepare()
    count, from_spawn = len(reach.surfaces), has_spawn(reach)
    arrivals: dict[int | None, _Arrival] = {}
    for way in (None, *(place for place, is_on in entrances_of(reach).items() if is_on)):
        arrivals[way] = yield from _arrive(reach, way, effort)
    counted = [None] if from_spawn else list(arrivals)
    sources = {place for way in counted for place in arrivals[way].steered}
    x, y = _feet(reach, None)
    places = [place for place in range(count) if reach.in_room(place)]
    places.sort(key=lambda place: abs(reach.surfaces[place].left - x) + abs(reach.surfaces[place].points[0][1] - y))
    if effort == "thorough":
        yield from press_on(reach, sources)
    hops: dict[int, dict[int, Hop]] = {}
    for done, place in enumerate(places):
        progress(done / len(places))
        hops[place] = yield from reach.hops_from(place, for_all_hops(effort))
    progress(1.0)

    reached = yield from _played_to(reach, sources, hops, effort)
    anyhow = yield from _played_to(reach, {place for each in arrivals.values() for place in each.steered}, hops, effort)
    allowed = yield from closure(reach, sources | (yield from _may_start_in(reach)))
    openings = range(count, count + len(reach.openings))
    verdicts: dict[int, Verdict] = {
        place: "reachable" if place in reached else "unproven" if place in allowed else "unreachable"
        for place in sorted({*places, *anyhow, *openings})
    }
    starts = frozenset(place for arrival in arrivals.values() for place in arrival.starts)
    found = Survey(
        starts,
        frozenset(way for way, arrival in arrivals.items() if way is not None and arrival.starts),
        verdicts,
        frozenset(_traps(hops, anyhow, {*starts, *openings})),
        tuple(hop for place in sorted(hops) for hop in hops[place].values()),
        from_spawn,
        frozenset(place for way in counted for place in arrivals[way].starts),
        frozenset(anyhow - reached),
    )
    if not (reach.level.pickups or reach.level.changes):
        return found
    from jumpcore.reach.locks.answers import survey_with_locks

    return (yield from survey_with_locks(reach, found, sources, _may_start_in, effort))


def got_to(reach: Reach, effort: Effort = "guided") -> Job[set[int]]:
    """The places that have been played to, from the spawn or an entrance. It is less work than a survey."""
    yield from reach.prepare()
    if reach.level.changes:
        found = yield from survey(reach, effort=for_all_hops(effort))
        return {place for place, verdict in found.verdicts.items() if verdict == "reachable"} | found.entered
    sources: set[int] = set()
    for way in (None, *(place for place, is_on in entrances_of(reach).items() if is_on)):
        sources |= (yield from _arrive(reach, way, effort)).steered
    return (yield from _played_to(reach, sources, {}, effort))


def _played_to(reach: Reach, sources: set[int], hops: dict[int, dict[int, Hop]], effort: Effort) -> Job[set[int]]:
    """All that proved hops lead to. `hops` gains those of any surface on the way that is up in the open sky."""
    stood, reached, todo = set(sources), set(sources), sorted(sources)
    for place in todo:
        if place not in hops and place < len(reach.surfaces):
            hops[place] = yield from reach.hops_from(place, for_all_hops(effort))
        sure = [hop for hop in hops.get(place, {}).values() if hop.verdict == "reachable"]
        reached.update(hop.end for hop in sure)
        todo += (new := [hop.end for hop in sure if hop.goes_on and hop.end not in stood])
        stood.update(new)
    return reached


def _traps(hops: dict[int, dict[int, Hop]], reached: set[int], ways_on: set[int]) -> set[int]:
    """A trap is a group of surfaces that lead only to each other. A surface that merely leads into one is not one."""
    before: dict[int, list[int]] = {}
    for start, end in ((start, end) for start, ends in hops.items() for end in ends):
        before.setdefault(end, []).append(start)
    traps, settled = set[int](), spread(ways_on, lambda place: before.get(place, ()))
    for place in sorted(reached & hops.keys()):
        if place not in settled:
            ahead = spread([place], lambda place: hops.get(place, ()))
            behind = spread([place], lambda place: [each for each in before.get(place, ()) if each not in settled])
            traps |= ahead if ahead <= behind else set()
            settled.update(behind)
    return traps & reached


def _arrive(reach: Reach, way: int | None, effort: Effort) -> Job[_Arrival]:
    """`way` is an entrance, or None for the spawn."""
    if way is None and spawn_is_outside(reach):
        return _Arrival(set(), set())
    x, y = _feet(reach, way)
    trip = reach.pilot.at_rest(x, y)
    if (standing := reach.pilot.place_of(trip.player)) is not None:
        return _Arrival({standing}, {standing})
    fallen = reach.pilot.place_of(reach.pilot.follow(trip, FlightPlan(None, None, ()), None).player)
    falls, _ = yield from reach.falls_from(Box(x, y, x, y))
    findings = Findings(reach.pilot, reach.moves, None, worth_a_search(falls, reach.terrain) - {fallen})
    if effort != "quick" or fallen is None:
        yield from Guided(reach.bound, reach.takeoffs, falls, findings).from_trip(trip)
    landed = {end for end in findings.found if end < len(reach.surfaces) and reach.in_room(end)}
    return _Arrival(landed, landed) if fallen is None else _Arrival({fallen}, {fallen, *landed})


def _may_start_in(reach: Reach) -> Job[set[int]]:
    """By the bound: from wherever the verdicts are from."""
    found = yield from _may_start(reach, None)
    for way, is_on in () if has_spawn(reach) else entrances_of(reach).items():
        found |= (yield from _may_start(reach, way)) if is_on else set()
    return found


def _may_start(reach: Reach, way: int | None) -> Job[set[int]]:
    """By the bound: from anywhere in an entrance, or from the spawn."""
    if way is not None:
        return (yield from reach.falls_from(Box(*reach.terrain.bounds_of(way))))[1] - {way}
    if spawn_fault(reach):
        return set(reach.terrain.ends)
    x, y = _feet(reach, None)
    return set() if spawn(reach.rules).mode == "ground" else (yield from reach.falls_from(Box(x, y, x, y)))[1]


def _feet(reach: Reach, way: int | None) -> tuple[float, float]:
    if way is None:
        return reach.rules.feet_at(reach.level.spawn.xyz)[:2]
    left, bottom, right, _ = reach.terrain.bounds_of(way)
    return (left + right) / 2, bottom
