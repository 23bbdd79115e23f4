"""Poles, ledges and rails as shapes: their lines, the nearest place on them, and edits to their points."""

import math
from functools import lru_cache
from itertools import pairwise

from attrs import evolve

from hangtime.editor.canvas.lens import Lens
from hangtime.editor.common.camera import XY
from jumpcore import InputError, Point
from jumpcore.abilities.rail.spline import Spline
from jumpcore.design.numbers import tidy
from jumpcore.limits import MAX_FIXTURE_POINTS
from jumpcore.model import Fixture
from jumpcore.model.paths import inserted, without
from jumpcore.motion.segments import between, length, moved
from jumpcore.motion.state import Vector


def point_of(place: Vector) -> Point:
    return Point(x=place[0], y=place[1], z=place[2])


def shifted(point: Point, by: Vector) -> Point:
    return Point(x=tidy(point.x + by[0]), y=tidy(point.y + by[1]), z=tidy(point.z + by[2]))


@lru_cache(256)
def line_of(fixture: Fixture) -> list[Vector]:
    points = [point.xyz for point in fixture.points]
    return Spline(points).points if fixture.kind == "rail" else points


def nearest(fixture: Fixture, lens: Lens, place: XY) -> tuple[float, Vector]:
    """How far it is drawn from `place`, and its point that is drawn nearest."""
    line = line_of(fixture)
    found = [(math.dist(lens.of_level(line[0]), place), line[0])]
    for start, end in pairwise(line):
        point = moved(start, between(start, end), share_along(place, lens.of_level(start), lens.of_level(end)))
        found.append((math.dist(lens.of_level(point), place), point))
    return min(found)


def share_along(place: XY, a: XY, b: XY) -> float:
    """How far from `a` to `b` the nearest point to `place` is."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    return min(1.0, max(0.0, ((place[0] - a[0]) * dx + (place[1] - a[1]) * dy) / (dx * dx + dy * dy or 1)))


def middles(fixture: Fixture) -> list[Vector]:
    """Between each two of its points, on its line."""
    line, points = line_of(fixture), [point.xyz for point in fixture.points]
    if fixture.kind == "rail" and (len(line) - 1) % (len(points) - 1) == 0 and len(line) > 2 * len(points):
        pieces = (len(line) - 1) // (len(points) - 1)
        return line[pieces // 2 :: pieces]
    return [moved(start, between(start, end), 0.5) for start, end in pairwise(points)]


def with_point_after(fixture: Fixture, index: int) -> Fixture:
    """Half-way to the next point or, after the last, as far on again."""
    points = fixture.points
    if fixture.kind == "pole":
        raise InputError("A pole is one point. Make it a ledge or a rail to give it more.")
    if len(points) == MAX_FIXTURE_POINTS:
        raise InputError(f"A {fixture.kind} can have at most {MAX_FIXTURE_POINTS} points.")
    if index == len(points) - 1:
        new = shifted(points[-1], between(points[-2].xyz, points[-1].xyz))
    else:
        step = length(between(points[index].xyz, points[index + 1].xyz))
        digits = 2 - math.floor(math.log10(step or 1))  # No finer than a hundredth of the way.
        x, y, z = (round(at, digits) + 0.0 for at in middles(fixture)[index])
        new = Point(x=x, y=y, z=z)
    return evolve(fixture, points=inserted(points, index + 1, new))


def without_point(fixture: Fixture, index: int) -> Fixture:
    if len(fixture.points) == 2:
        raise InputError(f"A {fixture.kind} needs two points. To delete all of it, select its line.")
    return evolve(fixture, points=without(fixture.points, index))


def as_kind(fixture: Fixture, kind: str, size: float) -> Fixture:
    """A pole keeps the first point, and what was a pole gains a second."""
    points = fixture.points
    if kind == "pole":
        points = points[:1]
    elif len(points) == 1:
        points = (*points, shifted(points[0], (2 * size, 0.0, 0.0)))
    return evolve(fixture, kind=kind, points=points, speed=fixture.speed if kind == "rail" else None)
