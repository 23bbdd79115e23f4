"""GDScript as a tree of statements. Its expressions are so near Python's that Python's parser reads them.

A line that cannot be read becomes an unknown value, and the rest of the script still counts.
"""

import ast
import keyword
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from attrs import Factory, define

from jumpcore.game.literals.tokens import Token, logical_lines

NUMBER = "_number_"
"""In an expression, a number is this name followed by the index of its token."""
UNKNOWN = ast.Constant(None)
_NOTHING = range(0)
_MOST_TOKENS, _MOST_DEPTH = 400, 24
_HEADINGS = ("if", "elif", "else", "for", "while", "match", "func", "class")
_ASSIGNING = ("=", ":=", "+=", "-=", "*=", "/=")
_RESPELLED = {"&&": "and", "||": "or", "!": "not", "true": "True", "false": "False", "null": "None", "await": ""}
_SHARED_KEYWORDS = {"and", "or", "not", "in", "if", "else", "is"}


@define(eq=False)
class Statement:
    kind: str
    """Its keyword, or the sign of an assignment, or "do" for an expression, or "arm" within a match."""
    tokens: Sequence[Token] = ()
    """Its tokens, without annotations and without the keyword of a declaration."""
    value_tokens: Sequence[Token] = ()
    value: ast.expr = UNKNOWN
    target: ast.expr = UNKNOWN
    name: str = ""
    """What it declares."""
    type: str = ""
    annotations: str = ""
    body: list["Statement"] = Factory(list)
    parameters: list["Statement"] = Factory(list)

    @cached_property
    def text(self) -> str:
        return " ".join(token.text for token in self.tokens[:_MOST_TOKENS])


def parse_script(tokens: Sequence[Token], text: str) -> list[Statement]:
    return _ScriptParser(tokens, text).statements()


def flattened(statements: Sequence[Statement]) -> Iterator[Statement]:
    for statement in statements:
        yield statement
        yield from flattened(statement.body)


@define
class _ScriptParser:
    tokens: Sequence[Token]
    text: str

    def statements(self) -> list[Statement]:
        top = Statement("script")
        blocks, annotations = [(-1, top)], ""
        for indent, line in logical_lines(self.tokens, self.text):
            while blocks[-1][0] >= indent:
                blocks.pop()
            while line and re.fullmatch(r"@\w+|static", self._word(line[0])):
                annotations += self._word(line[0])
                has_arguments = len(line) > 1 and self._word(line[1]) == "("
                line = line[self._closing(line) + 1 if has_arguments else 1 :]
            parent = blocks[-1][1]
            while line and len(blocks) < _MOST_DEPTH:
                statement, line, opens = self._statement(line, parent.kind)
                statement.annotations, annotations = annotations, ""
                parent.body.append(statement)
                if opens:
                    blocks.append((indent, parent := statement))
        return top.body

    def _statement(self, line: range, within: str) -> tuple[Statement, range, bool]:
        """The first statement of the line, the rest of the line, and whether a block opens."""
        word = self._word(line[0])
        if word in _HEADINGS or within in ("match", "var"):
            head, rest = self._split(line, ":")
            kind = "arm" if within == "match" else "func" if within == "var" else word
            if kind == "func":
                return self._function(head if within == "var" else head[1:]), rest, True
            return self._made(kind, head, self._split(head, "when")[0] if kind == "arm" else head[1:]), rest, True
        line, rest = self._split(line, ";")
        if word in ("var", "const") and len(line) > 1:
            return self._declaration(word, line[1:]), rest, word == "var" and self._word(line[-1]) == ":"
        if word in ("return", "enum", "extends", "class_name", "signal", "pass", "break", "continue"):
            return self._made(word, line, line[1:] if word == "return" else _NOTHING), rest, False
        target, value = self._split(line, *_ASSIGNING)
        if not value:
            return self._made("do", line, line), rest, False
        return self._made(self._word(target.stop), line, value, target=self._expression(target)), rest, False

    def _function(self, head: range) -> Statement:
        function = self._made("func", head, _NOTHING, name=self._word(head[0]) if head else "")
        inside = head[2 : self._closing(head)][:_MOST_TOKENS]
        while inside:
            parameter, inside = self._split(inside, ",")
            function.parameters += [self._declaration("var", parameter)] if parameter else []
        return function

    def _declaration(self, kind: str, line: range) -> Statement:
        left, right = self._split(line, "=", ":=")
        declared = self._word(line[2]) if len(left) > 2 else ""
        is_accessor = any(self._word(index) in ("set", "get") for index in left[1:])
        value = _NOTHING if is_accessor else self._split(right, ":")[0]
        return self._made(kind, line, value, name=_name(self._word(line[0])), type=declared)

    def _made(self, kind: str, line: range, value: range, **more: Any) -> Statement:
        tokens, value_tokens = (self.tokens[it.start : it.stop] for it in (line, value))
        return Statement(kind, tokens, value_tokens, self._expression(value), **more)

    def _expression(self, line: range) -> ast.expr:
        try:
            return (
                ast.parse(f"({' '.join(self._in_python(line[:_MOST_TOKENS]))})", mode="eval").body if line else UNKNOWN
            )
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return UNKNOWN

    def _in_python(self, line: range) -> Iterator[str]:
        last = "("
        for index in line:
            token = self.tokens[index]
            word, after_a_value = token.text, last[-1].isalnum() or last[-1] in "_)]}\"'"
            starts_value = not after_a_value or last in _SHARED_KEYWORDS
            following = self._word(index + 1) if index + 1 in line else ""
            if last in ("$", "%!"):
                path, dot, rest = (word.strip("\"'"), "", "") if token.kind == "string" else word.partition(".")
                yield f"get_node({'%' * (last == '%!') + path!r}){dot}{rest}"
            elif word == "%" and starts_value:
                word = "%!"
            elif "as" in (last, word) or word == "$" or (word in ("&", "^") and starts_value):
                pass
            elif token.kind == "number":
                yield f"{NUMBER}{index}"
            elif token.kind == "string":
                yield f"get_node({word[1:]!r})" if word[0] == "$" else repr(word.strip("\"'"))
            elif following == "=" and token.kind == "word":  # A dictionary may be written as {speed = 1}.
                yield repr(word)
            elif word in _RESPELLED or word in _SHARED_KEYWORDS or token.kind == "sign":
                yield ":" if word == "=" else _RESPELLED.get(word, word)
            else:
                yield ".".join(map(_name, word.split(".")))
            last = _RESPELLED.get(word) or word

    def _top_level(self, line: range) -> Iterator[int]:
        """The tokens that are not inside brackets, with the closing brackets themselves."""
        depth = 0
        for index in line:
            depth += self.tokens[index].nesting
            if depth <= 0:
                yield index

    def _split(self, line: range, *signs: str) -> tuple[range, range]:
        at = next((index for index in self._top_level(line) if self._word(index) in signs), line.stop)
        return range(line.start, at), range(at + 1, line.stop)

    def _closing(self, line: range) -> int:
        """How far into the line its first round bracket closes."""
        return len(self._split(line, ")")[0])

    def _word(self, index: int) -> str:
        return self.tokens[index].text


def _name(word: str) -> str:
    """GDScript allows names, such as `from`, that Python keeps for itself."""
    return f"{word}_" if keyword.iskeyword(word) else word
