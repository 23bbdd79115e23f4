"""The values that go into a tick and come out of it. Y is up."""

import math
from typing import Literal, NamedTuple

from jumpcore.model import Jump
from jumpcore.motion.curve import curve_of

Vector = tuple[float, float, float]
Flat = tuple[float, float]
"""Along x and z."""
ORIGIN: Vector = (0.0, 0.0, 0.0)
ON_CURVE = -1
"""The phase of a jump that is following its curve. It has no phases, so at 0 they are over."""

Status = Literal["air", "landed", "hazard", "fell"]
Moment = Status | Literal["tick", "release", "phase_start", "phase_end", "turn", "apex", "wall", "ceiling"]


class Input(NamedTuple):
    move: float = 0.0  # The stick along x, from −1 to 1.
    jump: bool = False
    climb: float = 0.0  # The stick from down to up: ladders, ledges and the fast fall.
    depth: float = 0.0  # The stick along z.
    attack: bool = False
    dodge: bool = False
    sprint: bool = False


class Sample(NamedTuple):
    """One instant of a flight: the end of a tick, or something that happened within one."""

    kind: Moment
    time: float
    position: Vector
    speed: float  # Upwards.
    phase: int  # Equal to the number of phases once they are over.
    cause: str = ""  # The field that ended a phase, or the id of the solid that was hit.


class State(NamedTuple):
    """A jump in progress."""

    jump: Jump
    position: Vector  # The middle of the feet.
    velocity: Vector
    steering: bool = True  # Whether the stick sets the horizontal speed. An aimed jump keeps its own.
    status: Status = "air"
    tick: int = 0  # Ticks since launch.
    released: bool = False
    phase: int = 0
    # When the phase started: a tick, and seconds into it. Whole ticks cannot drift as a running sum would.
    phase_tick: int = 0
    phase_offset: float = 0.0
    events: tuple[Sample, ...] = ()  # What happened in the tick that made this state.
    facing: Flat = (1.0, 0.0)  # A unit vector, fixed at the launch.
    power: float = 1.0  # Multiplies the speeds that the jump sets, for a charge or a bounce.
    from_ground: bool = True


def launch(jump: Jump, position: Vector = ORIGIN, power: float = 1.0) -> State:
    """The state at the instant of the press."""
    if jump.curve:
        return State(jump, position, (0.0, curve_of(jump).tangents[0][1] * power, 0.0), phase=ON_CURVE, power=power)
    return State(jump, position, (0.0, (jump.phases[0].launch_speed or 0.0) * power, 0.0), power=power)


def launch_speed(state: State) -> float:
    """Upwards, for a state at the instant of the press: its own, and what the run has earned."""
    (x, up, z), bonus = state.velocity, state.jump.run_bonus
    return up + bonus * math.sqrt(x * x + z * z) if bonus and state.steering and not state.jump.curve else up
