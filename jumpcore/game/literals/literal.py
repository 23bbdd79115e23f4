"""A number as it stands in one of a game's files."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from attrs import evolve, frozen

_MOST_CODE = 160


@frozen(kw_only=True)
class Literal:
    file: str
    key: str
    """Unique in the file. It holds neither the value nor the line, so it survives edits."""
    name: str | None
    """A part of a vector is named as in `knockback.y`."""
    value: float
    start: int
    """Where it is in the text, with its sign. A setting that the file lacks has `start == end`."""
    end: int
    line: int
    code: str
    scope: str = ""
    """Its function, class, node or section. It is empty at the top of a file."""
    kind: str = "unnamed"
    """One of const, var, export, property, setting and unnamed."""
    whole: bool = False
    """Whether a fraction here would be an error, be cut off, or change an integer division."""
    integer: bool = False
    """Whether the game holds it as an integer, even if a fraction would do."""
    target: str | None = None
    """What its statement sets, such as `velocity.y`."""
    fraction_suffix: str = ""
    """What it needs once it has a point, as 14 becomes 14.5f in C#."""
    signed: bool = True
    """False where a minus before it would apply to more than the number, as in `2 ** x`."""


def with_line_feeds(text: str) -> str:
    """A carriage return that ends a line by itself becomes a line feed, so every character keeps its place."""
    return re.sub(r"\r(?!\n)", "\n", text)


def line_around(text: str, start: int) -> str:
    before = text[max(0, start - _MOST_CODE) : start].replace("\r", "\n").rpartition("\n")[2]
    return (before + text[start : start + _MOST_CODE].splitlines()[0]).strip()


def with_unique_keys(literals: Sequence[Literal]) -> list[Literal]:
    """Numbers the literals that share a key. Each gets their count too, so that an added line cannot go unnoticed."""
    counts, seen = Counter(it.key for it in literals), Counter[str]()
    unique = []
    for it in literals:
        seen[it.key] += 1
        unique.append(it if counts[it.key] == 1 else evolve(it, key=f"{it.key} ({seen[it.key]} of {counts[it.key]})"))
    return unique


def located(literals: Iterable[Literal], key: str, saved: float) -> Literal | None:
    """If lines of the same shape have been added since the key was made, the value tells which is meant."""
    shape, count = _shape_and_count(key)
    alike = [it for it in literals if _shape_and_count(it.key)[0] == shape]
    found = [it for it in alike if (it.value == saved if len(alike) > count else it.key == key)]
    return found[0] if len(found) == 1 else None


def _shape_and_count(key: str) -> tuple[str, int]:
    match = re.search(r" \(\d+ of (\d{1,9})\)$", key)
    return (key[: match.start()], int(match[1])) if match else (key, 1)
