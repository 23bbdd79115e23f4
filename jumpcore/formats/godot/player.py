"""Which node of a scene is the player, and its box and feet."""

import re

import numpy as np
from attrs import frozen

from jumpcore.errors import InputError
from jumpcore.formats.godot import geometry
from jumpcore.formats.godot.objects import SceneNode
from jumpcore.formats.godot.project import TEXT_SCENES, GodotProject
from jumpcore.formats.godot.scripts import code_of
from jumpcore.formats.maps.files import base_name
from jumpcore.formats.maps.meanings.words import has_word

_BODIES = ("CharacterBody", "RigidBody", "KinematicBody")
_HAS_BODY = re.compile(r'type="(CharacterBody|RigidBody|KinematicBody)')
_INPUT = re.compile(r"\bInput\.(?i:is_?(action|key|physical|joy)|get_?(axis|vector|action|joy))|\.is_action")
_OTHERS = "enemy|enemie|npc|mob|boss|bullet|projectile|platform|ghost|death|dead|corpse|camera|crate|door"


@frozen(eq=False)
class PlayerBody:
    node: SceneNode
    size: tuple[float, float] | None
    """The width and height of the box around its shapes that are switched on, if it has any."""
    feet: tuple[float, ...]
    """The middle of that box's bottom, in the coordinates of the tree. In 2D, y is down."""
    origin: tuple[float, ...]
    """Where the node itself is."""
    round_feet: float | None
    """In 2D, the radius of a capsule or a circle that it stands on."""


def find_players(tree: SceneNode) -> list[SceneNode]:
    """The nodes that may be the player, likeliest first."""
    scores = {node: player_score(node) for node in tree.walk()}
    return sorted((node for node, score in scores.items() if score > 0), key=lambda node: -scores[node])


def wrapper_of(node: SceneNode) -> SceneNode:
    """The root of the instance that the node is directly under, or else the node itself."""
    return node.parent if node.parent and node.parent.scene and node.parent.parent and not node.scene else node


def player_score(node: SceneNode) -> int:
    """Above 0 for a body that reads the buttons or is called the player, and higher with each further sign."""
    is_body = node.type.startswith(_BODIES)
    if not is_body and not (node.type in ("Area2D", "Node2D") and has_word(node.name, "player") and node.script):
        return 0
    family = list(node.walk())
    wrapper = wrapper_of(node)
    names = " ".join(
        (node.name, wrapper.name, *node.groups, *(base_name(it or "") for it in (node.scene, node.script)))
    )
    code = "\n".join(dict.fromkeys(map(code_of, (wrapper, *family))))
    named, listens = has_word(names, "player|hero|protagonist"), bool(_INPUT.search(code))
    if not is_body:
        return int(listens and not any(it.type.startswith(_BODIES) for it in family))
    if not (named or listens):
        return 0
    signs = "jump" in code.lower(), any(it.type.startswith("Camera") for it in family), "Rigid" not in node.type
    return 4 * listens + 3 * named + sum(signs) - 5 * has_word(node.name, _OTHERS)


def players_of(project: GodotProject) -> list[SceneNode]:
    """The likeliest player of each scene that declares a body, likeliest first. Damaged scenes are passed over."""
    found = []
    for path in project.paths:
        if path.endswith(TEXT_SCENES) and _HAS_BODY.search(project.peek(path)):
            try:
                found += find_players(project.scene(path))[:1]
            except InputError:
                continue
    return sorted(found, key=lambda it: (-player_score(it), "addons/" in (it.script or ""), it.parent is not None))


def player_body(node: SceneNode) -> PlayerBody:
    dimensions = 2 if node.type.endswith("2D") else 3
    matrix = geometry.global_transform(node, dimensions)
    owners = [node] if node.type != "Node2D" else [it for it in node.children if it.type == "Area2D"][:1]
    shapes = [it for owner in owners for it in geometry.shape_nodes(owner)]
    corners, curves = [np.zeros((0, dimensions))], []
    for shape in [it for it in shapes if not it.get("disabled")] or shapes[:1]:
        form, points = geometry.shape_points(shape) if dimensions == 2 else ("", geometry.corners_3d(shape))
        corners.append(geometry.placed(geometry.global_transform(shape, dimensions), points))
        curves += corners[-1:] * (form == "curve")
    feet, size = matrix[:-1, -1], None
    if len(points := np.concatenate(corners)):
        low, high = points.min(axis=0), points.max(axis=0)
        feet, (width, height) = (low + high) / 2, (high - low)[:2].round(4).tolist()
        feet[1], size = (high if dimensions == 2 else low)[1], (width, height) if width and height else None
    radii = (round(float(np.ptp(it, axis=0).min()) / 2, 4) for it in curves if it[:, 1].max() == feet[1])
    radius = max(radii, default=0) or None
    return PlayerBody(node, size, tuple(feet.round(4).tolist()), tuple(matrix[:-1, -1].tolist()), radius)
