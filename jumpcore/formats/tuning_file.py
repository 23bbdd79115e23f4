"""Read the `tuning.json` of an export, which is a project's units, engine, character and jumps, and often its link."""

from typing import Any

from attrs import evolve

from jumpcore.errors import InputError
from jumpcore.formats.link import read_link
from jumpcore.formats.values import from_plain
from jumpcore.model import Project

_BESIDE_THE_TUNING = ("$schema", "link")


def is_tuning(data: Any) -> bool:
    """An export has no `format`, and names its schema or its link."""
    if not isinstance(data, dict) or "format" in data:
        return False
    return "jumps" in data and any(key in data for key in _BESIDE_THE_TUNING)


def tuning_from_plain(data: dict[str, Any]) -> Project:
    """Use the file's own numbers, which may have been edited. Its link gives the rest, such as levels and locks."""
    tuning = from_plain(Project, {key: value for key, value in data.items() if key not in _BESIDE_THE_TUNING})
    if not data.get("link"):
        return tuning
    try:
        return _with_the_rest(tuning, read_link(str(data["link"]))[0])
    except InputError:
        return evolve(tuning, notes="Only the tuning was opened. The file's link is damaged, or no longer fits it.")


def _with_the_rest(tuning: Project, linked: Project) -> Project:
    if tuning.units != linked.units:
        raise InputError("the link's levels are in other units")
    locks = {jump.name: jump.locks for jump in linked.jumps}
    jumps = tuple(evolve(jump, locks=locks.get(jump.name, jump.locks)) for jump in tuning.jumps)
    return evolve(linked, engine=tuning.engine, character=tuning.character, jumps=jumps)
