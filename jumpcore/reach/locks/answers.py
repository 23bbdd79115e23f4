"""Routes and surveys in a level that has pickups, or that changes as it is played."""

from collections.abc import Collection, Sequence
from functools import cache, partial

from attrs import evolve

from jumpcore.design.steps import Steps
from jumpcore.model import Point
from jumpcore.reach import routes
from jumpcore.reach.graph import closure
from jumpcore.reach.locks.fetching import NO_WAY_ON, come_down
from jumpcore.reach.locks.stages import (
    Allowed,
    Origin,
    Targets,
    allowed_from,
    allowed_in_order,
    loosened,
    pickup_place,
    same_places,
)
from jumpcore.reach.locks.tour import Tour, Visit
from jumpcore.reach.naming import end_name
from jumpcore.reach.reach import Reach
from jumpcore.reach.routes import Route, Spot, end_spots
from jumpcore.reach.search.efforts import Effort, up_to
from jumpcore.reach.search.pilot import Trip
from jumpcore.reach.survey import Survey, verdicts_of

_NAMED = 3  # Pickups in one reason.


class Journeys:
    """The routes from one start, with nothing picked up. All that is worked out is kept."""

    def __init__(self, reach: Reach, origin: Origin, starts: Sequence[Trip]) -> None:
        self._reach, self._origin = reach, origin
        self.tour = cache(partial(Tour, reach, starts))
        """The tour for each effort."""
        self._allowed: Allowed | None = None

    def allowed(self) -> Steps[Allowed]:
        self._allowed = self._allowed or (yield from allowed_from(self._reach, self._origin))
        return self._allowed

    def route(self, end: str | Point, effort: Effort | None) -> Steps[Route]:
        def targets(reach: Reach) -> set[int]:
            if isinstance(end, str) and end in reach.level.pickup_numbers:
                return {pickup_place(reach, end)}
            return {spot.place for spot in end_spots(reach, end)}

        loose, sources, allowed = yield from self.allowed()
        if not targets(loose):
            return routes.nowhere_to_stand(loose, end)
        if not allowed & targets(loose):
            return Route("unreachable", reason=(yield from self.why_not(targets)))
        for each in up_to(effort):
            if found := (yield from self._played(self.tour(each), end)):
                return found
            has_order = each == "guided" and loose.level.keys
            if has_order and not (yield from allowed_in_order(self._reach, self._origin, targets)):
                return Route("unreachable", reason="there is no way on to it from where its keys are fetched")
        return Route("unproven", reason=(yield from routes.why_unproven(loose, sources, targets(loose))))

    def why_not(self, targets: Targets) -> Steps[str]:
        """Why the bound rules a goal out. If a key that is out of reach would let it through, that key is named."""
        loose, _, allowed = yield from self.allowed()
        if all(place >= len(loose.surfaces) for place in allowed):
            return "the start leads to no surface"
        for key in sorted(loose.level.keys - loose.stage.keys)[:_NAMED]:
            wider = yield from loosened(self._reach, loose.stage.keys | {key})
            if (yield from closure(wider, (yield from self._origin(wider)), targets(wider))) & targets(wider):
                miss = routes.nearest_miss(loose, allowed, {pickup_place(loose, key)})
                return f"it needs “{key}”, which is out of reach: {miss}"
        return routes.nearest_miss(loose, allowed, targets(loose))

    def _played(self, tour: Tour, end: str | Point) -> Steps[Route | None]:
        if isinstance(end, str) and end in self._reach.level.pickup_numbers:
            visit = yield from tour.take(end)
            return visit and self._route(visit, end, "" if visit.stops else NO_WAY_ON)
        seen = 0
        while news := (yield from tour.news_after(seen)):
            seen += len(news)
            for reach, place, visit in news:
                for spot in reach.keep((end, "spots"), partial(end_spots, reach, end)):
                    if spot.place == place and (trip := routes.rest_on(reach, visit.trip, spot)):
                        return self._route(visit._replace(trip=trip), spot)
        return None

    def _route(self, visit: Visit, end: Spot | str, warning: str = "") -> Route:
        if visit.by_hand:
            return Route("reachable", visit.hops, reason=routes.BY_HAND)
        trip, reason = visit.trip, "; ".join(filter(None, (warning, routes.caveat(self._reach, visit.trip))))
        return Route("reachable", visit.hops, routes.proof_of(self._reach, trip, end), reason)


def route_with_locks(reach: Reach, start: str | Point, end: str | Point, effort: Effort | None) -> Steps[Route]:
    def origin(other: Reach) -> Steps[set[int]]:
        yield
        return same_places(reach, other, {spot.place for spot in spots})

    def make() -> Journeys:
        return Journeys(reach, origin, [reach.pilot.rest_on(it.place, (it.left + it.right) / 2) for it in spots])

    spots = routes.start_spots(reach, start)
    journeys = reach.keep((start, "journeys"), make)
    names = [pickup.id for pickup in reach.level.pickups_named(end)]
    if names in ([], [end]):
        return (yield from journeys.route(end, effort))
    found = {}
    for name in names:
        found[name] = yield from journeys.route(name, effort)
    return _for_all({end_name(reach, name): each for name, each in found.items()})


def _for_all(found: dict[str, Route]) -> Route:
    """Each pickup has its own route. The one with most hops stands for them."""
    for verdict in ("unreachable", "unproven"):
        if missed := [f"“{name}”: {each.reason}" for name, each in found.items() if each.verdict == verdict]:
            named = "; ".join(missed[:_NAMED]) + f"; and {len(missed) - _NAMED} more" * (len(missed) > _NAMED)
            return Route(verdict, reason=f"{len(missed):,} of {len(found):,} missed. {named}")
    name = max(found, key=lambda name: (bool(found[name].reason), len(found[name].hops)))
    caveat = f"; for “{name}”: {found[name].reason}" * bool(found[name].reason)
    return evolve(found[name], reason=f"one by one, all {len(found):,}{caveat}")


def survey_with_locks(
    reach: Reach, plain: Survey, sources: Collection[int], falls: Origin, effort: Effort
) -> Steps[Survey]:
    """`plain` is the survey of the first stage, which starts on the `sources`, or wherever the `falls` may end."""

    def origin(other: Reach) -> Steps[set[int]]:
        return same_places(reach, other, sources) | (yield from falls(other))

    def make() -> Journeys:
        pilot, (x, y, _) = reach.pilot, reach.rules.feet_at(reach.level.spawn.xyz)
        spawned = come_down(pilot, pilot.at_rest(x, y), x) if plain.from_spawn else None
        rests = (reach.takeoffs.rest(place, reach.terrain.bounds_of(place).middle[0]) for place in sorted(sources))
        return Journeys(reach, origin, [*filter(None, [spawned]), *rests])

    journeys, pickups = reach.keep((frozenset(sources), "survey"), make), {}
    for pickup in reach.level.pickups:
        pickups[pickup.id] = yield from journeys.route(pickup.id, effort)
    if not reach.level.changes:
        return evolve(plain, pickups=pickups)

    loose, _, allowed = yield from journeys.allowed()
    possible, reached = same_places(loose, reach, allowed) & plain.verdicts.keys(), set[int]()
    hops, tour, seen = {(hop.start, hop.end): hop for hop in plain.hops}, journeys.tour(effort), 0
    while possible - reached and (news := (yield from tour.news_after(seen))):
        seen += len(news)
        for staged, place, visit in news:
            if new := same_places(staged, reach, [place]) - reached:
                reached |= new
                for hop in (hop for hop in visit.hops[-1:] if hop.end in new and hop.start != hop.end):
                    known = hops.get((hop.start, hop.end))
                    hops[hop.start, hop.end] = known if known and known.verdict == "reachable" else hop
    reasons = {}
    for place in plain.verdicts.keys() - possible - reached:
        reasons[place] = yield from journeys.why_not(lambda other: same_places(reach, other, [place]))  # noqa: B023
    return evolve(
        plain,
        verdicts=verdicts_of(plain.verdicts, reached, possible),
        traps=frozenset(),
        hops=tuple(hops.values()),
        entered=plain.entered - reached,
        pickups=pickups,
        reasons=reasons,
    )
