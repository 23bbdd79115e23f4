"""Importing a map again: its shapes are replaced, and what the designer added is kept."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from attrs import evolve

from jumpcore.errors import quote
from jumpcore.formats.maps.building.spawn import open_top, span_at
from jumpcore.formats.maps.meanings.floors import FEELS
from jumpcore.formats.maps.meanings.meaning import FloorFeel
from jumpcore.formats.maps.meanings.springs import kept_spring
from jumpcore.formats.maps.meanings.zones import kept_zones
from jumpcore.formats.maps.names import unique
from jumpcore.limits import MAX_PICKUPS
from jumpcore.model import Level, Pickup, Point, Solid, Zone
from jumpcore.model.params import Value, fields

_FROM_THE_MAP = ("solids", "zones", "pickups", "room", "rooms", "source", "unmodelled", "spawn_marked")
_CHANGES = ("crumbles_after", "breaks_with", "returns_after")
_TOUCHING = 1e-6
Boxed = TypeVar("Boxed", Pickup, Zone)


def carried_over(old: Level, new: Level, has_start: bool) -> tuple[Level, list[str]]:
    """The new level with what the designer had added to the old one, and warnings."""
    ratio = new.source.scale / old.source.scale if old.source and new.source else 1.0
    dx, dy = _shift(old, new, ratio)

    def move(point: Point) -> Point:
        return Point(x=round(point.x * ratio + dx, 9), y=round(point.y * ratio + dy, 9), z=point.z * ratio)

    unmoved = ratio == 1 and not (dx or dy)
    drawn = tuple(solid if unmoved else _moved_solid(solid, move, ratio) for solid in old.solids if solid.drawn)
    placed = tuple(_moved_box(pickup, move, ratio) for pickup in old.pickups if pickup.drawn)
    same_roles = bool(old.source and new.source and old.source.roles == new.source.roles)
    solids = (*_with_settings(_with_unique_ids(new.solids, (*drawn, *placed)), _from_the_map(old), same_roles), *drawn)
    pickups, solids = _with_pickups(old, new, placed, solids)
    with_pickups = Level(name=new.name, pickups=pickups)
    before, after = {it.id: it for it in old.solids}, {it.id: it for it in solids}

    def end(place: str | Point) -> str | Point:
        if isinstance(place, Point):
            return place if unmoved else move(place)
        if room := old.room_named(place):
            if new.room_named(place):
                return place
            warnings.append(f"in level {quote(old.name)} a check names {quote(place)}, and that room is gone")
            return move(Point(x=room.x, y=room.y + room.height))
        if named := old.pickups_named(place):
            if with_pickups.pickups_named(place):
                return place
            warnings.append(f"in level {quote(old.name)} a check names {quote(place)}, and that pickup is gone")
            return move(Point(x=named[0].x, y=named[0].y + named[0].height))
        was, now = before[place], after.get(place)
        if was.drawn or (now and now.kind == was.kind and (_is_named(place) or (unmoved and _same_top(was, now)))):
            return place
        left, _, right, top = was.bounds
        spot = move(open_top(was, old.solids, _TOUCHING) or Point(x=(left + right) / 2, y=top))
        if was.points is None:
            left, right = (move(Point(x=x, y=top)).x for x in (left, right))
            if rest := _remaining_top(left, right, spot.y, solids):
                return rest
        elif any(_has_top_at(solid, spot) for solid in solids):
            return spot
        warnings.append(f"in level {quote(old.name)} a check names {quote(place)}, and that surface is gone")
        return spot

    warnings: list[str] = []
    kept = {name: getattr(old, name) for name in fields(Level) if name not in (*_FROM_THE_MAP, "checks")}
    kept = kept if unmoved else {name: _moved(value, move) for name, value in kept.items()}
    if has_start and new.spawn != kept["spawn"]:
        kept |= {"spawn": new.spawn, "takeoff": new.takeoff}
    is_there = with_pickups.pickup_numbers.__contains__
    checks = tuple(
        evolve(check, start=end(check.start), end=end(check.end), without=tuple(filter(is_there, check.without)))
        for check in old.checks
    )
    kept["zones"] = kept_zones(tuple(_moved_box(zone, move, ratio) for zone in old.zones), new.zones)
    return evolve(new, **kept, checks=checks, solids=solids, pickups=pickups), list(dict.fromkeys(warnings))


def _moved_box(box: Boxed, move: Callable[[Point], Point], ratio: float) -> Boxed:
    x, y, _ = move(Point(x=box.x, y=box.y)).xyz
    return evolve(box, x=x, y=y, width=round(box.width * ratio, 9), height=round(box.height * ratio, 9))


def _with_pickups(
    old: Level, new: Level, placed: tuple[Pickup, ...], solids: tuple[Solid, ...]
) -> tuple[tuple[Pickup, ...], tuple[Solid, ...]]:
    """With those `placed` by hand, and the solids with their keys. What the map leaves unsaid is kept."""
    taken = {solid.id for solid in solids if solid.id} | {pickup.id for pickup in placed}
    unlocks = {pickup.id: pickup.unlocks for pickup in old.pickups}
    fresh = new.pickups[: MAX_PICKUPS - len(placed)]
    names = {pickup.id: unique(pickup.id, taken) for pickup in fresh}
    pickups = (*(evolve(it, id=names[it.id], unlocks=it.unlocks or unlocks.get(names[it.id])) for it in fresh), *placed)
    ids, before = {pickup.id for pickup in pickups}, {solid.id: solid for solid in old.solids if solid.id}

    def keyed(solid: Solid) -> Solid:
        was = before.get(solid.id or "", solid)
        own: dict[str, Any] = {name: getattr(was, name) for name in _CHANGES if getattr(solid, name) is None}
        key = names.get(solid.opens_with or "") if solid.opens_with and not solid.drawn else was.opens_with
        own["opens_with"] = key if key in ids else None
        return (
            solid if solid.path or all(getattr(solid, name) == it for name, it in own.items()) else evolve(solid, **own)
        )

    return pickups, tuple(map(keyed, solids))


def _from_the_map(level: Level) -> tuple[Solid, ...]:
    return tuple(solid for solid in level.solids if not solid.drawn)


def _with_unique_ids(solids: tuple[Solid, ...], drawn: tuple[Solid | Pickup, ...]) -> tuple[Solid, ...]:
    """A solid that was drawn by hand keeps its name, since checks may use it. The map's solid gets a number."""
    mine = {solid.id for solid in drawn if solid.id}
    taken = mine | {solid.id for solid in solids if solid.id}
    return tuple(evolve(it, id=unique(it.id, taken)) if it.id and it.id in mine else it for it in solids)


def _moved_solid(solid: Solid, move: Callable[[Point], Point], ratio: float) -> Solid:
    corners = tuple(move(Point(x=x, y=y)).xyz[:2] for x, y in solid.outline)
    sizes = {
        name: round(size * ratio, 9) for name in ("width", "height", "z", "depth") if (size := getattr(solid, name))
    }
    place: dict[str, Any] = {"points": corners} if solid.points else dict(zip("xy", corners[0], strict=True))
    if path := solid.path:
        by = tuple((round(x * ratio, 9), round(y * ratio, 9)) for x, y in path.by)
        place["path"] = evolve(path, by=by, speed=round(path.speed * ratio, 9))
    return evolve(solid, **place, **sizes)


def _shift(old: Level, new: Level, ratio: float) -> tuple[float, float]:
    """How far the map's contents moved if it grew at its left or bottom: the shift that matches most corners."""
    if old.room is None or new.room is None:
        return 0.0, 0.0
    wider, taller = new.room.width - old.room.width * ratio, new.room.height - old.room.height * ratio
    now = {(round(x, 4), round(y, 4)) for solid in new.solids for x, y in solid.outline}
    was = {(x * ratio, y * ratio) for solid in _from_the_map(old) for x, y in solid.outline}
    shifts = dict.fromkeys((round(dx, 9), round(dy, 9)) for dx in (0.0, wider) for dy in (0.0, taller))
    return max(shifts, key=lambda by: sum((round(x + by[0], 4), round(y + by[1], 4)) in now for x, y in was))


def _is_named(name: str) -> bool:
    """Whether this id is an object's name, which follows it when it moves. Other ids only give a place."""
    return not re.search(r"\b(c-?\d+r-?\d+|o)( \d+)?$", name)


def _same_top(was: Solid, now: Solid) -> bool:
    return was.points == now.points and (was.x, was.width, was.bounds[3]) == (now.x, now.width, now.bounds[3])


def _remaining_top(left: float, right: float, height: float, solids: tuple[Solid, ...]) -> Point | None:
    """A point on the longest part of a flat top that is still there, and in the open."""
    level = (solid.bounds for solid in solids if solid.points is None and abs(solid.bounds[3] - height) < _TOUCHING)
    parts = [(max(left, x0), min(right, x1), y0, y1) for x0, y0, x1, y1 in level if min(right, x1) > max(left, x0)]
    for start, end, bottom, top in sorted(parts, key=lambda part: part[0] - part[1]):
        if end - start > _TOUCHING and (
            spot := open_top(Solid(x=start, y=bottom, width=end - start, height=top - bottom), solids, _TOUCHING)
        ):
            return spot
    return None


def _has_top_at(solid: Solid, spot: Point) -> bool:
    span = span_at(solid, spot.x)
    return span is not None and abs(span[1] - spot.y) < _TOUCHING


def _with_settings(solids: tuple[Solid, ...], olds: tuple[Solid, ...], same_roles: bool) -> tuple[Solid, ...]:
    """The solids with what was set in Hangtime: springs, surfaces, paths, and names given to unchanged tiles."""
    ids = {solid.id for solid in solids}
    by_id = {old.id: old for old in olds}
    renamed = {(old.kind, old.outline): old for old in olds if old.id and old.id not in ids and _is_named(old.id)}
    result = []
    for solid in solids:
        was = None if _is_named(solid.id or "") else renamed.pop((solid.kind, solid.outline), None)
        if (was := was or by_id.get(solid.id)) and (was.id, was.spring, was.surface) != (solid.id, None, None):
            solid = kept_spring(was, evolve(solid, id=was.id, surface=was.surface), same_roles)
        if (
            was
            and was.path
            and not solid.path
            and solid.kind != "ladder"
            and not (solid.opens_with or solid.is_fragile)
        ):
            solid = evolve(solid, path=was.path)
        if was and same_roles and not was.drop_through:  # A new choice of role has the last word.
            solid = evolve(solid, drop_through=False)
        if was and _has_amounts(was) and not _has_amounts(solid):
            solid = evolve(solid, grip=was.grip, run_scale=was.run_scale)
        result.append(solid)
    return tuple(result)


def _has_amounts(solid: Solid) -> bool:
    """Whether it slips or sticks by amounts that were given, and not guessed."""
    return FloorFeel(solid.grip, solid.run_scale) not in (FloorFeel(), *FEELS.values())


def _moved(value: Any, move: Callable[[Point], Point]) -> Any:
    if isinstance(value, Point):
        return move(value)
    if isinstance(value, tuple):
        return tuple(_moved(item, move) for item in value)
    if isinstance(value, Value):
        return type(value)(**{name: _moved(getattr(value, name), move) for name in fields(type(value))})
    return value
