"""What one message does to one mapped number."""

import math

from attrs import define

from hangtime.editor.features.midi.messages import MOST_14_BIT, Message, control_of, steps
from jumpcore.design.numbers import tidy
from jumpcore.model import Knob

PICK_UP = 3 / 128  # How near an absolute control must come to the value to take it over.
_USUAL_STEPS = 8  # A hand rarely turns an encoder further than this between two messages.


@define
class KnobState:
    """What is known about a physical control."""

    position: float | None = None  # From 0 to 1.
    coarse: int | None = None  # The high seven bits of a pair.
    wrote: float | None = (
        None  # The value that the control last set. While the number has that value, no pick-up is needed.
    )


def is_relative(knob: Knob) -> bool:
    return knob.mode.startswith("relative")


def value_at(knob: Knob, position: float) -> float:
    if knob.response == "log":
        return tidy(knob.min * math.pow(knob.max / knob.min, position))
    return tidy(knob.min + (knob.max - knob.min) * position)


def position_of(knob: Knob, value: float) -> float:
    """Below 0 or above 1 for a value outside the range."""
    if knob.min == knob.max:
        return 0.0
    if knob.response == "linear":
        return (value - knob.min) / (knob.max - knob.min)
    if value / knob.min <= 0:
        return float(abs(knob.max) < abs(knob.min))
    return math.log(value / knob.min) / math.log(knob.max / knob.min)


def within_range(knob: Knob, value: float) -> float:
    return min(1.0, max(0.0, position_of(knob, value)))


def turn(knob: Knob, knob_state: KnobState, message: Message, value: float) -> float | None:
    """The new value, or None if it stays: an absolute control does nothing until it reaches or passes the value."""
    in_charge = knob_state.wrote == value and knob_state.position is not None
    if is_relative(knob):
        if not (by := steps(knob.mode, message.value)):
            return None
        # In charge, the encoder keeps its own position, so that steps add up even where the value is rounded.
        at = knob_state.position if in_charge and knob_state.position is not None else position_of(knob, value)
        knob_state.position = min(max(1.0, at), max(min(0.0, at), at + by / 127))
        return value_at(knob, knob_state.position)

    if knob.mode != "absolute_14":
        position = message.value / (127 if knob.mode == "absolute" else MOST_14_BIT)
    elif message.control == control_of(knob):
        knob_state.coarse = message.value
        position = message.value * 128 / MOST_14_BIT  # The low bits start again from 0, and follow if they differ.
    elif knob_state.coarse is None:
        return None
    else:
        position = (knob_state.coarse * 128 + message.value) / MOST_14_BIT
    before, knob_state.position, wanted = knob_state.position, position, within_range(knob, value)
    passed = before is not None and min(before, position) <= wanted <= max(before, position)
    if in_charge or passed or abs(position - wanted) <= PICK_UP:
        return value_at(knob, position)
    knob_state.wrote = None
    return None


def feedback(knob: Knob, value: float) -> list[Message]:
    """The messages that set a control's LED ring or motor to a value."""
    control, position = control_of(knob), within_range(knob, value)
    if knob.mode == "pitch_bend":
        return [Message(control, round(position * MOST_14_BIT))]
    if knob.mode == "absolute_14":
        coarse, fine = divmod(round(position * MOST_14_BIT), 128)
        return [Message(control, coarse), Message(control.fine, fine)]
    level = round(position * 127)
    if is_relative(knob):
        # An echo is known by its bytes, so these must not be the bytes of an ordinary step.
        safe = (code for code in range(128) if not 0 < abs(steps(knob.mode, code)) <= _USUAL_STEPS)
        level = min(safe, key=lambda code: abs(code - level))
    return [Message(control, level)]
