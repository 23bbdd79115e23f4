"""Platforms, walls, hazards and ladders. A solid is a box or a polygon, and may have a depth."""

import math
from collections.abc import Iterable, Sequence

from attrs import evolve

from hangtime.editor import preview
from hangtime.editor.canvas.items.shared.base import ACTIONS, Tool
from hangtime.editor.canvas.items.shared.boxes import BoxKind, Edges
from hangtime.editor.canvas.labels import BELOW, Labels
from hangtime.editor.canvas.modes import is_over_art
from hangtime.editor.common import scales
from hangtime.editor.common.camera import XY
from hangtime.editor.common.geometry import corners, distance_to_line, within
from hangtime.editor.common.sketch import LETTER_WIDTH, Sketch, shorten
from hangtime.editor.common.wording import listed
from hangtime.editor.forms.description import Section
from hangtime.editor.forms.sections import spare_row, with_form
from hangtime.editor.shell import Item, Store
from hangtime.editor.shell.description import Action
from jumpcore import Level, Solid
from jumpcore.abilities.lift.timetable import offset_of
from jumpcore.design.numbers import tidy
from jumpcore.model.edits import fresh_name, remove_solid
from jumpcore.model.levels.box import Bounds
from jumpcore.model.levels.checks import Check
from jumpcore.model.paths import field_at, number_at, put
from jumpcore.motion.geometry.collision import encloses
from jumpcore.motion.state import ORIGIN

_FACES = ((0, -1), (1, 0), (0, 1), (-1, 0))  # The way that each edge of a box's outline faces.
_COILS = 8
_THIN = 30  # A wall this many times as high as wide gets an outline, since its fill may be narrower than a pixel.
_MOST_NAMES = 40
_TINT = 0.08  # The opacity of a solid over the level's art.


class SolidKind(BoxKind):
    names, field, title = ("solid",), "solids", "Platform"
    modes = "tune", "reach", "ai"
    tools = (Tool("platform", "Platform", "p", "Draw a platform", "Drag to draw a platform, or press Enter."),)
    is_shown = True

    @property
    def can_widen(self) -> bool:
        """In the Top view of a level whose gravity is turned, a solid's width does not run across the canvas."""
        return not (self.lens.top and self.lens.upright.turned)

    def bounds(self, box: Solid) -> Bounds:
        return self.lens.bounds(box)

    def covers(self, box: Solid, place: XY, slack: float) -> bool:
        return super().covers(box, place, slack) if self.lens.top else outline_covers(box, place, slack)

    def drawing_order(self) -> Sequence[int]:
        return self.lens.stacked(self.things)

    def anchor(self, item: Item) -> XY:
        left, top = super().anchor(item)
        return left, 0.0 if self.lens.top and self.things[item[1]].depth is None else top

    def extent(self) -> Iterable[XY]:
        """A hazard that runs past both ends of the ground is a kill plane, which would dwarf the level."""
        depth, ground = preview.feet(self.store)[2], [it.bounds for it in self.things if it.kind != "hazard"]
        first, last = min((it[0] for it in ground), default=-math.inf), max((it[2] for it in ground), default=math.inf)
        for solid in (it for it in self.things if it.bounds[0] >= first or it.bounds[2] <= last):
            left, bottom, right, top = self.lens.bounds(solid)
            endless = self.lens.top and solid.depth is None
            yield from ((left, depth if endless else bottom), (right, depth if endless else top))

    def moved(self, item: Item, place: XY) -> Level:
        solid, (x, y) = self.things[item[1]], self.anchor(item)
        (dx, dy, dz), (left, bottom, right, top) = self.lens.placed(ORIGIN, (place[0] - x, place[1] - y)), solid.bounds
        solid = self._fitted(solid, (left + dx, bottom + dy, right + dx, top + dy))
        solid = evolve(solid, z=tidy((solid.z or 0) + dz)) if dz and solid.depth else solid
        return put(self.level, ("solids", item[1]), solid)

    def resized(self, box: Solid, bounds: Bounds, edges: Edges) -> Solid:
        if not self.lens.top:
            return self._fitted(box, bounds)
        left, near, right, far = bounds
        if edges[0] and self.can_widen:
            box = self._fitted(box, (left, box.bounds[1], right, box.bounds[3]))
        return evolve(box, z=tidy(near), depth=tidy(far - near)) if edges[1] and box.depth else box

    def resize(self, item: Item, dx: int, dy: int) -> None:
        """In the Top view, up or down gives a depth to a solid that has none."""
        if self.lens.top and dy and (solid := self.things[item[1]]).depth is None:
            self.store.edit_level(put(self.level, ("solids", item[1]), with_depth(self.store, solid)))
        else:
            super().resize(item, dx, dy)

    def add(self, tool: str, at: XY, to: XY | None = None) -> None:
        camera, lens = self.store.camera, self.lens
        thickness = 2 * camera.fine_grid
        to = to or (at[0] + 2 * camera.grid, at[1] - (2 * camera.grid if lens.top else thickness))
        solid = Solid(id=self.new_name("platform"), **self.spanned(at, to))
        if lens.top:  # Its top is level with the take-off.
            y = tidy(lens.upright.inward(self.store.takeoff.xyz)[1] - thickness)
            solid = evolve(solid, y=y, height=tidy(thickness), z=solid.y, depth=solid.height)
        if lens.top and lens.upright.turned:
            outline = (lens.upright.outward((x, y, 0.0)) for x, y in solid.outline)
            points = tuple((tidy(x), tidy(y)) for x, y, _ in outline)
            solid = Solid(id=solid.id, points=points, z=solid.z, depth=solid.depth)
        self.append(solid)

    def new_name(self, stem: str) -> str:
        return fresh_name(stem, (thing.id for thing in (*self.things, *self.level.pickups) if thing.id))

    def delete(self, item: Item, whole: bool) -> None:
        self.store.edit_level(remove_solid(self.level, item[1]), item=None)
        if lost := [_ends(check) for check in self.level.checks if check not in self.store.level.checks]:
            self.store.notify(f"Checks deleted with the platform: {listed(lost)}. Undo brings them back.")

    def section(self, item: Item) -> Section:
        """The solid's own rows, and then those of its path."""
        group, solid, path = self.thing_section(item), self.things[item[1]], (*self.thing_path(item), "path")
        if solid.path is None:
            spare = spare_row(path, "Path", field_at(solid, ("path",)).param.help)
            can_move = not (solid.kind == "ladder" or solid.opens_with or solid.is_fragile)
            return group | {"spare": group["spare"] + [spare] * can_move}
        actions: list[Action] = [["+ Stop", "point.add"], ["Remove path", "ability.remove", {"path": path}]]
        return with_form(self.store, group, path) | {"actions": actions + ACTIONS}

    @property
    def _time(self) -> float:
        """The playhead's time, which moves the solids that have a path."""
        return self.store.playhead if self.camera.mode == "tune" else 0.0

    def still_things(self) -> tuple[Solid, ...]:
        things = super().still_things()
        return tuple(solid for solid in things if not solid.path) if self._time and self.store.world.movers else things

    def reserve(self, labels: Labels) -> None:
        """In Reach, keep labels off the words that are drawn on springs and on floors with a feel."""
        if self.camera.mode == "reach":
            for solid in self.store.cached("worded solids", self.level.solids, self._worded):
                left, _, right, top = solid.bounds
                if self.camera.sees((left, top), (right, top)):
                    x, y = self.camera.to_pixel(((left + right) / 2, top))
                    half = LETTER_WIDTH * len(f"spring: {solid.spring}" if solid.spring else solid.feel) / 2
                    coil = min(top - solid.bounds[1], (right - left) / 4) * self.camera.scale * bool(solid.spring)
                    labels.avoid_box((x - half, y + coil + 4, x + half, y + coil + 20))

    def _worded(self) -> list[Solid]:
        return [solid for solid in self.level.solids if solid.spring or solid.feel]

    def draw(self, sketch: Sketch, labels: Labels) -> None:
        """Name the platforms that checks lead to. In a playground, each name says which gap or step it tests."""
        if self._time and self.store.world.movers:
            self.draw_things(sketch, tuple(solid for solid in self.unselected() if solid.path))
        if self.camera.mode == "tune" and self.level.checks and not self.lens.top:
            for solid in self.level.checked_solids[:_MOST_NAMES]:
                left, bottom, right, _ = solid.bounds
                lines = [(shorten(line, 160), self.theme.muted) for line in (solid.id or "").split(": ", 1)]
                labels.add(((left + right) / 2, bottom), lines, BELOW, needed=False)

    def draw_things(self, sketch: Sketch, things: tuple[Solid, ...]) -> None:
        """Kinds differ by pattern as well as by colour."""
        theme, lens = self.theme, self.lens
        hatches = {"hazard": ("x", theme.danger), "ladder": ("-", theme.warning)}
        upper = max(range(4), key=lambda n: _FACES[n][0] * lens.upright.up[0] + _FACES[n][1] * lens.upright.up[1])
        over_art = is_over_art(self.store)
        things = tuple(self._at_playhead(solid) if solid.path else solid for solid in things)
        for solid in (things[index] for index in lens.stacked(things)):
            if solid.kind in hatches:
                outline = corners(self.clipped(lens.bounds(solid))) if lens.top else solid.outline
                sketch.hatch(outline, *hatches[solid.kind])
            elif lens.top:
                self._draw_from_top(sketch, solid)
            elif over_art:
                self._draw_over_art(sketch, solid)
            else:
                self._draw_from_side(sketch, solid, upper)
            if solid.spring and solid.kind not in hatches and not lens.top:
                self._draw_spring(sketch, solid, solid.spring)
            if solid.feel:
                self._draw_feel(sketch, solid)

    def _at_playhead(self, solid: Solid) -> Solid:
        (dx, dy), (left, bottom, right, top) = offset_of(solid, self._time), solid.bounds
        return self._fitted(solid, (left + dx, bottom + dy, right + dx, top + dy)) if dx or dy else solid

    def _draw_over_art(self, sketch: Sketch, solid: Solid) -> None:
        if not solid.is_line:
            sketch.area(solid.outline, self.theme.text, _TINT)
        outline = solid.outline if solid.is_line else (*solid.outline, solid.outline[0])
        sketch.line(outline, self.theme.text, 1, 0.65, "dashed" if solid.can_be_dropped_through else "solid")

    def _draw_from_side(self, sketch: Sketch, solid: Solid, upper: int) -> None:
        """A box has a line along its `upper` edge, which can be stood on."""
        theme, (alpha, dash) = self.theme, (0.35, "dashed") if solid.kind == "one_way" else (1.0, "solid")
        dash = dash if solid.drop_through else "solid"
        if solid.points is None:
            left, bottom, right, top = solid.bounds
            sketch.box(solid.bounds, theme.solid, alpha)
            if (right - left) * _THIN < top - bottom:
                sketch.outline(solid.outline, theme.surface, 1.5)
            sketch.line((solid.outline[upper], solid.outline[(upper + 1) % 4]), theme.surface, 2, dash=dash)
        elif solid.is_line:
            sketch.line(solid.points, theme.surface, 2, dash=dash)
        else:
            sketch.area(solid.points, theme.solid, alpha, theme.surface)

    def _draw_from_top(self, sketch: Sketch, solid: Solid) -> None:
        left, near, right, far = bounds = self.clipped(self.lens.bounds(solid))
        faint = solid.depth is None or solid.kind == "one_way"
        sketch.area(corners(bounds), self.theme.solid, 0.4 if faint else 1, self.theme.surface)
        if solid.spring:
            middle, size = (near + far) / 2, min(far - near, right - left) / 4
            sketch.line(_zigzag(left, right, middle - size, middle + size), self.theme.spring, 2)

    def _draw_feel(self, sketch: Sketch, solid: Solid) -> None:
        left, bottom, right, top = self.clipped(self.lens.bounds(solid))
        sketch.area(corners((left, bottom, right, top)) if self.lens.top else solid.outline, self.theme.accent, _TINT)
        sketch.label(((left + right) / 2, top), solid.feel, self.theme.muted, (0, 12), "center")

    def _draw_spring(self, sketch: Sketch, solid: Solid, jump: str) -> None:
        """Draw a plate on a coil, just under the solid's top."""
        upright, colour = self.lens.upright, self.theme.spring
        left, bottom, right, top = upright.solid(solid).bounds
        low = top - min(top - bottom or right - left, (right - left) / 4)
        plate, arrow = [(left, top), (right, top)], {"top": "", "left": " ←", "right": " →"}[solid.spring_way]
        if arrow and solid.kind == "solid" and solid.points is None:
            plate = [(left, bottom), *plate] if solid.spring_way == "left" else [*plate, (right, bottom)]
        for line, width in ((_zigzag(left, right, low, top), 1.5), (plate, 3.5)):
            sketch.line([upright.outward((x, y, 0.0))[:2] for x, y in line], colour, width)
        name = shorten(jump if "spring" in jump else f"spring: {jump}", 160)
        name += " (strength guessed)" * solid.spring_guessed
        under = upright.outward(((left + right) / 2, low, 0.0))[:2]
        sketch.label(under, name + arrow, colour, (0, 12), "center")

    def _fitted(self, solid: Solid, bounds: Bounds) -> Solid:
        """The solid, stretched to fill `bounds` in the Side view."""
        if solid.points is None:
            box: Solid = super().resized(solid, bounds, (1, 1))
            return box
        (left, bottom, right, top), (x0, y0, x1, y1) = bounds, solid.bounds
        across, up = (right - left) / (x1 - x0 or 1), (top - bottom) / (y1 - y0 or 1)
        points = tuple((tidy(left + (x - x0) * across), tidy(bottom + (y - y0) * up)) for x, y in solid.points)
        return evolve(solid, points=points)


def with_depth(store: Store, solid: Solid) -> Solid:
    """The solid with a first depth. It lies around the take-off, so that the arc still meets it."""
    half = scales.start_of(number_at(solid, ("depth",)), store.size)
    return evolve(solid, z=tidy(store.takeoff.z - half), depth=2 * half)


def outline_covers(solid: Solid, place: XY, slack: float = 0.0) -> bool:
    if not within(solid.bounds, place, slack):
        return False
    if solid.points is None:
        return True
    if solid.is_line:
        return distance_to_line(place, solid.points) < 2 * slack
    return encloses(solid.points, *place)


def _zigzag(left: float, right: float, low: float, high: float) -> list[XY]:
    return [(left + (right - left) * n / _COILS, low if n % 2 else high) for n in range(_COILS + 1)]


def _ends(check: Check) -> str:
    return " to ".join(f"“{end}”" if isinstance(end, str) else "a point" for end in (check.start, check.end))
