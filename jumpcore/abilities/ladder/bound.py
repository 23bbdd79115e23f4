"""From anywhere on a ladder the character may fall, or make any jump that it has from a footing."""

from collections.abc import Iterator

from jumpcore.abilities.ladder.rule import climb_speed
from jumpcore.model import Jump
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.world import TOUCH
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.bound.launch import Box, Launch, Touch
from jumpcore.reach.bound.launches import Launches


class LadderBound(AbilityBound):
    covers = ("character.climb_speed",)

    def top_speed(self, rules: Setup) -> float:
        return climb_speed(rules)

    def at_touch(self, launches: Launches, flight: Launch, touch: Touch, places: set[int]) -> Iterator[Launch]:
        """A press finds the character on it. A fall, and a charge, start a tick's climb outside it."""
        (left, bottom, right, top), speed = touch.box, climb_speed(launches.rules)
        for each in (launches.drop, *launches.footing) if touch.kind == "ladder" else ():
            past = (
                2 * TOUCH if isinstance(each, Jump) and each.charge_time is None else speed * launches.rules.tuning.dt
            )
            what = launches.library.from_speed(each, speed) if isinstance(each, Jump) else each
            yield from (Launch(what, box) for box in launches.rows(Box(left - past, bottom - past, right + past, top)))


BOUND = LadderBound()
