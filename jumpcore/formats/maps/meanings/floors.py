"""Floors that slip or stick: what a map says of them, and which of its solids they are."""

from itertools import pairwise

from jumpcore.formats.maps.meanings.meaning import FloorFeel
from jumpcore.formats.maps.meanings.words import Properties, as_float, has_word, words_of
from jumpcore.formats.maps.shapes import Box, Outline

FEELS = {"slippery": FloorFeel(grip=0.2), "sticky": FloorFeel(run_scale=0.5)}
"""The feel of each role. A map seldom has the amounts, so these are guesses."""
_WORDS = {"slippery": "ice|icy|slippery", "sticky": "sticky|mud"}


def role_by_name(*names: str) -> str | None:
    return next((role for name in names for role, words in _WORDS.items() if has_word(name, words)), None)


def stated_feel(properties: Properties) -> FloorFeel | None:
    """The feel in properties that have the names of a solid's fields, and values that those fields can hold."""
    found = {words_of(key): as_float(value) or 0.0 for key, value in properties.items()}
    grip, scale = found.get("grip", 0.0), found.get("run scale", 0.0)
    feel = FloorFeel(grip if 1e-6 <= grip <= 1000 else None, scale if 1e-6 <= scale <= 1 else None)
    return feel if any(feel) else None


def cut_by_feel(shape: Outline, areas: list[tuple[Box, FloorFeel]]) -> list[tuple[Outline, FloorFeel | None]]:
    """A box in columns, wherever the feel of its top changes. Any other shape stays whole, with its left end's feel."""
    left, top, right, bottom = shape.bounds
    over = [(box, feel) for box, feel in areas if box[1] <= top < box[3] and box[0] < right and box[2] > left]

    def feel_at(x: float) -> FloorFeel | None:
        return next((feel for box, feel in over if box[0] <= x < box[2]), None)

    if not shape.is_box:
        return [(shape, feel_at(left))]
    cuts = sorted({left, right, *(x for box, _ in over for x in box[::2] if left < x < right)})
    return [(Outline.of(start, top, end, bottom), feel_at(start)) for start, end in pairwise(cuts)]
