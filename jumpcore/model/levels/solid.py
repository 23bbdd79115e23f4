"""A platform, wall, hazard or ladder."""

from functools import cached_property
from typing import Annotated

from attrs import frozen

from jumpcore.abilities.lift.settings import OptionalTrack
from jumpcore.abilities.locks import settings as locks_settings
from jumpcore.abilities.spring import settings as spring_settings
from jumpcore.errors import InputError
from jumpcore.limits import (
    MAX_POINTS,
)
from jumpcore.model.levels.box import Bounds, DrawnByHand
from jumpcore.model.params import (
    LENGTH,
    Choice,
    Items,
    Name,
    Number,
    Param,
    Value,
)
from jumpcore.model.point import X

SOLID_KINDS = {"solid": "Solid", "one_way": "One-way", "hazard": "Hazard", "ladder": "Ladder"}
SURFACE = Name("Surface", "What it is made of, for cues that depend on that.")


@frozen(kw_only=True, cache_hash=True)
class Solid(Value):
    """A box from its lower left corner, or a polygon."""

    tucked_away = "drop_through", "spring_way", "surface"
    id: Annotated[str | None, Name("Name", "What checks and messages call it.")] = None
    kind: Annotated[
        str,
        Choice("Kind", "One-way stops only a fall; a hazard ends the jump; a ladder can be climbed.", SOLID_KINDS),
    ] = "solid"
    x: Annotated[float | None, Number("X", "Left edge.", LENGTH)] = None
    y: Annotated[float | None, Number("Y", "Bottom edge.", LENGTH)] = None
    width: Annotated[float | None, Number("Width", "From left edge to right.", LENGTH, positive=True)] = None
    height: Annotated[float | None, Number("Height", "From bottom edge to top.", LENGTH, positive=True)] = None
    points: Annotated[
        tuple[tuple[float, float], ...] | None,
        Items("Points", "A polygon's corners as [x, y]. Those of a one-way may be an open line.", MAX_POINTS),
    ] = None
    z: Annotated[float | None, Number("Z", "Near face. Without a depth, a solid fills all of z.", LENGTH)] = None
    depth: Annotated[float | None, Number("Depth", "From near face to far.", LENGTH, positive=True, start=1)] = None
    surface: Annotated[str | None, SURFACE] = None
    grip: Annotated[
        float | None,
        Number("Grip", "Multiplies every rate of running on it. Ice has little.", "×",
               positive=True, high=1000, usual=(0, 2), start=0.2),
    ] = None  # fmt: skip
    run_scale: Annotated[
        float | None,
        Number("Run speed on it", "Multiplies the run speed on it. Mud is well below 1.", "×",
               positive=True, high=1, usual=(0, 1), start=0.5),
    ] = None  # fmt: skip
    spring: spring_settings.Spring = None
    spring_way: spring_settings.Way = "top"
    spring_guessed: spring_settings.Guessed = False
    drop_through: Annotated[
        bool, Param("Drop through", "Whether down with jump passes through this one-way. Switched off, it holds.")
    ] = True
    drawn: DrawnByHand = False
    path: OptionalTrack = None
    opens_with: locks_settings.OpensWith = None
    crumbles_after: locks_settings.CrumblesAfter = None
    breaks_with: locks_settings.BreaksWith = None
    returns_after: locks_settings.ReturnsAfter = None

    def _check(self) -> None:
        if self.path and self.kind == "ladder":
            raise InputError("cannot be given to a ladder", "path")
        if self.path and (self.opens_with or self.is_fragile):
            raise InputError("cannot be given to a solid that opens, crumbles or breaks", "path")
        for name in ("x", "y", "width", "height"):
            if self.points is None and getattr(self, name) is None:
                raise InputError("is missing; a solid needs x, y, width and height, or points", name)
            if self.points is not None and getattr(self, name) is not None:
                raise InputError("cannot be used together with points", name)
        if self.z is not None and self.depth is None:
            raise InputError("is missing; a solid with z needs a depth", "depth")
        if self.points is not None:
            least = 2 if self.kind == "one_way" else 3
            if len(self.points) < least:
                raise InputError(f"needs at least {least} points", "points")
            for index, (x, y) in enumerate(self.points):
                if fault := X.fault(x) or X.fault(y):
                    raise InputError(fault, "points", index)

    @cached_property
    def outline(self) -> tuple[tuple[float, float], ...]:
        if self.points is not None:
            return self.points
        left, bottom, right, top = self.bounds
        return (left, bottom), (right, bottom), (right, top), (left, top)

    @cached_property
    def bounds(self) -> Bounds:
        if self.points is not None:
            xs, ys = zip(*self.points, strict=True)
            return min(xs), min(ys), max(xs), max(ys)
        assert self.x is not None and self.y is not None and self.width is not None and self.height is not None
        return self.x, self.y, self.x + self.width, self.y + self.height

    @property
    def can_be_dropped_through(self) -> bool:
        return self.kind == "one_way" and self.drop_through

    @property
    def is_fragile(self) -> bool:
        return self.crumbles_after is not None or self.breaks_with is not None

    @property
    def feel(self) -> str:
        """A word for how it changes a run, or none."""
        if self.run_scale not in (None, 1):
            return "sticky"
        return "" if self.grip is None or self.grip == 1 else "slippery" if self.grip < 1 else "grippy"

    @property
    def is_line(self) -> bool:
        """Whether the outline is left open. A one-way polygon closes by repeating its first point."""
        return self.kind == "one_way" and self.points is not None and self.points[0] != self.points[-1]
