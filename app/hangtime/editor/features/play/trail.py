"""What an attempt leaves on the level: a stroke for each jump or fall, with its figures and its cues."""

import math
from typing import NamedTuple

from jumpcore.design.numbers import length_text
from jumpcore.formats.theme import VARIABLE_NAMES
from jumpcore.motion.geometry.upright import Upright
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.state import State, Vector

_MOST_POINTS = 125  # A second. At higher rates, not every tick leaves one.
_ENDINGS = {"hazard": "hit a hazard", "fell": "fell out"}


class Mark(NamedTuple):
    kind: str  # "start" begins a stroke. "point", "apex", "distance", "cue" and "end" belong to the last one begun.
    time: float
    position: Vector  # In the level's own coordinates.
    text: str = ""  # For a point, the name of its colour in the theme.


class Trail:
    """Marks are only ever added, so the page is sent each one once. A stroke's later apex replaces its earlier one."""

    def __init__(self, units: str) -> None:
        self.units = units
        self.marks: list[Mark] = []
        self._flying = False
        self._launch: Vector | None = None  # A plain fall has none, and gets no figures.
        self._top: tuple[float, Vector] | None = None  # The greatest height so far, and where it was.
        self._written = 0.0  # The apex that the stroke is labelled with.
        self._colour = ""
        self._time, self._outward = 0.0, Upright().outward  # These belong to the tick that is being taken in.

    def add(self, rules: Rules, before: Player, player: Player) -> None:
        """Take in one tick."""
        self._time, self._outward = player.tick * rules.tuning.dt, rules.upright.outward
        for kind, position, text in player.events:
            if kind == "cue":
                self._mark("cue", position, text)
            elif kind not in ("apex", "pickup"):
                self._finish(position, _ENDINGS.get(kind))
                if kind == "launch":
                    self._start(player, position, launched=True)
        if player.flight is None:
            self._flying = False
            return
        if not self._flying:
            self._start(player, before.position, launched=False)
        colour = colour_of(player)
        if colour != self._colour or player.tick % math.ceil(rules.tuning.engine.hz / _MOST_POINTS) == 0:
            self._mark("point", player.position, colour)
        self._colour = colour
        self._measure(player, player.flight, on_rail="rail" in (before.mode, player.mode))

    def _mark(self, kind: str, position: Vector, text: str = "") -> None:
        self.marks.append(Mark(kind, self._time, self._outward(position), text))

    def _start(self, player: Player, position: Vector, launched: bool) -> None:
        self._flying, self._launch, self._top, self._written = True, position if launched else None, None, 0.0
        self._colour = colour_of(player)
        self._mark("start", position)

    def _finish(self, position: Vector, ending: str | None) -> None:
        """A stroke ends on a footing, at the next launch, or with the attempt."""
        if self._flying:
            self._mark("point", position, self._colour)
            self._write_apex()
        if ending:
            self._mark("end", position, ending)
        elif self._flying and self._launch:
            far = math.hypot(position[0] - self._launch[0], position[2] - self._launch[2])
            if far > 1e-9:
                self._mark("distance", position, length_text(far, self.units))
        self._flying = False

    def _measure(self, player: Player, flight: State, on_rail: bool) -> None:
        """The true apex may lie between two ticks. On a rail, a jump's height is counted from the rail."""
        if self._launch is None:
            return
        if player.mode == "rail":
            self._launch = self._launch[0], player.position[1] - flight.position[1], self._launch[2]
        within = () if on_rail else (sample.position for sample in flight.events)
        peak = max((player.position, *within), key=lambda point: point[1])
        if self._top is None or peak[1] - self._launch[1] > self._top[0]:
            self._top = peak[1] - self._launch[1], peak
        if flight.velocity[1] <= 0:
            self._write_apex()

    def _write_apex(self) -> None:
        if self._top and self._top[0] > self._written + 1e-9:
            self._written = self._top[0]
            self._mark("apex", self._top[1], f"apex {length_text(self._written, self.units)}")


def colour_of(player: Player) -> str:
    if player.arrival:
        return VARIABLE_NAMES.target
    if player.flight is None or player.jump is None:
        return VARIABLE_NAMES.after_phases
    return VARIABLE_NAMES.phase(player.flight.phase, len(player.flight.jump.phases))
