"""Pace, for a character that only the game's numbers can change."""

from contextlib import suppress

from attrs import evolve

from jumpcore.design.pace.jumps import paced_jump, shape_goals
from jumpcore.design.pace.scaling import at_pace
from jumpcore.errors import InputError, Path
from jumpcore.game.turning.following import bindings_of, bound_fields, game_jumps, importance, with_numbers
from jumpcore.game.turning.from_fields import numbers_for
from jumpcore.game.turning.from_results import Turned, turned_together
from jumpcore.game.turning.targets import Result
from jumpcore.model import Project
from jumpcore.model.paths import get, put_all
from jumpcore.motion.tuning import Tuning

_OF_A_LEVEL = ("solids", "zones", "fixtures")


def turned_by_pace(project: Project, pace: float) -> Turned:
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
