"""The files that Hangtime may add to a game's folder. Each has a fixed name, and is made from a parsed project."""

from collections.abc import Callable, Mapping

from attrs import evolve

from jumpcore import InputError, Project, write_project
from jumpcore.game.folder import GameFolder

PROJECT_FILE = "game.hangtime.json"


def _project_file(folder: GameFolder, project: Project) -> Mapping[str, bytes]:
    if project.bindings is None:
        raise InputError("this project is not tied to a game")
    beside = evolve(project, bindings=evolve(project.bindings, folder="."))
    return {PROJECT_FILE: write_project(beside).encode()}


GAME_WRITES: Mapping[str, Callable[[GameFolder, Project], Mapping[str, bytes]]] = {"project": _project_file}
"""The editor runs these for a folder that was picked. The local server runs them itself, and takes no text to write."""
