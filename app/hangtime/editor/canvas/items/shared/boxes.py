"""The base of the kinds that are boxes, with an `id`, `x`, `y`, `width` and `height`. Their edges can be dragged."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import Any

from attrs import evolve

from hangtime.editor.canvas.items.shared.base import LINE_REACH, ThingKind
from hangtime.editor.canvas.items.shared.snapping import grid_step, on_grid
from hangtime.editor.common.camera import XY
from hangtime.editor.common.geometry import corners, within
from hangtime.editor.common.pointer import Drag, Pointer
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.shell import Item
from jumpcore import InputError, Level
from jumpcore.design.numbers import tidy
from jumpcore.model.levels.box import Bounds
from jumpcore.model.paths import put

Edges = tuple[int, int]
"""Which edges of a box are held, across and up: −1 is the lower edge, 1 the upper, and 0 neither."""

_CURSORS = {(1, 0): "ew-resize", (0, 1): "ns-resize", (1, 1): "nesw-resize", (1, -1): "nwse-resize"}


class BoxKind(ThingKind):
    """A box has no depth, so the Top view leaves it out."""

    name_field = "id"

    @property
    def is_shown(self) -> bool:
        return not self.lens.top

    @property
    def can_widen(self) -> bool:
        return True

    def bounds(self, box: Any) -> Bounds:
        """Where the box is drawn."""
        return box.x, box.y, box.x + box.width, box.y + box.height

    def resized(self, box: Any, bounds: Bounds, edges: Edges) -> Any:
        """The box after `edges` have been moved so that it is drawn at `bounds`."""
        left, bottom, right, top = bounds
        return evolve(box, x=tidy(left), y=tidy(bottom), width=tidy(right - left), height=tidy(top - bottom))

    def covers(self, box: Any, place: XY, slack: float) -> bool:
        return within(self.bounds(box), place, slack)

    def drawing_order(self) -> Sequence[int]:
        return range(len(self.things))

    def items(self) -> list[Item]:
        return [(self.names[0], index) for index in range(len(self.things)) if self.is_shown]

    def exists(self, item: Item) -> bool:
        return self.is_shown and super().exists(item)

    def anchor(self, item: Item) -> XY:
        left, _, _, top = self.bounds(self.things[item[1]])
        return left, top

    def extent(self) -> Iterable[XY]:
        return (corner for box in self.things if self.is_shown for corner in corners(self.bounds(box))[::2])

    def item_at(self, pointer: Pointer) -> Item | None:
        item, boxes = self.selected, self.things
        if item and any(self._edges_at(item, pointer)):
            return item
        place, slack = self.camera.to_level(pointer.at), 3 / self.camera.scale
        order = reversed(self.drawing_order()) if self.is_shown else ()
        return next(((self.names[0], index) for index in order if self.covers(boxes[index], place, slack)), None)

    def cursor(self, item: Item, pointer: Pointer) -> str:
        x, y = self._edges_at(item, pointer)
        return _CURSORS.get((x, y)) or _CURSORS.get((-x, -y), "move")

    def press(self, item: Item, start: Pointer) -> Drag:
        store, edges = self.store, self._edges_at(item, start)
        if not any(edges):
            return super().press(item, start)

        def drag(pointer: Pointer) -> None:
            place = on_grid(store, store.camera.to_level(pointer.at), pointer)
            self._move_edges(item, edges, place, grid_step(store, pointer.alt))

        return drag

    def moved(self, item: Item, place: XY) -> Level:
        box = evolve(self.things[item[1]], x=tidy(place[0]), y=tidy(place[1] - self.things[item[1]].height))
        return put(self.level, (self.field, item[1]), box)

    def resize(self, item: Item, dx: int, dy: int) -> None:
        (_, _, right, top), step = self.bounds(self.things[item[1]]), grid_step(self.store)
        self._move_edges(item, (abs(dx), abs(dy)), (right + dx * step, top + dy * step), step)

    def spanned(self, corner: XY, opposite: XY) -> dict[str, Any]:
        """The `x`, `y`, `width` and `height` of a new box. It is at least one grid step each way."""
        if not self.is_shown:
            raise InputError(f"A {self.title.lower()} has no depth, so it is placed in the Side view.")
        (left, right), (bottom, top) = sorted((corner[0], opposite[0])), sorted((corner[1], opposite[1]))
        width, height = (tidy(size) or grid_step(self.store) for size in (right - left, top - bottom))
        return {"x": tidy(left), "y": tidy(top - height), "width": width, "height": height}

    def hand_drawn(self, box: Any) -> Any:
        """Mark a new box of an imported level, so that it stays when the map is imported again."""
        return evolve(box, drawn=self.level.source is not None) if hasattr(box, "drawn") else box

    def append(self, thing: Any) -> None:
        super().append(self.hand_drawn(thing))

    def copy(self, thing: Any) -> Any:
        return self.hand_drawn(super().copy(thing))

    def still_things(self) -> tuple[Any, ...]:
        return self.unselected() if self.is_shown else ()

    def draw_selected(self, sketch: Sketch, item: Item) -> None:
        self.draw_things(sketch, (box := self.things[item[1]],))
        left, bottom, right, top = bounds = self.clipped(self.bounds(box))
        sketch.outline(corners(bounds), self.theme.accent, 1.5)
        middle = (left + right) / 2, (bottom + top) / 2
        for grip in product((left, middle[0], right) if self.can_widen else middle[:1], (bottom, middle[1], top)):
            if grip != middle:
                sketch.dot(grip, 7, self.theme.canvas, self.theme.accent, 1.5, "square")

    def clipped(self, bounds: Bounds) -> Bounds:
        """In the Top view a box may be endless, so it is cut off just outside the view."""
        (left, near, right, far), (_, bottom, _, top), margin = bounds, self.camera.bounds, 20 / self.camera.scale
        if not self.lens.top:
            return bounds
        return left, min(far, max(near, bottom - margin)), right, max(near, min(far, top + margin))

    def _edges_at(self, item: Item, pointer: Pointer) -> Edges:
        """Only the selected box has edges to grab."""
        left, bottom, right, top = self.bounds(self.things[item[1]])
        (x0, y1), (x1, y0) = self.camera.to_pixel((left, bottom)), self.camera.to_pixel((right, top))
        (x, y), reach = pointer.at, LINE_REACH * pointer.hit_scale
        if item != self.store.focus.item or not (x0 - reach <= x <= x1 + reach and y0 - reach <= y <= y1 + reach):
            return 0, 0

        def side(at: float, low: float, high: float) -> int:
            inside = min(reach, (high - low) / 4)  # The middle of a thin box is left for moving it.
            return 0 if low == high else -1 if at < low + inside else 1 if at > high - inside else 0

        return side(x, x0, x1) if self.can_widen else 0, -side(y, y0, y1)

    def _move_edges(self, item: Item, edges: Edges, place: XY, least: float) -> None:
        """Put the held edges at `place`, leaving the box no thinner than `least`."""
        box, (x, y) = self.things[item[1]], place
        left, bottom, right, top = self.bounds(box)
        bounds = (
            min(x, right - least) if edges[0] < 0 else left,
            min(y, top - least) if edges[1] < 0 else bottom,
            max(x, left + least) if edges[0] > 0 else right,
            max(y, bottom + least) if edges[1] > 0 else top,
        )
        self.store.edit_level(put(self.level, (self.field, item[1]), self.resized(box, bounds, edges)))
