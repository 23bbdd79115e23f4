"""The files that Hangtime may add to a game's folder. Each has a fixed name, and is made from a parsed project."""

from collections.abc import Callable, Mapping
from functools import partial

from jumpcore import InputError, Project, write_project
from jumpcore.game.folder import GameFolder
from jumpcore.game.live.installing import addon_files
from jumpcore.game.live.ways import WAYS, LiveWay
from jumpcore.model.paths import put

PROJECT_FILE = "game.hangtime.json"


def _project_file(folder: GameFolder, project: Project) -> Mapping[str, bytes]:
    if project.bindings is None:
        raise InputError("this project is not tied to a game")
    return {PROJECT_FILE: write_project(put(project, ("bindings", "folder"), ".")).encode()}


def _watched_file(way: LiveWay, folder: GameFolder, project: Project) -> Mapping[str, bytes]:
    return {way.file: way.text(project).encode()}


GAME_WRITES: Mapping[str, Callable[[GameFolder, Project], Mapping[str, bytes]]] = {
    "project": _project_file,
    "addon": addon_files,
    **{f"live {name}": partial(_watched_file, way) for name, way in WAYS.items() if way.file},
}
"""The local server is told only which of these to run, so that it takes no text to write."""
