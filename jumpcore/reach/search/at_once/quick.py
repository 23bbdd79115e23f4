"""The first look for hops from many surfaces: which plain flights to try, and how wide each take-off window is."""

from collections.abc import Sequence

import numpy as np

from jumpcore.abilities.coyote.rule import coyote_rule
from jumpcore.design.steps import Steps
from jumpcore.motion.steering import air_control_in
from jumpcore.reach.arrays import Column, groups, overlaps, ranges, take, where
from jumpcore.reach.bound.bound import Bound
from jumpcore.reach.bound.launch import Launch
from jumpcore.reach.bound.sweep.sweep import Swept
from jumpcore.reach.search.at_once.flights import Attempts, Flights
from jumpcore.reach.search.found import Found
from jumpcore.reach.search.takeoffs import Takeoffs

Pair = tuple[int, int]
"""A surface, and a place that it leads to."""
_RETRIED = {0, 1, 3, 7}  # A second try takes the ways with these ranks by room, among drops, taps and jumps.
_AT_ONCE = 1_000  # Flights. At more than half of the fastest rate, it is half as many.
_FASTEST = 500  # Hz. Above that, the ticks of so many flights would take too much memory.


class Quick:
    def __init__(self, bound: Bound, takeoffs: Takeoffs) -> None:
        self._bound, self._takeoffs, self._flights = bound, takeoffs, Flights(bound.tables, takeoffs)
        rules, terrain = bound.rules, bound.terrain
        tuning, jump, character = rules.tuning, rules.ground_jump, rules.character
        unknown = any(doubt.playable for doubt in bound.doubts) or jump in bound.library.doubts
        bounces_or_holds = rules.level.fixtures or character.pogo.jump
        steers = character.run_speed > 0 and not tuning.horizontal_drag
        plain = steers and not (unknown or bounces_or_holds) and tuning.engine.hz <= _FASTEST
        controls = {air_control_in(tuning, jump, index) for index in range(len(jump.phases) + 1)}
        directed = any(phase.hang or (phase.forward_speed, phase.side_speed) != (None, None) for phase in jump.phases)
        self._drops = plain and not coyote_rule(rules, "ground").pre_jump
        plain = plain and all(ability.keeps_plain_flights for ability in bound.library.abilities)
        self._jumps = plain and len(controls) == 1 and not (directed or jump.steering_lock) and jump.charge_time is None
        self._jumps = self._jumps and not jump.run_bonus and jump.takeoff_speed_scale is None
        self._at_once = _AT_ONCE if tuning.engine.hz <= _FASTEST / 2 else _AT_ONCE // 2
        self._count = len(terrain.ends) + 1  # A pair is numbered as its source times this, plus its place.
        self._odd = np.zeros(self._count, bool)  # The places that no plain flight starts or ends on.
        bounds = np.array([terrain.bounds_of(place) for place in range(len(terrain.surfaces))]).reshape(-1, 4)
        # A zone changes a run-up and a stop, so a surface in one is no plainer than one beside a spring.
        for box in (*bounds[[bool(surface.spring) for surface in terrain.surfaces]], *map(np.array, terrain.zones)):
            touching = (bounds[:, :2] <= box[2:] + 1e-3).all(1) & (bounds[:, 2:] >= box[:2] - 1e-3).all(1)
            self._odd[where(touching)] = True
        for place, surface in enumerate(terrain.surfaces):  # Nor is a floor that slips or sticks.
            floors = (rules.level.solids[span.solid] for span in surface.spans if rules.level.solids)
            self._odd[place] |= any(floor.grip or floor.run_scale for floor in floors)

    def hops(self, sources: Sequence[int], launches: Sequence[Launch], swept: Swept) -> Steps[dict[Pair, Found]]:
        """`sources` has the surface of each launch."""
        cells, touches, found = self._bound.terrain.cells, swept.touches, dict[Pair, Found]()
        footings = np.array([self._footing(*each) for each in zip(sources, launches, strict=True)]).reshape(-1, 5)
        touches = take(touches, where(touches.plain & (touches.thing >= 0) & (footings[touches.launch, 4] > 0)))
        source, place = np.array(sources, np.intp)[touches.launch], cells.thing_place[touches.thing]
        taps = np.array([arc.hold == 1 for arc in self._bound.tables.arcs], bool)
        kind = np.where(footings[touches.launch, 3] != 0, 0, 2 - taps[touches.arc])  # Drop, tap, jump.
        room, pair = touches.last - touches.first + touches.high - touches.low, source * self._count + place
        rows = where(cells.thing_flat[touches.thing] & ~self._odd[place] & (place != source))

        for retry in (False, True):
            if retry:
                done = {start * self._count + end for start, end in found}
                rows = rows[~_among(pair[rows], done)]
            if not len(rows):
                break
            tried, manner = self._second_tries(rows, pair, kind, room) if retry else _best(rows, pair, kind, room)
            for part in (slice(first, first + self._at_once) for first in range(0, len(tried), self._at_once)):
                yield
                some = tried[part]
                attempts = Attempts._make([*footings[touches.launch[some], :4].T, manner[part] != 1, manner[part] != 2])
                pairs = list(zip(source[some].tolist(), place[some].tolist(), strict=True))
                for row, flown in self._flights.fly(attempts, take(touches, some), swept.gates).items():
                    found.setdefault(pairs[row], Found(flown, stops=True))
        return found

    def windows(self, sources: Sequence[int], launches: Sequence[Launch], swept: Swept) -> dict[Pair, int]:
        """The ticks of a full run during which a press can still get there."""
        bound, touches = self._bound, swept.touches
        stride = bound.library.tuning.character.run_speed * bound.rules.tuning.dt
        pressed = np.array([bound.launches.button_for(launch) is not None for launch in launches], bool)
        place = np.append(bound.terrain.cells.thing_place, [-1, -1])[touches.thing]
        if not (stride and len(rows := where(pressed[touches.launch] & (place >= 0)))):
            return {}
        launch, place = touches.launch[rows], place[rows]
        source, (left, right) = np.array(sources)[launch], np.array([*map(self._takeoffs.span_of, sources)])[launch].T
        first, last = np.maximum(left, touches.first[rows]), np.minimum(right, touches.last[rows])
        pair = source * self._count + place
        order, starts = groups(overlaps(first, last + 1e-6, pair))
        length = np.maximum.reduceat(last[order], starts) - np.minimum.reduceat(first[order], starts)
        ticks, each = np.maximum(1, np.floor(length / stride + 1e-6)).astype(np.intp), order[starts]
        widest_last = ticks.argsort(kind="stable")
        pairs = zip(source[each][widest_last].tolist(), place[each][widest_last].tolist(), strict=True)
        return dict(zip(pairs, ticks[widest_last].tolist(), strict=True))

    def _footing(self, source: int, launch: Launch) -> tuple[float, ...]:
        """The ends and the height of the flat that it starts on, the way that it drops, and whether it is plain."""
        bound, (left, bottom, right, top) = self._bound, launch.box
        surface, jump = bound.terrain.surfaces[source], getattr(launch.what, "jump", launch.what)
        if bottom == top and not self._odd[source]:
            if self._jumps and jump is bound.rules.ground_jump and bound.launches.button_for(launch) == "jump":
                on_it = surface.left <= left and right <= surface.right and surface.height_at(left) == top
                return left, right, top, 0, on_it
            if self._drops and launch.what is bound.library.drop and (right <= surface.left or left >= surface.right):
                way = 1 if left >= surface.right else -1
                (x0, y0), (x1, y1) = surface.points[-2:] if way > 0 else surface.points[:2]
                return x0, x1, top, way, y0 == y1 == top
        return 0, 0, 0, 0, False

    def _second_tries(self, rows: Column, pair: Column, kind: Column, room: Column) -> tuple[Column, Column]:
        """Several ways for each pair, the plainest first, each in every manner: running, standing, without brakes."""
        order, starts = groups(pair[rows], kind[rows], by=-room[rows])
        rank = np.arange(len(order)) - starts.repeat(np.diff(starts, append=len(order)))
        chosen, tuning = rows[order[_among(rank, _RETRIED)]], self._bound.rules.tuning
        manners = 1 if {*tuning.ground_rates, *tuning.air_rates} == {None} and not tuning.eases else 3
        each, manner = ranges(np.zeros(len(chosen), np.intp), np.full(len(chosen), manners))
        return chosen[each], manner


def _best(rows: Column, pair: Column, kind: Column, room: Column) -> tuple[Column, Column]:
    """For each pair a drop, or else a tap that is not much tighter than the best jump, or else that jump."""
    score = np.array([1e12, 3.0, 1.0])[kind[rows]] * (room[rows] + 1e-6)
    order, starts = groups(pair[rows], by=-score)
    return rows[order[starts]], np.zeros(len(starts), np.intp)


def _among(numbers: Column, some: set[int]) -> Column:
    listed = np.array([*sorted(some), np.inf])
    found: Column = listed[listed.searchsorted(numbers)] == numbers
    return found
