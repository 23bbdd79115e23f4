"""What a game's number is called on the page."""

import re

from jumpcore.model.bindings import GameNumber

_LONGEST_CODE = 22  # Letters of a line of code that fit beside its number.


def number_label(number: GameNumber) -> str:
    """Its name, or else as much of its line as fits, ending with the number."""
    if number.code is None or len(number.code) <= _LONGEST_CODE:
        return number.code or number.name
    literals = re.finditer(r"(?<![\w.])\d*\.?\d+", number.code)
    end = next((it.end() for it in literals if float(it[0]) == abs(number.saved)), len(number.code))
    starts = (it.start() for it in re.finditer(r"\b\w|[-+*/]", number.code) if end - it.start() < _LONGEST_CODE)
    start = next(starts, 0)
    return "…" * bool(start) + number.code[start:end]
