"""Choose which of the game's numbers to turn for some results, and turn them."""

import math
from collections.abc import Sequence
from operator import mul

from jumpcore.design.numbers import listed
from jumpcore.design.optimiser import Vector, jacobian, straight_fit
from jumpcore.design.solve.results import SLIGHT, label
from jumpcore.design.solve.stretch_search import PART_OF_FLIGHT
from jumpcore.design.steps import finish
from jumpcore.game.turning.following import Numbers
from jumpcore.game.turning.search import NEAR, fewest, fitted, moved, shortened, worst
from jumpcore.game.turning.targets import Demand, Result, Trials
from jumpcore.model.bindings import GameNumber

_PROBE = 0.04
_ATTEMPTS = 3
_FURTHEST_TO_KEEP = 5.0  # In the logarithm of a number. A result that takes more than this to keep is let go.
_WEAK = 0.01  # A number that changes a result by less than this share of its own change is no way to turn it.


class Levers:
    """Results go nearly as powers of the numbers, so one set of slopes tells which numbers are worth flying."""

    def __init__(self, trials: Trials, demands: list[Demand], levers: list[GameNumber], start: Numbers) -> None:
        """The earlier demands count more, and the earlier levers are the better ones to turn."""
        self._trials, self._demands, self._start = trials, demands, start
        self._now = trials.errors(self._start, demands) or []

        def errors(point: Vector) -> Vector | None:
            moves = {it.name: moved(it.value, move) for it, move in zip(levers, point, strict=True)}
            return trials.errors({**self._start, **moves}, demands)

        columns = finish(jacobian(errors, [0.0] * len(levers), self._now, [_PROBE] * len(levers)))
        self._slopes = {it.name: _without_weak(slopes, demands) for it, slopes in zip(levers, columns, strict=True)}
        self._levers = [lever for lever in levers if any(self._slopes[lever.name])]
        self._rows: list[int] = []

    def solve(self, needed: int) -> Numbers:
        """Meet as many demands as can be. Those after the first `needed` only keep a result."""
        values, rows, names = self._unrounded(needed)
        rounded = self._shortened(values, rows, names)
        whole = [lever for lever in self._levers if lever.whole and lever.name in names]
        if not whole or not self._levers[1:] or worst(self._errors(rounded, rows)) <= NEAR:
            return rounded
        # A small whole number is too coarse to meet them all. It stays as rounded, and the others start again.
        coarsest = min(whole, key=lambda lever: abs(rounded[lever.name]))
        others = [lever for lever in self._levers if lever is not coarsest]
        start = {**self._start, coarsest.name: rounded[coarsest.name]}
        if self._trials.errors(start, self._demands) is None:  # The jump may not even rise from there.
            return rounded
        again = Levers(self._trials, self._demands, others, start).solve(needed)
        return min(again, rounded, key=lambda it: max(SLIGHT, worst(self._errors(it, rows[:needed]))))

    def _unrounded(self, needed: int) -> tuple[Numbers, list[int], list[str]]:
        """The values, the demands that they were solved for, and the numbers that were turned."""
        names, rows = [lever.name for lever in self._levers], list[int]()
        for row in range(len(self._demands)):
            if self._promises([*rows, row], names, _FURTHEST_TO_KEEP if row >= needed else math.inf):
                rows.append(row)
        self._rows = rows.copy()
        while rows:
            error, values, some = self._with_fewest(rows, names)
            if len(rows) == 1 or error <= (SLIGHT if rows[-1] < needed else 2 * NEAR):
                return values, rows, some
            rows.pop()
        return self._start, [], []

    def _with_fewest(self, rows: Sequence[int], names: list[str]) -> tuple[float, Numbers, list[str]]:
        """The least error that is found for these demands, its values, and the numbers that were turned."""
        found: dict[frozenset[str], tuple[float, Numbers, list[str]]] = {}

        def suffice(some: list[str]) -> bool:
            if (key := frozenset(some)) not in found:
                values = self._fitted(rows, some)
                found[key] = worst(self._errors(values, rows)), values, some
            return found[key][0] <= NEAR

        few = fewest(names, lambda some: self._promises(rows, some))
        for some in [few, *([*few, name] for name in names if name not in few)][:_ATTEMPTS]:
            if suffice(some):
                return found[frozenset(some)]
        # The slopes do not know that a term of a sum stops at 0, so any number of the others may be needed.
        if suffice(names):
            return found[frozenset(fewest(names, suffice))]
        return min(found.values(), key=lambda it: it[0] * (1 + len(it[2]) / 10))

    def cause(self, row: int) -> str:
        """What stands in the way of a demand, if it is missed."""
        names = [lever.name for lever in self._levers if self._slopes[lever.name][row]]
        if not names:
            return "none of the game's numbers that are free to turn changes it"
        demands = (self._demands[it].what for it in self._rows if it < row and any(self._slopes[n][it] for n in names))
        rivals = " and the ".join(label(it.name).lower() if isinstance(it, Result) else "edit" for it in demands)
        if row not in self._rows and rivals:
            return f"it follows only {listed(names)}, which must give the {rivals}"
        if whole := [lever.name for lever in self._levers if lever.whole and lever.name in names]:
            return f"the game takes only whole numbers for {', '.join(whole)}"
        return f"no values of {listed(names)} were found that give it" + f" together with the {rivals}" * bool(rivals)

    def _errors(self, values: Numbers, rows: Sequence[int]) -> Vector | None:
        return self._trials.errors(values, [self._demands[row] for row in rows])

    def _columns(self, rows: Sequence[int], names: Sequence[str]) -> list[Vector]:
        return [[self._slopes[name][row] for row in rows] for name in names]

    def _promises(self, rows: Sequence[int], names: Sequence[str], furthest: float = math.inf) -> bool:
        """Whether the slopes say that these numbers meet these demands, with no logarithm moving past `furthest`."""
        moves, left = straight_fit(self._columns(rows, names), [self._now[row] for row in rows])
        return worst(left) <= NEAR and worst(moves) <= furthest

    def _fitted(self, rows: Sequence[int], names: Sequence[str]) -> Numbers:
        guess = self._columns(rows, names)
        found = fitted(lambda values: self._errors(values, rows), self._start, names, _PROBE, guess, NEAR / 2)
        if len(rows) == 1 or len(names) < len(self._levers) or worst(self._errors(found, rows)) <= NEAR:
            return found

        def shares(values: Numbers) -> Vector | None:
            errors = self._errors(values, rows)
            return errors and [error * self._demands[row].slack / NEAR for error, row in zip(errors, rows, strict=True)]

        # A demand with little slack can hold back every step towards one with much, so a last try weighs them alike.
        other = fitted(shares, found, names, _PROBE, near=NEAR / 2)
        return other if worst(self._errors(other, rows)) <= NEAR else found

    def _shortened(self, values: Numbers, rows: Sequence[int], names: Sequence[str]) -> Numbers:
        names = [name for name in names if values[name]]
        results = [it for row in rows if isinstance(it := self._demands[row].what, Result)]
        tops = [Result(it.jump, "apex_time") for it in results if PART_OF_FLIGHT.get(it.name) == "rise"]
        reached = self._errors(values, rows) or [0.0] * len(rows)
        near, columns = max(NEAR, 1.02 * worst(reached)), self._columns(rows, names)

        def expected(trial: Numbers) -> Vector:
            """The slopes say what most roundings would do, which saves flying them."""
            moves = [math.log(trial[name] / values[name]) if trial[name] else 0.0 for name in names]
            return [now + sum(map(mul, moves, slopes)) for now, *slopes in zip(reached, *columns, strict=True)]

        def make_up(trial: Numbers, rest: Sequence[str]) -> Numbers:
            if not rest:
                return trial
            moves, _ = straight_fit(self._columns(rows, rest), expected(trial))
            # A number that has been turned down to 0 has no share to move by, so it stays there.
            turning = ((name, move) for name, move in zip(rest, moves, strict=True) if trial[name])
            return {**trial, **{name: moved(trial[name], min(1, move)) for name, move in turning}}

        def keeps_its_tick(trial: Numbers, top: Result) -> bool:
            """Where two ticks are equally high, the apex may go back to the one that it started on."""
            time, *allowed = (self._trials.real(it, top) or 0 for it in (trial, values, self._start))
            return any(math.isclose(time, it, rel_tol=2 * NEAR) for it in allowed)

        def will_do(trial: Numbers, rest: Sequence[str]) -> bool:
            if worst(expected(trial)) > 1.3 * near:
                return False
            if rest:
                return True
            return worst(self._errors(trial, rows)) <= near and all(keeps_its_tick(trial, it) for it in tops)

        return shortened(values, [lever for lever in self._levers if lever.name in names], make_up, will_do)


def _without_weak(slopes: Vector, demands: Sequence[Demand]) -> Vector:
    return [slope * (abs(slope) * it.slack > _WEAK * NEAR) for slope, it in zip(slopes, demands, strict=True)]
