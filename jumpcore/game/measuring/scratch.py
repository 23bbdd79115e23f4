"""A scratch copy of a game, in which it can be run and its numbers changed."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Self

from attrs import evolve

from jumpcore.errors import InputError
from jumpcore.game.folder import game_on_disk
from jumpcore.game.literals import rewritten
from jumpcore.game.measuring.buttons import find_buttons, wait_for_jump
from jumpcore.game.measuring.copying import copy_game, replace, twin_of
from jumpcore.game.measuring.godot import Godot, version_of
from jumpcore.game.measuring.puppet import Puppet, Spoiled, Staging
from jumpcore.game.measuring.recording import Recording
from jumpcore.game.measuring.trials import Recorder
from jumpcore.game.reading.found import Choices, Reading
from jumpcore.model.bindings import GameNumber

IMPORT_SECONDS, RUN_SECONDS = 600, 120
_DRIVER = Path(__file__).parent / "driver" / "driver.gd"
_CLASSES = Path(".godot", "global_script_class_cache.cfg")

Progress = Callable[[str], None]
"""Is told of each step. It may raise an error, to stop the measuring."""


def silence(_: str) -> None:
    pass


class Scratch:
    """Use it in a `with` block. The first recording must be of the game as it is; later ones may run in threads."""

    def __init__(
        self,
        root: Path,
        reading: Reading,
        godot: str,
        choices: Choices = Choices(),  # noqa: B008, since it is frozen.
        progress: Progress = silence,
        tuned: Sequence[GameNumber] = (),
    ) -> None:
        """The copy has each of `tuned` at its `value` from the start."""
        self._tuned = tuned
        self.root, self.reading, self.godot, self.choices, self.progress = root, reading, godot, choices, progress
        self._hz = reading.hz
        self._first: tuple[Staging, Recording] | None = None
        self._idle: list[Path] = []
        self._running: set[Godot] = set()

    def __enter__(self) -> Self:
        if (self.reading.player or "").endswith(".cs") and "mono" not in version_of(self.godot):
            raise InputError(f"the player is written in C#, and {self.godot} has no .NET; name one that has it")
        self._folder = tempfile.TemporaryDirectory(prefix="hangtime-", ignore_cleanup_errors=True)
        self._copy = Path(self._folder.name, "game")
        return self

    def __exit__(self, *_: object) -> None:
        for godot in list(self._running):
            godot.stop()
        self._folder.cleanup()

    def record(self, changes: Sequence[GameNumber] = ()) -> Recording:
        """What the player does with each of these numbers at its `value`."""
        staging, first = self._first = self._first or self._record_first()
        if not changes:
            return first
        self.progress("Finding what the game's numbers do")
        files, twin = self._files_with(changes), self._twin()
        try:
            for name, data in files.items():
                replace(twin / name, data)
            with self._drive(twin) as godot:
                puppet = Puppet(godot, staging)
                wait_for_jump(puppet, [staging.buttons.jump or ""])
                return self._with_numbers(Recorder(puppet, first).record(first.reading), changes)
        finally:
            for name in files:
                replace(twin / name, (self._copy / name).read_bytes())
            self._idle.append(twin)

    def _files_with(self, changes: Sequence[GameNumber]) -> dict[Path, bytes]:
        changed = rewritten(game_on_disk(self.root), changes) if changes else {}
        return {Path(name).relative_to(self.reading.root): data for name, data in changed.items()}

    def _record_first(self) -> tuple[Staging, Recording]:
        copy_game(self.root / self.reading.root, self._copy)
        for name, data in self._files_with(self._tuned).items():
            replace(self._copy / name, data)
        if (self._copy / _CLASSES).exists():
            try:
                return self._search()
            except _Broken:  # The game's cache may be out of date.
                pass
        self.progress("Importing the game's assets")
        with self._start(self._copy, IMPORT_SECONDS, "--import") as godot:
            godot.wait()
        return self._search()

    def _search(self) -> tuple[Staging, Recording]:
        """Try each place for the player until it can be measured in one. The first failure is the one to report."""
        self.progress("Measuring the player")
        failures = []
        with self._drive(self._copy) as godot:
            for staging in self._stagings():
                try:
                    puppet = Puppet(godot, staging)
                    if puppet.body.hz != self._hz:  # A script sets the rate, and a frame must be one tick.
                        self._hz = puppet.body.hz
                        break
                    find_buttons(puppet, self.reading, self.choices.actions)
                    recording = Recorder(puppet, None).record(self.reading)
                except Spoiled as spoiled:
                    failures.append(spoiled.cause)
                    continue
                return puppet.staging, self._with_numbers(recording, ())
            else:
                raise (_Broken if godot.errors() else InputError)(godot.with_errors(failures[0]))
        return self._search()

    def _stagings(self) -> Iterator[Staging]:
        reading = self.reading
        player, level = self._resource(reading.player), self._resource(reading.level)
        first = Staging(level=level, player=player, node=reading.player_node or "")
        yield first
        yield evolve(first, in_place=True)
        if self.choices.level is None and level and not player.endswith((".gd", ".cs")):
            yield Staging(level="", player=player)

    def _resource(self, path: str | None) -> str:
        return f"res://{Path(path).relative_to(self.reading.root).as_posix()}" if path else ""

    def _with_numbers(self, recording: Recording, changes: Sequence[GameNumber]) -> Recording:
        numbers = {(it.file, it.key): abs(it.value) for it in (*self.reading.candidates, *changes)}
        return evolve(recording, numbers=tuple(numbers.values()))

    def _twin(self) -> Path:
        try:
            return self._idle.pop()
        except IndexError:
            twin = Path(tempfile.mkdtemp(dir=self._folder.name), "game")
            twin_of(self._copy, twin)
            return twin

    def _drive(self, game: Path) -> Godot:
        return self._start(game, RUN_SECONDS, "--fixed-fps", f"{self._hz:.0f}", "--script", str(_DRIVER))

    def _start(self, game: Path, seconds: float, *arguments: str) -> Godot:
        godot = Godot(self.godot, game, Path(tempfile.mkdtemp(dir=self._folder.name)), seconds, *arguments)
        self._running.add(godot)
        return godot


class _Broken(InputError):
    """The player could not be measured, and Godot gave errors."""
