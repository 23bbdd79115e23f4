"""One level of a map as a Hangtime level: y up, from the map's bottom left corner, in the project's units."""

from jumpcore.errors import InputError, quote
from jumpcore.formats.maps.data import within
from jumpcore.formats.maps.guessing import Guess
from jumpcore.formats.maps.pieces import Pieces, corners
from jumpcore.formats.maps.plan import Box, Map, Plan, Shape, Spot, as_name, unique
from jumpcore.formats.maps.standing import floor_under, likely_start
from jumpcore.formats.maps.words import words_of
from jumpcore.limits import MAX_SOLIDS, MAX_TARGETS
from jumpcore.model import Level, Point, Solid
from jumpcore.model.source import Room, Source, Unmodelled


def build_level(found: Map, plan: Plan, guess: Guess, source: Source) -> tuple[Level, bool]:
    """The level, and whether the map marks its start."""
    base, scale = plan.size[1] if plan.size else 0.0, source.scale

    def flip(x: float, y: float) -> Spot:
        return _short(round(x, 4) * scale), _short(round(base - y, 4) * scale)

    def point(spot: Spot) -> Point:
        x, y = flip(*spot)
        return Point(x=x, y=y)

    with within(f"level {quote(plan.name)}"):
        pieces, ids = Pieces(plan, guess.roles, found.tile), set[str]()
        if len(pieces.solids) > MAX_SOLIDS:
            raise InputError(f"it merges into {len(pieces.solids):,} solids; the limit is {MAX_SOLIDS:,}")
        solids = tuple(_solid(unique(name, ids), kind, shape.moved(flip)) for name, kind, shape in pieces.solids)
        extent = (0.0, 0.0, *plan.size) if plan.size else _extent(plan, pieces, found.tile)
        left, bottom, right, top = Shape.of(*extent).moved(flip).bounds
        marked, tile = _start(plan, guess, source), found.tile * scale
        spawn = point(marked) if marked else likely_start(solids, tile, top) or Point(x=(left + right) / 2, y=top)
        floor = floor_under(solids, spawn.x, spawn.y + tile / 2)  # A marker is often drawn a little into the ground.
        standing = spawn if floor is None else Point(x=spawn.x, y=floor)
        level = Level(
            name=plan.name,
            spawn=standing if standing.y > spawn.y else spawn,
            takeoff=standing if standing.y < spawn.y else None,
            solids=solids,
            room=Room(x=left, y=bottom, width=_short(right - left), height=_short(top - bottom)),
            source=source,
            spawn_marked=marked is not None,
            unmodelled=tuple(Unmodelled(name=as_name(n), at=point(at)) for n, at in pieces.unmodelled[:MAX_TARGETS]),
        )
    return level, marked is not None


def _short(length: float) -> float:
    return round(length, 9) + 0.0


def _solid(name: str, kind: str, shape: Shape) -> Solid:
    if shape.is_box:
        left, bottom, right, top = shape.bounds
        return Solid(id=name, kind=kind, x=left, y=bottom, width=_short(right - left), height=_short(top - bottom))
    closing = shape.points[:1] if shape.closed and kind == "one_way" else ()
    return Solid(id=name, kind=kind, points=shape.points + closing)


def _extent(plan: Plan, pieces: Pieces, tile: float) -> Box:
    """Of an infinite map: what is painted, or else what is solid."""
    spots = [
        (cells.origin[0] + int(column) * cells.size[0], cells.origin[1] + int(row) * cells.size[1])
        for layer in plan.layers
        for part in layer.parts.values()
        for cells in part.cells
        for column, row in ((cells.columns.min(), cells.rows.min()), (cells.columns.max() + 1, cells.rows.max() + 1))
    ] or [spot for _, _, shape in pieces.solids for spot in shape.points]
    left, top, right, bottom = Shape(tuple(spots) or ((0, 0),)).bounds
    return left, top, max(right, left + tile), max(bottom, top + tile)


def _start(plan: Plan, guess: Guess, source: Source) -> Spot | None:
    """Of several markers: the one that was chosen, or else the one that names the player, or else the first."""
    chosen = {(role.layer, role.value) for role in source.roles if role.role == "start"}
    marks = []
    for layer in plan.layers:
        for value, part in layer.parts.items():
            if guess.roles[layer.name, value] == "start":
                words = set(words_of(value).split())
                rank = (layer.name, value) in chosen, bool(words & {"player", "hero"}), bool(part.meaning.role)
                marks += [(rank, thing.feet) for thing in part.things[:1]]
                for cells in part.cells[:1]:
                    left, top = next(corners(cells))
                    marks.append((rank, (left + cells.size[0] / 2, top + cells.size[1])))
    return max(marks, key=lambda mark: mark[0])[1] if marks else None
