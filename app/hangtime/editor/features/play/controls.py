"""The controls in the screen's directions, and how they become the character's input."""

from typing import NamedTuple

from jumpcore.motion.geometry.upright import Upright
from jumpcore.motion.state import Input


class Controls(NamedTuple):
    x: float = 0.0  # Towards the right of the screen, from −1 to 1.
    y: float = 0.0  # Towards its top.
    jump: float = 0.0  # A button is 1 while it is down.
    attack: float = 0.0
    dodge: float = 0.0
    sprint: float = 0.0


HANDS_OFF = Controls()


def runs_up_the_screen(upright: Upright) -> bool:
    return abs(upright.right[1]) > abs(upright.right[0])


def input_of(controls: Controls, upright: Upright, from_above: bool) -> Input:
    """The character goes the way that the stick points on the screen, whichever way gravity pulls."""
    x, y, jump, attack, dodge, sprint = controls
    if from_above:
        return Input(x, bool(jump), 0.0, y, bool(attack), bool(dodge), bool(sprint))
    if runs_up_the_screen(upright):
        move, climb = _along(y, upright.right[1]), _along(x, upright.up[0])
    else:
        move, climb = x, _along(y, upright.up[1])
    return Input(move, bool(jump), climb, 0.0, bool(attack), bool(dodge), bool(sprint))


def _along(stick: float, direction: float) -> float:
    return stick if direction > 0 else 0.0 - stick
