"""Play in one level: attempts one after another, and replays of them."""

from collections.abc import Generator
from time import perf_counter

from hangtime.editor.features.play.attempt import MOST_TICKS, Attempt, replayed
from hangtime.editor.features.play.clock import Clock
from hangtime.editor.features.play.context import PlayContext
from hangtime.editor.features.play.controls import Controls, input_of
from hangtime.editor.features.play.recordings import Recordings, Source
from jumpcore.motion.play.player import Player
from jumpcore.motion.state import Input

RESTART_DELAY = 0.7  # Seconds from a hazard or a fall to the next attempt.
_LEAST_ATTEMPT = 0.5  # Seconds of steering. Less, with no button, is a key that was still down at the restart.


class PlaySession:
    def __init__(self, context: PlayContext, recordings: Recordings) -> None:
        self.context, self.recordings, self.rules, self.clock = context, recordings, context.rules(), Clock()
        self.paused = False
        self.away = False  # Paused because the page lost the keys. Any game key ends that.
        self.speed = 1.0
        self.from_above = False

        self.attempt = Attempt(self.rules, context.start)
        self.earlier: Attempt | None = None  # The attempt before, shown until this one has real input.
        self.compared: Attempt | None = None  # The same input under the tuning from before.
        self.source: Source = "played"  # The recording that made the trail on show.
        self.cursor: int | None = None  # The tick that a replay has got to. None in live play.
        self.comparing = False  # Whether the replay is there because the tuning changed.

        self.moves: list[tuple[float, Player]] = []  # Ticks for the page to draw, each with its time.
        self.cuts = 0  # Counts the times that the character was put somewhere, and did not move there.
        self._job: Generator[None, None, Attempt] | None = None
        self._outdated = False  # Whether the replay has to be worked out again.
        self._dragged = False  # Whether the gesture in progress has set `compared` already.
        self._kept = 0  # How much input the attempt had when it was last recorded.
        self._swapped_in = False  # Whether it began with a swap, when a key may still have been down.
        self._waited = 0.0  # Seconds since the attempt ended.

    @property
    def player(self) -> Player:
        return self.attempt.players[-1 if self.cursor is None else min(self.cursor, self.attempt.ticks)]

    @property
    def period(self) -> float:
        return self.rules.tuning.dt / self.speed

    @property
    def busy(self) -> bool:
        return self._outdated or self._job is not None

    @property
    def finished(self) -> bool:
        return self.cursor is not None and self.cursor >= self.attempt.ticks and not self.busy

    @property
    def running(self) -> bool:
        """A replay stands still while a slider moves, so that its trail can be judged."""
        return not (self.paused or self.away or self.busy or self.finished or self._dragged)

    def set_controls(self, time: float, controls: Controls) -> None:
        pressed = any(new and not old for new, old in zip(controls, self.clock.held, strict=True))
        if pressed:
            self.away = False
            if self.cursor is not None:
                self._take_over()
        self.clock.set_controls(time, controls)

    def lose_focus(self) -> None:
        """The page has lost the keys, so it would not hear them come up."""
        self.away, self.clock = True, Clock()
        self.record()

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
            self.attempt.step(self._input(self.clock.read()))
            self._after_a_tick()
        elif not (self.busy or self.finished):
            self.cursor += 1
        self._cut()

    def restart(self) -> None:
        self.record()
        self.earlier = self._shown()
        self._go_live(Attempt(self.rules, self.context.start))
        self.compared = None

    def go_on_from(self, other: "PlaySession") -> None:
        """Take the place of play under another tuning, from where that last stood. Its trail stays, dashed."""
        self.speed, self.from_above, self.paused, self.away = other.speed, other.from_above, other.paused, other.away
        past = reversed(other.attempt.players[: other.player.tick + 1])
        start = next((self.rules.upright.outward(it.position) for it in past if self._can_start_as(it)), None)
        self._go_live(Attempt(self.rules, start or self.context.start))
        self.compared, self._swapped_in = other._shown(), True

    def _can_start_as(self, player: Player) -> bool:
        """An attempt begins in the level as it was made, so not on a moving floor, nor past an opened door."""
        changed = player.progress.gone or player.progress.taken & self.context.level.keys
        return player.mode == "ground" and not changed and not (player.floor and player.floor.path)

    def watch(self, source: Source) -> None:
        self.record()
        self.compared = self.compared if source == self.source and self.cursor is not None else None
        self.source, self.cursor, self.comparing, self._job, self._outdated = source, 0, bool(self.compared), None, True
        self.paused = self.away = False
        self.attempt, self.earlier = Attempt(self.rules, self.context.start), None
        self._cut()

    def record(self) -> None:
        """Make the attempt so far the level's recording."""
        if self.cursor is None and self.attempt.input_ticks and self._shown() is self.attempt:
            self.recordings.keep(self.context, "played", self.attempt.recording())
            self.source, self._kept = "played", self.attempt.input_ticks

    def follow(self, context: PlayContext) -> None:
        """Take in whatever has been edited."""
        if context.tuning != self.context.tuning:
            self._retune(context)
        self.context = context
        if self._dragged and not context.in_gesture:
            self._dragged = False
            self._rewind()
        if not self.running:
            self.clock.stop()

    def work(self, seconds: float) -> None:
        """Work on the replay. An outdated one is still finished, so that something shows while a slider moves."""
        if self._job is None and self._outdated:
            replay, self._outdated = self.recordings.get(self.context, self.source), False
            if replay is None:
                self.restart()
                return
            self._job = replayed(self.rules, replay)
        deadline = perf_counter() + seconds
        try:
            while self._job and perf_counter() < deadline:
                next(self._job)
        except StopIteration as done:
            self.attempt, self.earlier, self._job = done.value, None, None
            self._cut()
        except Exception:
            self.restart()
            self.earlier = None
            raise

    def _retune(self, context: PlayContext) -> None:
        old, shown = self.context, self._shown()
        self.rules = context.rules(self.rules)
        live = self.cursor is None and context.frame == old.frame
        playing = not (self.paused or self.away or self.attempt.idle) and (
            self.attempt.input_ticks or any(self.clock.held)
        )
        if live and (playing or (shown is None and self.attempt.ticks and context.level == old.level)):
            self.attempt.rules = self.rules
            return
        self.record()
        self.context = context
        if shown is None and self.cursor is None:
            self.restart()
            return
        if context.project.units != old.project.units:
            self.compared = None
        elif not self._dragged:
            self.compared = shown
        tick = self.player.tick if shown is self.attempt else 0
        tick = tick if self.cursor is None else self.cursor
        self.cursor = round(tick * context.project.engine.hz / old.project.engine.hz)
        self.comparing, self._outdated, self._dragged, self.away = True, True, context.in_gesture, False
        if context.frame != old.frame:  # Nothing that was worked out before can be shown in the new frame.
            self.attempt, self.earlier, self._job = Attempt(self.rules, context.start), None, None
        if not self._dragged:
            self._rewind()

    def _rewind(self) -> None:
        if self.cursor is not None and not self.paused:
            self.cursor = 0
            self._cut()

    def _shown(self) -> Attempt | None:
        """The attempt that a change of tuning would replay."""
        attempt = self.attempt
        if attempt.pressed or attempt.input_ticks * attempt.rules.tuning.dt >= _LEAST_ATTEMPT:
            return attempt
        return self.earlier or (attempt if attempt.input_ticks and not self._swapped_in else None)

    def _take_over(self) -> None:
        if self.busy or self.player.ended or (self.finished and self.source == "given"):
            compared = self.compared
            self.restart()
            self.compared = compared
        else:
            self._go_live(self.attempt.until(self.player.tick))

    def _go_live(self, attempt: Attempt) -> None:
        self.attempt, self.cursor, self.comparing, self._kept, self._waited = attempt, None, False, 0, 0.0
        self._job, self._outdated, self._dragged = None, False, False
        self.clock.forget()
        self._cut()

    def _tick(self, controls: Controls) -> bool:
        """Play one tick, and return whether the character has advanced."""
        if self.cursor is not None:
            self.cursor += 1
            return True
        if self.player.ended:
            self._waited += self.period
            if self._waited >= RESTART_DELAY:
                self.restart()
            return False
        moved = self.attempt.play(self._input(controls))
        self._after_a_tick()
        return moved

    def _after_a_tick(self) -> None:
        if self.earlier and self._shown() is self.attempt:
            self.earlier = None
        if self.attempt.idle and self.attempt.input_ticks != self._kept:
            self.record()
        if self.attempt.ticks >= MOST_TICKS:
            self.restart()

    def _cut(self) -> None:
        self.moves, self.cuts = [], self.cuts + 1

    def _input(self, controls: Controls) -> Input:
        """Shift is in shortcuts too, so it is recorded only for a character that sprints."""
        controls = controls if self.rules.character.sprint_speed else controls._replace(sprint=0.0)
        return input_of(controls, self.rules.upright, self.from_above)
