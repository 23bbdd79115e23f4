"""The moves that a link can be made with, and a project that has only some of them."""

from collections.abc import Collection

from attrs import evolve

from jumpcore.model import Level, Project
from jumpcore.model.level import MOVES


def main_move(moves: Collection[str]) -> str:
    """The most demanding of those that were made."""
    return next((move for move in reversed(MOVES) if move in moves), "walk")


def restricted(project: Project, level: Level, moves: Collection[str]) -> tuple[Project, Level]:
    """Without the abilities and the things that the other moves need. Ladders are for the terrain to leave out."""
    if set(moves) >= MOVES.keys():
        return project, level
    character, walls, own = project.character, project.character.walls, project.character.moves
    walls = walls if "wall_jump" in moves else evolve(walls, jump=None, dodge=None)
    character = evolve(
        character,
        air_jumps=character.air_jumps if "air_jump" in moves else (),
        walls=walls if "ledge" in moves else evolve(walls, ledge_grab=None),
        moves=own if "attack" in moves else evolve(own, attack=None, air_attack=None, dodge=None),
        pogo=character.pogo if "spring" in moves else evolve(character.pogo, jump=None),
    )
    solids = tuple(solid if "spring" in moves else evolve(solid, spring=None) for solid in level.solids)
    level = evolve(level, solids=solids, fixtures=level.fixtures if "targeted" in moves else ())
    return evolve(project, character=character, knobs=()), level
