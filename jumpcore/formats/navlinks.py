"""A level's navlinks as JSON, for a game's navigation. docs/ai.md describes the fields."""

import json
from collections.abc import Iterable
from typing import Any

from jumpcore.design.numbers import tidy
from jumpcore.errors import InputError
from jumpcore.formats.values import to_plain
from jumpcore.model import Level, Project
from jumpcore.motion.geometry.upright import Upright
from jumpcore.motion.state import Vector
from jumpcore.motion.tuning import Tuning
from jumpcore.reach.ai.navlinks import Floor, Navlink, find_navlinks

_PULLS = "fall_gravity_scale", "drag", "max_fall_speed"


def export_jump_links(project: Project, level: str | None = None) -> str:
    """The JSON text for the level of this name, or for the first."""
    if (found := project.level(level)) is None:
        raise InputError("the project has no level to find navlinks in")
    return write_navlinks(project, found, find_navlinks(project, found))


def write_navlinks(project: Project, level: Level, navlinks: Iterable[Navlink]) -> str:
    upright, character = Upright(level.gravity_angle), project.character

    def vector(value: Vector) -> list[float]:
        return [tidy(part) for part in upright.outward(value)]

    def end(floor: Floor, feet: Vector) -> dict[str, Any]:
        return {"position": vector(feet), "solid": floor.solid.id, "island": floor.island}

    plain = {
        "format": 1,
        "level": level.name,
        "units": project.units,
        "engine": to_plain(project.engine),
        "gravity": vector((0.0, -character.gravity, 0.0)),
        **{name: value for name in _PULLS if (value := getattr(character, name))},
        **({"horizontal_drag": drag} if (drag := Tuning.of(project).horizontal_drag) else {}),
        "links": [
            {
                "from": end(start, arc.path[0]),
                "to": end(landing, arc.path[-1]),
                "velocity": vector(arc.shot.velocity),
                "speed": tidy(arc.shot.speed),
                "angle": tidy(arc.shot.angle),
                "time": tidy(arc.shot.time),
            }
            for start, landing, arc in navlinks
        ],
    }
    return json.dumps(plain, indent=1, ensure_ascii=False) + "\n"
