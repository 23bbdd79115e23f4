"""Where a level ends: at what is named as its goal, or else at the exit that is farthest from the spawn."""

import math
from functools import lru_cache
from typing import NamedTuple

from hangtime.editor.common.camera import XY
from hangtime.editor.common.geometry import halfway, middle_of
from hangtime.editor.features.reach.answers.graph import ReachGraph, Status
from jumpcore.reach.naming import end_name, is_goal, place_at

GOAL = "goal"
_FAR = 1 / 3  # Of the room's longer side. An exit that is nearer to the spawn is likely the way in.


class LevelGoal(NamedTuple):
    name: str
    at: XY
    key: int | str  # A place, or a pickup's id.
    is_guess: bool = False

    def status(self, graph: ReachGraph) -> Status:
        return graph.pickup_status(self.key) if isinstance(self.key, str) else graph.status(self.key)

    def why_not(self, graph: ReachGraph) -> str:
        return graph.survey.pickups[self.key].reason if isinstance(self.key, str) else graph.why_not(self.key)


@lru_cache(1)
def goals_of(graph: ReachGraph) -> list[LevelGoal]:
    """Any one of them finishes the level. A surface comes first, since the designer can name one."""
    reach, level = graph.reach, graph.reach.level
    names = {place: graph.name(place) for place in graph.surfaces}
    named = [LevelGoal(name, halfway(graph.lines[place]), place) for place, name in names.items() if is_goal(name)]
    pickups = [each for each in level.pickups if is_goal(each.id)]
    for thing in (each for each in level.unmodelled if is_goal(each.name)):
        if thing.at and (under := place_at(reach, thing.at)) is not None and under in graph.lines:
            named.append(LevelGoal(thing.name, thing.at.xyz[:2], under))
    return (
        [goal for goal in named if goal.name == GOAL]
        or named + [LevelGoal(end_name(reach, each.id), middle_of(each.bounds), each.id) for each in pickups]
        or _farthest_exit(graph)
    )


def _farthest_exit(graph: ReachGraph) -> list[LevelGoal]:
    """A gap in the floor is a pit, and one that runs up to an open corner is only open air."""
    reach, room = graph.reach, graph.reach.level.room
    exits = [
        LevelGoal(opening.name, halfway(graph.lines[place]), place, is_guess=True)
        for place, opening in enumerate(reach.openings, len(reach.surfaces))
        if not (opening.sky or opening.side == "bottom") and place in graph.lines
    ]
    across = {each: math.dist(each.at, reach.level.spawn.xyz[:2]) for each in exits}
    far = [each for each in exits if room and across[each] > _FAR * max(room.width, room.height)]
    return sorted(far, key=across.__getitem__)[-1:]
