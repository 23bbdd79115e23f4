"""Where a moving object goes. Tiled has no field for this, so these are the ways in which games say it."""

from attrs import evolve

from jumpcore.formats.maps.layers import Course, Layer, MapObject
from jumpcore.formats.maps.meanings.courses import course_through, track_of
from jumpcore.formats.maps.meanings.meaning import MOVES
from jumpcore.formats.maps.meanings.properties import TRACK_WORDS, ObjectId
from jumpcore.formats.maps.meanings.words import Properties, as_float, has_word, words_of
from jumpcore.formats.maps.shapes import XY, Box, around

_MOST_POINTS = 200  # The limit on a chain of objects, and on the drawn paths that are searched.


class Tracks:
    """Gathers the objects of a map. A track may come after the object that follows it, so they are joined last."""

    def __init__(self, tile: float, height: float) -> None:
        self._tile, self._height = tile, height
        self._by_id: dict[str, MapObject] = {}
        self._by_name: dict[str, MapObject] = {}

    def add(self, item: MapObject, number: str) -> None:
        self._by_id[number] = self._by_name[item.name] = item

    def join(self, layers: list[Layer]) -> None:
        paths = (layer for layer in layers if has_word(layer.name, "path|route|track|rail"))
        drawn = [it for layer in paths for part in layer.parts.values() for it in part.objects][:_MOST_POINTS]
        for layer in layers:
            for part in layer.parts.values():
                if layer.does(part, MOVES):
                    part.objects = [self._joined(item, drawn) for item in part.objects]

    def _joined(self, item: MapObject, drawn: list[MapObject]) -> MapObject:
        """An object that names no path follows any that is drawn through it in a layer of paths."""
        path = self._path(item.properties) or [it for it in drawn if _touch(it.bounds, item.bounds)]
        return evolve(item, track=self._track(item, [it.bounds for it in path]), course=self._course(item, path))

    def _course(self, item: MapObject, path: list[MapObject]) -> Course | None:
        """An object follows one line that starts on it, or else the Arcade library's limits or its own distances."""
        if not item.shapes:
            return None
        if not path:
            return self._between_limits(item) or course_through((), item.properties)
        if len(path) > 1 or len(path[0].shapes) != 1 or (line := path[0].shapes[0]).curved or line.is_box:
            return None
        for points in (line.points, line.points[::-1]):
            x, y = points[0]
            if _touch((x, y, x, y), item.bounds):
                stops: list[XY] = [(round(to_x - x, 4), round(to_y - y, 4)) for to_x, to_y in points[1:]]
                return course_through(stops, {**path[0].properties, **item.properties}, line.closed)
        return None

    def _between_limits(self, item: MapObject) -> Course | None:
        """Arcade counts y upwards, and moves by `change_x` or `change_y` in each of 60 frames a second."""
        given, (left, top, right, bottom) = item.properties, item.bounds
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
        (left, top, _, _), track = item.bounds, track_of(item.bounds, path, item.properties, self._tile)
        for key, value in item.properties.items():
            # The Arcade library's limits, which count y upwards.
            if words_of(key).startswith("boundary ") and (limit := as_float(value)) is not None:
                x, y = (limit, top) if has_word(key, "left|right") else (left, self._height - limit)
                track = around([track or item.bounds, (x, y, x, y)])
        return track

    def _path(self, properties: Properties) -> list[MapObject]:
        """The objects that it points at or names as its track, and those that they point at in turn."""
        named = [self._by_name.get(str(it)) for key, it in properties.items() if it and has_word(key, TRACK_WORDS)]
        waiting, seen = [*filter(None, named), *self._pointed_at(properties)], dict[int, MapObject]()
        while waiting and len(seen) < _MOST_POINTS:
            if id(item := waiting.pop()) not in seen:
                seen[id(item)] = item
                waiting += self._pointed_at(item.properties)
        return list(seen.values())

    def _pointed_at(self, properties: Properties) -> list[MapObject]:
        return [self._by_id[it] for it in properties.values() if isinstance(it, ObjectId) and it in self._by_id]


def _touch(a: Box, b: Box) -> bool:
    return a[0] <= b[2] and a[2] >= b[0] and a[1] <= b[3] and a[3] >= b[1]
