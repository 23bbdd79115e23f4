"""A GDScript file that is parsed only if it is needed, and the patterns by which the add-on finds a part again."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from jumpcore.game.literals.source import signed_tokens
from jumpcore.game.literals.tokens import GDSCRIPT, Token
from jumpcore.game.reading.gdscript.syntax import Statement, parse_script

_NUMBER = r"[-+]? *\.?[0-9][\w.]*(?:(?<=[eE])[-+][0-9]+)?"
_GAP = r"(?:[\s\\]|#.*)*+"


class GameScript:
    def __init__(self, path: str, text: str) -> None:
        self.path, self.text = path, text

    @cached_property
    def tokens(self) -> Sequence[Token]:
        return signed_tokens(self.text, GDSCRIPT)

    @cached_property
    def statements(self) -> list[Statement]:
        return parse_script(self.tokens, self.text)

    @cached_property
    def members(self) -> dict[str, Statement]:
        return {it.name: it for it in self.statements if it.name}

    def declares(self, kind: str, name: str) -> bool:
        return name in self.members and self.members[name].kind == kind

    def search(self, pattern: str) -> str | None:
        found = re.search(pattern, self.text, re.MULTILINE)
        return found[1] if found else None

    def pattern_for(self, start: int, end: int) -> dict[str, Any]:
        """A pattern for this part's lines with any numbers in them, and which match is meant. Group 1 is the part."""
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
