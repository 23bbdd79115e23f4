"""Make input that works easier for a person: fewer presses, each in the middle of its window."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby

from jumpcore.design.steps import Steps
from jumpcore.motion.state import Input
from jumpcore.reach.playable.legs import IDLE, Rendition, RouteLeg, is_at_rest
from jumpcore.reach.search.waiting import movers_along

ROOM = 0.15  # Seconds. A press with this much to spare on both sides is left where it is.
_MOST_TICKS = 15_000  # For dropping the presses of one leg, and as many again for centring the rest.
_ROUNDS = 2
_FINE = 4  # A start is moved in these parts of a stride, and then in these parts of those.
_CONTROLS = "jump", "dodge", "attack", "climb", "move"

Shift = Callable[[int], Rendition | None]
"""The play with one thing moved by so many steps, if it still works."""


class Easing:
    def __init__(self, leg: RouteLeg, best: Rendition, may_move_start: bool) -> None:
        self._leg, self._pilot, self.best, self._may_move_start = leg, leg.pilot, best, may_move_start
        self._room = max(2, round(ROOM / leg.pilot.tuning.dt))
        self._tried: dict[tuple[Input, ...], Rendition | None] = {}

    def run(self) -> Steps[Rendition]:
        pilot, start = self._pilot, self.best.trips[0]
        timed = movers_along(pilot, [trip.player.position for trip in self.best.trips])
        if is_at_rest(start) and not timed:  # A pause first, so that the first presses can come sooner too.
            self.best = self._play([*[IDLE] * self._room, *self.best.inputs]) or self.best
        for work in (self._drop_presses(), self._centre(), self._drop_presses()):
            yield from pilot.within(_MOST_TICKS, work)
        pause = next((tick for tick, input in enumerate(self.best.inputs) if input != IDLE), 0)
        kept = self._room if start.before else 0  # Between two legs, fingers need time to let go and press again.
        return (None if timed else self._play(self.best.inputs[max(0, pause - kept) :])) or self.best

    def _play(self, inputs: list[Input]) -> Rendition | None:
        if (key := tuple(inputs)) not in self._tried:
            self._tried[key] = self._leg.play(self.best.trips[0], inputs, self.best)
        return self._tried[key]

    def _drop_presses(self) -> Iterator[None]:
        while True:
            for inputs in _with_fewer_presses(self.best.inputs):
                played = self._play(inputs)
                yield
                if played and count_presses(played.inputs) < count_presses(self.best.inputs):
                    self.best = played
                    break
            else:
                return

    def _centre(self) -> Iterator[None]:
        for _ in range(_ROUNDS):
            before, number = self.best, 0
            if self._may_move_start:
                yield from self._to_the_middle(partial(self._from_further, 1 / _FINE), self._room * _FINE // 2)
                yield from self._to_the_middle(partial(self._from_further, 1 / _FINE**2), _FINE)
            while number < len(changes := _changes(self.best.inputs)):
                tick, control = changes[number]
                if number and control != "move" and getattr(self.best.inputs[tick], control):
                    yield from self._to_the_middle(partial(self._all_from, tick), self._room)
                    tick, control = (_changes(self.best.inputs)[number:] or [(tick, control)])[0]
                if tick < len(self.best.inputs):
                    yield from self._to_the_middle(partial(self._only, tick, control), self._room)
                number += 1
            if self.best is before:
                break

    def _to_the_middle(self, shift: Shift, room: int) -> Iterator[None]:
        early = yield from _furthest(shift, -1, room)
        late = yield from _furthest(shift, 1, 2 * room - early)
        if early == room > late:
            early = yield from _furthest(shift, -1, 2 * room - late)
        if (steps := math.trunc((late - early) / 2)) and (played := shift(steps)):
            if played.trips[0] is not self.best.trips[0]:
                self._tried.clear()
            self.best = played

    def _from_further(self, share: float, steps: int) -> Rendition | None:
        pilot, first = self._pilot, self.best.trips[0].player
        if (place := pilot.place_of(first)) is None:
            return None
        surface = pilot.terrain.surfaces[place]
        x = first.position[0] + steps * share * min(pilot.stride, (surface.right - surface.left) / 2)
        if not surface.left < x < surface.right:
            return None
        return self._leg.play(pilot.rest_on(place, x), self.best.inputs)

    def _all_from(self, tick: int, ticks: int) -> Rendition | None:
        """A press, and all that comes after it."""
        inputs = self.best.inputs
        if tick + ticks < 0 or not tick:
            return None
        return self._play([*inputs[: tick + min(0, ticks)], *[inputs[tick - 1]] * ticks, *inputs[tick:]])

    def _only(self, tick: int, control: str, ticks: int) -> Rendition | None:
        inputs = [*self.best.inputs, *self.best.inputs[-1:] * (ticks + 1)]
        if tick + ticks < 0:
            return None
        value = getattr(inputs[tick] if ticks < 0 else inputs[tick - 1] if tick else IDLE, control)
        return self._play(_with(inputs, control, range(*sorted((tick, tick + ticks))), value))


def _furthest(shift: Shift, way: int, most: int) -> Steps[int]:
    """How many steps that way still work, up to `most`. It takes a window to have no holes."""
    works, fails, steps = 0, most + 1, most
    while works + 1 < fails:
        works, fails = (steps, fails) if shift(way * steps) else (works, steps)
        steps = (works + fails) // 2
        yield
    return works


def _changes(inputs: list[Input]) -> list[tuple[int, str]]:
    pairs = enumerate(zip([IDLE, *inputs], inputs, strict=False))
    return [(tick, it) for tick, (a, b) in pairs if a != b for it in _CONTROLS if getattr(a, it) != getattr(b, it)]


def count_presses(inputs: list[Input]) -> int:
    return sum(bool(getattr(inputs[tick], control)) for tick, control in _changes(inputs))


def _with(inputs: list[Input], control: str, ticks: range, value: float) -> list[Input]:
    changed = (input._replace(**{control: value}) for input in inputs[ticks.start : ticks.stop])  # type: ignore[arg-type]
    return [*inputs[: ticks.start], *changed, *inputs[ticks.stop :]]


def _with_fewer_presses(inputs: list[Input]) -> Iterator[list[Input]]:
    """Each stretch of one control, shortest first, is let go, filled in, or moved so that its neighbours join."""
    stretches = []
    for control in _CONTROLS:
        own, tick = [(range(0), getattr(IDLE, control))], 0
        for value, same in groupby(getattr(input, control) for input in inputs):
            own.append((range(tick, tick := tick + len(list(same))), value))
        own.append((range(tick, tick), getattr(IDLE, control)))
        stretches += [(control, *three) for three in zip(own, own[1:], own[2:], strict=False)]
    count = count_presses(inputs)
    for control, (before, was), (ticks, value), (after, then) in sorted(stretches, key=lambda it: len(it[2][0])):
        tries = [_with(inputs, control, ticks, other) for other in dict.fromkeys((getattr(IDLE, control), was, then))]
        if was == then and control == "move":
            joined = _with(inputs, control, ticks, was)
            tries.append(_with(joined, control, range(after.stop - len(ticks), after.stop), value))
            tries.append(_with(joined, control, range(before.start, before.start + len(ticks)), value))
            tries.append([*inputs[: ticks.start], *inputs[ticks.stop :]])
        yield from (each for each in tries if count_presses(each) < count)
