"""The rooms of a world as one level, in the world's own coordinates."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from attrs import evolve

from jumpcore.errors import quote
from jumpcore.formats.maps.art import Art
from jumpcore.formats.maps.layers import Layer, Map, MapLevel, MapObject, Part, Placed, joined_by_name, painted_extent
from jumpcore.formats.maps.meanings.meaning import Meaning
from jumpcore.formats.maps.meanings.properties import ObjectId
from jumpcore.formats.maps.meanings.words import is_set
from jumpcore.formats.maps.names import as_name, unique
from jumpcore.formats.maps.shapes import XY, Box, Outline, middle_of_bottom, shifted_box


def joined_map(found: Map) -> Map:
    """The map with one level for each of its worlds."""
    worlds: dict[str, list[Placed]] = {}
    for room in found.placed:
        worlds.setdefault(room.world, []).append(room)
    levels = [_joined(name, rooms, found.tile) for name, rooms in worlds.items()]
    pairs = (pair for level in levels for pair in _overlaps(level.rooms))
    notes = [f"the rooms {names} overlap, and the game may use the walls of only one there" for names, _ in pairs]
    return evolve(found, levels=levels, several=True, placed=[], notes=[*found.notes, *notes[:10]])


def _joined(name: str, rooms: Sequence[Placed], tile: float) -> MapLevel:
    boxes, layers, taken = dict[str, Box](), list[Layer](), set[str]()
    for number, (_, level, at) in enumerate(rooms):
        own = unique(level.name, taken)
        edges = (0.0, 0.0, *level.size) if level.size else painted_extent(level, tile)
        boxes[own] = shifted_box(edges, at)
        for layer in level.layers:
            parts = {value: _moved(part, own, number, at) for value, part in layer.parts.items()}
            layers.append(evolve(layer, parts=parts))
    for names, box in _overlaps(boxes):
        layers.append(overlap := Layer("Overlapping rooms", Meaning("overlap", "unmodelled"), "objects"))
        item = MapObject("", as_name(f"the overlap of {names}"), middle_of_bottom(box), (Outline.of(*box),))
        overlap.part(overlap.meaning).objects.append(item)
    return MapLevel(name, None, joined_by_name(layers), partial(_draw, rooms), boxes)


def _overlaps(rooms: dict[str, Box]) -> Iterator[tuple[str, Box]]:
    for (one, a), (other, b) in combinations(rooms.items(), 2):
        left, top, right, bottom = max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])
        if left < right and top < bottom:
            yield f"{quote(one)} and {quote(other)}", (left, top, right, bottom)


def _moved(part: Part, room: str, number: int, by: XY) -> Part:
    cells = [evolve(it, origin=(it.origin[0] + by[0], it.origin[1] + by[1])) for it in part.cells]
    return evolve(part, cells=cells, objects=[_moved_object(item, room, number, by) for item in part.objects])


def _moved_object(item: MapObject, room: str, number: int, by: XY) -> MapObject:
    """Each map numbers its own objects, so an id gets the room's name, and a reference the room's `number`."""
    pointers = {key: it for key, it in item.properties.items() if isinstance(it, ObjectId) and is_set(it)}
    return evolve(
        item,
        id=f"{room} {item.id}",
        reference=item.reference or f"{number}:{item.id[1:]}",
        feet=(item.feet[0] + by[0], item.feet[1] + by[1]),
        shapes=tuple(shape.shifted(by) for shape in item.shapes),
        track=item.track and shifted_box(item.track, by),
        properties={**item.properties, **{key: ObjectId(f"{number}:{it}") for key, it in pointers.items()}},
    )


def _draw(rooms: Sequence[Placed], art: Art) -> None:
    for _, level, art.origin in rooms:
        if level.draw:
            level.draw(art)
