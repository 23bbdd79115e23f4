"""The values that a Godot game keeps outside a script that is in C#, or for Godot 3."""

from contextlib import suppress

from jumpcore.errors import InputError
from jumpcore.formats.godot.objects import SceneNode
from jumpcore.formats.godot.player import player_body, players_of
from jumpcore.formats.godot.project import TEXT_SCENES, GodotProject
from jumpcore.game.folder import GameFolder
from jumpcore.game.literals import numbers_in, scope_of
from jumpcore.game.other_engines.engines import GameEngine, SavedValues

_MOST_LEVELS = 40


def player_scripts(folder: GameFolder) -> dict[str, str]:
    """The scripts of the bodies that may be the player, likeliest first, each with its scene."""
    settings = min(folder.ending("project.godot"), key=len, default=None)
    nodes = players_of(GodotProject(folder, settings.rpartition("/")[0])) if settings else []
    scripts: dict[str, str] = {}
    for node in (it for it in nodes if it.script):
        scripts.setdefault(str(node.script), next(it.scene for it in node.lineage() if it.scene))
    return scripts


def godot_values(folder: GameFolder, engine: GameEngine, script: str, level: str | None) -> SavedValues:
    """The player is taken as it is in the level, whose overrides hide those of its own scene."""
    project = GodotProject(folder, engine.root)
    settings = project.resolve("res://project.godot") or ""
    key = f"physics/{'3d' if engine.profile.endswith('3d') else '2d'}/default_gravity"
    literals = [it for it in numbers_in(settings, folder.text(settings)) if it.key == key]
    own = _naming(project, script)
    holders = [it for scene in own for it in _naming(project, scene)]
    scenes = dict.fromkeys((*filter(None, [level]), *holders[:_MOST_LEVELS], *own))
    nodes = {it: node for it in scenes if (node := _in(project, it, script))}
    if not nodes:
        return SavedValues(tuple(literals))
    node = next(iter(nodes.values()))
    keys: dict[str, set[str]] = {}
    for field, assigned in node.properties.items():
        keys.setdefault(assigned.file.path, set()).add(f"{scope_of(assigned.section)}:{field}")
    for path, wanted in keys.items():
        found = numbers_in(path, folder.text(path))
        literals += [it for it in found if it.key.removesuffix(".x").removesuffix(".y") in wanted]
    levels = tuple(it for it, node in nodes.items() if node.parent)
    return SavedValues(tuple(literals), levels=levels, box=player_body(node).size or (0.0, 0.0))


def _naming(project: GodotProject, path: str) -> list[str]:
    """The scenes that name a file."""
    name = f'/{path.rpartition("/")[2]}"'
    return [it for it in project.paths if it.endswith(TEXT_SCENES) and name in project.peek(it)][:_MOST_LEVELS]


def _in(project: GodotProject, scene: str, script: str) -> SceneNode | None:
    with suppress(InputError):
        return next((node for node in project.scene(scene).walk() if node.script == script), None)
    return None
