"""The arithmetic that ties a field to a game's numbers. It is parsed into a tree and walked, never run as code."""

import ast
import math
import operator
from collections.abc import Callable, Mapping
from functools import lru_cache

from attrs import frozen

from jumpcore.errors import InputError, quote
from jumpcore.limits import MAX_FORMULA_LENGTH

Arithmetic = Callable[[Mapping[str, float]], float]

_OPERATORS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_FUNCTIONS: dict[tuple[str, int], Callable[..., float]] = {
    ("sqrt", 1): math.sqrt,
    ("abs", 1): abs,
    ("min", 2): min,
    ("max", 2): max,
}
_ALLOWED = "numbers, names, + - * / **, sqrt, abs, min and max"


@frozen
class Formula:
    names: tuple[str, ...]
    _arithmetic: Arithmetic

    def value(self, numbers: Mapping[str, float]) -> float:
        """NaN where there is no result, as for a division by zero."""
        try:
            return self._arithmetic(numbers)
        except (ArithmeticError, ValueError):
            return math.nan


@lru_cache(1024)
def parse_formula(text: str) -> Formula:
    if len(text) > MAX_FORMULA_LENGTH:
        raise InputError(f"must be at most {MAX_FORMULA_LENGTH} characters long")
    try:
        tree = ast.parse(text.strip(), mode="eval")
    except (SyntaxError, ValueError):
        raise InputError(f"is not arithmetic; a formula has {_ALLOWED}") from None
    names: dict[str, None] = {}
    arithmetic = _arithmetic(tree.body, names)
    return Formula(tuple(names), arithmetic)


def _arithmetic(node: ast.expr, names: dict[str, None]) -> Arithmetic:
    match node:
        case ast.Constant(int() | float() as constant) if not isinstance(constant, bool):
            return lambda _: float(constant)
        case ast.Name(name):
            names[name] = None
            return operator.itemgetter(name)
        case ast.UnaryOp(sign, operand) if type(sign) in _OPERATORS:
            function, operands = _OPERATORS[type(sign)], [operand]
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            function, operands = _OPERATORS[type(sign)], [left, right]
        case ast.Call(ast.Name(name), operands, []) if (name, len(operands)) in _FUNCTIONS:
            function = _FUNCTIONS[name, len(operands)]
        case _:
            raise InputError(f"has {quote(ast.unparse(node))} in it; a formula has only {_ALLOWED}")
    parts = [_arithmetic(operand, names) for operand in operands]
    return lambda numbers: function(*(part(numbers) for part in parts))
