"""The parts of the engine code that an export may leave out: the abilities, and what only some jumps need."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, get_args

from jumpcore.model import Project
from jumpcore.model.params import Field, fields, is_value
from jumpcore.model.paths import is_set
from jumpcore.motion.play.control import ABILITIES

VERSION = "version_2"
"""Counts as a part that all data needs. Raise it when older code would misread new data."""

_DIRECTED = "jumps.phases.forward_speed jumps.phases.side_speed jumps.phases.hang"
_CUT_LIMITS = "jumps.release_above jumps.release_after jumps.release_within jumps.release_every_tick"
_CORE = {
    "exact": "",
    "substeps": "engine.substeps",
    "speed_step": "engine.speed_step",
    "drag": "character.drag",
    "fall_gravity": "character.fall_gravity_scale",
    "phases": "jumps.phases.duration jumps.phases.until_speed jumps.phases.ends_on_release "
    f"jumps.phases.min_duration {_DIRECTED}",
    "directed_phases": _DIRECTED,
    "curves": "jumps.curve",
    "release_cut": f"jumps.release_speed_scale jumps.release_speed_cap {_CUT_LIMITS}",
    "cut_limits": _CUT_LIMITS,
    "spring_button": "jumps.follows_button",
    "steering": "character.running jumps.phases.air_control jumps.stick_boost jumps.steering_lock jumps.run_bonus "
    f"jumps.takeoff_speed_scale {_DIRECTED}",
    "easing": " ".join(f"character.running.{it}" for it in ("easing", "friction", "air_easing", "air_friction")),
    "sprint": "character.sprint_speed character.running.sprint_scale",
    "sprint_scale": "character.running.sprint_scale",
    "run_bonus": "jumps.run_bonus",
    "takeoff_speed": "jumps.takeoff_speed_scale",
    "stick_boost": "jumps.stick_boost",
    "steering_lock": "jumps.steering_lock",
    "aim_modes": "jumps.aim.mode",
    "cues": "jumps.events",
    "animations": "jumps.phases.animation",
}
CORE = {name: tuple(paths.split()) for name, paths in _CORE.items()}
"""Each part's name in the templates, and the fields that call for it when they are not at their defaults."""
PARTS = CORE | {ability.name: tuple(map(".".join, ability.fields)) for ability in ABILITIES}


def needed(project: Project) -> list[str]:
    used = {ability.name for ability in ABILITIES if ability.is_used(project)}
    used |= {"exact"} & {project.engine.integrator}
    used |= {name for name, paths in PARTS.items() if any(is_set(project, path.split(".")) for path in paths)}
    return [name for name in PARTS if name in used]


@cache
def ports(file: str) -> dict[str, str]:
    """The text of each ability's port for one language, in tick order."""
    found = {ability.name: ability.folder.joinpath("ports").joinpath(file) for ability in ABILITIES}
    return {name: port.read_text(encoding="utf-8") for name, port in found.items() if port.is_file()}


def listed_in(code: str) -> list[str]:
    """The parts that exported code says it has. The first release's code has no such list."""
    found = re.search(r"\b(?:PARTS|Parts)\b[^=\n]*=\s*[\[{]([^\]}]*)", code)
    return re.findall(r"\w+", found[1]) if found else []


def title_of(part: str) -> str:
    return next((it.title for it in ABILITIES if it.name == part), part.replace("_", " ")).lower()


@cache
def declaration(path: str) -> Field:
    """The field at a path such as `jumps.phases.duration`. A coyote rule's path may have its mode in it."""
    owner: Any = Project
    for name in re.sub(r"(?<=\.coyote)\.\w+(?=\.)", "", path).split("."):
        field = fields(owner)[name]
        owner = (*get_args(field.type), field.type)[0]
    return field


def default_at(path: str) -> Any:
    field = declaration(path)
    return None if field.required else field.default


def leaves(path: str) -> Iterator[str]:
    """The path itself or, if it holds a group of fields, the path of each."""
    kind = declaration(path).type
    if not is_value(kind):
        yield path
        return
    for name in fields(kind):
        yield from leaves(f"{path}.{name}")
