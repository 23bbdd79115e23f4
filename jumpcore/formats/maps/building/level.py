"""One level of a map as a Hangtime level: y up, from the map's bottom left corner, in the project's units."""

from typing import Any

from attrs import asdict, evolve

from jumpcore.errors import InputError, quote, within
from jumpcore.formats.maps.building.pieces import NotModelled, Pieces, corners
from jumpcore.formats.maps.building.spawn import floor_under, likely_start
from jumpcore.formats.maps.layers import PLAIN_LABELS, Course, Map, MapLevel, ZoneNumbers, painted_extent
from jumpcore.formats.maps.meanings.locks import unlocked_by
from jumpcore.formats.maps.meanings.roles import Guess
from jumpcore.formats.maps.meanings.springs import as_spring
from jumpcore.formats.maps.meanings.words import has_word, words_of
from jumpcore.formats.maps.meanings.zones import zone_from
from jumpcore.formats.maps.names import as_name, listed, unique
from jumpcore.formats.maps.shapes import XY, Box, Outline, around
from jumpcore.limits import MAX_SOLIDS, MAX_TARGETS
from jumpcore.model import Character, Level, Pickup, Point, Solid, Track, Zone
from jumpcore.model.source import JoinedRoom, Room, Source, Unmodelled


def build_level(
    found: Map, layout: MapLevel, guess: Guess, source: Source, character: Character
) -> tuple[Level, str | None]:
    """The level, and the name of the marker that it starts on if the map has one."""
    base, scale = layout.size[1] if layout.size else 0.0, source.scale

    def flip(x: float, y: float) -> XY:
        return _short(round(x, 4) * scale), _short(round(base - y, 4) * scale)

    def point(spot: XY) -> Point:
        x, y = flip(*spot)
        return Point(x=x, y=y)

    def room(left: float, top: float, right: float, bottom: float) -> Room:
        """A line gets the thickness of a pixel."""
        (x, y), (far, high) = flip(left, max(bottom, top + 1)), flip(max(right, left + 1), top)
        return Room(x=x, y=y, width=_short(far - x), height=_short(high - y))

    def path(course: Course | None) -> Track | None:
        if course is None:
            return None
        by, speed = tuple((_short(x * scale), _short(-y * scale)) for x, y in course.by), _short(course.speed * scale)
        return Track(by=by, speed=speed, pause=course.pause, delay=course.delay, loop=course.loop)

    def zone(name: str, role: str, box: Box, numbers: ZoneNumbers) -> Zone:
        area = room(*box)
        plain = Zone(id=unique(as_name(name), zone_ids), x=area.x, y=area.y, width=area.width, height=area.height)
        return zone_from(plain, role, numbers, character, scale, found.tile)

    with within(f"level {quote(layout.name)}"):
        pieces, ids, zone_ids = Pieces(layout, guess, found), set(layout.rooms), set[str]()
        if len(pieces.solids) > MAX_SOLIDS:
            raise InputError(f"it merges into {len(pieces.solids):,} solids; the limit is {MAX_SOLIDS:,}")
        solids = tuple(
            _solid(unique(name, ids), kind, shape.moved(flip), path(pieces.courses.get(id(shape))))
            for name, kind, shape in pieces.solids
        )
        springs = (pieces.springs.get(id(shape)) for _, _, shape in pieces.solids)
        solids = tuple(
            it if own is None else as_spring(it, own, scale) for it, own in zip(solids, springs, strict=True)
        )
        pickups = tuple(
            Pickup(id=unique(name, ids), **asdict(room(*item.bounds)), unlocks=unlocked_by(item))
            for name, item in pieces.pickups
        )
        changes = (pieces.changes.get(id(shape)) for _, _, shape in pieces.solids)
        solids = tuple(
            _changed(solid, own, pickups) if own else solid for solid, own in zip(solids, changes, strict=True)
        )
        rooms = tuple(JoinedRoom(id=name, **asdict(room(*box))) for name, box in layout.rooms.items())
        shapes = (shape for _, _, shape in pieces.solids)
        edges = room(*((0.0, 0.0, *layout.size) if layout.size else painted_extent(layout, found.tile, shapes)))
        edges = rooms[0] if rooms else edges  # A world with no marker starts in its first room.
        marker, tile, top = start_marker(layout, guess), found.tile * scale, edges.y + edges.height
        spawn = point(marker[1]) if marker else likely_start(solids, tile, top, rooms[0] if rooms else None)
        spawn = spawn or Point(x=edges.x + edges.width / 2, y=top)
        floor = floor_under(solids, spawn.x, spawn.y + tile / 2)  # A marker is often drawn a little into the ground.
        standing = spawn if floor is None else Point(x=spawn.x, y=floor)
        too_many = [NotModelled(name, box[:2], box) for name, _, box, _ in pieces.zones[MAX_TARGETS:]]
        things = _within_limit(pieces.unmodelled + too_many)
        level = Level(
            name=layout.name,
            spawn=standing if standing.y > spawn.y else spawn,
            takeoff=standing if standing.y < spawn.y else None,
            solids=solids,
            pickups=pickups,
            zones=tuple(zone(*each) for each in pieces.zones[:MAX_TARGETS]),
            room=None if found.from_engine or rooms else edges,
            rooms=rooms,
            source=source,
            spawn_marked=marker is not None,
            unmodelled=tuple(
                Unmodelled(
                    name=as_name(name), at=point(at), area=room(*box), acts_as=_acts_as(acts, room(*box), solids)
                )
                for name, at, box, acts in things
            ),
        )
    return level, marker[0] if marker else None


def _within_limit(things: list[NotModelled]) -> list[NotModelled]:
    """Those past a level's limit become one thing, whose area holds them all."""
    kept, rest = things[: MAX_TARGETS - 1], things[MAX_TARGETS - 1 :]
    if len(rest) <= 1:
        return things
    return [*kept, NotModelled(listed(it.name for it in rest), rest[0].at, around(it.area for it in rest))]


def _acts_as(guess: str, area: Room, solids: tuple[Solid, ...]) -> str:
    """A door that has a wall right over it and under it, and none at its sides, is in the way and no way out."""
    if guess != "barrier":
        return guess
    x, y, near = area.x + area.width / 2, area.y + area.height / 2, min(area.width, area.height) / 8
    spots = (x, area.y - near), (x, area.y + area.height + near), (area.x - near, y), (area.x + area.width + near, y)
    walls = [solid.bounds for solid in solids if solid.kind == "solid"]
    shut = [any(left <= x <= right and bottom <= y <= top for left, bottom, right, top in walls) for x, y in spots]
    return "solid" if shut == [True, True, False, False] else "anything"


def _short(length: float) -> float:
    return round(length, 9) + 0.0


def _solid(name: str, kind: str, shape: Outline, path: Track | None) -> Solid:
    if kind == "no_drop":
        return evolve(_solid(name, "one_way", shape, path), drop_through=False)
    if shape.is_box:
        left, bottom, right, top = shape.bounds
        return Solid(
            id=name, kind=kind, x=left, y=bottom, width=_short(right - left), height=_short(top - bottom), path=path
        )
    closing = shape.points[:1] if shape.closed and kind == "one_way" else ()
    return Solid(id=name, kind=kind, points=shape.points + closing, path=path)


def _changed(solid: Solid, own: dict[str, Any], pickups: tuple[Pickup, ...]) -> Solid:
    return evolve(solid, **own | ({"opens_with": pickups[own["opens_with"]].id} if "opens_with" in own else {}))


def start_marker(layout: MapLevel, guess: Guess) -> tuple[str, XY] | None:
    """The name and place of the marker that was chosen, or else of the first that best names the player's start."""
    marks = []
    for layer in layout.layers:
        for value, part in layer.parts.items():
            if guess.roles[layer.name, value] == "start":
                name = layer.name if value in PLAIN_LABELS else value
                rank = (
                    (layer.name, value) in guess.chosen,
                    has_word(name, "player|hero"),
                    has_word(layer.name, "player|hero"),
                    layer.meaning.role not in ("ignore", "unmodelled", "spring"),
                    has_word(name, "start"),
                    -len(words_of(name).replace("point", "").split()),  # "Spawn" is likelier than "slime spawn".
                    has_word(name, "spawn"),
                    bool(part.meaning.role),
                )
                marks += [(rank, name, item.feet) for item in part.objects[:1]]
                for cells in part.cells[:1]:
                    left, top = next(corners(cells))
                    marks.append((rank, name, (left + cells.size[0] / 2, top + cells.size[1])))
    return max(marks, key=lambda mark: mark[0])[1:] if marks else None
