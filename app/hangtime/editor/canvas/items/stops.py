"""The path of a moving solid. An item is ("stop", index of the solid, number), drawn where the solid's middle goes."""

from collections.abc import Iterable

from hangtime.editor.canvas.items.shared.base import ThingKind
from hangtime.editor.canvas.items.shared.snapping import on_grid
from hangtime.editor.canvas.items.solids import SolidKind
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.common.camera import XY
from hangtime.editor.common.geometry import middle_of
from hangtime.editor.common.pointer import Pointer
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.forms.description import Section
from hangtime.editor.shell import Item
from jumpcore import InputError, Level, Solid
from jumpcore.design.numbers import tidy
from jumpcore.limits import MAX_FIXTURE_POINTS
from jumpcore.model.paths import inserted, put, without


class StopKind(ThingKind):
    """A path has no depth, so the Top view leaves it out."""

    names, field = ("stop",), "solids"
    modes = SolidKind.modes

    def items(self) -> list[Item]:
        return [("stop", index, n) for index, solid in self._movers() for n in range(len(_offsets(solid)))]

    def exists(self, item: Item) -> bool:
        return not self.lens.top and super().exists(item) and item[-1] < len(_offsets(self.things[item[1]]))

    def anchor(self, item: Item) -> XY:
        return _line(self.things[item[1]])[item[-1] + 1]

    def extent(self) -> Iterable[XY]:
        return (corner for _, solid in self._movers() for by in _offsets(solid) for corner in _outline(solid, by))

    def points(self) -> dict[Item, XY]:
        return {item: self.anchor(item) for item in self.items()}

    def moved(self, item: Item, place: XY) -> Level:
        x, y = _line(self.things[item[1]])[0]
        return put(self.level, ("solids", item[1], "path", "by", item[-1]), (tidy(place[0] - x), tidy(place[1] - y)))

    def move(self, item: Item, place: XY, pointer: Pointer, axis: int | None) -> None:
        """The offset goes by the grid, wherever the solid's middle is."""
        (x, y), (to_x, to_y) = _line(self.things[item[1]])[0], place
        dx, dy = on_grid(self.store, (to_x - x, to_y - y), pointer)
        self.store.edit_level(self.moved(item, self.along(axis, item, (x + dx, y + dy))))

    def add_stop(self, index: int, after: int | None) -> None:
        """Add a stop half-way to the next one. After the last, the last stretch is repeated."""
        by = _offsets(self.things[index])
        after = len(by) - 1 if after is None else after
        if len(by) == MAX_FIXTURE_POINTS:
            raise InputError(f"A path can have at most {MAX_FIXTURE_POINTS} stops.")
        (x, y), last = by[after], after == len(by) - 1
        (other_x, other_y), share = (((0.0, 0.0), *by)[after], -1.0) if last else (by[after + 1], 0.5)
        new = tidy(x + (other_x - x) * share), tidy(y + (other_y - y) * share)
        level = put(self.level, ("solids", index, "path", "by"), inserted(by, after + 1, new))
        self.store.edit_level(level, item=("stop", index, after + 1))

    def duplicate(self, item: Item) -> None:
        SolidKind(self.store).duplicate(("solid", item[1]))

    def delete(self, item: Item, whole: bool) -> None:
        """Deleting a path's only stop deletes the path."""
        index, rest = item[1], without(_offsets(self.things[item[1]]), item[-1])
        if whole:
            SolidKind(self.store).delete(("solid", index), whole)
        elif rest:
            level = put(self.level, ("solids", index, "path", "by"), rest)
            self.store.edit_level(level, item=("stop", index, max(0, item[-1] - 1)))
        else:
            self.store.edit_level(put(self.level, ("solids", index, "path"), None), item=("solid", index))

    def section(self, item: Item) -> Section:
        group, (x, y) = SolidKind(self.store).section(("solid", item[1])), _offsets(self.things[item[1]])[item[-1]]
        note = f"Stop {item[-1] + 1} is {x:g} across and {y:g} up. Drag it, or use the arrow keys."
        return group | {"note": note, "actions": [["− Stop", "item.delete"], *group["actions"]]}

    def still_things(self) -> tuple[Solid, ...]:
        return tuple(solid for index, solid in self._movers() if index != self._in_hand())

    def draw_things(self, sketch: Sketch, things: tuple[Solid, ...]) -> None:
        for solid in things:
            self._draw_path(sketch, solid, self.theme.muted)

    def draw(self, sketch: Sketch, labels: Labels) -> None:
        """The path of the selected solid is on the overlay, so that a drag does not repaint the level."""
        for solid in (solid for index, solid in self._movers() if index == self._in_hand()):
            self._draw_path(sketch, solid, self.theme.accent)
        if item := self.selected:
            sketch.dot(self.anchor(item), 11, self.theme.accent, self.theme.accent, 1.5, "square")

    def _draw_path(self, sketch: Sketch, solid: Solid, colour: str) -> None:
        line = _line(solid)
        sketch.line([*line, line[0]] if solid.path and solid.path.loop else line, colour, 1.5, dash="dotted")
        for by in ((0.0, 0.0), *_offsets(solid)):
            sketch.line(_outline(solid, by), colour, 1, 0.5, "dashed")
        for stop in line[1:]:
            sketch.dot(stop, 9, self.theme.canvas, colour, 1.5, "square")

    def _movers(self) -> list[tuple[int, Solid]]:
        movers = self.store.cached("movers", self.level, lambda: [it for it in enumerate(self.things) if it[1].path])
        return [] if self.lens.top else movers

    def _in_hand(self) -> int | None:
        item = self.store.focus.item
        return item[1] if item and item[0] in ("solid", "stop") else None


def _offsets(solid: Solid) -> tuple[XY, ...]:
    return solid.path.by if solid.path else ()


def _line(solid: Solid) -> list[XY]:
    x, y = middle_of(solid.bounds)
    return [(x + dx, y + dy) for dx, dy in ((0.0, 0.0), *_offsets(solid))]


def _outline(solid: Solid, by: XY) -> list[XY]:
    return [(x + by[0], y + by[1]) for x, y in (*solid.outline, *solid.outline[: not solid.is_line])]
