"""A map as every reader gives it: layers of parts, in the map's pixels with y down. Nothing has a role yet."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from attrs import Factory, define, field, frozen
from numpy.typing import NDArray

from jumpcore.errors import InputError
from jumpcore.formats.maps.names import as_name
from jumpcore.formats.maps.shapes import XY, Box, Outline, around
from jumpcore.limits import MAX_MAP_CELLS

if TYPE_CHECKING:
    from jumpcore.formats.maps.art import Art
    from jumpcore.formats.maps.files import Files

ZoneNumbers = tuple[tuple[str, float], ...]
"""By the names in `zones.py`, in the map's pixels and seconds, with y down."""
Integers = NDArray[np.int64]

# What a thing does besides standing where it is drawn.
MOVES, CHANGES, SWITCHED_OFF, SURFACE = "moves", "changes", "switched off", "special surface"
PLAIN_LABELS = ("point", "shape", "line")
"""The labels of objects that have no name or class."""


class FloorFeel(NamedTuple):
    """The fields of a solid that change a run."""

    grip: float | None = None
    run_scale: float | None = None


@frozen
class Meaning:
    """What a name or a property says of a tile, an object or a layer."""

    label: str
    role: str | None = None
    firm: bool = False  # True for a word such as "collides", and false for a hint such as "ground".
    behaviour: str | None = None
    holds: bool = False  # Whether it says that, as a one-way, it cannot be dropped through.
    numbers: ZoneNumbers = field(default=(), kw_only=True)
    feel: FloorFeel | None = field(default=None, kw_only=True)  # If its properties give the amounts.
    floor: str | None = field(default=None, kw_only=True)  # The role, if they say only that it slips or sticks.

    @property
    def is_collision(self) -> bool:
        return self.firm and self.role == "solid"


@frozen
class PaintedCells:
    """Where one tile is painted, in reading order."""

    columns: Integers
    rows: Integers
    size: XY
    origin: XY = (0.0, 0.0)
    shapes: tuple[Outline, ...] | None = None  # From a cell's top left corner. Without them it fills the cell.
    doubt: str | None = None  # A warning to give if these cells are used.
    numbers: ZoneNumbers = field(default=(), kw_only=True)


@frozen
class Course:
    """A solid's `path`, in the map's pixels."""

    by: tuple[XY, ...]
    speed: float
    pause: float = 0.0
    delay: float = 0.0
    loop: bool = False
    start: XY = (0.0, 0.0)  # From where the object is drawn to where it sets off.


@frozen
class MapObject:
    """An object or an entity."""

    id: str
    name: str
    feet: XY
    shapes: tuple[Outline, ...] = ()  # A point has none.
    track: Box | None = None  # All that it covers as it moves, if the map says.
    course: Course | None = None  # Just how it moves, if the map says that too.
    properties: Mapping[str, object] = field(factory=dict, eq=False)
    reference: str = ""  # What other objects point at it by, if that is not its id.

    @property
    def is_nameless(self) -> bool:
        """Whether Tiled's number is all that it has."""
        return not self.name and self.id.rpartition(" ")[2][1:].isdigit()

    @property
    def bounds(self) -> Box:
        return around([shape.bounds for shape in self.shapes] or [(*self.feet, *self.feet)])


@define
class Part:
    """All that has one value in one layer."""

    meaning: Meaning
    cells: list[PaintedCells] = Factory(list)
    objects: list[MapObject] = Factory(list)
    classes: dict[str, None] = Factory(dict)  # Those of its tiles and objects, in order.
    doubt: str | None = None  # A warning about its role until the designer chooses one, with {} for its name.

    @property
    def count(self) -> int:
        return len(self.objects) + sum(len(cells.rows) for cells in self.cells)

    @property
    def has_course(self) -> bool:
        return any(item.course for item in self.objects)

    @property
    def has_extent(self) -> bool:
        """Whether it is more than points."""
        return bool(self.cells) or any(item.shapes for item in self.objects)

    @property
    def shaped(self) -> int:
        """How many of its tiles have collision shapes."""
        return sum(len(cells.rows) for cells in self.cells if cells.shapes is not None)


@define
class Layer:
    name: str
    meaning: Meaning
    kind: str
    """One of "tiles", "values" (cells painted for their meaning), "auto" (tiles set by rules), "objects" or "image"."""
    hidden: bool = False
    parts: dict[str, Part] = Factory(dict)

    def part(self, meaning: Meaning, class_name: str = "") -> Part:
        part = self.parts.setdefault(as_name(meaning.label), Part(meaning))
        part.classes |= {as_name(class_name): None} if class_name.strip() else {}
        return part


@frozen
class MapLevel:
    name: str
    size: XY | None  # An infinite map has none.
    layers: list[Layer]
    draw: "Callable[[Art], None] | None" = None  # Lists its art. Only the editor asks, so a fault here stops no import.
    rooms: dict[str, Box] = Factory(dict)  # If it is a whole world.


class Placed(NamedTuple):
    """A level as a room of a world."""

    world: str
    level: MapLevel
    at: XY  # Of its origin, in the world's pixels with y down.


@define(eq=False)
class Map:
    tile: float
    levels: list[MapLevel] = Factory(list)
    several: bool = False  # Whether the format names its levels.
    path: str = ""
    notes: list[str] = Factory(list)
    """A sentence on each thing that was missing or passed over."""
    missing_images: list[str] = Factory(list)
    files: "Files | None" = None
    """Those that it was read from."""
    placed: list[Placed] = Factory(list)
    """Where levels lie, if it is a world."""
    cell_count: int = 0
    from_engine: bool = False
    """Whether it is a game engine's scene. Each part then has its role already, and the level has no edges."""
    drops: bool = True
    """Whether its one-ways can be dropped through, unless they say otherwise."""
    is_piece: bool = False
    """Whether it looks like a piece of a level, such as one platform. Among other maps it is passed over."""
    body: XY | None = None
    """The width and height of the player, if the map has one."""
    round_feet: float | None = None
    """The radius of that player's feet, if they are round."""

    def spend(self, cells: int) -> None:
        """Count cells against the limit, before they are unpacked."""
        self.cell_count += cells
        if self.cell_count > MAX_MAP_CELLS:
            raise InputError(f"the map has more than the limit of {MAX_MAP_CELLS:,} cells")


def joined_by_name(layers: Iterable[Layer]) -> list[Layer]:
    joined: dict[str, Layer] = {}
    for layer in sorted(layers, key=lambda it: it.kind == "image"):
        whole = joined.setdefault(layer.name, Layer(layer.name, layer.meaning, layer.kind, layer.hidden))
        for part in layer.parts.values():
            gathered = whole.part(part.meaning)
            gathered.cells += part.cells
            gathered.objects += part.objects
            gathered.classes |= part.classes
            gathered.doubt = part.doubt
    return list(joined.values())


def painted_extent(level: MapLevel, tile: float, otherwise: Iterable[Outline] | None = None) -> Box:
    """The edges of an infinite map: around what is painted, or else around these shapes, or those of its objects."""
    parts = [part for layer in level.layers for part in layer.parts.values()]
    shapes = (shape for part in parts for it in part.objects for shape in it.shapes) if otherwise is None else otherwise
    spots = [
        (cells.origin[0] + int(column) * cells.size[0], cells.origin[1] + int(row) * cells.size[1])
        for part in parts
        for cells in part.cells
        for column, row in ((cells.columns.min(), cells.rows.min()), (cells.columns.max() + 1, cells.rows.max() + 1))
    ] or [spot for shape in shapes for spot in shape.points]
    left, top, right, bottom = Outline(tuple(spots) or ((0, 0),)).bounds
    return left, top, max(right, left + tile), max(bottom, top + tile)


def painted(values: Integers, columns: Integers, rows: Integers) -> list[tuple[int, Integers, Integers]]:
    """Each value with its columns and rows, in reading order."""
    order = np.lexsort((columns, rows, values))
    groups = np.split(order, np.flatnonzero(np.diff(values[order])) + 1)
    return [(int(values[group[0]]), columns[group], rows[group]) for group in groups if len(group)]
