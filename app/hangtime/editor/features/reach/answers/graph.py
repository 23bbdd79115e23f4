"""A level's survey, and what a retune changed in it, in the form that the canvas and the lists use."""

from collections import deque
from functools import cached_property, lru_cache
from typing import Literal

from attrs import field, frozen

from hangtime.editor.common.camera import XY
from hangtime.editor.common.geometry import halfway, middle_of
from jumpcore.motion.state import Vector
from jumpcore.reach.difficulty.windows import Timed
from jumpcore.reach.entrances import entrances_of, spawn_fault
from jumpcore.reach.hop import Hop, Verdict, flown_part
from jumpcore.reach.naming import end_name, place_name
from jumpcore.reach.reach import Reach
from jumpcore.reach.retune import Change
from jumpcore.reach.survey import Survey
from jumpcore.reach.terrain.openings import Opening, room_bounds

_MOST_POINTS = 48  # In a hop's line.
Status = Literal["reachable", "entered", "unreachable", "unproven", "searching"]
Key = int | str
"""A place, or a pickup's id."""


@frozen(eq=False)
class ReachGraph:
    reach: Reach
    survey: Survey
    searching: bool = False
    """Whether only plain flights have been tried, so that "unproven" means no more than "not yet"."""
    _reasons: dict[int, str] = field(factory=dict, init=False)

    @cached_property
    def verdicts(self) -> dict[Key, Verdict]:
        pickups = ((name, route.verdict) for name, route in self.survey.pickups.items())
        return dict([*pickups, *self.survey.verdicts.items()])

    def status(self, key: Key) -> Status:
        """What the canvas, its labels and the lists all show. "entered" is a place that only an entrance leads to."""
        if key in self.survey.entered:
            return "entered"
        return "searching" if self.verdicts[key] == "unproven" and self.searching else self.verdicts[key]

    @cached_property
    def entrances(self) -> dict[int, bool]:
        """Each opening that could be a way in, and whether it is switched on."""
        return entrances_of(self.reach)

    def name(self, key: Key) -> str:
        return end_name(self.reach, key) if isinstance(key, str) else place_name(self.reach, key)

    def anchor(self, key: Key) -> XY:
        """Where its mark and its label go."""
        if isinstance(key, str):
            return middle_of(self.reach.level.pickups[self.reach.level.pickup_numbers[key]].bounds)
        return halfway(self.lines[key])

    @cached_property
    def leads(self) -> dict[int, dict[int, Hop]]:
        """From each surface, its reachable and unproven hops by where they go."""
        found: dict[int, dict[int, Hop]] = {}
        for hop in self.survey.hops:
            if hop.end in self.survey.verdicts:  # Not the outside of the room's roof.
                found.setdefault(hop.start, {})[hop.end] = hop
        return found

    @cached_property
    def ways_in(self) -> dict[int, Hop]:
        """For each place that can be got to, the last hop of a shortest way from the start."""
        found: dict[int, Hop] = {}
        survey, seen = self.survey, set[int]()
        reached = ([place] for place, verdict in survey.verdicts.items() if verdict == "reachable")
        # What the starts do not lead to can be steered to in the fall from the spawn or an entrance.
        for sources in (sorted(survey.origins), *reached, sorted(survey.starts)):
            todo = deque(place for place in sources if place not in seen)
            seen.update(todo)
            while todo:
                for end, hop in self.leads.get(todo.popleft(), {}).items():
                    if hop.verdict == "reachable" and end not in seen and self.status(end) in ("reachable", "entered"):
                        found[end] = hop
                        seen.add(end)
                        todo.append(end)
        return found

    @cached_property
    def lines(self) -> dict[int, list[XY]]:
        """The line that is drawn for each place."""
        return {place: line_of(self.reach, place) for place in self.survey.verdicts}

    @cached_property
    def surfaces(self) -> list[int]:
        """The surfaces in the room, from left to right."""
        return sorted((place for place in self.lines if place < len(self.reach.surfaces)), key=self.lines.__getitem__)

    @property
    def openings(self) -> dict[int, Opening]:
        return self.reach.terrain.opening_at

    def is_pit_or_sky(self, place: int) -> bool:
        return place in self.openings and self.openings[place].is_pit_or_sky

    def why_not(self, key: Key) -> str:
        """Why a place or a pickup is not known to be reachable from the start."""
        if isinstance(key, str):
            return self.survey.pickups[key].reason
        if key not in self._reasons:
            self._reasons[key] = self._reason(key)
        return self._reasons[key]

    def _reason(self, place: int) -> str:
        reach, verdicts = self.reach, self.survey.verdicts
        if verdicts[place] == "unproven" and self.searching:
            return "still searching"
        if place in self.survey.reasons:
            return self.survey.reasons[place]
        if verdicts[place] == "unproven" and (fault := spawn_fault(reach)):
            return fault
        if verdicts[place] == "unproven":
            near = (a for a, leads in self.leads.items() if verdicts.get(a) == "reachable" and place in leads)
            start = next(near, None)
            why = None if start is None else self.leads[start][place].reason
            return why or "every way to it has a hop that is unproven"
        reached = [a for a in self.surfaces if verdicts[a] == "reachable"]
        if not reached:
            return "the spawn leads to no surface"
        start, miss = reach.nearest_miss(reached, [place])
        return miss.text(reach.units) + ("" if miss.kind == "blocked" else f" from {self.name(start)}")


@frozen(eq=False)
class Retune:
    old: Reach
    new: Reach
    changes: list[Change]
    undecided: int = 0
    """How many hops are too unproven to be compared."""
    unmatched: int = 0
    """How many places are there under only one of the two tunings, since the character's box differs."""
    unmeasured: int = 0
    """How many hops may be harder, and were not played to find out."""

    @cached_property
    def breaks(self) -> list[Change]:
        """The lost hops that cut a place off."""
        return [change for change in self.changes if (change.kind, change.bearing) == ("lost", "decisive")]

    def find(self, start: int, end: int) -> Change | None:
        return next((each for each in self.changes if (each.new.start, each.new.end) == (start, end)), None)

    def path(self, change: Change) -> list[XY]:
        """The hop's path under the present tuning or, if it is lost, under the baseline."""
        return path_of(self.new, change.new) if change.new.verdict == "reachable" else path_of(self.old, change.old)


def line_of(reach: Reach, place: int) -> list[XY]:
    """A place's line in the level's coordinates. A surface is cut back to its solids, and an opening grown."""
    half, height = reach.rules.character.width / 2, reach.rules.character.height
    if place < len(reach.surfaces):
        surface = reach.surfaces[place]
        most = min(half, (surface.right - surface.left) / 4)
        sides = (room_bounds(reach.level, reach.rules.upright) or ())[::2]  # There, it ends with the room.
        left, right = (
            end if end in sides else end + way * (most if is_open else -half)
            for end, way, is_open in zip((surface.left, surface.right), (1, -1), surface.open_ends, strict=True)
        )
        inner = [point for point in surface.points if left < point[0] < right]
        points = [(left, surface.height_at(left)), *inner, (right, surface.height_at(right))]
    elif place in reach.terrain.pickups:
        return [middle_of(reach.level.pickups[reach.terrain.pickups.index(place)].bounds)]
    else:
        opening = reach.terrain.opening_at[place]
        left, bottom, right, top = opening.bounds
        y = top + height if opening.side == "top" else bottom
        plumb = opening.side in ("left", "right")
        points = [(left, bottom), (left, top + height)] if plumb else [(left - half, y), (right + half, y)]
    return [reach.rules.upright.outward((x, y, 0.0))[:2] for x, y in points]


def middle(line: list[XY]) -> XY:
    (ax, ay), (bx, by) = line[(len(line) - 1) // 2], line[len(line) // 2]
    return (ax + bx) / 2, (ay + by) / 2


@lru_cache(2048)
def _flown(hop: Hop) -> list[Vector]:
    return _thinned(hop.flown)


def _thinned(path: list[Vector]) -> list[Vector]:
    return [*path[: -1 : len(path) // _MOST_POINTS + 1], *path[-1:]]


def path_of(reach: Reach, hop: Hop, timed: Timed | None = None) -> list[XY]:
    """A hop's path as it was `timed`, or else as it was found. With no play, it goes straight between the places."""
    if len(flown := _thinned(flown_part(timed.play.path)) if timed else _flown(hop)) < 2:
        return [middle(line_of(reach, hop.start)), middle(line_of(reach, hop.end))]
    upright = reach.rules.upright
    return [upright.outward(point)[:2] for point in flown] if upright.turned else [point[:2] for point in flown]
