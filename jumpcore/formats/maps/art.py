"""What a level looks like: which part of which image goes where, in drawing order. No image is opened here."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jumpcore.errors import InputError
from jumpcore.formats.maps.files import Files, base_name
from jumpcore.formats.maps.layers import Integers
from jumpcore.formats.maps.shapes import XY
from jumpcore.limits import MAX_ART_TILES

Colour = tuple[float, ...]
"""Red, green, blue and opacity, from 0 to 1."""
WHITE: Colour = (1.0, 1.0, 1.0, 1.0)
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".svg")


class Stamp(NamedTuple):
    """A part of an image, and how it is turned and coloured wherever it is put."""

    image: str
    area: tuple[float, ...]  # Left, top, width and height.
    axes: tuple[float, ...] = (1, 0, 0, 1)  # Where one pixel to the right leads in the map, and then one pixel down.
    colour: Colour = WHITE  # The image is multiplied by it.
    anchor: XY = (0, 0)  # The point that is put in place, in shares of the area's size.
    in_shares: bool = False  # Whether the area is in shares of the image's size, which only the image tells.
    repeats: bool = False  # Whether the image fills an area that is larger than itself.
    transparent: str = ""  # The colour in the image that is not drawn, as RRGGBB.


class StampedCells(NamedTuple):
    stamp: Stamp
    origin: XY  # The stamp's place in the cell of column 0 and row 0.
    columns: Integers
    rows: Integers


class Art:
    """Places are in the map's pixels, with y down."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self.stamps: dict[Stamp, int] = {}
        self.left_out: dict[str, dict[str, None]] = {}  # The names of what is not drawn, by the cause.
        self.missing: set[str] = set()
        self.count = 0
        self.origin: XY = 0.0, 0.0  # Where the room that is being drawn lies.
        self._runs: list[NDArray[np.float64]] = []

    def leave_out(self, cause: str, name: str) -> None:
        self.left_out.setdefault(cause, {})[name] = None

    def image(self, path: str) -> str | None:
        """The path under which the image is found, or as it was given if it is not. None if it is no picture."""
        if not path.lower().endswith(_PICTURES):
            self.leave_out("Not an image that a browser reads", base_name(path))
            return None
        if found := self.files.find(path):
            return found
        self.missing.add(path)
        return path

    def put(self, stamp: Stamp, x: float, y: float) -> None:
        self._spend(1)
        self._runs.append(np.array([(self._number(stamp), x + self.origin[0], y + self.origin[1])], float))

    def paint(
        self,
        groups: Sequence[StampedCells],
        steps: NDArray[np.float64],
        order: Callable[[Integers, Integers], Sequence[Integers]],
    ) -> None:
        """`steps` is the matrix from columns and rows to pixels. `order` gives their keys for `np.lexsort`."""
        if not groups:
            return
        counts = [len(it.rows) for it in groups]
        self._spend(sum(counts))
        columns, rows = np.concatenate([it.columns for it in groups]), np.concatenate([it.rows for it in groups])
        run = np.repeat(np.array([(self._number(it.stamp), *it.origin) for it in groups], float), counts, axis=0)
        run[:, 1:] += np.stack([columns, rows], axis=1) @ steps.T + self.origin
        self._runs.append(run[np.lexsort(order(columns, rows))])

    @property
    def places(self) -> NDArray[np.float64]:
        """A row for each thing to draw, the furthest back first: its stamp's number, x and y."""
        return np.concatenate([np.zeros((0, 3)), *self._runs])

    def _number(self, stamp: Stamp) -> int:
        return self.stamps.setdefault(stamp, len(self.stamps))

    def _spend(self, count: int) -> None:
        self.count += count
        if self.count > MAX_ART_TILES:
            raise InputError(f"it has more than the limit of {MAX_ART_TILES:,} tiles and sprites")


def tinted(*colours: Colour) -> Colour:
    return tuple(map(math.prod, zip(WHITE, *colours, strict=True)))
