"""A level's parts as boxes and outlines, still in the map's pixels."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Any, NamedTuple

import numpy as np
from attrs import evolve

from jumpcore.errors import InputError
from jumpcore.formats.maps.building.merging import merge
from jumpcore.formats.maps.layers import (
    MOVES,
    PLAIN_LABELS,
    SURFACE,
    Course,
    FloorFeel,
    Map,
    MapLevel,
    MapObject,
    PaintedCells,
    Part,
    ZoneNumbers,
)
from jumpcore.formats.maps.meanings import locks
from jumpcore.formats.maps.meanings.floors import FEELS, FeltArea, cut_by_feel
from jumpcore.formats.maps.meanings.properties import strength_of, zone_numbers
from jumpcore.formats.maps.meanings.roles import Guess
from jumpcore.formats.maps.meanings.springs import faces_up
from jumpcore.formats.maps.meanings.walls import ONE_WAYS, PIECE_ROLES, WALLS
from jumpcore.formats.maps.meanings.words import has_word
from jumpcore.formats.maps.names import as_name
from jumpcore.formats.maps.shapes import XY, Box, Outline, around
from jumpcore.limits import MAX_MAP_PIECES, MAX_PICKUPS, MAX_SOLIDS
from jumpcore.model.source import ZONE_ROLES

Piece = tuple[str, str, Outline]
"""Id, role and outline."""
_THIN = 0.25  # Pixels: the thickness given to a wall that is drawn as a line.


class NotModelled(NamedTuple):
    name: str
    at: XY
    area: Box
    acts_as: str = "anything"
    """As `Unmodelled` has it, or "barrier" for a door that is only a solid if it plugs a passage."""


class Pieces:
    def __init__(self, layout: MapLevel, guess: Guess, found: Map) -> None:
        self.unmodelled: list[NotModelled] = []
        """The name, place and area of each."""
        self.courses: dict[int, Course] = {}
        """By the identity of each outline that moves."""
        self.pickups: list[tuple[str, MapObject]] = []
        """Each with its name, and with shapes."""
        self.changes: dict[int, dict[str, Any]] = {}
        """The fields of each outline that changes, by its identity. A key is an index of `pickups`."""
        self.springs: dict[int, ZoneNumbers] = {}
        """The strength of each outline that is a spring, by its identity."""
        self._tile, self._one_way = found.tile, "one_way" if found.drops else "no_drop"
        self.zones: list[tuple[str, str, Box, ZoneNumbers]] = []
        """The name, role, area and numbers of each."""
        self._middle = layout.size[0] / 2 if layout.size else 0.0
        self._count = 0
        self._boxes: dict[str, list[Box]] = defaultdict(list)
        self._shaped: dict[tuple[str, Outline], str] = {}
        self._names = Counter(
            it.name for layer in layout.layers for part in layer.parts.values() for it in part.objects
        )
        self._painted: dict[tuple[str, float], list[tuple[float, float, str]]] = defaultdict(list)
        """For each kind and top, the left and right of what is painted there, and the name of its node."""
        objects: list[Piece] = []
        felt: dict[FloorFeel, list[Box]] = defaultdict(list)
        for layer in layout.layers:
            for value, part in layer.parts.items():
                role, label = guess.roles[layer.name, value], value if part.meaning.role else f"{layer.name}: {value}"
                feel, guessed = part.meaning.feel or layer.meaning.feel, role in FEELS
                role, feel, first = "solid" if guessed else role, FEELS.get(role, feel), len(objects)
                moves = MOVES in (part.meaning.behaviour, layer.meaning.behaviour)
                if role in PIECE_ROLES and moves and not guess.is_chosen(layer.name, value):
                    self._list(evolve(part, objects=[it for it in part.objects if not it.course]), label, role)
                    objects += self._objects(evolve(part, objects=[it for it in part.objects if it.course]), role)
                elif role in PIECE_ROLES:
                    for cells in part.cells:
                        self._add_cells(cells, role, layer.name.rpartition("/")[2] if found.from_engine else "")
                    objects += self._objects(part, role)
                elif role == "spring":
                    is_wall = guess.roles[layer.name, None] == "solid" or (found.from_engine and layer.name != "Areas")
                    chosen = guess.is_chosen(layer.name, value)
                    objects += self._springs(part, label, "solid" if is_wall else "no_drop", chosen)
                elif role in ZONE_ROLES:
                    self._add_zones(part, role, value if part.meaning.role else layer.name, layer.meaning.numbers)
                if feel and role in WALLS:
                    felt[feel] += [box for cells in part.cells for box in self._runs(cells, (0, 0, *cells.size))]
                    self.changes |= {id(shape): feel._asdict() for _, _, shape in objects[first:]}
                # How much ice changes a run is a guess. Choosing its role says that this is fine.
                special = role in WALLS and SURFACE in (part.meaning.behaviour, layer.meaning.behaviour)
                if role == "unmodelled" or ((special or guessed) and not guess.is_chosen(layer.name, value)):
                    self._list(part, label, None if guess.is_chosen(layer.name, value) else part.meaning.role)
        objects += self._locks(layout, guess)
        merged = merge(self._boxes)
        walls = np.array([box for kind, box in merged if kind == "solid"]).reshape(-1, 4) * (1, 1, -1, -1)
        tiles = [(self._painter(kind, box), kind, Outline.of(*box)) for kind, box in merged]
        tiles += [(node, kind, shape) for (kind, shape), node in self._shaped.items() if not _is_buried(shape, walls)]
        tiles = self._with_feel(tiles, felt) if felt else tiles
        self.solids: list[Piece] = [(self._cell_name(node, it), kind, it) for node, kind, it in tiles] + objects
        for name, _, shape in self.solids:
            if shape.curved:
                label = f"{name}: a curve, taken as a polygon"
                self.unmodelled.append(NotModelled(label, _top(shape.bounds), shape.bounds, "solid"))

    def _with_feel(self, tiles: list[Piece], felt: dict[FloorFeel, list[Box]]) -> list[Piece]:
        """A slope is never cut, and goes by the cell that it is in."""
        areas = [FeltArea(box, feel) for feel, boxes in felt.items() for _, box in merge({"solid": boxes})]
        found = []
        for node, kind, shape in tiles:
            columns = list(cut_by_feel(shape.bounds, areas if kind in WALLS else []))
            for box, feel in columns if shape.is_box else columns[:1]:
                found.append((node, kind, piece := Outline.of(*box) if shape.is_box else shape))
                self.changes |= {id(piece): feel._asdict()} if feel else {}
        return found

    def _locks(self, layout: MapLevel, guess: Guess) -> Iterator[Piece]:
        """Find the pickups, and give the solids that change. Each of their tiles is one of its own."""
        things = [
            (role, layer.name if value in PLAIN_LABELS else value, part, item, guess.is_chosen(layer.name, value))
            for layer in layout.layers
            for value, part in layer.parts.items()
            if (role := guess.roles[layer.name, value]) == "pickup" or role in locks.CHANGING
            for item in (*part.objects, *self._tiles_of(part, value if part.meaning.role else layer.name))
        ]
        keys = [locks.Marked(label, item) for role, label, _, item, _ in things if role == "pickup"][:MAX_PICKUPS]
        for label, item in keys:
            shapes = item.shapes or (Outline.of(*self._cell_at(*item.feet)),)
            name = as_name(f"{label} {item.id}") if item.is_nameless else self._name(item)
            self.pickups.append((name, evolve(item, shapes=shapes)))
        numbers = {id(key): number for number, key in enumerate(keys)}
        opening = locks.keys_for(
            [locks.Marked(label, item) for role, label, _, item, _ in things if role == "door"], keys
        )
        for role, label, part, item, chosen in (thing for thing in things if thing[0] != "pickup"):
            own, alone = dict(locks.CHANGING[role]), evolve(part, cells=[], objects=[evolve(item, course=None)])
            if role != "door":
                lasts, returns = locks.seconds_of(item)
                own |= {"returns_after": returns} | ({"crumbles_after": lasts} if role == "crumbles" and lasts else {})
            elif key := next(opening):
                own["opens_with"] = numbers[id(key)]
            elif not chosen or locks.is_unlocked(item):
                self._list(evolve(alone, objects=[] if chosen else [item]), label)
                continue
            one_way = part.meaning.role == "one_way" or has_word(label, "one ?way")
            for piece in self._objects(alone, self._one_way if one_way else "solid"):
                shape = evolve(piece[2])  # Tiles share their outlines.
                self.changes[id(shape)] = own
                yield piece[0], piece[1], shape

    def _springs(self, part: Part, label: str, kind: str, chosen: bool) -> Iterator[Piece]:
        """One that is tall, or seems not to throw upwards, stays not modelled, unless its role was chosen."""
        things = [(item, strength_of(item.properties)) for item in part.objects]
        for cells in part.cells:
            things += [(item, cells.numbers) for item in self._tiles_of(evolve(part, cells=[cells]), label)]
        for item, numbers in things:
            item = (
                evolve(item, id=f"{label} {item.id}") if item.is_nameless or (item.id, item.name) == ("o", "") else item
            )
            alone = evolve(part, cells=[], objects=[evolve(item, course=None)])
            left, top, right, bottom = item.bounds
            is_flat = bottom - top <= max(right - left, self._tile)
            if not (chosen or (is_flat and faces_up(f"{label} {item.name}", item.properties))):
                self._list(alone, label)
                continue
            for name, _, shared in self._objects(alone, kind):
                self.springs[id(shape := evolve(shared))] = numbers
                yield name, kind, shape

    def _tiles_of(self, part: Part, label: str) -> Iterator[MapObject]:
        for cells in part.cells:
            (width, height), drawn = cells.size, cells.shapes or (Outline.of(0, 0, *cells.size),)
            for left, top in islice(corners(cells), MAX_SOLIDS + 1):
                shapes = tuple(_shifted(shape, (left, top)) for shape in drawn)
                name = self._cell_name(label.rpartition("/")[2], Outline.of(left, top, left + width, top + height))
                yield MapObject(name, "", (left + width / 2, top + height), shapes)

    def _name(self, thing: MapObject) -> str:
        return as_name(thing.name if thing.name and self._names[thing.name] == 1 else f"{thing.name} {thing.id}")

    def _spend(self, count: int) -> None:
        self._count += count
        if self._count > MAX_MAP_PIECES:
            raise InputError(f"it has more than the limit of {MAX_MAP_PIECES:,} separate pieces")

    def _painter(self, kind: str, box: Box) -> str:
        """The node that has the box's top left corner. Only the layers of an engine's scene are nodes."""
        return next((node for left, right, node in self._painted[kind, box[1]] if left <= box[0] < right), "")

    def _cell_name(self, node: str, shape: Outline) -> str:
        """The column and row of its top left corner, as the map's editor counts them."""
        left, top, _, _ = shape.bounds
        return f"{node[:100]} c{int(left // self._tile)}r{int(top // self._tile)}".lstrip()

    def _add_cells(self, cells: PaintedCells, kind: str, node: str) -> None:
        for drawn in cells.shapes or (Outline.of(0, 0, *cells.size),):
            for shape in self._filled(drawn, kind):
                if shape.is_box:
                    self._boxes[kind] += (runs := self._runs(cells, shape.bounds))
                    for left, top, right, _ in runs if node else ():
                        self._painted[kind, top].append((left, right, node))
                    continue
                self._spend(len(cells.rows))
                for left, top in corners(cells):
                    points = tuple((left + x, top + y) for x, y in shape.points)
                    self._shaped[kind, Outline(points, shape.closed, shape.curved)] = node

    def _runs(self, cells: PaintedCells, box: Box) -> list[Box]:
        """This box placed in each cell. Boxes as wide as their cell are joined along each row."""
        columns, rows, width = cells.columns, cells.rows, cells.size[0]
        apart = (np.diff(columns) != 1) | (np.diff(rows) != 0) | (box[2] - box[0] < width)
        first, last = np.flatnonzero(np.append(True, apart)), np.flatnonzero(np.append(apart, True))
        self._spend(len(first))
        ends = np.stack([columns[first], rows[first], columns[last], rows[last]], axis=1)
        placed = ends * np.tile(cells.size, 2) + np.tile(cells.origin, 2) + box
        return [(a, b, c, d) for a, b, c, d in np.round(placed, 4).tolist()]

    def _objects(self, part: Part, kind: str) -> Iterator[Piece]:
        for thing in part.objects:
            name = self._name(thing)
            for drawn in thing.shapes or (Outline.of(*self._cell_at(*thing.feet)),):
                self._spend(1 if drawn.closed else len(drawn.points))
                for shape in self._filled(drawn, kind):
                    if thing.course and kind != "ladder":
                        shape = _shifted(shape, thing.course.start)
                        self.courses[id(shape)] = thing.course
                    yield name, kind, shape

    def _cell_at(self, x: float, y: float) -> Box:
        """The cell that a point stands for. A point on a grid line is a top left corner, or else a thing's feet."""
        tile = self._tile
        left, top = x // tile * tile, y // tile * tile - (tile if y % tile == 0 and x % tile else 0)
        return left, top, left + tile, top + tile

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

    def _add_zones(self, part: Part, role: str, label: str, shared: ZoneNumbers) -> None:
        """A zone is a box, so any other shape is unsure. Tiles are merged where their numbers agree."""
        self._spend(len(part.objects))
        for item in part.objects:
            unsure = () if len(item.shapes) == 1 and item.shapes[0].is_box else (("unsure", 1.0),)
            box = item.bounds if item.shapes else self._cell_at(*item.feet)
            self.zones.append((item.name or label, role, box, (*shared, *zone_numbers(item.properties), *unsure)))
        boxes: dict[ZoneNumbers, list[Box]] = defaultdict(list)
        for cells in part.cells:
            boxes[cells.numbers] += self._runs(cells, (0, 0, *cells.size))
        for numbers, some in boxes.items():
            merged = (box for _, box in merge({"solid": some}))
            self.zones += [(self._cell_name(label, Outline.of(*box)), role, box, shared + numbers) for box in merged]

    def _list(self, part: Part, label: str, role: str | None = None) -> None:
        """The `role` is the one that it would have if it stood still. With none, it may do anything."""
        self._spend(len(part.objects))
        for item in part.objects:
            own = item.bounds if item.shapes else self._cell_at(*item.feet)
            area, acts_as = around([own, item.track or own]), _acts_as(role, label, item)
            self.unmodelled.append(NotModelled(item.name or label, item.feet, area, acts_as))
        boxes = [box for cells in part.cells for box in self._runs(cells, (0, 0, *cells.size))]
        self.unmodelled += [NotModelled(label, _top(box), box) for _, box in merge({"solid": boxes})]


def _acts_as(role: str | None, label: str, item: MapObject) -> str:
    if role == "hazard":
        return "hazard"
    if role in WALLS and item.track and not item.properties.get("roams"):
        return "solid"
    return "barrier" if role == "unmodelled" and locks.may_be_a_barrier(label, item) else "anything"


def _shifted(shape: Outline, by: XY) -> Outline:
    return shape.moved(lambda x, y: (x + by[0], y + by[1]))


def _top(box: Box) -> XY:
    return (box[0] + box[2]) / 2, box[1]


def corners(cells: PaintedCells) -> Iterator[XY]:
    """The top left corner of each cell."""
    for column, row in zip(cells.columns.tolist(), cells.rows.tolist(), strict=True):
        yield cells.origin[0] + column * cells.size[0], cells.origin[1] + row * cells.size[1]


def _is_buried(shape: Outline, walls: np.ndarray) -> bool:
    """Whether the shape is wholly inside one wall. The walls' right and bottom edges are given negated."""
    left, top, right, bottom = shape.bounds
    return bool((walls <= (left, top, -right, -bottom)).all(axis=1).any())
