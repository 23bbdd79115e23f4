"""GDScript's operators and built-in functions, on the values that a walk knows.

A value is an `Amount`, a `Vector`, a bool, a string, a list, a dictionary, a `ScriptObject`, or None if it is unknown.
"""

import ast
import math
import operator
import re
from collections.abc import Callable
from functools import reduce
from typing import Any, NamedTuple

from attrs import evolve

from jumpcore.game.literals import Literal
from jumpcore.game.reading.gdscript.amounts import Amount, Approach, constant

ZERO, ONE = constant(0), constant(1)


class Vector(NamedTuple):
    x: Amount | None = ZERO
    y: Amount | None = ZERO
    z: Amount | None = ZERO


_VECTORS = {"ZERO": Vector(), "ONE": Vector(ONE, ONE, ONE), "RIGHT": Vector(x=ONE), "LEFT": Vector(x=-ONE)}
ENGINE_CONSTANTS = {
    "INF": constant(1e18),
    "PI": constant(math.pi),
    "Vector2": _VECTORS | {"UP": Vector(y=-ONE), "DOWN": Vector(y=ONE)},
    "Vector3": _VECTORS | {"UP": Vector(y=ONE), "DOWN": Vector(y=-ONE)},
}


def _power(base: Amount, exponent: Amount) -> Amount | None:
    if exponent.value == 0.5:
        return base.inside("sqrt")
    return reduce(operator.mul, [base] * int(exponent.value)) if exponent.value in (1, 2, 3) else None


def _divided(above: Amount, below: Amount) -> Amount:
    """An integer division that loses much is a plain number, since no formula follows it."""
    exact, factors = above / below, [*above.factors(), *below.factors()]
    integers = above.literals() and below.literals() and all(it.literal and it.literal.integer for it in factors)
    lossy = integers and not math.isclose(int(exact.value), exact.value, rel_tol=0.01)
    return constant(int(exact.value)) if lossy and above.value % 1 == 0 else exact


def _move_toward(start: Amount, target: Amount, step: Amount) -> Amount:
    gap = target.value - start.value
    moved = target if abs(gap) <= step.value else start + step if gap > 0 else start - step
    return evolve(moved, approach=Approach(target, step))


def _lerp(start: Amount, target: Amount, share: Amount) -> Amount:
    return evolve(start + (target - start) * share, approach=Approach(target, None, share))


def _least(*amounts: Amount) -> Amount:
    return min(amounts, key=lambda it: it.value)


def _most(*amounts: Amount) -> Amount:
    return max(amounts, key=lambda it: it.value)


_ARITHMETIC: dict[type, Callable[..., Amount | None]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: _divided,
    ast.Pow: _power,
    ast.USub: operator.neg,
    ast.UAdd: lambda it: it,
}
_ORDERS = {ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": abs,
    "min": _least,
    "max": _most,
    "clamp": lambda it, low, high: _most(low, _least(it, high)),
    "sign": lambda it: constant((it.value > 0) - (it.value < 0)),
    "sqrt": lambda it: it.inside("sqrt"),
    "pow": _power,
    "move_toward": _move_toward,
    "lerp": _lerp,
    "is_zero_approx": lambda it: abs(it.value) < 1e-5,
    "is_equal_approx": lambda first, second: abs(first.value - second.value) < 1e-5,
    **dict.fromkeys(("float", "int", "round", "floor", "ceil"), lambda it: it),
}


def arithmetic(sign: type, *operands: Any) -> Any:
    if all(isinstance(it, str) for it in operands):
        return "".join(operands)[:200] if sign is ast.Add else None
    if sign is ast.Mod and isinstance(operands[0], str):
        return re.sub("%[sd]", lambda _: as_text(operands[1]), operands[0])[:200]
    return _by_parts(_ARITHMETIC[sign], *operands) if sign in _ARITHMETIC else None


def compared(sign: type, left: Any, right: Any) -> bool | None:
    if left is None or right is None:
        return None
    if sign in (ast.Eq, ast.NotEq):
        return bool(plain(left) == plain(right)) == (sign is ast.Eq)
    if sign in (ast.In, ast.NotIn) and isinstance(right, list | dict):
        return (plain(left) in [plain(it) for it in right]) == (sign is ast.In)
    numbers = isinstance(left, Amount) and isinstance(right, Amount)
    return _ORDERS[sign](left.value, right.value) if numbers and sign in _ORDERS else None


def plain(value: Any) -> Any:
    """The value without its history, as conditions and a dictionary's keys see it."""
    if isinstance(value, Vector):
        return tuple(map(plain, value)) if any(map(plain, value)) else ()
    return value.value if isinstance(value, Amount) else value


def as_text(value: Any) -> str:
    return f"{value.value:g}" if isinstance(value, Amount) else value if isinstance(value, str) else ""


def built_in(name: str, arguments: list[Any]) -> Any:
    """A global function, or a method of a vector, which is then the first argument."""
    first = arguments[0] if arguments else None
    if name in ("Vector2", "Vector3"):
        parts = (it if isinstance(it, Amount) else None for it in arguments[:3])
        return first if isinstance(first, Vector) else Vector(*parts)
    if name in ("str", "String", "StringName", "NodePath"):
        return "".join(map(as_text, arguments))[:200]
    if isinstance(first, Vector):
        # A walk always runs along x, so turning the stick to face the camera changes nothing.
        if name in ("rotated", "slide", "limit_length") or (name == "normalized" and plain(first.x) in (0, 1)):
            return first
        if name in ("length", "length_squared", "is_zero_approx"):
            longest = _most(*(abs(it) for it in first if it is not None), ZERO)
            return not longest.value if name == "is_zero_approx" else longest
    function = _FUNCTIONS.get(name) or _FUNCTIONS.get(re.sub("[fi]$", "", name))
    return _by_parts(function, *arguments) if function else None


def literals_in(value: Any) -> list[Literal]:
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list | Vector) else [value]
    return [literal for it in parts if isinstance(it, Amount) for literal in it.literals()]


def _by_parts(function: Callable[..., Any], *operands: Any) -> Any:
    if any(isinstance(it, Vector) for it in operands):
        rows = ([it[axis] if isinstance(it, Vector) else it for it in operands] for axis in range(3))
        return Vector(*(it if isinstance(it := _by_parts(function, *row), Amount) else None for row in rows))
    operands = tuple(constant(it) if isinstance(it, bool) else it for it in operands)
    if function is operator.mul and any(it is ZERO for it in operands):
        return ZERO
    try:
        return function(*operands) if all(isinstance(it, Amount) for it in operands) else None
    except (ArithmeticError, ValueError, TypeError):  # The script's own mistakes, such as a missing argument.
        return None
