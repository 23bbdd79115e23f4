"""All the launches that follow from some first ones, and the places that they may lead to."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from jumpcore.limits import MAX_BOUND_LAUNCHES
from jumpcore.reach.bound.doubts import Doubt, not_bounded
from jumpcore.reach.bound.launch import Launch

_ENOUGH = 300  # Once nothing can be ruled out, more launches than this would only guide the search a little better.
_TOO_MANY = not_bounded(f"more than {MAX_BOUND_LAUNCHES:,} launches from one surface", playable=False)


class LaunchResult(NamedTuple):
    places: frozenset[int]
    launches: tuple[Launch, ...]
    doubts: tuple[Doubt, ...] = ()


class Closure:
    def __init__(self, firsts: list[Launch], row: float) -> None:
        self.firsts, self.places, self._row = firsts, set[int](), row
        self.doubts: dict[Doubt, None] = {}
        """What its launches have met that cannot be bounded, in order. With any of these, it may lead anywhere."""
        self._rows: dict[tuple[object, ...], list[Launch]] = defaultdict(list)
        self._standing_for: dict[Launch, Launch] = {}  # A launch whose box is within another's adds nothing.
        self._results: dict[Launch, LaunchResult] = {}
        self._waiting = self._admit(firsts)

    @property
    def known(self) -> int:
        return len(self._results)

    @property
    def launches(self) -> Collection[Launch]:
        return self._results.keys()

    @property
    def may_play_anywhere(self) -> bool:
        return any(doubt.playable for doubt in self.doubts)

    def grow(self, results: Mapping[Launch, LaunchResult]) -> list[Launch]:
        """Follow the launches that have been swept, and return those that must be swept before it can go on."""
        todo, self._waiting = self._waiting, []
        while todo:
            if self.known > _ENOUGH and self.may_play_anywhere:
                return []
            if self.known > MAX_BOUND_LAUNCHES:
                self.doubts[_TOO_MANY] = None
                return []
            further: dict[Launch, None] = {}
            for launch in todo:
                if (result := results.get(launch)) is None:
                    self._waiting.append(launch)
                else:
                    self._results[launch] = result
                    self.places |= result.places
                    self.doubts |= dict.fromkeys(result.doubts)
                    further |= dict.fromkeys(result.launches)
            todo = self._admit([launch for launch in further if launch not in self._standing_for])
        return self._waiting

    def steps_to(self, places: Collection[int]) -> dict[Launch, int]:
        """For each launch that may lead to one of these, the fewest further launches that it needs."""
        before: dict[Launch, list[Launch]] = defaultdict(list)
        for launch, result in self._results.items():
            for after in result.launches:
                before[self._standing_for[after]].append(launch)
        todo = [launch for launch, result in self._results.items() if not result.places.isdisjoint(places)]
        steps = dict.fromkeys(todo, 0)
        for launch in todo:
            for earlier in before[launch]:
                if earlier not in steps:
                    steps[earlier] = steps[launch] + 1
                    todo.append(earlier)
        return steps

    def holding(self, launch: Launch, slack: float = 0.0) -> list[Launch]:
        """The closure's launches that differ from this one only by a larger box, give or take `slack`."""
        left, bottom, right, top = launch.box.grown(-slack, -slack, -slack) if slack else launch.box
        return [
            other
            for other in self._rows.get(self._key(launch), ())
            if (box := other.box).left <= left and box.right >= right and box.bottom <= bottom and box.top >= top
        ]

    def _admit(self, launches: Sequence[Launch]) -> list[Launch]:
        new = []
        for launch in sorted(launches, key=_largest_first):
            if not (larger := self.holding(launch)):
                self._rows[self._key(launch)].append(launch)
                new.append(launch)
            self._standing_for[launch] = larger[0] if larger else launch
        return new

    def _key(self, launch: Launch) -> tuple[object, ...]:
        return launch.what, *launch[2:], math.floor(launch.box.bottom / self._row + 1e-9)


def _largest_first(launch: Launch) -> tuple[float, float]:
    return launch.box.bottom - launch.box.top, launch.box.left - launch.box.right
