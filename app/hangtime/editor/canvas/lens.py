"""From three dimensions to the canvas's two. Side shows the level's x and y; Top looks along its gravity, with z up."""

from collections.abc import Iterable
from functools import lru_cache

from hangtime.editor.common.camera import XY
from hangtime.editor.shell import Store
from jumpcore import Character, Solid
from jumpcore.design.numbers import tidy
from jumpcore.limits import MAX_NUMBER
from jumpcore.model.levels.box import Bounds
from jumpcore.motion.geometry.upright import Upright
from jumpcore.motion.state import Vector


class Lens:
    def __init__(self, top: bool, gravity_angle: float) -> None:
        self.top, self.upright = top, Upright(gravity_angle)

    def of_level(self, point: Vector) -> XY:
        return self.of_motion(self.upright.inward(point)) if self.top else point[:2]

    def of_motion(self, point: Vector) -> XY:
        """Where to draw a point that the core has worked out, which has y against gravity."""
        return (point[0], point[2]) if self.top else self.upright.outward(point)[:2]

    def path(self, points: Iterable[Vector]) -> list[XY]:
        if self.top or self.upright.turned:
            return [self.of_motion(point) for point in points]
        return [point[:2] for point in points]

    def placed(self, point: Vector, at: XY) -> Vector:
        """A point of the level, moved to where it is drawn `at`. What cannot be seen of it stays."""
        if not self.top:
            return at[0], at[1], point[2]
        x, y, z = self.upright.outward((at[0], self.upright.inward(point)[1], at[1]))
        return (tidy(x), tidy(y), z) if self.upright.turned else (x, y, z)

    def body(self, character: Character, feet: Vector) -> list[XY]:
        """The outline of the character's box, which is as deep as it is wide."""
        (x, y, z), half, top = feet, character.width / 2, feet[1] + character.height
        return self.path([(x - half, y, z - half), (x + half, y, z - half), (x + half, top, z + half),
                          (x - half, top, z + half)])  # fmt: skip

    def bounds(self, solid: Solid) -> Bounds:
        """From the top, a solid with no depth has no end."""
        if not self.top:
            return solid.bounds
        left, _, right, _ = self._upright_bounds(solid)
        if solid.depth is None:
            return left, -MAX_NUMBER, right, MAX_NUMBER
        return left, solid.z or 0.0, right, (solid.z or 0.0) + solid.depth

    def stacked(self, solids: tuple[Solid, ...]) -> list[int]:
        """The solids' indices, in the order that they are drawn."""
        order = list(range(len(solids)))
        if self.top:
            order.sort(key=lambda n: (solids[n].depth is not None, self._upright_bounds(solids[n])[3]))
        return order

    def _upright_bounds(self, solid: Solid) -> Bounds:
        if not self.upright.turned:
            return solid.bounds
        xs, ys, _ = zip(*(self.upright.inward((x, y, 0.0)) for x, y in solid.outline), strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def above(self) -> tuple[int, int]:
        """The side of a point that is away from the ground, as labels count sides."""
        x, y = (0.0, 1.0) if self.top else self.upright.up
        return round(x), -round(y)


lens_for = lru_cache(4)(Lens)


def lens_of(store: Store) -> Lens:
    return lens_for(store.camera.top, store.level.gravity_angle)
