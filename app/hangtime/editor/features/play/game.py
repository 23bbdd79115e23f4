"""A spell of play in one level: attempts one after another, and replays of them."""

from collections.abc import Generator
from time import perf_counter

from hangtime.editor.features.play.attempt import MOST_TICKS, Take, replayed
from hangtime.editor.features.play.clock import Clock
from hangtime.editor.features.play.controls import Controls, input_of
from hangtime.editor.features.play.recordings import Recordings, Source
from hangtime.editor.features.play.stage import Stage
from jumpcore.motion.play.player import Player

RESTART_DELAY = 0.7  # Seconds from a hazard or a fall to the next attempt.
_LEAST_ATTEMPT = 0.5  # Seconds of steering. Less, with no button, is a key that was still down at the restart.


class Game:
    def __init__(self, stage: Stage, recordings: Recordings) -> None:
        self.stage, self.recordings, self.rules, self.clock = stage, recordings, stage.rules(), Clock()
        self.paused = False
        self.away = False  # Paused because the page lost the keys. Any game key ends that.
        self.speed = 1.0
        self.from_above = False

        self.take = Take(self.rules, stage.project.units, stage.start)
        self.earlier: Take | None = None  # The attempt before, until this one amounts to something.
        self.ghost: Take | None = None  # The same input under the tuning from before.
        self.source: Source = "played"  # The recording that made the trail on show.
        self.cursor: int | None = None  # The tick that a replay has got to. None in live play.
        self.comparing = False  # Whether the replay is there because the tuning changed.

        self.moves: list[tuple[float, Player]] = []  # Ticks for the page to draw, each with its time.
        self.cuts = 0  # Counts the times that the character was put somewhere, and did not move there.
        self._job: Generator[None, None, Take] | None = None
        self._outdated = False  # Whether the replay has to be worked out again.
        self._dragged = False  # Whether the gesture in progress has made a ghost already.
        self._kept = 0  # How much input the take had when it was last recorded.
        self._waited = 0.0  # Seconds since the attempt ended.

    @property
    def player(self) -> Player:
        return self.take.players[-1 if self.cursor is None else min(self.cursor, self.take.ticks)]

    @property
    def period(self) -> float:
        return self.rules.tuning.dt / self.speed

    @property
    def busy(self) -> bool:
        return self._outdated or self._job is not None

    @property
    def finished(self) -> bool:
        return self.cursor is not None and self.cursor >= self.take.ticks and not self.busy

    @property
    def running(self) -> bool:
        """A replay stands still while a slider moves, so that its trail can be judged."""
        return not (self.paused or self.away or self.busy or self.finished or self._dragged)

    def hear(self, time: float, controls: Controls) -> None:
        pressed = any(new and not old for new, old in zip(controls, self.clock.heard, strict=True))
        if pressed:
            self.away = False
            if self.cursor is not None:
                self._take_over()
        self.clock.hear(time, controls)

    def leave(self) -> None:
        """The page has lost the keys, so it would not hear them come up."""
        self.away, self.clock = True, Clock()
        self.keep()

    def advance(self, now: float) -> None:
        if self.running:
            for time, controls in self.clock.ticks(now, self.period):
                if self.running and self._tick(controls):
                    self.moves.append((time, self.player))
        if not self.running:
            self.clock.stop()

    def step(self) -> None:
        """Pause, and make one tick with the keys that are held."""
        self.paused, self.away = True, False
        if self.cursor is None and self.player.ended:
            self.restart()
        elif self.cursor is None:
            self.take.step(input_of(self.clock.read(), self.rules.upright, self.from_above))
            self._after_a_tick()
        elif not (self.busy or self.finished):
            self.cursor += 1
        self._cut()

    def restart(self) -> None:
        self.keep()
        self.earlier = self._shown()
        self._go_live(Take(self.rules, self.stage.project.units, self.stage.start))
        self.ghost = None

    def watch(self, source: Source) -> None:
        self.keep()
        self.ghost = self.ghost if source == self.source and self.cursor is not None else None
        self.source, self.cursor, self.comparing, self._job, self._outdated = source, 0, bool(self.ghost), None, True
        self.paused = self.away = False
        self.take, self.earlier = Take(self.rules, self.stage.project.units, self.stage.start), None
        self._cut()

    def keep(self) -> None:
        """Make the attempt so far the level's recording."""
        if self.cursor is None and self.take.handled and self._shown() is self.take:
            self.recordings.keep(self.stage, "played", self.take.recording())
            self.source, self._kept = "played", self.take.handled

    def follow(self, stage: Stage) -> None:
        """Take in whatever has been edited."""
        if stage.tuning != self.stage.tuning:
            self._retune(stage)
        self.stage = stage
        if self._dragged and not stage.in_gesture:
            self._dragged = False
            self._rewind()
        if not self.running:
            self.clock.stop()

    def work(self, seconds: float) -> None:
        """Work on the replay. One that is begun is finished, or a long one would never show while a slider moves."""
        if self._job is None and self._outdated:
            replay, self._outdated = self.recordings.get(self.stage, self.source), False
            if replay is None:
                self.restart()
                return
            self._job = replayed(self.rules, self.stage.project.units, replay)
        deadline = perf_counter() + seconds
        try:
            while self._job and perf_counter() < deadline:
                next(self._job)
        except StopIteration as done:
            self.take, self.earlier, self._job = done.value, None, None
            self._cut()
        except Exception:
            self.restart()
            self.earlier = None
            raise

    def _retune(self, stage: Stage) -> None:
        old, shown = self.stage, self._shown()
        self.rules = stage.rules(self.rules)
        live = self.cursor is None and stage.frame == old.frame
        playing = not (self.paused or self.away or self.take.idle) and (self.take.handled or any(self.clock.heard))
        if live and (playing or (shown is None and self.take.ticks and stage.level == old.level)):
            self.take.rules = self.rules
            return
        self.keep()
        self.stage = stage
        if shown is None and self.cursor is None:
            self.restart()
            return
        if stage.project.units != old.project.units:
            self.ghost = None
        elif not self._dragged:
            self.ghost = shown
        tick = self.player.tick if shown is self.take else 0
        tick = tick if self.cursor is None else self.cursor
        self.cursor = round(tick * stage.project.engine.hz / old.project.engine.hz)
        self.comparing, self._outdated, self._dragged, self.away = True, True, stage.in_gesture, False
        if stage.frame != old.frame:  # Nothing that was worked out before can be shown in the new frame.
            self.take, self.earlier, self._job = Take(self.rules, stage.project.units, stage.start), None, None
        if not self._dragged:
            self._rewind()

    def _rewind(self) -> None:
        if self.cursor is not None and not self.paused:
            self.cursor = 0
            self._cut()

    def _shown(self) -> Take | None:
        """The attempt that a change of tuning would replay."""
        take = self.take
        if take.pressed or take.handled * take.rules.tuning.dt >= _LEAST_ATTEMPT:
            return take
        return self.earlier or (take if take.handled else None)

    def _take_over(self) -> None:
        if self.busy or self.player.ended or (self.finished and self.source == "given"):
            ghost = self.ghost
            self.restart()
            self.ghost = ghost
        else:
            self._go_live(self.take.until(self.player.tick))

    def _go_live(self, take: Take) -> None:
        self.take, self.cursor, self.comparing, self._kept, self._waited = take, None, False, 0, 0.0
        self._job, self._outdated, self._dragged = None, False, False
        self.clock.forget()
        self._cut()

    def _tick(self, controls: Controls) -> bool:
        """Whether the character is any further on."""
        if self.cursor is not None:
            self.cursor += 1
            return True
        if self.player.ended:
            self._waited += self.period
            if self._waited >= RESTART_DELAY:
                self.restart()
            return False
        moved = self.take.play(input_of(controls, self.rules.upright, self.from_above))
        self._after_a_tick()
        return moved

    def _after_a_tick(self) -> None:
        if self.earlier and self._shown() is self.take:
            self.earlier = None
        if self.take.idle and self.take.handled != self._kept:
            self.keep()
        if self.take.ticks >= MOST_TICKS:
            self.restart()

    def _cut(self) -> None:
        self.moves, self.cuts = [], self.cuts + 1
