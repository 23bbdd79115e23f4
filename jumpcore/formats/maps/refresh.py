"""Read a project's maps afresh from disk."""

from pathlib import Path

from attrs import evolve

from jumpcore.errors import InputError, quote
from jumpcore.formats.maps.files import Folder
from jumpcore.formats.maps.importing import level_from
from jumpcore.formats.maps.readers.data import within
from jumpcore.formats.maps.reading import FoundMaps, read_file
from jumpcore.model import Project


def refreshed(project: Project, folder: Path) -> tuple[Project, list[str]]:
    """Every level that has a source, imported again with its recorded choices, and warnings.

    `folder` is the project file's.
    """
    results: dict[tuple[str, str | None], FoundMaps] = {}
    levels, warnings = list(project.levels), list[str]()
    for index, level in enumerate(levels):
        if (source := level.source) is None:
            continue
        if (key := (source.file, source.inside)) not in results:
            path = _locate(source.file, folder, level.name, warnings)
            with within(f"the map of level {quote(level.name)}"):
                results[key] = read_file(Folder(path.parent), path.name, source.inside)
            warnings += results[key].warnings(images=False)
        found = results[key].maps[0]
        layout = next((layout for layout in found.map.levels if source.level in (None, layout.name)), None)
        if layout is None:
            why = [note for note in found.map.notes if quote(source.level) in note]
            raise InputError(f"{source.file}: {why[0] if why else f'it no longer has the level {quote(source.level)}'}")
        with within(source.file):
            levels[index], said = level_from(found, layout, source, project.character, level)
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
