"""A whole level at once: what can be reached from its start, and where a character is stuck."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from attrs import Factory, frozen

from jumpcore.design.steps import Steps
from jumpcore.motion.play.control import spawn
from jumpcore.reach.entrances import entrances_of, has_spawn, spawn_fault, spawn_is_outside
from jumpcore.reach.graph import closure, leading_to, press_on, spread
from jumpcore.reach.hop import Hop, Verdict
from jumpcore.reach.reach import Reach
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
    """The openings that are switched on, and through which the character can come in and land."""
    verdicts: dict[int, Verdict]
    """For each surface in the room and each opening: whether it can be got to, by any route.

    That is from the spawn alone, unless the spawn is a guess. Then the entrances count too.
    """
    traps: frozenset[int]
    """Surfaces that can be got to, and from which there is surely no way on: to a start, an exit or anywhere new."""
    hops: tuple[Hop, ...]
    """The hops that are reachable or unproven, from every surface in the room."""
    from_spawn: bool = False
    """Whether the verdicts are from the spawn alone."""
    origins: frozenset[int] = frozenset()
    """The starts that the verdicts are from."""
    entered: frozenset[int] = frozenset()
    """Places that an entrance leads to, and that are not known to be reachable from the spawn."""
    pickups: dict[str, Route] = Factory(dict)
    """The route to each pickup, by its id."""
    reasons: dict[int, str] = Factory(dict)
    """In a level that changes, why each place that is unreachable is so."""


class _Arrival(NamedTuple):
    """What was played from the spawn, or from rest in an entrance."""

    starts: set[int]  # Where the character falls to.
    steered: set[int]  # Those, and every other surface that it can steer to.


def survey(
    reach: Reach, progress: Callable[[float], None] = lambda share: None, effort: Effort = "guided"
) -> Steps[Survey]:
    """`progress` is told the share of the surfaces that is done. Those nearest to the start come first.

    A thorough `effort` goes only to the hops that would lead somewhere new.
    """
    yield from reach.prepare()
    count, from_spawn = len(reach.surfaces), has_spawn(reach)
    arrivals = yield from _arrivals(reach, effort)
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
    verdicts = verdicts_of(sorted({*places, *anyhow, *openings}), reached, allowed)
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


def verdicts_of(places: Iterable[int], reached: set[int], allowed: set[int]) -> dict[int, Verdict]:
    return {at: "reachable" if at in reached else "unproven" if at in allowed else "unreachable" for at in places}


def got_to(reach: Reach, effort: Effort = "guided") -> Steps[set[int]]:
    """The places that have been played to, from the spawn or an entrance. It is less work than a survey."""
    yield from reach.prepare()
    if reach.level.changes:
        found = yield from survey(reach, effort=for_all_hops(effort))
        return {place for place, verdict in found.verdicts.items() if verdict == "reachable"} | found.entered
    sources = {place for arrival in (yield from _arrivals(reach, effort)).values() for place in arrival.steered}
    return (yield from _played_to(reach, sources, {}, effort))


def _played_to(reach: Reach, sources: set[int], hops: dict[int, dict[int, Hop]], effort: Effort) -> Steps[set[int]]:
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
    before = leading_to(hops)
    traps, settled = set[int](), spread(ways_on, before.__getitem__)
    for place in sorted(reached & hops.keys()):
        if place not in settled:
            ahead = spread([place], lambda place: hops.get(place, ()))
            behind = spread([place], lambda place: [each for each in before[place] if each not in settled])
            traps |= ahead if ahead <= behind else set()
            settled.update(behind)
    return traps & reached


def _entrances_on(reach: Reach) -> list[int]:
    return [place for place, is_on in entrances_of(reach).items() if is_on]


def _arrivals(reach: Reach, effort: Effort) -> Steps[dict[int | None, _Arrival]]:
    """The arrival through each entrance that is on, and under None the one from the spawn."""
    arrivals = {}
    for way in (None, *_entrances_on(reach)):
        arrivals[way] = yield from _arrive(reach, way, effort)
    return arrivals


def _arrive(reach: Reach, way: int | None, effort: Effort) -> Steps[_Arrival]:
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


def _may_start_in(reach: Reach) -> Steps[set[int]]:
    """All that the bound lets the character fall to: from the spawn and, if that is a guess, from the entrances."""
    if spawn_fault(reach):
        return set(reach.terrain.ends)
    x, y = _feet(reach, None)
    found = set() if spawn(reach.rules).mode == "ground" else (yield from reach.falls_from(Box(x, y, x, y)))[1]
    for way in () if has_spawn(reach) else _entrances_on(reach):
        found |= (yield from reach.falls_from(reach.terrain.bounds_of(way)))[1] - {way}
    return found


def _feet(reach: Reach, way: int | None) -> tuple[float, float]:
    if way is None:
        return reach.rules.feet_at(reach.level.spawn.xyz)[:2]
    left, bottom, right, _ = reach.terrain.bounds_of(way)
    return (left + right) / 2, bottom
