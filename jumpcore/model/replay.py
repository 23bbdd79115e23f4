"""Recorded input."""

from typing import Annotated

from attrs import frozen

from jumpcore.errors import InputError
from jumpcore.limits import MAX_HZ, MAX_REPLAY_TICKS
from jumpcore.model.params import LENGTH, Items, Number, Param, Value

_COORDINATE = Number("Coordinate", "", LENGTH)


def _stick(label: str, help: str) -> Number:
    return Number(label, help, low=-1, high=1)


@frozen(kw_only=True, cache_hash=True)
class Run(Value):
    """Ticks in a row with the same input."""

    ticks: Annotated[int, Number("Ticks", "How many.", low=0, high=MAX_REPLAY_TICKS)]
    move: Annotated[float, _stick("Move", "The stick, from left to right.")] = 0.0
    jump: Annotated[bool, Param("Jump", "Whether the jump button is down.")] = False
    climb: Annotated[float, _stick("Climb", "The stick, from down to up.")] = 0.0
    depth: Annotated[float, _stick("Depth", "The stick along z.")] = 0.0
    attack: Annotated[bool, Param("Attack", "Whether the attack button is down.")] = False
    dodge: Annotated[bool, Param("Dodge", "Whether the dodge button is down.")] = False
    sprint: Annotated[bool, Param("Sprint", "Whether the sprint button is down.")] = False


@frozen(kw_only=True, cache_hash=True)
class Replay(Value):
    start: Annotated[
        tuple[float, ...] | None, Items("Start", "[x, y] or [x, y, z]. Without it, the level's spawn.", 3, least=2)
    ] = None
    hz: Annotated[
        float | None,
        Number("Tick rate", "What it was recorded at. At another rate, each input keeps its time.", "Hz",
               low=1, high=MAX_HZ),
    ] = None  # fmt: skip
    inputs: Annotated[tuple[Run, ...], Items("Inputs", "In order.", MAX_REPLAY_TICKS)]

    @property
    def ticks(self) -> int:
        return sum(run.ticks for run in self.inputs)

    def _check(self) -> None:
        for index, value in enumerate(self.start or ()):
            if fault := _COORDINATE.fault(value):
                raise InputError(fault, "start", index)
        if self.ticks > MAX_REPLAY_TICKS:
            raise InputError(f"last {self.ticks:,} ticks; the limit is {MAX_REPLAY_TICKS:,}", "inputs")
