"""The jumps of coyote time start anywhere that a fall off the edge can be within that time."""

import math
from collections.abc import Iterator
from functools import cached_property

from jumpcore.abilities.coyote.rule import coyote_rule, coyote_time
from jumpcore.abilities.coyote.settings import MOVEMENT_MODES
from jumpcore.motion.geometry.world import TOUCH
from jumpcore.reach.bound.ability import AbilityBound, falls_in
from jumpcore.reach.bound.arcs.arc import Arc
from jumpcore.reach.bound.doubts import Doubt, not_bounded
from jumpcore.reach.bound.holds import hold_at
from jumpcore.reach.bound.launch import Launch, Touch
from jumpcore.reach.terrain.geometry import Box

_RULE_FIELDS = "mode", "duration", "min_speed", "jump", "attack", "dodge", "pre_jump"


class CoyoteBound(AbilityBound):
    covers = "character.coyote_time", *(f"character.coyote.{name}" for name in _RULE_FIELDS)

    def off_a_brink(self, brink: Box, way: int) -> Iterator[Launch]:
        rules, launches, rule = self.rules, self.launches, coyote_rule(self.rules, "ground")
        if not (ticks := math.ceil(coyote_time(rules, rule) / rules.tuning.dt - 1e-6)):
            return
        pre_jump = launches.library.of(rules.jumps[rule.pre_jump])[0] if rule.pre_jump else None
        if pre_jump and "drop" in launches.moves:
            yield Launch(pre_jump, brink)
        jumps = launches.footing + launches.named(rule.jump, rule.attack, rule.dodge)
        for box in self._after_leaving(brink, way, (ticks - 1) * rules.tuning.dt, pre_jump):
            yield from (Launch(jump, box) for jump in jumps)

    def doubts_at(self, touch: Touch) -> Iterator[Doubt]:
        """Only the ground's rule is bounded."""
        walls = self.character.walls
        entered = {
            "wall": touch.is_wall and walls.slide_speed,
            "ledge": touch.is_wall and walls.ledge_grab is not None,
            "ladder": touch.thing.kind == "ladder",
            "pole": hold_at(self.rules, touch, rail=False),
            "rail": hold_at(self.rules, touch, rail=True),
        }
        for rule in (rule for rule in self.character.coyote if entered.get(rule.mode)):
            yield not_bounded(f"the coyote rule for {MOVEMENT_MODES[rule.mode].lower()}")

    def _after_leaving(self, brink: Box, way: int, time: float, pre_jump: Arc | None) -> list[Box]:
        """Where the feet can be within this time: out past the edge, or back under it."""
        tuning, hurry = self.rules.tuning, self._most_gravity_scale
        drop, rise = self.character.gravity * tuning.fall_gravity_scale * hurry * time * (time + tuning.dt) / 2, 0.0
        if pre_jump:
            drop, rise = max(drop, hurry * pre_jump.depth_at(time + tuning.dt)), pre_jump.top
        drop = min(drop, brink.bottom - self.launches.terrain.world.bottom + TOUCH)  # Any lower, it has fallen out.
        around = brink.grown(self.launches.library.fastest * time, drop, rise)
        if rise or not drop or brink.top > brink.bottom:
            return [around]
        under = around._replace(top=brink.bottom - min(drop, TOUCH))
        if way > 0:
            return [around._replace(left=brink.left), under._replace(right=brink.left - TOUCH)]
        return [around._replace(right=brink.right), under._replace(left=brink.right + TOUCH)]

    @cached_property
    def _most_gravity_scale(self) -> float:
        return max(fall.gravity_scale for fall in falls_in(self.rules))
