"""The jump that the editor adds when a field that names one is switched on. Its numbers suit any project's scale."""

from typing import NamedTuple


class UsualPhase(NamedTuple):
    name: str = "flight"
    height: float | None = None  # The launch reaches this share of the ground jump's height. Below 0 is a dive.
    forward: float | None = None  # A share of the run speed.
    gravity_scale: float | None = None  # Without it, the gravity that gives the ground jump's timing.
    duration: float | None = None
    air_control: float | None = None
    hang: bool = False


class UsualJump(NamedTuple):
    name: str
    phases: tuple[UsualPhase, ...]
    steering_lock: float | None = None


def usual_hop(name: str, height: float, forward: float | None = None, air_control: float | None = None) -> UsualJump:
    return UsualJump(name, (UsualPhase(height=height, forward=forward, air_control=air_control),))
