"""Where a moving object goes. Tiled has no field for this, so these are the ways in which games say it."""

from attrs import evolve

from jumpcore.formats.maps.layers import MOVES, Course, Layer, MapObject
from jumpcore.formats.maps.meanings.courses import course_through
from jumpcore.formats.maps.meanings.properties import TRACK_WORDS, ObjectId, Properties, as_float, travelled
from jumpcore.formats.maps.meanings.words import has_word, words_of
from jumpcore.formats.maps.shapes import XY, Box, Outline, around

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
        drawn = [it for layer in paths for part in layer.parts.values() for it in part.objects][:_MOST_POINTS]
        for layer in layers:
            for part in layer.parts.values():
                if MOVES in (part.meaning.behaviour, layer.meaning.behaviour):
                    part.objects = [self._joined(item, drawn) for item in part.objects]

    def _joined(self, item: MapObject, drawn: list[MapObject]) -> MapObject:
        """An object that names no path follows any that is drawn through it in a layer of paths."""
        path = self._path(self._properties[id(item)]) or [it for it in drawn if _touch(it.bounds, item.bounds)]
        return evolve(item, track=self._track(item, [it.bounds for it in path]), course=self._course(item, path))

    def _course(self, item: MapObject, path: list[MapObject]) -> Course | None:
        """Along one line that starts on it, or else between the Arcade library's limits or by its distances."""
        properties = self._properties[id(item)]
        if not item.shapes or not path:
            return (self._between_limits(item) or course_through((), properties)) if item.shapes else None
        if len(path) > 1 or len(path[0].shapes) != 1 or (line := path[0].shapes[0]).curved or line.is_box:
            return None
        for points in (line.points, line.points[::-1]):
            x, y = points[0]
            if _touch((x, y, x, y), item.bounds):
                stops: list[XY] = [(round(to_x - x, 4), round(to_y - y, 4)) for to_x, to_y in points[1:]]
                return course_through(stops, dict(self._properties[id(path[0])]) | dict(properties), line.closed)
        return None

    def _between_limits(self, item: MapObject) -> Course | None:
        """Arcade counts y upwards, and moves by `change_x` or `change_y` in each of 60 frames a second."""
        given, (left, top, right, bottom) = self._properties[id(item)], item.bounds
        dx, dy = (as_float(given.get(f"change_{axis}")) or 0.0 for axis in "xy")
        low, high = (
            as_float(given.get(f"boundary_{side}")) for side in (("left", "right") if dx else ("bottom", "top"))
        )
        if bool(dx) == bool(dy) or low is None or high is None:
            return None
        back, on = (low - left, high - right) if dx else (low - self._height + bottom, high - self._height + top)
        ends = (on, back) if dx + dy > 0 else (back, on)
        by = tuple((round(end, 4), 0.0) if dx else (0.0, round(-end, 4)) for end in ends if end)
        return Course(by, 60 * abs(dx + dy), loop=True) if by and back <= 0 <= on else None

    def _track(self, item: MapObject, path: list[Box]) -> Box | None:
        properties, (left, top, right, bottom) = self._properties[id(item)], item.bounds
        width, height = right - left, bottom - top
        # Any corner of the object may be the point that follows a path.
        boxes = [(x0 - width, y0 - height, x1 + width, y1 + height) for x0, y0, x1, y1 in path]
        boxes += filter(None, [travelled(item.bounds, properties, self._tile)])
        for key, value in properties.items():
            # The Arcade library's limits, which count y upwards.
            if words_of(key).startswith("boundary ") and (limit := as_float(value)) is not None:
                spot = (limit, top) if has_word(key, "left|right") else (left, self._height - limit)
                boxes.append(Outline((spot,)).bounds)
        return around([item.bounds, *boxes]) if boxes else None

    def _path(self, properties: Properties) -> list[MapObject]:
        """The objects that it points at or names as its track, and those that they point at in turn."""
        named = [self._by_name.get(str(it)) for key, it in properties.items() if it and has_word(key, TRACK_WORDS)]
        waiting, seen = [*filter(None, named), *self._pointed_at(properties)], dict[int, MapObject]()
        while waiting and len(seen) < _MOST_POINTS:
            if id(item := waiting.pop()) not in seen:
                seen[id(item)] = item
                waiting += self._pointed_at(self._properties[id(item)])
        return list(seen.values())

    def _pointed_at(self, properties: Properties) -> list[MapObject]:
        return [self._by_id[it] for it in properties.values() if isinstance(it, ObjectId) and it in self._by_id]


def _touch(a: Box, b: Box) -> bool:
    return a[0] <= b[2] and a[2] >= b[0] and a[1] <= b[3] and a[3] >= b[1]
