"""A character at one instant of play. Positions have y against the level's gravity."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from jumpcore.abilities.charge.state import Charge
from jumpcore.abilities.coyote.state import CoyoteTime
from jumpcore.abilities.locks.state import UNTOUCHED, Progress
from jumpcore.abilities.pole.state import Arrival
from jumpcore.abilities.spring.state import Contact
from jumpcore.model import Jump, Solid
from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.play.modes import UP, Button, Mode
from jumpcore.motion.state import ORIGIN, Flat, Input, State, Vector

Kind = Literal["launch", "apex", "land", "grab", "cue", "hazard", "fell", "pickup"]


class PlayEvent(NamedTuple):
    kind: Kind
    position: Vector
    text: str = ""  # The jump, the cue, or what was landed on, grabbed or taken.


@dataclass
class Player:
    """`play_tick` works on a copy, so one that it was given or has returned never changes."""

    position: Vector
    mode: Mode = "air"
    velocity: Vector = ORIGIN
    facing: Flat = (1.0, 0.0)
    tick: int = 0
    last: Input = Input()  # noqa: RUF009, since it is a tuple.
    events: tuple[PlayEvent, ...] = ()  # Of the tick that made this.

    jump: Jump | None = None  # The one in progress; a plain fall has none.
    flight: State | None = None  # In the air, or above a rail.
    button: Button | None = None  # What holds that jump. With none, it counts as held throughout.
    rose: bool = False
    peaked: bool = False
    arrival: Arrival | None = None

    pressed_at: int | None = None  # A press of jump that is not yet used.
    air_jumps: int = 0  # Spent.
    air_attacked: bool = False
    coyote: CoyoteTime | None = None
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
    glided: int = 0  # Ticks since it last landed.
    dashes: int = 0  # Spent.
    dashed_at: int | None = None
    dashing: bool = False  # Whether its last launch was a dash.
    lent: tuple[float, float] | None = None  # The velocity that it keeps if it leaves its floor on this tick.
    floor: Solid | None = None  # What it stands on, or stood on last.
    progress: Progress = UNTOUCHED

    def copy(self) -> "Player":
        """Several times faster than `copy.copy`, and each tick makes one."""
        twin = object.__new__(Player)
        twin.__dict__ = self.__dict__.copy()
        return twin

    @property
    def ended(self) -> bool:
        return self.mode in ("hazard", "fell")

    @property
    def is_falling(self) -> bool:
        """Whether it is in the air, is not rising, and is not on its way to a target."""
        return self.flight is not None and self.flight.velocity[1] <= EPSILON and self.arrival is None

    def note(self, kind: Kind, text: str = "") -> None:
        self.events += (PlayEvent(kind, self.position, text),)
