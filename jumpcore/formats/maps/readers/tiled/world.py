"""A Tiled world: a list of map files. Where each lies in the world is not read, since each is a level of its own."""

from jumpcore.errors import InputError
from jumpcore.formats.maps.files import Files, beside
from jumpcore.formats.maps.readers.base import MissingFilesError
from jumpcore.formats.maps.readers.data import children, text
from jumpcore.formats.maps.readers.documents import parse_document
from jumpcore.limits import MAX_LEVELS

_BY_PATTERN = "maps that it finds by a pattern are not read; drop their folder on the editor, or import a zip of it"


def maps_of_world(data: bytes, files: Files, path: str) -> tuple[list[str], list[str]]:
    """The paths of the maps that are there, and warnings about the rest."""
    world = parse_document(data)
    named = list(dict.fromkeys(beside(path, text(entry, "fileName")) for entry in children(world, "maps")))
    if len(named) > MAX_LEVELS:
        raise InputError(f"it names {len(named):,} maps; the limit is {MAX_LEVELS:,}")
    found = {name: files.find(name) for name in named}
    warnings = [f"the map {name} is missing" for name, there in found.items() if there is None]
    if named and len(warnings) == len(named):
        missing = ", ".join(named)
        raise MissingFilesError(f"a Tiled world only names its maps, and these are missing: {missing}")
    warnings += [_BY_PATTERN] if world.get("patterns") else []
    if not named:
        raise InputError(warnings[0] if warnings else "this Tiled world has no maps")
    return list(dict.fromkeys(filter(None, found.values()))), [f"{path}: {said}" for said in warnings]
