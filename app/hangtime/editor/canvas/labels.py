"""Put labels on the canvas where they cover no other label, as little of the arcs as can be, and stay in view."""

from collections.abc import Sequence
from itertools import pairwise, product

from hangtime.editor.common.camera import XY, Camera
from hangtime.editor.common.sketch import LETTER_WIDTH, Sketch, shorten

Box = tuple[float, float, float, float]  # Left, top, right, bottom.
_LINE = 16  # Pixels.
_GAP = 12
_GAPS = (_GAP, 18, 40, 70)
_CELL = 6  # The side of the squares in which lines are remembered.
_MOST_CELLS = 1_500
_TOOLS = 40  # The buttons along the top.
ABOVE, BELOW, RIGHT, LEFT = (0, -1), (0, 1), (1, 0), (-1, 0)
UP_RIGHT, UP_LEFT, DOWN_RIGHT, DOWN_LEFT = (1, -1), (-1, -1), (1, 1), (-1, 1)
_SIDES = (RIGHT, ABOVE, UP_RIGHT, LEFT, UP_LEFT, BELOW, DOWN_RIGHT, DOWN_LEFT)


class Labels:
    def __init__(self, sketch: Sketch, camera: Camera, plate: str) -> None:
        self._sketch, self._camera, self._plate = sketch, camera, plate
        self._taken: list[Box] = []
        self._lines: list[tuple[float, float, Sequence[XY]]] = []  # Not yet in `_lined`, each after its extent in x.
        self._lined: set[tuple[int, int]] = set()

    def avoid(self, at: XY, pixels: float = 7) -> None:
        """Keep later labels off something that must be seen."""
        x, y = self._camera.to_pixel(at)
        self._taken.append((x - pixels, y - pixels, x + pixels, y + pixels))

    def avoid_box(self, pixels: Box) -> None:
        self._taken.append(pixels)

    def avoid_line(self, path: Sequence[XY]) -> None:
        """Later labels take the side on which they cover least of such lines."""
        if path:
            xs = [point[0] for point in path]
            self._lines.append((min(xs), max(xs), path))

    def _mark_lines_near(self, box: Box) -> None:
        """Most lines come near no label, so each is marked only when one does."""
        left, right = (self._camera.to_level((x, 0))[0] for x in (box[0] - _CELL, box[2] + _CELL))
        if near := [path for low, high, path in self._lines if low <= right and high >= left]:
            self._lines = [line for line in self._lines if line[0] > right or line[1] < left]
            for path in near:
                self._mark_squares(path)

    def _mark_squares(self, path: Sequence[XY]) -> None:
        camera = self._camera
        for (x, y), (to_x, to_y) in pairwise(map(camera.to_pixel, path)):
            if len(self._lined) > _MOST_CELLS:
                return
            if 0 < x < camera.width and 0 < y < camera.height:
                if abs(to_x - x) < _CELL > abs(to_y - y):  # As for most ticks of an arc.
                    self._lined.add((int(x / _CELL), int(y / _CELL)))
                    continue
                steps = min(200, int(max(abs(to_x - x), abs(to_y - y)) / _CELL) + 1)
                dx, dy = (to_x - x) / steps, (to_y - y) / steps
                self._lined.update((int((x + n * dx) / _CELL), int((y + n * dy) / _CELL)) for n in range(steps))

    def add(
        self, at: XY, lines: list[tuple[str, str]], prefer: tuple[int, int], needed: bool = True, far: bool = False
    ) -> None:
        """Lines of text with their colours. One that is not `needed` is left out where there is no room.

        One that is needed, or may go `far`, also tries further off, with a line back to its point.
        """
        if not self._is_near(at):
            return
        lines = [(shorten(text, self._camera.width - 8), colour) for text, colour in lines]
        sides = prefer, *_SIDES
        best, least = None, _MOST_CELLS
        for gap in _GAPS if needed or far else _GAPS[:2]:
            if least == 0 or (best and gap > _GAPS[1]):
                break
            for side in sides:
                box = self._box(at, lines, side, gap)
                if least and self._free(box) and (covered := self._covered(box)) < least:
                    best, least = (side, gap), covered
        if best:
            self._write(at, lines, *best)
        elif needed:
            self._write(at, lines, next((it for it in sides if self._inside(self._box(at, lines, it))), prefer))

    def add_at(self, at: XY, line: tuple[str, str], side: tuple[int, int]) -> None:
        """Write a name on this side or not at all, because it would mislead anywhere else."""
        if self._is_near(at) and self._free(box := self._box(at, [line], side)) and not self._covered(box):
            self._write(at, [line], side)

    def _is_near(self, at: XY) -> bool:
        x, y = self._camera.to_pixel(at)
        return -_GAP < x < self._camera.width + _GAP and -_GAP < y < self._camera.height + _GAP

    def _box(self, at: XY, lines: list[tuple[str, str]], side: tuple[int, int], gap: float = _GAP) -> Box:
        x, y = self._camera.to_pixel(at)
        width, height = max(len(text) for text, _ in lines) * LETTER_WIDTH * 0.95, len(lines) * _LINE
        gap *= 0.6 if all(side) else 1.2 if side[0] else 0.9
        left = x + side[0] * (gap + width / 2) - width / 2
        left = left if side[0] else min(max(4.0, left), self._camera.width - width - 4)
        top = y + side[1] * (gap + height / 2) - height / 2
        return left, top, left + width, top + height

    def _write(self, at: XY, lines: list[tuple[str, str]], side: tuple[int, int], gap: float = _GAP) -> None:
        x, y = self._camera.to_pixel(at)
        left, top, right, bottom = box = self._box(at, lines, side, gap)
        self._taken.append(box)
        if gap > _GAPS[1]:
            nearest = min(max(x, left), right), min(max(y, top), bottom)
            self._sketch.line([at, self._camera.to_level(nearest)], lines[-1][1], 1, 0.6)
        across, align = {1: (left, "left"), 0: ((left + right) / 2, "center"), -1: (right, "right")}[side[0]]
        for row, (text, colour) in enumerate(lines):
            self._sketch.label(
                at, text, colour, (round(across - x), round(top + (row + 0.5) * _LINE - y)), align, plate=self._plate
            )

    def _covered(self, box: Box) -> int:
        """How many squares with a line in them lie under the letters, which are less tall than their box."""
        self._mark_lines_near(box)
        left, top, right, bottom = (int(edge / _CELL) for edge in (box[0], box[1] + 3, box[2], box[3] - 3))
        return len(self._lined.intersection(product(range(left, right + 1), range(top, bottom + 1))))

    def _inside(self, box: Box) -> bool:
        return box[0] >= 0 and box[1] >= _TOOLS and box[2] <= self._camera.width and box[3] <= self._camera.height

    def _free(self, box: Box) -> bool:
        overlaps = (box[0] < b[2] and box[2] > b[0] and box[1] < b[3] and box[3] > b[1] for b in self._taken)
        return self._inside(box) and not any(overlaps)
