"""Coins, keys and pickups that unlock an ability, and the marks on solids that open, crumble or break."""

from hangtime.editor.canvas.items.shared.base import Tool
from hangtime.editor.canvas.items.shared.boxes import BoxKind
from hangtime.editor.canvas.labels import ABOVE, Labels
from hangtime.editor.canvas.modes import is_over_art
from hangtime.editor.common.camera import XY
from hangtime.editor.common.geometry import corners, middle_of
from hangtime.editor.common.sketch import Sketch, shorten
from hangtime.editor.shell import Item
from jumpcore import Pickup, Solid
from jumpcore.abilities.locks.settings import UNLOCKS
from jumpcore.design.numbers import counted
from jumpcore.model.edits import fresh_name, remove_pickup

_MOST_NAMES = 12


class PickupKind(BoxKind):
    names, field, title = ("pickup",), "pickups", "Pickup"
    modes = "tune", "reach"
    tools = (
        Tool("pickup", "Pickup", "y", "A coin, a key or an ability.", "Click or drag, or press Enter.", in_menu=True),
    )

    def add(self, tool: str, at: XY, to: XY | None = None) -> None:
        side = 2 * self.camera.fine_grid
        self.append(Pickup(id=self.new_name("pickup"), **self.spanned(at, to or (at[0] + side, at[1] - side))))

    def new_name(self, stem: str) -> str:
        return fresh_name(stem, (thing.id for thing in (*self.level.solids, *self.things) if thing.id))

    def delete(self, item: Item, whole: bool) -> None:
        self.store.edit_level(level := remove_pickup(self.level, item[1]), item=None)
        if lost := len(self.level.checks) - len(level.checks):
            self.store.notify(f"{counted(lost, 'check')} deleted with the pickup. Undo brings back what was deleted.")

    def draw_things(self, sketch: Sketch, things: tuple[Pickup, ...]) -> None:
        """A diamond in a faint box, which is what must be touched. It is hollow over art, which shows the thing."""
        over_art = is_over_art(self.store)
        for pickup in things:
            (left, bottom, right, top), (x, y) = pickup.bounds, middle_of(pickup.bounds)
            diamond = (left, y), (x, top), (right, y), (x, bottom)
            sketch.box(pickup.bounds, self.theme.warning, 0.15)
            if over_art:
                sketch.outline(diamond, self.theme.warning)
            else:
                sketch.area(diamond, self.theme.warning, 0.85)

    def draw(self, sketch: Sketch, labels: Labels) -> None:
        """Name the keys, and say what each solid that changes does."""
        level, colour = self.level, self.theme.warning
        if not (level.changes and self.is_shown):
            return
        named = [(pickup.bounds, _caption(pickup)) for pickup in level.pickups if pickup.id in level.keys]
        for solid in (solid for solid in level.solids if solid.opens_with or solid.is_fragile):
            if self.camera.sees(*corners(solid.bounds)[::2]):
                sketch.outline(solid.outline, colour, 1.5, dash="dashed" if solid.is_fragile else "solid")
                named.append((solid.bounds, what_it_does(solid)))
        seen = [(bounds, text) for bounds, text in named if self.camera.sees(*corners(bounds)[::2])]
        for (left, _, right, top), text in seen if len(seen) <= _MOST_NAMES else ():
            labels.add(((left + right) / 2, top), [(shorten(text, 200), colour)], ABOVE, needed=False)


def what_it_does(solid: Solid) -> str:
    if solid.opens_with:
        return f"opens with {solid.opens_with}"
    return "crumbles" if solid.crumbles_after is not None else "breaks" if solid.breaks_with else ""


def _caption(pickup: Pickup) -> str:
    return f"{pickup.id}: {UNLOCKS[pickup.unlocks].lower()}" if pickup.unlocks else pickup.id
