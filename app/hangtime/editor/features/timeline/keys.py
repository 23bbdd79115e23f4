"""A curve's keys and tangent handles under the pointer and the keyboard."""

import math

from attrs import evolve

from hangtime.editor import preview
from hangtime.editor.common.camera import XY
from hangtime.editor.common.pointer import Drag, Pointer
from hangtime.editor.features.timeline.layout import Layout
from hangtime.editor.shell import Store
from jumpcore import InputError, Jump
from jumpcore.design.edits.keys import (
    ARRIVING,
    LEAVING,
    extend_curve,
    move_key,
    place_for_key,
    split_curve,
    turn_tangent,
)
from jumpcore.design.numbers import round_step, snap
from jumpcore.model import Key
from jumpcore.model.edits import with_key_added
from jumpcore.model.paths import inserted
from jumpcore.motion.curve import curve_of

_HANDLE = 38  # Pixels from a key to its handle.
_REACH = 9
_MAGNET = 3

Part = tuple[int, int | None]
"""A key's index, and for one of its handles, the side."""


def handles(layout: Layout, jump: Jump, index: int) -> dict[int, XY]:
    """A key's handles, by side. Each shows only a direction, so its length is fixed unless it would be out of view."""
    key, found = jump.curve[index], {}
    x, y = layout.point(key.time, key.height)
    for side, sign, end in ((ARRIVING, -1, 0), (LEAVING, 1, len(jump.curve) - 1)):
        if index != end:
            across, down = layout.pixels_per_second, -curve_of(jump).tangents[index][side] * layout.pixels_per_unit
            scale = sign * _HANDLE / math.hypot(across, down)
            room = layout.height - 6 - y if down * scale > 0 else y - 6
            scale *= max(0.4, min(1.0, room / (abs(down * scale) or 1)))
            found[side] = x + across * scale, y + down * scale
    return found


def part_at(store: Store, layout: Layout, pointer: Pointer) -> Part | None:
    """The nearest key, or handle of the selected one. Of keys that coincide, the selected one."""
    jump, selected = store.jump, store.focus.phase
    if not jump.curve:
        return None
    places: dict[Part, XY] = {(n, None): layout.point(key.time, key.height) for n, key in enumerate(jump.curve)}
    places |= {(selected, side): place for side, place in handles(layout, jump, selected).items()}
    nearest = min(places, key=lambda part: (round(math.dist(places[part], pointer.at)), part[0] != selected))
    return nearest if math.dist(places[nearest], pointer.at) <= _REACH * pointer.hit_scale else None


def press(store: Store, layout: Layout, part: Part, start: Pointer) -> Drag:
    index, side = part
    store.set_focus(phase=index, item=None)
    return _move(store, layout, index, start) if side is None else _turn(store, layout, index, side, start)


def add_on_arc(store: Store, time: float) -> None:
    """Add a key that leaves the jump as it is. Past the last key, it goes on the fall under gravity."""
    jump, flight = store.jump, preview.metrics_for(store, None).flight
    index = place_for_key(jump, time)
    if index < len(jump.curve):
        _add(store, split_curve(jump, time), index)
        return
    if time > flight.end.time:
        raise InputError("The jump has landed by then. Double-click the graph to put a key there all the same.")
    speed = next(sample for sample in reversed(flight.samples) if sample.time <= time + 1e-9).speed
    _add(store, extend_curve(jump, time, flight.position_at(time)[1], speed), index)


def add_at(store: Store, layout: Layout, pointer: Pointer) -> None:
    """Add a key on the curve if the pointer is near it. Otherwise add it at the pointer, and the curve bends to it."""
    jump, curve = store.jump, curve_of(store.jump)
    time = snap(layout.time(pointer.x), layout.time_step)
    height, speed = curve.at(time)
    steepness = math.hypot(1, speed * layout.pixels_per_unit / layout.pixels_per_second)
    if time < curve.duration and abs(layout.y(height) - pointer.y) <= _REACH * min(steepness, 4):
        add_on_arc(store, time)
        return
    index, key = place_for_key(jump, time), Key(time=time, height=_height(layout, layout.height_at(pointer.y), [0.0]))
    _add(store, evolve(jump, curve=inserted(jump.curve, index, key)), index)


def _add(store: Store, jump: Jump, index: int) -> None:
    store.edit(with_key_added(store.project, store.focus.jump, jump, index), phase=index, item=None)


def _height(layout: Layout, height: float, magnets: list[float]) -> float:
    """Round a height to about a pixel, or to one of `magnets` if that is near."""
    nearest = min(magnets, key=lambda magnet: abs(magnet - height), default=math.inf)
    near = abs(nearest - height) * layout.pixels_per_unit <= _MAGNET
    return nearest if near else snap(height, round_step(0.5 / layout.pixels_per_unit))


def _move(store: Store, layout: Layout, index: int, start: Pointer) -> Drag:
    jump = store.jump
    key, levels = jump.curve[index], [0.0, *(other.height for other in jump.curve[max(0, index - 1) : index + 2])]

    def drag(pointer: Pointer) -> None:
        """The ground and the neighbours' heights attract, for a landing or a flat top, unless Alt is down."""
        dx, dy = pointer.x - start.x, pointer.y - start.y
        if pointer.shift:  # Along one axis only.
            dx, dy = (dx, 0) if abs(dx) > abs(dy) else (0, dy)
        time = snap(key.time + dx / layout.pixels_per_second, layout.time_step) if dx else key.time
        magnets = levels if store.snapping and not pointer.alt else []
        height = _height(layout, key.height - dy / layout.pixels_per_unit, magnets) if dy else key.height
        store.edit_jump(move_key(jump, index, time, height))

    return drag


def _turn(store: Store, layout: Layout, index: int, side: int, start: Pointer) -> Drag:
    jump = store.jump
    x, y = layout.point(jump.curve[index].time, jump.curve[index].height)
    grip_x, grip_y = handles(layout, jump, index)[side]
    sign = 1 if side == LEAVING else -1

    def drag(pointer: Pointer) -> None:
        """With Alt, this side turns alone."""
        across, up = sign * (grip_x + pointer.x - start.x - x), sign * (y - grip_y - pointer.y + start.y)
        per_slope = layout.pixels_per_second / layout.pixels_per_unit
        speed = snap(up / max(across, 1.0) * per_slope, round_step(per_slope / 200)) if abs(up) > 1.5 else 0.0
        store.edit_jump(turn_tangent(jump, index, side, speed, alone=pointer.alt))

    return drag
