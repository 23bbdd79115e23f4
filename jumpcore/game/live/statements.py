"""A GDScript file as statements, and the patterns by which the add-on finds a part of it again."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from attrs import frozen

from jumpcore.game.literals.source import SourceFile
from jumpcore.game.literals.tokens import GDSCRIPT, Token

_NUMBER = r"[-+]? *\.?[0-9][\w.]*(?:(?<=[eE])[-+][0-9]+)?"
_GAP = r"(?:[\s\\]|#.*)*+"
_DEPTHS = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


class Declaration(NamedTuple):
    keyword: str
    """One of const, var, func, class, class_name and extends. It is empty for any other statement."""
    name: str


@frozen(eq=False)
class ScriptLine:
    tokens: Sequence[Token]
    inside: tuple["ScriptLine", ...]
    """The headings of the blocks that it is in, the outermost first."""

    @cached_property
    def words(self) -> list[str]:
        return [token.text for token in self.tokens]

    @cached_property
    def declares(self) -> Declaration:
        if self.words[0].startswith("@") or self.words[0] in ("static", "const", "var", "func", "class"):
            for keyword, name in zip(self.words, self.words[1:], strict=False):
                if keyword in ("const", "var", "func", "class"):
                    return Declaration(keyword, name)
        return Declaration("", "")

    @cached_property
    def value(self) -> Sequence[Token]:
        """What it gives to a constant or a variable, without any setter that follows."""
        outer = [index for index, depth in enumerate(_depths(self.tokens)) if depth == 0]
        sign = next((index for index in outer if self.words[index] in ("=", ":=")), None)
        if sign is None or not (sign == 1 or self.declares.keyword in ("const", "var")):
            return ()
        end = next((index for index in outer if index > sign and self.words[index] in (":", ";")), None)
        return self.tokens[sign + 1 : end]


class GameScript:
    def __init__(self, path: str, text: str) -> None:
        self.path, self.text = path, text

    @cached_property
    def tokens(self) -> Sequence[Token]:
        return SourceFile(self.path, self.text, GDSCRIPT).tokens

    @cached_property
    def statements(self) -> list[ScriptLine]:
        statements: list[ScriptLine] = []
        blocks: list[tuple[int, ScriptLine]] = []
        for tokens in self._logical_lines():
            indent = tokens[0].start - self.text.rfind("\n", 0, tokens[0].start)
            while blocks and blocks[-1][0] >= indent:
                blocks.pop()
            statements.append(ScriptLine(tokens, tuple(heading for _, heading in blocks)))
            blocks.append((indent, statements[-1]))
        return statements

    @cached_property
    def members(self) -> dict[str, ScriptLine]:
        return {it.declares.name: it for it in self.statements if it.declares.name and not it.inside}

    def body(self, function: ScriptLine) -> list[ScriptLine]:
        return [it for it in self.statements if it.inside[:1] == (function,)]

    def search(self, pattern: str) -> str | None:
        found = re.search(pattern, self.text, re.MULTILINE)
        return found[1] if found else None

    def pattern_for(self, start: int, end: int) -> dict[str, Any]:
        """Its lines with any numbers in them, where group 1 is this part; and which of how many matches it is."""
        first, last = self.text.rfind("\n", 0, start), (self.text + "\n").index("\n", end)
        parts = []
        for token in (it for it in self.tokens if first < it.start < last):
            cut = min(token.end, end) if token.start < end else token.end
            text = _NUMBER if token.kind == "number" else re.escape(self.text[token.start : cut])
            if token.start < start < token.end:  # A repeat of another number keeps its own minus sign.
                text = f"- *({text}"
            parts.append(
                "(" * (token.start == start) + text + ")" * (cut == end) + re.escape(self.text[cut : token.end])
            )
        pattern = rf"(?m)^[ \t]*{_GAP.join(parts)}[ \t\\]*(?:#.*)?\r?$"
        starts = [match.start(1) for match in re.finditer(pattern, self.text)]
        # With a count that cannot be right, the add-on reports the place as not found.
        index, count = (starts.index(start), len(starts)) if start in starts else (0, -1)
        return {"pattern": pattern, "index": index, "count": count}

    def _logical_lines(self) -> Iterator[Sequence[Token]]:
        tokens, first = self.tokens, 0
        for index, depth in enumerate(_depths(tokens)):
            gap = self.text[tokens[index - 1].end : tokens[index].start] if index else ""
            if depth == 0 and "\n" in gap and not gap.lstrip(" \t").startswith("\\"):
                yield tokens[first:index]
                first = index
        if tokens:
            yield tokens[first:]


def _depths(tokens: Sequence[Token]) -> Iterator[int]:
    """How many brackets are open before each token."""
    depth = 0
    for token in tokens:
        yield depth
        depth = max(0, depth + _DEPTHS.get(token.text, 0))
