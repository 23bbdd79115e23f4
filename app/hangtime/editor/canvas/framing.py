"""What the camera takes in when it is asked to fit."""

import math
from collections.abc import Iterable, Iterator

from hangtime.editor import preview
from hangtime.editor.canvas.hooks import FRAMED
from hangtime.editor.canvas.items.kinds import all_kinds
from hangtime.editor.canvas.items.shared.grips import DetectorGrips
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.shell import Store
from jumpcore.model.levels.box import Bounds
from jumpcore.motion.state import Vector

_LARGEST_AUTO = 6  # A level more than this many times the jump's size opens on the jump.
_LARGEST_BUSY = 2.5  # The same for a jump with a detector or from a fixture, which has more labels to make room for.


def settle_camera(store: Store) -> None:
    camera = store.camera
    if camera.fit is None or not camera.stale or store.gesture == "canvas":  # Nothing moves under a held pointer.
        return
    if camera.mode != "tune":
        store.camera = camera.framing(_survey_bounds(store))
        return
    jump = _jump_bounds(store)
    level = _around([jump, *_level_bounds(store)])
    whole, close = camera.framing(level), camera.framing(jump)
    busy = store.jump.detector is not None or preview.perch(store) is not None
    too_large = close.scale > (_LARGEST_BUSY if busy else _LARGEST_AUTO) * whole.scale
    if camera.fit == "auto" and too_large:
        margin = (jump[2] - jump[0]) / (4 if busy else 2)
        close = camera.framing((jump[0] - margin, jump[1] - margin / 2, jump[2] + margin, jump[3] + margin / 2))
    store.camera = close if camera.fit == "jump" or (camera.fit == "auto" and too_large) else whole


def _survey_bounds(store: Store) -> Bounds:
    """The level, with room for a jump off its top; or, for the agent's jump, all that it searches."""
    lens, agent = lens_of(store), store.level.agent
    points = [lens.upright.inward(store.level.spawn.xyz)]
    boxes = list(_level_bounds(store))
    if (room := store.level.room) and not lens.top:
        boxes.append(room.bounds)
    if store.camera.mode == "ai" and agent:
        points = [lens.upright.inward(end.xyz) for end in (agent.start, agent.goal)]
        points += _added_points(store)
        boxes = [] if store.camera.fit == "jump" else boxes
    boxes += [(x, y, x, y) for x, y in lens.path(points)]
    left, bottom, right, top = _around(boxes)
    return left - store.size / 2, bottom, right + store.size / 2, top + store.size * (1 if lens.top else 2)


def _jump_bounds(store: Store) -> Bounds:
    lens = lens_of(store)
    wide, high, detector = store.project.character.width, store.project.character.height, store.jump.detector
    points = [sample.position for sample in preview.previewed(store).samples]
    points += _added_points(store)
    if late := preview.late_jump(store):
        points += [
            sample.position for sample in late.flight.samples if math.dist(late.fall[0], points[0]) < 8 * store.size
        ]
    corners = ((x + side, y + up, z + side) for x, y, z in points for side in (-wide, wide) for up in (0, high))
    boxes = [(x, y, x, y) for x, y in lens.path(corners)]
    if detector:
        size = detector.radius
        boxes += [(x - size, y - size, x + size, y + size) for x, y in DetectorGrips(store).axis(detector)]
    left, bottom, right, top = _around(boxes)
    if lens.top:  # With room for the facing and the camera to go round.
        (x, _, z), room = preview.feet(store), max(right - left, top - bottom, store.size) / 3
        return _around([(left, bottom, right, top), (x - room, z - room, x + room, z + room)])
    room = store.size if (left, bottom) == (right, top) else 0.0
    return left - room, bottom - room, right + room, top + room


def _level_bounds(store: Store) -> Iterator[Bounds]:
    yield from ((x, y, x, y) for kind in all_kinds(store) for x, y in kind(store).extent())
    if (picture := store.level.backdrop) and not store.camera.top:
        yield picture.x, picture.y, picture.x + picture.width, picture.y + picture.height


def _added_points(store: Store) -> list[Vector]:
    return [point for framed in store.contributions(FRAMED) for point in framed(store)]


def _around(boxes: Iterable[Bounds]) -> Bounds:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)
