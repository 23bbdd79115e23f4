"""The project that a scene belongs to, the scene's name in it, and where the player starts."""

import posixpath
from functools import lru_cache
from pathlib import PurePosixPath

import numpy as np

from jumpcore.errors import InputError
from jumpcore.formats.godot.geometry import global_transform, placed
from jumpcore.formats.godot.objects import SceneNode
from jumpcore.formats.godot.player import PlayerBody, find_players, player_body, players_of
from jumpcore.formats.godot.project import TEXT_SCENES, GodotProject
from jumpcore.formats.maps.files import Bundle, Files, base_name, beside
from jumpcore.formats.maps.meanings.words import has_word, of_name, words_of
from jumpcore.formats.maps.readers.godot.stage import instance_of
from jumpcore.formats.maps.shapes import XY

_MOST_FOLDERS_UP = 32
_MARKERS = ("Marker2D", "Position2D", "Node2D", "Area2D", "Sprite2D", "AnimatedSprite2D")
_START_WORDS = {"player", "hero", "spawn", "spawner", "start", "starting", "entry", "entrance", "respawn"}
_FILLERS = {"point", "pos", "position", "marker", "location", "level", "d", "default", "initial", "the"}


def project_of(files: Files, path: str) -> tuple[GodotProject, str]:
    """The scene's project, and the scene's path as that project's other files name it."""
    folders = list(dict.fromkeys(beside(path, "../" * up) for up in range(_MOST_FOLDERS_UP)))
    root = next((it for it in folders if _has(files, it, "project.godot")), None)
    if root is None:  # The likeliest root is then the one from which the scene's own paths lead to files.
        sections = GodotProject(files, folders[0]).file(path).sections
        wanted = [str(it.attributes.get("path")).removeprefix("res://") for it in sections if it.tag == "ext_resource"]
        root = max(folders, key=lambda folder: sum(_has(files, folder, name) for name in wanted[:20]))
    project = _shared(files, root) if isinstance(files, Bundle) else GodotProject(files, root)
    if root.startswith(".."):
        depth, text = 2 * root.count(".."), project.text(path)
        alike = (it for it in project.paths if base_name(it) == base_name(path) and it.count("/") == depth)
        path = next((it for it in alike if project.peek(it) == text), path)
    return project, path


_shared = lru_cache(1)(GodotProject)  # Files in memory never change, so the scenes of one drop share their work.
_players_of = lru_cache(1)(players_of)


def _has(files: Files, folder: str, name: str) -> bool:
    path = posixpath.normpath(f"{folder}/{name}")
    return files.find(path) == path


def level_name(project: GodotProject, path: str) -> str:
    """The file's name, after as many of its folders as it takes to tell it from the game's other scenes."""
    others = [f"/{it}" for it in project.paths if it != path] if project.settings else []
    parts = project.res_path(path).removeprefix("res://").split("/")
    endings = ["/".join(parts[-count:]) for count in range(1 + parts[-1][0].isdigit(), len(parts) + 2)]
    ending = next((it for it in endings if not any(other.endswith(f"/{it}") for other in others)), endings[-1])
    return str(PurePosixPath(ending).with_suffix(""))


def player_for(project: GodotProject, path: str, tree: SceneNode) -> tuple[PlayerBody | None, XY | None]:
    """The player, from this scene or else from another, and its feet in this scene if they are placed in it."""
    if inside := _players_2d(tree):
        body = player_body(inside[0])
        return body, (body.feet[0], body.feet[1])
    if not project.settings:
        return None, None
    for other in project.paths:
        if other != path and other.endswith(TEXT_SCENES) and base_name(path) in project.peek(other):
            instances, players = _contents(project, other)
            if (level := instances.get(path)) and players:
                body = player_body(players[0])
                into = global_transform(tree) @ np.linalg.pinv(global_transform(level))
                return body, tuple(placed(into, np.array(body.feet)).tolist())
    return next((player_body(it) for it in _players_of(project) if it.type.endswith("2D")), None), None


@lru_cache(16)  # A world that holds many rooms is asked about once for each.
def _contents(project: GodotProject, path: str) -> tuple[dict[str | None, SceneNode], list[SceneNode]]:
    """The first instance of each scene in this one, and its players."""
    try:
        tree = project.scene(path)
    except InputError:
        return {}, []
    return {node.scene: node for node in reversed(list(tree.walk()))}, _players_2d(tree)


def _players_2d(tree: SceneNode) -> list[SceneNode]:
    return [node for node in find_players(tree) if node.type.endswith("2D")]


def markers(nodes: list[SceneNode]) -> list[SceneNode]:
    """The nodes that the player could start on, likeliest first. Those that `is_start` accepts lead."""
    found = [it for it in nodes if it.parent and (is_start(it) or (it.type == "Marker2D" and instance_of(it) is it))]
    return sorted(found, key=lambda it: (not is_start(it), not has_word(it.name, "player|hero"), it.type != "Marker2D"))


def is_start(node: SceneNode) -> bool:
    """Whether it is named for the player's start and nothing else, unlike a "BulletSpawn" or a group of spawns."""
    if node.type not in _MARKERS and not node.unread:
        return False
    instances = (it for it in node.lineage() if it.parent and it.scene)
    if any(of_name(it.name).role in ("ignore", "unmodelled", "spring") for it in instances):
        return False
    named = (set(words_of(name).split()) - _FILLERS for name in (node.name, *node.groups))
    return any(words and words <= _START_WORDS for words in named) and not any(map(is_start, node.children))
