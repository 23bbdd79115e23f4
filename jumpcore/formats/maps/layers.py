"""A map as every reader gives it: layers of parts, in the map's pixels with y down. Nothing has a role yet."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from attrs import Factory, define, field, frozen
from numpy.typing import NDArray

from jumpcore.errors import InputError
from jumpcore.formats.maps.meanings.meaning import Meaning, ZoneNumbers
from jumpcore.formats.maps.names import as_name
from jumpcore.formats.maps.shapes import XY, Box, Outline, around
from jumpcore.limits import MAX_MAP_CELLS

if TYPE_CHECKING:
    from jumpcore.formats.maps.art import Art
    from jumpcore.formats.maps.files import Files

Integers = NDArray[np.int64]

PLAIN_LABELS = ("point", "shape", "line")
"""The labels of objects that have no name or class."""


@frozen
class PaintedCells:
    """Where one tile is painted, in reading order."""

    columns: Integers
    rows: Integers
    size: XY
    origin: XY = (0.0, 0.0)
    shapes: tuple[Outline, ...] | None = None  # From a cell's top left corner. Without them it fills the cell.
    doubt: str | None = None  # A warning to give if these cells are used.
    numbers: ZoneNumbers = ()

    @property
    def outlines(self) -> tuple[Outline, ...]:
        return self.shapes or (Outline.of(0, 0, *self.size),)

    def corners(self) -> Iterator[XY]:
        """The top left corner of each cell."""
        for column, row in zip(self.columns.tolist(), self.rows.tolist(), strict=True):
            yield self.origin[0] + column * self.size[0], self.origin[1] + row * self.size[1]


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
    """The cells and objects of a layer that have one value, such as one tile or one class."""

    meaning: Meaning
    cells: list[PaintedCells] = Factory(list)
    objects: list[MapObject] = Factory(list)
    classes: dict[str, None] = Factory(dict)  # The classes of its tiles and objects, in order.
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

    def does(self, part: Part, behaviour: str) -> bool:
        return behaviour in (part.meaning.behaviour, self.meaning.behaviour)

    def name_of(self, value: str) -> str:
        """Objects with no name or class go by the name of their layer."""
        return self.name if value in PLAIN_LABELS else value


@frozen
class MapLevel:
    name: str
    size: XY | None  # An infinite map has none.
    layers: list[Layer]
    draw: "Callable[[Art], None] | None" = None  # Lists its art. Only the editor asks, so a fault here stops no import.
    rooms: dict[str, Box] = Factory(dict)  # The edges of each room, if the level is a whole world.


class Placed(NamedTuple):
    """A level as a room of a world."""

    world: str
    level: MapLevel
    at: XY  # Where the level's origin is, in the world's pixels with y down.


@define(eq=False)
class Map:
    tile: float
    levels: list[MapLevel] = Factory(list)
    several: bool = False  # Whether the format names its levels.
    path: str = ""
    notes: list[str] = Factory(list)
    """A sentence on each thing that was missing or passed over."""
    missing_images: list[str] = Factory(list)
    files: "Files | None" = None  # The files that it was read from.
    placed: list[Placed] = Factory(list)  # Where its levels lie, if it is a world.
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
