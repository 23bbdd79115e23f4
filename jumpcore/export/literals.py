"""Write a resolved tuning as a literal of JavaScript, GDScript or C#."""

import json
import math
from collections.abc import Callable
from typing import Any

from attrs import frozen

from jumpcore.export.resolving import Option, Record

_WIDTH = 100


def pascal_case(name: str) -> str:
    return name.title().replace("_", "")


def _camel_case(name: str) -> str:
    return name[0] + pascal_case(name)[1:]


def _ascii_string(text: str) -> str:
    """JSON's escapes mean the same in JavaScript and C#, and leave nothing for an editor or a compiler to misread."""
    return json.dumps(text).replace("\x7f", "\\u007f")


def _gdscript_string(text: str) -> str:
    """Letters past U+FFFF stay as they are, where JSON would split them in two. No string can hold U+0000."""
    letters = (it if it > "\uffff" else _ascii_string(it)[1:-1] for it in text.replace("\0", "\u2400"))
    return f'"{"".join(letters)}"'


@frozen(kw_only=True)
class Language:
    indent: str
    infinity: str
    string: Callable[[str], str]
    member: Callable[[str], str]
    """What stands before a member's value."""
    typed: bool = False
    """Whether records and options go by the names of their types."""
    whole: str = ""
    """Follows a whole number, where one would otherwise be divided as an integer."""

    def literal(self, value: Any, depth: int = 0, taken: int = 0) -> str:
        """A record or a list goes on one line if it fits beside the `taken` columns."""
        if isinstance(value, Record):
            start, end = f"new {value.type_name} {{" if self.typed else "{", "}"
            items = [(self.member(name), item) for name, item in value.values.items()]
        elif isinstance(value, list):
            start, end = "{}" if self.typed else "[]"
            items = [("", item) for item in value]
        else:
            return self._scalar(value)
        parts = [label + self.literal(item, depth + 1, len(label)) for label, item in items]
        line = f"{start} {', '.join(parts)} {end}" if parts and end == "}" else start + ", ".join(parts) + end
        if "\n" not in line and 4 * depth + taken + len(line) < _WIDTH:
            return line
        margin = self.indent * depth
        start = f"{start[:-1].rstrip()}\n{margin}{{" if self.typed else start
        body = "".join(f"{margin}{self.indent}{part},\n" for part in parts)
        return f"{start}\n{body}{margin}{end}".replace(" \n", "\n")

    def _scalar(self, value: Option | str | float | None) -> str:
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


JAVASCRIPT = Language(indent="  ", infinity="Infinity", string=_ascii_string, member=lambda it: f"{_camel_case(it)}: ")
GDSCRIPT = Language(indent="\t", infinity="INF", string=_gdscript_string, member=lambda it: f'"{it}": ', whole=".0")
CSHARP = Language(
    indent="    ", infinity="Infinity", string=_ascii_string, member=lambda it: f"{pascal_case(it)} = ", typed=True
)
