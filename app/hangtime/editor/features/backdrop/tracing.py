"""A picture whose scale is being set: two points on it, and how far apart they are in the level."""

import math

from attrs import Factory, define, frozen

from hangtime.editor.shell import ProjectState
from jumpcore import InputError, Point
from jumpcore.design.numbers import tidy
from jumpcore.model.levels.source import Backdrop

Pixel = tuple[float, float]


@frozen(kw_only=True)
class Tracing:
    name: str
    key: str
    size: Pixel
    points: tuple[Pixel, ...] = ()
    distance: float
    as_new_level: bool = True
    former: Backdrop | None = None  # The same picture, where it already lies.

    @property
    def scale(self) -> float | None:
        """The length of one of the picture's pixels."""
        apart = math.dist(*self.points) if len(self.points) == 2 else 0
        return self.distance / apart if apart else None

    def placed(self, anchor: Point) -> Backdrop:
        """The backdrop with its first point at the anchor. One that is being rescaled keeps that point in place."""
        if (scale := self.scale) is None:
            raise InputError("Click two different points on the picture first.")
        (across, down), (width, height) = self.points[0], self.size
        x, y = anchor.x, anchor.y
        if former := self.former:
            x, y = former.x + former.width * across / width, former.y + former.height * (1 - down / height)
        return Backdrop(
            name=self.name,
            key=self.key,
            x=tidy(x - across * scale),
            y=tidy(y - (height - down) * scale),
            width=tidy(width * scale),
            height=tidy(height * scale),
        )


@define
class BackdropState(ProjectState):
    tracing: Tracing | None = None


@define
class Pictures:
    urls: dict[str, str | None] = Factory(dict)
    """Where the page holds each backdrop's picture, by its key. None if this browser does not have it."""
