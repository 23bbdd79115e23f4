"""Copy a game, so that running it and changing its numbers cannot touch the original."""

import os
import re
import shutil
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from jumpcore.errors import InputError
from jumpcore.game.live.installing import PRIVATE
from jumpcore.limits import MAX_GAME_FILES

_MOST_FILES = 3 * MAX_GAME_FILES  # Godot's cache has about two files for each asset.
_UNUSED_CACHES = ("editor", "shader_cache", "exported")
_MENDED = (".gd", ".tscn", ".tres", ".godot")
_PATH = re.compile(rb"res://[^\"'\n]+")
_WALL_CLOCK = re.compile(rb"\bTime\.get_ticks_([mu])sec\(\)")
_SETTINGS = """
[application]
run/disable_stdout=false
run/disable_stderr=false
run/flush_stdout_on_print=true
run/flush_stdout_on_print.debug=true
[debug]
gdscript/warnings/enable=false
file_logging/enable_file_logging=false
file_logging/enable_file_logging.pc=false
[physics]
2d/run_on_separate_thread=false
3d/run_on_separate_thread=false
"""


class GameCopy:
    """A copy has what a symbolic link leads to, never the link. Scripts and scenes are mended as they are written."""

    def __init__(self, game: Path, folder: Path) -> None:
        self.folder = folder
        self.clocked: set[str] = set()
        """The scripts that were given another clock."""
        files = list(islice(_files(game, ()), _MOST_FILES + 1))
        if len(files) > _MOST_FILES:
            raise InputError(f"the game has more files than the limit of {_MOST_FILES:,}, with its cache and its links")
        paths = [b"res://" + os.fsencode(file.relative_to(game).as_posix()) for file in files]
        self._spellings = {path.lower(): path for path in paths} | {path: path for path in paths}
        for file in files:
            name = file.relative_to(game)
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            if name.suffix in _MENDED:
                self.write(folder, name, file.read_bytes())
            else:
                shutil.copyfile(file, folder / name)
            os.utime(folder / name, ns=(0, file.stat().st_mtime_ns))  # Godot imports again whatever looks newer.
        with (folder / "override.cfg").open("a", encoding="utf-8") as settings:
            settings.write(_SETTINGS)

    def make_twin(self, twin: Path) -> None:
        """A second copy that costs little: its files are hard links to this one's, so use `write` to change one."""
        shutil.copytree(self.folder, twin, copy_function=os.link)

    def write(self, folder: Path, name: Path, data: bytes) -> None:
        # A game that was made on Windows may name a file in the wrong letter case.
        data = _PATH.sub(lambda it: self._spellings.get(it[0]) or self._spellings.get(it[0].lower(), it[0]), data)
        if name.suffix == ".gd" and b"jump" in data.lower() and (timed := _with_game_clock(data)) != data:
            self.clocked.add(name.as_posix())
            data = timed
        (folder / name).unlink(missing_ok=True)
        (folder / name).write_bytes(data)


def _with_game_clock(data: bytes) -> bytes:
    """Trials run faster than real time, so a script that times its jumps by the wall clock gets the ticks' time."""
    lines = data.splitlines(keepends=True)
    return b"".join(line if b"while " in line else _WALL_CLOCK.sub(_game_clock, line) for line in lines)


def _game_clock(call: re.Match[bytes]) -> bytes:
    per_second = 1000 if call[1] == b"m" else 1_000_000
    return b"((Engine.get_physics_frames() + 600) * %d / Engine.physics_ticks_per_second)" % per_second


def _files(folder: Path, above: tuple[Path, ...]) -> Iterator[Path]:
    above = (*above, folder.resolve())
    for path in sorted(folder.iterdir()):
        if path.is_file():
            yield path
        elif path.is_dir() and _is_used(path) and not any(it.is_relative_to(path.resolve()) for it in above):
            yield from _files(path, above)


def _is_used(folder: Path) -> bool:
    if folder.as_posix().endswith(PRIVATE.rstrip("/")):
        return False  # With its key, the live add-on would let the editor turn the copy's numbers.
    if ".godot" in folder.parts[-3:-1]:
        return folder.name not in _UNUSED_CACHES
    return folder.name == ".godot" or not (folder.name.startswith(".") or folder.name == "node_modules")
