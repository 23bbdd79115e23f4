"""`hangtime import`."""

from argparse import Namespace
from collections import Counter
from functools import partial
from pathlib import Path

from attrs import evolve

from hangtime.cli.files import load, moved_path, path_from
from hangtime.cli.output import put, say
from jumpcore import InputError, Level, Project, write_project
from jumpcore.design.numbers import counted
from jumpcore.errors import quote, within
from jumpcore.formats.maps.building.level import start_marker
from jumpcore.formats.maps.files import Folder, in_folder
from jumpcore.formats.maps.importing import (
    earlier,
    level_from,
    source_of,
    starter,
    usual_scale,
    was_joined,
    with_body,
    with_levels,
)
from jumpcore.formats.maps.meanings.roles import Guess, guess, layers_named
from jumpcore.formats.maps.readers.base import MissingFilesError
from jumpcore.formats.maps.reading import FoundMaps, read_all, read_file
from jumpcore.formats.maps.summary import describe_layers
from jumpcore.model.edits import with_paths
from jumpcore.model.levels.source import ROLES, Role, Source


def import_map(options: Namespace) -> None:
    path: Path = options.map
    folder, maps = path if path.is_dir() else path.parent, _read(path)
    into = load(str(options.into)) if options.into else None
    if options.join and not maps.can_join:
        raise InputError(f"{path}: --join needs an LDtk project or a Tiled .world file that places several rooms")
    maps = maps.joined() if options.join or (into and was_joined(into[0], maps)) else maps
    layouts = [(found, layout) for found in maps.maps for layout in found.map.levels]
    wanted = [(found, layout) for found, layout in layouts if options.level in (None, layout.name)]
    if not wanted:
        names = ", ".join(quote(layout.name) for _, layout in layouts[:30])
        raise InputError(f"{path}: there is no level named {quote(options.level)}; choose from {names}")
    tile = wanted[0][0].map.tile
    home = options.out or options.into
    warnings, levels, summaries, unused = maps.warnings(), [], [], {name for name, _ in options.role}
    if into:
        project, view = into
        project = _repathed(project, options.into, home, path)
    else:
        view = None
        project = with_body(starter(options.tile or tile), wanted[0][0].map, (options.tile or tile) / tile)
    told: dict[str, list[str]] = {}
    for found, layout in wanted:
        own = folder / found.file  # This is not `path` itself if that is a world or a folder.
        file = path_from(home, own) if home else own.as_posix()
        old = earlier(project, found, layout, file)
        choices = old.source if old and old.source else Source(file=file, scale=usual_scale(project, found.map.tile))
        choices = evolve(choices, scale=options.tile / found.map.tile) if options.tile else choices
        source = source_of(found, layout, evolve(choices, solid=options.solid or choices.solid))
        with within(str(path)):
            for name, role in options.role:
                if chosen := _roles(guess(found.map, source), name, role):
                    kept = (it for it in source.roles if evolve(it, role=role) not in chosen)
                    source, unused = evolve(source, roles=(*kept, *chosen)), unused - {name}
            level, said = level_from(found, layout, source, project.character, old)
        levels.append((old, level))
        warnings += said
        guessed = guess(found.map, source)
        told[found.map.path] = describe_layers(guessed)
        summaries.append(_summary(level, start_marker(layout, guessed)))
    if unused:
        raise InputError(f"{path}: --role names {quote(min(unused))}, which is no layer and no value in one")
    project, _ = with_levels(project, levels)
    put(options.out, write_project(project, view))
    summaries += ["these levels are rooms of a world; --join makes one level of them"] * maps.can_join
    layers = [f"{name}: {line}" if len(told) > 1 else line for name, lines in told.items() for line in lines]
    for line in (*layers, *summaries, *(f"warning: {warning}" for warning in dict.fromkeys(warnings))):
        say(line)


def _read(path: Path) -> FoundMaps:
    if not path.exists():
        raise InputError(f"{path}: no such file")
    try:
        return read_all(in_folder(path)) if path.is_dir() else read_file(Folder(path.parent), path.name)
    except MissingFilesError as error:
        raise InputError(f"{error}. Put them at these paths from its folder, or beside it") from None


def _roles(guessed: Guess, name: str, role: str) -> list[Role]:
    """Give the role to the layers of this name, or else to the values of this name or class in any layer."""
    layers = [Role(layer=layer, role=role) for layer in layers_named(guessed.layers, name)]
    return layers or [
        Role(layer=layer.name, value=value, role=role)
        for layer in guessed.layers
        for value, part in layer.parts.items()
        if name in (value, value.rpartition(" (")[0], *part.classes)
    ]


def _repathed(project: Project, was: Path, now: Path, imported: Path) -> Project:
    """Make the paths relative to the project's new place. A map that has moved is matched by name."""

    def of_map(file: str) -> str:
        path = was.parent / file
        same = path.samefile(imported) if path.is_file() else path.name == imported.name
        return path_from(now, imported if same else path)

    return with_paths(project, maps=of_map, game=partial(moved_path, was.parent, now) if now != was else str)


def _summary(level: Level, marker: tuple[str, object] | None) -> str:
    kinds = Counter(solid.kind for solid in level.solids) + Counter(pickup=len(level.pickups))
    counts = [f"{kinds[kind]} {label.lower()}" for kind, label in ROLES.items() if kinds[kind]]
    counts += [f"in {counted(len(level.rooms), 'room')}"] if level.rooms else []
    counts += [counted(len(level.zones), "zone")] if level.zones else []
    counts += [f"{len(level.unmodelled)} not modelled"] if level.unmodelled else []
    start = f"{level.spawn.x:g}, {level.spawn.y:g} ({f'from {quote(marker[0])}' if marker else 'no start is marked'})"
    return f"level {quote(level.name)}: {', '.join(counts) or 'empty'}; starts at {start}"
