"""The trials: which buttons are pressed when, to show each thing that a tuning can hold."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import isclose
from typing import TypeVar

from attrs import evolve

from jumpcore.game.measuring.buttons import wait_for_jump
from jumpcore.game.measuring.dashing import DashRecorder
from jumpcore.game.measuring.godot import Spoiled
from jumpcore.game.measuring.puppet import FLOAT_ERROR, Puppet, Step
from jumpcore.game.measuring.recording import RecordedDash, RecordedJump, RecordedTrial, Recording, Stretch
from jumpcore.game.reading.found import Reading

T = TypeVar("T")

MOST_AIR_JUMPS = 6
LONGEST_FLIGHT, LONGEST_RUN, LONGEST_FALL, LONGEST_GRACE = 10.0, 8.0, 4.0, 1.0  # Seconds.
_FIRST_GUESS = 2  # Ticks. A timer that starts a tick late refuses the very first press, and takes the next ones.
_RESTS = (0.4, 1.0, 2.0)


class Recorder:
    def __init__(self, puppet: Puppet, before: Recording | None) -> None:
        """`before` is a recording of the same game with other numbers. It saves trials."""
        self.puppet, self.before = puppet, before
        self.remarks: list[str] = []
        self.patience = puppet.ticks(0.6)
        self.flight_ticks = puppet.ticks(LONGEST_FLIGHT)
        self.least_launch = puppet.body.size / 4
        self.held = self._held_jump()
        self.patience = self.held.delay + 3
        puppet.usual_fall = sum(speed < 0 for speed in self.held.speeds)
        self.least_launch = self.held.speeds[0] / 5

    def record(self, reading: Reading) -> Recording:
        puppet, before = self.puppet, self.before
        jumps = [self._holds(self.held, 0), *(self._attempt("Air jumps", self._air_jumps) or [])]
        air_jumps = len(jumps) - 1
        later = self._attempt("A later air jump", self._later_air_jump) if air_jumps and not before else None
        running, running_jump = self._attempt("Running", self._running) or ({}, None)
        sprints = running and puppet.staging.buttons.sprint
        sprinting, sprint_jump = (self._attempt("Sprinting", self._sprinting) if sprints else None) or ({}, None)
        running |= sprinting
        takeoffs = self._attempt("The speed at take-off", lambda: self._takeoffs(running_jump, air_jumps)) or ()
        buffer = self._attempt("The jump buffer", lambda: self._buffer(air_jumps, before.buffer_ticks if before else 0))
        coyote = self._attempt("Coyote time", lambda: self._coyote(air_jumps, before.coyote_ticks if before else 0))
        lengths = iter((LONGEST_FALL, 1.2))  # A long fall may kill.
        fall = self._attempt("The fall off a ledge", lambda: self._fall(next(lengths)))
        dash = self._attempt("The dash", lambda: self._dash(running.get("acceleration")))
        rough = puppet.rough_ticks > puppet.moving_ticks / 3
        return Recording(
            reading=reading, body=puppet.body, actions=puppet.staging.buttons, jumps=tuple(jumps), running=running,
            later_air_jump=later, running_jump=running_jump, sprint_jump=sprint_jump, fall=fall,
            coyote_ticks=coyote or 0, buffer_ticks=buffer or 0, takeoffs=takeoffs, dash=dash,
            precision=max(40 * FLOAT_ERROR, rough * puppet.body.noise / max(self.held.speeds)),
            remarks=(*self.remarks, *puppet.remarks()),
        )  # fmt: skip

    def _attempt(self, what: str, measure: Callable[[], T]) -> T | None:
        """A trial that the game spoils is made once more, in a fresh level."""
        for _ in range(2):
            try:
                return measure()
            except Spoiled as spoiled:
                cause = spoiled.cause
                self.puppet.open()
                wait_for_jump(self.puppet)
        self.remarks.append(f"{what} could not be measured: {cause}.")
        return None

    def _held_jump(self) -> RecordedJump:
        """The rest between trials is the shortest after which a jump is the same again."""
        puppet = self.puppet
        if not self.before:
            puppet.staging = evolve(puppet.staging, rest=_RESTS[-1])
        rested = self._jump(None)
        if rested is None or len(rested.speeds) < 4:
            raise Spoiled("the player did not jump" if rested is None else "the player's jump is over at once")
        if self.before:
            return rested
        for rest in _RESTS:
            puppet.staging = evolve(puppet.staging, rest=rest)
            again = self._jump(None)
            if again and (again.delay, again.ticks) == (rested.delay, rested.ticks):
                return rested
        self.remarks.append("The same press gave jumps that differ, so the figures may not repeat.")
        return rested

    def _presses(self, count: int, floor: bool = True) -> list[Step]:
        """Jumps in a row, each held to its top."""
        top = Step(self.flight_ticks, True, until="peaked", patience=self.patience, floor=floor)
        return [top, Step(2, floor=floor)] * count

    def _jump(
        self, hold: int | None, after: int = 0, *lead: Step, move: int = 0, sprint: bool = False
    ) -> RecordedJump | None:
        """A jump that follows `after` others, or None if the press does nothing."""
        first = [*lead, *self._presses(after)]
        if hold is None:
            own = [Step(self.flight_ticks, True, move, "peaked", self.patience)]
            own += [Step(self.flight_ticks, True, move, "landed")]
        else:
            own = [Step(hold, True, move), Step(self.flight_ticks, False, move, "landed")]
        trial, starts = self.puppet.trial(*first, *(step._replace(sprint=sprint) for step in own))
        press = starts[len(first)]
        launch = next(iter(self._launches(trial, press)), None)
        if launch is None or launch > press + self.patience:
            return None
        if after and not self._launches(trial, 0)[0] < press:
            raise Spoiled("the player ignored a press on the floor")
        if starts[-1] - starts[-2] == self.flight_ticks and trial.heights[-1] > self.puppet.body.size / 4:
            raise Spoiled(f"the player did not come down within {LONGEST_FLIGHT:g} s of a jump")
        return RecordedJump(trial=self._without_margin(trial, launch), press=press, launch=launch, hold=hold)

    def _launches(self, trial: RecordedTrial, start: int) -> list[int]:
        """The ticks on which the player starts to rise."""
        least, rises = self.least_launch, (0.0, *trial.rises)
        return [tick for tick in range(start, len(trial.rises)) if rises[tick] <= least < rises[tick + 1]]

    def _leaves_floor(self, trial: RecordedTrial, start: int) -> bool:
        """A rigid body that has sunk into the floor rises too, but only as far as the surface."""
        clear = self.least_launch / self.puppet.body.hz
        return any(max(trial.heights[tick:]) > clear for tick in self._launches(trial, start))

    def _without_margin(self, trial: RecordedTrial, launch: int) -> RecordedTrial:
        """Godot pushes a body a little way off the floor as it leaves, which is no part of its speed."""
        body, speeds = self.puppet.body, list(trial.rises)
        push = body.margin * body.hz
        for tick in range(launch + 2, launch - 1, -1) if len(speeds) > launch + 5 else ():
            first, second, third = speeds[tick + 1 : tick + 4]
            bend = first - 2 * second + third  # Drag bends the line of speeds.
            smooth = 2 * first - second + bend * (abs(bend) > 8 * body.noise)
            if min(0.02 * push, 2 * body.noise) < speeds[tick] - smooth < 1.1 * push:
                speeds[tick] = smooth
        return evolve(trial, rises=tuple(speeds))

    def _holds(self, held: RecordedJump, after: int) -> tuple[RecordedJump, ...]:
        rise = sum(speed > 0 for speed in held.speeds)
        lengths = (rise // 3,) if after else (2, rise // 4, rise // 2, rise + 2)
        holds = sorted({1, *(held.delay + max(2, length) for length in lengths)})
        flights = (self._attempt("A shorter jump", partial(self._jump, hold, after)) for hold in holds)
        return held, *(flight for flight in flights if flight and flight.speeds)

    def _air_jumps(self) -> list[tuple[RecordedJump, ...]]:
        found: list[tuple[RecordedJump, ...]] = []
        while len(found) < MOST_AIR_JUMPS and (held := self._jump(None, len(found) + 1)):
            found.append((held,) if found else self._holds(held, 1))
        if len(found) == MOST_AIR_JUMPS:
            self.remarks.append(f"The air jumps did not run out. The tuning has {MOST_AIR_JUMPS}.")
        return found

    def _later_air_jump(self) -> RecordedJump | None:
        return self._jump(None, 0, *self._presses(1), Step(self.held.ticks // 5))

    def _run_up(self, move: int = 1) -> Step:
        return Step(self.puppet.ticks(LONGEST_RUN), move=move, until="steady", patience=self.puppet.ticks(0.2))

    def _running(self) -> tuple[dict[str, Stretch], RecordedJump | None]:
        buttons, found = self.puppet.staging.buttons, {}
        if buttons.right is None:
            self.remarks.append("No button was found that makes the player run, so the tuning has no run speed.")
            return {}, None
        rise = Step(self.held.delay + 2, True)
        flying = Step(self.flight_ticks, True, until="landed")
        plans: dict[str, tuple[Step, ...]] = {
            "braking": (self._run_up(), self._run_up(0)),
            "air_acceleration": (rise, flying._replace(move=1)),
            "air_braking": (self._run_up(), rise._replace(move=1), flying),
        }
        if buttons.left is not None:
            plans["turning"] = self._run_up(), self._run_up(-1)
            plans["air_turning"] = self._run_up(), rise._replace(move=1), flying._replace(move=-1)
        for name, steps in plans.items():
            trial, starts = self.puppet.trial(*steps)
            found[name] = Stretch(trial=trial, start=starts[-2], end=starts[-1] - name.startswith("air"))
            if name == "braking":
                found["acceleration"] = Stretch(trial=trial, start=0, end=starts[1])
                if starts[1] == steps[0].ticks:
                    self.remarks.append(f"The run speed had not settled after {LONGEST_RUN:g} s, so it is a mean.")
        return found, self._jump(None, 0, self._run_up(), move=1)

    def _sprinting(self) -> tuple[dict[str, Stretch], RecordedJump | None]:
        """Speeds up to a sprint, slows to a run, and jumps from a sprint. A sprint that is no faster gives nothing."""
        sprint = self._run_up()._replace(sprint=True)
        trial, starts = self.puppet.trial(sprint, self._run_up())
        if trial.runs[starts[1] - 1] < 1.03 * trial.runs[-1]:
            return {}, None
        stretches = (Stretch(trial=trial, start=start, end=end) for start, end in pairwise(starts))
        found = dict(zip(("sprint", "overspeed_braking"), stretches, strict=True))
        return found, self._jump(None, 0, sprint, move=1, sprint=True)

    def _takeoffs(self, running: RecordedJump | None, air_jumps: int) -> tuple[tuple[RecordedJump, ...], ...]:
        if running is None:
            return ()
        leads: list[list[Step]] = [[]]
        if air_jumps and (not self.before or any(self.before.takeoffs[1:])):
            leads.append(self._presses(1))
        found = []
        for lead in leads:
            run_up = self._run_up(), *(step._replace(move=1) for step in lead)
            jump = self._jump(None, 0, *run_up, move=1) if lead else running
            changes = jump and not isclose(*jump.trial.runs[jump.launch - 1 : jump.launch + 1], rel_tol=0.02)
            found.append(tuple(filter(None, (jump, self._jump(None, 0, *lead, move=1)))) if changes else ())
        return tuple(found)

    def _dash(self, running: Stretch | None) -> RecordedDash | None:
        before = self.before.dash if self.before else None
        if not (running and self.puppet.staging.buttons.dash) or (self.before and not before):
            return None
        return DashRecorder(self.puppet, abs(running.speeds[-1]), self.remarks).record(before)

    def _off_a_ledge(self, step: Step) -> list[Step]:
        """The player runs, and the floor goes. The last step starts on its first tick in the air."""
        return [Step(self.puppet.ticks(0.1), move=1), Step(1, move=1, floor=False), step._replace(floor=False)]

    def _fall(self, seconds: float) -> RecordedTrial:
        trial, _ = self.puppet.trial(*self._off_a_ledge(Step(self.puppet.ticks(seconds))))
        if trial.rises[-1] >= 0:
            raise Spoiled("the player stopped falling with no floor under it")
        return trial

    def _coyote(self, air_jumps: int, guess: int) -> int:
        """A press is the ground jump if all the air jumps are still left after it."""

        def works(late: int) -> bool:
            lead = self._off_a_ledge(Step(late))
            trial, starts = self.puppet.trial(*lead, *self._presses(air_jumps + 1, floor=False))
            return len(self._launches(trial, starts[len(lead)])) > air_jumps

        most = self.puppet.ticks(LONGEST_GRACE)
        ticks = 0 if air_jumps == MOST_AIR_JUMPS else _count(works, most, guess or _FIRST_GUESS)
        if ticks == most:
            self._fall(LONGEST_GRACE)  # It is no coyote time if the player is standing on something.
            self.remarks.append(
                f"The player can still make its ground jump {LONGEST_GRACE:g} s after leaving a ledge. "
                "The tuning's coyote time stops there."
            )
        return ticks

    def _buffer(self, air_jumps: int, guess: int) -> int:
        """The press comes when the air jumps are spent. It is held, unless holding the button jumps anyway."""
        if air_jumps == MOST_AIR_JUMPS:
            return 0
        lead, delay = self._presses(air_jumps + 1), self.held.delay
        _, starts = self.puppet.trial(*lead, Step(self.flight_ticks, until="landed"))
        falling, landing = starts[-1] - starts[-2], starts[-1] - 1

        def works(early: int, held: bool = True) -> bool:
            press = Step(falling - early - 1 - delay), Step(1, True), Step(early + delay + self.patience, held)
            return self._leaves_floor(self.puppet.trial(*lead, *press)[0], landing)

        trial, starts = self.puppet.trial(*self._presses(1)[:1], Step(self.held.ticks + self.patience, True))
        if rejumps := self._leaves_floor(trial, starts[1]):
            self.remarks.append("Holding the button jumps again on landing. In the tuning each jump needs a press.")
        return _count(lambda early: works(early, not rejumps), falling - delay, guess or _FIRST_GUESS)


def _count(works: Callable[[int], bool], most: int, guess: int) -> int:
    """How many of 0, 1, 2… pass `works`, up to `most`. The search spreads out from the guess."""
    low, high, stride, at = 0, most, 1, guess
    while low < high:
        at = at if low <= at < high else (low + high) // 2
        low, high, at = (at + 1, high, at + stride) if works(at) else (low, at, at - stride)
        stride *= 2
    return low
