"""A move from one surface to another, with its verdict."""

from typing import TYPE_CHECKING, Literal

from attrs import field, frozen

from jumpcore.model import Replay
from jumpcore.motion.state import Vector
from jumpcore.reach.playable.proof import Proof
from jumpcore.reach.search.found import Found

if TYPE_CHECKING:
    from jumpcore.reach.reach import Reach

Verdict = Literal["reachable", "unreachable", "unproven"]


class Provable:
    """What a hop and a route share."""

    __slots__ = ()
    proof: Proof | None

    @property
    def replay(self) -> Replay | None:
        """Input for a person to play, without a break. None unless it is reachable with no passage drawn by hand."""
        return self.proof.replay if self.proof else None

    @property
    def needs_stick(self) -> bool:
        """Whether its replay needs an analogue stick, since none was found with keys alone."""
        return bool(self.proof and self.proof.needs_stick)


@frozen(eq=False)
class Hop(Provable):
    """A move from rest on one surface to another, or to an opening, without standing on a third.

    Springs are bounced off, and moving solids are ridden.
    """

    start: int
    end: int
    """Places: the index of a surface or, after all of those, of an opening."""
    verdict: Verdict
    move: str | None = None
    """A key of `MOVES`, if it is reachable."""
    window: int | None = None
    """The bound's estimate of a single jump's window, in ticks. `reach.difficulty` measures windows by playing."""
    reason: str = ""
    """Why it is unreachable or unproven."""
    found: Found | None = None
    proof: Proof | None = None
    origin: "tuple[Reach, Hop] | None" = field(default=None, kw_only=True, repr=False)
    """For a hop of a route through a level that changes: the stage in which it was found, and the hop there."""

    @property
    def goes_on(self) -> bool:
        """Whether it is reachable, and the character can come to rest there for another hop."""
        return self.verdict == "reachable" and (self.found is None or self.found.stops)

    @property
    def path(self) -> list[Vector]:
        """The positions of the play that was found, with y against gravity as the surfaces have it."""
        return self.found.play.path if self.found else []

    @property
    def flown(self) -> list[Vector]:
        """The path without the run-up, and without the walk at its end."""
        return flown_part(self.path)


def flown_part(path: list[Vector]) -> list[Vector]:
    moving = [n for n in range(1, len(path)) if path[n][1] != path[n - 1][1]] or [1, len(path) - 1]
    return path[moving[0] - 1 : moving[-1] + 1]
