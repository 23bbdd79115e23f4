"""What a jump's detector finds, and which of that it goes to."""

import math
from typing import NamedTuple

from jumpcore.model import Detector, Jump
from jumpcore.motion.aiming import NoArc, Shot, aim
from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.budget import spend
from jumpcore.motion.geometry.segments import Segment, between, gap, length, moved, nearest_on, nearest_to_segment
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.state import Flat, Vector
from jumpcore.motion.steering import direction_of


class Candidate(NamedTuple):
    fixture: int
    segment: Segment
    point: Vector
    """Where the jump would go: the segment's nearest point in the capsule, or else its nearest to the capsule."""
    score: float | None
    """Lower is better. None if it is rejected."""
    reason: str = ""


class Search(NamedTuple):
    candidates: list[Candidate]
    chosen: Candidate | None
    shot: Shot | None


def capsule(rules: Setup, detector: Detector, feet: Vector, facing: Flat) -> Segment:
    """The middles of its two ends."""
    x, z = rules.camera if detector.by_camera else facing
    near, far = detector.near_forward, detector.far_forward
    return moved(feet, (near * x, detector.near_up, near * z)), moved(feet, (far * x, detector.far_up, far * z))


def search(rules: Setup, jump: Jump, feet: Vector, facing: Flat, leaving: int | None = None) -> Search:
    """Score every pole and every segment of a ledge, but for the fixture that it is `leaving`."""
    if (detector := jump.detector) is None:
        return Search([], None, None)
    axis = capsule(rules, detector, feet, facing)
    tip = max(length(between(feet, end)) for end in axis) + detector.radius
    spend(len(rules.holds))
    candidates = []
    for fixture, segment in rules.holds:
        if fixture == leaving or gap(segment, feet) <= EPSILON:
            continue
        point = nearest_to_segment(segment, axis)
        if gap(axis, point) > detector.radius + EPSILON:
            candidates.append(Candidate(fixture, segment, point, None, "outside the detector"))
            continue
        point = _nearest_inside(axis, detector.radius, point, nearest_on(segment, feet))
        offset = between(feet, point)
        score = detector.distance_weight * length(offset) / tip + detector.angle_weight * _angle(facing, offset) / 90
        candidates.append(Candidate(fixture, segment, point, score))
    accepted = sorted((found.score, index) for index, found in enumerate(candidates) if found.score is not None)
    for _, index in accepted:
        spend(rules.tuning.engine.hz * rules.tuning.engine.substeps)  # Aiming is about a second's worth of steps.
        try:
            return Search(
                candidates, candidates[index], aim(rules.tuning, jump.aim, between(feet, candidates[index].point))
            )
        except NoArc as reason:
            candidates[index] = candidates[index]._replace(score=None, reason=f"no arc: {reason}")
    return Search(candidates, None, None)


def _nearest_inside(axis: Segment, radius: float, inside: Vector, wanted: Vector) -> Vector:
    """`wanted`, or the point where the way to it from `inside` leaves the capsule."""
    if gap(axis, wanted) <= radius:
        return wanted
    for _ in range(30):
        middle = moved(inside, between(inside, wanted), 0.5)
        inside, wanted = (middle, wanted) if gap(axis, middle) <= radius else (inside, middle)
    return inside


def _angle(facing: Flat, offset: Vector) -> float:
    """In degrees as seen from above, rounded to where C libraries agree."""
    x, z = direction_of(offset[0], offset[2]) or facing
    return round(math.degrees(math.atan2(abs(x * facing[1] - z * facing[0]), x * facing[0] + z * facing[1])), 8)
