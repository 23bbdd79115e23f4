"""The base of the kinds whose points are places for the character's feet. These points snap to surfaces."""

from functools import cached_property

from attrs import evolve

from hangtime.editor.canvas.items.shared.base import ThingKind
from hangtime.editor.canvas.items.shared.snapping import footing
from hangtime.editor.common.camera import XY
from hangtime.editor.common.pointer import Drag, Pointer
from hangtime.editor.forms.description import Section
from hangtime.editor.forms.sections import with_points
from hangtime.editor.shell import Item
from jumpcore import Level, Point, World
from jumpcore.design.numbers import tidy
from jumpcore.errors import Path
from jumpcore.model.paths import get, put
from jumpcore.motion.state import Vector


def point_at(place: Vector) -> Point:
    return Point(x=place[0], y=place[1], z=place[2])


class FeetKind(ThingKind):
    attributes: tuple[str, ...] = ()  # For each of `names`, the attribute of the thing that holds that point.

    @cached_property
    def world(self) -> World:
        return self.store.world

    def path(self, item: Item) -> Path:
        """Where an item's point is in the level."""
        return self.field, item[1], self.attributes[self.names.index(item[0])]

    def point(self, item: Item) -> Point:
        point: Point = get(self.level, self.path(item))
        return point

    def items(self) -> list[Item]:
        return [(name, index) for index in range(len(self.things)) for name in self.names]

    def points(self) -> dict[Item, XY]:
        return {item: self.anchor(item) for item in self.items()}

    def anchor(self, item: Item) -> XY:
        return self.lens.of_level(self.point(item).xyz)

    def moved(self, item: Item, place: XY) -> Level:
        return put(self.level, self.path(item), point_at(self.lens.placed(self.point(item).xyz, place)))

    def snapped(self, item: Item, place: XY, pointer: Pointer) -> Vector:
        return footing(self.store, self.world, self.point(item).xyz, place, pointer)

    def move(self, item: Item, place: XY, pointer: Pointer, axis: int | None) -> None:
        feet = self.snapped(item, place, pointer)
        if axis is None:
            self.store.edit_level(put(self.level, self.path(item), point_at(feet)))
        else:
            self.store.edit_level(self.moved(item, self.along(axis, item, self.lens.of_level(feet))))

    def add_feet(self, tool: str, first: Point, last: Point | None) -> None:
        """Add a thing for a drag from `first` to `last`, or for a click at `first`."""
        raise NotImplementedError

    def add(self, tool: str, at: XY, to: XY | None = None) -> None:
        """Add a thing on the floor under a place, if there is a floor."""
        point, upright = self.lens.placed(self.store.takeoff.xyz, at), self.lens.upright
        feet = upright.inward(point)
        hit = self.world.sweep(feet, (0.0, min(0.0, self.world.bottom - feet[1]), 0.0)) if self.level.solids else None
        self.add_feet(tool, point_at(upright.outward(hit.position) if hit else point), None)

    def press_tool(self, tool: str, start: Pointer) -> Drag:
        store, takeoff = self.store, self.store.takeoff.xyz  # It gives the coordinate that the view cannot show.

        def stand(pointer: Pointer) -> Point:
            return point_at(footing(store, self.world, takeoff, store.camera.to_level(pointer.at), pointer))

        store.tool = "select"
        self.add_feet(tool, first := stand(start), None)
        return lambda pointer: self.add_feet(tool, first, stand(pointer))

    def beside(self, point: Point) -> Point:
        """Where a thing's second point goes if a click gives only the first."""
        return evolve(point, x=tidy(point.x + 3 * self.camera.grid))

    def section_with(self, item: Item, note: str, **labels: str) -> Section:
        """The thing's group, with the coordinates of the points that `labels` names."""
        return with_points(self.store, self.thing_section(item), self.thing_path(item), **labels) | {"note": note}
