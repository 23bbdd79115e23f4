"""`Player.charge`."""

from typing import NamedTuple

from jumpcore.abilities.coyote.state import CoyoteTime
from jumpcore.model import Jump
from jumpcore.motion.play.modes import Button, Mode, Source


class Charge(NamedTuple):
    jump: Jump
    button: Button
    since: int
    mode: Mode  # The one in which it began, or which it has since been carried into.
    from_ground: bool
    source: Source = "footing"
    coyote: CoyoteTime | None = None  # The coyote time in which it began.
