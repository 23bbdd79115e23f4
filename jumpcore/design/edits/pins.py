"""The one pin: a dashed copy of the selected jump, and the baseline of a retune.

It is a project with no levels. Its first jump is the pinned one, and it is named after its ground jump. A pin from an
older link has no name, and holds that one jump and none of the abilities that make others. Of a game's bindings it
keeps only the numbers, so that a review can name those that have changed.
"""

from collections.abc import Iterable

from attrs import evolve

from jumpcore.model import Character, Jump, Level, Project
from jumpcore.model.bindings import Bindings
from jumpcore.model.edits import set_value


def pin_of(project: Project, selected: Jump) -> Project:
    jumps = selected, *(jump for jump in project.jumps if jump.name != selected.name)
    return Project(
        name=project.jumps[0].name,
        units=project.units,
        profile=project.profile,
        engine=project.engine,
        character=project.character,
        jumps=jumps,
        bindings=project.bindings and Bindings(engine=project.bindings.engine, numbers=project.bindings.numbers),
    )


def with_jump_renamed(pinned: Project, old: str, new: str) -> Project:
    """The pin follows a rename, or the baseline would use today's jump in place of the pinned one."""
    names = [jump.name for jump in pinned.jumps]
    if old not in names or new in names:
        return pinned
    renamed = set_value(pinned, ("jumps", names.index(old), "name"), new)
    return evolve(renamed, name=new) if pinned.name == old else renamed


def baseline_of(pinned: Project, project: Project) -> Project:
    """The pinned tuning in the project's levels. What the pin does not hold is as the project has it."""
    character = pinned.character
    if pinned.name is None:
        abilities = {str(path[0]) for path, _ in project.character.jump_references}
        character = evolve(character, **{name: getattr(project.character, name) for name in abilities})
    jumps = {jump.name: jump for jump in (*project.jumps, *pinned.jumps)}
    ground = jumps.pop(pinned.name if pinned.name and pinned.name in jumps else project.jumps[0].name)
    needed = named_jumps(character, project.levels)
    others = (jump for name, jump in jumps.items() if name in needed)
    return Project(
        units=project.units,
        profile=pinned.profile,
        engine=pinned.engine,
        character=character,
        jumps=(ground, *others),
        levels=project.levels,
        bindings=pinned.bindings,
    )


def named_jumps(character: Character, levels: Iterable[Level]) -> set[str]:
    """Besides the ground jump, only these can be made, so a baseline holds no others."""
    in_levels = (name for level in levels for _, name in level.jump_references)
    return {*in_levels, *(name for _, name in character.jump_references)}


def changed_baseline(pinned: Project, project: Project) -> Project | None:
    """`baseline_of`, unless the project still moves as that does."""
    old, now = baseline_of(pinned, project), {jump.name: jump for jump in project.jumps}
    same = (old.engine, old.character, old.jumps[0]) == (project.engine, project.character, project.jumps[0])
    return None if same and all(now.get(jump.name) == jump for jump in old.jumps) else old


def pinned_tuning(pinned: Project, project: Project) -> Project:
    """`baseline_of`, and also the pin's jumps that no move uses."""
    old = baseline_of(pinned, project)
    used = {jump.name for jump in old.jumps}
    rest = {jump.name: jump for jump in (*(() if pinned.name else project.jumps), *pinned.jumps)}
    return evolve(old, jumps=(*old.jumps, *(jump for name, jump in rest.items() if name not in used)))
