"""A level's art, packed for the page."""

import base64
import zlib
from collections.abc import Sequence
from contextlib import suppress
from typing import cast

import numpy as np

from hangtime.editor.features.art.description import ArtNews, ListedArtData, StampData
from hangtime.editor.shell import Store
from hangtime.editor.shell.folder import FolderState
from jumpcore import InputError, Level
from jumpcore.formats.maps.art import Art
from jumpcore.formats.maps.layers import MapLevel
from jumpcore.formats.maps.names import listed
from jumpcore.formats.maps.reading import FoundMap, read_file
from jumpcore.game.folder import GameFolder
from jumpcore.limits import MAX_ART_TILES

_MOST_IN_ONE_IMPORT = 8 * MAX_ART_TILES


def keys_of(store: Store, level: Level) -> list[str]:
    """The keys that the page keeps a level's art under: one from its solids and, in case those are edited, its slot."""
    if (source := level.source) is None:
        return []
    bounds = np.array([it.bounds for it in level.solids if not it.drawn]) / source.scale
    digest = zlib.crc32(bounds.round().astype(np.int64).tobytes())
    name = f"{source.inside or source.file}\n{source.level or ''}"
    return [f"{digest:x}\n{name}", f"{store.now.origin.slot}\n{name}"]


def list_imported(store: Store, imported: Sequence[tuple[Level, FoundMap, MapLevel]]) -> ArtNews:
    """The open level comes first. A zip's images are sent along, since only Python has unpacked it."""
    kept, zipped, spent = [], dict[str, str](), 0
    for level, found, layout in sorted(imported, key=lambda it: it[0] is not store.level):
        art = _drawn(found, layout, spent)
        spent += art.count
        kept.append(_packed(art, layout, keys_of(store, level)))
        for path in {stamp.image for stamp in art.stamps if found.inside} - art.missing - zipped.keys():
            with suppress(InputError):  # The page names an image that it does not get.
                zipped[path] = base64.b64encode(art.files.read(path)).decode()
    return {"effect": "art", "keep": kept, "zipped": zipped}


def list_in_game(folder: FolderState, level: Level, keys: list[str]) -> tuple[ArtNews | None, set[str]]:
    """The level's art, and the paths that were read. While a file is damaged, the old art stays."""
    assert level.source is not None
    paths = set[str]()

    def read(path: str) -> bytes:
        paths.add(path)
        return folder.read(path)

    with suppress(InputError):
        maps = read_file(GameFolder(folder.names, read), level.source.file)
        for found in (maps.joined() if level.rooms else maps).maps:
            for layout in (it for it in found.map.levels if level.source.level in (None, it.name)):
                return {"effect": "art", "keep": [_packed(_drawn(found, layout), layout, keys)], "inGame": True}, paths
    return None, paths


def _drawn(found: FoundMap, layout: MapLevel, spent: int = 0) -> Art:
    assert found.map.files is not None
    art = Art(found.map.files)
    try:
        if spent > _MOST_IN_ONE_IMPORT:
            raise InputError(f"one import lists at most {_MOST_IN_ONE_IMPORT:,} tiles; import this level by itself")
        if layout.draw:
            layout.draw(art)
    except InputError as error:
        art = Art(found.map.files)
        art.leave_out("All of it", str(error))
    return art


def _packed(art: Art, layout: MapLevel, keys: list[str]) -> ListedArtData:
    places = art.places - (0, 0, layout.size[1] if layout.size else 0)
    return {
        "keys": keys,
        "stamps": [cast("StampData", stamp._asdict()) for stamp in art.stamps],
        "places": base64.b64encode(places.astype("<f4").tobytes()).decode(),
        "missing": sorted(art.missing),
        "leftOut": [f"{cause}: {listed(names)}" for cause, names in art.left_out.items()],
    }
