"""Numbers that remember how they follow from the game's literals, so that each can be written as a formula.

An amount is a sum of products. That makes `(v + gravity * delta - v) / delta` come out as plain `gravity`.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from attrs import field, frozen

from jumpcore.game.literals.literal import Literal

_MOST_TERMS, _MOST_NESTING = 24, 6
_FUNCTIONS: dict[str, Callable[..., float]] = {"": float, "sqrt": math.sqrt}


@frozen(cache_hash=True)
class Factor:
    """A literal, something that the walk stands in for, such as `delta`, or a function of an amount."""

    value: float
    literal: Literal | None = None
    name: str = ""
    inner: "Amount | None" = None
    nesting: int = 0


Product = frozenset[tuple[Factor, int]]


class Approach(NamedTuple):
    """What `move_toward` or `lerp` was heading for."""

    target: "Amount"
    step: "Amount | None"
    share: "Amount | None" = None
    """The share of the gap that `lerp` covers in place of a step."""


@frozen(cache_hash=True)
class Amount:
    terms: tuple[tuple[Product, float], ...] = ()
    approach: Approach | None = field(default=None, eq=False)

    @property
    def value(self) -> float:
        return sum(times * math.prod(it.value**power for it, power in product) for product, times in self.terms)

    def __add__(self, other: "Amount") -> "Amount":
        return _summed((*self.terms, *other.terms))

    def __neg__(self) -> "Amount":
        return _summed((product, -times) for product, times in self.terms)

    def __sub__(self, other: "Amount") -> "Amount":
        return self + -other

    def __mul__(self, other: "Amount") -> "Amount":
        return _summed((_joined(a, b), m * n) for a, m in self.terms for b, n in other.terms)

    def __truediv__(self, other: "Amount") -> "Amount":
        if not other.value:
            raise ZeroDivisionError
        ((product, times),) = (other if len(other.terms) == 1 else other.inside("")).terms
        return self * Amount(((frozenset((it, -power) for it, power in product), 1 / times),))

    def __abs__(self) -> "Amount":
        return -self if self.value < 0 else self

    def inside(self, function: str) -> "Amount":
        nesting = 1 + max((it.nesting for it in self.factors()), default=0)
        if nesting > _MOST_NESTING:
            raise OverflowError
        return amount_of(Factor(_FUNCTIONS[function](self.value), None, function, self, nesting))

    def factors(self) -> Iterator[Factor]:
        for factor in (it for product, _ in self.terms for it, _ in product):
            yield from (factor, *(factor.inner.factors() if factor.inner else ()))

    def literals(self) -> list[Literal]:
        return sorted({it.literal for it in self.factors() if it.literal}, key=lambda it: (it.file, it.start))

    def has(self, name: str) -> bool:
        return any(it.name == name for it in self.factors())

    def split(self, name: str, value: float | None = None) -> tuple["Amount", "Amount"]:
        """The `a` and `b` of `a * name + b`. Stand-ins that share the name may be told apart by their `value`."""
        slope, rest = list[tuple[Product, float]](), list[tuple[Product, float]]()
        for product, times in self.terms:
            found = {(it, 1) for it, power in product if it.name == name and power == 1 and value in (None, it.value)}
            (slope if found else rest).append((product - found, times))
        return _summed(slope), _summed(rest)

    def without_zeros(self) -> "Amount":
        return Amount(tuple(term for term in self.terms if Amount((term,)).value))

    def simplified(self) -> "Amount":
        """The amount with plain numbers for its stand-ins, and for literals that are only arithmetic, as in `2 * h`."""
        terms = []
        for product, times in self.terms:
            kept = {(it, power) for it, power in product if it.inner or (it.literal and not _is_one_of(it, 0, 1))}
            if any(not _is_one_of(it, 2, 100) for it, _ in kept):
                kept = {(it, power) for it, power in kept if not _is_one_of(it, 2, 100)}
            terms.append((frozenset(kept), times * math.prod(it.value**power for it, power in product - kept)))
        return _summed(terms)

    def formula(self, names: Mapping[Literal, str]) -> str:
        written = []
        for product, times in self.simplified().terms:
            powers = sorted((_spelled(it, names), power) for it, power in product)
            above, below = (
                [name if power == sign else f"{name} ** {power * sign}" for name, power in powers if power * sign > 0]
                for sign in (1, -1)
            )
            if above and abs(times) < 1 and math.isclose(1 / times, round(1 / times)):
                below.append(f"{abs(1 / times):.12g}")
            elif not above or not math.isclose(abs(times), 1):
                above.insert(0, f"{abs(times):.12g}")
            written.append(("- " if times < 0 else "+ ") + " / ".join((" * ".join(above), *below)))
        return " ".join(sorted(written)).removeprefix("+ ") or "0"


def constant(value: float) -> Amount:
    return _summed([(frozenset(), value)])


def amount_of(factor: Factor) -> Amount:
    return Amount(((frozenset({(factor, 1)}), 1.0),))


def stand_in(name: str, value: float) -> Amount:
    return amount_of(Factor(value, name=name))


def _summed(terms: Iterable[tuple[Product, float]]) -> Amount:
    total: dict[Product, float] = {}
    for product, times in terms:
        total[product] = total.get(product, 0.0) + times
    if len(total) > _MOST_TERMS:
        raise OverflowError
    amount = Amount(tuple((product, times) for product, times in total.items() if abs(times) > 1e-12))
    if not math.isfinite(amount.value):
        raise OverflowError
    return amount


def _joined(first: Product, second: Product) -> Product:
    powers = dict(first)
    for factor, power in second:
        powers[factor] = powers.get(factor, 0) + power
    return frozenset(pair for pair in powers.items() if pair[1])


def _is_one_of(factor: Factor, *values: float) -> bool:
    literal = factor.literal
    unnamed = literal is not None and (literal.name is None or (literal.kind == "var" and bool(literal.scope)))
    return unnamed and abs(factor.value) in values


def _spelled(factor: Factor, names: Mapping[Literal, str]) -> str:
    if factor.inner:
        return f"{factor.name}({factor.inner.formula(names)})"
    number = f"{factor.value:.12g}"
    return (factor.literal and names.get(factor.literal)) or (f"({number})" if factor.value < 0 else number)
