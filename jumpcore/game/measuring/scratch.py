"""A scratch copy of a game, in which it can be run and its numbers changed."""

import re
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Self

from attrs import evolve

from jumpcore.errors import InputError
from jumpcore.game.folder import game_on_disk
from jumpcore.game.literals import rewritten
from jumpcore.game.measuring.buttons import NoJump, find_buttons, wait_for_jump
from jumpcore.game.measuring.copying import GameCopy
from jumpcore.game.measuring.godot import Godot, Spoiled, Stopped
from jumpcore.game.measuring.puppet import Puppet, Staging
from jumpcore.game.measuring.recording import Recording
from jumpcore.game.measuring.trials import Recorder
from jumpcore.game.reading import read_game
from jumpcore.game.reading.found import NO_CHOICES, Choices, Reading
from jumpcore.model.bindings import GameNumber

_DRIVER = Path(__file__).parent / "driver" / "driver.gd"
_OLD_CACHE = re.compile(r"^Parse Error|No loader found|res://\.godot/imported|Unrecognized UID")
_MOST_STOPS, _MOST_OTHERS = 2, 2

Progress = Callable[[str], None]
"""A function that is told of each step. It may raise an error, to stop the measuring."""


def silence(_: str) -> None:
    pass


class Scratch:
    """Use it in a `with` block. The first recording must be of the game as it is; later ones may run in threads."""

    def __init__(
        self,
        root: Path,
        reading: Reading,
        godot: str,
        choices: Choices = NO_CHOICES,
        progress: Progress = silence,
        tuned: Sequence[GameNumber] = (),
    ) -> None:
        """The copy has each of `tuned` at its `value` from the start."""
        self.root, self.godot, self.choices, self.progress, self._tuned = root, godot, choices, progress, tuned
        self.reading = reading
        """After the first recording, it is of the player and level that could be measured."""
        self._hz, self._imported = reading.hz, False
        self._idle: list[Path] = []
        self._running: set[Godot] = set()

    def __enter__(self) -> Self:
        self._folder = tempfile.TemporaryDirectory(prefix="hangtime-", ignore_cleanup_errors=True)
        return self

    def __exit__(self, *_: object) -> None:
        for godot in list(self._running):
            godot.stop()
        self._folder.cleanup()

    def record(self, changes: Sequence[GameNumber] = ()) -> Recording:
        """What the player does with each of these numbers at its `value`."""
        staging, first = self.first
        if not changes:
            return first
        self.progress("Finding what the game's numbers do")
        files, twin = self._files_with(changes), self._twin()
        try:
            for name, data in files.items():
                self._copy.write(twin, name, data)
            with self.drive(twin=twin) as godot:
                puppet = Puppet(godot, staging)
                wait_for_jump(puppet)
                return self._with_numbers(Recorder(puppet, first).record(first.reading), changes)
        finally:
            for name in files:
                self._copy.write(twin, name, (self._copy.folder / name).read_bytes())
            self._idle.append(twin)

    def drive(self, driver: Path = _DRIVER, twin: Path | None = None) -> Godot:
        """Starts the copy, or a twin. Record first, so that its assets are imported and its rate is known."""
        return self._start(twin or self._copy.folder, "--fixed-fps", f"{self._hz:.0f}", "--script", str(driver))

    def _files_with(self, changes: Sequence[GameNumber]) -> dict[Path, bytes]:
        changed = rewritten(game_on_disk(self.root), changes) if changes else {}
        return {Path(name).relative_to(self.reading.root): data for name, data in changed.items()}

    @cached_property
    def first(self) -> tuple[Staging, Recording]:
        """Where and with which buttons the player could be measured, and what it did there."""
        self._copy = GameCopy(self.root / self.reading.root, Path(self._folder.name, "game"))
        self._has_cache = (self._copy.folder / ".godot" / "imported").exists()
        for name, data in self._files_with(self._tuned).items():
            self._copy.write(self._copy.folder, name, data)
        staging, recording = self._search()
        clocked = (
            f"{it} reads the wall clock, and was given one that counts ticks." for it in sorted(self._copy.clocked)
        )
        return staging, self._with_numbers(_remarking(recording, *clocked), self._tuned)

    def _search(self) -> tuple[Staging, Recording]:
        """Try each place for the player until it can be measured in one."""
        failures, stops = [], 0
        for reading, staging in self._stagings():
            self.progress("Measuring the player")
            with self.drive() as godot:
                try:
                    found = self._record_in(godot, reading, staging)
                except (Spoiled, Stopped) as error:
                    failures.append(_advice(error, reading, godot.errors()))
                    stops, found = stops + isinstance(error, Stopped), None
                except _OtherRateError:
                    return self._search()
            if self._needs_import(godot):
                self._import()
                return self._search()
            if found:
                staging, recording = found
                if (reading.player, reading.level) != (self.reading.player, self.reading.level):
                    recording = _remarking(recording, failures[:2][-1][:900] + ".")
                self.reading = reading
                return staging, recording
            if stops == _MOST_STOPS:
                break
        raise InputError(failures[:2][-1])  # The second try is at the player's own start, so it is the fairest.

    def _stagings(self) -> Iterator[tuple[Reading, Staging]]:
        """The places to try, likeliest first. What the user chose stays. Another level or player is read afresh."""
        reading, choices = self.reading, self.choices
        yield from ((reading, Staging.of(reading, in_place)) for in_place in (False, True))
        if choices.level is None:
            levels = [it for it in reading.levels if it != reading.level and it.endswith(".tscn")]
            for level in levels[:_MOST_OTHERS]:
                other = read_game(game_on_disk(self.root), evolve(choices, player=reading.player, level=level))
                yield other, Staging.of(other)
            if reading.level and not str(reading.player).endswith(".gd"):
                alone = evolve(reading, level=None, player_node=None)
                yield alone, Staging.of(alone)
        for player in reading.players[1 : 1 + _MOST_OTHERS] if choices.player is None else ():
            if (other := read_game(game_on_disk(self.root), evolve(choices, player=player))).runnable:
                yield from ((other, Staging.of(other, in_place)) for in_place in (False, True))

    def _record_in(self, godot: Godot, reading: Reading, staging: Staging) -> tuple[Staging, Recording] | None:
        puppet = Puppet(godot, staging)
        if self._needs_import(godot):
            return None
        if puppet.body.hz != self._hz:
            self._hz = puppet.body.hz
            raise _OtherRateError
        find_buttons(puppet, reading, self.choices.actions)
        recording = Recorder(puppet, None).record(reading)
        said = [f"Godot gave an error, which may matter: {it[:300]}" for it in godot.errors() if ".gd" in it][:1]
        return puppet.staging, _remarking(recording, *said)

    def _needs_import(self, godot: Godot) -> bool:
        """Importing takes longer than all the rest, so it waits for a sign that the cache is missing or old."""
        return not self._imported and any(_OLD_CACHE.search(it) or not self._has_cache for it in godot.errors())

    def _import(self) -> None:
        self.progress("Importing the game's assets")
        self._imported = True
        if not self._has_cache:
            # The editor ignores override.cfg, and gives up the whole import if it cannot find Blender.
            with (self._copy.folder / "project.godot").open("a", encoding="utf-8") as settings:
                settings.write("\n[filesystem]\nimport/blender/enabled=false\n")
        with self._start(self._copy.folder, "--import", "--editor", "--quit") as godot:  # Godot 4.1 lacks the first.
            godot.finish_import()

    def _with_numbers(self, recording: Recording, changes: Sequence[GameNumber]) -> Recording:
        numbers = {(it.file, it.key): abs(it.value) for it in (*self.reading.candidates, *changes)}
        return evolve(recording, numbers=tuple(numbers.values()))

    def _twin(self) -> Path:
        try:
            return self._idle.pop()
        except IndexError:
            twin = Path(tempfile.mkdtemp(dir=self._folder.name), "game")
            self._copy.make_twin(twin)
            return twin

    def _start(self, game: Path, *arguments: str) -> Godot:
        godot = Godot(self.godot, game, Path(tempfile.mkdtemp(dir=self._folder.name)), *arguments)
        self._running.add(godot)
        return godot


class _OtherRateError(Exception):
    """A script set the tick rate. Godot must start again, since a frame must be one tick."""


def _remarking(recording: Recording, *remarks: str) -> Recording:
    return evolve(recording, remarks=(*recording.remarks, *remarks))


def _advice(error: InputError, reading: Reading, errors: Sequence[str]) -> str:
    place = f"{reading.player} in {reading.level}" if reading.level else reading.player
    said = "".join(f" Godot says: {it[:300].rstrip('.')}." for it in errors[:1])
    if any(map(_OLD_CACHE.search, errors)):
        hint = "Check that the game runs in Godot, or name"
    else:
        hint = "Name the button with --actions jump=NAME, or" if isinstance(error, NoJump) else "Name"
    return f"{place} could not be measured: {error.cause}.{said} {hint} another scene with --player or --level"
