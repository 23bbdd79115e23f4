"""Put a map's levels into a project, as new levels or in place of those that came from it before."""

from collections.abc import Iterable
from pathlib import Path

from attrs import evolve

from jumpcore.abilities.zone.usual import stem_of
from jumpcore.design.convert.units import rescale
from jumpcore.design.measure.metrics import simulate
from jumpcore.design.numbers import round_step, snap, tidy
from jumpcore.errors import InputError, quote, within
from jumpcore.formats.maps.building.level import build_level
from jumpcore.formats.maps.building.spawn import with_room_to_start
from jumpcore.formats.maps.files import Folder, base_name
from jumpcore.formats.maps.layers import Map, MapLevel
from jumpcore.formats.maps.meanings.roles import guess
from jumpcore.formats.maps.meanings.springs import with_springs
from jumpcore.formats.maps.meanings.zones import USUAL_APEX, with_strokes
from jumpcore.formats.maps.names import listed, unique
from jumpcore.formats.maps.reading import FoundMap, FoundMaps, read_file
from jumpcore.formats.maps.reimporting import carried_over
from jumpcore.formats.maps.summary import doubts
from jumpcore.limits import MAX_PICKUPS
from jumpcore.model import Character, Engine, Jump, Level, Phase, Project, Solid
from jumpcore.model.levels.source import Room, Source

NO_ROOM = "the character does not fit at the start"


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


def with_body(project: Project, found: Map, scale: float) -> Project:
    """The project, with the size of the map's own player if it has one."""
    if found.body is None:
        return project
    width, height = (tidy(side * scale) for side in found.body)
    return evolve(project, character=evolve(project.character, width=width, height=height))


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
        if bool(it.rooms) == bool(layout.rooms)
        if not found.map.from_engine or layout.name in (it.source.inside or it.source.file) or path
    ]
    return max(alike, key=lambda match: match[:2])[2] if alike else None


def was_joined(project: Project, maps: FoundMaps) -> bool:
    """Whether the project has one of these worlds as one level already."""
    files = {base_name(it.source.inside or it.source.file) for it in project.levels if it.rooms and it.source}
    return any(base_name(it.inside or it.file) in files for it in (*maps.worlds, *maps.maps) if it.map.placed)


def level_from(
    found: FoundMap, layout: MapLevel, source: Source, character: Character, old: Level | None = None
) -> tuple[Level, list[str]]:
    """The level, with what the designer had added to `old`, and warnings."""
    source = evolve(source, round_feet=found.map.round_feet)
    guessed = guess(found.map, source)
    warnings = doubts(guessed) + [
        f"the map no longer has {quote(role.value or role.layer)}, which was given a role" for role in guessed.outdated
    ]
    level, marker = build_level(found.map, layout, guessed, source, character)
    if not any(solid.kind in ("solid", "one_way") for solid in level.solids):
        warnings.append(f"level {quote(level.name)} has nothing to stand on")
    elif bare := listed(room.id for room in level.rooms if not any(_meets(room, solid) for solid in level.solids)):
        warnings.append(f"these rooms have no solids: {bare}. If their walls are in another layer, give it a role")
    if len(level.pickups) == MAX_PICKUPS:
        warnings.append(f"level {quote(level.name)} has {MAX_PICKUPS:,} pickups, the limit, so any more are left out")
    starts = sum(it.part.count for it in guessed.parts(layout.layers) if it.role == "start")
    if starts > 1 and not any(guessed.roles[key] == "start" for key in guessed.chosen):
        warnings.append(f"level {quote(level.name)} marks several starts, and the first {quote(marker)} is used")
    if marker or old is None:
        fitted = with_room_to_start(level, character, marker is not None)
        if fitted is None:
            warnings.append(f"in level {quote(level.name)} {NO_ROOM}. Make it smaller, or check what is solid")
        elif marker and fitted.spawn != level.spawn:
            warnings.append(f"in level {quote(level.name)} {NO_ROOM}, so it starts near {quote(marker)}")
        level = fitted or level
    if old is not None:
        level, lost = carried_over(old, level, marker is not None)
        warnings += lost
    if names := listed(stem_of(zone) for zone in level.zones if zone.guessed):
        warnings.append(f"the numbers of these zones are a guess, so reach gives no verdict that needs them: {names}")
    if names := listed(solid.id or "" for solid in level.solids if solid.spring and solid.spring_guessed):
        warnings.append(f"the strength of these springs is a guess, so reach gives no verdict that needs them: {names}")
    return level, warnings


def _meets(room: Room, solid: Solid) -> bool:
    (left, bottom, right, top), box = room.bounds, solid.bounds
    return box[0] < right and box[2] > left and box[1] < top and box[3] > bottom


def with_levels(project: Project, levels: Iterable[tuple[Level | None, Level]]) -> tuple[Project, list[str]]:
    """Each level replaces the one that it is paired with, or is added under a free name. Also gives their names."""
    result, taken, names = {level.name: level for level in project.levels}, {it.name for it in project.levels}, []
    for old, level in levels:
        project = _with_jumps(project, level)
        names.append(name := old.name if old else unique(level.name, taken))
        result[name] = level if level.name == name else evolve(level, name=name)
    return evolve(project, levels=tuple(result.values())), names


def _with_jumps(project: Project, level: Level) -> Project:
    return with_springs(with_strokes(project, level), level)


def refreshed(project: Project, folder: Path) -> tuple[Project, list[str]]:
    """Every level that has a source, imported again with its recorded choices, and warnings.

    `folder` is the project file's.
    """
    results: dict[tuple[str, str | None, bool], FoundMaps] = {}
    levels, warnings = list(project.levels), list[str]()
    for index, level in enumerate(levels):
        if (source := level.source) is None:
            continue
        if (key := (source.file, source.inside, bool(level.rooms))) not in results:
            path = _locate(source.file, folder, level.name, warnings)
            with within(f"the map of level {quote(level.name)}"):
                results[key] = read_file(Folder(path.parent), path.name, source.inside)
            results[key] = results[key].joined() if level.rooms else results[key]
            warnings += results[key].warnings(images=False)
        found = results[key].maps[0]
        layout = next((layout for layout in found.map.levels if source.level in (None, layout.name)), None)
        if layout is None:
            why = [note for note in found.map.notes if quote(source.level) in note]
            raise InputError(f"{source.file}: {why[0] if why else f'it no longer has the level {quote(source.level)}'}")
        with within(source.file):
            levels[index], said = level_from(found, layout, source, project.character, level)
        project = _with_jumps(project, levels[index])
        warnings += said
    return evolve(project, levels=tuple(levels)), list(dict.fromkeys(warnings))


def _locate(file: str, folder: Path, level: str, warnings: list[str]) -> Path:
    """`hangtime import` cannot know where its output is saved, so its paths may be from the current folder."""
    path = Path(file.replace("\\", "/"))
    if (folder / path).is_file():
        return folder / path
    if not path.is_file():
        raise InputError(f"the map of level {quote(level)} is missing: {folder / path}")
    warnings.append(f"{folder / path} is missing, so {file} was read from the current folder")
    return path
