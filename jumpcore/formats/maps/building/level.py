"""One level of a map as a Hangtime level: y up, from the map's bottom left corner, in the project's units."""

from typing import Any

from attrs import asdict

from jumpcore.errors import InputError, quote, within
from jumpcore.formats.maps.building.pieces import NotModelled, Piece, Pieces
from jumpcore.formats.maps.building.spawn import floor_under, likely_start
from jumpcore.formats.maps.layers import Map, MapLevel, painted_extent
from jumpcore.formats.maps.meanings.locks import unlocked_by
from jumpcore.formats.maps.meanings.meaning import ZoneNumbers
from jumpcore.formats.maps.meanings.roles import Guess
from jumpcore.formats.maps.meanings.springs import as_spring
from jumpcore.formats.maps.meanings.words import has_word, words_of
from jumpcore.formats.maps.meanings.zones import zone_from
from jumpcore.formats.maps.names import as_name, listed, unique
from jumpcore.formats.maps.shapes import XY, Box, Outline, around
from jumpcore.limits import MAX_SOLIDS, MAX_TARGETS
from jumpcore.model import Character, Level, Pickup, Point, Solid, Track, Zone
from jumpcore.model.levels.source import JoinedRoom, Room, Source, Unmodelled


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

    def solid(name: str, piece: Piece) -> Solid:
        fields = _shape_fields(piece.kind, piece.shape.moved(flip)) | piece.fields
        if course := piece.course:
            by = tuple((_short(x * scale), _short(-y * scale)) for x, y in course.by)
            speed = _short(course.speed * scale)
            fields["path"] = Track(by=by, speed=speed, pause=course.pause, delay=course.delay, loop=course.loop)
        made = Solid(id=name, opens_with=None if piece.key is None else pickups[piece.key].id, **fields)
        return made if piece.spring is None else as_spring(made, piece.spring, scale)

    def zone(name: str, role: str, box: Box, numbers: ZoneNumbers) -> Zone:
        plain = Zone(id=unique(as_name(name), zone_ids), **asdict(room(*box)))
        return zone_from(plain, role, numbers, character, scale, found.tile)

    with within(f"level {quote(layout.name)}"):
        pieces, ids, zone_ids = Pieces(layout, guess, found), set(layout.rooms), set[str]()
        if len(pieces.solids) > MAX_SOLIDS:
            raise InputError(f"it merges into {len(pieces.solids):,} solids; the limit is {MAX_SOLIDS:,}")
        names = [unique(piece.name, ids) for piece in pieces.solids]
        pickups = tuple(
            Pickup(id=unique(name, ids), **asdict(room(*item.bounds)), unlocks=unlocked_by(item))
            for name, item in pieces.pickups
        )
        solids = tuple(map(solid, names, pieces.solids))
        rooms = tuple(JoinedRoom(id=name, **asdict(room(*box))) for name, box in layout.rooms.items())
        shapes = (piece.shape for piece in pieces.solids)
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
    """The things past a level's limit become one thing, whose area holds them all."""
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


def _shape_fields(kind: str, shape: Outline) -> dict[str, Any]:
    if kind == "no_drop":
        return _shape_fields("one_way", shape) | {"drop_through": False}
    if shape.is_box:
        left, bottom, right, top = shape.bounds
        return {"kind": kind, "x": left, "y": bottom, "width": _short(right - left), "height": _short(top - bottom)}
    closing = shape.points[:1] if shape.closed and kind == "one_way" else ()
    return {"kind": kind, "points": shape.points + closing}


def start_marker(layout: MapLevel, guess: Guess) -> tuple[str, XY] | None:
    """The name and place of the marker that was chosen, or else of the first that best names the player's start."""
    marks = []
    for layer, value, part, *_ in (it for it in guess.parts(layout.layers) if it.role == "start"):
        name = layer.name_of(value)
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
            left, top = next(cells.corners())
            marks.append((rank, name, (left + cells.size[0] / 2, top + cells.size[1])))
    return max(marks, key=lambda mark: mark[0])[1:] if marks else None
