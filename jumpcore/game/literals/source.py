"""The numbers in source code and JSON."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from jumpcore.game.literals.assignments import FLOAT_TYPE, INTEGER_TYPE, Assignment, assignments_in, is_type
from jumpcore.game.literals.integers import integer_operands, is_float
from jumpcore.game.literals.literal import Literal, line_around, with_line_feeds
from jumpcore.game.literals.scopes import scopes_of
from jumpcore.game.literals.spelling import is_integer, value_of
from jumpcore.game.literals.tokens import SourceLanguage, Token, tokens_in

_BEFORE_A_VALUE = {"return", "if", "elif", "else", "and", "or", "not", "in", "then", "case", "while", "when"}
_VECTOR = re.compile(r"(?:new )?(?:[\w.]*[vV]ec(?:tor)?\d?\w*(?:::new)?|new) \( # , #(?: , #)? \)")
_FLOAT_WORDS = {"delta", "_delta", "float", "sqrt", "pow", "absf", "PI", "TAU"}
_KEY_TOKENS = 12


class SourceFile:
    def __init__(self, path: str, text: str, language: SourceLanguage) -> None:
        text = with_line_feeds(text)
        self.path, self.text, self.language = path, text, language
        self.tokens = signed_tokens(text, language)
        self.scopes = scopes_of(self.tokens, text, language)
        self.assignments = list(assignments_in(self.tokens, language))

    def literals(self) -> Iterator[Literal]:
        owners = {index: it for it in self.assignments for index in it.value}
        for index, token in enumerate(self.tokens):
            if token.kind == "number" and (value := value_of(token.text)) is not None:
                name = self._name(index, owners[index]) if index in owners else None
                if name or self.language.name != "JSON":
                    yield self._literal(index, value, name, owners.get(index))

    def _literal(self, index: int, value: float, name: str | None, owner: Assignment | None) -> Literal:
        token, scope = self.tokens[index], self.scopes[index]
        key = f"{scope}.{name}".lstrip(".") if name else f"{scope}: {self._shape(index)}".removeprefix(": ")
        if name in ("x", "y", "z") and scope and owner and owner.kind == "property":
            name = f"{scope.rpartition('.')[2]}.{name}"
        declared = self._type(owner) if owner else ""
        integer = self.language.integers != "none" and is_integer(token.text)
        whole = integer and self._must_be_whole(index, owner, declared)
        return Literal(
            file=self.path,
            key=key,
            name=name,
            value=value,
            start=token.start,
            end=token.end,
            line=token.line,
            code=line_around(self.text, token.start),
            scope=scope,
            kind=owner.kind if owner and name else "unnamed",
            whole=whole,
            integer=whole or (integer and not FLOAT_TYPE.fullmatch(declared)),
            target=owner.target if owner else None,
            fraction_suffix=self._fraction_suffix(declared),
            signed=not _binds_tighter_than_a_sign(self.tokens, index),
        )

    def _name(self, index: int, owner: Assignment) -> str | None:
        if owner.kind == "change" or not owner.name:
            return None
        if len(owner.value) == 1:
            return owner.name
        if self._is_vector(owner):
            place = sum(self.tokens[it].kind == "number" for it in range(owner.value.start, index))
            return f"{owner.name}.{'xyz'[place]}"
        return None

    def _is_vector(self, owner: Assignment) -> bool:
        shape = (_masked(self.tokens[it]) for it in owner.value)
        return len(owner.value) < 10 and bool(_VECTOR.fullmatch(" ".join(shape)))

    def _shape(self, index: int) -> str:
        """The number's line, with ? in its place and # in place of any other number."""
        near = range(max(0, index - _KEY_TOKENS), min(len(self.tokens), index + _KEY_TOKENS + 1))
        line = self.tokens[index].line
        return " ".join("?" if it == index else _masked(self.tokens[it]) for it in near if self.tokens[it].line == line)

    def _type(self, owner: Assignment) -> str:
        if self._is_vector(owner):
            return "int" if any(INTEGER_TYPE.match(self.tokens[it].text) for it in owner.value) else "float"
        return owner.type or self.types.get(owner.name, "")

    def _must_be_whole(self, index: int, owner: Assignment | None, declared: str) -> bool:
        if self.language.name == "Rust" or INTEGER_TYPE.fullmatch(declared) or index in self._operands:
            return True
        if self.language.integers == "strict" and not self.tokens[index].text[-1].isdigit():
            return True
        if owner is None or FLOAT_TYPE.fullmatch(declared) or self._has_a_float(owner, self._floats):
            return False
        if self.language.integers == "strict":  # Its type is declared in another file, and may be an integer.
            return not owner.name.lower().endswith((".x", ".y", ".z", "gravityscale"))
        return declared == ":=" or owner.kind == "export" or owner.name in self._integers

    def _fraction_suffix(self, declared: str) -> str:
        if self.language.integers != "strict" or declared == "double":
            return ""
        return "m" if declared == "decimal" else "f"

    def _has_a_float(self, assignment: Assignment, floats: set[str]) -> bool:
        return any(is_float(self.tokens[index], floats) for index in assignment.value)

    @cached_property
    def types(self) -> dict[str, str]:
        """The type that each name is declared with, whether or not it is given a value there."""
        types = {}
        for index, token in enumerate(self.tokens[:-1]):
            if is_type(token.text):
                follows_name = index > 1 and self.tokens[index - 1].text == ":"
                types[self.tokens[index - 2 if follows_name else index + 1].text] = token.text
        for first, second in pairwise(self.assignments):  # In `float a = 1, b = 2;` both have the type.
            listed = second.value.start == first.value.stop + 3 and self.tokens[first.value.stop].text == ","
            if listed and self.language.name in ("C#", "C++") and first.name in types:
                types.setdefault(second.name, types[first.name])
        return {name: declared for name, declared in types.items() if name.isidentifier()}

    @cached_property
    def _floats(self) -> set[str]:
        floats = _FLOAT_WORDS | {name for name, declared in self.types.items() if FLOAT_TYPE.fullmatch(declared)}
        for it in self.assignments:
            if it.kind != "change" and it.name not in self.types and self._has_a_float(it, floats):
                floats.add(it.name)
        return floats

    @cached_property
    def _operands(self) -> set[int]:
        return set(integer_operands(self.tokens, self._floats, divides=self.language.name != "Python"))

    @cached_property
    def _integers(self) -> set[str]:
        """The names that are used as integers, or that another integer is made from."""
        names = {self.tokens[index].text.rpartition(".")[2] for index in self._operands}
        for it in reversed(self.assignments):
            needed = it.name in names or INTEGER_TYPE.fullmatch(it.type or self.types.get(it.name, ""))
            if needed and not self._has_a_float(it, self._floats):
                names.update(self.tokens[index].text.rpartition(".")[2] for index in it.value)
        return names


def _masked(token: Token) -> str:
    return "#" if token.kind == "number" else token.text[:24]


def _binds_tighter_than_a_sign(tokens: list[Token], index: int) -> bool:
    return index + 1 < len(tokens) and tokens[index + 1].text in ("**", "^", ".")


def signed_tokens(text: str, language: SourceLanguage) -> list[Token]:
    """The tokens, with the minus in `= -400` as a part of its number. The one in `x - 400` stays a sign."""
    tokens, joined = tokens_in(with_line_feeds(text), language), list[Token]()
    for index, token in enumerate(tokens):
        if token.kind == "number" and index > 1 and (sign := tokens[index - 1]).text in ("-", "+"):
            last = tokens[index - 2]
            unary = last.text in _BEFORE_A_VALUE or (last.kind == "sign" and last.text not in (")", "]", "}"))
            unary |= index > 2 and tokens[index - 3].text in ("#define", "#macro")
            adjacent = not text[sign.end : token.start].strip(" \t")
            if unary and adjacent and not _binds_tighter_than_a_sign(tokens, index):
                token = Token("number", text[joined.pop().start : token.end], sign.start, token.line)
        joined.append(token)
    return joined
