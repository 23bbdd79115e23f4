"""What an agent does about its goal: walk there, walk to the gap, or search a fan for a landing and jump."""

import math
import random
from typing import Literal

from attrs import evolve, frozen

from jumpcore.design.arcs.targets import TargetArc
from jumpcore.design.steps import Steps, finish
from jumpcore.errors import InputError, quote
from jumpcore.model import Level, Project
from jumpcore.model.levels.agent import Agent
from jumpcore.motion.aiming import NoArc
from jumpcore.motion.arithmetic import EPSILON, heading
from jumpcore.motion.geometry.collision import is_floor
from jumpcore.motion.geometry.world import TOUCH
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.state import Flat, Vector
from jumpcore.reach.ai.ground import Ground, ground_in_steps
from jumpcore.reach.ai.launching import Limits, launch_to, limits_of

Outcome = Literal["no_footing", "no_goal", "walks", "too_far", "stuck", "jumps"]
FAULTS = {
    "no_ground": "no ground",
    "hazard": "a hazard",
    "no_footing": "no footing",
    "no_path": "no path to the goal",
    "no_arc": "no arc",
    "blocked": "arc blocked",
}


@frozen
class Trace:
    top: Vector
    end: Vector
    """Where the box comes to rest, or the bottom of the trace."""
    fault: str | None = None
    """One of `FAULTS`. A good landing has none."""
    arc: TargetArc | None = None
    why: str = ""
    """The reason for "no_arc"."""


@frozen(kw_only=True)
class Plan:
    """Positions have y against the level's gravity."""

    outcome: Outcome
    limits: Limits
    walk: tuple[Vector, ...] = ()
    """From the agent to the goal, or to the gap."""
    rays: tuple[Vector, ...] = ()
    """The far end of each ray of the fan."""
    traces: tuple[Trace, ...] = ()
    chosen: Trace | None = None
    onward: tuple[Vector, ...] = ()
    """From the chosen landing to the goal."""


def plan_jump(project: Project, level: Level) -> Plan:
    """What the level's agent does from where it stands."""
    if level.agent is None:
        raise InputError(f"the level {quote(level.name)} has no agent")
    rules = Rules(project, level)
    ground = finish(ground_in_steps(rules, level.agent.step_height))
    return finish(plan_in_steps(rules, ground, level.agent, project.units))


def plan_in_steps(rules: Rules, ground: Ground, agent: Agent, units: str) -> Steps[Plan]:
    limits = limits_of(rules, agent)
    start, goal = (_footing(rules, ground, point.xyz) for point in (agent.start, agent.goal))
    if start is None or goal is None:
        return Plan(outcome="no_footing" if start is None else "no_goal", limits=limits)
    if ground.islands[start[0]] == ground.islands[goal[0]]:
        return Plan(outcome="walks", limits=limits, walk=ground.path(start, goal))
    feet, gap = start[1], ground.nearest(start[0], goal[1])
    plan = Plan(outcome="too_far", limits=limits, walk=ground.path(start, gap))
    if math.dist(feet, gap[1]) > limits.near + EPSILON:
        return plan

    ahead = _way(gap[1], goal[1]) or _way(feet, goal[1]) or rules.facing
    rays, traces = [], []
    for angle in fan_angles(agent):
        cos, sin = heading(angle)
        dx = (ahead[0] * cos - ahead[1] * sin) * limits.distance
        dz = (ahead[0] * sin + ahead[1] * cos) * limits.distance
        rays.append((feet[0] + dx, feet[1], feet[2] + dz))
        for share in (number / agent.traces for number in range(1, agent.traces + 1)):
            top = feet[0] + dx * share, feet[1] + limits.rise + TOUCH, feet[2] + dz * share
            trace = _trace(rules, ground, top, limits, ground.islands[goal[0]])
            traces.append(trace if trace.fault else _with_arc(rules, agent, feet, trace, units))
            yield
    plan = evolve(plan, outcome="stuck", rays=tuple(rays), traces=tuple(traces))
    if good := [trace for trace in traces if trace.fault is None]:
        chosen = _pick(agent, good, feet, goal[1])
        landing = ground.firmly_at(chosen.end)
        assert landing is not None
        return evolve(plan, outcome="jumps", chosen=chosen, onward=ground.path((landing, chosen.end), goal))
    return plan


def fan_angles(agent: Agent) -> list[float]:
    """Whole steps either side of straight ahead. A full circle has the one straight back only once."""
    each_side = math.floor(agent.fan / 2 / agent.fan_step + EPSILON)
    return [n * agent.fan_step for n in range(-each_side, each_side + 1) if n * agent.fan_step > -180]


def _footing(rules: Rules, ground: Ground, point: Vector) -> tuple[int, Vector] | None:
    """A point that was put on a slope's own line is a little below where the box rests."""
    x, y, z = feet = rules.upright.inward(point)
    if rules.world.is_free(feet):
        return ground.under(feet)
    raised = ground.under((x, y + rules.character.width, z))
    return raised if raised and raised[1][1] >= y else None


def _way(start: Vector, end: Vector) -> Flat | None:
    dx, dz = end[0] - start[0], end[2] - start[2]
    length = math.sqrt(dx * dx + dz * dz)
    return (dx / length, dz / length) if length > TOUCH else None


def _trace(rules: Rules, ground: Ground, top: Vector, limits: Limits, goal_island: int) -> Trace:
    depth = limits.rise + limits.drop + 2 * TOUCH
    hit = rules.world.sweep(top, (0.0, -depth, 0.0))
    if hit is None:
        return Trace(top, (top[0], top[1] - depth, top[2]), "no_ground")
    if hit.solid.kind == "hazard":
        return Trace(top, hit.position, "hazard")
    patch = ground.firmly_at(hit.position) if is_floor(hit.normal) else None
    if patch is None:
        return Trace(top, hit.position, "no_footing")
    return Trace(top, hit.position, None if ground.islands[patch] == goal_island else "no_path")


def _with_arc(rules: Rules, agent: Agent, feet: Vector, trace: Trace, units: str) -> Trace:
    try:
        arc = launch_to(rules, agent, feet, trace.end)
    except NoArc as reason:
        return evolve(trace, fault="no_arc", why=reason.in_units(units))
    return evolve(trace, arc=arc, fault="blocked" if arc.hit else None)


def _pick(agent: Agent, good: list[Trace], feet: Vector, goal: Vector) -> Trace:
    """A tie between two landings goes to the one nearer the goal."""
    if agent.pick == "random":  # Only `random()` is promised to stay the same between versions of Python.
        return good[int(random.Random(agent.seed).random() * len(good))]
    origin = feet if agent.pick == "nearest" else goal
    return min(good, key=lambda trace: (round(math.dist(trace.end, origin), 6), math.dist(trace.end, goal)))
