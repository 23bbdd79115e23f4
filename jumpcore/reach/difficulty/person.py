"""Play a script as a person would whose press has come early or late.

They still steer for the landing, and they make each later press when it can do its work. Only the presses that are
given a shift are mistimed. Every tick is `play_tick`, so a play that arrives is a proof.
"""

import math
from collections.abc import Collection, Mapping
from typing import Literal

from jumpcore.motion.play.modes import Button
from jumpcore.motion.play.player import Player
from jumpcore.motion.state import Input
from jumpcore.motion.steering import BRAKING
from jumpcore.reach.difficulty.script import Script, launched
from jumpcore.reach.search.pilot import Pilot, Trip
from jumpcore.reach.search.stick import stick_towards
from jumpcore.reach.terrain.geometry import inset

_PATIENCE = 1.5  # Seconds that a play may last beyond its script.
Steering = Literal["direct", "along", "round"]
""""direct" uses the script's stick, and after the last press makes straight for the landing. "along" follows the
script's path tick by tick. "round" avoids what is in the way of a fall, by where the script was at each height."""


def has_arrived(pilot: Pilot, trip: Trip, end: int, stops: bool) -> bool:
    """Whether a play is on a surface, has just left by an opening, or has a pickup and, if it `stops`, has landed."""
    terrain, player = pilot.terrain, trip.player
    if end < len(terrain.surfaces):
        return pilot.place_of(player) == end
    if end in terrain.pickups:
        name = pilot.rules.level.pickups[end - len(terrain.places)].id
        return name in player.progress.taken and (player.mode == "ground" or not stops)
    return trip.leaves_by(terrain.opening_at[end])


class Person:
    """Tries for one hop. With `stops`, a landing counts only if it can come to rest there."""

    def __init__(self, pilot: Pilot, moves: Collection[str], start: int, end: int, stops: bool) -> None:
        self.pilot, self.start, self.end, self._moves, self._stops = pilot, start, end, frozenset(moves), stops
        self._steerings: list[Steering] = ["direct", "along", "round"]  # Whichever worked last is tried first.
        tuning, terrain = pilot.tuning, pilot.terrain
        self._left, self._lowest, self._right, _ = terrain.bounds_of(end)
        braking = tuning.rate(BRAKING, 0.0, True) * (tuning.air_control or 1.0)
        self._room = tuning.character.width + (tuning.character.run_speed**2 / braking if braking else math.inf)
        self._ends_on_a_floor = end < len(terrain.surfaces) and not terrain.mover_of(end)

    def play(self, script: Script, shifts: Mapping[int, int], first: int = 0) -> Trip | None:
        """The play, if it arrives. `shifts` has ticks by the press's index. All before the `first` press is kept."""
        for steering in self._steerings:
            if (steering != "round" or script.way_down) and (trip := self._attempt(script, shifts, first, steering)):
                self._steerings.sort(key=lambda each: each != steering)
                return trip
        return None

    def _attempt(self, script: Script, shifts: Mapping[int, int], index: int, steering: Steering) -> Trip | None:
        """`cursor` is how far along the script it is, which after a mistimed press is not how long it has played."""
        pilot, (trips, inputs, presses, _) = self.pilot, script
        dues = [press.at + shifts.get(number, 0) for number, press in enumerate(presses)]
        cursor = presses[index - 1].fires + 1 if index else 0
        if presses[index:]:
            if dues[index] < cursor and dues[index] < presses[index].at:
                return None
            cursor = max(cursor, min(dues[index], presses[index].at) - 1)
        trip, pressed = trips[cursor], False
        lowest = min(self._lowest, *(each.player.position[1] for each in trips)) - pilot.tuning.character.height
        ups = {press.button: press.at + (press.hold or math.inf) for press in presses[:index]}
        for tick in range(cursor, len(inputs) + round(_PATIENCE / pilot.tuning.dt)):
            press, player = presses[index] if index < len(presses) else None, trip.player
            if press and not pressed and cursor >= dues[index] - 1:
                ups.pop(press.button, None)  # It must be up for a tick before it can be pressed again.
            down = {button for button, up in ups.items() if tick < up}
            after = None
            if press and not pressed and cursor >= dues[index] and not getattr(player.last, press.button):
                aimed = self._steer(script, player, press.fires, index + 1, steering)
                aimed = aimed if press.button == "jump" and press.move else inputs[press.fires]
                after = pilot.tick(trip, _holding(aimed, down | {press.button}))
                move = launched(pilot, after, press.button)
                if pressed := index in shifts or move == press.move or not press.move:
                    ups[press.button] = tick + (press.hold or math.inf)
                    down.add(press.button)
                after = after if pressed and (move or not press.move) else None
            trip = after or pilot.tick(trip, _holding(self._steer(script, player, cursor, index, steering), down))
            if press and pressed and (not press.move or launched(pilot, trip, press.button)):
                cursor, index, pressed = press.fires + 1, index + 1, False
            else:
                cursor = _onward(script, cursor, trip.player, press.fires if press else len(inputs))
            if has_arrived(pilot, trip, self.end, self._stops):
                return trip if self._counts(trip) else None
            if self._is_lost(trip.player, spent=index == len(presses) and cursor >= len(inputs) - 1, lowest=lowest):
                return None
        return None

    def _steer(self, script: Script, player: Player, cursor: int, index: int, steering: Steering) -> Input:
        tuning, (x, _, _), in_air = self.pilot.tuning, player.position, player.mode == "air"
        is_last = index == len(script.presses)
        at = min(cursor, len(script.inputs) - 1 if is_last else max(0, script.presses[index].fires - 1))
        input, then = script.inputs[at], script.trips[at].player
        direct = steering != "along"
        if is_last and steering == "round":
            soon = player.position[1] + min(0.0, player.velocity[1]) * 2 * tuning.dt
            ahead = next((point for point in script.way_down if point[1] < soon), script.way_down[-1])
            return input._replace(move=stick_towards(tuning, ahead[0] - x, player.velocity[0], in_air, in_air))
        if is_last and self._ends_on_a_floor and (direct or (in_air and at == len(script.inputs) - 1)):
            gap = inset(x, self._left, self._right, self._room) - x
            return input._replace(move=stick_towards(tuning, gap, player.velocity[0], in_air))
        if direct or player.mode not in ("air", "ground"):
            return input
        gap = then.position[0] + then.velocity[0] * (cursor - at) * tuning.dt - x
        more = stick_towards(tuning, gap, player.velocity[0] - then.velocity[0], in_air) if abs(gap) > 1e-9 else 0.0
        return input._replace(move=max(-1.0, min(1.0, input.move + more)))

    def _counts(self, trip: Trip) -> bool:
        must_stop = self._stops and self.end < len(self.pilot.terrain.surfaces)
        return trip.moves <= self._moves and (not must_stop or self.pilot.can_stop(trip, self.end))

    def _is_lost(self, player: Player, spent: bool, lowest: float) -> bool:
        place, terrain = self.pilot.place_of(player), self.pilot.terrain
        if place is None or player.contact or terrain.mover_of(place):
            return player.ended or (player.position[1] < lowest and not self.pilot.rules.zones)
        return place != self.start or spent


def _holding(input: Input, down: Collection[Button]) -> Input:
    return Input(input.move, "jump" in down, input.climb, input.depth, "attack" in down, "dodge" in down)


def _onward(script: Script, cursor: int, player: Player, until: int) -> int:
    """A ladder, a spring or a lift may be met sooner or later than in the script. What follows is timed from there."""
    trips = script.trips
    if cursor >= until or player.mode == trips[cursor + 1].player.mode:
        return cursor + 1
    if player.mode == trips[cursor].player.mode:
        return cursor
    modes = (tick for tick in range(cursor + 1, until + 1) if trips[tick].player.mode != trips[cursor].player.mode)
    change = next(modes, None)
    return change if change and trips[change].player.mode == player.mode else cursor + 1
