"""A level's navlinks: for each two floors that no walk joins, the shortest clear jump that was found."""

import math
from collections.abc import Generator, Iterator
from typing import NamedTuple

from jumpcore.design.arcs.targets import TargetArc
from jumpcore.design.steps import finish
from jumpcore.model import Level, Project, Solid
from jumpcore.model.levels.agent import Agent
from jumpcore.motion.aiming import NoArc
from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.state import Vector
from jumpcore.reach.ai.ground import Ground, ground_in_steps
from jumpcore.reach.ai.launching import Limits, launch_to, limits_of
from jumpcore.reach.ai.patches import Patch

_MOST_TRIES = 32  # Arcs flown for one pair of floors.
_SHARES = (0.0, 0.25, 0.5, 0.75)  # How far back from the other floor an end is tried, as shares of the jump distance.


class Floor(NamedTuple):
    island: int
    solid: Solid


class Navlink(NamedTuple):
    start: Floor
    end: Floor
    arc: TargetArc
    """With y against the level's gravity."""


def agent_of(level: Level) -> Agent:
    """A level that has none gets one with the ground jump's limits."""
    return level.agent or Agent(start=level.spawn, goal=level.spawn, launch="best")


def find_navlinks(project: Project, level: Level) -> list[Navlink]:
    rules, agent = Rules(project, level), agent_of(level)
    return finish(navlinks_in_steps(rules, finish(ground_in_steps(rules, agent.step_height)), agent))


def navlinks_in_steps(rules: Rules, ground: Ground, agent: Agent) -> Generator[float, None, list[Navlink]]:
    """Yields the share that is done. Both ends have the whole box over the floor, where that is wide enough."""
    limits, navlinks = limits_of(rules, agent), []
    floors: dict[Floor, list[Patch]] = {}
    for patch, island in zip(ground.patches, ground.islands, strict=True):
        if firm := patch.firm(rules.character.width / 2):
            floors.setdefault(Floor(island, patch.solid), []).append(firm)
    spans = {floor: (min(p.left for p in own), max(p.right for p in own)) for floor, own in floors.items()}
    for number, (start, own) in enumerate(floors.items()):
        left, right = spans[start][0] - limits.distance, spans[start][1] + limits.distance
        for end, (low, high) in spans.items():
            if low > right or high < left or end.island == start.island:
                continue
            yield number / len(floors)
            pairs = {pair for a in own for b in floors[end] for pair in _ends(a, b, limits)}
            tries = sorted(pairs, key=lambda pair: (math.dist(*pair), pair))
            for takeoff, landing in tries[:: len(tries) // _MOST_TRIES + 1]:
                yield number / len(floors)
                try:
                    arc = launch_to(rules, agent, takeoff, landing)
                except NoArc:
                    continue
                if arc.hit is None:
                    navlinks.append(Navlink(start, end, arc))
                    break
    return navlinks


def _ends(a: Patch, b: Patch, limits: Limits) -> Iterator[tuple[Vector, Vector]]:
    """Take-offs and landings worth a try: the nearest, and those further back, which clear a lip or a wall."""
    if max(a.left - b.right, b.left - a.right, a.near - b.far, b.near - a.far) > limits.distance:
        return
    heights = [sorted((patch.y, patch.height(patch.right))) for patch in (a, b)]
    lowest, highest = -limits.drop - EPSILON, limits.rise + EPSILON
    if heights[1][0] - heights[0][1] > highest or heights[1][1] - heights[0][0] < lowest:
        return
    mid_x = (max(a.left, b.left) + min(a.right, b.right)) / 2
    mid_z = (max(a.near, b.near) + min(a.far, b.far)) / 2
    ways = [(1, 0, x, mid_z) for x in (b.left, a.right)] + [(-1, 0, x, mid_z) for x in (b.right, a.left)]
    if a.solid.depth or b.solid.depth:
        ways += [(0, 1, mid_x, z) for z in (b.near, a.far)] + [(0, -1, mid_x, z) for z in (b.far, a.near)]
    for dx, dz, x, z in ways:
        for share in _SHARES:
            span = share * limits.distance
            takeoff, landing = a.nearest(x - dx * span, z - dz * span), b.nearest(x + dx * span, z + dz * span)
            for start, end in ((takeoff, b.nearest(x, z)), (a.nearest(x, z), landing), (takeoff, landing)):
                across = math.hypot(end[0] - start[0], end[2] - start[2])
                if 0 < across <= limits.distance and lowest <= end[1] - start[1] <= highest:
                    yield start, end
