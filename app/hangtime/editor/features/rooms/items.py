"""Rooms on the canvas. They come from the map, so they can be selected but not moved."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from hangtime.editor.canvas.items.shared.base import Caption, ItemKind
from hangtime.editor.canvas.labels import RIGHT, Labels
from hangtime.editor.canvas.panning import pan
from hangtime.editor.common.camera import XY
from hangtime.editor.common.geometry import corners, halfway
from hangtime.editor.common.pointer import Drag, Pointer
from hangtime.editor.common.sketch import Sketch, shorten
from hangtime.editor.features.rooms.commands import go_to_room
from hangtime.editor.forms.description import Section
from hangtime.editor.shell import Item
from hangtime.editor.shell.description import Action
from jumpcore.model.levels.source import JoinedRoom

if TYPE_CHECKING:
    from jumpcore.reach.terrain.rooms import Doorway

_INSET = 14  # Pixels from a room's top left corner, or from the edge of the view, to its handle.
_TOOLS = 44  # Pixels that the buttons along the top take.
_LEAST = 48  # Pixels of a room that must show for it to be named.


class RoomKind(ItemKind):
    names, modes, layer = ("room",), ("tune", "reach"), 7

    @property
    def _rooms(self) -> tuple[JoinedRoom, ...]:
        return () if self.lens.top else self.level.rooms

    def items(self) -> list[Item]:
        return []  # Rooms have keys of their own.

    def exists(self, item: Item) -> bool:
        return bool(item[1] < len(self._rooms))

    def extent(self) -> Iterable[XY]:
        return [corner for room in self._rooms for corner in corners(room.bounds)]

    def handles(self) -> dict[Item, XY]:
        """A handle is at the top left of the part that shows, so a neighbour at the edge of the view has one too."""
        camera, found = self.camera, dict[Item, XY]()
        for index, (x0, y0, x1, y1) in enumerate(room.bounds for room in self._rooms):
            (left, top), (right, bottom) = camera.to_pixel((x0, y1)), camera.to_pixel((x1, y0))
            left, top = max(left, 0), max(top, _TOOLS)
            if min(min(right, camera.width) - left, min(bottom, camera.height) - top) >= _LEAST / 2:
                found["room", index] = camera.to_level((left + _INSET, top + _INSET))
        return found

    def cursor(self, item: Item, pointer: Pointer) -> str:
        return "pointer"

    def press(self, item: Item, start: Pointer) -> Drag:
        self.store.on_click = lambda: self.activate(item)
        return pan(self.store, start)

    def activate(self, item: Item) -> None:
        go_to_room(self.store, item[1])

    def section(self, item: Item) -> Section:
        room = self._rooms[item[1]]
        ways = [way for way in self._doorways() if room.id in way.rooms]
        arrows = {name: _arrow(room, way) for way in ways for name in way.rooms if name != room.id}
        actions: list[Action] = [
            [f"{arrows[other.id]} {other.id}", "room.go", {"index": index}]
            for index, other in enumerate(self._rooms)
            if other.id in arrows
        ]
        in_reach = self.camera.mode == "reach"
        actions.append(["+ Check", "check.room", {"name": room.id}] if in_reach else ["Take off here", "room.start"])
        note = "It opens into these rooms." if ways else "No gap that the character fits leads to another room."
        return {"id": "item", "title": f"Room: {room.id}", "fields": [], "spare": [], "note": note, "actions": actions}

    def still_things(self) -> tuple[object, ...]:
        return (self._rooms, self._doorways()) if self._rooms else ()

    def draw_things(self, sketch: Sketch, things: tuple[object, ...]) -> None:
        self.draw_in_play(sketch)
        for way in self._doorways() if things else ():
            sketch.line(way.ends, self.theme.target, 2, dash="dotted")
            sign = "↔" if _is_upright(way) else "↕"
            sketch.label(halfway(way.ends), sign, self.theme.target, align="center", bold=True, plate=self.theme.canvas)

    def draw_in_play(self, sketch: Sketch) -> None:
        for room in self._rooms:
            sketch.outline(corners(room.bounds), self.theme.muted, 1, 0.8, "dashed")

    def captions_in_play(self) -> list[Caption]:
        return [Caption(room.id, room.bounds, self.theme.muted) for room in self._rooms]

    def draw_selected(self, sketch: Sketch, item: Item) -> None:
        sketch.outline(corners(self._rooms[item[1]].bounds), self.theme.accent, 2)

    def reserve(self, labels: Labels) -> None:
        for at in self.handles().values():
            labels.avoid(at, 6)

    def draw(self, sketch: Sketch, labels: Labels) -> None:
        for item, at in self.handles().items():
            room, colour = self._rooms[item[1]], self.theme.accent if item == self.selected else self.theme.text
            sketch.dot(at, 9, self.theme.canvas, colour, 1.5, "square")
            if (space := room.width * self.camera.scale - 2 * _INSET) >= _LEAST:
                labels.add(at, [(shorten(room.id, space), colour)], RIGHT, needed=False)

    def _doorways(self) -> list[Doorway]:
        """The doorways are found again only when a drag has ended."""
        from jumpcore.reach.terrain.rooms import doorways

        project = self.store.settled.project
        level, character = project.levels[self.store.focus.level], project.character
        inputs = level.rooms, level.solids, level.gravity_angle, character.width, character.height
        return self.store.cached("doorways", inputs, lambda: doorways(level, character))


def _is_upright(way: Doorway) -> bool:
    return abs(way.ends[1][0] - way.ends[0][0]) < 1e-6


def _arrow(room: JoinedRoom, way: Doorway) -> str:
    x, y = way.ends[0]
    if _is_upright(way):
        return "→" if x > room.x + room.width / 2 else "←"
    return "↑" if y > room.y + room.height / 2 else "↓"
