"""A game's files, whether they are on disk or were picked in a browser."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path

from jumpcore.errors import InputError
from jumpcore.formats.maps.files import Folder, ListedFiles
from jumpcore.formats.text import decode
from jumpcore.limits import MAX_GAME_FILES

SKIPPED_FOLDERS = (
    "Library", "Temp", "Logs", "obj", "node_modules", "Binaries", "Intermediate", "DerivedDataCache", "Saved",
    "__pycache__", "__MACOSX",
)  # fmt: skip
"""Caches that engines and tools make. Hidden folders, such as `.godot` and `.git`, are skipped too."""

TEXT_SUFFIXES = (
    ".godot", "override.cfg", ".gd", ".tscn", ".tres", ".uid",
    ".cs", ".cs.meta", ".prefab", ".prefab.meta", ".asset", ".unity",
    ".c", ".cc", ".cpp", ".cxx", ".h", ".hpp", ".js", ".mjs", ".cjs", ".jsx", ".ts", ".html", ".lua", ".py", ".rs",
    ".uproject", ".ini", ".toml", ".gml", ".yyp", ".yy",
    ".json", ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".world", ".tiled-project", ".ldtk", ".ldtkl",
)  # fmt: skip
"""The files that may hold a game's numbers or levels. Of all others, the editor's Python gets only the names."""


class GameFolder(ListedFiles):
    """Paths start at the game's folder and have forward slashes. A map reader can take this as its `Files`."""

    def __init__(self, names: Iterable[str], read: Callable[[str], bytes]) -> None:
        self.names = sorted(islice(names, MAX_GAME_FILES + 1))
        if len(self.names) > MAX_GAME_FILES:
            raise InputError(f"the folder has more files than the limit of {MAX_GAME_FILES:,}")
        self._read = read
        self._by_spelling = {name.lower(): name for name in self.names} | {name: name for name in self.names}

    def find(self, path: str) -> str | None:
        """A game that was made on Windows may name a file in the wrong letter case."""
        return self._by_spelling.get(path) or self._by_spelling.get(path.lower())

    def ending(self, *suffixes: str) -> list[str]:
        return [name for name in self.names if name.lower().endswith(suffixes)]

    def read(self, path: str) -> bytes:
        if (name := self.find(path)) is None:
            raise InputError(f"{path} is not in the game's folder")
        return self._read(name)

    def text(self, path: str) -> str:
        return decode(self.read(path))


def game_in_memory(files: Mapping[str, bytes]) -> GameFolder:
    return GameFolder(files, files.__getitem__)


def game_on_disk(root: Path) -> GameFolder:
    """A symbolic link that leads out of the folder is no part of it."""
    if not root.is_dir():
        raise InputError(f"{root} is not a folder" + "; give the game's folder, not a file in it" * root.is_file())
    return GameFolder(_names(root.resolve()), Folder(root).read)


def _names(root: Path) -> Iterator[str]:
    for place, folders, files in os.walk(root):
        folders[:] = [name for name in folders if not name.startswith(".") and name not in SKIPPED_FOLDERS]
        # A junction on Windows is walked into, though a symbolic link is not.
        folders[:] = [name for name in folders if Path(place, name).resolve().is_relative_to(root)]
        for path in (Path(place, name) for name in files):
            if path.is_file() and (not path.is_symlink() or path.resolve().is_relative_to(root)):
                yield path.relative_to(root).as_posix()
