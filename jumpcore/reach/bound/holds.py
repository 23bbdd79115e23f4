"""What poles, ledges and rails share in the bound: where one is caught, and the jumps that leave it."""

from collections.abc import Iterator

from jumpcore.motion.geometry.segments import Segment, between
from jumpcore.motion.play.setup import Setup
from jumpcore.reach.bound.arcs.library import top_speed
from jumpcore.reach.bound.doubts import Doubt, not_bounded
from jumpcore.reach.bound.launch import Launch, Touch
from jumpcore.reach.bound.launches import Launches
from jumpcore.reach.terrain.cells import Hold, Thing
from jumpcore.reach.terrain.geometry import Box

_SLACK = 1e-3


def catching(rules: Setup, hold: Hold, over: float) -> Thing:
    """The area in which a flight may catch a hold, from up to `over` above or below it.

    A catch goes by the straight line from one tick to the next, which may cut a corner by a stride.
    """
    aside = rules.grab_reach + top_speed(rules) * rules.tuning.dt + _SLACK
    return Thing(*Box.around(hold.segment).grown(aside, over + _SLACK, over + _SLACK), "hold", hold=hold)


def hold_at(rules: Setup, touch: Touch, rail: bool) -> Hold | None:
    """The hold that is touched, if it is of the kind that is asked for: a rail, or else a pole or a ledge."""
    hold = touch.thing.hold
    return hold if hold and (hold.fixture in rules.rails) == rail else None


def jumps_off(launches: Launches, fixture: int, box: Box) -> Iterator[Launch]:
    """A fixture's own jump takes the place of the ground jump, unless another button makes that too."""
    rules, moves = launches.rules, launches.rules.character.moves
    own = launches.named(rules.level.fixtures[fixture].jump)
    replaced = own and rules.ground_jump.name not in (moves.attack, moves.dodge)
    others = (each for each in launches.footing if not (replaced and each is rules.ground_jump))
    return (Launch(each, box) for each in (*own, *others))


def doubts_if_buried(rules: Setup, fixture: int, segments: list[Segment]) -> Iterator[Doubt]:
    """A character that is put inside a solid is not stopped by it."""
    world, it = rules.world, rules.level.fixtures[fixture]
    for start, end in segments:
        hit = world.sweep(start, between(start, end), one_ways=False)
        if not world.is_free(start) or (hit and hit.fraction < 1 - 1e-6):
            yield not_bounded(f"the {it.kind} “{it.name}”, on which the character would be inside a solid")
            return
