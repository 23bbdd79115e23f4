"""The Behringer X-Touch Mini in standard mode, with its factory settings."""

from hangtime.editor.features.midi.messages import Control, Message

NAME = "x-touch mini"
FIRST_ENCODER = Control("cc", 11, 1)
_FIRST_RING = Control("cc", 1, 9)  # On the global channel, which is not the one that the encoders send on.
_ENCODERS, _LEDS = 8, 13


def ring(control: Control, position: float) -> list[Message]:
    """Lights the LED for a position from 0 to 1, if the control is one of the encoders. The leftmost LED is 1."""
    index = control.number - FIRST_ENCODER.number
    if control[:2] != FIRST_ENCODER[:2] or not 0 <= index < _ENCODERS:
        return []
    return [Message(_FIRST_RING._replace(number=_FIRST_RING.number + index), 1 + round(position * (_LEDS - 1)))]
