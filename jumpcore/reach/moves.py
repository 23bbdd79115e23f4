"""The moves that a hop can be made with, and a project that has only some of them."""

from collections.abc import Collection

from attrs import evolve

from jumpcore.abilities.locks.rule import without_abilities
from jumpcore.model import Level, Project
from jumpcore.model.levels.checks import MOVES
from jumpcore.model.paths import put
from jumpcore.motion.play.control import ABILITIES


def main_move(moves: Collection[str]) -> str:
    """The most demanding of these moves."""
    return next((move for move in reversed(MOVES) if move in moves), "walk")


def without_pickups(project: Project, level: Level, names: Collection[str]) -> tuple[Project, Level]:
    """The project and the level as if these pickups opened no door and unlocked nothing."""
    if not names:
        return project, level
    project = without_abilities(project, ABILITIES, level.locked_abilities(level.pickup_numbers.keys() - set(names)))
    solids = tuple(evolve(solid, opens_with=None) if solid.opens_with in names else solid for solid in level.solids)
    pickups = tuple(evolve(pickup, unlocks=None) if pickup.id in names else pickup for pickup in level.pickups)
    return project, evolve(level, solids=solids, pickups=pickups)


def restricted(project: Project, level: Level, moves: Collection[str]) -> tuple[Project, Level]:
    """Take out the abilities and the things that only other moves need. The terrain takes out ladders itself."""
    if set(moves) >= MOVES.keys():
        return project, level
    project = project.tuning_only()
    unused = {each.name for each in ABILITIES if each.move_name and each.move_name not in moves}
    project = without_abilities(project, ABILITIES, unused)
    if "sprint" not in moves:
        project = put(project, ("character", "sprint_speed"), None)
    solids = tuple(solid if "spring" in moves else evolve(solid, spring=None) for solid in level.solids)
    level = evolve(level, solids=solids, fixtures=level.fixtures if "targeted" in moves else ())
    return project, level
