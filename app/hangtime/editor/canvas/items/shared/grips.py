"""The grips around the take-off: the detector's ends and radius and, in the Top view, the facing and the camera."""

import math

from attrs import evolve

from hangtime.editor import preview
from hangtime.editor.canvas.arrows import draw_arrow
from hangtime.editor.canvas.items.shared.base import ItemKind
from hangtime.editor.canvas.items.shared.snapping import grid_step
from hangtime.editor.canvas.items.starts import TakeOffKind
from hangtime.editor.canvas.labels import BELOW, UP_RIGHT, Labels
from hangtime.editor.common.camera import XY
from hangtime.editor.common.pointer import Drag, Pointer
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.forms.description import Section
from hangtime.editor.shell import Item
from jumpcore.abilities.pole.targeting import capsule
from jumpcore.design.numbers import snap, tidy
from jumpcore.model import Detector

TURN: Item = ("turn", 0)
CAMERA: Item = ("camera", 0)
_FACING_ARM, _CAMERA_ARM = 64, 104  # Pixels.
_ANGLE_STEP = 5.0
_EDGE_ON = 0.2  # In the Side view, a capsule that points this little along x cannot be lengthened.


class _Grips(ItemKind):
    layer = 4

    def reserve(self, labels: Labels) -> None:
        for at in self.handles().values():
            labels.avoid(at)


class DetectorGrips(_Grips):
    names = "near", "far", "radius"

    def axis(self, detector: Detector) -> tuple[XY, XY]:
        """The near and far ends of the detector's capsule."""
        rules = self.store.rules
        near, far = self.lens.path(capsule(rules, detector, preview.feet(self.store), rules.facing))
        return near, far

    def handles(self) -> dict[Item, XY]:
        if (detector := self.store.jump.detector) is None:
            return {}
        (ax, ay), (bx, by) = near, far = self.axis(detector)
        x, y = _normal(near, far)
        edge = (ax + bx) / 2 + x * detector.radius, (ay + by) / 2 + y * detector.radius
        return {("near", 0): near, ("far", 0): far, ("radius", 0): edge}

    def press(self, item: Item, start: Pointer) -> Drag:
        detector, scale = self.store.jump.detector, self.camera.scale
        assert detector
        self.store.set_focus(item=item)

        def drag(pointer: Pointer) -> None:
            dx, dy = (pointer.x - start.x) / scale, (start.y - pointer.y) / scale
            if pointer.shift:  # Along one axis only.
                dx, dy = (dx, 0) if abs(dx) > abs(dy) else (0, dy)
            self._reshape(detector, item, (dx, dy), grid_step(self.store, pointer.alt))

        return drag

    def nudge(self, item: Item, dx: int, dy: int) -> None:
        """Right and up make the radius larger."""
        store, detector, step = self.store, self.store.jump.detector, grid_step(self.store)
        assert detector
        if item[0] == "radius":
            radius = max(step, tidy(detector.radius + (dx + dy) * step))
            store.edit_jump(evolve(store.jump, detector=evolve(detector, radius=radius)))
        else:
            self._reshape(detector, item, (dx * step, dy * step), None)

    def draw(self, sketch: Sketch, labels: Labels) -> None:
        for item, at in self.handles().items():
            self.draw_handle(
                sketch, item, at, 11, self.theme.accepted, 2, "diamond" if item[0] == "radius" else "circle"
            )

    def _reshape(self, detector: Detector, item: Item, by: XY, step: float | None) -> None:
        if item[0] == "radius":
            x, y = _normal(*self.axis(detector))
            moves = {"radius": by[0] * x + by[1] * y}
        else:
            x, z = self.store.rules.camera if detector.by_camera else self.store.rules.facing
            if self.lens.top:
                ahead, up = by[0] * x + by[1] * z, 0.0
            else:
                across, up, _ = self.lens.upright.inward((*by, 0.0))
                ahead = across / x if abs(x) > _EDGE_ON else 0.0
            moves = {f"{item[0]}_forward": ahead, f"{item[0]}_up": up}
        values = {name: getattr(detector, name) + move for name, move in moves.items() if move}
        values = {name: snap(value, step) if step else tidy(value) for name, value in values.items()}
        if step and values.get("radius", step) < step:
            values["radius"] = step
        self.store.edit_jump(evolve(self.store.jump, detector=evolve(detector, **values)))


class FacingGrips(_Grips):
    names = "turn", "camera"

    def exists(self, item: Item) -> bool:
        """These grips stay selected in the Side view, where their angles can still be typed."""
        return True

    def handles(self) -> dict[Item, XY]:
        """The camera stands behind the character, and looks at it."""
        if not self.lens.top:
            return {}
        (x, _, z), rules, scale = preview.feet(self.store), self.store.rules, self.camera.scale
        arms = (TURN, rules.facing, _FACING_ARM), (CAMERA, rules.camera, -_CAMERA_ARM)
        return {item: (x + way[0] * arm / scale, z + way[1] * arm / scale) for item, way, arm in arms}

    def press(self, item: Item, start: Pointer) -> Drag:
        store = self.store
        store.set_focus(item=item)

        def drag(pointer: Pointer) -> None:
            (to_x, to_z), (from_x, _, from_z) = store.camera.to_level(pointer.at), preview.feet(self.store)
            x, z = to_x - from_x, to_z - from_z
            x, z = (-x, -z) if item == CAMERA else (-x if self.level.facing == "left" else x, z)
            step = _ANGLE_STEP if store.snapping and not pointer.alt else 1
            self._set_angle(item, snap(math.degrees(math.atan2(z, x)), step))

        return drag

    def nudge(self, item: Item, dx: int, dy: int) -> None:
        """Right and up make the angle larger."""
        if not self.lens.top:
            super().nudge(item, dx, dy)
            return
        now = self.level.turn if item == TURN else self.level.camera_angle
        self._set_angle(item, now + (dx + dy) * (_ANGLE_STEP if self.store.snapping else 1))

    def section(self, item: Item) -> Section:
        return TakeOffKind(self.store).section(item)

    def draw(self, sketch: Sketch, labels: Labels) -> None:
        theme, level, scale = self.theme, self.level, self.camera.scale
        for item, at in self.handles().items():
            feet, chosen = self.lens.of_motion(preview.feet(self.store)), self.store.focus.item == item
            colour = theme.accent if chosen else theme.text
            if item == TURN:
                draw_arrow(sketch, feet, at, colour, scale)
                sketch.dot(at, 20, None, colour, 1.5)
                text = f"facing {level.facing}, turned {level.turn:g}°" if level.turn else "facing"
                labels.add(at, [(text, theme.muted)], UP_RIGHT, needed=chosen)
            else:
                sketch.line([at, feet], colour, 1, 0.5, "dotted")
                draw_arrow(sketch, at, (at[0] + (feet[0] - at[0]) / 3, at[1] + (feet[1] - at[1]) / 3), colour, scale)
                sketch.dot(at, 15, theme.canvas, colour, 1.5, "square_dot")
                labels.add(at, [(f"camera {level.camera_angle:g}°", theme.muted)], BELOW, needed=chosen)

    def _set_angle(self, item: Item, degrees: float) -> None:
        level, degrees = self.level, tidy(180 - (180 - degrees) % 360)
        self.store.edit_level(evolve(level, turn=degrees) if item == TURN else evolve(level, camera_angle=degrees))


def _normal(near: XY, far: XY) -> XY:
    """The unit vector that is square to the axis, on its upper side."""
    size = math.dist(near, far)
    x, y = ((near[1] - far[1]) / size, (far[0] - near[0]) / size) if size else (1.0, 0.0)
    return (x, y) if (y, x) > (0, 0) else (-x, -y)
