"""Where the canvas looks. One scale serves both axes."""

from attrs import evolve, frozen

from jumpcore.design.numbers import round_step
from jumpcore.model.levels.box import Bounds

XY = tuple[float, float]
REACH_TOP = 104
"""Pixels at the top of the view that the tools and the leading sentence take in Reach mode."""
_LEAST_SCALE, _MOST_SCALE = 1e-7, 1e5


@frozen
class Camera:
    x: float = 0.0  # The middle of the view.
    y: float = 0.0
    scale: float = 1.0  # Pixels for each unit of length.
    width: float = 960.0  # Pixels.
    height: float = 540.0
    fit: str | None = "auto"  # What it frames again after a resize: "level", "jump" or "auto". None once moved by hand.
    stale: bool = True  # Whether that framing is still to be done.
    top: bool = False  # Whether it looks from the top; if so, `y` is depth.
    mode: str = "tune"  # What is drawn over the level: "tune", "reach" or "ai".

    @property
    def bounds(self) -> Bounds:
        (left, top), (right, bottom) = self.to_level((0, 0)), self.to_level((self.width, self.height))
        return left, bottom, right, top

    @property
    def grid(self) -> float:
        """The distance between the stronger grid lines."""
        return round_step(56 / self.scale)

    @property
    def divisions(self) -> int:
        return 4 if f"{self.grid:e}".startswith("2") else 5

    @property
    def fine_grid(self) -> float:
        """The distance between the fainter lines, which things snap to."""
        return self.grid / self.divisions

    def sees(self, a: XY, b: XY) -> bool:
        """Whether the box between two points comes into view."""
        across, up = self.width / 2 / self.scale, self.height / 2 / self.scale
        beside = min(a[0], b[0]) > self.x + across or max(a[0], b[0]) < self.x - across
        return not beside and min(a[1], b[1]) <= self.y + up and max(a[1], b[1]) >= self.y - up

    def to_level(self, pixel: XY) -> XY:
        return self.x + (pixel[0] - self.width / 2) / self.scale, self.y - (pixel[1] - self.height / 2) / self.scale

    def to_pixel(self, point: XY) -> XY:
        return self.width / 2 + (point[0] - self.x) * self.scale, self.height / 2 - (point[1] - self.y) * self.scale

    def panned(self, dx: float, dy: float) -> "Camera":
        """The picture moved by this many pixels."""
        return evolve(self, x=self.x - dx / self.scale, y=self.y + dy / self.scale, fit=None)

    def zoomed(self, factor: float, pixel: XY) -> "Camera":
        """The point under `pixel` stays where it is."""
        closer = evolve(self, scale=min(_MOST_SCALE, max(_LEAST_SCALE, self.scale * factor)))
        x, y = closer.to_pixel(self.to_level(pixel))
        return closer.panned(pixel[0] - x, pixel[1] - y)

    def framing(self, bounds: Bounds) -> "Camera":
        left, bottom, right, top = bounds
        side, above, below = min(48, self.width / 12), min(72, self.height / 6), min(40, self.height / 10)
        above = min(REACH_TOP, self.height / 3) if self.mode == "reach" else above
        across, up = max(right - left, 1e-9), max(top - bottom, 1e-9)
        scale = min((self.width - 2 * side) / across, (self.height - above - below) / up)
        scale = min(_MOST_SCALE, max(_LEAST_SCALE, scale))
        y = (bottom + top) / 2 + (above - below) / 2 / scale
        return evolve(self, x=(left + right) / 2, y=y, scale=scale, stale=False)
