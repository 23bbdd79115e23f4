"""Where a map and its companions are looked up, so that a folder, dropped files and a zip are alike."""

import io
import os
import posixpath
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import filterfalse, islice
from pathlib import Path
from typing import Protocol

from jumpcore.errors import InputError, quote
from jumpcore.formats.text import decode
from jumpcore.limits import MAX_FILE_BYTES, MAX_GAME_FILES, MAX_MAP_FILES, MAX_UNPACKED_BYTES

_MOST_FOLDERS_UP = 4


class Files(Protocol):
    """The files around a map. Paths have forward slashes."""

    def find(self, path: str) -> str | None:
        """The path under which this file can be read, if it is there."""

    def nearest(self, path: str, suffix: str) -> list[str]:
        """The files with this suffix in the folder of `path`, or else in the nearest folder above that has any."""

    def under(self, folder: str) -> list[str]:
        """The files in this folder and in those within it."""

    def read(self, path: str, /) -> bytes: ...


def beside(owner: str, reference: str) -> str:
    """The path that one file means when it names another."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(owner), reference.replace("\\", "/")))


def base_name(path: str) -> str:
    return posixpath.basename(path.replace("\\", "/"))


def missing_among(files: Files, references: Iterable[tuple[str, str]]) -> list[str]:
    """The names of the files that are not there. Each reference comes after the path of the file that makes it."""
    return [base_name(it) for owner, it in references if it and files.find(beside(owner, it)) is None]


def peek(files: Files, path: str) -> str:
    """A file's text for a search through many files, which one that cannot be read must not stop."""
    try:
        return decode(files.read(path))
    except InputError:
        return ""


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


class Folder:
    def __init__(self, root: Path) -> None:
        self._root = root

    def find(self, path: str) -> str | None:
        """A map from Windows may have the wrong letter case, or a path that only its author's machine has."""
        try:
            if (self._root / path).is_file():
                return path
            folder, name = posixpath.split(path)
            for place in (folder, ""):
                for file in sorted((self._root / place).iterdir()) if (self._root / place).is_dir() else ():
                    if file.name.lower() == name.lower() and file.is_file():
                        return posixpath.join(place, file.name)
        except (OSError, ValueError):
            pass
        return None

    def nearest(self, path: str, suffix: str) -> list[str]:
        for up in range(_MOST_FOLDERS_UP + 1):
            folder = beside(path, "../" * up)
            if found := sorted((self._root / folder).glob(f"*{suffix}")):
                return [posixpath.normpath(f"{folder}/{file.name}") for file in found]
        return []

    def under(self, folder: str) -> list[str]:
        return [posixpath.join(folder, name) for name in islice(_visible(self._root / folder), MAX_GAME_FILES)]

    def read(self, path: str) -> bytes:
        try:
            with (self._root / path).open("rb") as stream:
                data = stream.read(MAX_FILE_BYTES + 1)
                return data + stream.read(MAX_UNPACKED_BYTES) if is_zip(data) else data
        except OSError as error:
            raise InputError(f"it cannot be read: {error.strerror}") from None


class ListedFiles:
    """Files whose names are all known beforehand."""

    names: list[str]

    def nearest(self, path: str, suffix: str) -> list[str]:
        """A file that was dropped by itself has no folder, so it counts as being above every map."""
        found = [(posixpath.dirname(name), name) for name in self.names if name.lower().endswith(suffix)]
        above = max((it for it, _ in found if not it or path.startswith(f"{it}/")), key=len, default=None)
        return [name for folder, name in found if folder == above]

    def under(self, folder: str) -> list[str]:
        return [name for name in self.names if not folder or name.startswith(f"{folder}/")]


class Bundle(ListedFiles):
    """Files in memory or in a zip. Dropped files lose their folders, so the nearest path with the right name counts."""

    def __init__(self, names: Iterable[str], read: Callable[[str], bytes]) -> None:
        self.names = sorted(names)
        self.read = read
        if len(self.names) > MAX_MAP_FILES:
            raise InputError(f"there are more files than the limit of {MAX_MAP_FILES:,}")
        self._by_name: dict[str, list[str]] = {}
        for name in self.names:
            self._by_name.setdefault(base_name(name).lower(), []).append(name)

    def find(self, path: str) -> str | None:
        def likeness(name: str) -> tuple[bool, int]:
            return name == path, len(posixpath.commonprefix([name.lower()[::-1], path.lower()[::-1]]))

        return max(self._by_name.get(base_name(path).lower(), ()), key=likeness, default=None)


def in_memory(files: Mapping[str, bytes]) -> Bundle:
    return Bundle(files, files.__getitem__)


def in_folder(root: Path) -> Bundle:
    """The files in a folder on disk and in the folders within it, apart from hidden ones."""
    return Bundle(islice(_visible(root), MAX_MAP_FILES + 1), Folder(root).read)


def _visible(root: Path) -> Iterator[str]:
    for place, folders, names in os.walk(root):
        folders[:] = filterfalse(_is_hidden, folders)
        paths = (Path(place, name) for name in filterfalse(_is_hidden, names))
        yield from (path.relative_to(root).as_posix() for path in paths if path.is_file())


def _is_hidden(path: str) -> bool:
    return any(part == "__MACOSX" or part.startswith(".") for part in path.split("/"))


def unzip(data: bytes) -> Bundle:
    """Nothing is written to disk, and a file is unpacked only when it is asked for."""
    if len(data) > MAX_UNPACKED_BYTES:
        raise InputError(f"the zip is larger than the limit of {MAX_UNPACKED_BYTES // 1_000_000} MB")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise InputError("the zip is damaged or cut short") from None
    entries = {}
    for entry in archive.infolist():
        path = beside("", entry.filename)
        if path.startswith(("/", "../")):
            raise InputError(f"the zip has a path that leads out of it: {quote(entry.filename)}")
        if entry.filename and not entry.is_dir() and not _is_hidden(path):
            entries[path] = entry
    unpacked: dict[str, bytes] = {}

    def read(path: str) -> bytes:
        if path not in unpacked:
            if sum(map(len, unpacked.values())) + min(entries[path].file_size, MAX_FILE_BYTES) > MAX_UNPACKED_BYTES:
                raise InputError(f"the zip unpacks to more than the limit of {MAX_UNPACKED_BYTES // 1_000_000} MB")
            unpacked[path] = _unpack(archive, entries[path])
        return unpacked[path]

    return Bundle(entries, read)


def _unpack(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & 1:
        raise InputError("it is protected by a password")
    if entry.file_size > MAX_FILE_BYTES:
        raise InputError(f"it unpacks to more than the limit of {MAX_FILE_BYTES // 1_000_000} MB")
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("it is packed by an unusual method; zip it again with Deflate")
    try:
        with archive.open(entry) as stream:
            return stream.read(entry.file_size + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
        raise InputError("it is damaged in the zip") from None
