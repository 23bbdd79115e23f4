"""Files that the commands read."""

import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from hangtime.cli.output import put, warn
from jumpcore import InputError, Project, View, read_link, write_project
from jumpcore.formats.maps.importing import refreshed
from jumpcore.formats.maps.reading import is_for_import
from jumpcore.formats.sources import is_link, read_source
from jumpcore.limits import MAX_FILE_BYTES
from jumpcore.model.edits import with_paths

T = TypeVar("T")


def names_a_file(text: str) -> bool:
    return os.path.isfile(text)  # noqa: PTH113, since Path.is_file raises on a name as long as a link.


def load(file: str) -> tuple[Project, View]:
    """FILE is a link, a file that holds a project, or - for standard input."""
    if is_link(file) and not names_a_file(file):
        return read_link(file)
    if os.path.isdir(file):  # noqa: PTH112, as above.
        raise InputError(f"{file} is a folder; give a project file, such as a game's game.hangtime.json")
    return read(file, partial(_read_project, file))


def with_fresh_maps(project: Project, file: str) -> Project:
    """The project with its levels imported again. A link has no folder, so its levels stay as they were saved."""
    if not names_a_file(file):
        return project
    project, warnings = refreshed(project, Path(file).parent)
    for warning in warnings:
        warn(warning)
    return project


def _read_project(name: str, data: bytes) -> tuple[Project, View]:
    try:
        return read_source(data)
    except InputError:
        if is_for_import(name, data):
            raise InputError("this is not a project or a link. If it is a map, use hangtime import") from None
        raise


def read(file: str, reader: Callable[[bytes], T]) -> T:
    """An error names the file."""
    try:
        if file == "-":
            return reader(sys.stdin.buffer.read(MAX_FILE_BYTES + 1))
        with Path(file).open("rb") as stream:
            return reader(stream.read(MAX_FILE_BYTES + 1))
    except InputError as error:
        raise InputError(f"{'standard input' if file == '-' else file}: {error}") from None


def home_of(file: str) -> Path | None:
    """The folder that a project's paths are counted from. A link has none."""
    return Path(file).resolve().parent if names_a_file(file) else None


def put_project(out: Path | None, project: Project, home: Path | None, view: View | None = None) -> None:
    """The game's folder and the maps are counted from `home`, and must still be found from where it is written."""
    if home and home.resolve() != (out.resolve().parent if out else Path.cwd()):
        move = partial(moved_path, home, out)
        project = with_paths(project, maps=move, game=move)
    put(out, write_project(project, view))


def moved_path(home: Path, out: Path | None, old: str) -> str:
    """A path from `home`, as a project that is written to `out` must give it. One that leads nowhere is kept."""
    if Path(old).is_absolute() or not (found := home / old).exists():
        return old
    return path_from(out.resolve(), found.resolve()) if out else found.as_posix()


def path_from(project_file: Path, path: Path) -> str:
    try:
        return Path(os.path.relpath(path.absolute(), project_file.absolute().parent)).as_posix()
    except ValueError:  # On another drive.
        return path.absolute().as_posix()
