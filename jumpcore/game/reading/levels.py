"""Finds a game's maps, and imports its levels one file at a time, so that one which fails does not lose the rest."""

import re
from collections.abc import Iterable

from attrs import evolve

from jumpcore.errors import InputError
from jumpcore.formats.maps import importing
from jumpcore.formats.maps.files import peek
from jumpcore.formats.maps.reading import read_file
from jumpcore.game.folder import GameFolder
from jumpcore.game.reading.found import as_remarks
from jumpcore.limits import MAX_BINDINGS
from jumpcore.model import Project
from jumpcore.model.levels.source import Source

_TILED_JSON = re.compile(r'"tilesets"\s*:'), re.compile(r'"layers"\s*:')
_LIKELY = re.compile(r"level|stage|world|platformer|room", re.IGNORECASE)
_UNLIKELY = re.compile(r"backup|autosave|rules|test|menu|overworld|title", re.IGNORECASE)


def map_files(folder: GameFolder) -> list[str]:
    """The Tiled and LDtk files, likeliest first. A map that is saved as plain .json is known by what it holds."""
    found = folder.ending(".tmx", ".tmj", ".ldtk")
    for path in folder.ending(".json"):
        text = peek(folder, path)
        if all(it.search(text) for it in _TILED_JSON):
            found.append(path)
    return sorted(found, key=lambda it: (bool(_UNLIKELY.search(it)), not _LIKELY.search(it), it))


def with_levels(project: Project, folder: GameFolder, paths: Iterable[str], strict: bool = False) -> Project:
    """A level that is there already keeps its choices and checks.

    A file that fails is named in the remarks or, if `strict`, raises `InputError`.
    """
    for path in dict.fromkeys(paths):
        try:
            project, said = _with_file(project, folder, path)
        except InputError as error:
            if strict:
                raise
            said = [f"it could not be imported: {str(error).removeprefix(f'{path}: ')}"]
        if bindings := project.bindings:
            start = f"Level {path}: "
            kept = (it for it in bindings.remarks if not it.text.startswith(start))
            remarks = (*kept, *as_remarks(start + text for text in dict.fromkeys(said)))
            project = evolve(project, bindings=evolve(bindings, remarks=remarks[:MAX_BINDINGS]))
    return project


def _with_file(project: Project, folder: GameFolder, path: str) -> tuple[Project, list[str]]:
    maps = read_file(folder, path)
    maps = maps.joined() if importing.was_joined(project, maps) else maps
    levels, warnings = [], maps.warnings(images=False)
    for found in maps.maps:
        for layout in found.map.levels:
            old = importing.earlier(project, found, layout, found.file)
            usual = Source(file=found.file, scale=importing.usual_scale(project, found.map.tile))
            source = importing.source_of(found, layout, old.source if old and old.source else usual)
            level, said = importing.level_from(found, layout, source, project.character, old)
            levels.append((old, level))
            warnings += said
    return importing.with_levels(project, levels)[0], warnings
