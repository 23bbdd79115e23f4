"""What each route does. No route takes text to write, or a path to write it at."""

import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import evolve

from hangtime.game_server.job import MeasuringJob
from hangtime.game_writes import GAME_WRITES
from jumpcore import InputError, Project, Replay
from jumpcore.errors import quote
from jumpcore.formats.project_file import project_from_plain, project_to_plain
from jumpcore.formats.values import from_plain, to_plain
from jumpcore.formats.writing import write_whole
from jumpcore.game.applying import ApplyPlan, plan_apply, plan_undo, write_all
from jumpcore.game.folder import SKIPPED_FOLDERS, TEXT_SUFFIXES, GameFolder, game_on_disk
from jumpcore.game.measuring import check_game, measure_game
from jumpcore.game.measuring.replaying import replay_in_game
from jumpcore.game.reading import Choices, read_game
from jumpcore.game.reading.found import choices_of
from jumpcore.limits import MAX_FILE_BYTES

Body = Mapping[str, Any]


class ServedGame:
    def __init__(self, root: Path, godot: str | None) -> None:
        self._root, self._godot = root.resolve(), godot
        self._listed = self._folder()
        self._writing = threading.Lock()
        self.job = MeasuringJob()
        self.routes: dict[str, Callable[[Body], object]] = {
            "about": lambda body: {"name": self._root.name, "canMeasure": godot is not None},
            "list": self._list,
            "read": self._read,
            "apply": lambda body: self._rewrite(plan_apply, body),
            "undo": lambda body: self._rewrite(plan_undo, body),
            "write": self._write,
            "measure": self._measure,
            "check": self._check,
            "replay": self._replay,
            "job": lambda body: self.job.state,
            "cancel": lambda body: self.job.cancel(),
        }

    def _is_the_games(self, name: str) -> bool:
        """Whether the path, once its links are followed, is in the folder and in nothing hidden or skipped."""
        real = (self._root / name).resolve()
        if not real.is_relative_to(self._root):
            return False
        parts = real.relative_to(self._root).parts
        is_hidden = any(it.startswith(".") for it in (*parts, Path(name).name))
        return not is_hidden and set(SKIPPED_FOLDERS).isdisjoint(parts[:-1])

    def _folder(self) -> GameFolder:
        folder = game_on_disk(self._root)
        return GameFolder(filter(self._is_the_games, folder.names), folder.read)

    def _list(self, body: Body) -> dict[str, list[int]]:
        self._listed, listing = self._folder(), dict[str, list[int]]()
        for name in self._listed.names:
            with suppress(FileNotFoundError):  # An editor's temporary file may be gone by now.
                found = (self._root / name).stat() if name.lower().endswith(TEXT_SUFFIXES) else None
                listing[name] = [found.st_size, found.st_mtime_ns // 1000] if found else []
        return listing

    def _read(self, body: Body) -> bytes:
        path = body.get("path")
        name = self._listed.find(path) if isinstance(path, str) else None
        if name is None or not self._is_the_games(name):  # It may have become a link since it was listed.
            raise InputError(f"{quote(path)} is not a file of the game")
        if len(data := self._listed.read(name)) > MAX_FILE_BYTES:
            raise InputError(f"{name} is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB")
        return data

    def _rewrite(self, plan: Callable[[GameFolder, Project], ApplyPlan], body: Body) -> Body:
        with self._writing:
            write_all(self._root, plan(self._folder(), _project_in(body)))
        return {}

    def _write(self, body: Body) -> Body:
        if (make := GAME_WRITES.get(str(body.get("kind")))) is None:
            raise InputError(f"the kind must be one of {', '.join(GAME_WRITES)}")
        with self._writing:
            files = make(self._folder(), _project_in(body))
            for name in files:
                if (self._root / name).resolve() != self._root / name:
                    raise InputError(f"{name} is behind a symbolic link")
            for name, data in files.items():
                (self._root / name).parent.mkdir(parents=True, exist_ok=True)
                write_whole(self._root / name, data)
        return {}

    def _measure(self, body: Body) -> Body:
        godot, choices = self._require_godot(), self._corrections(_project_in(body))
        return self.job.start(lambda say: {"project": project_to_plain(measure_game(self._root, choices, godot, say))})

    def _corrections(self, project: Project) -> Choices:
        """The choices that the user corrected. Measuring may improve on those that the reading only guessed."""
        chosen = choices_of(project)
        guess = read_game(self._folder(), Choices(player=chosen.player))
        same = [name for name in ("level", "actions", "hz") if getattr(chosen, name) == getattr(guess, name)]
        return evolve(chosen, levels=(), **{name: getattr(Choices(), name) for name in same})

    def _check(self, body: Body) -> Body:
        project, godot = _project_in(body), self._require_godot()
        return self.job.start(lambda say: {"figures": [*map(to_plain, check_game(self._root, project, godot, say))]})

    def _replay(self, body: Body) -> Body:
        project, godot, replay = _project_in(body), self._require_godot(), from_plain(Replay, body.get("replay"))
        if not (project.levels and replay.start):
            raise InputError("a replay in the game needs a level and a start")
        replays = [(project.levels[0], replay)]
        return self.job.start(lambda say: {"run": replay_in_game(self._root, project, replays, godot, say)[0]})

    def _require_godot(self) -> str:
        if self._godot is None:
            raise InputError("Godot was not found. Give its path to hangtime open with --godot")
        return self._godot


def _project_in(body: Body) -> Project:
    return project_from_plain(body.get("project"))
