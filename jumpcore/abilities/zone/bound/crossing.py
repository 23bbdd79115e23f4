"""What follows once a flight has met a zone.

The flight is no longer followed tick by tick. It is taken to get anywhere in and just over the zones that it has the
height and the time for, by any way through free space, and then to fall as slowly as it can.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from jumpcore.abilities.zone.bound.extremes import Rise
from jumpcore.abilities.zone.bound.groups import Group, acting, groups_of
from jumpcore.limits import MAX_NUMBER
from jumpcore.model import Jump
from jumpcore.reach.arrays import where
from jumpcore.reach.bound.arcs.arc import Arc
from jumpcore.reach.bound.launch import Launch
from jumpcore.reach.bound.sweep.touches import Touches
from jumpcore.reach.terrain.geometry import Box

if TYPE_CHECKING:
    from jumpcore.reach.bound.launches import Launches

_MOST_ROWS = 48  # The area that a flight has time to cover is cut into no more rows than this.
_TINY = 1e-6


class Crossings:
    def __init__(self, launches: "Launches") -> None:
        self._launches, self._rules, self._cells = launches, launches.rules, launches.terrain.cells
        self._groups = groups_of(self._rules)
        self._falls = [launches.throws.new_fall() for _ in self._groups]
        """The fall out of each group. What it may meet in that same group has been allowed for already."""
        self._strokes = [box for box, medium in acting(self._rules) if medium.jump]
        self._known: dict[object, tuple[Launch, ...]] = {}
        numbers = {box: index for index, group in enumerate(self._groups) for box in group.boxes}
        of_things = [numbers[thing.box] if thing.kind == "zone" else -1 for thing in launches.terrain.things]
        self._group_of = np.array([*of_things, -1, -1])  # The last two are for the walls.

    def from_surface(self, surface: Box, launches: list[Launch], dry_only: Sequence[object]) -> list[Launch]:
        """A surface's launches, with the `dry_only` ones cut down to where the jump button makes no stroke.

        A stroke or an updraft needs no jump to start it, so a fall in each zone on the surface stands for those.
        """
        parts = (surface.common(zone) for group in self._groups for zone in group.boxes)
        found = [Launch(self._launches.drop, part) for part in parts if part]
        for launch in launches:
            boxes = self._dry_parts(launch.box) if any(launch.what is each for each in dry_only) else [launch.box]
            found += (launch._replace(box=box) for box in boxes)
        return found

    def _dry_parts(self, box: Box) -> list[Box]:
        """A charge can be carried into the water, so a charged jump keeps its whole box."""
        parts, rules = [box], self._rules
        if rules.ground_jump.charge_time is not None or 0 not in rules.upright.up:
            return parts
        wet = [zone for zone in self._strokes if zone.bottom < box.bottom - _TINY and zone.top > box.top + _TINY]

        def is_seam(x: float) -> bool:
            return all(any(zone.left < side < zone.right for zone in wet) for side in (x - _TINY, x + _TINY))

        for left, _, right, _ in wet:
            cuts = (cut for a, _, b, _ in parts for cut in ((a, min(b, left)), (max(a, right), b)))
            parts = [box._replace(left=a, right=b) for a, b in cuts if a < b or (a == b and not is_seam(a))]
        return parts

    def following(self, launches: Sequence[Launch], touches: Touches) -> Iterator[tuple[int, tuple[Launch, ...]]]:
        """The number of each swept launch that may meet a group of zones, with the falls out of that group."""
        met: dict[tuple[int, int], set[int]] = {}
        groups = self._group_of[touches.thing]
        rows = np.stack([touches.launch, groups, touches.cell], 1)[where(groups >= 0)]
        for number, group, cell in rows.tolist():
            met.setdefault((number, group), set()).add(cell)
        return ((number, self._after(launches[number], group, cells)) for (number, group), cells in met.items())

    def _after(self, flight: Launch, index: int, cells: Iterable[int]) -> tuple[Launch, ...]:
        group, fall = self._groups[index], self._falls[index]
        extremes, dt = group.extremes, self._rules.tuning.dt
        strokes = extremes.strokes if "swim" in self._launches.moves else []
        unlimited = bool(strokes) or extremes.holds_up
        if flight.what is fall and not unlimited:
            return ()
        jump, speeds, head_start = self._rising(flight.what, group)
        rising_in = flight.box.bottom < max(box.top for box in group.boxes)
        ways = [(jump, speeds * rising_in), *((stroke, extremes.speeds_of(stroke)) for stroke in strokes)]
        if extremes.updraft and extremes.holds_up:  # The character may then be rising in any stage of any jump.
            most = max([0.0, *(speed for _, some in ways for speed in some)])
            ways = [(each, [extremes.upward_speed(most)]) for each in (None, *self._rules.used_jumps)] + ways
        rises = [extremes.rise(each, some, inside=False) for each, some in ways]
        height = max(rise.height for rise in rises) + head_start.height * rising_in
        time = max(rise.time for rise in rises) + head_start.time * rising_in
        aside, up = min(MAX_NUMBER, extremes.pace * (time + dt)), min(MAX_NUMBER, height)
        areas = passable = [box.grown(aside + group.margin, group.margin, up + group.margin) for box in group.boxes]
        if not unlimited:
            own = extremes.rise(jump, speeds, inside=rising_in)
            rise = Rise(own.height + head_start.height, own.time + head_start.time)
            if rows := self._within_time(flight.box, rise, group):
                areas = [common for area in areas for row in rows if (common := area.common(row))]
                passable = [Box.union(rows)]
        key = index, flight[3:], tuple(areas), frozenset(cells)
        if key not in self._known:
            boxes = self._free_parts(areas, self._cells.joined_to(cells, passable))
            self._known[key] = tuple(flight.then(fall, box) for box in boxes)
        return self._known[key]

    def _rising(self, what: Jump | Arc, group: Group) -> tuple[Jump | None, list[float], Rise]:
        """The jump that a launch is in, each upward speed that it sets, and any rise that is not by gravity's rules."""
        if isinstance(what, Jump):
            return what, group.extremes.speeds_of(what), Rise()
        if what.top <= 0:
            return None, [], Rise()
        if what.jump:
            return what.jump, group.extremes.speeds_of(what.jump), Rise()
        steps = zip(pairwise(what.times), pairwise(what.heights), strict=True)
        return None, [max((b - a) / (end - start) for (start, end), (a, b) in steps)], Rise(what.top, what.top_time)

    def _within_time(self, start: Box, rise: Rise, group: Group) -> list[Box]:
        """Rows that hold all of a flight from this box down to the last zone, or none if it may stay up for ever."""
        size, extremes = self._launches.row / 2, group.extremes
        lowest = max(self._launches.terrain.world.bottom, min(box.bottom for box in group.boxes) - group.margin)
        top = start.top + rise.height + group.margin
        if top == math.inf or lowest == -math.inf:
            return []
        lowest = min(lowest, start.bottom)
        size *= 2 ** max(0, math.ceil(math.log2(max(1e-9, (top - lowest) / size / _MOST_ROWS))))
        rows, step = [], self._launches.row / 8
        for row in range(math.floor(lowest / size), math.floor(top / size) + 1):
            run = min(MAX_NUMBER, extremes.pace * (rise.time + extremes.fall_time(top - row * size))) + group.margin
            left, right = math.floor((start.left - run) / step) * step, math.ceil((start.right + run) / step) * step
            rows.append(Box(left, row * size, right, min(top, (row + 1) * size)))
        return rows

    def _free_parts(self, areas: list[Box], cells: list[int]) -> list[Box]:
        """The part of each area that is in each cell."""
        spaces, boxes = self._cells.boxes(cells), np.array(areas).reshape(-1, 1, 4)
        spaces[:, 1] = np.maximum(self._launches.terrain.world.bottom, spaces[:, 1])
        lows, highs = np.maximum(boxes, spaces)[..., :2], np.minimum(boxes, spaces)[..., 2:]
        parts = np.concatenate([lows, highs], 2)[(lows <= highs).all(2)]
        return list(dict.fromkeys(map(Box._make, parts.tolist())))
