"""What a reader is, and the errors that it may raise."""

from collections.abc import Callable

from attrs import frozen

from jumpcore.errors import InputError
from jumpcore.formats.maps.files import Files
from jumpcore.formats.maps.layers import Map


class NotAMapError(InputError):
    """A sound file of another kind, such as a tileset."""


class MissingFilesError(InputError):
    """A file whose levels are all in other files, which did not come with it."""


@frozen(kw_only=True)
class MapReader:
    name: str
    """The format as it is named in a message, such as "Tiled maps"."""
    suffixes: tuple[str, ...]
    """The suffixes of the files that are tried as maps in a folder or a zip."""
    companions: tuple[str, ...] = ()
    """The suffixes of other files that a map may need."""
    binary: tuple[str, ...] = ()
    """The suffixes, among those, of files that are not text."""
    recognises: Callable[[str, str], bool]
    """Whether a file with this suffix and text is the reader's own, even if it is damaged or only a companion."""
    read: Callable[[str, Files, str], Map]
    """The map in this text, given the files around it and its own path."""
    last_resort: bool = False
    """Whether its files count only where there is no other map, as when any text file could be one."""
