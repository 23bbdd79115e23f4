"""Importing a map again: its shapes are replaced, and what the designer added is kept."""

import re
from typing import Any, NamedTuple, TypeVar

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


class _Shift(NamedTuple):
    """From the old level's coordinates to the new one's."""

    ratio: float = 1.0
    dx: float = 0.0
    dy: float = 0.0

    def point(self, x: float, y: float, z: float = 0.0) -> Point:
        return Point(x=round(x * self.ratio + self.dx, 9), y=round(y * self.ratio + self.dy, 9), z=z * self.ratio)

    def length(self, size: float) -> float:
        return round(size * self.ratio, 9)

    def box(self, box: Boxed) -> Boxed:
        x, y, _ = self.point(box.x, box.y).xyz
        return evolve(box, x=x, y=y, width=self.length(box.width), height=self.length(box.height))

    def value(self, value: Any) -> Any:
        """Any value of a level, with each point and solid in it moved."""
        if self == _UNMOVED:
            return value
        if isinstance(value, Point):
            return self.point(*value.xyz)
        if isinstance(value, Solid):
            return self._solid(value)
        if isinstance(value, tuple):
            return tuple(map(self.value, value))
        if isinstance(value, Value):
            return type(value)(**{name: self.value(getattr(value, name)) for name in fields(type(value))})
        return value

    def _solid(self, solid: Solid) -> Solid:
        corners = tuple(self.point(x, y).xyz[:2] for x, y in solid.outline)
        own: dict[str, Any] = {"points": corners} if solid.points else dict(zip("xy", corners[0], strict=True))
        own |= {name: self.length(size) for name in ("width", "height", "z", "depth") if (size := getattr(solid, name))}
        if path := solid.path:
            by = tuple((self.length(x), self.length(y)) for x, y in path.by)
            own["path"] = evolve(path, by=by, speed=self.length(path.speed))
        return evolve(solid, **own)


_UNMOVED = _Shift()


def carried_over(old: Level, new: Level, has_start: bool) -> tuple[Level, list[str]]:
    """The new level with what the designer had added to the old one, and warnings."""
    shift, warnings = _shift(old, new), []
    drawn = tuple(shift.value(solid) for solid in old.solids if solid.drawn)
    placed = tuple(shift.box(pickup) for pickup in old.pickups if pickup.drawn)
    same_roles = bool(old.source and new.source and old.source.roles == new.source.roles)
    solids = _with_settings(_with_unique_ids(new.solids, (*drawn, *placed)), _from_the_map(old), same_roles)
    pickups, solids = _with_pickups(old, new, placed, (*solids, *drawn))
    kept = {name: shift.value(getattr(old, name)) for name in fields(Level) if name not in (*_FROM_THE_MAP, "checks")}
    if has_start and new.spawn != kept["spawn"]:
        kept |= {"spawn": new.spawn, "takeoff": new.takeoff}
    zones = kept_zones(tuple(map(shift.box, old.zones)), new.zones)
    level = evolve(new, **kept, solids=solids, pickups=pickups, zones=zones)

    def end(place: str | Point) -> str | Point:
        found, gone = (shift.value(place), None) if isinstance(place, Point) else _find_again(place, old, level, shift)
        if gone:
            warnings.append(f"in level {quote(old.name)} a check names {quote(place)}, and that {gone} is gone")
        return found

    is_there = level.pickup_numbers.__contains__
    checks = tuple(
        evolve(check, start=end(check.start), end=end(check.end), without=tuple(filter(is_there, check.without)))
        for check in old.checks
    )
    return evolve(level, checks=checks), list(dict.fromkeys(warnings))


def _find_again(name: str, old: Level, new: Level, shift: _Shift) -> tuple[str | Point, str | None]:
    """What stands for a check's named place in the new level, and the kind of thing that it was if that is gone."""
    if room := old.room_named(name):
        return (name, None) if new.room_named(name) else (shift.point(room.x, room.y + room.height), "room")
    if named := old.pickups_named(name):
        spot = shift.point(named[0].x, named[0].y + named[0].height)
        return (name, None) if new.pickups_named(name) else (spot, "pickup")
    was, now = (next((it for it in level.solids if it.id == name), None) for level in (old, new))
    assert was is not None
    if was.drawn or (now and now.kind == was.kind and (_is_named(name) or (shift == _UNMOVED and _same_top(was, now)))):
        return name, None
    left, _, right, top = was.bounds
    spot = shift.point(*(open_top(was, old.solids, _TOUCHING) or Point(x=(left + right) / 2, y=top)).xyz)
    if was.points is not None:
        return spot, None if any(_has_top_at(solid, spot) for solid in new.solids) else "surface"
    rest = _remaining_top(shift.point(left, top).x, shift.point(right, top).x, spot.y, new.solids)
    return (rest, None) if rest else (spot, "surface")


def _with_pickups(
    old: Level, new: Level, placed: tuple[Pickup, ...], solids: tuple[Solid, ...]
) -> tuple[tuple[Pickup, ...], tuple[Solid, ...]]:
    """The new pickups and those `placed` by hand, and the solids with their keys. What the map leaves unsaid stays."""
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
        is_same = all(getattr(solid, name) == it for name, it in own.items())
        return solid if solid.path or is_same else evolve(solid, **own)

    return pickups, tuple(map(keyed, solids))


def _from_the_map(level: Level) -> tuple[Solid, ...]:
    return tuple(solid for solid in level.solids if not solid.drawn)


def _with_unique_ids(solids: tuple[Solid, ...], drawn: tuple[Solid | Pickup, ...]) -> tuple[Solid, ...]:
    """A solid that was drawn by hand keeps its name, since checks may use it. The map's solid gets a number."""
    mine = {solid.id for solid in drawn if solid.id}
    taken = mine | {solid.id for solid in solids if solid.id}
    return tuple(evolve(it, id=unique(it.id, taken)) if it.id and it.id in mine else it for it in solids)


def _shift(old: Level, new: Level) -> _Shift:
    """How far the map's contents moved if it grew at its left or bottom: the shift that matches most corners."""
    ratio = new.source.scale / old.source.scale if old.source and new.source else 1.0
    if old.room is None or new.room is None:
        return _Shift(ratio)
    wider, taller = new.room.width - old.room.width * ratio, new.room.height - old.room.height * ratio
    now = {(round(x, 4), round(y, 4)) for solid in new.solids for x, y in solid.outline}
    was = {(x * ratio, y * ratio) for solid in _from_the_map(old) for x, y in solid.outline}
    shifts = dict.fromkeys(_Shift(ratio, round(dx, 9), round(dy, 9)) for dx in (0.0, wider) for dy in (0.0, taller))
    return max(shifts, key=lambda by: sum((round(x + by.dx, 4), round(y + by.dy, 4)) in now for x, y in was))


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
        may_move = solid.kind != "ladder" and not (solid.opens_with or solid.is_fragile)
        if was and was.path and not solid.path and may_move:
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
