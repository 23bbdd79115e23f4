"""Numbers to start from, for a zone of which only the kind is known, and numbers that several zones share."""

import re

from attrs import evolve

from jumpcore.abilities.zone.settings import Wind, Zone
from jumpcore.model import Jump, Phase, Project
from jumpcore.motion.state import launch

STROKE = "stroke"


def usual_zone(zone: Zone, kind: str, gravity: float, jump_speed: float) -> Zone:
    """The `kind` is "water", "wind" or "low_gravity". Water names a jump, which `with_stroke` adds."""
    if kind == "wind":  # Upwards, since a stick that turns the character at once would undo any other.
        return evolve(zone, wind=Wind(y=_short(1.25 * gravity)))
    if kind == "low_gravity":
        return evolve(zone, gravity_scale=0.4)
    return evolve(zone, gravity_scale=0.25, max_fall_speed=_short(0.25 * jump_speed), run_scale=0.6, jump=STROKE)


def with_stroke(project: Project, speed: float | None = None, name: str = STROKE) -> Project:
    """A jump of that name is left as it is."""
    if any(jump.name == name for jump in project.jumps):
        return project
    stroke = Jump(name=name, phases=(Phase(launch_speed=speed or _short(0.5 * jump_speed(project))),))
    return evolve(project, jumps=(*project.jumps, stroke))


def jump_speed(project: Project) -> float:
    return abs(launch(project.jumps[0]).velocity[1]) or project.character.gravity / 2


def stem_of(zone: Zone) -> str:
    """Its name, without the number or the place that tells it from others of its kind."""
    return re.sub(r"( c-?\d+r-?\d+| o\d+| ?\d+)+$", "", (zone.id or "")[:100])


def numbered_as(zone: Zone, model: Zone) -> Zone:
    """It keeps its name and its box, and does what the model does."""
    return evolve(model, id=zone.id, x=zone.x, y=zone.y, width=zone.width, height=zone.height, drawn=zone.drawn)


def _short(number: float) -> float:
    return min(1e6, max(1e-6, float(f"{number:.2g}")))
