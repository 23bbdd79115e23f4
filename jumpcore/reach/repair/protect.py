"""The checks that keep a level as it is today: from the spawn to each exit and pickup, and what is out of reach."""

from collections.abc import Hashable, Iterator
from heapq import nsmallest

from attrs import evolve, frozen

from jumpcore.abilities.locks.settings import ALL_PICKUPS
from jumpcore.design.steps import Steps
from jumpcore.model import Check, Level, Point, Project
from jumpcore.reach.checks import Reaches
from jumpcore.reach.hop import Verdict
from jumpcore.reach.naming import end_name, is_goal, place_name
from jumpcore.reach.reach import Reach
from jumpcore.reach.repair.ends import check_end
from jumpcore.reach.routes import end_spots, spots_of
from jumpcore.reach.survey import Survey, survey

_MOST_PICKUPS = 12  # More than these get one check between them, if all can be had.
_MOST_OUT_OF_REACH = 8
_MOST_NAMED = 4
_BEST_FIRST: tuple[Verdict, ...] = "reachable", "unproven"
_CANDIDATES = 40  # The nearest surfaces that are out of reach, whose shortfalls are compared.

Goal = tuple[str | Point, Verdict]


@frozen
class Protection:
    checks: tuple[Check, ...]
    """The new checks, each of which holds now."""
    unproven: int
    """The count of goals that got no check, because neither verdict could be proved."""
    doubt: str = ""
    """What is wrong with the spawn, or may be."""
    missed: tuple[str, ...] = ()
    """The checked pickups that are out of reach, which the designer may not have meant."""

    def added_to(self, level: Level) -> Level:
        return evolve(level, checks=(*level.checks, *self.checks))

    @property
    def text(self) -> str:
        kept = sum(check.expect == "reachable" for check in self.checks)
        parts = [f"{kept} that must stay in reach"] * bool(kept)
        parts += [f"{len(self.checks) - kept} that must stay out of reach"] * (len(self.checks) > kept)
        added = f"Added checks: {' and '.join(parts)}." if parts else "No check was added."
        unproven = f"Goals that are unproven, and so got none: {self.unproven}." * bool(self.unproven)
        names = ", ".join(self.missed[:_MOST_NAMED]) + " and more" * (len(self.missed) > _MOST_NAMED)
        missed = f"These pickups are out of reach today: {names}." if self.missed else ""
        return " ".join(filter(None, (added, missed, unproven, self.doubt)))


def protection(project: Project, level: Level) -> Steps[Protection]:
    reaches = Reaches(project)
    reach = reaches.of(level)
    found = yield from survey(reach)
    if not found.origins:
        return Protection((), 0, "The spawn leads to no surface, so no check can be made. Move it.")
    under = reach.place_under(level.spawn)
    home = under if under is not None and under in found.origins else min(found.origins)
    start = check_end(reach, level, home, level.spawn.xyz[:2])
    plain = (check for check in level.checks if not check.moves and not check.without)
    had = {_place(reach, it.end) for it in plain if any(spot.place == home for spot in spots_of(reach, it.start))}
    had |= {pickup.id for pickup in level.pickups} if ALL_PICKUPS in had else set()
    checks, unproven = [], 0
    for end, verdict in (*_goals(reach, level, found, home), *(yield from _near_misses(reach, level, found))):
        if _place(reach, end) in had:
            continue
        had.add(_place(reach, end))
        check = Check(start=start, end=end, expect="unreachable" if verdict == "unreachable" else "reachable")
        if verdict != "unproven" and (yield from reaches.outcome(level, check)).holds:
            checks.append(check)
        else:
            unproven += 1
    doubt = "The spawn is a guess, so see that it is in the right place." * (not found.from_spawn)
    missed = (end_name(reach, it.end) for it in checks if it.expect == "unreachable" and it.end in level.pickup_numbers)
    return Protection(tuple(checks), unproven, doubt, tuple(missed))


def _place(reach: Reach, end: str | Point) -> Hashable:
    """The same for any two ends that mean the same."""
    if reach.level.pickups_named(end) or reach.level.room_named(end):
        return end
    return next((spot.place for spot in end_spots(reach, end)), None)


def _exits(reach: Reach, found: Survey) -> list[int]:
    """A hole in the floor is a pit, unless the level is a room that is entered by its gaps.

    So is a side that is open to the sky, unless a floor leads up to it.
    """
    return [
        place
        for place, it in reach.terrain.opening_at.items()
        if not (it.is_pit_or_sky if found.from_spawn else it.is_sky)
        if not it.sky or any(map(reach.in_room, reach.terrain.over(it.bounds[0])))
    ]


def _goals(reach: Reach, level: Level, found: Survey, home: int) -> Iterator[Goal]:
    exits = _exits(reach, found)
    yield from ((check_end(reach, level, place), found.verdicts[place]) for place in exits)
    for room in level.rooms:
        inside = {spot.place: found.verdicts.get(spot.place) for spot in spots_of(reach, room.id)}
        if inside and home not in inside:
            yield room.id, next((it for it in _BEST_FIRST if it in inside.values()), "unreachable")
    named = [it for it in found.verdicts if it < len(reach.surfaces) and it != home and is_goal(place_name(reach, it))]
    yield from ((check_end(reach, level, place), found.verdicts[place]) for place in named)
    if not level.rooms and all(found.verdicts[it] != "reachable" for it in (*exits, *named)):  # Its end is not marked.
        still = (place for place, it in enumerate(reach.surfaces) if not (it.spring or it.mover) and place != home)
        reached = [place for place in still if found.verdicts.get(place) == "reachable"]
        if reached:
            furthest = max(reached, key=lambda place: reach.terrain.gap_between(home, place))
            yield check_end(reach, level, furthest), "reachable"
    verdicts = {name: route.verdict for name, route in found.pickups.items()}
    if len(verdicts) > _MOST_PICKUPS and set(verdicts.values()) == {"reachable"}:
        verdicts = {ALL_PICKUPS: "reachable"}
    yield from verdicts.items()


def _near_misses(reach: Reach, level: Level, found: Survey) -> Steps[list[Goal]]:
    """The surfaces that a stronger jump would get to first. All that lies beyond them is guarded with them."""
    surfaces = [place for place in range(len(reach.surfaces)) if place in found.verdicts]
    reached = [place for place in surfaces if found.verdicts[place] == "reachable"]
    gaps, misses = {}, {}
    for end in (place for place in surfaces if found.verdicts[place] == "unreachable" and reached):
        gaps[end] = min(reach.terrain.gap_between(start, end) for start in reached)
        yield
    for end in nsmallest(_CANDIDATES, gaps, gaps.__getitem__):
        _, miss = reach.nearest_miss(reached, [end])
        if miss.kind != "blocked" and not reach.surfaces[end].mover:
            misses[end] = miss.amount
        yield
    nearest = nsmallest(_MOST_OUT_OF_REACH, misses, misses.__getitem__)
    return [(check_end(reach, level, place), "unreachable") for place in nearest]
