"""One attempt at a level: its input, the character after each tick, and the trail."""

from collections.abc import Generator

from hangtime.editor.features.play.trail import Trail
from jumpcore import InputError
from jumpcore.model import Replay
from jumpcore.motion.play.control import play_tick, spawn
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.replaying import inputs_of, record, start_of
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.state import Input, Vector

MOST_TICKS = 60_000  # Every state is kept, so that play can go on from any of them.
LONGEST_REST = 1.0  # Seconds of standing still that are recorded.
_LONGEST_TAIL = 5.0  # Seconds that a replay runs on after its input, to finish a jump.
_NOTHING = Input()


class Attempt:
    def __init__(self, rules: Rules, start: Vector | None) -> None:
        self.rules, self.start = rules, start
        self.players = [spawn(rules, start)]
        self.trail = Trail(rules.project.units)
        self.input_ticks = 0  # Ticks with any input.
        self.pressed = False  # Whether any button has been down.
        self._quiet = 0  # Ticks since the last input.
        self._still = 0  # Of those, the last ones in which nothing happened.

    @property
    def player(self) -> Player:
        return self.players[-1]

    @property
    def ticks(self) -> int:
        return len(self.players) - 1

    @property
    def idle(self) -> bool:
        """Whether the player has let go. A character that bounces or rides never comes to rest."""
        dt = self.rules.tuning.dt
        return self.player.ended or self._still * dt >= 0.25 or self._quiet * dt >= 2

    @property
    def waits_on_rail(self) -> bool:
        """A ride that began by itself would be over before the player had found the keys."""
        is_still = not (self.input_ticks or self.rules.world.movers or self.player.progress.due)
        return self.player.mode == "rail" and is_still

    def play(self, input: Input) -> bool:
        """Play a tick, and return True. Before the first input, or after a long rest, an idle tick is skipped.

        No tick is skipped while solids move or crumble, since waiting for one is part of the play.
        """
        if self.rules.world.movers or self.player.progress.due:
            self.step(input)
            return True
        if self.waits_on_rail and input == _NOTHING:
            return False
        player = play_tick(self.rules, self.player, input)
        if _rests(self.player, player) and (not self.input_ticks or self._still * self.rules.tuning.dt >= LONGEST_REST):
            return False
        self._add(player)
        return True

    def step(self, input: Input) -> None:
        self._add(play_tick(self.rules, self.player, input))

    def until(self, tick: int) -> "Attempt":
        """The attempt cut off at this tick, so that play can go on from there."""
        if tick >= self.ticks:
            return self
        part = Attempt(self.rules, self.start)
        for player in self.players[1 : tick + 1]:
            part._add(player)
        return part

    def recording(self) -> Replay:
        """The attempt's input, without the idle ticks at its end."""
        played = self.players[1 : len(self.players) - self._still]
        return record((player.last for player in played), self.start, self.rules.tuning.engine.hz)

    def _add(self, player: Player) -> None:
        before, input = self.player, player.last
        self.players.append(player)
        self.trail.add(self.rules, before, player)
        self.input_ticks += input != _NOTHING
        self.pressed = self.pressed or input.jump or input.attack or input.dodge
        self._quiet = self._quiet + 1 if input == _NOTHING else 0
        self._still = self._still + 1 if _rests(before, player) else 0


def _rests(before: Player, player: Player) -> bool:
    busy = player.flight or player.contact or player.charge or player.events
    return not busy and player.last == _NOTHING and player.position == before.position


def replayed(rules: Rules, replay: Replay) -> Generator[None, None, Attempt]:
    """The attempt that a recording makes under these rules, a tick at a time."""
    hz = rules.tuning.engine.hz
    if replay.ticks * hz / (replay.hz or hz) > MOST_TICKS + 1:
        raise InputError(f"At {hz:g} Hz the recording is longer than the {MOST_TICKS:,} ticks that can be watched.")
    attempt = Attempt(rules, start_of(replay))
    for input in inputs_of(replay, hz):
        if attempt.player.ended:
            break
        attempt.step(input)
        yield
    for _ in range(round(_LONGEST_TAIL * hz)):
        if attempt.player.flight is None:
            break
        attempt.step(_NOTHING)
        yield
    return attempt
