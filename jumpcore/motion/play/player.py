"""A character at one instant of play. Positions have y against the level's gravity."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from jumpcore.model import Jump
from jumpcore.motion.state import ORIGIN, Flat, Input, State, Vector

Mode = Literal["ground", "air", "ladder", "ledge", "pole", "rail", "hazard", "fell"]
"""On a level's ledge or pole the mode is "pole"; "ledge" is the edge of a solid."""
Kind = Literal["launch", "apex", "land", "grab", "cue", "hazard", "fell"]
Button = Literal["jump", "attack", "dodge"]
Source = Literal["footing", "coyote", "wall", "air", "carried"]
"""What allows a jump. A charge that has been carried onto a new footing has yet to be allowed there."""
BUTTONS: tuple[Button, ...] = ("jump", "attack", "dodge")
PUSHED = 0.5  # A stick this far over counts as held that way.
UP: Vector = (0.0, 1.0, 0.0)


class Happening(NamedTuple):
    kind: Kind
    position: Vector
    text: str = ""  # The jump, the cue, or what was landed on or grabbed.


class Grace(NamedTuple):
    """Coyote time: what the movement mode that has ended still allows."""

    mode: str
    since: int  # The first tick without it.
    duration: float
    jumps: tuple[str | None, ...]  # For each of `BUTTONS`.
    away: Flat | None = None  # From the wall that was left.


class Charge(NamedTuple):
    jump: Jump
    button: Button
    since: int
    mode: Mode  # The one in which it began, or which it has since been carried into.
    from_ground: bool
    source: Source = "footing"
    grace: Grace | None = None  # The coyote time in which it began.


class Contact(NamedTuple):
    """A touch that is yet to be bounced off. It holds plain numbers, so nothing that happens later can change it."""

    jump: str
    tick: int
    normal: Vector = UP
    speed: float | None = None  # For a pogo, the highest of its last ticks. A spring has none.
    squareness: float = 1.0  # The cosine of the angle between the impact and the normal.


class Arrival(NamedTuple):
    """Where a targeted jump is going."""

    fixture: int
    position: Vector
    time: float


@dataclass
class Player:
    """`play_tick` works on a copy, so one that it was given or has returned never changes."""

    position: Vector
    mode: Mode = "air"
    velocity: Vector = ORIGIN
    facing: Flat = (1.0, 0.0)
    tick: int = 0
    last: Input = Input()  # noqa: RUF009, since it is a tuple.
    events: tuple[Happening, ...] = ()  # Of the tick that made this.

    jump: Jump | None = None  # The one in progress; a plain fall has none.
    flight: State | None = None  # In the air, or above a rail.
    button: Button | None = None  # What holds that jump. With none, it counts as held throughout.
    rose: bool = False
    peaked: bool = False
    arrival: Arrival | None = None

    pressed_at: int | None = None  # A press of jump that is not yet used.
    air_jumps: int = 0  # Spent.
    air_attacked: bool = False
    grace: Grace | None = None
    charge: Charge | None = None
    contact: Contact | None = None
    speeds: tuple[float, ...] = ()  # Of the last ticks, for a pogo.
    last_wall_bounce: tuple[int, Flat] | None = None  # Its tick, and the way from that wall.

    ground: Vector = UP  # The normal of what it stands on.
    surface: str | None = None  # Of that, or of what it last left.
    wall: Flat | None = None  # Away from the wall that it slides on or hangs from.
    slid: int = 0  # Ticks.
    fixture: int | None = None  # The pole, ledge or rail that it is on, or was on last.
    along: float = 0.0  # Distance along the rail.
    forwards: bool = True  # Towards the rail's last point.
    let_go_at: int | None = None  # When it last left a hold.

    def __copy__(self) -> "Player":
        """Several times faster than the general way, and each tick makes one."""
        twin = object.__new__(Player)
        twin.__dict__ = self.__dict__.copy()
        return twin

    @property
    def ended(self) -> bool:
        return self.mode in ("hazard", "fell")

    def note(self, kind: Kind, text: str = "") -> None:
        self.events += (Happening(kind, self.position, text),)
