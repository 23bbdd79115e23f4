"""Poles, ledges and rails. An item is ("fixture", index) for all of one, or ("point", index, number) for one point."""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from hangtime.editor import preview
from hangtime.editor.canvas.items.shared.base import ACTIONS, LINE_REACH, ThingKind, Tool
from hangtime.editor.canvas.items.shared.feet import point_at
from hangtime.editor.canvas.items.shared.snapping import MAGNET
from hangtime.editor.canvas.labels import BELOW, Labels
from hangtime.editor.common.camera import XY
from hangtime.editor.common.geometry import share_along
from hangtime.editor.common.pointer import Drag, Pointer
from hangtime.editor.common.sketch import Sketch, shorten
from hangtime.editor.forms.description import Section
from hangtime.editor.forms.sections import section, with_form
from hangtime.editor.shell import Item
from hangtime.editor.shell.description import Action
from jumpcore import InputError, Level, Point
from jumpcore.abilities.rail.spline import Spline
from jumpcore.design.numbers import tidy
from jumpcore.limits import MAX_FIXTURE_POINTS
from jumpcore.model import Fixture
from jumpcore.model.paths import inserted, put, without
from jumpcore.motion.geometry.segments import between, length, moved
from jumpcore.motion.state import ORIGIN, Vector

_MOST_NAMES = 40
_LEDGE_HINT = "Drag along the ledge, or press Enter. Its plus signs add points."
_RAIL_HINT = "Drag from one end of the rail to the other, or press Enter. Then bend it by its points."


class FixtureKind(ThingKind):
    names, field = ("fixture", "point", "middle"), "fixtures"  # A "middle" is the plus sign that adds a point.
    tools = (
        Tool("pole", "Pole", "o", "A point to hang from.", "Click to place a pole, or press Enter.", in_menu=True),
        Tool("ledge", "Ledge", "u", "Straight stretches to hang from.", _LEDGE_HINT, in_menu=True),
        Tool("rail", "Rail", "i", "A curve to slide along.", _RAIL_HINT, in_menu=True),
    )

    def items(self) -> list[Item]:
        found: list[Item] = []
        for index, fixture in enumerate(self.things):
            found.append(("fixture", index))
            found += [("point", index, number) for number in range(len(fixture.points)) if fixture.kind != "pole"]
        return found

    def exists(self, item: Item) -> bool:
        return super().exists(item) and (item[0] == "fixture" or item[-1] < len(self.things[item[1]].points) > 1)

    def point(self, item: Item) -> Point:
        return self.level.fixtures[item[1]].points[item[-1] if item[0] == "point" else 0]

    def anchor(self, item: Item) -> XY:
        return self.lens.of_level(self.point(item).xyz)

    def extent(self) -> Iterable[XY]:
        return (self.lens.of_level(point) for fixture in self.things for point in line_of(fixture))

    def points(self) -> dict[Item, XY]:
        items = (item for item in self.items() if item[0] == "point" or self.things[item[1]].kind == "pole")
        return {item: self.anchor(item) for item in items}

    def handles(self) -> dict[Item, XY]:
        if (item := self.selected) is None:
            return {}
        return {("middle", item[1], n): self.lens.of_level(at) for n, at in enumerate(_middles(self.things[item[1]]))}

    def item_at(self, pointer: Pointer) -> Item | None:
        place, reach = self.camera.to_level(pointer.at), LINE_REACH * pointer.hit_scale / self.camera.scale
        for index, fixture in reversed(list(enumerate(self.things))):
            if fixture.kind != "pole" and self._nearest(fixture, place)[0] <= reach:
                return "fixture", index
        return None

    def hold_near(self, place: XY, pointer: Pointer) -> Vector | None:
        """What dragged feet snap to: a fixture's point if one is near, or else the nearest place on its line."""
        if not self.store.snapping or pointer.alt:
            return None
        points = [(math.dist(self.lens.of_level(p.xyz), place), p.xyz) for each in self.things for p in each.points]
        for found in (points, (self._nearest(fixture, place) for fixture in self.things)):
            gap, point = min(found, default=(math.inf, None))
            if gap <= MAGNET / self.camera.scale:
                return point
        return None

    def cursor(self, item: Item, pointer: Pointer) -> str:
        return "copy" if item[0] == "middle" else "move"

    def press(self, item: Item, start: Pointer) -> Drag:
        return super().press(self.add_point(item[1], item[-1]) if item[0] == "middle" else item, start)

    def moved(self, item: Item, place: XY) -> Level:
        path = "fixtures", item[1], "points"
        if item[0] == "point":
            return put(self.level, (*path, item[-1]), point_at(self.lens.placed(self.point(item).xyz, place)))
        x, y = self.anchor(item)
        shift = self.lens.placed(ORIGIN, (place[0] - x, place[1] - y))
        return put(self.level, path, tuple(_shifted(point, shift) for point in self.things[item[1]].points))

    def add(self, tool: str, at: XY, to: XY | None = None) -> None:
        """A rail gets a point in its middle, to bend it by."""
        if tool == "pole":
            places = [to or at]
        else:
            to = to if to and to != at else (tidy(at[0] + (4 if tool == "rail" else 2) * self.camera.grid), at[1])
            places = [at, (tidy((at[0] + to[0]) / 2), tidy((at[1] + to[1]) / 2)), to] if tool == "rail" else [at, to]
        points = tuple(point_at(self.lens.placed(self.store.takeoff.xyz, place)) for place in places)
        self.append(Fixture(name=self.new_name(tool), kind=tool, points=points))

    def add_point(self, index: int, after: int) -> Item:
        """Add a point half-way to the next one. After the last point, the last stretch is repeated."""
        fixture, item = self.level.fixtures[index], ("point", index, after + 1)
        points = fixture.points
        if fixture.kind == "pole":
            raise InputError("A pole is one point. Make it a ledge or a rail to give it more.")
        if len(points) == MAX_FIXTURE_POINTS:
            raise InputError(f"A {fixture.kind} can have at most {MAX_FIXTURE_POINTS} points.")
        if after == len(points) - 1:
            new = _shifted(points[-1], between(points[-2].xyz, points[-1].xyz))
        else:
            step = length(between(points[after].xyz, points[after + 1].xyz))
            digits = 2 - math.floor(math.log10(step or 1))  # It is rounded to a hundredth of the stretch.
            x, y, z = (round(at, digits) + 0.0 for at in _middles(fixture)[after])
            new = Point(x=x, y=y, z=z)
        level = put(self.level, ("fixtures", index, "points"), inserted(points, after + 1, new))
        self.store.edit_level(level, item=item)
        self.level = self.store.level
        return item

    def delete(self, item: Item, whole: bool) -> None:
        if whole or item[0] == "fixture":
            super().delete(item, whole)
            return
        index, number, fixture = item[1], item[-1], self.things[item[1]]
        if len(fixture.points) == 2:
            raise InputError(f"A {fixture.kind} needs two points. To delete all of it, select its line.")
        level = put(self.level, ("fixtures", index, "points"), without(fixture.points, number))
        self.store.edit_level(level, item=("point", index, max(0, number - 1)))

    def section(self, item: Item) -> Section:
        path, fixture = self.thing_path(item), self.things[item[1]]
        group = section(self.store, "item", fixture.kind.title(), path)
        actions: list[Action] = [["Take off here", "takeoff.here"], *ACTIONS]
        if fixture.kind == "pole":
            return with_form(self.store, group, (*path, "points", 0)) | {"actions": actions}
        if item[0] == "fixture":
            note = f"{len(fixture.points)} points. Select one to type its place."
            return group | {"actions": [["+ Point", "point.add"], *actions], "note": note}
        group = with_form(self.store, group, (*path, "points", item[-1]), word=f"Point {item[-1] + 1}")
        return group | {"actions": [["+ Point", "point.add"], ["− Point", "item.delete"], *actions]}

    def draw(self, sketch: Sketch, labels: Labels) -> None:
        """Name the fixtures, except the one under the take-off and the poles that a detector's labels name."""
        perch = preview.perch(self.store)
        found = preview.detection(self.store)[0].candidates if self.store.jump.detector else ()
        scored = {each.fixture for each in found if each.score}
        for index, fixture in enumerate(self.things[:_MOST_NAMES]):
            if not (perch and perch.fixture == index) and not (index in scored and fixture.kind == "pole"):
                at = self.lens.of_level(fixture.points[-1].xyz)
                labels.add(at, [(shorten(fixture.name, 160), self.theme.fixture)], BELOW, needed=False)

    def still_things(self) -> tuple[Fixture, ...]:
        return self.unselected()

    def draw_things(self, sketch: Sketch, things: tuple[Fixture, ...]) -> None:
        theme, lens = self.theme, self.lens
        for fixture in things:
            line, is_rail = [lens.of_level(point) for point in line_of(fixture)], fixture.kind == "rail"
            if fixture.kind == "pole":
                sketch.dot(line[0], 17, theme.canvas, theme.fixture, 2, "hex_dot")
                continue
            sketch.line(line, theme.fixture, 5 if is_rail else 3)
            if is_rail:  # A gap down the middle makes two tracks.
                sketch.line(line, theme.canvas, 2)
            for point in fixture.points:
                sketch.dot(lens.of_level(point.xyz), 7, theme.fixture, marker="circle" if is_rail else "square")

    def draw_selected(self, sketch: Sketch, item: Item) -> None:
        theme, fixture = self.theme, self.things[item[1]]
        self.draw_things(sketch, (fixture,))
        if fixture.kind == "pole":
            sketch.dot(self.anchor(item), 25, None, theme.accent)
            return
        for middle in self.handles().values():
            sketch.dot(middle, 11, theme.canvas, theme.accent, 1.2, "circle_cross")
        for number, point in enumerate(fixture.points):
            fill = theme.accent if item[0] == "fixture" or item[-1] == number else theme.canvas
            sketch.dot(self.lens.of_level(point.xyz), 11, fill, theme.accent, 1.5, "square")

    def _nearest(self, fixture: Fixture, place: XY) -> tuple[float, Vector]:
        """How far from `place` the fixture is drawn, and its point that is drawn nearest."""
        line, drawn = line_of(fixture), self.lens.of_level
        found = [(math.dist(drawn(line[0]), place), line[0])]
        for start, end in pairwise(line):
            point = moved(start, between(start, end), share_along(place, drawn(start), drawn(end)))
            found.append((math.dist(drawn(point), place), point))
        return min(found)


@lru_cache(256)
def line_of(fixture: Fixture) -> list[Vector]:
    points = [point.xyz for point in fixture.points]
    return Spline(points).points if fixture.kind == "rail" else points


def _middles(fixture: Fixture) -> list[Vector]:
    """The places on a fixture's line that are half-way between its points."""
    line, points = line_of(fixture), [point.xyz for point in fixture.points]
    if fixture.kind == "rail" and (len(line) - 1) % (len(points) - 1) == 0 and len(line) > 2 * len(points):
        pieces = (len(line) - 1) // (len(points) - 1)
        return line[pieces // 2 :: pieces]
    return [moved(start, between(start, end), 0.5) for start, end in pairwise(points)]


def _shifted(point: Point, by: Vector) -> Point:
    return Point(x=tidy(point.x + by[0]), y=tidy(point.y + by[1]), z=tidy(point.z + by[2]))
