"""What the bound does not model, and where. Nothing is ruled out from a place that has one of these within reach."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jumpcore.levels.bound.coverage import uncovered
from jumpcore.model import Solid
from jumpcore.model.level import Bounds
from jumpcore.model.source import Unmodelled
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.world import World

_SLACK = 1e-3  # Feet that rest on a thing are touching it.
_NAMED = 3  # Doubts in one message.
_UNKNOWN_SIZE = 2  # A thing that has only a position is taken to reach this many body heights from there.


class Doubt(NamedTuple):
    reason: str
    playable: bool = True
    """Whether the search can play it, and so may still prove a link that needs it."""


class DoubtArea(NamedTuple):
    """Where the feet are when the character may meet the thing, with y against gravity."""

    bounds: Bounds
    doubt: Doubt


def not_bounded(what: str) -> Doubt:
    return Doubt(f"the bound does not model {what}")


def reasons(doubts: Sequence[Doubt]) -> str:
    more = len(doubts) - _NAMED
    return "; ".join(doubt.reason for doubt in doubts[:_NAMED]) + f"; and {more} more such things" * (more > 0)


def doubts_everywhere(rules: Rules) -> list[Doubt]:
    """Those that come with the character, or with a thing whose place is not known."""
    character = rules.character
    moves, cap = character.moves, character.max_fall_speed or math.inf
    fields = [*uncovered(rules.tuning.engine), *uncovered(character), *uncovered(rules.level, nested=False)]
    if (moves.fast_fall_gravity or 1) < 1 or (moves.fast_fall_speed or math.inf) < cap:
        fields.append("a fast fall that is slower")
    nowhere = (thing for thing in rules.level.unmodelled if thing.at is None and thing.area is None)
    return [
        *map(not_bounded, fields),
        *(Doubt(f"“{thing.name}” is not modelled, and may be anywhere", playable=False) for thing in nowhere),
    ]


def doubt_areas(rules: Rules) -> tuple[DoubtArea, ...]:
    """Round each fixture, and each thing of the map that is not modelled."""
    things = (thing for thing in rules.level.unmodelled if thing.at or thing.area)
    return *_round_fixtures(rules), *(_round_unmodelled(rules, thing) for thing in things)


def round_solid(solid: Solid, name: str, world: World, on_slice: bool) -> Iterator[DoubtArea]:
    """For an upright solid. A hazard that is off the slice can only get in the way, so it raises no doubt."""
    if not on_slice and solid.kind != "hazard":
        reason = f"“{name}” is within reach at z = {solid.z or 0:g}, off the slice that reach works on"
        yield DoubtArea(_touching(solid.bounds, world), Doubt(reason, playable=False))
    for field in uncovered(solid):
        yield DoubtArea(_touching(solid.bounds, world), not_bounded(f"{field} of “{name}”"))


def _round_fixtures(rules: Rules) -> Iterator[DoubtArea]:
    """A jump with a detector can set off for a pole or a ledge from as far away as its capsule reaches."""
    detectors = [jump.detector for jump in rules.used_jumps if jump.detector]
    across = max((max(abs(d.near_forward), abs(d.far_forward)) + d.radius for d in detectors), default=0.0)
    above = max([0.0, *(max(d.near_up, d.far_up) + d.radius for d in detectors)])
    below = max([0.0, *(d.radius - min(d.near_up, d.far_up) for d in detectors)])
    lines = [(index, (list(segment), across, above, below)) for index, segment in rules.holds]
    lines += [(index, (rail.points, 0.0, 0.0, 0.0)) for index, rail in rules.rails.items()]
    for index, (points, aside, under, over) in lines:
        fixture, (xs, ys, _), reach = rules.level.fixtures[index], zip(*points, strict=True), rules.grab_reach + _SLACK
        bounds = min(xs) - aside - reach, min(ys) - under - reach, max(xs) + aside + reach, max(ys) + over + reach
        yield DoubtArea(bounds, Doubt(f"the {fixture.kind} “{fixture.name}” is within reach, and has no bound"))


def _round_unmodelled(rules: Rules, thing: Unmodelled) -> DoubtArea:
    if area := thing.area:
        left, bottom, right, top = area.x, area.y, area.x + area.width, area.y + area.height
    else:
        assert thing.at is not None
        size = _UNKNOWN_SIZE * rules.world.height
        left, bottom, right, top = thing.at.x - size, thing.at.y - size, thing.at.x + size, thing.at.y + size
    xs, ys, _ = zip(*(rules.upright.inward((x, y, 0.0)) for x in (left, right) for y in (bottom, top)), strict=True)
    doubt = Doubt(f"“{thing.name}” is within reach, and is not modelled", playable=False)
    return DoubtArea(_touching((min(xs), min(ys), max(xs), max(ys)), rules.world), doubt)


def _touching(bounds: Bounds, world: World) -> Bounds:
    (left, bottom, right, top), side = bounds, world.half_width + _SLACK
    return left - side, bottom - world.height - _SLACK, right + side, top + _SLACK
