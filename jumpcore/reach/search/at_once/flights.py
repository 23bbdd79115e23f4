"""Plain flights, many at once: a jump or a drop from a flat floor that touches nothing until it lands on another.

Nothing else acts on such a flight, so its heights are those that `step` gave in open air, and its x follows the stick
alone. That makes it sure without playing each tick of it.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from jumpcore.motion.geometry.collision import STEEPEST
from jumpcore.motion.geometry.upright import Upright
from jumpcore.motion.state import Input, Vector
from jumpcore.motion.steering import air_control_in
from jumpcore.reach.arrays import Column, where
from jumpcore.reach.bound.arcs.tables import ArcTables
from jumpcore.reach.bound.sweep.touches import Gates, Touches
from jumpcore.reach.search.at_once import steering
from jumpcore.reach.search.at_once.clearance import CLEAR, STRETCH, Clearance
from jumpcore.reach.search.takeoffs import Takeoffs

_LONGEST = 12.0  # Seconds.
_MOVES = [frozenset([move]) for move in ("drop", "tap", "jump")]  # By the ticks of the hold.


class Attempts(NamedTuple):
    """Take-offs, a row for each landing that the bound allows."""

    left: Column  # The ends and the height of the flat that it starts on.
    right: Column
    height: Column
    way: Column  # The end that it drops off, or 0 for a jump.
    running: Column
    brakes: Column


class Flown(NamedTuple):
    upright: Upright
    x: float
    run_up: int  # Ticks.
    stick: float  # During the run-up.
    hold: int  # Ticks.
    sticks: Column
    xs: Column  # From the launch on.
    ys: Column
    sprint: bool

    @property
    def start(self) -> Vector:
        return self.upright.outward((self.x, float(self.ys[0]), 0.0))

    @property
    def inputs(self) -> list[Input]:
        flight = [Input(stick, tick < self.hold, sprint=self.sprint) for tick, stick in enumerate(self.sticks.tolist())]
        return [Input(self.stick, sprint=self.sprint)] * self.run_up + flight

    @property
    def path(self) -> list[Vector]:
        """Without the ticks of the run-up."""
        xs, ys = self.xs.tolist(), self.ys.tolist()
        return [(self.x, ys[0], 0.0), *zip(xs[:-1], ys[:-1], [0.0] * len(xs), strict=False), (xs[-1], ys[-1], 0.0)]

    @property
    def moves(self) -> frozenset[str]:
        return _MOVES[min(2, self.hold)]


class Flights:
    def __init__(self, tables: ArcTables, takeoffs: Takeoffs) -> None:
        self._tables, self._takeoffs, self._rules = tables, takeoffs, takeoffs.pilot.rules
        self._tuning, self._clearance = takeoffs.pilot.tuning, Clearance(takeoffs.pilot.terrain)
        self._stride = takeoffs.pilot.stride
        self._margin = max(3 * CLEAR, takeoffs.margin) + self._stride / 1000

    def fly(self, attempts: Attempts, landings: Touches, gates: Gates) -> dict[int, Flown]:
        """The flights that work, by their rows."""
        ys, tops, ticks = self._heights(attempts.height, landings)
        aims, launch = self._aims(landings, gates, ticks, len(ys) - 1)
        x, speed, start, run_up, stick = self._take_off(attempts, aims[0], launch)
        xs, sticks = self._steer(attempts, x, speed, aims, ticks)

        rows, last = np.arange(len(ticks)), np.maximum(1, ticks)
        speed = (xs[last, rows] - xs[last - 1, rows]) / self._tuning.dt
        unsure = ys[last, rows] > landings.bottom - CLEAR  # It ends a tick on the floor, so it is given one more.
        slide = speed * unsure * self._tuning.dt + steering.slide(self._tuning, speed)
        ends = np.array([xs[last - 1, rows], xs[last, rows], xs[last, rows] + slide])
        good = (ticks > 0) & (ends.min(0) > landings.left + CLEAR) & (ends.max(0) < landings.right - CLEAR)
        good &= (start > attempts.left + CLEAR) & (start < attempts.right - CLEAR)
        good &= self._clearance.is_whole(np.minimum(start, x), np.maximum(start, x), attempts.height)
        good &= self._clearance.is_whole(ends.min(0), ends.max(0), landings.bottom)
        good &= ys[last - 1, rows] > landings.bottom + 2 * CLEAR

        over = np.arange(len(ys) - 1)[:, None] >= ticks
        bottom, falling = np.minimum(ys[:-1], ys[1:]), (ys[1:] <= ys[:-1]) | (tops > np.maximum(ys[:-1], ys[1:]))
        bottom[last - 1, rows] = landings.bottom + 2 * CLEAR
        bottom[0] += 2 * CLEAR * (ys[1] > ys[0] + 2 * CLEAR)
        bottom[over], tops[over] = np.inf, -np.inf
        boxes = np.minimum(xs[:-1], xs[1:]), bottom, np.maximum(xs[:-1], xs[1:]), tops
        good &= self._clearance.of(boxes, falling, np.abs(attempts.way) * (self._stride * STEEPEST))

        ys[last, rows] = landings.bottom
        found, arcs = {}, self._tables.arcs
        columns = (column[good].tolist() for column in (rows, start, run_up, stick, ticks, unsure, landings.arc))
        for row, x0, steps, move, count, more, arc in zip(*columns, strict=True):
            hold = 0 if arcs[arc].jump is None else arcs[arc].hold or count
            path = xs[: count + 1, row].copy(), ys[: count + 1, row].copy(), self._takeoffs.pilot.sprints
            found[row] = Flown(self._rules.upright, x0, steps, move, hold, sticks[: count + more, row].copy(), *path)
        return found

    def _heights(self, start: Column, landings: Touches) -> tuple[Column, Column, Column]:
        """The heights at the ends of the ticks, the highest within each, and the count of ticks: 0 for too many."""
        dt = self._tuning.dt
        most = min(landings.time.max(), _LONGEST, self._tuning.max_ticks * dt)
        times = np.arange((int(most / dt + 2) // STRETCH + 1) * STRETCH + 1) * dt
        table, tops = np.zeros((len(times), len(self._tables.arcs))), np.zeros((len(times) - 1, len(self._tables.arcs)))
        for number in set(landings.arc.tolist()):
            arc = self._tables.arcs[number]
            table[:, number] = heights = arc.sampled(times)[0]
            tops[:, number] = np.maximum(heights[:-1], heights[1:])
            tops[min(len(tops) - 1, int(arc.top_time / dt)), number] = arc.top
        ys, tops = (np.add(each[:, landings.arc], start, order="C") for each in (table, tops))  # Laid out as `xs` is.
        down = (ys[1:-1] <= landings.bottom + 1e-10) & (ys[:-2] > landings.bottom + 1e-10)
        return ys, tops, np.where(down.any(0), down.argmax(0) + 1, 0)

    def _aims(self, landings: Touches, gates: Gates, ticks: Column, count: int) -> tuple[Column, tuple[Column, Column]]:
        """Back from the landing: for each tick the x to make for, and where the launch can be."""
        dt, margin, width = self._tuning.dt, self._margin, self._rules.character.width
        inset = np.minimum((landings.right - landings.left) / 2, width + margin + 2 * self._takeoffs.run_ups[-1])
        goal = np.clip((landings.first + landings.last) / 2, landings.left + inset, landings.right - inset)
        aims, due = np.full((count, len(goal)), np.nan), np.maximum(0, ticks - 1)
        aims[-1] = goal
        low, high, node, rows = landings.left + margin, landings.right - margin, landings.before, np.arange(len(goal))
        first, last = np.empty(len(goal)), np.empty(len(goal))
        while len(rows):
            time, before = gates.time[node] / dt, gates.before[node]
            until = np.minimum(count - 2, time.astype(np.intp)) + (before >= 0)
            spread = self._stride * np.maximum(0, due - until)
            left, right = gates.left[node] + margin, gates.right[node] - margin
            low, high = np.maximum(left, np.minimum(right, low - spread)), (high + spread).clip(left, right)
            goal = goal.clip(low, high)
            first[rows], last[rows], on = low, high, where(before >= 0)
            rows, node, low, high, goal = rows[on], before[on], low[on], high[on], goal[on]
            aims[until[on] - 1, rows], due = goal, (time[on] - 0.26).astype(np.intp)
        for later, aim in pairwise(aims[::-1]):  # A tick with no aim of its own takes the next one's.
            np.copyto(aim, later, where=np.isnan(aim))
        return aims, (first, last)

    def _take_off(self, attempts: Attempts, aim: Column, launch: tuple[Column, Column]) -> tuple[Column, ...]:
        """Where and how fast it leaves the ground, where it starts from rest, and the run-up's ticks and stick."""
        tuning, margin, (left, right, _, way, running, _) = self._tuning, self._margin, attempts
        distances, dropping = np.array(self._takeoffs.run_ups), way != 0
        x = np.where(dropping, np.where(way > 0, right, left), np.clip(aim, *launch))
        running = running & np.where(dropping, (aim - x) * way > self._stride, np.abs(aim - x) > self._stride)
        way = np.where(dropping, way, np.sign(aim - x))
        room = np.where(way > 0, x - left, right - x) - margin
        steps = np.where(running, np.maximum(0, distances.searchsorted(room, "right") - 1), 0)
        # A drop that has no run creeps over the edge in one tick.
        creeps, slow = dropping & (steps == 0), min(1.0, np.ceil(4000 * margin / self._stride) / 1000)
        stick, steps = way * np.where(creeps, slow, 1.0), steps + creeps
        crept = steering.steer(tuning, np.zeros(len(x)), stick)
        speed = np.where(creeps, crept, way * np.array(self._takeoffs.speeds)[steps])
        x = x + dropping * np.where(creeps, speed * tuning.dt / 2, speed * tuning.dt - way * 3 * CLEAR)
        return x, speed, x - np.where(creeps, speed * tuning.dt, way * distances[steps]), steps, stick

    def _steer(
        self, attempts: Attempts, x: Column, speed: Column, aims: Column, ticks: Column
    ) -> tuple[Column, Column]:
        """The x after each tick, and the stick during it."""
        tuning, jump, jumping = self._tuning, self._rules.ground_jump, attempts.way == 0
        control = np.where(jumping, air_control_in(tuning, jump, 0), tuning.air_control)
        xs, sticks = np.empty((len(aims) + 1, len(x))), np.zeros(aims.shape)
        xs[0], most = x, int(ticks.max())
        for tick in range(most):
            sticks[tick] = stick = steering.towards(tuning, aims[tick] - x, speed, attempts.brakes)
            steered = steering.steer(tuning, speed, stick, control)
            speed = np.where(jumping, steering.at_launch(tuning, jump, speed, stick), steered) if tick == 0 else steered
            xs[tick + 1] = x = x + speed * tuning.dt
        xs[most + 1 :] = x
        sticks[ticks, np.arange(len(x))] = 0.0
        return xs, sticks
