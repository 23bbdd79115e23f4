"""What a game's player did in the trials. Lengths are the game's own, y is up, and speeds are per second."""

from collections.abc import Mapping
from functools import cached_property
from itertools import pairwise
from math import isclose
from statistics import fmean, median

from attrs import frozen

from jumpcore.game.reading.found import Reading
from jumpcore.model.bindings import Actions
from jumpcore.motion.state import Input


@frozen(kw_only=True)
class RecordedTrial:
    """One trial, which starts at rest on the floor. Each tuple has an entry for each tick."""

    inputs: tuple[Input, ...]
    heights: tuple[float, ...]
    rises: tuple[float, ...]
    """The upward speed at which the tick's move was made."""
    runs: tuple[float, ...]
    """The same along the floor, positive to the right."""
    drop: int | None = None
    """The tick on which the floor was taken away, which stands for a ledge."""


@frozen(kw_only=True)
class RecordedJump:
    """The last jump of a trial, up to its landing."""

    trial: RecordedTrial
    press: int
    launch: int
    hold: int | None
    """For how many ticks the button was down, unless that was throughout."""

    @cached_property
    def speeds(self) -> tuple[float, ...]:
        """The upward speeds, without that of the landing tick, which the floor cuts short."""
        return self.trial.rises[self.launch : -1]

    @property
    def delay(self) -> int:
        return self.launch - self.press

    @property
    def apex(self) -> float:
        """The greatest height above the place of the launch."""
        heights = (0.0, *self.trial.heights)
        return max(heights[self.launch :], default=0.0) - heights[min(self.launch, len(heights) - 1)]

    @property
    def ticks(self) -> int:
        return len(self.trial.heights) - self.launch


@frozen(kw_only=True)
class Stretch:
    """The ticks of a trial for which the stick was held one way."""

    trial: RecordedTrial
    start: int
    end: int

    @property
    def runs(self) -> tuple[float, ...]:
        """The speeds along the floor, from the start of the stretch to the end of the trial."""
        return self.trial.runs[self.start :]

    @property
    def rises(self) -> tuple[float, ...]:
        return self.trial.rises[self.start :]

    @property
    def speeds(self) -> tuple[float, ...]:
        """The speed before it, then those in it. A game that moves before it reads the stick repeats the first."""
        speeds = (self.trial.runs[self.start - 1] if self.start else 0.0, *self.trial.runs[self.start : self.end])
        late = len(speeds) > 2 and isclose(speeds[0], speeds[1], rel_tol=1e-4) and speeds[1] != speeds[2]
        return speeds[late:]

    @property
    def top_speed(self) -> float:
        """A speed that overshoots and falls back, over and over, has its mean over the last third."""
        speeds = self.speeds
        wavers = any(after < before * 0.999 for before, after in pairwise(speeds[-10:]))
        return abs(fmean(speeds[-max(10, len(speeds) // 3) :]) if wavers else median(speeds[-7:]))


@frozen(kw_only=True)
class RecordedDash:
    """Each stretch starts with a press in a fall."""

    level: Stretch
    let_go: Stretch
    """The same, with the stick let go once it has begun."""
    aimed: Mapping[tuple[int, int], Stretch]
    """The trial for each way that the dash can be aimed, by the stick's right and up."""
    cooldown: int
    """The ticks from the start of one dash to the start of the next."""
    count: int | None
    """How many dashes there are in one fall, unless they do not run out."""


@frozen(kw_only=True)
class Body:
    """The player as Godot has it."""

    flat: bool
    rigid: bool
    width: float
    height: float
    size: float
    """The longer of those, or a usual size if it has no shapes."""
    hz: float
    noise: float
    """The error of a speed that comes from two positions, which have only 32 bits."""
    margin: float
    """How far Godot may push it off the floor as it leaves."""


@frozen(kw_only=True)
class Recording:
    reading: Reading
    body: Body
    actions: Actions
    precision: float
    """The relative error of a speed. It is least where the body's velocity could be used."""
    jumps: tuple[tuple[RecordedJump, ...], ...]
    """The ground jump and then each air jump: held throughout, then tapped, then held for longer and longer."""
    later_air_jump: RecordedJump | None
    """The first air jump again, made further into the fall."""
    running: Mapping[str, Stretch]
    """The stretch that shows each rate, by that rate's name or "sprint". There are none if no button runs."""
    running_jump: RecordedJump | None
    fall: RecordedTrial | None
    coyote_ticks: int
    buffer_ticks: int
    remarks: tuple[str, ...]
    numbers: tuple[float, ...] = ()
    """The sizes of the game's own numbers. They settle what the motion leaves open."""
    sprint_jump: RecordedJump | None = None
    takeoffs: tuple[tuple[RecordedJump, ...], ...] = ()
    """The ground jump and the first air jump, each at a run and from a stand, if its launch changes the speed."""
    dash: RecordedDash | None = None
