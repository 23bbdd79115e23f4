"""Where nodes are, and the outlines of their collision shapes. In 2D, y is down."""

import math
from itertools import product

import numpy as np
from numpy.typing import NDArray

from jumpcore.formats.godot.objects import GodotObject, SceneNode

Floats = NDArray[np.float64]
"""Points in rows, or a transform as a square matrix whose last column is the origin."""

_ROUND_STEPS = 32  # The corners of a circle's polygon.
_OTHER_2D = ("TileMap", "TileMapLayer", "ParallaxLayer", "CanvasGroup", "CanvasModulate", "BackBufferCopy", "YSort", "")
_CONTROLS = ("Control", "Container", "Rect", "Panel", "Label", "Button", "Bar")
_OTHER_3D = ("GridMap", "Spatial", "KinematicBody", "RigidBody", "CollisionShape", "")


def _is_placed(node: SceneNode, dimensions: int) -> bool:
    """Whether it has a transform. Any other node, such as a `Node` or a `CanvasLayer`, cuts off its parent's."""
    if dimensions == 3:
        return node.type.endswith("3D") or node.type in _OTHER_3D
    return node.type.endswith(("2D", *_CONTROLS)) or node.type in _OTHER_2D


def carriers(node: SceneNode, dimensions: int = 2) -> list[SceneNode]:
    """The node, and the nodes above it that it moves with."""
    chain = [node]
    while (parent := chain[-1].parent) and _is_placed(parent, dimensions) and not chain[-1].get("top_level"):
        chain.append(parent)
    return chain


def global_transform(node: SceneNode, dimensions: int = 2) -> Floats:
    matrix = np.eye(dimensions + 1)
    for carrier in carriers(node, dimensions):
        matrix = local_transform(carrier, dimensions) @ matrix
    return matrix


def parent_transform(node: SceneNode) -> Floats:
    """From the coordinates that a 2D node's position is in to those of its tree."""
    chain = carriers(node)
    return global_transform(chain[1]) if len(chain) > 1 else np.eye(3)


def local_transform(node: SceneNode, dimensions: int = 2) -> Floats:
    if dimensions == 3:
        numbers = node.numbers("transform", 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)
        matrix = np.eye(4)
        matrix[:3, :3] = np.reshape(numbers[:9], (3, 3)) * node.numbers("scale", 1, 1, 1)
        matrix[:3, 3] = node.numbers("position", *numbers[9:])
        return matrix
    if "transform" in node.properties:
        return from_columns(node.numbers("transform", 1, 0, 0, 1, 0, 0))
    turn = node.number("rotation", math.radians(node.number("rotation_degrees", 0)))
    lean, (wide, tall) = turn + node.number("skew", 0), node.numbers("scale", 1, 1)
    axes = math.cos(turn) * wide, math.sin(turn) * wide, -math.sin(lean) * tall, math.cos(lean) * tall
    origin = node.numbers("position", node.number("offset_left", 0), node.number("offset_top", 0))
    matrix, pivot = from_columns((*axes, *origin)), node.numbers("pivot_offset", 0, 0)
    matrix[:2, :2][np.abs(matrix[:2, :2]) < 1e-5 * max(abs(wide), abs(tall))] = 0  # A saved right angle is rounded.
    matrix[:2, 2] += pivot - matrix[:2, :2] @ pivot
    return matrix


def from_columns(numbers: tuple[float, ...]) -> Floats:
    """The matrix of a `Transform2D`."""
    return np.array([numbers[0::2], numbers[1::2], (0, 0, 1)], float)


def placed(matrix: Floats, points: Floats) -> Floats:
    return points @ matrix[:-1, :-1].T + matrix[:-1, -1]


def shape_nodes(body: SceneNode) -> list[SceneNode]:
    """Only a body's own children give it shapes."""
    return [it for it in body.children if it.type.startswith(("CollisionShape", "CollisionPolygon"))]


def shape_points(node: SceneNode) -> tuple[str, Floats]:
    """The form of a 2D shape node, and its points.

    A "polygon" or a "curve" has corners, "segments" have their ends, and a "boundary" has two points on it. A boundary
    is solid on the right of the way from its first point to its second, as seen on the screen.
    """
    if node.type == "CollisionPolygon2D":
        points = node.array("polygon", 2)
        if node.get("build_mode"):
            return "segments", np.stack([points, np.roll(points, -1, axis=0)], axis=1).reshape(-1, 2)
        return "polygon", points
    match shape := node.resource("shape"):
        case GodotObject(type="RectangleShape2D"):
            half = shape.numbers("extents", *(side / 2 for side in shape.numbers("size", 20, 20)))
            return "polygon", np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], float) * half
        case GodotObject(type="CircleShape2D"):
            return "curve", _capsule(shape.number("radius", 10), 0)
        case GodotObject(type="CapsuleShape2D"):
            return "curve", _capsule(*_capsule_size(shape))
        case GodotObject(type="ConvexPolygonShape2D"):
            return "polygon", shape.array("points", 2)
        case GodotObject(type="ConcavePolygonShape2D"):
            return "segments", shape.array("segments", 4).reshape(-1, 2)
        case GodotObject(type="SegmentShape2D"):
            return "segments", np.array([shape.numbers("a", 0, 0), shape.numbers("b", 0, 10)], float)
        case GodotObject(type="SeparationRayShape2D" | "RayShape2D"):
            return "segments", np.array([(0, 0), (0, shape.number("length", 20))], float)
        case GodotObject(type="WorldBoundaryShape2D" | "LineShape2D"):
            x, y = shape.numbers("normal", 0, -1)
            return "boundary", np.array([(0, 0), (-y, x)], float) + np.multiply((x, y), shape.number("distance", 0))
    return "polygon", np.zeros((0, 2))


def corners_3d(node: SceneNode) -> Floats:
    """The corners of the box around a 3D shape node's shape."""
    match shape := node.resource("shape"):
        case GodotObject(type="BoxShape3D"):
            half = np.divide(shape.numbers("size", 1, 1, 1), 2)
        case GodotObject(type="SphereShape3D"):
            half = np.full(3, shape.number("radius", 0.5))
        case GodotObject(type="CapsuleShape3D" | "CylinderShape3D"):
            half = np.array([radius := shape.number("radius", 0.5), shape.number("height", 2) / 2, radius])
        case GodotObject(type="SeparationRayShape3D"):
            return np.array([(0, 0, 0), (0, 0, shape.number("length", 1))], float)
        case _:
            return shape.array("points", 3) if shape else np.zeros((0, 3))
    return np.array([half * signs for signs in product((-1, 1), repeat=3)])


def _capsule_size(shape: GodotObject) -> tuple[float, float]:
    """A capsule's radius, and half of its straight part. Godot sets the height last, and that can shrink the radius."""
    radius = shape.number("radius", 10)
    height = shape.number("height", max(30, 2 * radius))
    return min(radius, height / 2), max(height / 2 - radius, 0)


def _capsule(radius: float, half: float) -> Floats:
    angles = np.linspace(0, math.pi, _ROUND_STEPS // 2 + 1)
    end = np.stack([np.cos(angles), np.sin(angles)], axis=1).round(12) * radius + (0, half)
    return np.concatenate([end, -end])
