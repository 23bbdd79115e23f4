"""Where an agent can walk: patches joined into islands, and paths over them. Positions have y against gravity."""

import heapq
import math
from typing import NamedTuple

from jumpcore.design.steps import Steps
from jumpcore.motion.geometry.world import TOUCH
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.state import Vector
from jumpcore.reach.ai.patches import Patch, patches_of

_SLACK = 1e-3  # The gap that two patches may have and still meet, as a share of the box's size.
_TIGHTENINGS = 12


class Door(NamedTuple):
    to: int
    shared: Patch  # Where the two patches meet.


class Ground:
    def __init__(self, patches: list[Patch], doors: list[list[Door]]) -> None:
        self.patches, self._doors = patches, doors
        self.islands = [-1] * len(patches)
        """For each patch, a number that it shares with all that can be walked to from it."""
        count = 0
        for first in range(len(patches)):
            waiting = [first] if self.islands[first] < 0 else []
            number, count = count, count + len(waiting)
            while waiting:
                if self.islands[index := waiting.pop()] < 0:
                    self.islands[index] = number
                    waiting += [door.to for door in doors[index]]

    def under(self, point: Vector) -> tuple[int, Vector] | None:
        """The first patch at or below a point, and the place on it."""
        x, y, z = point
        below = [
            (patch.height(x), index)
            for index, patch in enumerate(self.patches)
            if patch.left <= x <= patch.right and patch.near <= z <= patch.far and patch.height(x) <= y + 4 * TOUCH
        ]
        height, index = max(below, default=(0.0, None))
        return None if index is None else (index, (x, height, z))

    def firmly_at(self, feet: Vector) -> int | None:
        """The patch that has its solid right under the middle of these feet."""
        for index, patch in enumerate(self.patches):
            if patch.left - TOUCH <= feet[0] <= patch.right + TOUCH and (firm := patch.firm()) and firm.holds(feet):
                return index
        return None

    def nearest(self, start: int, goal: Vector) -> tuple[int, Vector]:
        """The place on a patch's island that is nearest to the goal: where a walk towards it ends."""
        own = [(n, patch) for n, patch in enumerate(self.patches) if self.islands[n] == self.islands[start]]
        firm = [(n, part) for n, patch in own if (part := patch.firm())] or own
        places = ((n, patch.nearest(goal[0], goal[2])) for n, patch in firm)
        return min(places, key=lambda place: math.dist(place[1], goal))

    def path(self, start: tuple[int, Vector], end: tuple[int, Vector]) -> tuple[Vector, ...]:
        """A walk between two places on one island. Each leg stays on one patch."""
        came: dict[int, tuple[int, Patch] | None] = {}
        queue: list[tuple[float, int, Vector, tuple[int, Patch] | None]] = [(0.0, 0, start[1], None)]
        reached = [start[0]]
        while end[0] not in came:
            length, number, at, way = heapq.heappop(queue)
            if (index := reached[number]) in came:
                continue
            came[index] = way
            for door in self._doors[index]:
                there = door.shared.nearest(at[0], at[2])
                heapq.heappush(queue, (length + math.dist(at, there), len(reached), there, (index, door.shared)))
                reached.append(door.to)
        doors, way = [], came[end[0]]
        while way:
            doors.append(way[1])
            way = came[way[0]]
        doors.reverse()
        points = [start[1], *(door.nearest(start[1][0], start[1][2]) for door in doors), end[1]]
        for _ in range(_TIGHTENINGS):  # Pull it taut, like a string through the doors.
            for n, shared in enumerate(doors, 1):
                (ax, _, az), (bx, _, bz) = points[n - 1], points[n + 1]
                before, after = math.dist(points[n - 1], points[n]), math.dist(points[n], points[n + 1])
                share = before / (before + after) if before and after else 0.5
                points[n] = shared.nearest(ax + (bx - ax) * share, az + (bz - az) * share)
        return tuple(points)


def ground_in_steps(rules: Rules, step_height: float | None) -> Steps[Ground]:
    """The ground depends only on the level's solids and gravity, and on the character's box."""
    half, height = max(rules.character.width / 2, 8 * TOUCH), max(rules.character.height, 8 * TOUCH)
    patches: list[Patch] = []
    for solid in rules.world.near(-math.inf, -math.inf, math.inf, math.inf):
        patches += patches_of(solid, rules.world, half, height)
        yield
    patches.sort(key=lambda patch: patch.left)
    slack = max(_SLACK * min(half, height), 4 * TOUCH)
    doors: list[list[Door]] = [[] for _ in patches]
    for index, patch in enumerate(patches):
        for other in range(index + 1, len(patches)):
            if patches[other].left > patch.right + slack:
                break
            if shared := _meeting(patch, patches[other], slack, (step_height or 0.0) + 2 * slack):
                doors[index].append(Door(other, shared))
                doors[other].append(Door(index, shared))
        yield
    return Ground(patches, doors)


def _meeting(a: Patch, b: Patch, slack: float, step: float) -> Patch | None:
    """Where one can step from the first patch to the second, which starts no further left."""
    left, right = b.left, max(b.left, min(a.right, b.right))
    near, far = max(a.near, b.near), min(a.far, b.far)
    if near > far + slack or (right - left <= slack and far - near <= slack):  # A corner is no way through.
        return None
    apart, closing = b.height(left) - a.height(left), b.slope - a.slope
    if closing:
        first, last = sorted(left + (limit - apart) / closing for limit in (-step, step))
        left, right = max(left, first), min(right, last)
    elif abs(apart) > step:
        return None
    higher = max(a, b, key=lambda patch: patch.height(left))
    shared = Patch(b.solid, left, right, near, max(near, far), higher.height(left), higher.slope)
    return shared if left <= right else None
