"""Write a resolved tuning as a literal of JavaScript, GDScript or C#."""

import json
import math
from collections.abc import Callable
from typing import Any

from attrs import frozen

_WIDTH = 120


class Record:
    """Named values, and their type in a language that has types."""

    def __init__(self, type_name: str, /, **values: Any) -> None:
        self.type_name, self.values = type_name, values
        self.off: set[str] = set()
        """The names of the values that change nothing."""

    def put(self, name: str, value: Any, off: Any = ...) -> None:
        self.values[name] = value
        self.off = self.off | {name} if value == off else self.off - {name}


@frozen
class Option:
    """One member of an enumeration."""

    type_name: str
    value: str


def pascal_case(name: str) -> str:
    return name.title().replace("_", "")


def camel_case(name: str) -> str:
    return name[0] + pascal_case(name)[1:]


def _ascii_string(text: str) -> str:
    """JSON's escapes mean the same in JavaScript and C#, and leave nothing for an editor or a compiler to misread."""
    return json.dumps(text).replace("\x7f", "\\u007f")


def gdscript_string(text: str) -> str:
    """Letters past U+FFFF stay as they are, where JSON would split them in two. No string can hold U+0000."""
    letters = (it if it > "\uffff" else _ascii_string(it)[1:-1] for it in text.replace("\0", "\u2400"))
    return f'"{"".join(letters)}"'


def filled(items: list[str], width: int) -> list[str]:
    """Lines of as many items as fit, each with its comma. An item of several lines shares them with no other."""
    lines: list[str] = []
    for item in items:
        if lines and len(joined := f"{lines[-1]} {item},") <= width and "\n" not in joined:
            lines[-1] = joined
        else:
            lines.append(f"{item},")
    return lines


@frozen(kw_only=True)
class Language:
    indent: str
    infinity: str
    string: Callable[[str], str]
    member: Callable[[str], str]
    """What stands before a member's value."""
    comment: str = "//"
    typed: bool = False
    """Whether records and options go by the names of their types."""
    whole: str = ""
    """Follows a whole number, where one would otherwise be divided as an integer."""

    def literal(self, value: Any, depth: int = 0, taken: float = 0) -> str:
        """A record or a list goes on one line if it fits beside the `taken` columns.

        Otherwise its items fill several lines, and those of a record that are off come last, each unbroken.
        """
        if isinstance(value, Record):
            start, end = f"new {value.type_name} {{" if self.typed else "{", "}"
            kept = {name: it for name, it in value.values.items() if not (self.typed and it in (None, []))}
            items = [(self.member(name), item, name in value.off) for name, item in kept.items()]
        elif isinstance(value, list):
            start, end = "{}" if self.typed else "[]"
            items = [("", item, False) for item in value]
        else:
            return self.scalar(value)
        parts = [
            (label + self.literal(item, depth + 1, -math.inf if off else len(label)), off) for label, item, off in items
        ]
        joined = ", ".join(part for part, _ in parts)
        line = f"{start} {joined} {end}" if parts and end == "}" else start + joined + end
        if "\n" not in line and 4 * depth + taken + len(line) < _WIDTH:
            return line
        if end == "]" and len(value) == 1:
            return f"[{self.literal(value[0], depth, _WIDTH)}]"
        width, margin = _WIDTH - 4 * (depth + 1), self.indent * depth
        used, unused = (filled([part for part, is_off in parts if is_off == off], width) for off in (False, True))
        is_whole_tuning = isinstance(value, Record) and value.type_name == "Tuning"
        note = [f"{self.comment} The rest is not in use."] if unused and is_whole_tuning else []
        start = f"{start[:-1].rstrip()}\n{margin}{{" if self.typed else start
        body = "".join(f"{margin}{self.indent}{line}\n" for line in (*used, *note, *unused))
        return f"{start}\n{body}{margin}{end}".replace(" \n", "\n")

    def scalar(self, value: Option | str | float | None) -> str:
        if isinstance(value, Option):
            return f"{value.type_name}.{pascal_case(value.value)}" if self.typed else self.string(value.value)
        if isinstance(value, str):
            return self.string(value)
        if value is None or isinstance(value, bool):
            return json.dumps(value)
        if math.isinf(value):
            return self.infinity if value > 0 else f"-{self.infinity}"
        short = float(f"{value:.15g}")  # Without the last bits that a change of units leaves.
        return f"{int(short)}{self.whole}" if short.is_integer() and abs(short) < 2**31 else repr(short)


JAVASCRIPT = Language(indent="  ", infinity="Infinity", string=_ascii_string, member=lambda it: f"{camel_case(it)}: ")
GDSCRIPT = Language(
    indent="\t", infinity="INF", string=gdscript_string, member=lambda it: f'"{it}": ', comment="#", whole=".0"
)
CSHARP = Language(
    indent="    ", infinity="Infinity", string=_ascii_string, member=lambda it: f"{pascal_case(it)} = ", typed=True
)
