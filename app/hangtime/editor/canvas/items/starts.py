"""The take-off, where the previewed jump starts, and the spawn, where reach starts."""

from collections.abc import Iterable

from hangtime.editor import preview
from hangtime.editor.canvas.items.fixtures import FixtureKind
from hangtime.editor.canvas.items.shared.feet import FeetKind
from hangtime.editor.canvas.items.solids import outline_covers
from hangtime.editor.canvas.labels import BELOW, Labels
from hangtime.editor.common.camera import XY
from hangtime.editor.common.pointer import Pointer
from hangtime.editor.common.sketch import Sketch, shorten
from hangtime.editor.forms.description import Section
from hangtime.editor.forms.sections import section, with_form
from hangtime.editor.shell import Item
from jumpcore import Point
from jumpcore.errors import Path
from jumpcore.motion.state import Vector

TAKEOFF: Item = ("takeoff", 0)
SPAWN: Item = ("spawn", 0)
ANGLES = ("facing", "turn", "gravity_angle", "camera_angle")


class _StartKind(FeetKind):
    """A start can be on a pole, a ledge or a rail, as well as on a surface."""

    def path(self, item: Item) -> Path:
        return (item[0],)

    def snapped(self, item: Item, place: XY, pointer: Pointer) -> Vector:
        return FixtureKind(self.store).hold_near(place, pointer) or super().snapped(item, place, pointer)


class TakeOffKind(_StartKind):
    names, layer = ("takeoff",), 2

    def items(self) -> list[Item]:
        return [TAKEOFF]

    def point(self, item: Item) -> Point:
        return self.level.takeoff or self.level.spawn

    def section(self, item: Item) -> Section:
        level = "levels", self.store.focus.level
        return with_form(self.store, section(self.store, "item", "Take-off", (*level, "takeoff")), level, ANGLES)

    def draw(self, sketch: Sketch, labels: Labels) -> None:
        """Only an opened file can have a take-off inside a solid. Its ring is drawn there, where it can be grabbed."""
        store, theme = self.store, self.theme
        placed = self.lens.upright.inward(self.store.takeoff.xyz)
        buried, perch = preview.feet(store) != placed and self._is_in_solid(placed), preview.perch(store)
        at = self.lens.of_motion(placed if buried else preview.feet(store))
        self.draw_handle(sketch, TAKEOFF, at, 13, theme.text, 2.5)
        name = shorten(f"take-off, on {self.level.fixtures[perch.fixture].name}", 220) if perch else "take-off"
        text = ("take-off is inside a solid, so starts on top", theme.warning) if buried else (name, theme.muted)
        labels.add(at, [text], BELOW, needed=buried or bool(perch))

    def _is_in_solid(self, feet: Vector) -> bool:
        above = feet[0], feet[1] + self.store.size * 1e-4
        solids = (s for s in self.world.near(*above, *above) if s.kind == "solid" and outline_covers(s, above))
        return any(solid.depth is None or 0 < feet[2] - (solid.z or 0) < solid.depth for solid in solids)


class SpawnKind(_StartKind):
    names, modes, layer = ("spawn",), ("tune", "reach"), 1

    def items(self) -> list[Item]:
        """In Tune, the take-off hides a spawn that is in the same place."""
        return [SPAWN] if self.camera.mode == "reach" or self.store.takeoff != self.level.spawn else []

    def extent(self) -> Iterable[XY]:
        return [self.anchor(SPAWN)]

    def section(self, item: Item) -> Section:
        group = section(self.store, "item", "Spawn", ("levels", self.store.focus.level, "spawn"))
        return group | {"note": "Where reach starts. So does play, until the take-off is moved."}

    def draw(self, sketch: Sketch, labels: Labels) -> None:
        theme, tuning, chosen = self.theme, self.camera.mode == "tune", self.store.focus.item == SPAWN
        size, colour = (13, theme.muted) if tuning else (15, theme.text)
        for at in self.points().values():
            sketch.dot(at, size + 4 * chosen, theme.canvas, theme.accent if chosen else colour, 2, "diamond")
            text = "spawn: play starts here" if tuning and self.store.focus.from_spawn else "spawn"
            labels.add(at, [(text, theme.muted)], BELOW, needed=False)
