"""The dash's jump, turned to each direction that it can go in. Each is a plain jump to the rest of the program."""

import math

from attrs import evolve

from jumpcore.abilities.dash.settings import Dash
from jumpcore.limits import MAX_NUMBER
from jumpcore.model import Jump, Project

Aim = tuple[int, int]
"""1 for along the facing, or 0; and −1, 0 or 1 from down to up."""

LEVEL: Aim = 1, 0
_NAMES = {(0, 1): "dash, up", (0, -1): "dash, down", (1, 1): "dash, up ahead", (1, -1): "dash, down ahead"}
_OTHER_AIMS = {"two": 0, "four": 2, "eight": 4}


def dash_names(dash: Dash) -> dict[Aim, str]:
    """The name of the jump for each aim that the dash has."""
    return {LEVEL: dash.jump, **dict(list(_NAMES.items())[: _OTHER_AIMS[dash.directions]])} if dash.jump else {}


def aimed_jumps(project: Project) -> list[Jump]:
    """Those that the library lacks. One of its own with such a name is used as it is."""
    dash, own = project.character.dash, {jump.name for jump in project.jumps}
    lacking = {aim: name for aim, name in dash_names(dash).items() if name not in own}
    return [_turned(project.jump(dash.jump), name, aim, dash) for aim, name in lacking.items()]


def _turned(jump: Jump, name: str, aim: Aim, dash: Dash) -> Jump:
    """The first phase with a forward speed is the dash itself, and any later one sets the speed that it leaves."""
    share, phases = math.sqrt(0.5) if all(aim) else 1.0, []
    ahead, up = aim[0] * share, aim[1] * share
    leaving = (ahead, up * dash.up_scale) if up > 0 else (ahead * dash.down_scale, up * dash.down_scale)
    for phase in jump.phases:
        if (speed := phase.forward_speed) is not None and not phase.hang:
            forward, upward = (max(-MAX_NUMBER, min(MAX_NUMBER, speed * each)) + 0.0 for each in (ahead, up))
            phase = evolve(phase, forward_speed=forward, launch_speed=upward)
            ahead, up = leaving if speed else (ahead, up)
        phases.append(phase)
    return evolve(jump, name=name, phases=tuple(phases))
