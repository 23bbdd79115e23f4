"""A level as its character meets it. Motion always has y up, so a level whose gravity points elsewhere is turned."""

from attrs import evolve

from jumpcore.limits import MAX_NUMBER
from jumpcore.model import Solid
from jumpcore.motion.arithmetic import heading
from jumpcore.motion.state import Vector


class Upright:
    """Between a level's own coordinates and those in which its gravity is down."""

    def __init__(self, gravity_angle: float = 0.0) -> None:
        cos, sin = heading(gravity_angle)
        self.turned = (cos, sin) != (1, 0)
        self.up = -sin + 0.0, cos
        self.right = (cos, sin) if cos >= 0 else (-cos, -sin)  # Upside down, the stick's right is still the screen's.

    def inward(self, point: Vector) -> Vector:
        x, y, z = point
        return (x * self.right[0] + y * self.right[1], x * self.up[0] + y * self.up[1], z) if self.turned else point

    def outward(self, point: Vector) -> Vector:
        x, y, z = point
        return (x * self.right[0] + y * self.up[0], x * self.right[1] + y * self.up[1], z) if self.turned else point

    def solid(self, solid: Solid) -> Solid:
        if not self.turned:
            return solid
        if solid.path:
            by = tuple((_within(x), _within(y)) for x, y, _ in (self.inward((*stop, 0.0)) for stop in solid.path.by))
            solid = evolve(solid, path=evolve(solid.path, by=by))
        corners = [self.inward((x, y, 0.0))[:2] for x, y in solid.outline]
        corners = [(_within(x), _within(y)) for x, y in corners]
        if solid.points is None and 0 in self.up:
            (left, bottom), (right, top) = min(corners), max(corners)
            sides = (solid.height, solid.width) if self.up[0] else (solid.width, solid.height)
            if right > left and top > bottom:
                return evolve(solid, x=left, y=bottom, width=sides[0], height=sides[1])
        if solid.points is None and solid.kind == "one_way":
            corners.append(corners[0])
        return evolve(solid, x=None, y=None, width=None, height=None, points=tuple(corners))


def _within(value: float) -> float:
    return min(MAX_NUMBER, max(-MAX_NUMBER, value))
