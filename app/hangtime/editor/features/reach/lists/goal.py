"""Where a level ends: at what is named as its goal, or else at the exit that is farthest from the spawn."""

import math
from functools import lru_cache
from typing import NamedTuple

from hangtime.editor.common.camera import XY
from hangtime.editor.features.reach.answers.graph import Key, ReachGraph
from jumpcore.reach.naming import is_goal

GOAL = "goal"
_FAR = 1 / 3  # An exit within this share of the room's longer side from the spawn is likely the way in.


class LevelGoal(NamedTuple):
    name: str
    at: XY
    key: Key
    is_guess: bool = False


@lru_cache(1)
def goals_of(graph: ReachGraph) -> list[LevelGoal]:
    """Any one of them finishes the level. A surface comes first, since the designer can name one."""
    reach, level = graph.reach, graph.reach.level
    named = [_goal_at(graph, place) for place in graph.surfaces if is_goal(graph.name(place))]
    pickups = [_goal_at(graph, pickup.id) for pickup in level.pickups if is_goal(pickup.id)]
    for thing in (each for each in level.unmodelled if is_goal(each.name)):
        if thing.at and (under := reach.place_at(thing.at)) is not None and under in graph.lines:
            named.append(LevelGoal(thing.name, thing.at.xyz[:2], under))
    return [goal for goal in named if goal.name == GOAL] or named + pickups or _farthest_exit(graph)


def _goal_at(graph: ReachGraph, key: Key) -> LevelGoal:
    return LevelGoal(graph.name(key), graph.anchor(key), key)


def _farthest_exit(graph: ReachGraph) -> list[LevelGoal]:
    """A gap in the floor is a pit, and one that runs up to an open corner is only open air."""
    reach, room = graph.reach, graph.reach.level.room
    exits = [
        LevelGoal(opening.name, graph.anchor(place), place, is_guess=True)
        for place, opening in graph.openings.items()
        if not (opening.sky or opening.side == "bottom") and place in graph.lines
    ]
    across = {each: math.dist(each.at, reach.level.spawn.xyz[:2]) for each in exits}
    far = [each for each in exits if room and across[each] > _FAR * max(room.width, room.height)]
    return sorted(far, key=across.__getitem__)[-1:]
