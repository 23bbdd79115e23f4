"""From anywhere on a ladder the character may fall, or make any jump that it has from a footing."""

from collections.abc import Iterator

from jumpcore.abilities.ladder.rule import climb_speed
from jumpcore.model import Jump
from jumpcore.motion.geometry.world import TOUCH
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.bound.launch import Launch, Touch


class LadderBound(AbilityBound):
    covers = ("character.climb_speed",)

    def top_speed(self) -> float:
        return climb_speed(self.rules)

    def at_touch(self, flight: Launch, touch: Touch) -> Iterator[Launch]:
        if touch.thing.kind != "ladder":
            return
        launches, speed = self.launches, climb_speed(self.rules)
        for each in (launches.drop, *launches.footing):
            # A plain jump starts on the ladder. A fall and a charged jump start up to a tick's climb outside it.
            past = 2 * TOUCH if isinstance(each, Jump) and each.charge_time is None else speed * self.rules.tuning.dt
            what = launches.library.from_speed(each, speed) if isinstance(each, Jump) else each
            yield from (Launch(what, box) for box in launches.rows(touch.box.grown(past, past)))
