"""Floors that slip or stick: what a map says of them, and which of its solids they are."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from jumpcore.formats.maps.layers import FloorFeel
from jumpcore.formats.maps.meanings.words import has_word, words_of
from jumpcore.formats.maps.shapes import Box

FEELS = {"slippery": FloorFeel(grip=0.2), "sticky": FloorFeel(run_scale=0.5)}
"""By role. A map seldom has the amounts, so these are guesses."""
_WORDS = {"slippery": "ice|icy|slippery", "sticky": "sticky|mud"}


class FeltArea(NamedTuple):
    box: Box
    feel: FloorFeel


def role_by_name(*names: str) -> str | None:
    return next((role for name in names for role, words in _WORDS.items() if has_word(name, words)), None)


def stated_feel(numbers: Mapping[str, float | None]) -> FloorFeel | None:
    """From properties that have the names of a solid's fields, and values that those can hold."""
    found = {words_of(key): value or 0.0 for key, value in numbers.items()}
    grip, scale = found.get("grip", 0.0), found.get("run scale", 0.0)
    feel = FloorFeel(grip if 1e-6 <= grip <= 1000 else None, scale if 1e-6 <= scale <= 1 else None)
    return feel if any(feel) else None


def cut_by_feel(box: Box, areas: list[FeltArea]) -> Iterator[tuple[Box, FloorFeel | None]]:
    """A merged box in columns, wherever the feel of its top changes."""
    left, top, right, bottom = box
    over = [it for it in areas if it.box[1] <= top < it.box[3] and it.box[0] < right and it.box[2] > left]
    cuts = sorted({left, right, *(x for it in over for x in it.box[::2] if left < x < right)})
    for start, end in pairwise(cuts):
        yield (start, top, end, bottom), next((it.feel for it in over if it.box[0] <= start < it.box[2]), None)
