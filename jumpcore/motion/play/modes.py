"""Movement modes and buttons."""

from typing import Literal

from jumpcore.motion.state import Vector

Mode = Literal["ground", "air", "ladder", "ledge", "pole", "rail", "hazard", "fell"]
"""On a level's ledge or pole the mode is "pole"; "ledge" is the edge of a solid."""
Button = Literal["jump", "attack", "dodge"]
Source = Literal["footing", "coyote", "wall", "air", "carried"]
"""What allows a jump. A charge that has been carried onto a new footing has yet to be allowed there."""
BUTTONS: tuple[Button, ...] = ("jump", "attack", "dodge")
PUSHED = 0.5  # A stick this far over counts as held that way.
UP: Vector = (0.0, 1.0, 0.0)
