"""The part of the timeline that is in view. Zoomed in, it is laid out wider and slides behind its element."""

from attrs import Factory, define, evolve, frozen

from hangtime.editor.common.pointer import Pointer
from hangtime.editor.shell import Store

GUTTER, RIGHT_MARGIN = 84, 24  # Pixels on each side of the track, which do not grow with it.
_MOST_ZOOM = 8.0
_MARGIN = 40  # Pixels.


@frozen
class Viewport:
    width: float = 1000.0  # Pixels, of the element.
    height: float = 180.0
    zoom: float = 1.0
    left: float = 0.0  # Pixels of the timeline that are out of view on the left.

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def whole_width(self) -> float:
        return self.width + (self.width - GUTTER - RIGHT_MARGIN) * (self.zoom - 1)

    def inward(self, pointer: Pointer) -> Pointer:
        """From the element's pixels to the timeline's."""
        return evolve(pointer, x=pointer.x + self.left)

    def panned(self, dx: float) -> "Viewport":
        return evolve(self, left=max(0.0, min(self.left - dx, self.whole_width - self.width)))

    def zoomed(self, factor: float, x: float, to: float | None = None) -> "Viewport":
        """Zoom around the pixel `x`. With `to`, also move that pixel there."""
        zoom = max(1.0, min(_MOST_ZOOM, self.zoom * factor))
        place = GUTTER + (self.left + x - GUTTER) * zoom / self.zoom
        return evolve(self, zoom=zoom, left=place).panned(x if to is None else to)

    def showing(self, x: float) -> "Viewport":
        """Moved as little as will bring this pixel of the timeline into view."""
        return self.panned(max(0.0, self.left + _MARGIN - x) + min(0.0, self.right - _MARGIN - x))


@define
class TimelineState:
    viewport: Viewport = Factory(Viewport)
    span: float = 0.0  # Seconds across the timeline. It stands still during a gesture.
    ruler: str = "seconds"  # Or "ticks".


def viewport_of(store: Store) -> Viewport:
    return store.state(TimelineState).viewport
