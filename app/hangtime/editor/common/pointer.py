"""The mouse, a pen or a finger, in the pixels of the figure that it is on."""

import math
from collections.abc import Callable

from attrs import frozen

_SLOP = 3  # Pixels that a click may wander before it is a drag.


@frozen
class Pointer:
    x: float
    y: float
    shift: bool = False
    alt: bool = False
    pans: bool = False  # The middle or right button.
    touch: bool = False
    spread: float = 1.0  # Pixels between two fingers, whose middle this is.

    @property
    def hit_scale(self) -> int:
        """A finger grabs things from this many times as far as the mouse does."""
        return 2 if self.touch else 1

    @property
    def at(self) -> tuple[float, float]:
        return self.x, self.y


Drag = Callable[[Pointer], None]
"""What a gesture does with each move."""


def once_moved(start: Pointer, drag: Drag) -> Drag:
    """The drag, held back until the pointer has really moved, so that a click selects and changes nothing."""
    moved = False

    def guarded(pointer: Pointer) -> None:
        nonlocal moved
        moved = moved or math.dist(start.at, pointer.at) > _SLOP * start.hit_scale
        if moved:
            drag(pointer)

    return guarded


def zoom_factor(notches: float) -> float:
    """For a turn of the wheel, or a press of a key."""
    return math.pow(1.2, max(-10, min(10, notches)))
