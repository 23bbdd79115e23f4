"""A play that works, read as a person would remember it: a few presses, and a path to steer along between them."""

from collections.abc import Sequence
from typing import NamedTuple

from jumpcore.motion.play.modes import BUTTONS, Button
from jumpcore.motion.state import Input, Vector
from jumpcore.reach.search.pilot import Pilot, Trip


class ScriptedPress(NamedTuple):
    button: Button
    at: int
    """The tick on which the button goes down."""
    fires: int
    """The tick on which it acts, which is later for a buffered press."""
    hold: int | None
    """Ticks, or None if it is held until it is needed again."""
    move: str
    """The key of `MOVES` that it launches, or nothing for one that starts a glide or a charge."""


class Script(NamedTuple):
    trips: Sequence[Trip]
    """The play before each tick, and after the last."""
    inputs: Sequence[Input]
    presses: tuple[ScriptedPress, ...]
    way_down: Sequence[Vector]
    """The path below its start, if that first leads away from the landing, as round the end of a floor."""

    def with_press(self, index: int, press: ScriptedPress | None) -> "Script":
        """With one press replaced, or left out."""
        return self._replace(presses=(*self.presses[:index], *filter(None, [press]), *self.presses[index + 1 :]))

    def after(self, approach: Trip) -> "Script":
        """With another way to its first press, which is made where the `approach` ends."""
        lead, at = approach.history, self.presses[0].at
        later = len(lead) - 1 - at
        return Script(
            [*lead, *self.trips[at + 1 :]],
            [*approach.inputs, *self.inputs[at:]],
            tuple(press._replace(at=press.at + later, fires=press.fires + later) for press in self.presses),
            self.way_down,
        )


def script_of(pilot: Pilot, trip: Trip) -> Script:
    trips, inputs = trip.history, trip.inputs
    presses = (
        _press(pilot, trips, button, tick)
        for tick, input in enumerate(inputs)
        for button in BUTTONS
        if getattr(input, button) and not getattr(trips[tick].player.last, button)
    )
    return Script(trips, inputs, tuple(presses), _way_down(trip.path))


def launched(pilot: Pilot, trip: Trip, button: Button) -> str:
    """The move that this button launched on the last tick of a play, if it did."""
    player = trip.player
    if trip.before is None or player.button != button or not any(event.kind == "launch" for event in player.events):
        return ""
    move = pilot.move_made(trip.before.player, player)
    return "" if move == "spring" or trip.before.player.charge else move


def _way_down(path: list[Vector]) -> list[Vector]:
    x, y, _ = path[0]
    below = path[1 + max(tick for tick, point in enumerate(path) if point[1] >= y) :]
    return below if below and (below[0][0] - x) * (below[-1][0] - below[0][0]) < 0 else []


def _press(pilot: Pilot, trips: Sequence[Trip], button: Button, at: int) -> ScriptedPress:
    down = [getattr(trip.player.last, button) for trip in trips[at + 1 :]]
    up = next((ticks for ticks, is_down in enumerate(down) if not is_down), None)
    hold = None if up is None or any(down[up + 1 : up + 2]) else up
    for tick in range(at, len(trips) - 1):
        if move := launched(pilot, trips[tick + 1], button):
            return ScriptedPress(button, at, tick, hold, move)
        if button != "jump" or trips[tick + 1].player.pressed_at != at or any(down[up or len(down) : tick - at + 2]):
            break
    return ScriptedPress(button, at, at, hold, "")
