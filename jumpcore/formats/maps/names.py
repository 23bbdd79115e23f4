"""Names for what is found in a map, and lists of them for messages."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from jumpcore.limits import MAX_NAME_LENGTH

_COUNTED = re.compile(r"(.*\D)([1-9]\d{0,8}|0)")  # Godot puts no space before the number.


def as_name(text: str, otherwise: str = "unnamed") -> str:
    """Any text as a name that a project accepts, with room for a number after it."""
    return " ".join(text.encode(errors="replace").decode().split())[: MAX_NAME_LENGTH - 20].strip() or otherwise


def unique(name: str, taken: set[str]) -> str:
    """The name, with a number after it if it is taken. The result is added to `taken`."""
    free, number = name, 1
    while free in taken:
        number = number + 1 if number < 50 else max(number + 1, len(taken))  # Skip ahead in a long series.
        free = f"{name} {number}"
    taken.add(free)
    return free


def listed(names: Iterable[str]) -> str:
    """All of the names. Numbered ones are given as ranges, such as "grass 0–4, 9"."""
    numbers: dict[tuple[str, bool], list[int]] = {}
    for name in dict.fromkeys(names):
        match = _COUNTED.fullmatch(name)
        numbers.setdefault((match[1], True) if match else (name, False), []).extend([int(match[2])] if match else [])
    return ", ".join(stem + ", ".join(_ranges(sorted(some))) for (stem, _), some in numbers.items())


def _ranges(numbers: list[int]) -> Iterator[str]:
    for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        first, *rest = (number for _, number in run)
        yield f"{first}–{rest[-1]}" if rest else str(first)
