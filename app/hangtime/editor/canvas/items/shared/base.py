"""What the canvas asks of each kind of item. A kind overrides only the methods that apply to it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from attrs import evolve

from hangtime.editor.canvas.items.shared.snapping import grid_step, on_grid
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.canvas.panning import pan_by_steps
from hangtime.editor.common.camera import XY
from hangtime.editor.common.pointer import Drag, Pointer
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.forms.description import Section
from hangtime.editor.forms.sections import section
from hangtime.editor.shell import Item, Store
from hangtime.editor.shell.description import Action
from jumpcore import Level
from jumpcore.design.numbers import snap, tidy
from jumpcore.errors import Path
from jumpcore.model.edits import fresh_name
from jumpcore.model.levels.box import Bounds
from jumpcore.model.paths import put, without

POINT_REACH = 12  # Pixels within which a point is grabbed.
LINE_REACH = 6  # Pixels within which a line or an edge is grabbed.
ACTIONS: list[Action] = [["Duplicate", "item.duplicate"], ["Delete", "item.delete", {"whole": True}]]


class Tool(NamedTuple):
    name: str
    label: str
    key: str
    title: str  # The tooltip of its button.
    hint: str  # Shown on the canvas while the tool is chosen.
    in_menu: bool = False  # Whether it is in the toolbar's menu, and has no button of its own.
    picks: bool = False  # Whether it works on items that are there, and adds none where it is pressed.


class Caption(NamedTuple):
    """Words that play writes along the top of whatever part of a box is in view."""

    text: str
    bounds: Bounds
    colour: str


class ItemKind:
    """Anything on the canvas that is drawn, picked or dragged.

    An instance lasts for one command, drag or redraw. Its `level` is the level as it was at the start, so each move
    of a drag starts again from the press.
    """

    names: tuple[str, ...] = ()  # The first elements of its items, such as "solid" in ("solid", 3).
    modes: tuple[str, ...] = ("tune",)  # The modes in which it is picked and `draw` is called.
    tools: tuple[Tool, ...] = ()  # They are offered in the first of its modes.
    layer = 5  # A higher layer is drawn later, and its labels give way to those of lower layers.

    def __init__(self, store: Store) -> None:
        self.store = store
        self.level, self.camera, self.theme, self.lens = store.level, store.camera, store.theme, lens_of(store)

    def items(self) -> list[Item]:
        """The items that the keys [ and ] select in turn."""
        return list(self.handles())

    @property
    def selected(self) -> Item | None:
        """The selected item, if it is of this kind. Undo may bring back one that was selected in another mode."""
        item = self.store.focus.item
        return item if item and item[0] in self.names and self.camera.mode in self.modes and self.exists(item) else None

    def exists(self, item: Item) -> bool:
        return item in self.items()

    def parent(self, item: Item) -> Item:
        """For an item that is not among `items`, the one that [ and ] go on from."""
        return item

    def anchor(self, item: Item) -> XY:
        """The place by which an item is moved and brought into view."""
        return self.handles()[item]

    def extent(self) -> Iterable[XY]:
        """The places that "Fit level" must show."""
        return ()

    def points(self) -> dict[Item, XY]:
        """The points of the level that can be grabbed."""
        return {}

    def handles(self) -> dict[Item, XY]:
        """Other places that can be grabbed. Where a handle lies on a point, the point is picked."""
        return {}

    def is_preferred(self, item: Item) -> bool:
        """Whether an item is picked before others that lie in the same place."""
        return item == self.store.focus.item

    def item_at(self, pointer: Pointer) -> Item | None:
        """The line or area under the pointer. This is asked only if no point or handle is near."""
        return None

    def cursor(self, item: Item, pointer: Pointer) -> str:
        return "move"

    def press(self, item: Item, start: Pointer) -> Drag:
        """Select an item, and return what dragging it does."""
        raise NotImplementedError

    def nudge(self, item: Item, dx: int, dy: int) -> None:
        """Move the item by a number of grid steps. If it cannot move, the camera does."""
        pan_by_steps(self.store, dx, dy)

    def resize(self, item: Item, dx: int, dy: int) -> None:
        """Make the item larger or smaller by a number of grid steps."""

    def activate(self, item: Item) -> None:
        """Answer the Enter key."""

    def duplicate(self, item: Item) -> None: ...

    def delete(self, item: Item, whole: bool) -> None:
        """With only a part of a thing selected, `whole` asks to delete all of it."""

    def press_tool(self, tool: str, start: Pointer) -> Drag:
        """Use a tool where the pointer is pressed, and return what dragging does."""
        raise NotImplementedError

    def enter_tool(self, tool: str) -> None:
        """Use a tool with the Enter key."""

    def section(self, item: Item) -> Section | None:
        """The inspector's group for the selected item."""
        return None

    def own_jump(self, item: Item) -> str | None:
        """The name of a jump that belongs to the item. The inspector shows its aiming in place of the selected jump."""
        return None

    def reserve(self, labels: Labels) -> None:
        """Before anything is drawn, keep labels off what must stay in sight."""

    def draw(self, sketch: Sketch, labels: Labels) -> None:
        """Draw on the overlay, which is repainted for every edit."""

    def still_things(self) -> tuple[Any, ...]:
        """What `draw_things` puts under the overlay in every mode. That is repainted only when these change."""
        return ()

    def draw_things(self, sketch: Sketch, things: tuple[Any, ...]) -> None: ...

    def draw_selected(self, sketch: Sketch, item: Item) -> None:
        """Draw the selected item on the overlay, if it is left out of `still_things`."""

    def draw_in_play(self, sketch: Sketch) -> None:
        """Draw this kind's things for play's Side view. Their fills lie behind the solids."""

    def captions_in_play(self) -> list[Caption]:
        return []

    def draw_handle(
        self, sketch: Sketch, item: Item, at: XY, size: float, colour: str, width: float = 2, marker: str = "circle"
    ) -> None:
        """Draw a hollow dot, which is larger and has the accent colour while its item is selected."""
        size, colour = (size + 3, self.theme.accent) if item == self.store.focus.item else (size, colour)
        sketch.dot(at, size, self.theme.canvas, colour, width, marker)


class ThingKind(ItemKind):
    """A kind of thing that is stored in the level, and so can be added, moved, duplicated and deleted."""

    field = ""  # The level's list of these things, which an item's index refers to. Empty if there is only one.
    name_field = "name"  # The attribute that holds a thing's unique name.
    title = ""

    @property
    def things(self) -> tuple[Any, ...]:
        things: tuple[Any, ...] = getattr(self.level, self.field)
        return things

    def unselected(self) -> tuple[Any, ...]:
        return without(self.things, item[1]) if (item := self.selected) else self.things

    def exists(self, item: Item) -> bool:
        return not self.field or item[1] < len(self.things)

    def moved(self, item: Item, place: XY) -> Level:
        """The level with the item's anchor at `place`."""
        raise NotImplementedError

    def move(self, item: Item, place: XY, pointer: Pointer, axis: int | None) -> None:
        """One step of a drag. With Shift held, `axis` is the only one that may change."""
        self.store.edit_level(self.moved(item, self.along(axis, item, on_grid(self.store, place, pointer))))

    def along(self, axis: int | None, item: Item, place: XY) -> XY:
        x, y = self.anchor(item)
        return place if axis is None else (x, place[1]) if axis else (place[0], y)

    def press(self, item: Item, start: Pointer) -> Drag:
        self.store.set_focus(item=item)
        (x, y), (from_x, from_y) = self.anchor(item), self.camera.to_level(start.at)

        def drag(pointer: Pointer) -> None:
            to_x, to_y = self.store.camera.to_level(pointer.at)
            axis = int(abs(to_x - from_x) <= abs(to_y - from_y)) if pointer.shift else None
            self.move(item, (x + to_x - from_x, y + to_y - from_y), pointer, axis)

        return drag

    def nudge(self, item: Item, dx: int, dy: int) -> None:
        (x, y), step = self.anchor(item), grid_step(self.store)
        self.store.edit_level(self.moved(item, (tidy(x + dx * step), tidy(y + dy * step))))

    def add(self, tool: str, at: XY, to: XY | None = None) -> None:
        """Add a thing that goes from `at` to `to`, or one of a handy size."""
        raise NotImplementedError

    def press_tool(self, tool: str, start: Pointer) -> Drag:
        def place(pointer: Pointer) -> XY:
            return on_grid(self.store, self.store.camera.to_level(pointer.at), pointer)

        self.store.tool = "select"
        self.add(tool, first := place(start))
        return lambda pointer: self.add(tool, first, place(pointer))

    def enter_tool(self, tool: str) -> None:
        store, step = self.store, grid_step(self.store)
        store.tool, store.cursors["canvas"] = "select", "default"
        self.add(tool, (snap(self.camera.x, step), snap(self.camera.y, step)))

    def new_name(self, stem: str) -> str:
        return fresh_name(stem, (getattr(thing, self.name_field) for thing in self.things))

    def append(self, thing: Any) -> None:
        """Add a thing to the level, and select it."""
        level = put(self.level, (self.field,), (*self.things, thing))
        self.store.edit_level(level, item=(self.names[0], len(self.things)))

    def copy(self, thing: Any) -> Any:
        return evolve(thing, **{self.name_field: self.new_name(getattr(thing, self.name_field) or self.title.lower())})

    def duplicate(self, item: Item) -> None:
        if self.field:
            copy, item = self.copy(self.things[item[1]]), (self.names[0], len(self.things))
            self.level = put(self.level, (self.field,), (*self.things, copy))
            (x, y), step = self.anchor(item), self.camera.grid
            self.store.edit_level(self.moved(item, (tidy(x + step), tidy(y + step))), item=item)

    def delete(self, item: Item, whole: bool) -> None:
        if self.field:
            self.store.edit_level(put(self.level, (self.field,), without(self.things, item[1])), item=None)

    def draw_in_play(self, sketch: Sketch) -> None:
        if self.field:
            self.draw_things(sketch, self.things)

    def section(self, item: Item) -> Section | None:
        return self.thing_section(item)

    def thing_section(self, item: Item) -> Section:
        """A row for each parameter that the thing declares."""
        return section(self.store, "item", self.title, self.thing_path(item)) | {"actions": ACTIONS}

    def thing_path(self, item: Item) -> Path:
        return "levels", self.store.focus.level, self.field, item[1]
