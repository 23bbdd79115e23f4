"""The grips around the take-off: the detector's ends and radius and, from the top, the facing and the camera."""

import math

from attrs import evolve

from hangtime.editor import preview
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.canvas.snapping import grid_step
from hangtime.editor.common.camera import XY
from hangtime.editor.common.pointer import Drag, Pointer
from hangtime.editor.shell.history import Item
from hangtime.editor.shell.store import Store
from jumpcore.abilities.pole.targeting import capsule
from jumpcore.design.numbers import snap, tidy
from jumpcore.model import Detector

NEAR: Item = ("near", 0)
FAR: Item = ("far", 0)
RADIUS: Item = ("radius", 0)
TURN: Item = ("turn", 0)
CAMERA: Item = ("camera", 0)
_FACING_ARM, _CAMERA_ARM = 64, 104  # Pixels.
_ANGLE_STEP = 5.0
_EDGE_ON = 0.2  # Seen from the side, a capsule that points this little along x cannot be lengthened.


def grips(store: Store) -> dict[Item, XY]:
    found: dict[Item, XY] = {}
    if store.camera.mode != "tune":
        return found
    if detector := store.jump.detector:
        (ax, ay), (bx, by) = found[NEAR], found[FAR] = axis(store, detector)
        x, y = _beside(found[NEAR], found[FAR])
        found[RADIUS] = (ax + bx) / 2 + x * detector.radius, (ay + by) / 2 + y * detector.radius
    if store.camera.top:
        (x, _, z), rules, scale = preview.feet(store), store.rules, store.camera.scale
        # The camera stands behind the character, and looks at it.
        for item, way, arm in ((TURN, rules.facing, _FACING_ARM), (CAMERA, rules.camera, -_CAMERA_ARM)):
            found[item] = x + way[0] * arm / scale, z + way[1] * arm / scale
    return found


def axis(store: Store, detector: Detector) -> tuple[XY, XY]:
    near, far = lens_of(store).path(capsule(store.rules, detector, preview.feet(store), store.rules.facing))
    return near, far


def press(store: Store, item: Item, start: Pointer) -> Drag:
    detector, scale = store.jump.detector, store.camera.scale
    store.set_focus(item=item)

    def drag(pointer: Pointer) -> None:
        dx, dy = (pointer.x - start.x) / scale, (start.y - pointer.y) / scale
        if item in (TURN, CAMERA):
            _point_at(store, item, pointer)
        elif detector:
            if pointer.shift:  # Along one axis only.
                dx, dy = (dx, 0) if abs(dx) > abs(dy) else (0, dy)
            _reshape(store, detector, item, (dx, dy), grid_step(store, pointer.alt))

    return drag


def nudge(store: Store, item: Item, dx: int, dy: int) -> None:
    """Right and up make an angle or the radius larger."""
    step = grid_step(store)
    if item in (TURN, CAMERA):
        now = store.level.turn if item == TURN else store.level.camera_angle
        _set_angle(store, item, now + (dx + dy) * (_ANGLE_STEP if store.snapping else 1))
    elif (detector := store.jump.detector) and item == RADIUS:
        radius = max(step, tidy(detector.radius + (dx + dy) * step))
        store.edit_jump(evolve(store.jump, detector=evolve(detector, radius=radius)))
    elif detector:
        _reshape(store, detector, item, (dx * step, dy * step), None)


def _beside(near: XY, far: XY) -> XY:
    """Square to the axis, on its upper side."""
    size = math.dist(near, far)
    x, y = ((near[1] - far[1]) / size, (far[0] - near[0]) / size) if size else (1.0, 0.0)
    return (x, y) if (y, x) > (0, 0) else (-x, -y)


def _reshape(store: Store, detector: Detector, item: Item, by: XY, step: float | None) -> None:
    lens, rules = lens_of(store), store.rules
    if item == RADIUS:
        x, y = _beside(*axis(store, detector))
        moves = {"radius": by[0] * x + by[1] * y}
    else:
        x, z = rules.camera if detector.by_camera else rules.facing
        if lens.top:
            ahead, up = by[0] * x + by[1] * z, 0.0
        else:
            across, up, _ = lens.upright.inward((*by, 0.0))
            ahead = across / x if abs(x) > _EDGE_ON else 0.0
        moves = {f"{item[0]}_forward": ahead, f"{item[0]}_up": up}
    values = {name: getattr(detector, name) + move for name, move in moves.items() if move}
    values = {name: snap(value, step) if step else tidy(value) for name, value in values.items()}
    if step and values.get("radius", step) < step:
        values["radius"] = step
    store.edit_jump(evolve(store.jump, detector=evolve(detector, **values)))


def _point_at(store: Store, item: Item, pointer: Pointer) -> None:
    (from_x, _, from_z) = preview.feet(store)
    x, z = store.camera.to_level(pointer.at)
    x, z = x - from_x, z - from_z
    if item == CAMERA:
        x, z = -x, -z
    elif store.level.facing == "left":
        x = -x
    _set_angle(
        store, item, snap(math.degrees(math.atan2(z, x)), _ANGLE_STEP if store.snapping and not pointer.alt else 1)
    )


def _set_angle(store: Store, item: Item, degrees: float) -> None:
    level, degrees = store.level, tidy(180 - (180 - degrees) % 360)
    store.edit_level(evolve(level, turn=degrees) if item == TURN else evolve(level, camera_angle=degrees))
