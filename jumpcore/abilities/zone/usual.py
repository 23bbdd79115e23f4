"""Numbers to start from, for a zone of which only the kind is known. They are scaled from the ground jump."""

from attrs import evolve

from jumpcore.abilities.zone.settings import Wind, Zone
from jumpcore.model import Jump, Phase, Project
from jumpcore.motion.state import launch

STROKE = "stroke"


def usual_zone(project: Project, zone: Zone, kind: str) -> tuple[Project, Zone]:
    """The `kind` is "water", "wind" or "low gravity". Water needs a stroke in the library."""
    character = project.character
    if kind == "wind":  # Upwards, since a stick that turns the character at once would undo any other.
        scales = (phase.gravity_scale for phase in project.jumps[0].phases)
        weight = character.gravity * max([1.0, *scales]) * max(1.0, character.fall_gravity_scale or 1.0)
        return project, evolve(zone, wind=Wind(y=_short(1.25 * weight)))
    if kind == "low gravity":
        return project, evolve(zone, gravity_scale=0.4)
    cap = _short(0.25 * _launch_speed(project))
    return with_stroke(project), evolve(zone, gravity_scale=0.25, max_fall_speed=cap, run_scale=0.6, jump=STROKE)


def with_stroke(project: Project, speed: float | None = None, name: str = STROKE) -> Project:
    """A jump of that name is left as it is."""
    if any(jump.name == name for jump in project.jumps):
        return project
    stroke = Jump(name=name, phases=(Phase(launch_speed=speed or _short(0.5 * _launch_speed(project))),))
    return evolve(project, jumps=(*project.jumps, stroke))


def _launch_speed(project: Project) -> float:
    return abs(launch(project.jumps[0]).velocity[1]) or project.character.gravity / 2


def _short(number: float) -> float:
    return min(1e6, max(1e-6, float(f"{number:.2g}")))
