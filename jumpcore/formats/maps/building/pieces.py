"""A level's parts as boxes and outlines, still in the map's pixels."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import Any, NamedTuple

import numpy as np
from attrs import Factory, evolve, frozen

from jumpcore.errors import InputError
from jumpcore.formats.maps.building.merging import merge, merge_alike
from jumpcore.formats.maps.layers import Course, Map, MapLevel, MapObject, PaintedCells
from jumpcore.formats.maps.meanings import locks
from jumpcore.formats.maps.meanings.floors import FEELS, cut_by_feel
from jumpcore.formats.maps.meanings.meaning import MOVES, SURFACE, UNSURE, FloorFeel, ZoneNumbers
from jumpcore.formats.maps.meanings.roles import Guess, RoledPart
from jumpcore.formats.maps.meanings.springs import faces_up, strength_of
from jumpcore.formats.maps.meanings.walls import ONE_WAYS, PIECE_ROLES, WALLS
from jumpcore.formats.maps.meanings.words import has_word
from jumpcore.formats.maps.meanings.zones import zone_numbers
from jumpcore.formats.maps.names import as_name
from jumpcore.formats.maps.shapes import XY, Box, Outline, around, middle_of_top
from jumpcore.limits import MAX_MAP_PIECES, MAX_PICKUPS, MAX_SOLIDS
from jumpcore.model.levels.source import ZONE_ROLES

_THIN = 0.25  # Pixels: the thickness given to a wall that is drawn as a line.


@frozen
class Piece:
    """What becomes one solid."""

    name: str
    kind: str
    shape: Outline
    course: Course | None = None
    spring: ZoneNumbers | None = None  # Its strength, if it is a spring.
    key: int | None = None  # The index of the pickup that opens it.
    fields: dict[str, Any] = Factory(dict)  # The solid's other fields, such as `grip`.


class NotModelled(NamedTuple):
    name: str
    at: XY
    area: Box
    acts_as: str = "anything"
    """As `Unmodelled` has it, or "barrier" for a door that is only a solid if it plugs a passage."""


class Pieces:
    def __init__(self, layout: MapLevel, guess: Guess, found: Map) -> None:
        self.unmodelled: list[NotModelled] = []
        self.pickups: list[tuple[str, MapObject]] = []
        self.zones: list[tuple[str, str, Box, ZoneNumbers]] = []
        """The name, role, area and numbers of each zone."""
        self._map, self._guess, self._count = found, guess, 0
        self._middle = layout.size[0] / 2 if layout.size else 0.0
        self._boxes: dict[str, list[Box]] = defaultdict(list)
        self._shaped: dict[tuple[str, Outline], str] = {}
        self._felt: dict[FloorFeel, list[Box]] = defaultdict(list)
        self._painted: dict[tuple[str, float], list[tuple[float, float, str]]] = defaultdict(list)
        """For each kind and top, the left and right of what is painted there, and the name of its node."""
        parts = list(guess.parts(layout.layers))
        self._names = Counter(item.name for it in parts for item in it.part.objects)
        objects = [piece for it in parts for piece in self._add_part(it)]
        objects += self._locks(parts)
        self.solids = [*self._merged_tiles(), *objects]
        for piece in (it for it in self.solids if it.shape.curved):
            label, box = f"{piece.name}: a curve, taken as a polygon", piece.shape.bounds
            self.unmodelled.append(NotModelled(label, middle_of_top(box), box, "solid"))

    def _add_part(self, roled: RoledPart) -> list[Piece]:
        """Gives the pieces of its objects. Its cells are kept, to be merged with those of other parts."""
        layer, value, part, role, is_chosen = roled
        label = value if part.meaning.role else f"{layer.name}: {value}"
        pieces: list[Piece] = []
        feel = FEELS.get(role, part.meaning.feel or layer.meaning.feel)
        kind = "solid" if role in FEELS else role
        if kind in PIECE_ROLES and layer.does(part, MOVES) and not is_chosen:
            self._add_unmodelled([it for it in part.objects if not it.course], part.cells, label, kind)
            pieces += self._pieces_of([it for it in part.objects if it.course], kind)
        elif kind in PIECE_ROLES:
            for cells in part.cells:
                self._add_cells(cells, kind, layer.name.rpartition("/")[2] if self._map.from_engine else "")
            pieces += self._pieces_of(part.objects, kind)
        elif role == "spring":
            pieces += self._springs(roled, label)
        elif role in ZONE_ROLES:
            self._add_zones(roled)
        if feel and kind in WALLS:
            self._felt[feel] += self._whole_cells(part.cells)
            pieces = [evolve(piece, fields=feel._asdict()) for piece in pieces]
        # How much ice changes a run is a guess. Choosing its role says that this is fine.
        is_special = role in FEELS or (role in WALLS and layer.does(part, SURFACE))
        if role == "unmodelled" or (is_special and not is_chosen):
            self._add_unmodelled(part.objects, part.cells, label, None if is_chosen else part.meaning.role)
        return pieces

    def _merged_tiles(self) -> Iterator[Piece]:
        merged = merge(self._boxes)
        walls = np.array([box for kind, box in merged if kind == "solid"]).reshape(-1, 4) * (1, 1, -1, -1)
        tiles = [(self._painter(kind, box), kind, Outline.of(*box)) for kind, box in merged]
        tiles += [(node, kind, shape) for (kind, shape), node in self._shaped.items() if not _is_buried(shape, walls)]
        areas = [(box, feel) for feel, boxes in self._felt.items() for box in merge_alike(boxes)]
        for node, kind, shape in tiles:
            for column, feel in cut_by_feel(shape, areas) if areas and kind in WALLS else [(shape, None)]:
                yield Piece(self._cell_name(node, column.bounds), kind, column, fields=feel._asdict() if feel else {})

    def _locks(self, parts: Sequence[RoledPart]) -> Iterator[Piece]:
        """Find the pickups, and give the solids that change. Each of their tiles is a thing of its own."""
        things = [
            (roled, locks.Marked(roled.layer.name_of(roled.value), item))
            for roled in parts
            if roled.role == "pickup" or roled.role in locks.CHANGING
            for item in (*roled.part.objects, *self._tiles_of(roled.part.cells, roled.namesake))
        ]
        keys = [thing for roled, thing in things if roled.role == "pickup"][:MAX_PICKUPS]
        for label, item in keys:
            name = as_name(f"{label} {item.id}") if item.is_nameless else self._name(item)
            self.pickups.append((name, self._sized(item)))
        indexes = {id(key): index for index, key in enumerate(keys)}
        opening = locks.keys_for([thing for roled, thing in things if roled.role == "door"], keys)
        one_way = "one_way" if self._map.drops else "no_drop"
        for (_, _, part, role, is_chosen), (label, item) in (it for it in things if it[0].role != "pickup"):
            key = next(opening) if role == "door" else None
            if role != "door" or key or (is_chosen and not locks.is_unlocked(item)):
                kind = one_way if part.meaning.role == "one_way" or has_word(label, "one ?way") else "solid"
                for piece in self._pieces_of([evolve(item, course=None)], kind):
                    yield evolve(piece, key=indexes.get(id(key)), fields=locks.fields_of(role, item))
            elif not is_chosen:
                self._add_unmodelled([item], [], label)

    def _springs(self, roled: RoledPart, label: str) -> Iterator[Piece]:
        """A spring that is tall, or seems not to throw upwards, stays not modelled, unless its role was chosen."""
        layer, part = roled.layer.name, roled.part
        is_wall = self._guess.roles[layer, None] == "solid" or (self._map.from_engine and layer != "Areas")
        things = [(item, strength_of(item.properties)) for item in part.objects]
        things += [(item, cells.numbers) for cells in part.cells for item in self._tiles_of([cells], label)]
        for item, strength in things:
            if item.is_nameless or (item.id, item.name) == ("o", ""):
                item = evolve(item, id=f"{label} {item.id}")
            left, top, right, bottom = item.bounds
            is_flat = bottom - top <= max(right - left, self._map.tile)
            if roled.is_chosen or (is_flat and faces_up(f"{label} {item.name}", item.properties)):
                pieces = self._pieces_of([evolve(item, course=None)], "solid" if is_wall else "no_drop")
                yield from (evolve(piece, spring=strength) for piece in pieces)
            else:
                self._add_unmodelled([item], [], label)

    def _add_zones(self, roled: RoledPart) -> None:
        """A zone is a box, so any other shape is unsure. Tiles are merged where their numbers agree."""
        (layer, _, part, role, _), label = roled, roled.namesake
        self._spend(len(part.objects))
        for item in part.objects:
            unsure = () if len(item.shapes) == 1 and item.shapes[0].is_box else UNSURE
            numbers = layer.meaning.numbers + zone_numbers(item.properties) + unsure
            self.zones.append((item.name or label, role, self._sized(item).bounds, numbers))
        boxes: dict[ZoneNumbers, list[Box]] = defaultdict(list)
        for cells in part.cells:
            boxes[layer.meaning.numbers + cells.numbers] += self._whole_cells([cells])
        for numbers, alike in boxes.items():
            self.zones += [(self._cell_name(label, box), role, box, numbers) for box in merge_alike(alike)]

    def _add_unmodelled(
        self, items: list[MapObject], cells: list[PaintedCells], label: str, role: str | None = None
    ) -> None:
        """The `role` is the one that they would have if they stood still. With none, they may do anything."""
        self._spend(len(items))
        for item in items:
            own = self._sized(item).bounds
            area, acts_as = around([own, item.track or own]), _acts_as(role, label, item)
            self.unmodelled.append(NotModelled(item.name or label, item.feet, area, acts_as))
        self.unmodelled += [NotModelled(label, middle_of_top(it), it) for it in merge_alike(self._whole_cells(cells))]

    def _add_cells(self, cells: PaintedCells, kind: str, node: str) -> None:
        for shape in (it for drawn in cells.outlines for it in self._filled(drawn, kind)):
            if shape.is_box:
                self._boxes[kind] += (runs := self._runs(cells, shape.bounds))
                for left, top, right, _ in runs if node else ():
                    self._painted[kind, top].append((left, right, node))
            else:
                self._spend(len(cells.rows))
                self._shaped |= {(kind, shape.shifted(corner)): node for corner in cells.corners()}

    def _whole_cells(self, painted: Iterable[PaintedCells]) -> list[Box]:
        return [box for cells in painted for box in self._runs(cells, (0, 0, *cells.size))]

    def _runs(self, cells: PaintedCells, box: Box) -> list[Box]:
        """This box placed in each cell. Boxes as wide as their cell are joined along each row."""
        columns, rows, width = cells.columns, cells.rows, cells.size[0]
        apart = (np.diff(columns) != 1) | (np.diff(rows) != 0) | (box[2] - box[0] < width)
        first, last = np.flatnonzero(np.append(True, apart)), np.flatnonzero(np.append(apart, True))
        self._spend(len(first))
        ends = np.stack([columns[first], rows[first], columns[last], rows[last]], axis=1)
        placed = ends * np.tile(cells.size, 2) + np.tile(cells.origin, 2) + box
        return [(a, b, c, d) for a, b, c, d in np.round(placed, 4).tolist()]

    def _tiles_of(self, painted: Iterable[PaintedCells], label: str) -> Iterator[MapObject]:
        for cells in painted:
            width, height = cells.size
            for left, top in islice(cells.corners(), MAX_SOLIDS + 1):
                shapes = tuple(shape.shifted((left, top)) for shape in cells.outlines)
                name = self._cell_name(label.rpartition("/")[2], (left, top, left + width, top + height))
                yield MapObject(name, "", (left + width / 2, top + height), shapes)

    def _pieces_of(self, items: Iterable[MapObject], kind: str) -> Iterator[Piece]:
        for item in items:
            name, course = self._name(item), None if kind == "ladder" else item.course
            for drawn in self._sized(item).shapes:
                self._spend(1 if drawn.closed else len(drawn.points))
                for shape in self._filled(drawn, kind):
                    yield Piece(name, kind, shape.shifted(course.start) if course else shape, course)

    def _sized(self, item: MapObject) -> MapObject:
        """A point stands for a cell. On a grid line it is a top left corner, or else a thing's feet."""
        if item.shapes:
            return item
        (x, y), tile = item.feet, self._map.tile
        left, top = x // tile * tile, y // tile * tile - (tile if y % tile == 0 and x % tile else 0)
        return evolve(item, shapes=(Outline.of(left, top, left + tile, top + tile),))

    def _filled(self, shape: Outline, kind: str) -> Iterator[Outline]:
        """Only a one-way can be a line. Any other line is thickened downwards, or away from the map's middle."""
        left, top, right, bottom = shape.bounds
        if shape.closed and (left == right or top == bottom):  # A polygon with no area is a line.
            shape = Outline(((left, top), (right, bottom)), closed=False)
        if shape.closed or kind in ONE_WAYS:
            yield from [shape] if left < right else []
            return
        for (ax, ay), (bx, by) in pairwise(shape.points):
            if (ax, ay) != (bx, by):
                steep = abs(bx - ax) < _THIN
                dx, dy = (_THIN if ax > self._middle else -_THIN, 0.0) if steep else (0.0, _THIN)
                yield Outline(((ax, ay), (bx, by), (bx + dx, by + dy), (ax + dx, ay + dy)))

    def _name(self, item: MapObject) -> str:
        return as_name(item.name if item.name and self._names[item.name] == 1 else f"{item.name} {item.id}")

    def _cell_name(self, node: str, box: Box) -> str:
        """The column and row of the box's top left corner, as the map's editor counts them."""
        return f"{node[:100]} c{int(box[0] // self._map.tile)}r{int(box[1] // self._map.tile)}".lstrip()

    def _painter(self, kind: str, box: Box) -> str:
        """The node that has the box's top left corner. Only the layers of an engine's scene are nodes."""
        return next((node for left, right, node in self._painted[kind, box[1]] if left <= box[0] < right), "")

    def _spend(self, count: int) -> None:
        self._count += count
        if self._count > MAX_MAP_PIECES:
            raise InputError(f"it has more than the limit of {MAX_MAP_PIECES:,} separate pieces")


def _acts_as(role: str | None, label: str, item: MapObject) -> str:
    if role == "hazard":
        return "hazard"
    if role in WALLS and item.track and not item.properties.get("roams"):
        return "solid"
    return "barrier" if role == "unmodelled" and locks.may_be_a_barrier(label, item) else "anything"


def _is_buried(shape: Outline, walls: np.ndarray) -> bool:
    """Whether the shape is wholly inside one wall. The walls' right and bottom edges are given negated."""
    left, top, right, bottom = shape.bounds
    return bool((walls <= (left, top, -right, -bottom)).all(axis=1).any())
