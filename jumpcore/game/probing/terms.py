"""Sums of products of a game's numbers, and how they are written as formulas."""

import math
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from jumpcore.design.numbers import in_full, significant

Floats = NDArray[np.float64]
Rows = Sequence[Mapping[str, float]]
"""The value of every number in each experiment. The first row is the game as it is saved."""
Powers = tuple[tuple[str, float], ...]
"""A product: each number's name with its exponent. It multiplies their sizes, without their signs."""


@frozen
class Constant:
    """A quotient, so that a sixtieth is written as a division by 60. `below` is positive."""

    above: float
    below: float = 1.0

    @property
    def value(self) -> float:
        return self.above / self.below


def product(*factors: tuple[Powers, float]) -> Powers:
    """The product of products, each raised to a power."""
    total: dict[str, float] = {}
    for powers, raised in factors:
        for name, exponent in powers:
            total[name] = total.get(name, 0) + exponent * raised
    return tuple((name, exponent) for name, exponent in total.items() if exponent)


def has_root(powers: Powers) -> bool:
    return any(exponent % 1 for _, exponent in powers)


def tidy_constants(value: float, hz: float) -> Iterator[Constant]:
    """Constants near `value`, from the plainest to one of six digits."""
    for digits in range(1, 7):
        for above, below in ((1, 1), (hz, 1), (1, hz), (hz * hz, 1)) if digits <= 2 else ((1, 1),):
            yield Constant(significant(value * below / above, digits) * above, below)
        if digits <= 2 and 0 < abs(value) < 1:
            yield Constant(math.copysign(1, value), significant(1 / abs(value), digits))


def written(terms: Sequence[tuple[Constant, Powers]], saved: Mapping[str, float]) -> str:
    """The formula for a sum. The constant of a term with a root stands under the root, and its sign before it."""
    texts = sorted((_term(*term, saved) for term in terms), key=lambda text: text.startswith("-"))
    return " + ".join(texts).replace("+ -", "- ")


def _term(constant: Constant, powers: Powers, saved: Mapping[str, float]) -> str:
    if not has_root(powers):
        return _quotient(constant, powers, saved)
    squared = _quotient(Constant(abs(constant.above), constant.below), product((powers, 2)), saved)
    return f"{'-' if constant.above < 0 else ''}sqrt({squared})"


def _quotient(constant: Constant, powers: Powers, saved: Mapping[str, float]) -> str:
    negative = (constant.above < 0) != sum(saved[name] < 0 and exponent % 2 == 1 for name, exponent in powers) % 2
    above = [_power(name, exponent) for name, exponent in powers if exponent > 0]
    below = [_power(name, -exponent) for name, exponent in powers if exponent < 0]
    if abs(constant.above) != 1 or not above:
        above.insert(0, in_full(significant(abs(constant.above), 9)))
    if constant.below != 1:
        below.append(in_full(constant.below))
    return ("-" if negative else "") + " / ".join([" * ".join(above), *below])


def _power(name: str, exponent: float) -> str:
    return name if exponent == 1 else f"{name} ** {exponent:g}"
