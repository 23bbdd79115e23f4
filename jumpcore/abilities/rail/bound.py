"""Rails have no bound, so each is a doubt where it can be caught."""

from collections.abc import Iterator

from jumpcore.motion.play.setup import Setup
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.doubts import DoubtArea, round_fixture


class RailBound(AbilityBound):
    def doubt_areas(self, rules: Setup) -> Iterator[DoubtArea]:
        return (round_fixture(rules, index, rail.points) for index, rail in rules.rails.items())


BOUND = RailBound()
