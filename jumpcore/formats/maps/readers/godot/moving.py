"""Which nodes do not stay as they are saved, because of an animation, a path, a script or their own physics."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
from attrs import Factory, define

from jumpcore.formats.godot.geometry import Floats, carriers, global_transform, parent_transform, placed
from jumpcore.formats.godot.objects import GodotObject, SceneNode
from jumpcore.formats.godot.syntax import Constructed
from jumpcore.formats.maps.layers import Course
from jumpcore.formats.maps.meanings.meaning import CHANGES, MOVES
from jumpcore.formats.maps.readers.godot import scripting
from jumpcore.formats.maps.readers.godot.animated import Timing, along_curve, course_of, timing_of
from jumpcore.formats.maps.shapes import Box, Outline

_DEFAULTS = {
    "position": Constructed("Vector2", (0, 0)),
    "scale": Constructed("Vector2", (1, 1)),
    **dict.fromkeys(("enabled", "collision_enabled", "monitoring", "collision_layer"), 1),
}


@define
class Travel:
    places: list[Floats] = Factory(list)
    """Where the node's origin goes, in its parent's coordinates."""
    turns: bool = False
    is_free: bool = False
    """Whether a script or physics may take it to other places than these."""
    timings: list[Timing | None] = Factory(list)
    """One for each thing that moves the node: its places over time, or None if those are not known."""


class Motions:
    def __init__(self, nodes: list[SceneNode], still: set[SceneNode]) -> None:
        """The nodes in `still`, such as the level's root, count as fixed whatever is done to them."""
        self._travels: dict[SceneNode, Travel] = {}
        self._switched: set[SceneNode] = set()
        self.reshaped: dict[SceneNode, SceneNode] = {}
        """Each node whose shape or scale a script sets, and the node that has the script."""
        for node in nodes:
            self._add_own(node)
        for node in (it for it in nodes if it.type == "RemoteTransform2D"):
            if (path := node.node_path("remote_path")) and (target := node.find(path)):
                self._follow(target, node)
        for node in still:
            self._travels.pop(node, None)
            self._switched.discard(node)
            self.reshaped.pop(node, None)

    def behaviour(self, node: SceneNode) -> str | None:
        if self._moving(node):
            return MOVES
        return CHANGES if self._switched.intersection(node.lineage()) else None

    def track(self, node: SceneNode, bounds: Box) -> Box | None:
        """All that something with these bounds covers as the node moves, if every part of its travel is known."""
        corners = np.reshape(bounds, (2, 2)).astype(float)
        for carrier, travel in self._moving(node):
            if travel.is_free or not (travel.places or travel.turns):
                return None
            origin, outer = global_transform(carrier)[:2, 2], parent_transform(carrier)
            if travel.turns:
                radius = np.hypot(*np.abs(corners - origin).max(axis=0))
                corners = np.array([origin - radius, origin + radius])
            steps = np.concatenate([[origin], *(placed(outer, it) for it in travel.places)]) - origin
            corners += [steps.min(axis=0), steps.max(axis=0)]
        left, top, right, bottom = corners.flatten().tolist()
        return left, top, right, bottom

    def course(self, node: SceneNode) -> Course | None:
        """The path of an area's shape, or of a body's that carries, if only one steady animation acts on it."""
        timing, body = self._timing(node), node.parent
        if timing is None or body is None or self._switched.intersection(node.lineage()) or node in self.reshaped:
            return None
        # A body that is kept in step with physics leaves its collision behind when only its parent moves.
        carries = body.type == "AnimatableBody2D" and (body in self._travels or not body.get("sync_to_physics", True))
        carries |= body.type == "CharacterBody2D" and not body.script
        return course_of(timing) if carries or body.type == "Area2D" else None

    def _timing(self, node: SceneNode, turning: bool = True) -> Timing | None:
        """The node's offsets in the level from where it is saved. Without `turning`, only its origin counts."""
        if len(moving := self._moving(node)) != 1:
            return None
        carrier, travel = moving[0]
        origin = global_transform(carrier)[:2, 2]
        swings = travel.turns and (turning or bool((global_transform(node)[:2, 2] != origin).any()))
        if travel.is_free or swings or len(travel.timings) != 1 or (timing := travel.timings[0]) is None:
            return None
        return Timing(timing.times, placed(parent_transform(carrier), timing.places) - origin)

    def _moving(self, node: SceneNode) -> list[tuple[SceneNode, Travel]]:
        return [(it, self._travels[it]) for it in carriers(node) if it in self._travels]

    def _travel(self, node: SceneNode) -> Travel:
        return self._travels.setdefault(node, Travel())

    def _add_own(self, node: SceneNode) -> None:
        if node.type in ("ParallaxLayer", "Parallax2D") or (node.type == "RigidBody2D" and not node.get("freeze")):
            self._travel(node).is_free = True
        for target, effect in scripting.effects(node):
            self._add(target, effect, node)
        for title, animation in _animations(node):
            root = node.find(node.node_path("root_node") or "..")
            for key in [key for key in animation.properties if re.fullmatch(r"tracks/\d+/path", key)]:
                path, _, name = animation.node_path(key).partition(":")
                if root and (animated := root.find(path)) and animation.get(key.replace("path", "enabled"), True):
                    timed = partial(timing_of, node, title, animation, key.removesuffix("/path"))
                    self._add_track(animated, name, animation.part(key.replace("path", "keys")), timed)

    def _add(self, node: SceneNode, effect: str, cause: SceneNode, timing: Timing | None = None) -> None:
        if effect == MOVES:
            travel = self._travel(node)
            travel.timings.append(timing)
            if node.type == "PathFollow2D" and node.parent:
                travel.places, travel.turns = _curve(node.parent), bool(node.get("rotates", True))
            else:
                travel.is_free = True
        elif effect == scripting.TURNS:
            self._travel(node).turns = True
        elif effect == CHANGES:
            self._switched.add(node)
        else:
            self.reshaped[node] = cause

    def _add_track(
        self, node: SceneNode, name: str, keys: GodotObject, timed: Callable[[Floats], Timing | None]
    ) -> None:
        values = keys.get("values")
        if not isinstance(values, list):  # A Bézier track has five numbers for each key: its value and two handles.
            curve = keys.array("points", 5 if name else 1)
            values = [*curve[:, 0], *(curve[:, :1] + curve[:, 2::2]).flat]
        name, _, axis = name.partition(":")
        if all(value == node.get(name, _DEFAULTS.get(name, 0)) for value in values):
            return
        if name == "position":
            (x, y), each = node.numbers("position", 0, 0), keys.part("values")
            spots = [(it, y) if axis == "x" else (x, it) for it in values if axis and isinstance(it, int | float)]
            spots += [each.numbers(key, 0, 0) for key in each.properties if not axis]  # type: ignore[misc]
            self._travel(node).places.append(places := np.array(spots, float).reshape(-1, 2))
            self._travel(node).timings.append(timed(places))
        elif name.startswith(("rotation", "global_rotation")):
            self._travel(node).turns = True
        elif re.fullmatch(scripting.PLACES, name):
            self._add(node, MOVES, node, _on_curve(node, name, values, timed))
        elif re.fullmatch(f"{scripting.SWITCHES}|{scripting.FORMS}", name) or "'queue_free'" in repr(values):
            self._switched.add(node)

    def _follow(self, target: SceneNode, remote: SceneNode) -> None:
        if self.behaviour(remote) == MOVES:
            x, y = global_transform(remote)[:2, 2]
            track, travel = self.track(remote, (x, y, x, y)), self._travel(target)
            travel.is_free |= track is None
            rotates = bool(remote.get("update_rotation", True))
            inward = np.linalg.pinv(parent_transform(target)).astype(float)
            plain = remote.get("update_position", True) and remote.get("use_global_coordinates", True)
            timing = self._timing(remote, rotates) if plain else None
            travel.timings.append(timing and Timing(timing.times, placed(inward, timing.places + np.array((x, y)))))
            if track:
                travel.turns |= rotates and any(it.turns for _, it in self._moving(remote))
                travel.places.append(placed(inward, np.array(Outline.of(*track).points)))


def _curve(path: SceneNode) -> list[Floats]:
    """A curve stays within its points and their handles."""
    curve = path.resource("curve")
    rows = curve.part("_data").array("points", 6) if curve else np.zeros((0, 6))
    return [rows[:, 4:], rows[:, 4:] + rows[:, :2], rows[:, 4:] + rows[:, 2:4]] if len(rows) else []


def _on_curve(node: SceneNode, name: str, values: list[Any], timed: Callable[[Floats], Timing | None]) -> Timing | None:
    """The timing of a `PathFollow2D` whose progress is animated, if its curve has only straight stretches."""
    curve = _curve(node.parent) if node.type == "PathFollow2D" and node.parent and "progress" in name else []
    straight = curve and all((handles == curve[0]).all() for handles in curve[1:])
    is_offset = node.get("h_offset") or node.get("v_offset")
    if not straight or is_offset or not all(isinstance(it, int | float) for it in values):
        return None
    timing = timed(np.array(values, float)[:, None])
    return timing and along_curve(timing, curve[0], name != "progress")


def _animations(node: SceneNode) -> Iterator[tuple[str, GodotObject]]:
    """The animations of an `AnimationPlayer`, apart from RESET, which only holds the saved values."""
    if node.type == "AnimationPlayer":
        for owner, key in [(node, "anims"), *((it, "_data") for it in _held(node, "libraries").values())]:
            yield from (named for named in _held(owner, key).items() if named[0] != "RESET")


def _held(owner: GodotObject, key: str) -> dict[str, GodotObject]:
    """The resources in a dictionary, which may also be saved as a property for each of them."""
    whole = owner.part(key)
    found = {name: whole.resource(name) for name in whole.properties}
    found |= {name[len(key) + 1 :]: owner.resource(name) for name in owner.properties if name.startswith(f"{key}/")}
    return {name: resource for name, resource in found.items() if resource}
