"""Reads a number as source code spells it, and spells another value in the same style."""

import math
import re

from jumpcore.design.numbers import in_full, short

_SPELLING = re.compile(
    r"(?P<sign>[-+]\s*)?(?!0[0-9])(?=\.?[0-9])(?P<digits>(?:[_']?[0-9])*)(?P<point>\.(?:[_']?[0-9])*)?"
    r"(?P<exponent>[eE][-+]?[0-9]+)?(?P<suffix>_?(?:[fFdDmMn]|[uUlL]{1,3}|[fiu](?:8|16|32|64|128|size)))?"
)


def value_of(spelling: str) -> float | None:
    """The value, or None for a number that is not plain decimal, such as a mask or a colour."""
    if not (parts := _SPELLING.fullmatch(spelling)):
        return None
    value = float(re.sub(r"[\s_']", "", spelling.removesuffix(parts["suffix"] or "")))
    return value + 0.0 if math.isfinite(value) else None


def is_integer(spelling: str) -> bool:
    return not re.search(r"\.|[0-9_](?:[eEfFdDmM])", spelling)


def as_written(value: float) -> float:
    """The value that a file will hold. Six digits are as many as a 32-bit float always keeps."""
    return value if value == round(value) else short(value)


def respelled(spelling: str, value: float, fraction_suffix: str = "") -> str:
    old = _SPELLING.fullmatch(spelling)
    assert old is not None
    digits, _, fraction = in_full(abs(value)).partition(".")
    if separator := re.search("[_']", old["digits"]):
        digits = f"{int(digits):,}".replace(",", separator[0])
    if fraction:
        number = f"{digits if old['digits'] or digits != '0' else ''}.{fraction}"
    else:
        number = digits + ("." if old["point"] == "." else ".0" if old["point"] or old["exponent"] else "")
    sign = old["sign"] or ""
    if sign.startswith("-") != (value < 0):
        sign = "-" if value < 0 else ""
    return sign + number + (old["suffix"] or (fraction_suffix if fraction and is_integer(spelling) else ""))
