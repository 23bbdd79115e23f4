"""Put a map's levels into a project, as new levels or in place of those that came from it before."""

from collections.abc import Iterable

from attrs import evolve

from jumpcore.design.metrics import simulate
from jumpcore.design.numbers import round_step, snap
from jumpcore.design.units import rescale
from jumpcore.errors import quote
from jumpcore.formats.maps.building.level import build_level
from jumpcore.formats.maps.building.standing import with_room_to_start
from jumpcore.formats.maps.files import base_name
from jumpcore.formats.maps.guessing import guess
from jumpcore.formats.maps.layers import MapLevel, unique
from jumpcore.formats.maps.reading import FoundMap
from jumpcore.formats.maps.reimporting import carried_over
from jumpcore.formats.maps.summary import doubts
from jumpcore.model import Character, Engine, Jump, Level, Phase, Project
from jumpcore.model.source import Source

NO_ROOM = "the character does not fit at the start"
USUAL_APEX = 3.3  # Tiles: a little over the three that most games' levels ask for.


def starter(tile: float) -> Project:
    """A tuning in pixels that suits tiles of this size: it clears three in height and six across."""
    in_tiles = Project(
        units="px",
        tile_size=1,
        engine=Engine(hz=60, integrator="exact"),
        character=Character(
            gravity=60, run_speed=9, max_fall_speed=24, width=0.75, height=0.875, coyote_time=0.1, jump_buffer=0.1,
            climb_speed=5,
        ),
        jumps=(Jump(name="ground", release_speed_scale=0.5, phases=(Phase(name="flight", launch_speed=20),)),),
    )  # fmt: skip
    return rescale(in_tiles, tile, "px")


def usual_scale(project: Project, tile: float) -> float:
    """The length of a map's pixel in the project: that of its other maps, or one that suits the tuning."""
    if known := [level.source.scale for level in project.levels if level.source]:
        return known[-1]
    if project.units == "px":
        return 1.0
    if project.tile_size:
        return project.tile_size / tile
    wanted = max(simulate(project).apex_height, 1e-6) / USUAL_APEX
    return snap(wanted, round_step(wanted / 10)) / tile


def source_of(found: FoundMap, layout: MapLevel, choices: Source) -> Source:
    return evolve(choices, inside=found.inside, level=layout.name if found.map.several else None)


def earlier(project: Project, found: FoundMap, layout: MapLevel, path: str | None = None) -> Level | None:
    """The project's level that was imported from this one. A dropped file has no folder, so its name must do."""
    name, level = base_name(found.inside or found.file), layout.name if found.map.several else None
    alike = [
        (it.source.inside == found.inside, it.source.file == path, it)
        for it in project.levels
        if it.source and (base_name(it.source.inside or it.source.file), it.source.level) == (name, level)
        if not (found.inside and it.source.inside and it.source.file == path and it.source.inside != found.inside)
        if path is None or it.source.file == path
    ]
    return max(alike, key=lambda match: match[:2])[2] if alike else None


def level_from(
    found: FoundMap, layout: MapLevel, source: Source, character: Character, old: Level | None = None
) -> tuple[Level, list[str]]:
    """The level, with what the designer had added to `old`, and warnings."""
    guessed = guess(found.map, source)
    warnings = doubts(guessed) + [
        f"the map no longer has {quote(role.value or role.layer)}, which was given a role" for role in guessed.outdated
    ]
    level, marker = build_level(found.map, layout, guessed, source)
    if not any(solid.kind in ("solid", "one_way") for solid in level.solids):
        warnings.append(f"level {quote(level.name)} has nothing to stand on")
    starts = [
        part for it in layout.layers for value, part in it.parts.items() if guessed.roles[it.name, value] == "start"
    ]
    if sum(part.count for part in starts) > 1 and not any(guessed.roles[key] == "start" for key in guessed.chosen):
        warnings.append(f"level {quote(level.name)} marks several starts, and the first {quote(marker)} is used")
    if marker or old is None:
        fitted = with_room_to_start(level, character, marker is not None)
        if fitted is None:
            warnings.append(f"in level {quote(level.name)} {NO_ROOM}. Make it smaller, or check what is solid")
        elif marker and fitted.spawn != level.spawn:
            warnings.append(f"in level {quote(level.name)} {NO_ROOM}, so it starts near {quote(marker)}")
        level = fitted or level
    if old is None:
        return level, warnings
    level, lost = carried_over(old, level, marker is not None)
    return level, warnings + lost


def with_levels(project: Project, levels: Iterable[tuple[Level | None, Level]]) -> tuple[Project, list[str]]:
    """Each level replaces the one that it is paired with, or is added under a free name. Also gives their names."""
    result, taken, names = {level.name: level for level in project.levels}, {it.name for it in project.levels}, []
    for old, level in levels:
        names.append(name := old.name if old else unique(level.name, taken))
        result[name] = level if level.name == name else evolve(level, name=name)
    return evolve(project, levels=tuple(result.values())), names
