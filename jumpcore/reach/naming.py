"""Names by which a person can find a surface, such as "upper left ledge 2". `Reach.name` gives the id, for programs."""

import re
from collections.abc import Iterator

from attrs import evolve

from jumpcore.design.numbers import tidy
from jumpcore.errors import InputError, quote
from jumpcore.model import Level, Point, Solid
from jumpcore.model.levels.checks import SurfaceName
from jumpcore.reach.entrances import exit_at
from jumpcore.reach.reach import Reach
from jumpcore.reach.terrain.geometry import Box
from jumpcore.reach.terrain.terrain import FIRST_STAGE

_CELL = re.compile(r"\bc-?\d+r-?\d+( \d+)?$")
# Besides a cell: the number of a Tiled object, and the name that Godot gives to a new node.
_NUMBERED = re.compile(r"(\bo\d+|(Body|Shape|Polygon)2D\d*)( \d+)?$")
_REGIONS = (("lower left", "lower", "lower right"), ("left", "middle", "right"), ("upper left", "upper", "upper right"))
_GOAL_WORDS = re.compile(r"(?<![a-z])(goal|finish|exit|(level|the)[ _]?end|end[ _]?(of[ _]?)?level)(?![a-z])")
_WALL = 3  # A solid that is this many times as tall as it is wide, and as the character is tall.


def place_name(reach: Reach, place: int) -> str:
    """What the page, the command line and reports call a surface, an opening or a pickup. `reach` must be prepared."""
    if place in reach.terrain.opening_at:
        return reach.name(place)
    if place < len(reach.surfaces) and reach.stage != FIRST_STAGE and (first := reach.at_stage(FIRST_STAGE)).surfaces:
        same = first.terrain.surface_at(*reach.surfaces[place].middle)  # An open door must not renumber the level.
        if same is not None:
            return place_name(first, same)
    return reach.keep("names", lambda: _names(reach))[place]


def hop_name(reach: Reach, start: int, end: int) -> str:
    """A room that both ends are named for is said once."""
    first, second = place_name(reach, start), place_name(reach, end)
    owners = (f"{room}'s " for room in reach.terrain.rooms)
    return f"{first} → {second.removeprefix(next(filter(first.startswith, owners), ''))}"


def end_name(reach: Reach | None, end: str | Point) -> str:
    """The name of a check's end. A point that is on no surface, or has no `reach` yet, is given in figures."""
    if isinstance(end, Point):
        place = (exit_at(reach, end) or reach.place_at(end)) if reach else None
        return f"({end.x:g}, {end.y:g})" if reach is None or place is None else place_name(reach, place)
    if reach is None:
        return end
    if end in reach.level.pickup_numbers:
        return place_name(reach, reach.terrain.pickups[reach.level.pickup_numbers[end]])
    places = _places_on(reach, end)
    is_own = len(places) == 1 and places[0] in _given(reach)
    return place_name(reach, places[0]) if places and (is_own or not _is_telling(end)) else end


def is_goal(name: str) -> bool:
    return bool(_GOAL_WORDS.search(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()))


def renamed(level: Level, reach: Reach, place: int, name: str, takes: bool = False) -> Level:
    """The level with the designer's own name for a surface. An empty name gives the usual one back.

    If it `takes` the name, a surface that has been given the same one loses it.
    """
    name = " ".join(name.split())
    if not takes and any(place_name(reach, other) == name for other in reach.terrain.ends if other != place):
        raise InputError(f"Another place in this level is called {quote(name)}.")
    others = tuple(each for each in level.surface_names if _place_of(reach, each) != place and each.name != name)
    x, y, _ = reach.rules.upright.outward((*reach.surfaces[place].middle, 0.0))
    solid = _main_solid(reach, place).id
    follows = solid and not _CELL.search(solid) and _places_on(reach, solid) == [place]
    own = [SurfaceName(name=name, at=Point(x=tidy(x), y=tidy(y)), solid=solid if follows else None)] if name else []
    return evolve(level, surface_names=(*others, *own))


def _names(reach: Reach) -> dict[int, str]:
    """Surfaces that would share a name are numbered from the left."""
    names, groups = _given(reach), dict[str, list[int]]()
    taken = set(names.values())
    for place, stem in _stems(reach):
        groups.setdefault(stem, []).append(place)
    for stem, places in groups.items():
        places.sort(key=reach.terrain.bounds_of)
        for number, place in enumerate(places, 1):
            numbered = f"{stem} (part {number})" if stem == reach.name(place) else f"{stem} {number}"
            name = stem if len(places) == 1 else numbered
            names.setdefault(place, f"{name} (unnamed)" if name in taken else name)
    return names


def _stems(reach: Reach) -> Iterator[tuple[int, str]]:
    """The map's own name if it has one, or else what the surface is and where."""
    terrain, start = reach.terrain, reach.place_at(reach.level.spawn)
    extent = terrain.room or Box.union(map(terrain.bounds_of, terrain.ends))

    def room_at(x: float, y: float) -> tuple[str, Box]:
        """In a world, a place is named for where it is in its own room."""
        rooms = (it for it in terrain.rooms.items() if it[1].left <= x <= it[1].right)
        return next(((name, box) for name, box in rooms if box.bottom <= y + 1e-6 < box.top), ("", extent))

    for place in range(len(reach.surfaces)):
        solid, (x, y) = _main_solid(reach, place), reach.surfaces[place].middle
        if solid.id and _is_telling(solid.id):
            yield place, solid.id
        else:
            room, whole = room_at(x, y)
            where = "start" if place == start else _region(x, y, whole) if reach.in_room(place) else "outer"
            yield place, f"{room}'s " * bool(room) + f"{where} {_kind(reach, place, solid, whole)}"
    for place, pickup in zip(terrain.pickups, reach.level.pickups, strict=True):
        kind, (x, y) = _NUMBERED.sub("", _CELL.sub("", pickup.id)).strip() or "pickup", terrain.bounds_of(place).middle
        yield place, pickup.id if _is_telling(pickup.id) else f"{_region(x, y, room_at(x, y)[1])} {kind}"


def _kind(reach: Reach, place: int, solid: Solid, whole: Box) -> str:
    surface, character = reach.surfaces[place], reach.rules.character
    left, bottom, right, top = reach.rules.upright.solid(solid).bounds
    heights, width = [y for _, y in surface.points], surface.right - surface.left
    if surface.spring or surface.mover:
        return "spring" if surface.spring else "moving platform"
    if max(heights) - min(heights) > width / 4:
        return "slope"
    if all(span.one_way for span in surface.spans):
        return "platform"
    stands_alone = all(surface.open_ends) or width < character.width  # The room's edge cuts its own walls short.
    if stands_alone and top - bottom >= _WALL * max(width - character.width, right - left, character.height):
        return "wall"
    return "floor" if not any(surface.open_ends) or width > (whole.right - whole.left) / 5 else "ledge"


def _region(x: float, y: float, whole: Box) -> str:
    return _REGIONS[_third(y, whole.bottom, whole.top)][_third(x, whole.left, whole.right)]


def _third(value: float, low: float, high: float) -> int:
    return min(2, max(0, int(3 * (value - low) / (high - low)))) if high > low else 1


def _is_telling(name: str) -> bool:
    return not (_CELL.search(name) or _NUMBERED.search(name))


def _given(reach: Reach) -> dict[int, str]:
    """The designer's names. One whose surface has gone waits in the level, in case that comes back."""
    return {place: each.name for each in reach.level.surface_names if (place := _place_of(reach, each)) is not None}


def _place_of(reach: Reach, given: SurfaceName) -> int | None:
    places = _places_on(reach, given.solid) if given.solid else []
    return places[0] if len(places) == 1 else reach.place_at(given.at, reach.rules.character.height / 4)


def _places_on(reach: Reach, solid: str) -> list[int]:
    solids = reach.level.solids
    return [n for n, it in enumerate(reach.surfaces) if any(solids[span.solid].id == solid for span in it.spans)]


def _main_solid(reach: Reach, place: int) -> Solid:
    return reach.level.solids[max(reach.surfaces[place].spans, key=lambda span: span.right - span.left).solid]
