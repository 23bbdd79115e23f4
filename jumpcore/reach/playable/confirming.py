"""Compare what a game's own player did with a route's input with what the route says."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from jumpcore.abilities.lift.timetable import offset_of
from jumpcore.design.numbers import length_text, time_text
from jumpcore.design.steps import finish
from jumpcore.motion.state import Vector
from jumpcore.reach.playable.legs import exit_taken
from jumpcore.reach.playable.proof import Proof

_LAG = 2  # Ticks by which a game may be ahead of the route or behind it, and still be on it.
_LATELY = 0.3  # Seconds before a parting within which a touch may be its cause.


class GameTick(NamedTuple):
    """The player's feet, in the level's own coordinates."""

    x: float
    y: float
    touching: str = ""
    """The name of an enemy, a trigger or the like."""


class GameRun(NamedTuple):
    ticks: Sequence[GameTick] = ()
    was_removed: bool = False
    """Whether the game took the player away before the input was over."""
    fault: str = ""
    """Why it could not be played at all."""


class Confirmation(NamedTuple):
    arrived: bool | None
    """None if it could not be played."""
    text: str
    path: Sequence[tuple[float, float]] = ()
    """Where the game's own player was after each tick."""
    route: Sequence[tuple[float, float]] = ()
    """Where the replay is after each tick."""
    parts_at: int | None = None
    """The index in the `path` at which a play that did not arrive left the route."""


def confirmation(proof: Proof, run: GameRun, units: str) -> Confirmation:
    if run.fault:
        return Confirmation(None, f"It could not be replayed in the game: {run.fault}.")
    rules, path = proof.pilot.rules, [(it.x, it.y) for it in run.ticks]
    route = [rules.upright.outward(it) for it in finish(proof.played()).path[1:]] or [proof.found.start]
    paths = path, [(x, y) for x, y, _ in route]
    arrival = next((tick for tick in range(len(path)) if _is_at_the_goal(proof, path, tick)), None)
    if arrival is not None:
        furthest = length_text(max(gaps_between(route, path[: arrival + 1])), units)
        return Confirmation(True, f"It arrives in the game, within {furthest} of the route.", *paths)
    if not path:
        return Confirmation(False, "The game removed the player as it was put at the start.")
    parts = parting(route, path, rules.world.half_width)
    tick = len(path) - 1 if parts is None else parts
    lately = run.ticks[max(0, tick - round(_LATELY / rules.tuning.dt)) : tick + 1]
    touched = next((f", having touched “{it.touching}”" for it in reversed(lately) if it.touching), "")
    what = "leaves the route" if parts is not None else "is removed" if run.was_removed else "stops short"
    when, (x, y) = time_text((tick + 1) * rules.tuning.dt), path[tick]
    text = f"In the game the player {what} after {when}, at ({x:.0f}, {y:.0f}){touched}."
    return Confirmation(False, text, *paths, tick)


def gaps_between(route: Sequence[Vector], path: Sequence[tuple[float, float]]) -> list[float]:
    """How far each point of a path is from where the route is at about that time."""
    nearby = (route[min(len(route) - 1, max(0, tick - _LAG)) : tick + _LAG + 1] for tick in range(len(path)))
    return [min(math.dist(it[:2], point) for it in near) for point, near in zip(path, nearby, strict=True)]


def parting(route: Sequence[Vector], path: Sequence[tuple[float, float]], near: float) -> int | None:
    """The first tick on which a path is further from the route than `near`."""
    return next((tick for tick, gap in enumerate(gaps_between(route, path)) if gap > near), None)


def _is_at_the_goal(proof: Proof, path: Sequence[tuple[float, float]], tick: int) -> bool:
    """Whether the box has got to the pickup, the exit or the part of a surface that the proof is for."""
    pilot, purpose = proof.pilot, proof.purpose
    terrain, dt = pilot.terrain, pilot.tuning.dt
    if purpose.prize is not None:
        return terrain.bounds_of(terrain.pickups[pilot.rules.level.pickup_numbers[purpose.prize]]).holds(*path[tick])
    played = finish(proof.played())
    if way_out := exit_taken(pilot, played):
        return tick > 0 and way_out.is_left_by((*path[tick - 1], 0.0), (*path[tick], 0.0))
    last = played.player
    place = pilot.place_of(last)
    surface, near = None if place is None else terrain.surfaces[place], pilot.rules.world.height / 8
    step = pilot.rules.character.width  # Along the right surface, a player would just walk the rest.

    def height_over_it(tick: int) -> float:
        dx, dy = offset_of(surface.mover, (tick + 1) * dt) if surface and surface.mover else (0.0, 0.0)
        x, (left, right) = path[tick][0] - dx, (surface.left, surface.right) if surface else purpose.span
        if not max(left, purpose.span[0] - step) <= x <= min(right, purpose.span[1] + step):
            return math.inf
        return path[tick][1] - dy - (surface.height_at(x) if surface else last.position[1])

    if surface and surface.spring:
        return abs(height_over_it(tick)) <= 2 * near
    # A jump that only passes this height does not keep it for three ticks.
    heights = [height_over_it(each) for each in range(max(0, tick - 2), tick + 1)]
    return tick >= 2 and max(map(abs, heights)) <= near and max(heights) - min(heights) <= near / 100
