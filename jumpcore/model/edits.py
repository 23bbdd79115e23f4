"""Edits that touch more than one place, so that a project stays whole: renames, removals and reorders."""

import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from attrs import evolve

from jumpcore.errors import InputError, Path
from jumpcore.limits import MAX_NAME_LENGTH
from jumpcore.model.bindings import Binding, Bindings
from jumpcore.model.jumps.curve import with_mode
from jumpcore.model.jumps.jump import Jump, Phase
from jumpcore.model.levels.level import Level
from jumpcore.model.paths import inserted, put, put_all, without
from jumpcore.model.physics import STEPPED_ONLY
from jumpcore.model.project import Project
from jumpcore.model.references import redirected

T = TypeVar("T")


def fresh_name(wanted: str, taken: Iterable[str | None]) -> str:
    """`wanted`, or the same with the lowest number after it that is free."""
    used = set(taken)
    stem = re.sub(r" \d+$", "", wanted)[: MAX_NAME_LENGTH - 8]
    name, number = wanted, 1
    while name in used:
        number += 1
        name = f"{stem} {number}"
    return name


def set_value(project: Project, path: Path, value: Any) -> Project:
    """Set one field. A new name is carried to everything that refers to the old one."""
    match path:
        case ("jumps", int(index), "name"):
            jumps = put(project.jumps, (index, "name"), value)
            return _redirect_jump(project, jumps, project.jumps[index].name, value)
        case ("jumps", int(index), "phases", int(phase), "name"):
            jump = project.jumps[index]
            return _redirect_phase(project, index, put(jump, path[2:], value), jump.phases[phase].name, value)
        case ("jumps", int(index), "curve", int(key), "tangent"):
            return put(project, path[:-1], with_mode(project.jumps[index].curve, key, value))
        case ("levels", int(index), "solids", int(solid), "id"):
            return put(project, path[:2], _rename_solid(project.levels[index], solid, value))
        case ("levels", int(index), "pickups", int(pickup), "id"):
            return put(project, path[:2], _redirect_pickup(project.levels[index], pickup, value))
        case ("jumps", int(index), "detector") if value is None:
            name = project.jumps[index].name
            knobs = tuple(knob for knob in project.knobs if knob.jump != name or knob.parts[0] != "detector")
            return put(evolve(project, knobs=knobs), path, None)
        case ("knobs", int(index), "mode"):
            knob = project.knobs[index]
            return put(project, path[:2], evolve(knob, mode=value, cc=None if value == "pitch_bend" else knob.cc or 0))
        case ("knobs", int(index), "response") if value == "log":
            knob = project.knobs[index]  # A ratio cannot reach 0, so such an end moves to a hundredth of the other.
            low, high = knob.min or knob.max / 100, knob.max or knob.min / 100
            return put(project, path[:2], evolve(knob, response=value, min=low, max=high))
        case ("engine", "integrator") if value == "exact":
            plain: dict[str, Any] = STEPPED_ONLY
            return evolve(project, engine=evolve(project.engine, integrator=value, **plain))
    return put(project, path, value)


def with_bindings(project: Project, bindings: Bindings | None, **parts: Any) -> Project:
    """The project tied to other numbers, or to none, with any other `parts` replaced. Knobs on lost numbers go."""
    names = {None, *(bindings.values if bindings else ())}
    knobs = tuple(knob for knob in parts.pop("knobs", project.knobs) if knob.game_number in names)
    return evolve(project, bindings=bindings, knobs=knobs, **parts)


def with_paths(project: Project, maps: Callable[[str], str], game: Callable[[str], str]) -> Project:
    """The project with the path of each level's map passed through `maps`, and the game's folder through `game`."""
    sources = {index: level.source for index, level in enumerate(project.levels) if level.source}
    changes: dict[Path, str] = {("levels", index, "source", "file"): maps(it.file) for index, it in sources.items()}
    if project.bindings:
        changes["bindings", "folder"] = game(project.bindings.folder)
    return put_all(project, changes)


def remove_jump(project: Project, index: int) -> Project:
    """Its knobs and its uses go with it; its targets pass to the ground jump."""
    if len(project.jumps) == 1:
        raise InputError("A project needs at least one jump.")
    return _redirect_jump(project, without(project.jumps, index), project.jumps[index].name, None)


def remove_phase(project: Project, index: int, phase: int) -> Project:
    jump = project.jumps[index]
    if len(jump.phases) == 1:
        raise InputError("A jump needs at least one phase.")
    return _redirect_phase(
        project, index, with_phases(jump, without(jump.phases, phase)), jump.phases[phase].name, None
    )


def remove_key(project: Project, index: int, key: int) -> Project:
    """Its knobs go with it."""
    jump = project.jumps[index]
    if key == 0:
        raise InputError("The first key is the take-off, and cannot be deleted.")
    if len(jump.curve) == 2:
        raise InputError("A curve needs at least two keys.")
    shorter = evolve(jump, curve=without(jump.curve, key))
    return _redirect_keys(project, index, shorter, lambda old: None if old == key else old - (old > key))


def with_key_added(project: Project, index: int, jump: Jump, key: int) -> Project:
    """The project with a jump whose curve has gained this key. Knobs stay with the keys that they had."""
    return _redirect_keys(project, index, jump, lambda old: old + (old >= key))


def with_converted(project: Project, index: int, jump: Jump) -> Project:
    """The project with a jump that has gone from phases to a curve, or back. Knobs on what it had before go."""
    knobs = tuple(k for k in project.knobs if k.jump != jump.name or (k.phase, k.key) == (None, None))
    bindings = _rebound(project, lambda it: it if it.jump != jump.name or it.phase is None else None)
    return evolve(project, jumps=put(project.jumps, (index,), jump), knobs=knobs, bindings=bindings)


def fresh_phase_name(jump: Jump, wanted: str) -> str:
    return fresh_name(wanted, map(jump.phase_name, range(len(jump.phases))))


def cut_phase(jump: Jump, index: int, age: float, first: Phase, name: str) -> Jump:
    """Replace a phase by `first`, which lasts `age` seconds, and by a new phase that goes on for the rest of it."""
    phase = jump.phases[index]
    second = evolve(
        phase,
        name=fresh_phase_name(jump, name),
        launch_speed=None,
        duration=None if phase.duration is None else round(max(0.0, phase.duration - age), 10),
        min_duration=round(max(0.0, phase.min_duration - age), 10),
    )
    return evolve(jump, phases=(*jump.phases[:index], first, second, *jump.phases[index + 1 :]))


def move_phase(jump: Jump, old: int, new: int) -> Jump:
    return with_phases(jump, reordered(jump.phases, old, new))


def reordered(items: tuple[T, ...], old: int, new: int) -> tuple[T, ...]:
    return inserted(without(items, old), new, items[old])


def with_phases(jump: Jump, phases: tuple[Phase, ...]) -> Jump:
    """The jump with other phases. A new first phase that has no launch speed takes the old one's."""
    if phases[0].launch_speed is None:
        phases = put(phases, (0, "launch_speed"), jump.phases[0].launch_speed)
    return evolve(jump, phases=phases)


def remove_solid(level: Level, index: int) -> Level:
    """Checks that name the solid go with it."""
    name = level.solids[index].id
    checks = tuple(check for check in level.checks if name not in (check.start, check.end))
    return evolve(level, solids=without(level.solids, index), checks=checks)


def remove_pickup(level: Level, index: int) -> Level:
    """Checks that lead to it go with it, and its doors stay shut."""
    return _redirect_pickup(level, index, None)


def _redirect_pickup(level: Level, index: int, new: str | None) -> Level:
    old = level.pickups[index].id
    pickups = without(level.pickups, index) if new is None else put(level.pickups, (index, "id"), new)
    solids = tuple(evolve(solid, opens_with=new) if solid.opens_with == old else solid for solid in level.solids)
    checks = tuple(
        evolve(
            check,
            end=new if new and check.end == old else check.end,
            without=tuple(filter(None, (new if name == old else name for name in check.without))),
        )
        for check in level.checks
        if new or not (check.end == old or (not pickups and level.pickups_named(check.end)))
    )
    return evolve(level, pickups=pickups, solids=solids, checks=checks)


def _redirect_jump(project: Project, jumps: tuple[Jump, ...], old: str, new: str | None) -> Project:
    """The project with these jumps, and references to `old` pointed at `new` or, if that is None, dropped."""

    def new_name(name: str) -> str | None:
        return new if name == old else name

    return evolve(
        project,
        jumps=jumps,
        character=redirected(project.character, new_name, jumps[0].name),
        levels=redirected(project.levels, new_name, jumps[0].name),
        knobs=tuple(evolve(k, jump=new) if k.jump == old else k for k in project.knobs if new or k.jump != old),
        bindings=_rebound(project, lambda it: it if it.jump != old else evolve(it, jump=new) if new else None),
    )


def _redirect_phase(project: Project, index: int, jump: Jump, old: str | None, new: str | None) -> Project:
    knobs = []
    for knob in project.knobs:
        if old is None or (knob.jump, knob.phase) != (jump.name, old):
            knobs.append(knob)
        elif new is not None:
            knobs.append(evolve(knob, phase=new))

    def renamed(binding: Binding) -> Binding | None:
        if old is None or (binding.jump, binding.phase) != (jump.name, old):
            return binding
        return evolve(binding, phase=new) if new else None

    jumps = put(project.jumps, (index,), jump)
    return evolve(project, jumps=jumps, knobs=tuple(knobs), bindings=_rebound(project, renamed))


def _rebound(project: Project, change: Callable[[Binding], Binding | None]) -> Bindings | None:
    """The project's bindings with each field's changed, or dropped where that gives None."""
    bindings = project.bindings
    return bindings and evolve(bindings, fields=tuple(filter(None, map(change, bindings.fields))))


def _redirect_keys(project: Project, index: int, jump: Jump, new_place: Callable[[int], int | None]) -> Project:
    knobs = []
    for knob in project.knobs:
        if knob.key is None or knob.jump != jump.name:
            knobs.append(knob)
        elif (key := new_place(knob.key)) is not None:
            knobs.append(evolve(knob, field=f"curve.{key}.{knob.parts[-1]}"))
    return evolve(project, jumps=put(project.jumps, (index,), jump), knobs=tuple(knobs))


def _rename_solid(level: Level, index: int, new: str) -> Level:
    old = level.solids[index].id
    checks = tuple(
        evolve(check, start=new if check.start == old else check.start, end=new if check.end == old else check.end)
        for check in level.checks
    )
    return evolve(level, solids=put(level.solids, (index, "id"), new), checks=checks)
