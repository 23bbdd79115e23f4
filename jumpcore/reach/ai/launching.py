"""An agent's limits, and its arc from one place to another."""

from typing import NamedTuple

from jumpcore.design.arcs.targets import TargetArc, shot_arc
from jumpcore.design.measure.metrics import measure
from jumpcore.model import Aim
from jumpcore.model.levels.agent import Agent
from jumpcore.motion.aiming import NoArc, aim
from jumpcore.motion.geometry.segments import between
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.state import Vector

_STEEPER = (0.25, 0.5, 0.75)  # Shares of the way from the angle of least speed to straight up.


class Limits(NamedTuple):
    distance: float
    rise: float
    drop: float
    near: float


def limits_of(rules: Rules, agent: Agent) -> Limits:
    """The limits that the agent leaves out follow the ground jump."""
    distance, rise = agent.distance, agent.rise
    if distance is None or rise is None:
        jump = measure(rules.tuning, rules.ground_jump)
        distance = distance or jump.distance or 0.0
        rise = jump.apex_height if rise is None else rise
    drop = 2 * rise if agent.drop is None else agent.drop
    return Limits(distance, rise, drop, distance / 2 if agent.near is None else agent.near)


def launch_to(rules: Rules, agent: Agent, start: Vector, end: Vector) -> TargetArc:
    """A clear arc or else, with its `hit`, the first that was tried. Raises `NoArc` if there is not even that."""
    if agent.launch == "angle":
        return _arc(rules, Aim(mode="angle", angle=agent.angle, max_speed=agent.max_speed), start, end)
    gentlest = _arc(rules, Aim(max_speed=agent.max_speed), start, end)
    for share in _STEEPER if gentlest.hit else ():
        angle = gentlest.shot.angle + share * (90 - gentlest.shot.angle)
        try:
            steeper = _arc(rules, Aim(mode="angle", angle=angle, max_speed=agent.max_speed), start, end)
        except NoArc:
            break
        if steeper.hit is None:
            return steeper
    return gentlest


def _arc(rules: Rules, how: Aim, start: Vector, end: Vector) -> TargetArc:
    arc = shot_arc(rules.tuning, rules.world, aim(rules.tuning, how, between(start, end)), start, end)
    if arc.hit is None and len(arc.path) > 1 and arc.path[-2][1] < end[1]:  # As through a one-way, from below.
        raise NoArc("it would still be rising there, and fly on")
    return arc
