"""Figures as designers read them, and round steps for grids, rulers and tables."""

import math
from collections.abc import Sequence
from decimal import Decimal


def figure(value: float) -> str:
    """About four significant digits, never in exponent form: 152.8, 26.75, 1.252."""
    size = abs(value)
    text = f"{value:.{0 if size >= 1000 else 1 if size >= 50 else 2 if size >= 10 else 3}f}"
    return "0" if float(text) == 0 else text


def length_text(value: float, units: str) -> str:
    return f"{figure(value)} {units}"


def time_text(seconds: float) -> str:
    return f"{seconds:.3f} s"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def listed(words: Sequence[str]) -> str:
    """Such as: a, b and c."""
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def first_few(names: Sequence[str], most: int) -> str:
    """Such as: a, b, c and 4 more."""
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


def round_step(least: float) -> float:
    """The smallest of 1, 2 or 5 times a power of ten that is at least `least`."""
    power = math.floor(math.log10(least))
    return next(step for digit in (1, 2, 5, 10) if (step := float(f"{digit}e{power}")) >= least * (1 - 1e-9))


def snap(value: float, step: float) -> float:
    """The nearest multiple of `step`, without a tail of binary digits."""
    return tidy(round(value / step) * step)


def significant(value: float, digits: int) -> float:
    return float(f"{value:.{digits}g}")


def tidy(value: float) -> float:
    """Without the tail of binary digits that arithmetic leaves."""
    return significant(value, 12) + 0.0


def short(value: float) -> float:
    """To six digits, which is finer than any fit and still readable in a file."""
    return significant(value, 6) + 0.0


def in_full(value: float) -> str:
    """Every digit that tells it from its neighbours, never in exponent form, and a whole number without its point."""
    return f"{Decimal(repr(value + 0.0)):f}".removesuffix(".0")
