"""Copy a game, so that running it and changing its numbers cannot touch the original."""

import os
import shutil
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from jumpcore.errors import InputError
from jumpcore.limits import MAX_GAME_FILES

_MOST_FILES = 3 * MAX_GAME_FILES  # Godot's cache has about two files for each asset.
_UNUSED_CACHES = ("editor", "shader_cache", "exported")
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


def copy_game(game: Path, copy: Path) -> None:
    """The copy holds what a symbolic link leads to, never the link. It gets the settings that the driver needs."""
    files = list(islice(_files(game, ()), _MOST_FILES + 1))
    if len(files) > _MOST_FILES:
        raise InputError(f"the game has more files than the limit of {_MOST_FILES:,}, with its cache and its links")
    for file in files:
        target = copy / file.relative_to(game)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)
    with (copy / "override.cfg").open("a", encoding="utf-8") as settings:
        settings.write(_SETTINGS)


def twin_of(copy: Path, twin: Path) -> None:
    """A second copy that costs little: its files are hard links to the first one's, so use `replace` to change one."""
    shutil.copytree(copy, twin, copy_function=os.link)


def replace(file: Path, data: bytes) -> None:
    file.unlink(missing_ok=True)
    file.write_bytes(data)


def _files(folder: Path, above: tuple[Path, ...]) -> Iterator[Path]:
    above = (*above, folder.resolve())
    for path in sorted(folder.iterdir()):
        if path.is_file():
            yield path
        elif path.is_dir() and _is_used(path) and not any(it.is_relative_to(path.resolve()) for it in above):
            yield from _files(path, above)


def _is_used(folder: Path) -> bool:
    if ".godot" in folder.parts[-3:-1]:
        return folder.name not in _UNUSED_CACHES
    return folder.name == ".godot" or not (folder.name.startswith(".") or folder.name == "node_modules")
