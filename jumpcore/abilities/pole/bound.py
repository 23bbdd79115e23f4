"""Poles and ledges have no bound, so each is a doubt as far away as a detector can see it."""

from collections.abc import Iterator

from jumpcore.motion.play.setup import Setup
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.doubts import DoubtArea, round_fixture


class PoleBound(AbilityBound):
    covers = ("jumps.detector",)

    def doubt_areas(self, rules: Setup) -> Iterator[DoubtArea]:
        detectors = [jump.detector for jump in rules.used_jumps if jump.detector]
        across = max((max(abs(d.near_forward), abs(d.far_forward)) + d.radius for d in detectors), default=0.0)
        above = max([0.0, *(max(d.near_up, d.far_up) + d.radius for d in detectors)])
        below = max([0.0, *(d.radius - min(d.near_up, d.far_up) for d in detectors)])
        for index, segment in rules.holds:
            (left, bottom, right, top), doubt = round_fixture(rules, index, segment)
            yield DoubtArea((left - across, bottom - above, right + across, top + below), doubt)


BOUND = PoleBound()
