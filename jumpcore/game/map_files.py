"""The Tiled and LDtk levels in a game's folder."""

import re
from contextlib import suppress

from jumpcore.errors import InputError
from jumpcore.game.folder import GameFolder

_TILED_JSON = re.compile(rb'"tilesets"\s*:'), re.compile(rb'"layers"\s*:')
_LIKELY = re.compile(r"level|stage|world|platformer|room", re.IGNORECASE)
_UNLIKELY = re.compile(r"backup|autosave|rules|test|menu|overworld|title", re.IGNORECASE)


def map_files(folder: GameFolder) -> list[str]:
    """Likeliest first. A map that is saved as plain .json is known by what it holds."""
    found = folder.ending(".tmx", ".tmj", ".ldtk")
    for path in folder.ending(".json"):
        with suppress(InputError):
            data = folder.read(path)
            if all(it.search(data) for it in _TILED_JSON):
                found.append(path)
    return sorted(found, key=lambda it: (bool(_UNLIKELY.search(it)), not _LIKELY.search(it), it))
