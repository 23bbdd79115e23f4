"""Read a grid. Typed text has one symbol for each cell, and a spreadsheet has one field."""

import re
from collections import Counter
from pathlib import PurePosixPath

import numpy as np

from jumpcore.errors import InputError
from jumpcore.formats.maps.files import Files
from jumpcore.formats.maps.layers import Layer, Map, MapLevel, PaintedCells, painted
from jumpcore.formats.maps.meanings import words
from jumpcore.formats.maps.meanings.meaning import Meaning
from jumpcore.formats.maps.names import as_name
from jumpcore.formats.maps.readers.base import MapReader
from jumpcore.formats.maps.readers.grid.rows import is_number, read_rows

CELL = 16.0  # Pixels. A grid has no size of its own.
_SYMBOLS = {"solid": "#XxW█▓■", "one_way": "=-_", "hazard": "^!~", "ladder": "H|L", "start": "P@S"}
_ROLES = {symbol: role for role, symbols in _SYMBOLS.items() for symbol in symbols}
_BLANK = {"", ".", "·"}
_CODE = re.compile(r'[A-Za-z][a-z_]{2}[\w"]{0,40} ?[=:({]|^\W?\s*[\[(<][a-z_]{3}|^\s*[{}]\s*$')


def _recognises(suffix: str, content: str) -> bool:
    """Any text could be read as symbols, so this refuses code and settings. A grid's title may look like one line."""
    lines = [line[:200] for line in content[:20_000].splitlines() if line.strip()]
    code = sum(bool(_CODE.search(line)) for line in lines)
    return code < 2 or code <= len(lines) * (0.5 if suffix in GRID.suffixes else 0.1)


def _read(content: str, _: Files, path: str) -> Map:
    rows, notes = read_rows(content)
    found = Map(CELL, notes=notes)
    width = max(map(len, rows), default=0)
    found.spend(width * len(rows))
    counts = Counter(cell for row in rows for cell in row)
    empty = _BLANK | {_background(counts)}
    symbols = [symbol for symbol in counts if symbol not in empty]
    if not symbols:
        raise InputError("the grid has nothing in it" if rows else "the file is empty")
    codes = {symbol: code for code, symbol in enumerate(symbols, 1)}
    grid = np.zeros((len(rows), width), np.int64)
    for index, row in enumerate(rows):
        grid[index, : len(row)] = [codes.get(cell, 0) for cell in row]
    down, across = (places.astype(np.int64) for places in np.nonzero(grid))
    meanings = [_meaning(symbol) for symbol in symbols]
    has_walls = any(meaning.role == "solid" or is_number(meaning.label) for meaning in meanings)
    layer = Layer("grid", Meaning("grid", "solid", True), "values")
    for code, columns, lines in painted(grid[down, across], across, down):
        meaning = meanings[code - 1]
        if meaning.role is None and has_walls and not is_number(meaning.label):
            meaning = Meaning(meaning.label, "ignore")  # Coins, enemies and the like.
        layer.part(meaning).cells.append(PaintedCells(columns, lines, (CELL, CELL)))
    found.levels.append(MapLevel(as_name(PurePosixPath(path).stem), (width * CELL, len(rows) * CELL), [layer]))
    return found


GRID = MapReader(
    name="text or CSV grids",
    suffixes=(".txt", ".csv", ".tsv", ".map", ".lvl"),
    recognises=_recognises,
    read=_read,
    last_resort=True,
)


def _meaning(symbol: str) -> Meaning:
    return Meaning(symbol, _ROLES.get(symbol) or words.of_name(symbol).role)


def _background(counts: Counter[str]) -> str:
    """The symbol of an empty cell. In Tiled's CSV export it is -1, and 0 is a tile."""
    if "-1" in counts:
        return "-1"
    if "0" in counts or any(blank in counts for blank in _BLANK):
        return "0"
    dash = max("-_", key=lambda symbol: counts[symbol])  # With no blank at all, many dashes are the air.
    return dash if 4 * counts[dash] > counts.total() else ""
