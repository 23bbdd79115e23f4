"""The plainest number that a measurement allows: 980, and not 979.9993."""

from collections.abc import Iterable

from jumpcore.design.numbers import significant, tidy


def digits(value: float) -> int:
    """The count of significant digits."""
    return next(count for count in range(1, 18) if significant(value, count) == value) if value else 0


def near(value: float, error: float) -> float:
    """The number with the fewest digits within `error` of this one."""
    return between(value - error, value + error)


def between(low: float, high: float, likely: Iterable[float] = ()) -> float:
    """Zero if it is in the range, or else one of the `likely` sizes, or else the number with the fewest digits."""
    for value in (0.0, *(sign * size for size in likely for sign in (1, -1))):
        if low <= value <= high:
            return value
    rounded = (significant((low + high) / 2, count) for count in range(1, 13))
    return next((value for value in rounded if low <= value <= high), tidy((low + high) / 2))
