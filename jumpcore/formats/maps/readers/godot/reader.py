"""Which files are Godot levels, and where their project is. The rest of the reader loads when it is first used."""

from jumpcore.formats.maps.files import Files
from jumpcore.formats.maps.layers import Map
from jumpcore.formats.maps.readers.base import MapReader, NotAMapError

_COMPANIONS = {
    ".tres": "a Godot resource",
    ".res": "a binary Godot resource",
    ".godot": "a Godot project's settings",
    ".gd": "a Godot script",
    ".cs": "a C# script",
    ".uid": "a Godot script's id",
}


def _recognises(suffix: str, content: str) -> bool:
    return suffix in (".tscn", ".escn", ".scn", *_COMPANIONS) or content.lstrip().startswith("[gd_scene")


def _read(content: str, files: Files, path: str) -> Map:
    from jumpcore.formats.maps.readers.godot.level import read_scene

    suffix = f".{path.rpartition('.')[2].lower()}"
    if suffix in _COMPANIONS:
        raise NotAMapError(f"this is {_COMPANIONS[suffix]}, not a level. Import a .tscn scene, with its game's folder")
    if suffix not in (".tscn", ".escn"):
        kind = "a binary Godot scene" if suffix == ".scn" else "a Godot scene under another name"
        raise NotAMapError(f"this is {kind}. Hangtime reads it once it is saved as .tscn")
    return read_scene(files, path)


GODOT = MapReader(
    name="Godot scenes",
    suffixes=(".tscn", ".escn"),
    companions=(".scn", *_COMPANIONS),
    binary=(".scn", ".res"),
    recognises=_recognises,
    read=_read,
)
