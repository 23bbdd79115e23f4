"""What the bound does not model, and where. Nothing is ruled out from a place that has one of these within reach."""

from collections.abc import Iterable
from typing import NamedTuple

from jumpcore.abilities.lift.timetable import swept_bounds
from jumpcore.model import Solid
from jumpcore.model.levels.source import Unmodelled
from jumpcore.motion.geometry.world import World
from jumpcore.motion.play.setup import Setup
from jumpcore.reach.terrain.cells import Thing
from jumpcore.reach.terrain.geometry import Box

_SLACK = 1e-3  # Feet that rest on a thing are touching it.
_NAMED = 3  # A message names no more doubts than this.
_UNKNOWN_SIZE = 2  # A thing that has only a position is taken to reach this many body heights from there.


class Doubt(NamedTuple):
    reason: str
    playable: bool = True
    """Whether the search can play the thing, and so may still prove a hop that needs it."""
    helps: bool = True
    """False for a thing that can only end a play. The bound leaves it out, but a route that passes it says so."""
    solid_in: Box | None = None
    """For a thing that is known to be only a solid, the area in which the feet can touch it."""


def not_bounded(what: str, playable: bool = True) -> Doubt:
    return Doubt(f"the bound does not model {what}", playable)


def reasons(doubts: Iterable[Doubt]) -> str:
    texts = list(dict.fromkeys(doubt.reason for doubt in doubts))
    more = len(texts) - _NAMED
    return "; ".join(texts[:_NAMED]) + f"; and {more} more such things" * (more > 0)


def round_solid(solid: Solid, doubt: Doubt, world: World) -> Thing:
    """A doubt wherever the feet may be when they touch a solid, which must have y against gravity already."""
    return Thing(*_touching(Box(*swept_bounds(solid)), world), "doubt", doubt=doubt)


def round_unmodelled(rules: Setup, thing: Unmodelled) -> Thing:
    if area := thing.area:
        left, bottom, right, top = area.x, area.y, area.x + area.width, area.y + area.height
    else:
        assert thing.at is not None
        size = _UNKNOWN_SIZE * rules.world.height
        left, bottom, right, top = thing.at.x - size, thing.at.y - size, thing.at.x + size, thing.at.y + size
    corners = (rules.upright.inward((x, y, 0.0)) for x in (left, right) for y in (bottom, top))
    feet = _touching(Box.around(corners), rules.world)
    # A solid that may lend its unknown speed could lead anywhere. Round feet may get a little higher than a box does.
    confined = thing.acts_as == "solid" and thing.area and not rules.character.platform_speed_share
    solid_in = feet.grown(0.0, up=round_feet(rules)) if confined else None
    reason = f"“{thing.name}” is within reach, and is not modelled"
    doubt = Doubt(reason, playable=False, helps=thing.acts_as != "hazard", solid_in=solid_in)
    return Thing(*feet, "doubt", doubt=doubt)


def round_feet(rules: Setup) -> float:
    """The radius of the capsule or the circle that an imported level's player stands on, or 0."""
    return (source.round_feet or 0) * source.scale if (source := rules.level.source) else 0.0


def _touching(box: Box, world: World) -> Box:
    return box.grown(world.half_width + _SLACK, world.height + _SLACK, _SLACK)
