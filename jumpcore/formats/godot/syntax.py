"""The syntax that .tscn, .tres and project.godot share: sections in brackets, each with `name = value` lines."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from attrs import Factory, define, frozen

from jumpcore.errors import InputError, quote
from jumpcore.formats.text import refuse_merge_conflict
from jumpcore.limits import MAX_MAP_NESTING, MAX_SCENE_VALUES

_SPACE = r"(?:\s++|;[^\n]*+)*+"
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_NUMBER = r"[-+]?(?:(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?|(?:inf_neg|inf|nan)\b)"
_TOKEN = re.compile(
    rf"{_SPACE}(?:(?P<number>{_NUMBER})|[&^@]?(?P<string>{_STRING})"
    r'|(?P<packed>(?:Packed|Pool)\w+Array)\((?P<numbers>[^()"]*+)\)'
    r"|(?P<call>\w++)(?:\[[^\]\n]*+\])?\s*+\(|(?P<word>#?\w++)|(?P<open>[\[{]))",
    re.DOTALL,
)
_START = re.compile(
    rf'{_SPACE}(?:\[(?P<tag>[^\]=\n]+?)(?=\]|\s+\w+\s*=)|(?P<key>{_STRING}|[^=\n"\[]++)\s*+=|(?P<end>\Z))'
)
_ATTRIBUTE = re.compile(r"\s*+(?:\]|(\w++)\s*+=)")
_BETWEEN = re.compile(rf"{_SPACE}(?:[,:]{_SPACE})?")
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|U0[0-9a-fA-F]{5}|.)", re.DOTALL)
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f"}
_WORDS = {"true": True, "false": False, "null": None, "nil": None}


class Constructed(NamedTuple):
    """A value such as `Vector2(1, 2)` or `ExtResource("1")`.

    `Object(Class, "a": 1)` has the arguments "Class" and {"a": 1}.
    """

    name: str
    arguments: tuple[Any, ...]


class PackedNumbers(NamedTuple):
    """A packed array, which is often large and seldom needed, so its numbers are left as text."""

    name: str
    text: str


class Written(NamedTuple):
    """A value, and where it is in the text."""

    value: Any
    """None, a bool, int, float, str, list or dict, a `Constructed`, or `PackedNumbers`."""
    start: int
    end: int
    parts: tuple["Written", ...] = ()
    """The arguments of a `Constructed`, the items of a list, or a dictionary's keys and values in turn."""


@frozen(eq=False)
class FileSection:
    tag: str
    """Such as "node", or "physics" in project.godot. Properties above the first section have the tag ""."""
    attributes: dict[str, Any] = Factory(dict)
    properties: dict[str, Written] = Factory(dict)
    start: int = 0
    """Where its opening bracket is in the text."""


def parse_sections(text: str) -> list[FileSection]:
    refuse_merge_conflict(text)
    return list(_SectionParser(text).sections())


@define
class _SectionParser:
    text: str
    at: int = 0
    values: int = 0

    def sections(self) -> Iterator[FileSection]:
        section = FileSection("")
        while True:
            match = self._take(_START, "a section or a property")
            if key := match["key"]:
                section.properties[_unquoted(key) if key[0] == '"' else key.strip()] = self._value(0)
                continue
            if section.tag or section.properties:
                yield section
            if not match["tag"]:
                return
            self._count()
            section = FileSection(match["tag"].strip(), start=match.start("tag") - 1)
            while name := self._take(_ATTRIBUTE, "a closing ]")[1]:
                section.attributes[name] = self._value(0).value

    def _take(self, pattern: re.Pattern[str], expected: str) -> re.Match[str]:
        if match := pattern.match(self.text, self.at):
            self.at = match.end()
            return match
        rest = self.text[self.at :].lstrip()
        if not rest or (rest[0] == '"' and rest.count('"') == 1):
            raise InputError("the file ends too early; it may have been cut short")
        line = self.text.count("\n", 0, len(self.text) - len(rest)) + 1
        raise InputError(f"line {line} has {quote(rest.splitlines()[0])} where {expected} should be")

    def _count(self) -> None:
        self.values += 1
        if self.values > MAX_SCENE_VALUES:
            raise InputError(f"the file has more than the limit of {MAX_SCENE_VALUES:,} values")

    def _value(self, depth: int) -> Written:
        self._count()
        match = self._take(_TOKEN, "a value")
        if number := match["number"]:
            whole = number.lstrip("+-").isdecimal() and len(number) < 30
            return Written(int(number) if whole else float(number.replace("inf_neg", "-inf")), *match.span("number"))
        if string := match["string"]:
            return Written(_unquoted(string), *match.span("string"))
        if word := match["word"]:
            return Written(_WORDS.get(word, word), *match.span("word"))
        if match["packed"]:
            return Written(PackedNumbers(match["packed"], match["numbers"]), match.start("packed"), self.at)
        parts = self._parts({"[": "]", "{": "}"}.get(match["open"], ")"), depth + 1)
        start, values = match.start("call" if match["call"] else "open"), [part.value for part in parts]
        if match["open"]:
            return Written(values if match["open"] == "[" else _paired(values), start, self.at, parts)
        if match["call"] in ("Array", "Dictionary") and len(parts) == 1:  # These only give the items a type.
            return parts[0]._replace(start=start, end=self.at)
        arguments = (*values[:1], _paired(values[1:])) if match["call"] == "Object" else tuple(values)
        return Written(Constructed(match["call"], arguments), start, self.at, parts)

    def _parts(self, closing: str, depth: int) -> tuple[Written, ...]:
        if depth > MAX_MAP_NESTING:
            raise InputError(f"a value is nested more than the limit of {MAX_MAP_NESTING} deep")
        parts = []
        while not self.text.startswith(closing, self._take(_BETWEEN, "").end()):
            parts.append(self._value(depth))
        self.at += 1
        return tuple(parts)


def _paired(values: list[Any]) -> dict[Any, Any]:
    keys = (key if isinstance(key, str | int | float) else repr(key) for key in values[::2])
    return dict(zip(keys, values[1::2], strict=False))


def _unquoted(string: str) -> str:
    def letter(match: re.Match[str]) -> str:
        return chr(int(match[1][1:], 16)) if len(match[1]) > 1 else _ESCAPED.get(match[1], match[1])

    return _ESCAPE.sub(letter, string[1:-1]) if "\\" in string else string[1:-1]
