"""Finds where a script depends on a value being an integer: 7 / 2 is 3, but 7.0 / 2 is 3.5."""

from collections.abc import Collection, Iterator, Sequence

from jumpcore.game.literals.spelling import is_integer
from jumpcore.game.literals.tokens import Token

_MOST_TOKENS = 40
_AXES = (".x", ".y", ".z")
_BRACKETS = {"(": 1, ")": -1}


def integer_operands(tokens: Sequence[Token], floats: Collection[str], divides: bool) -> Iterator[int]:
    """The indexes of tokens that must stay integers. `divides` says whether / on two integers drops the remainder."""
    for index, token in enumerate(tokens[1:-1], 1):
        before = tokens[index - 1]
        if token.text in ("%", "<<", ">>", "&", "|") or (divides and token.text == "/"):
            operands = [*_operand(tokens, index, -1), *_operand(tokens, index, 1)]
            fractional = (is_float(tokens[it], floats) or tokens[it].text.endswith(_AXES) for it in operands)
            if before.kind != "string" and not any(fractional):
                yield from operands
        elif token.text == "(" and before.text in ("range", "Vector2i", "Vector3i", "randi_range"):
            yield from _operand(tokens, index - 1, 1)
        elif before.text == "in" or (before.text == "[" and index > 1 and tokens[index - 2].end == before.start):
            yield index


def is_float(token: Token, floats: Collection[str]) -> bool:
    return not is_integer(token.text) if token.kind == "number" else token.text in floats


def _operand(tokens: Sequence[Token], sign: int, step: int) -> Iterator[int]:
    """To the left, a whole product is divided. To the right, only the next factor divides it."""
    depth = 0
    for index in range(sign + step, min(len(tokens), max(-1, sign + step * _MOST_TOKENS)), step):
        token = tokens[index]
        joins = token.text in (("*", "/", "(", ")") if step < 0 else ("(", ")")) or index == sign + step
        if depth == 0 and (token.line != tokens[sign].line or not (joins or token.kind in ("word", "number"))):
            return
        depth += step * _BRACKETS.get(token.text, 0)
        if depth < 0:
            return
        yield index
