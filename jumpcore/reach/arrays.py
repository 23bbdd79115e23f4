"""Rows of numbers kept as columns, and the few things that reach does to thousands of them at once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

Column = NDArray[Any]
Rows = TypeVar("Rows", bound=tuple[Column, ...])
"""A named tuple of columns that are equally long."""

_SHORT = 8  # Lists up to this long are looked through, and longer ones are searched.
_FAR = 1e300


def take(rows: Rows, index: Column) -> Rows:
    return type(rows)(*[column[index] for column in rows])  # In WebAssembly, `column.take` is far slower.


def reshuffled(rows: Rows, index: Column) -> tuple[Rows, Column]:
    """Like `take` for a sorted index, but it leaves as many rows in place as it can, and also returns their order.

    Where most rows are taken once, this is several times faster. It writes over `rows`, which must share no column.
    """
    count = len(index)
    stays = index < count
    stays[1:] &= index[1:] != index[:-1]
    order = np.full(count, -1)
    order[index[stays]] = where(stays)
    holes = where(order < 0)
    order[holes] = moved = where(~stays)
    sources, spare, columns = index[moved], max(0, count - len(rows[0])), []
    for column in rows:
        new = np.concatenate((column, np.empty(spare, column.dtype))) if spare else column[:count]
        new[holes] = column[sources]
        columns.append(new)
    return type(rows)(*columns), order


def stack(parts: Sequence[Rows]) -> Rows:
    return parts[0] if len(parts) == 1 else type(parts[0])(*map(np.concatenate, zip(*parts, strict=True)))


def where(mask: Column) -> Column:
    return mask.nonzero()[0]


def ranges(first: Column, count: Column) -> tuple[Column, Column]:
    """Each row's index, repeated `count` times, and beside it the `count` numbers that start at its `first`."""
    row = np.arange(len(count)).repeat(count)
    return row, np.arange(len(row)) + (first - count.cumsum() + count)[row]


def meeting(boxes: Column, others: Column) -> Column:
    """For rows of left, bottom, right and top: a table of whether each box meets each of the others."""
    return np.asarray((boxes[:, None, :2] <= others[:, 2:]).all(2) & (boxes[:, None, 2:] >= others[:, :2]).all(2))


def connected(seeds: Iterable[int], pairs: Column) -> list[int]:
    """The seeds, and all the numbers that a chain of these pairs joins to one of them, in order."""
    beside = defaultdict(list)
    for one, other in pairs.tolist():
        beside[one].append(other)
        beside[other].append(one)
    todo = list(found := set(seeds))
    for number in todo:
        todo += (new := [other for other in beside[number] if other not in found])
        found.update(new)
    return sorted(found)


def groups(*keys: Column, by: Column | None = None) -> tuple[Column, Column]:
    """An order that brings rows with equal keys together, least `by` first, and where each group begins in it."""
    order = np.lexsort(keys[::-1] if by is None else (by, *keys[::-1]))
    is_first = np.zeros(len(order), bool)
    is_first[:1] = True
    for key in (key[order] for key in keys):
        is_first[1:] |= key[1:] != key[:-1]
    return order, where(is_first)


def overlaps(low: Column, high: Column, *keys: Column) -> Column:
    """A number for each interval. Intervals share one if they have equal keys and a chain of overlaps joins them."""
    ends = np.concatenate((low, np.maximum(low, high)))
    order = np.lexsort((ends, *(np.concatenate((key, key)) for key in keys[::-1])))
    opens = order < len(low)
    first = opens & (np.where(opens, 1, -1).cumsum() == 1)
    numbers = np.empty(len(low), np.intp)
    numbers[order[opens]] = first.cumsum()[opens]
    return numbers


class Spans:
    """For each of many owners, a list of intervals of x, each with a number."""

    def __init__(self, lists: Sequence[Sequence[tuple[float, float, int]]]) -> None:
        self.count = np.array([len(each) for each in lists], np.intp)
        self._first = self.count.cumsum() - self.count
        table = np.array([span for each in lists for span in sorted(each)], float).reshape(-1, 3)
        self.left, self.right, self.number = table[:, 0].copy(), table[:, 1].copy(), table[:, 2].astype(np.intp)
        owner = np.arange(len(lists)).repeat(self.count)
        self._lefts, self._rights = _paired(owner, self.left), np.maximum.accumulate(_paired(owner, self.right))

    def meeting(self, owner: Column, low: Column, high: Column) -> tuple[Column, Column]:
        """The indices of each row and each interval of the row's owner that touches `low` to `high`."""
        first, count = self._first[owner], self.count[owner]
        if (most := count.max(initial=0)) > _SHORT:
            first = self._rights.searchsorted(_paired(owner, low))
            count = np.maximum(0, self._lefts.searchsorted(_paired(owner, high), "right") - first)
        if most > 1:
            row, span = ranges(first, count)
        else:
            row = where(count)
            span = first[row]
        met = where((self.left[span] <= high[row]) & (self.right[span] >= low[row]))
        return row[met], span[met]


def _paired(first: Column, second: Column) -> Column:
    """NumPy orders complex numbers as pairs."""
    return first + 1j * np.minimum(_FAR, np.maximum(-_FAR, second))


class Graphs:
    """Many functions, each straight between its points, read all at once. Their keys start at 0 and never fall."""

    def __init__(self) -> None:
        self._keys: list[Column] = []
        self._values: list[Column] = []
        self._tails: list[tuple[float, float, float]] = []
        self._joined = 0

    def add(self, keys: ArrayLike, values: ArrayLike, slope: float = 0.0) -> int:
        """Returns the new graph's number. It is level before its first point, and goes on at `slope` after its last."""
        number, keys, values = len(self._keys), np.asarray(keys, float), np.asarray(values, float)
        scale = 1 / (keys[-1] or 1.0)
        self._keys.append(np.concatenate(([-0.3], np.maximum.accumulate(keys * scale), [1.3])) + 2 * number)
        self._values.append(np.concatenate((values[:1], values, values[-1:])))
        self._tails.append((scale, keys[-1], slope))
        return number

    def at(self, graph: Column, key: Column, lean: float = 1.0) -> Column:
        """To be safe from jumps and rounding, it reads just after each key, or just before it with a `lean` of −1."""
        self._join()
        if len(self._x) == 3 * self._joined:  # Each is one point and its tail, as is a run at a steady speed.
            return self._with_tail(self._y[::3][graph], graph, key)
        return self._with_tail(np.interp(self._x_of(graph, key, lean), self._x, self._y), graph, key)

    def at_both(self, before: tuple[Column, Column], after: tuple[Column, Column]) -> tuple[Column, Column]:
        """`at` just before some graphs' keys and just after others. Where the two are close, one search finds both."""
        self._join()
        x = np.empty(2 * len(before[0]))
        x[::2], x[1::2] = self._x_of(*before, -1), self._x_of(*after, 1)
        found = np.interp(x, self._x, self._y)  # This looks beside its last answer first.
        return self._with_tail(found[::2], *before), self._with_tail(found[1::2], *after)

    def _join(self) -> None:
        """All lie side by side in one table, each squeezed into a unit of its own."""
        if self._joined < len(self._keys):
            self._x, self._y = np.concatenate(self._keys), np.concatenate(self._values)
            self._scale, self._end, self._slope = np.array(self._tails).T.copy()
            self._joined, self._hair, self._sloped = len(self._keys), 4 * np.spacing(self._x[-1]), self._slope.any()

    def _x_of(self, graph: Column, key: Column, lean: float) -> Column:
        x: Column = np.minimum(1.2, np.maximum(-0.2, key * self._scale[graph])) + 2 * graph + lean * self._hair
        return x

    def _with_tail(self, found: Column, graph: Column, key: Column) -> Column:
        return found + np.maximum(0.0, key - self._end[graph]) * self._slope[graph] if self._sloped else found
