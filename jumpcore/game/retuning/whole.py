"""Ask for results or for a pace. In a tied project the game's numbers turn, and in any other the fields do."""

from collections.abc import Mapping
from contextlib import suppress

from attrs import evolve

from jumpcore.design.numbers import significant
from jumpcore.design.pace.jumps import paced_jump, shape_goals
from jumpcore.design.pace.scaling import at_pace
from jumpcore.design.solve.locks import broken_locks, hold_locks
from jumpcore.design.solve.results import Miss
from jumpcore.design.solve.solver import solve
from jumpcore.errors import InputError, Path
from jumpcore.game.turning import Turned, expressed, turned_to
from jumpcore.game.turning.following import bindings_of, bound_fields, game_jumps, importance, with_numbers
from jumpcore.game.turning.from_fields import numbers_for
from jumpcore.game.turning.from_results import turned_together
from jumpcore.game.turning.targets import Result
from jumpcore.limits import MAX_BATCH_TICKS
from jumpcore.model import Goals, Project
from jumpcore.model.paths import get, put, put_all
from jumpcore.motion.budget import Budget
from jumpcore.motion.tuning import Tuning

_OF_A_LEVEL = ("solids", "zones", "fixtures")


def with_results(project: Project, goals: Mapping[str, float], jump: int = 0) -> Turned:
    if not goals:
        return Turned(project)
    if project.bindings and jump in game_jumps(project):
        return turned_to(project, goals, jump)
    solution = solve(Tuning.of(project), project.jumps[jump], Goals(**goals))
    return Turned(put(project, ("jumps", jump), solution.jump), solution.misses)


def with_pace(project: Project, pace: float) -> Turned:
    """The whole character, `pace` times as quick. If a jump has a time locked, nothing changes, and that is a miss."""
    if pace == 1:
        return Turned(project)
    locks = {name: value for jump in project.jumps for name, value in jump.locks.given.items() if name.endswith("time")}
    if locks:
        return Turned(project, tuple(Miss(name, value, None, (name,)) for name, value in locks.items()))
    with Budget("changing the pace", MAX_BATCH_TICKS).counting():
        if project.bindings:
            return _turned_by_pace(project, pace)
        quicker = evolve(project, character=at_pace(project.character, pace))
        old, new = Tuning.of(project), Tuning.of(quicker)
        return Turned(evolve(quicker, jumps=tuple(paced_jump(old, new, jump, pace) for jump in project.jumps)))


def with_run_speed(project: Project, speed: float, digits: int = 4) -> Project:
    """The sprint keeps its proportion, where it can. Raises `InputError` if the locks or the game forbid it."""
    character, speed = project.character, significant(speed, digits)
    changes: dict[Path, float] = {("character", "run_speed"): speed}
    if character.sprint_speed and character.run_speed and project.bindings is None:
        changes["character", "sprint_speed"] = significant(character.sprint_speed * speed / character.run_speed, digits)
    return with_fields(project, changes)


def with_fields(project: Project, changes: Mapping[Path, float]) -> Project:
    """Sets fields as typing does: the locks hold, and a tied game's numbers turn. Raises `InputError` otherwise."""
    edited = put_all(project, changes)
    if project.bindings:
        return expressed(project, edited)
    jumps = tuple(hold_locks(project, edited, index) for index in range(len(edited.jumps)))
    for old, new in zip(project.jumps, jumps, strict=True):
        if len(broken := broken_locks(Tuning.of(edited), new)) > len(broken_locks(Tuning.of(project), old)):
            raise InputError(broken[0].text(project.units))
    return evolve(edited, jumps=jumps)


def _turned_by_pace(project: Project, pace: float) -> Turned:
    """The misses are those of the ground jump. A spring that the game has no number for stays as the game has it."""
    own, scaled = sorted(game_jumps(project)), _with_fields_at(project, pace)
    old, new = Tuning.of(project), Tuning.of(scaled)
    shapes = {index: shape_goals(old, new, project.jumps[index], pace) for index in own}
    goals = {Result(0, name): value for name, value in shapes[0].items()}
    heights = {Result(index, "apex_height"): shapes[index]["apex_height"] for index in own[1:] if shapes[index]}
    turned = turned_together(scaled, goals, heights)
    in_game = {name for level in project.levels for path, name in level.jump_references if path[0] in _OF_A_LEVEL}
    others: dict[Path, object] = {
        ("jumps", index): paced_jump(old, Tuning.of(turned.project), jump, pace)
        for index, jump in enumerate(project.jumps)
        if index not in own and jump.name not in in_game
    }
    return evolve(turned, project=put_all(turned.project, others))


def _with_fields_at(project: Project, pace: float) -> Project:
    """Where the numbers cannot give every field its value at this pace, those that shape the jump most come first."""
    ideal = evolve(project, character=at_pace(project.character, pace), jumps=at_pace(project.jumps, pace))
    bound = sorted((field for field in bound_fields(project) if field.formula.names), key=importance)
    wanted: dict[Path, float] = {field.path: get(ideal, field.path) for field in bound}
    with suppress(InputError):
        return with_numbers(project, numbers_for(project, wanted))
    numbers, possible = bindings_of(project).values, dict[Path, float]()
    for path, value in wanted.items():
        with suppress(InputError):
            numbers = dict(numbers_for(project, possible | {path: value}))
            possible[path] = value
    return with_numbers(project, numbers)
