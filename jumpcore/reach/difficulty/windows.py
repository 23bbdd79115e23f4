"""The window of each press of a proved hop: the ticks on which it can come, found by playing it early and late."""

import math
from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import NamedTuple

from jumpcore.design.steps import Steps
from jumpcore.limits import MAX_TIMED_PRESSES, WIDEST_WINDOW
from jumpcore.motion.state import Vector
from jumpcore.reach.difficulty.approaches import Approach, Approaches
from jumpcore.reach.difficulty.person import Person, has_arrived
from jumpcore.reach.difficulty.script import Script, script_of
from jumpcore.reach.search.found import Found
from jumpcore.reach.search.pilot import Trip
from jumpcore.reach.search.takeoffs import Takeoffs

_STEP = 1 / 12  # Seconds between the tries that look for a window's ends.


class Window(NamedTuple):
    move: str
    """A key of `MOVES`; "release"; or "press" for one that launches nothing itself, such as a glide's."""
    ticks: int
    seconds: float
    is_wide: bool
    """Whether measuring stopped before its ends were found, so that it is this or more."""
    position: Vector
    """Where the feet are in the middle of the window, with y against gravity."""
    is_estimate: bool = False
    """Whether it is the bound's, and has not been played."""


class Timed(NamedTuple):
    windows: tuple[Window, ...]
    """One for each press, in order. There are none if the hop needs no press."""
    play: Trip
    """The hop from rest, with each press in the middle of its window. It steers with an analogue stick."""
    approach: Approach = "as proved"

    @property
    def tightest(self) -> Window | None:
        return min(self.windows, key=lambda window: window.ticks, default=None)

    @property
    def seconds(self) -> float:
        """The tightest window, or infinity if no press needs any care."""
        return min((window.seconds for window in self.windows if not window.is_wide), default=math.inf)

    def chance(self, timing_error: float) -> float:
        """The chance that every press is within its window. A wide window is taken never to be missed.

        Each press is aimed at the middle, and misses it by a normal error with this standard deviation, in seconds.
        """
        halves = (window.seconds / 2 for window in self.windows if not window.is_wide)
        return math.prod((math.erf(half / (timing_error * math.sqrt(2))) for half in halves), start=1.0)


def measure(
    takeoffs: Takeoffs,
    moves: Collection[str],
    start: int,
    end: int,
    found: Found,
    every_tick: bool = False,
    widest: float = WIDEST_WINDOW,
) -> Steps[Timed | None]:
    """The windows of the easiest way found to make a proof's move. None if it has too many presses, or fails here.

    Without `every_tick` it plays every few ticks of a window and each at its ends, so it may miss a short break.
    It measures no window further than `widest` seconds.
    """
    pilot = takeoffs.pilot
    trip = pilot.start_of(found.play.start)
    for input in found.play.inputs:
        if has_arrived(pilot, trip := pilot.tick(trip, input), end, found.stops):
            person = Person(pilot, moves, start, end, found.stops)
            return (yield from _Measuring(takeoffs, person, every_tick, widest).easiest(script_of(pilot, trip)))
    return None


class _Measuring:
    def __init__(self, takeoffs: Takeoffs, person: Person, every_tick: bool, widest: float) -> None:
        self._person, self._pilot, self._dt = person, person.pilot, person.pilot.tuning.dt
        self._widest = math.ceil(widest / self._dt - 1e-9)
        self._step = 1 if every_tick else max(1, round(_STEP / self._dt))
        self._approaches = Approaches(takeoffs, person, self._widest)

    def easiest(self, proved: Script) -> Steps[Timed | None]:
        if len(proved.presses) > 4 * MAX_TIMED_PRESSES:
            return None
        script = yield from self._without_idle_presses(proved)
        if len(script.presses) > MAX_TIMED_PRESSES:
            return None
        if not script.presses:
            return Timed((), script.trips[-1])
        best, ran = None, False
        for approach, each in self._ways(script):
            if approach == "standing" and ran and self._approaches.running_does_as_well:
                continue
            seed = yield from self._seed(approach, each)
            ran = bool(seed)
            if seed:
                timing = yield from self._settle(approach, seed)
                best = timing if best is None or _ease(timing) > _ease(best) else best
                if best.seconds == math.inf:
                    break
        return best or (yield from self._settle("as proved", script))

    def _without_idle_presses(self, script: Script) -> Steps[Script]:
        """A search may press what it has no need of, and let go of what could as well be held."""
        for index in reversed(range(len(script.presses))):
            if index >= len(script.presses):
                continue
            press = script.presses[index]
            plainer = [None, *[press._replace(hold=None)] * bool(index and press.hold)]
            for other in plainer:
                yield
                if trip := self._person.play(script.with_press(index, other), {}, max(0, index - 1)):
                    script = script_of(self._pilot, trip)
                    break
        return script

    def _ways(self, script: Script) -> Iterator[tuple[Approach, Script]]:
        """Holding the first press comes first, since a search may have tapped where a full jump is far easier."""
        first = script.presses[0]
        for each in [script.with_press(0, first._replace(hold=None)), *[script] * bool(first.hold)]:
            yield from list(self._approaches.of(each)) or [("as proved", each)]

    def _seed(self, approach: Approach, script: Script) -> Steps[Script | None]:
        """A play of it that works. A longer run or hold may need another spot than the proof's."""
        for shift in (0, -1, 1, -self._widest // 6, -self._widest // 2):
            yield
            if trip := self._approaches.play(approach, script, shift):
                return script_of(self._pilot, trip)
        return None

    def _settle(self, approach: Approach, script: Script) -> Steps[Timed]:
        """Moves each press to the middle of its window, last first. Then it measures each with the others there."""
        known: dict[tuple[int, bool], Window] = {}
        for index, release in reversed(_moments(script)):
            if (index, release) in _moments(script):
                play = partial(self._shifted, approach, script, index, release)
                early, late = yield from self._ends(play)
                middle, has_room = round((early + late) / 2), min(-early, late) > 0.4 * self._widest
                if middle and not has_room and (trip := play(middle)):
                    moved = script_of(self._pilot, trip)
                    if len(moved.presses) != len(script.presses):
                        continue
                    script, known = moved, {}
                if (index, release) in _moments(script):
                    known[index, release] = self._window(script, index, release, late - early + 1)
        for index, release in _moments(script):
            if (index, release) not in known:
                early, late = yield from self._ends(partial(self._shifted, approach, script, index, release))
                known[index, release] = self._window(script, index, release, late - early + 1)
        windows = (window for (_, release), window in sorted(known.items()) if not (release and window.is_wide))
        return Timed(tuple(windows), script.trips[-1], approach)

    def _shifted(self, approach: Approach, script: Script, index: int, release: bool, shift: int) -> Trip | None:
        """The play with one press, or its release, this many ticks late, if it arrives."""
        if release:
            press = script.presses[index]
            hold = (press.hold or 0) + shift
            held = script.with_press(index, press._replace(hold=hold))
            return self._person.play(held, {index: 0}, index) if hold > 0 else None
        if index == 0:
            return self._approaches.play(approach, script, shift)
        return self._person.play(script, {index: shift}, index)

    def _ends(self, play: Callable[[int], Trip | None]) -> Steps[tuple[int, int]]:
        """The earliest and the latest shift that work. It steps outwards on both sides by turns, and then halves."""
        good, bad = {-1: 0, 1: 0}, dict[int, int]()
        while (room := self._widest - 1 - sum(good.values())) > 0:
            sides = [side for side in good if bad.get(side) != good[side] + 1]
            if not sides:
                break
            side = min(sides, key=good.__getitem__)
            step = (bad[side] - good[side]) // 2 if side in bad else self._step
            shift = good[side] + min(room, step)
            (good if play(side * shift) else bad)[side] = shift
            yield
        return -good[-1], good[1]

    def _window(self, script: Script, index: int, release: bool, ticks: int) -> Window:
        press = script.presses[index]
        position = script.trips[press.at + (press.hold or 0) * release].player.position
        move = "release" if release else press.move or "press"
        return Window(move, ticks, ticks * self._dt, ticks >= self._widest, position)


def _moments(script: Script) -> list[tuple[int, bool]]:
    """Each press by its index, and each release that is not left until the button is needed again."""
    presses = enumerate(script.presses)
    return [(index, release) for index, press in presses for release in (False, True) if press.hold or not release]


def _ease(timing: Timed) -> tuple[float, int]:
    return timing.seconds, -len(timing.windows)
