"""Where a moving object goes. Tiled has no field for this, so these are the ways in which games say it."""

from attrs import evolve

from jumpcore.formats.maps.layers import MOVES, Box, Layer, MapObject, Outline, around
from jumpcore.formats.maps.properties import TRACK_WORDS, ObjectId, Properties, as_float, travelled
from jumpcore.formats.maps.words import has_word, words_of

_MOST_POINTS = 200  # Of a track that is a chain of objects, and of the paths that are searched for one.


class Tracks:
    """Gathers the objects of a map. A track may come after the object that follows it, so they are joined last."""

    def __init__(self, tile: float, height: float) -> None:
        self._tile, self._height = tile, height
        self._properties: dict[int, Properties] = {}
        self._by_id: dict[str, MapObject] = {}
        self._by_name: dict[str, MapObject] = {}

    def add(self, item: MapObject, number: str, properties: Properties) -> None:
        self._properties[id(item)] = properties
        self._by_id[number] = self._by_name[item.name] = item

    def join(self, layers: list[Layer]) -> None:
        paths = (layer for layer in layers if has_word(layer.name, "path|route|track|rail"))
        drawn = [it.bounds for layer in paths for part in layer.parts.values() for it in part.objects][:_MOST_POINTS]
        for layer in layers:
            for part in layer.parts.values():
                if MOVES in (part.meaning.behaviour, layer.meaning.behaviour):
                    part.objects = [evolve(item, track=self._track(item, drawn)) for item in part.objects]

    def _track(self, item: MapObject, drawn: list[Box]) -> Box | None:
        """An object that names no path follows any that is drawn through it in a layer of paths."""
        properties, (left, top, right, bottom) = self._properties[id(item)], item.bounds
        width, height = right - left, bottom - top
        path = self._path(properties) or [
            box for box in drawn if box[0] <= right and box[2] >= left and box[1] <= bottom and box[3] >= top
        ]
        # Any corner of the object may be the point that follows a path.
        boxes = [(x0 - width, y0 - height, x1 + width, y1 + height) for x0, y0, x1, y1 in path]
        boxes += filter(None, [travelled(item.bounds, properties, self._tile)])
        for key, value in properties.items():
            # The Arcade library's limits, which count y upwards.
            if words_of(key).startswith("boundary ") and (limit := as_float(value)) is not None:
                spot = (limit, top) if has_word(key, "left|right") else (left, self._height - limit)
                boxes.append(Outline((spot,)).bounds)
        return around([item.bounds, *boxes]) if boxes else None

    def _path(self, properties: Properties) -> list[Box]:
        """The objects that it points at or names as its track, and those that they point at in turn."""
        named = [self._by_name.get(str(it)) for key, it in properties.items() if it and has_word(key, TRACK_WORDS)]
        waiting, seen = [*filter(None, named), *self._pointed_at(properties)], dict[int, Box]()
        while waiting and len(seen) < _MOST_POINTS:
            if id(item := waiting.pop()) not in seen:
                seen[id(item)] = item.bounds
                waiting += self._pointed_at(self._properties[id(item)])
        return list(seen.values())

    def _pointed_at(self, properties: Properties) -> list[MapObject]:
        return [self._by_id[it] for it in properties.values() if isinstance(it, ObjectId) and it in self._by_id]
