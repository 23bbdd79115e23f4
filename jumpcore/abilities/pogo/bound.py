"""Every floor and every wall may give a bounce of any speed up to the fastest."""

import math
from collections.abc import Iterator

from jumpcore.abilities.pogo.rule import PogoAbility
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.state import launch
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.bound.arcs.arc import Arc
from jumpcore.reach.bound.doubts import Doubt, not_bounded, round_solid
from jumpcore.reach.bound.launch import Launch, Touch
from jumpcore.reach.bound.throws import unbounded
from jumpcore.reach.terrain.cells import Thing
from jumpcore.reach.terrain.geometry import Box
from jumpcore.reach.terrain.surfaces import name_of

_DIAGONAL = math.sqrt(0.5)


class PogoBound(AbilityBound):
    covers = *PogoAbility.switches, *PogoAbility.details
    hinders_walking = True

    def __init__(self, rules: Setup) -> None:
        super().__init__(rules)
        self._jump, self._fastest = rules.jumps[str(rules.character.pogo.jump)], rules.character.pogo.max_speed
        least = launch(self._jump).velocity[1]
        self._power = (self._fastest or least) / least if least > 0 else 1.0

    def top_speed(self) -> float:
        """A wall has stopped the character before it bounces, so those bounces do not pile up."""
        forward = max((abs(phase.forward_speed or 0) for phase in self._jump.phases), default=0.0)
        return (self._fastest or 0.0) * _DIAGONAL + forward * max(1.0, self._power)

    def wall_reach(self, stride: float) -> float:
        return 0.0

    def on_foot(self, box: Box) -> Iterator[Launch]:
        yield Launch(self._bounce(1.0), box)
        yield Launch(self._jump, box)  # The bounce holds this jump too, but it guides the search and has its doubts.

    def at_touch(self, flight: Launch, touch: Touch) -> Iterator[Launch]:
        if touch.is_wall:
            yield flight.then(self._bounce(_DIAGONAL), touch.box)

    def _bounce(self, upwards: float) -> Arc:
        return self.launches.throws.arc(self.launches.throws.rise(self._jump, self._power * upwards))

    def doubts(self) -> Iterator[Doubt]:
        if self._fastest is None:  # Each bounce turns the speed of a run into height, so it can go on gaining.
            yield not_bounded("a pogo that has no fastest bounce")
        if self._jump.detector and self.rules.holds:
            yield not_bounded("a pogo with a detector")
        if self.character.platform_speed_share and any(solid.path for solid in self.rules.level.solids):
            yield not_bounded("a pogo with the speed that a floor lends")
        yield from (not_bounded(f"a pogo {what}") for what in unbounded(self.rules, [self._jump]))

    def areas(self) -> Iterator[Thing]:
        """Each bounce off a slope adds to the horizontal speed."""
        for index, solid in enumerate(map(self.rules.upright.solid, self.rules.level.solids)):
            if solid.points and solid.kind in ("solid", "one_way"):
                doubt = not_bounded(f"a pogo on the slopes of “{name_of(index, solid)}”")
                yield round_solid(solid, doubt, self.rules.world)
