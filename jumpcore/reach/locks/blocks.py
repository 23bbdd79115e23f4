"""What a player would try with blocks that crumble or break."""

import math
from collections.abc import Iterator

from jumpcore.limits import MAX_NUMBER
from jumpcore.model import Solid
from jumpcore.motion.play.changes import action
from jumpcore.motion.play.modes import BUTTONS
from jumpcore.motion.state import Input
from jumpcore.reach.locks.fetching import come_down
from jumpcore.reach.reach import Reach
from jumpcore.reach.search.pilot import Trip, flight_to
from jumpcore.reach.search.stick import stick_towards
from jumpcore.reach.terrain.geometry import inset

_TAKE_OFFS = 10  # The take-offs that are tried along one run.


def crumbling_under(reach: Reach, place: int) -> list[tuple[float, float]]:
    """The middle of each part of a surface that crumbles, and the seconds that it lasts."""
    spans = ((span, reach.level.solids[span.solid].crumbles_after) for span in reach.surfaces[place].spans)
    return [((span.left + span.right) / 2, lasts) for span, lasts in spans if lasts is not None]


def hurried(reach: Reach, trip: Trip, place: int, x: float) -> Iterator[Trip]:
    """Jumps for `x` straight from a landing, with no time spent on coming to rest."""
    pilot, way, run = reach.pilot, math.copysign(1.0, x - trip.player.position[0]), list[Trip]()
    for after in pilot.keep_up(trip, Input(way)):
        if pilot.place_of(after.player) != place or after.is_still:
            break
        run.append(after)
    for start in run[:: -(len(run) // _TAKE_OFFS + 1)]:
        for hold in (None, 1):
            yield pilot.follow(start, flight_to(x, hold=hold), place)


def fallen_through(reach: Reach, trip: Trip, place: int) -> Iterator[Trip]:
    """Stand on each part that crumbles until it is gone, and then fall straight, to the left and to the right."""
    pilot, tuning = reach.pilot, reach.pilot.tuning
    for x, lasts in crumbling_under(reach, place):
        waiting, walk = trip, abs(x - trip.player.position[0]) / (reach.rules.character.run_speed or math.inf)
        for _ in range(min(tuning.max_ticks, math.ceil((2 * (walk + lasts) + 1) / tuning.dt))):
            gap, speed = x - waiting.player.position[0], waiting.player.velocity[0]
            waiting = pilot.tick(waiting, Input(stick_towards(tuning, gap, speed, False)))
            if waiting.player.mode != "ground":
                yield from filter(None, (come_down(pilot, waiting, goal) for goal in (x, -MAX_NUMBER, MAX_NUMBER)))
                break


def broken_from(reach: Reach, trip: Trip, place: int) -> Iterator[Trip]:
    """Break the blocks near a surface one after another, and yield the play each time that it has landed again."""
    pilot, character, (left, bottom, right, top) = reach.pilot, reach.bound.character, reach.terrain.bounds_of(place)
    near = max(arc.top for arc in reach.bound.library.of(reach.rules.ground_jump)) + character.height
    blocks = (solid for _, solid in reach.terrain.solids if solid.breaks_with)
    for block in sorted(blocks, key=lambda solid: solid.bounds[1]):
        x0, y0, x1, y1 = block.bounds
        if x0 <= right + near and x1 >= left - near and y0 <= top + near and y1 >= bottom:
            tries = _strikes(reach, trip, place, block) if block not in trip.player.progress.gone else ()
            hits = (each for each in tries if block in each.player.progress.gone and each.moves <= reach.moves)
            if landed := next(filter(None, (come_down(pilot, hit, hit.player.position[0]) for hit in hits)), None):
                yield (trip := landed)
                if pilot.place_of(trip.player) != place:
                    return


def _strikes(reach: Reach, trip: Trip, place: int, block: Solid) -> Iterator[Trip]:
    pilot, rules, surface = reach.pilot, reach.bound.rules, reach.surfaces[place]
    middle = (block.bounds[0] + block.bounds[2]) / 2
    ready = pilot.walk_to(trip, inset(middle, surface.left, surface.right, rules.character.width / 2), place)
    plan = flight_to(middle)

    def has_gone(now: Trip) -> bool:
        return block in now.player.progress.gone

    if ready is None:
        return
    if block.breaks_with == "head":
        yield pilot.follow(ready, plan, place, has_gone)
        return
    ready = pilot.tick(ready, Input(math.copysign(0.01, middle - ready.player.position[0])))  # Face the block.
    starts = [ready, pilot.follow(ready, plan, place, lambda now: now.player.is_falling)]
    starts.append(pilot.follow(ready, plan, place, lambda now: now.player.position[1] >= block.bounds[1]))
    for start in starts:
        for button in BUTTONS[1:]:
            if start.player.mode == "air" or action(rules, start.player, "ground", button):
                yield pilot.follow(start, plan._replace(button=button), place, has_gone)
