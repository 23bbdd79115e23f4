"""One reader for each format. To add a format, write a module or folder with a `MapReader`, and list it here."""

from jumpcore.formats.maps.readers.godot.reader import GODOT
from jumpcore.formats.maps.readers.grid.reader import GRID
from jumpcore.formats.maps.readers.ldtk import LDTK
from jumpcore.formats.maps.readers.tiled.reader import TILED

READERS = (GODOT, LDTK, TILED, GRID)
"""The first that recognises a file reads it. `GRID` takes almost any text, so it stays last."""
