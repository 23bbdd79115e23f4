"""The trials of a dash: along a fall, aimed each way, and with its button pressed over and over."""

from collections.abc import Iterable

from attrs import evolve

from jumpcore.game.measuring.godot import Spoiled
from jumpcore.game.measuring.puppet import Puppet, Step
from jumpcore.game.measuring.recording import RecordedDash, Stretch

LONGEST_COOLDOWN, LONGEST_DASH = 3.0, 0.9  # Seconds.
FASTER = 1.15
"""A dash is at least this many times as fast as a run."""
_MOST_COUNTED = 4  # With this many in one fall, they are taken never to run out.


class DashRecorder:
    def __init__(self, puppet: Puppet, run_speed: float, remarks: list[str]) -> None:
        self.puppet, self.fast, self.remarks = puppet, FASTER * run_speed, remarks
        self.length = puppet.ticks(LONGEST_DASH)

    def record(self, before: RecordedDash | None) -> RecordedDash | None:
        """With a recording from `before`, only the dash's own path is tried again."""
        level = self._once(move=1)
        if self._count_fast(level) < 2:
            if self._count_fast(self._once(move=1, floor=True)) >= 2:
                self.remarks.append("The player dashes only on the floor, so the tuning has no dash.")
            return None
        let_go, aimed = self._once(move=1, held=False), {}
        for aim in before.aimed if before else ((0, 1), (0, -1), (1, 1)) * self.puppet.body.flat:
            trial = self._once(*aim)
            if before or max(speed * aim[1] for speed in trial.rises[:8]) > self._steep(level):
                aimed[aim] = trial
            elif not aimed:
                break
        if before:
            return evolve(before, level=level, let_go=let_go, aimed=aimed)
        on_floor = self._once(move=1, floor=True)
        if not (grounded := self._count_fast(on_floor) >= 2):
            self.remarks.append("The player does not dash on the floor, and the tuning does.")
        elif max(self._dash_and_jump(on_floor).trial.heights) > self.puppet.body.size / 4:
            self.remarks.append("A jump can follow or end a dash along the floor. The tuning has no jump out of one.")
        ticks = self._cooldown(on_floor if grounded else level, grounded)
        return RecordedDash(level=level, let_go=let_go, aimed=aimed, cooldown=ticks, count=self._count(level, ticks))

    def _trial(self, steps: Iterable[Step], floor: bool) -> Stretch:
        """The player faces right and stands until any cooldown is over. Without a floor, it then starts to fall."""
        ticks = self.puppet.ticks
        lead = Step(ticks(0.1), move=1), Step(ticks(LONGEST_COOLDOWN)), Step(ticks(0.25), floor=floor)
        trial, starts = self.puppet.trial(*lead, *(step._replace(floor=floor) for step in steps))
        return Stretch(trial=trial, start=starts[len(lead)], end=starts[-1])

    def _once(self, move: int, climb: int = 0, held: bool = True, floor: bool = False) -> Stretch:
        """The button is down for one tick, so that a sprint of the same name is not taken for a dash."""
        aimed = Step(1, move=move, climb=climb)
        rest = aimed._replace(ticks=self.length) if held and not climb else Step(self.length)
        return self._trial([aimed._replace(dash=True), aimed._replace(ticks=2), rest], floor)

    def _dash_and_jump(self, single: Stretch) -> Stretch:
        half = self._fast_ticks(single)[self._count_fast(single) // 2]
        return self._trial([Step(1, move=1, dash=True), Step(half - 1, move=1), Step(3, True, 1)], True)

    def _again_and_again(self, ticks: int, floor: bool, late: int = 0) -> Stretch:
        press, rest = Step(1, move=1, dash=True), Step(1, move=1)
        return self._trial([press, rest._replace(ticks=1 + late), *[press, rest] * (ticks // 2)], floor)

    def _cooldown(self, single: Stretch, floor: bool) -> int:
        """The ticks from one dash to the next. A press comes on every other tick, so odd and even ones are tried."""
        once, found = single.runs, list[int]()
        most = self.puppet.ticks(LONGEST_COOLDOWN)
        for late in (0, 1):
            trial = self._again_and_again(min(found, default=most) + self.length // 4, floor, late)
            runs, margin = trial.runs, (max(once) - self.fast / FASTER) / 4
            second = (tick for tick, speed in enumerate(runs) if speed > once[min(tick, len(once) - 1)] + margin)
            found.append(next(second, most))
        if min(found) == most and floor:
            raise Spoiled(f"the player did not dash again within {LONGEST_COOLDOWN:g} s")
        return min(found) - self._fast_ticks(single)[0] if min(found) < most else 0

    def _count(self, single: Stretch, cooldown: int) -> int | None:
        period = max(cooldown, self._count_fast(single)) + 2
        trial = self._again_and_again(period * _MOST_COUNTED, False)
        fast = self._fast_ticks(trial)
        # One dash may run into the next, so they are counted by how long the player was fast.
        span = min(cooldown, self._count_fast(single)) or self._count_fast(single)
        count = 1 + round((len(fast) - self._count_fast(single)) / span)
        return None if count >= _MOST_COUNTED else max(1, count)

    def _fast_ticks(self, stretch: Stretch) -> list[int]:
        return [tick for tick, speed in enumerate(stretch.runs) if speed > self.fast]

    def _count_fast(self, stretch: Stretch) -> int:
        return len(self._fast_ticks(stretch))

    def _steep(self, level: Stretch) -> float:
        """An upward or downward speed that only an aimed dash has, and no fall."""
        return max(map(abs, level.rises[2:8])) + max(level.runs) / 3
