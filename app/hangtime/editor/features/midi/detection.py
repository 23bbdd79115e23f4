"""Tell what kind of control is being moved, from what it sends. Its number alone says nothing."""

from collections.abc import Sequence
from itertools import pairwise

from hangtime.editor.features.midi.messages import FINE, Control, Message, steps

# The codes that each kind of encoder sends for a few steps up or down. The commoner kinds come first.
_CODES = {
    "relative_17_15": {0, *range(9, 16), *range(17, 24)},
    "relative_1_127": {*range(1, 9), *range(120, 128)},
    "relative_65_63": {*range(56, 64), *range(65, 73)},
    "relative_1_65": {*range(1, 9), *range(65, 73)},
}


def detect(heard: Sequence[Message]) -> tuple[Control, str]:
    """The control that sent the first of these messages, and its mode."""
    first = heard[0].control
    if first.kind == "bend":
        return first, "pitch_bend"
    coarse = first._replace(number=first.number % FINE)
    if first.number < 2 * FINE and _is_pair([m for m in heard if m.control in (coarse, coarse.fine)], coarse):
        return coarse, "absolute_14"
    values = [message.value for message in heard if message.control == first]
    for mode, codes in _CODES.items():
        moves = [value for value in values if value]
        if set(values) <= codes and _repeats(moves) and (mode != "relative_17_15" or _around_16(values)):
            return first, mode
    return first, "absolute"


def related(first: Control, other: Control) -> bool:
    """Whether the two could be one control, or the halves of one pair."""
    return first._replace(number=first.number % FINE) == other._replace(number=other.number % FINE)


def is_certain(heard: Sequence[Message]) -> bool:
    """False while more clicks, however slowly they come, could still show the control to be some other encoder."""
    control, mode = detect(heard)
    values = {message.value for message in heard if message.control == control}
    if mode in _CODES:
        return min(steps(mode, value) for value in values) < 0 < max(steps(mode, value) for value in values)
    return mode != "absolute" or len(values) > 3 or not any(values <= codes for codes in _CODES.values())


def _repeats(values: list[int]) -> bool:
    """Whether a value repeats or leaps. An absolute control does neither, so this is an encoder."""
    return any(a == b or abs(a - b) > 48 for a, b in pairwise(values))


def _around_16(values: list[int]) -> bool:
    return 0 in values or bool({15, 17} & set(values))


def _is_pair(messages: list[Message], coarse: Control) -> bool:
    """Two knobs turned together also alternate. But a second knob moves slowly, while low bits jump and wrap."""
    highs = [message.value for message in messages if message.control == coarse]
    lows = [message.value for message in messages if message.control != coarse]
    followed = all(b.control != coarse for a, b in pairwise(messages) if a.control == coarse)
    if not (followed and highs and len(lows) >= 2):
        return False
    standing = len(set(highs)) < len(highs)
    return standing or any(abs(a - b) > 8 for a, b in pairwise(lows)) or len(set(lows)) == 1 < len(set(highs))
