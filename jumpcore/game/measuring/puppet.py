"""A running game whose buttons can be pressed. It talks to `driver/driver.gd`."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from attrs import Factory, frozen

from jumpcore.game.measuring.godot import Godot, Spoiled
from jumpcore.game.measuring.recording import Body, RecordedTrial
from jumpcore.game.reading.found import Reading
from jumpcore.model.bindings import Actions
from jumpcore.motion.state import Input

FLOAT_ERROR = 2.0**-23
_RECOVERY = 1.2  # Seconds.


@frozen(kw_only=True)
class Staging:
    """Where the player is tried, and how it is made to move. Paths start with res://, or are empty."""

    level: str
    player: str
    node: str = ""
    in_place: bool = False
    """Whether the floor is at the player's start, with the level's collision off, and not far above the level."""
    buttons: Actions = Factory(Actions)
    """Each is an action, or "key:" and a key's name."""
    ups: tuple[str, ...] = ()
    downs: tuple[str, ...] = ()
    """The actions that may aim a dash."""
    rest: float = 0.4
    """Seconds of standing still after which the player behaves as it first did."""

    @classmethod
    def of(cls, reading: Reading, in_place: bool = False) -> "Staging":
        paths = (path and Path(path).relative_to(reading.root).as_posix() for path in (reading.level, reading.player))
        level, player = (f"res://{path}" if path else "" for path in paths)
        return cls(level=level, player=player, node=reading.player_node or "", in_place=in_place)


class Step(NamedTuple):
    """Input that lasts for `ticks`, or until the player has "peaked" or "landed", or is "still" or "steady"."""

    ticks: int
    jump: bool = False
    move: float = 0.0
    until: str = ""
    patience: int = 0  # Ticks that it must be still or steady for, or that it may take to rise.
    floor: bool = True
    sprint: bool = False
    dash: bool = False
    climb: int = 0

    @property
    def input(self) -> Input:
        return Input(self.move, self.jump, self.climb, dodge=self.dash, sprint=self.sprint)


def buttons_in(input: Input) -> list[str]:
    held = {
        "jump": input.jump, "left": input.move < 0, "right": input.move > 0, "up": input.climb > 0,
        "down": input.climb < 0, "sprint": input.sprint, "dash": input.dodge, "attack": input.attack,
    }  # fmt: skip
    return [button for button, is_down in held.items() if is_down]


class TickMove(NamedTuple):
    """One tick: the move, the body's velocity afterwards, and the height above the floor."""

    dx: float
    dy: float
    dz: float
    vx: float
    vy: float
    vz: float
    height: float
    in_process: bool


class Puppet:
    def __init__(self, godot: Godot, staging: Staging) -> None:
        self.godot, self.staging = godot, staging
        self._moves_in_process = self._snaps = False
        self.rough_ticks = self.moving_ticks = 0
        self.usual_fall, self._fell = math.inf, 0
        """Ticks of falling in a plain jump. A longer fall may end in a hard landing, so a long rest follows it."""
        self.open()

    def open(self) -> None:
        """Start the level afresh."""
        staging = self.staging
        reply = self.godot.ask({name: getattr(staging, name) for name in ("level", "player", "node", "in_place")})
        self.keys: dict[str, list[str]] = reply["actions"]
        self._was_added = bool(reply["added"])
        self.body = Body(
            **{name: reply[name] for name in ("flat", "rigid", "width", "height", "size")},
            hz=float(reply["hz"]), noise=reply["far"] * FLOAT_ERROR * reply["hz"], margin=reply["margin"] or 0.0,
        )  # fmt: skip

    def remarks(self) -> Iterator[str]:
        if self._moves_in_process:
            yield (
                "The player moves in _process, so its jump depends on the frame rate. "
                f"It was measured at {self.body.hz:g} frames a second."
            )
        if self._snaps:
            yield "The player's position is rounded to whole pixels on each tick, and the tuning's is not."
        if self._was_added:
            yield "No level was seen to make the player, so it was measured as its own file has it."

    def ticks(self, seconds: float) -> int:
        return math.ceil(seconds * self.body.hz)

    def rest(self, unpause: bool = False) -> None:
        """Put the player back on the floor, and wait until it stands still."""
        calm = self.ticks(max(self.staging.rest, _RECOVERY * (self._fell > 1.2 * self.usual_fall)))
        rows = self._run(Step(calm + self.ticks(4), until="still", patience=calm), home=True, unpause=unpause)
        if abs(rows[-1].height) > self.body.size and not (self.staging.in_place and rows[-1].dy == 0):
            raise Spoiled("the player does not stay on the floor that it is given")

    def trial(self, *steps: Step) -> tuple[RecordedTrial, list[int]]:
        """What the player does from rest, and the tick on which each step starts."""
        self.rest()
        parts = [self._run(step) if step.ticks > 0 else [] for step in steps]
        rows = [row for part in parts for row in part]
        self._fell = sum(row.dy < 0 for row in rows)
        starts = list(accumulate(map(len, parts), initial=0))
        inputs = tuple(step.input for step, part in zip(steps, parts, strict=True) for _ in part)
        return RecordedTrial(
            inputs=inputs,
            heights=tuple(accumulate(row.dy for row in rows)),
            rises=self._rises([row.dy for row in rows], [row.vy for row in rows]),
            runs=self._speeds(*_along_the_floor(rows, inputs, self.body.flat)),
            drop=next((start for start, step in zip(starts, steps, strict=False) if not step.floor), None),
        ), starts

    def _run(self, step: Step, home: bool = False, unpause: bool = False) -> list[TickMove]:
        pressed = (getattr(self.staging.buttons, role, None) for role in buttons_in(step.input))
        buttons = list(filter(None, pressed))
        buttons += self.staging.ups * (step.climb > 0) + self.staging.downs * (step.climb < 0)
        reply = self.godot.ask(step._asdict() | {"buttons": buttons, "home": home, "unpause": unpause})
        rows = [TickMove(*row) for row in reply["rows"]]
        self._moves_in_process |= sum(row.in_process for row in rows) > 10
        return rows

    def _rises(self, moves: Sequence[float], velocities: Sequence[float]) -> tuple[float, ...]:
        """Moves of whole pixels hide gravity, which the velocity still shows."""
        hz, air = self.body.hz, [tick for tick, move in enumerate(moves) if move][1:-1]
        if len({moves[tick] for tick in air}) > 2 and all(abs(moves[tick] - round(moves[tick])) < 1e-3 for tick in air):
            both = (tuple(velocities), (0.0, *velocities[:-1]))
            errors = [[abs(moves[tick] - speeds[tick] / hz) for tick in air] for speeds in both]
            if 0.01 < max(least := min(errors, key=sum)) <= 1:
                self._snaps = True
                return both[errors.index(least)]
        return self._speeds(moves, velocities)

    def _speeds(self, moves: Sequence[float], velocities: Sequence[float]) -> tuple[float, ...]:
        """A velocity has many more digits than a move, so it is used where the move agrees with it.

        The move was made at the velocity from before the tick if the game moves first, and else at the one after.
        """
        speeds = []
        for move, before, after in zip(moves, (0.0, *velocities), velocities, strict=False):
            speed = move * self.body.hz
            nearest = after if abs(after - speed) <= abs(before - speed) else before
            agrees = abs(nearest - speed) <= 2 * self.body.noise + 1e-5 * abs(speed)
            speeds.append(nearest if agrees else speed)
            self.moving_ticks += move != 0
            self.rough_ticks += move != 0 and not agrees
        return tuple(speeds)


def _along_the_floor(rows: Sequence[TickMove], inputs: Sequence[Input], flat: bool) -> tuple[list[float], list[float]]:
    """In 3D the camera decides which way is right, and it may turn. Right is the way that the player last ran."""
    if flat:
        return [row.dx for row in rows], [row.vx for row in rows]
    moves, velocities, way = [], [], (0.0, 0.0)
    for row, input in zip(rows, inputs, strict=True):
        if input.move > 0 and (row.dx or row.dz):
            way = row.dx, row.dz
        moves.append(math.copysign(math.hypot(row.dx, row.dz), row.dx * way[0] + row.dz * way[1]))
        velocities.append(math.copysign(math.hypot(row.vx, row.vz), row.vx * way[0] + row.vz * way[1]))
    return moves, velocities
