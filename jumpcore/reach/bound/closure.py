"""All the launches that follow from some first ones, and the places that they may lead to."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from jumpcore.limits import MAX_BOUND_LAUNCHES
from jumpcore.reach.bound.launch import Launch
from jumpcore.reach.doubts import Doubt, not_bounded

_ENOUGH = 300  # Launches. Once nothing can be ruled out, more would only guide the search a little better.
_TOO_MANY = not_bounded(f"more than {MAX_BOUND_LAUNCHES:,} launches from one surface")._replace(playable=False)


class LaunchResult(NamedTuple):
    places: frozenset[int]
    launches: tuple[Launch, ...]
    doubts: tuple[Doubt, ...] = ()


class Closure:
    def __init__(self, firsts: list[Launch], row: float) -> None:
        self.firsts, self.places, self._row = firsts, set[int](), row
        self.doubts: dict[Doubt, None] = {}
        """All that it has met and cannot bound, in order. With any of these, it may lead anywhere."""
        self._rows: dict[tuple[object, ...], list[Launch]] = defaultdict(list)
        self._standing_for: dict[Launch, Launch] = {}  # A launch whose box is within another's adds nothing.
        self._outcomes: dict[Launch, LaunchResult] = {}
        self._waiting = self._admit(firsts)

    @property
    def known(self) -> int:
        return len(self._outcomes)

    @property
    def launches(self) -> Collection[Launch]:
        return self._outcomes.keys()

    @property
    def may_play_anywhere(self) -> bool:
        return any(doubt.playable for doubt in self.doubts)

    def grow(self, outcomes: Mapping[Launch, LaunchResult]) -> list[Launch]:
        """Follow the launches whose outcomes are known, and give those that must be swept before it can go on."""
        todo, self._waiting = self._waiting, []
        while todo:
            if self.known > _ENOUGH and self.may_play_anywhere:
                return []
            if self.known > MAX_BOUND_LAUNCHES:
                self.doubts[_TOO_MANY] = None
                return []
            further: dict[Launch, None] = {}
            for launch in todo:
                if (outcome := outcomes.get(launch)) is None:
                    self._waiting.append(launch)
                else:
                    self._outcomes[launch] = outcome
                    self.places |= outcome.places
                    self.doubts |= dict.fromkeys(outcome.doubts)
                    further |= dict.fromkeys(outcome.launches)
            todo = self._admit([launch for launch in further if launch not in self._standing_for])
        return self._waiting

    def steps_to(self, places: Collection[int]) -> dict[Launch, int]:
        """For each launch that may lead to one of these, the fewest further launches that it needs."""
        before: dict[Launch, list[Launch]] = defaultdict(list)
        for launch, outcome in self._outcomes.items():
            for after in outcome.launches:
                before[self._standing_for[after]].append(launch)
        todo = [launch for launch, outcome in self._outcomes.items() if not outcome.places.isdisjoint(places)]
        steps = dict.fromkeys(todo, 0)
        for launch in todo:
            for earlier in before[launch]:
                if earlier not in steps:
                    steps[earlier] = steps[launch] + 1
                    todo.append(earlier)
        return steps

    def holding(self, launch: Launch, slack: float = 0.0) -> list[Launch]:
        """Those of its launches that can start from anywhere that this one can."""
        left, bottom, right, top = launch.box
        return [
            other
            for other in self._rows.get(self._key(launch), ())
            if (box := other.box).left - slack <= left
            and box.right + slack >= right
            and box.bottom - slack <= bottom
            and box.top + slack >= top
        ]

    def _admit(self, launches: Sequence[Launch]) -> list[Launch]:
        new = []
        for launch in sorted(
            launches, key=lambda each: (each.box.bottom - each.box.top, each.box.left - each.box.right)
        ):
            if not (larger := self.holding(launch)):
                self._rows[self._key(launch)].append(launch)
                new.append(launch)
            self._standing_for[launch] = larger[0] if larger else launch
        return new

    def _key(self, launch: Launch) -> tuple[object, ...]:
        return launch.what, *launch[2:], math.floor(launch.box.bottom / self._row + 1e-9)
