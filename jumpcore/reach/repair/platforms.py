"""The other cure for a failing check: the least move of one platform or pickup that breaks no other check."""

from collections.abc import Callable, Iterator
from functools import partial
from heapq import nsmallest
from itertools import count, product

from attrs import evolve, frozen

from jumpcore.design.numbers import in_full, round_step, tidy
from jumpcore.design.solve.results import held
from jumpcore.design.steps import Steps
from jumpcore.model import Check, Level, Point, Project, Solid
from jumpcore.model.paths import put
from jumpcore.motion.tuning import Tuning
from jumpcore.reach.checks import Reaches
from jumpcore.reach.graph import closure
from jumpcore.reach.naming import place_name
from jumpcore.reach.reach import Reach
from jumpcore.reach.repair.least import MOST_SECONDS, Line, LineSearch, every_check, failing, in_time
from jumpcore.reach.routes import end_spots, spots_of

_PAIRS = 3  # Hops whose two ends are tried.
_NEAREST = 24  # Places beyond reach, that are looked at for whether they lead to the goal.
_STEPS_IN_A_JUMP = 100
_MOST_TRIES = 60  # The most moves that are tried for one check.

Way = tuple[int, int]
_WORDS = {(1, 0): "right", (-1, 0): "left", (0, 1): "up", (0, -1): "down"}


@frozen
class Shift:
    level: str
    name: str
    way: Way
    """In the level's own axes."""
    amount: float

    def text(self, units: str) -> str:
        return f"Move “{self.name}” {in_full(self.amount)} {units} {_WORDS[self.way]}"


Move = tuple[int, Shift]
"""A shift, after the place that it moves."""


@frozen
class Rebuilt:
    project: Project
    shifts: tuple[Shift, ...]
    still_failing: int
    out_of_time: bool = False


def with_platforms_moved(
    project: Project, progress: Callable[[int], None] = lambda _: None, seconds: float = MOST_SECONDS
) -> Steps[Rebuilt]:
    """Each failing check gets one move, if one will do. No platform moves further than the ground jump is high.

    `progress` is told the count of moves that have been tried.
    """
    return (yield from in_time(seconds, _moved(project, progress))) or Rebuilt(project, (), 0, out_of_time=True)


def _moved(project: Project, progress: Callable[[int], None]) -> Steps[Rebuilt]:
    shifts, reaches, tries = list[Shift](), Reaches(project), count(1)
    broken = yield from failing(reaches, every_check(project))
    after: dict[Move, Reaches] = {}  # Checks that fail at the same hop try the same moves.
    for index, number in [(index, project.levels[index].checks.index(check)) for index, check in broken]:
        checks = project.levels[index].checks
        if (index, checks[number]) not in broken:
            continue
        kept = [number, *(n for n, check in enumerate(checks) if (index, check) not in broken)]
        if found := (yield from _least_move(reaches, index, kept, after, lambda: progress(next(tries)))):
            reaches, project, after = found[0], found[0].project, {}
            shifts.append(found[1])
            here = yield from failing(reaches, [(index, check) for check in project.levels[index].checks])
            broken = [*(each for each in broken if each[0] != index), *here]
    return Rebuilt(project, tuple(shifts), len(broken))


def _least_move(
    reaches: Reaches, index: int, kept: list[int], after: dict[Move, Reaches], on_try: Callable[[], None]
) -> Steps[tuple[Reaches, Shift] | None]:
    """`kept` has the number of the check to mend, and then those of the checks that hold."""
    project, level = reaches.project, reaches.project.levels[index]
    check = level.checks[kept[0]]
    reach, lines = reaches.of(level, check.moves, check.without), LineSearch[Move]()
    height = max(held(Tuning.of(project), project.jumps[0]).apex_height, project.character.height, 1e-6)
    step = max(round_step(height / _STEPS_IN_A_JUMP), float(project.units == "px"))
    tried: list[Move] = []

    def mends(move: Move) -> Steps[bool]:
        tried.append(move)
        if move not in after:
            on_try()
            after[move] = Reaches(put(project, ("levels", index), _shifted(level, reach, *move)))
        there = after[move].project.levels[index]
        return (yield from after[move].holds(there, there.checks[kept[0]]))

    def shift(place: int, way: Way, steps: int) -> Move:
        return place, Shift(level.name, place_name(reach, place), way, tidy(steps * step))

    sign = 1 if check.expect == "reachable" else -1
    for place, way in dict.fromkeys(_moves(reach, (yield from _hops_at_stake(reaches, level, check)), sign)):
        lines.add(Line(partial(shift, place, way), mends, lambda move: move[1].amount, round(height / step)))
    while found := (yield from lines.cheapest(lambda: len(tried) < _MOST_TRIES)):
        moved = after[found[1]]
        if not (yield from failing(moved, [(index, moved.project.levels[index].checks[n]) for n in kept])):
            return moved, found[1][1]
    return None


def _hops_at_stake(reaches: Reaches, level: Level, check: Check) -> Steps[list[tuple[int, int]]]:
    """The longest hops of a route that should not be there, or the shortest that would complete one that should."""
    reach, route = reaches.of(level, check.moves, check.without), (yield from reaches.outcome(level, check)).route
    gap = reach.terrain.gap_between
    if route.verdict == "reachable":
        return nsmallest(_PAIRS, ((hop.start, hop.end) for hop in route.hops), lambda pair: -gap(*pair))
    names = {pickup.id for pickup in level.pickups_named(check.end)}
    goals = {place for place in reach.terrain.pickups if reach.name(place) in names}
    goals = goals or {spot.place for spot in end_spots(reach, check.end)}
    near = yield from closure(reach, {spot.place for spot in spots_of(reach, check.start)}, onward=_played_from)
    goals = goals - (yield from closure(reach, near, onward=Reach.modelled_from)) or goals
    starts = [place for place in near if place < len(reach.surfaces)]
    beyond = {*(place for place in range(len(reach.surfaces)) if reach.in_room(place)), *goals} - near
    pairs = [min(product(starts, [end]), key=lambda pair: gap(*pair)) for end in sorted(beyond) if starts]
    found = []
    for start, end in nsmallest(_NEAREST, pairs, lambda pair: (pair[1] not in goals, gap(*pair))):
        if (yield from closure(reach, [end], goals, Reach.modelled_from)) & goals:
            found.append((start, end))
    return nsmallest(_PAIRS, found, lambda pair: gap(*pair))


def _played_from(reach: Reach, place: int) -> Steps[set[int]]:
    return {end for end, hop in (yield from reach.hops_from(place)).items() if hop.goes_on}


def _moves(reach: Reach, hops: list[tuple[int, int]], sign: int) -> Iterator[tuple[int, Way]]:
    """The moves that make these hops easier or, with a `sign` of −1, harder. The far end is tried first."""
    for start, end in hops:
        ahead = 1 if reach.terrain.bounds_of(end).middle[0] > reach.terrain.bounds_of(start).middle[0] else -1
        for place, (x, y) in ((end, (0, -1)), (end, (-ahead, 0)), (start, (0, 1)), (start, (ahead, 0))):
            x, y = (round(it) for it in reach.rules.upright.outward((x * sign, y * sign, 0.0))[:2])
            if (x, y) in _WORDS and (place < len(reach.surfaces) or place in reach.terrain.pickups):
                yield place, (x, y)


def _shifted(level: Level, reach: Reach, place: int, shift: Shift) -> Level:
    """The spawn and the checks' points go with the platform that they are on."""
    dx, dy = (shift.amount * each for each in shift.way)
    if place in reach.terrain.pickups:
        pickup = level.pickups[number := level.pickup_numbers[reach.name(place)]]
        return put(level, ("pickups", number), evolve(pickup, x=tidy(pickup.x + dx), y=tidy(pickup.y + dy)))
    own = {span.solid for span in reach.surfaces[place].spans}

    def solid(it: Solid) -> Solid:
        if it.points:
            return evolve(it, points=tuple((tidy(x + dx), tidy(y + dy)) for x, y in it.points))
        return evolve(it, x=tidy(it.bounds[0] + dx), y=tidy(it.bounds[1] + dy))

    def point(it: Point) -> Point:
        rides = any(span.solid in own for spot in spots_of(reach, it) for span in reach.surfaces[spot.place].spans)
        return evolve(it, x=tidy(it.x + dx), y=tidy(it.y + dy)) if rides else it

    def end(it: str | Point) -> str | Point:
        return it if isinstance(it, str) or end_spots(reach, it) != spots_of(reach, it) else point(it)

    return evolve(
        level,
        solids=tuple(solid(it) if index in own else it for index, it in enumerate(level.solids)),
        spawn=point(level.spawn),
        takeoff=level.takeoff and point(level.takeoff),
        checks=tuple(evolve(check, start=end(check.start), end=end(check.end)) for check in level.checks),
    )
