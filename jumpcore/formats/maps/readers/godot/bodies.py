"""Bodies and areas, as objects with their shapes' outlines."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from jumpcore.errors import InputError
from jumpcore.formats.godot import geometry
from jumpcore.formats.godot.geometry import Floats
from jumpcore.formats.godot.objects import SceneNode
from jumpcore.formats.maps.layers import MapObject
from jumpcore.formats.maps.meanings.meaning import MOVES, SURFACE, Meaning
from jumpcore.formats.maps.meanings.words import is_harmless
from jumpcore.formats.maps.readers.godot.areas import SOLID_KILLS, Effect, TouchEffects, is_enemy
from jumpcore.formats.maps.readers.godot.locks import key_of
from jumpcore.formats.maps.readers.godot.stage import Stage, has_name, instance_of, painted_as_tile
from jumpcore.formats.maps.shapes import Box, Outline, around, middle_of_bottom, middle_of_top
from jumpcore.limits import MAX_MAP_PIECES
from jumpcore.model.levels.source import ZONE_ROLES

_WALKERS = ("CharacterBody2D", "RigidBody2D", "KinematicBody2D")
BODIES = ("StaticBody2D", "AnimatableBody2D", *_WALKERS)
STAYS_SOLID = "these are solid in Godot, so they are here, but their names suggest hazards: {}"
ROAMS = "these move, and nothing tells how far, so reach rules nothing out until they are given a role: {}"
BOUNCED_OFF = "a script may bounce the player off these, so reach rules nothing out near them: {}"
SOLID_LATER = "a script adds it to the player's mask"
SIDEWAYS = "a one-way that does not face up"
_DISABLED = 4  # A value of `process_mode`.


class BodyShape(NamedTuple):
    body: SceneNode  # A body or an area.
    node: SceneNode
    form: str
    points: Floats  # In the level.


def shapes_in(stage: Stage) -> Iterator[BodyShape]:
    count = 0
    for body in (it for it in stage.nodes if it.type in (*BODIES, "Area2D")):
        matrix = geometry.global_transform(body)
        for node in geometry.shape_nodes(body):
            if (shape := node.resource("shape")) and shape.unread:
                stage.unread[shape.unread].append(body)
            (form, points), whole = geometry.shape_points(node), matrix @ geometry.local_transform(node)
            if (count := count + len(points)) > 4 * MAX_MAP_PIECES:
                raise InputError(f"its shapes have more than the limit of {4 * MAX_MAP_PIECES:,} corners")
            if len(points):
                mirrored = form == "boundary" and np.linalg.det(whole) < 0
                yield BodyShape(body, node, form, geometry.placed(whole, points[::-1] if mirrored else points))


def add_shape(stage: Stage, touches: TouchEffects, shape: BodyShape, edges: Box) -> None:
    body, node, form, points = shape
    if not (outlines := _outlines(form, points, edges)):
        return
    is_area, behaviour = body.type == "Area2D", stage.motions.behaviour(node)
    (role, doubt, numbers, unlocks), remark = _effect(stage, touches, body, node)
    if role == "ignore" and remark != "disabled" and is_enemy(body) and stage.bounces:
        role, doubt, remark = "unmodelled", BOUNCED_OFF, "enemy"
    if role in ("solid", "one_way") and not behaviour and any(body.numbers("constant_linear_velocity", 0, 0)):
        behaviour, remark = SURFACE, "conveyor"
    name = label = stage.name(body)
    is_one_of_many = role in ("ignore", "hazard") or doubt == BOUNCED_OFF or (not role and is_harmless(name))
    if (holder := painted_as_tile(body)) or is_one_of_many:
        label = holder.children[0].name if holder else re.sub(r"(?<=\D)[\s\d_]*\d(?=/|$)", "", name)  # One row for all.
    if has_name(node) and len(geometry.shape_nodes(body)) > 1:
        name = f"{name}/{node.name}"
    remark = remark or (behaviour if role not in ("ignore", "pickup", None) else None)
    meaning = Meaning(f"{label} ({remark})" if remark else label, role, True, behaviour)
    if role in ZONE_ROLES and stage.found.body and len(outlines) == 1 and outlines[0].is_box:
        # An area acts once the player's shape is in it, and a zone once the middle of that is.
        (left, top, right, bottom), (wide, high) = outlines[0].bounds, stage.found.body
        outlines = (Outline.of(left - wide / 2, top - high / 2, right + wide / 2, bottom + high / 2),)
    bounds = around(it.bounds for it in outlines)
    track, course = stage.motions.track(node, bounds) if behaviour == MOVES else None, stage.motions.course(node)
    walks = body.type in _WALKERS and is_enemy(body)
    if behaviour == MOVES and track is None and role in ("solid", "one_way", "ladder") and not walks:
        track, doubt = edges, ROAMS  # It could carry the player anywhere.
    part = stage.part("Areas" if is_area else "Bodies", "objects", meaning, doubt)
    feet, key = (middle_of_bottom(bounds), None) if is_area else (middle_of_top(bounds), key_of(body))
    links = {name: it for name, it in (("key", key and key.path), ("unlocks", unlocks)) if it}
    links |= {"roams": "true"} if doubt == ROAMS else {}
    reference = body.path if role == "pickup" else ""
    part.objects.append(MapObject("", name, feet, outlines, track, course, {**dict(numbers), **links}, reference))


def _effect(stage: Stage, touches: TouchEffects, body: SceneNode, node: SceneNode) -> tuple[Effect, str | None]:
    """The shape's role, and a remark on why if that is not plain."""
    behaviour = stage.motions.behaviour(node)
    mode = next((mode for it in body.lineage() if (mode := it.get("process_mode"))), 0)
    if not behaviour and (node.get("disabled") or (mode == _DISABLED and not body.get("disable_mode"))):
        return Effect("ignore"), "disabled"
    if body.type == "Area2D":
        effect = touches.of_area(body)
    elif body.collision_layer & stage.mask:
        if touches.is_feared((body.name, *body.groups)):
            return Effect("hazard", SOLID_KILLS), None
        if node.get("one_way_collision"):
            up = faces_up(geometry.global_transform(body) @ geometry.local_transform(node))
            return (Effect("one_way"), None) if up else (Effect("unmodelled"), SIDEWAYS)
        named = touches.of_body(body).role
        if named == "spring" and body.script and not any(it.type == "Area2D" for it in instance_of(body).walk()):
            return Effect("spring"), None
        if named in ("unmodelled", *ZONE_ROLES) and not behaviour and body.script:
            return Effect("unmodelled"), "has a script"
        return Effect("solid", STAYS_SOLID if named == "hazard" and not behaviour else None), None
    elif body.collision_layer & stage.later_mask and not is_enemy(body):
        return Effect("unmodelled"), SOLID_LATER
    elif (effect := touches.of_body(body)).role not in ("hazard", "ladder") or is_enemy(body):
        return Effect("ignore"), "not in the player's mask"
    return (Effect("ignore"), "enemy") if is_enemy(body) and (behaviour or not effect.role) else (effect, None)


def _outlines(form: str, points: Floats, edges: Box) -> tuple[Outline, ...]:
    if form == "segments":
        ends = (((ax, ay), (bx, by)) for ax, ay, bx, by in points.round(4).reshape(-1, 4).tolist())
        return tuple(Outline((a, b), closed=False) for a, b in ends if a != b)
    outline = polygon(_half_plane(points, edges) if form == "boundary" else points, form == "curve")
    return (outline,) if outline else ()


def _half_plane(line: Floats, edges: Box) -> Floats:
    """The part of the box that is on the solid side of a world boundary."""
    corners, (along_x, along_y) = np.array(Outline.of(*edges).points), line[1] - line[0]
    depths = (corners - line[0]) @ (-along_y, along_x)
    kept = []
    for a, b in pairwise([0, 1, 2, 3, 0]):
        kept += [corners[a]] if depths[a] >= 0 else []
        if depths[a] * depths[b] < 0:
            kept.append(corners[a] + (corners[b] - corners[a]) * depths[a] / (depths[a] - depths[b]))
    return np.reshape(kept, (-1, 2))


def faces_up(matrix: Floats) -> bool:
    """Whether a one-way with this transform stops a fall, and not a move to the side or a rise."""
    return bool(matrix[1, 1] > abs(matrix[0, 1]))


def polygon(points: Floats, curved: bool = False) -> Outline | None:
    """Drops corners that repeat or lie on a straight side, so that a box is seen to be one. None if it has no area."""
    points = points.round(4)
    points = points[(points != np.roll(points, 1, axis=0)).any(axis=1)]
    before, after = points - np.roll(points, 1, axis=0), np.roll(points, -1, axis=0) - points
    points = points[np.abs(before[:, 0] * after[:, 1] - before[:, 1] * after[:, 0]) > 1e-9]
    return Outline(tuple(map(tuple, points.tolist())), curved=curved) if len(points) > 2 else None
