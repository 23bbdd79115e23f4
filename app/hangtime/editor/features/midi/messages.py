"""MIDI bytes, to and from the messages that matter here."""

from collections.abc import Sequence
from typing import NamedTuple

from jumpcore.model import Knob, Pad

FINE = 32  # A 14-bit pair sends its low seven bits on the controller number this far above.
MOST_14_BIT = 16383
_KINDS = {0x80: "note", 0x90: "note", 0xB0: "cc", 0xE0: "bend"}


class Control(NamedTuple):
    kind: str  # "cc", "note" or "bend".
    channel: int  # From 1.
    number: int = 0

    @property
    def name(self) -> str:
        return {"cc": f"CC {self.number}", "note": f"Note {self.number}", "bend": "Bend"}[self.kind]

    @property
    def fine(self) -> "Control":
        return self._replace(number=self.number + FINE)


class Message(NamedTuple):
    control: Control
    value: int  # Seven bits, or fourteen for pitch bend. A note that ends is 0.


def decode(data: Sequence[int]) -> Message | None:
    """None for clock, active sensing and all else that is not a control. Web MIDI delivers whole messages."""
    if len(data) != 3 or data[0] & 0xF0 not in _KINDS or not (0 <= data[1] < 128 and 0 <= data[2] < 128):
        return None
    status, first, second = data
    kind, channel = _KINDS[status & 0xF0], (status & 0x0F) + 1
    if kind == "bend":
        return Message(Control(kind, channel), first + 128 * second)
    return Message(Control(kind, channel, first), 0 if status & 0xF0 == 0x80 else second)


def encode(message: Message) -> list[int]:
    (kind, channel, number), value = message
    return [0xDF + channel, value % 128, value // 128] if kind == "bend" else [0xAF + channel, number, value]


def control_of(mapping: Knob | Pad) -> Control:
    if mapping.cc is not None:
        return Control("cc", mapping.channel, mapping.cc)
    if isinstance(mapping, Pad):
        return Control("note", mapping.channel, mapping.note or 0)
    return Control("bend", mapping.channel)


def controls_of(mapping: Knob | Pad) -> list[Control]:
    control = control_of(mapping)
    return [control, control.fine] if isinstance(mapping, Knob) and mapping.mode == "absolute_14" else [control]


def steps(mode: str, value: int) -> int:
    """How far a relative encoder was turned."""
    if mode == "relative_1_127":
        return value if value < 64 else value - 128
    if mode == "relative_1_65":
        return value if value < 64 else 64 - value
    if mode == "relative_17_15":
        return value - 16 if value else 0  # Arturia's send a 0 between steps.
    return value - 64
