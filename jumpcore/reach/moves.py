"""The moves that a hop can be made with, and a project that has only some of them."""

from collections.abc import Collection

from attrs import evolve

from jumpcore.model import Level, Project
from jumpcore.model.level import MOVES
from jumpcore.model.paths import field_at, put
from jumpcore.motion.play.control import ABILITIES


def main_move(moves: Collection[str]) -> str:
    """The most demanding of those that were made."""
    return next((move for move in reversed(MOVES) if move in moves), "walk")


def restricted(project: Project, level: Level, moves: Collection[str]) -> tuple[Project, Level]:
    """Without the abilities and the things that the other moves need. Ladders are for the terrain to leave out."""
    if set(moves) >= MOVES.keys():
        return project, level
    project = project.tuning_only()
    for ability in (each for each in ABILITIES if each.move_name and each.move_name not in moves):
        for path in ability.switch_fields:
            project = put(project, path, field_at(project, path).default)
    if "sprint" not in moves:
        project = put(project, ("character", "sprint_speed"), None)
    solids = tuple(solid if "spring" in moves else evolve(solid, spring=None) for solid in level.solids)
    level = evolve(level, solids=solids, fixtures=level.fixtures if "targeted" in moves else ())
    return project, level
