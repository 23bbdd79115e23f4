"""Find the maps among some files, and give each to its reader. A format with no reader is refused by name."""

import re
from pathlib import PurePosixPath

from attrs import Factory, define, evolve, frozen

from jumpcore.errors import InputError, within
from jumpcore.formats.maps.files import Bundle, Files, base_name, is_zip, unzip
from jumpcore.formats.maps.layers import Map, Placed
from jumpcore.formats.maps.names import as_name
from jumpcore.formats.maps.readers import READERS
from jumpcore.formats.maps.readers.base import NotAMapError
from jumpcore.formats.maps.readers.tiled.world import maps_of_world
from jumpcore.formats.maps.shapes import XY
from jumpcore.formats.maps.worlds import joined_map
from jumpcore.formats.sources import is_link
from jumpcore.formats.text import decode

SUFFIXES = (*dict.fromkeys(it for reader in READERS for it in (*reader.suffixes, *reader.companions)), ".world", ".zip")
"""The suffixes of every file that an import may need to read."""
_READABLE = f"Hangtime reads {', '.join(reader.name for reader in READERS[:-1])} and {READERS[-1].name}"
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")
_MAP_MARKS = re.compile(r'"(layers|tilewidth|defs|layerInstances|__header__)"\s*:|<(map|tileset)\s')
# Each row is a name, its suffixes, and a pattern for the start of its text.
_FORMATS = (
    ("a Unity scene or asset", ".unity .prefab .asset", r"%YAML.*\s+%TAG !u!"),
    ("an Unreal level or asset", ".umap .uasset .t3d", r"Begin (Map|Object)\b"),
    ("a GameMaker room or project", ".yy .yyp .gmx", r'\s*\{\s*"\$GM\w+"'),
    ("an Ogmo level or project", ".oel .oep .ogmo", r'\s*\{\s*"ogmoVersion"'),
    ("a Defold tile map or collection", ".tilemap .collection", r'tile_set: "'),
    ("a PICO-8 cartridge", ".p8", r"pico-8 cartridge"),
    ("a SuperTux level", ".stl .stwm", r"\s*\(supertux-level"),
    ("a Quake or Hammer map", ".vmf", r'(\s*//.*\n)*\s*\{\s*"\w+" "'),
    ("a Flare map", "", r"\[header\]\s"),
    ("a Lua file, such as Tiled exports", ".lua", r"return \{"),
    ("a JavaScript file, such as Tiled exports", ".js", r"\(function ?\("),
)
_OTHER_SUFFIXES = {suffix: name for name, suffixes, _ in _FORMATS for suffix in suffixes.split()}


@frozen
class FoundMap:
    map: Map
    file: str
    inside: str | None = None  # The map's path in the zip, if `file` is one.


@define
class FoundMaps:
    """The maps among some files, and why others that look like maps could not be read."""

    maps: list[FoundMap] = Factory(list)
    refused: list[str] = Factory(list)
    worlds: list[FoundMap] = Factory(list)
    """Tiled's worlds, which have no levels of their own."""

    @property
    def can_join(self) -> bool:
        return any(len(found.map.placed) > 1 for found in (*self.worlds, *self.maps))

    def joined(self) -> "FoundMaps":
        """The maps with each world as one level, in place of its rooms."""
        rooms = {id(room.level) for world in self.worlds for room in world.map.placed}
        others = (found for found in self.maps if not any(id(level) in rooms for level in found.map.levels))
        maps = (evolve(it, map=joined_map(it.map)) if it.map.placed else it for it in (*self.worlds, *others))
        return FoundMaps(list(maps), self.refused)

    def warnings(self, images: bool = True) -> list[str]:
        said = self.refused + [f"{base_name(it.map.path)}: {note}" for it in self.maps for note in it.map.notes]
        absent = dict.fromkeys(name for found in self.maps for name in found.map.missing_images)
        if images and absent:
            said.append(f"images are missing, which collision does not need: {', '.join(absent)}")
        return said


def is_for_import(name: str, data: bytes) -> bool:
    """Whether a file is a map or part of one, even a damaged or unreadable one, rather than a project or a link."""
    suffix = _suffix(name)
    if is_zip(data) or suffix in {*SUFFIXES, *_OTHER_SUFFIXES} - {".json", ".xml", ".txt"}:
        return True
    content = decode(data)
    if content.lstrip().startswith(("{", "<")):
        return '"jumps"' not in content and bool(_MAP_MARKS.search(content))
    return suffix == ".txt" and not is_link(content)


def read_file(files: Files, path: str, inside: str | None = None) -> FoundMaps:
    """One map, or the maps of one Tiled world or zip."""
    with within(path):
        data = files.read(path)
        if _suffix(path) == ".world":
            places, warnings = maps_of_world(data, files, path)
            result = _search(files, list(places))
            return FoundMaps(result.maps, warnings + result.refused, _world(path, places, result.maps))
        if not is_zip(data):
            return FoundMaps([_read_map(data, files, path)])
        bundle = unzip(data)
        if "xl/workbook.xml" in bundle.names or "content.xml" in bundle.names:
            raise InputError("this is a spreadsheet; save its sheet as CSV")
        if inside is None:
            result = _search_all(bundle)
        elif member := bundle.find(inside):
            result = read_file(bundle, member)
        else:
            raise InputError(f"the map {inside} is not in this zip")
        maps, worlds = ([FoundMap(it.map, path, it.file) for it in some] for some in (result.maps, result.worlds))
        return FoundMaps(maps, result.refused, worlds)


def read_all(bundle: Bundle) -> FoundMaps:
    """Every map among files that came together. The others serve as their companions."""
    if len(bundle.names) == 1:
        return read_file(bundle, bundle.names[0])
    packed = [] if _is_game(bundle.names) else [name for name in bundle.names if name.lower().endswith(".zip")]
    zips = [read_file(bundle, name) for name in packed]
    if not zips:
        return _search_all(bundle)
    maps, worlds = [found for it in zips for found in it.maps], [found for it in zips for found in it.worlds]
    return FoundMaps(maps, [cause for it in zips for cause in it.refused], worlds)


def _search_all(bundle: Bundle) -> FoundMaps:
    """The maps, and the Tiled worlds that some of them lie in."""
    result = _search(bundle, bundle.names)
    for path in (name for name in bundle.names if _suffix(name) == ".world"):
        try:
            with within(path):
                places, warnings = maps_of_world(bundle.read(path), bundle, path)
            result.worlds += _world(path, places, result.maps)
            result.refused += warnings
        except InputError as error:
            result.refused.append(str(error))
    return result


def _world(path: str, places: dict[str, XY], maps: list[FoundMap]) -> list[FoundMap]:
    by_path, name = {found.file: found.map for found in maps}, as_name(PurePosixPath(path).stem)
    members = [(by_path[file], at) for file, at in places.items() if file in by_path]
    if not members:
        return []
    world = Map(members[0][0].tile, path=path, files=members[0][0].files)
    for found, at in members:
        world.spend(found.cell_count)
        world.placed.append(Placed(name, found.levels[0], at))
        world.notes += [f"{base_name(found.path)}: {note}" for note in found.notes]
        world.missing_images += found.missing_images
    return [FoundMap(world, path)]


def _read_map(data: bytes, files: Files, path: str) -> FoundMap:
    suffix = _suffix(path)
    if data.startswith(_PICTURES) or suffix in (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp"):
        raise NotAMapError("this is a picture, not a map; drop it on the editor to trace it")
    content = "" if suffix in _OTHER_SUFFIXES or any(suffix in it.binary for it in READERS) else decode(data)
    by_text = (name for name, _, start in _FORMATS if re.match(start, content[:400]))
    if name := _OTHER_SUFFIXES.get(suffix) or next(by_text, None):
        raise NotAMapError(f"this is {name}, which cannot be read. {_READABLE}")
    if not (reader := next((reader for reader in READERS if reader.recognises(suffix, content)), None)):
        raise NotAMapError(f"this {suffix or 'text'} file holds code or settings, not a map. {_READABLE}")
    found = reader.read(content, files, path)
    found.path, found.files = path, files
    return FoundMap(found, path)


def _search(files: Files, names: list[str]) -> FoundMaps:
    """Each group of suffixes is tried only if those before it gave no map. The last two mostly give a cause."""
    maps, faults, others = list[FoundMap](), list[InputError](), list[str]()
    is_game = _is_game(names)
    for suffixes in (
        {suffix for reader in READERS if not reader.last_resort for suffix in reader.suffixes},
        {suffix for reader in READERS for suffix in reader.companions},
        {suffix for reader in READERS if reader.last_resort and not is_game for suffix in reader.suffixes},
        set(_OTHER_SUFFIXES),
    ):
        for name in names:
            if _suffix(name) in suffixes and "backups" not in name.split("/"):  # LDtk keeps old copies there.
                try:
                    with within(name):
                        maps.append(_read_map(files.read(name), files, name))
                except NotAMapError as error:
                    others.append(str(error))
                except InputError as error:
                    faults.append(error)
        if maps:
            return FoundMaps([it for it in maps if not it.map.is_piece] or maps, list(map(str, faults)))
        if faults:
            raise faults[0]
    named = [cause for cause in others if _READABLE in cause]
    raise NotAMapError((*named, *others, f"there is no map among these files. {_READABLE}")[0])


def _is_game(names: list[str]) -> bool:
    """A game's text files and zips are licences and art packs, not maps."""
    return any(base_name(name) == "project.godot" for name in names)


def _suffix(path: str) -> str:
    return PurePosixPath(path).suffix.lower()
