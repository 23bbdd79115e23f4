"""What the bound cannot follow through a zone is a doubt there. The modules beside this have the rest."""

from collections.abc import Iterator

from jumpcore.abilities.zone.bound.groups import groups_of, lasting_speed
from jumpcore.motion.play.setup import Setup
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.bound.doubts import Doubt, not_bounded
from jumpcore.reach.terrain.cells import Thing
from jumpcore.reach.terrain.geometry import Box

_SLACK = 1e-3
_FIELDS = "x y width height gravity_scale max_fall_speed run_scale wind.x wind.y jump guessed"


class ZoneBound(AbilityBound):
    covers = tuple(f"levels.zones.{name}" for name in _FIELDS.split())
    slows_falls, hinders_walking = True, True

    def lasting_speed(self) -> float:
        return lasting_speed(self.rules)

    def areas(self) -> Iterator[Thing]:
        yield from (Thing(*box, "zone") for group in groups_of(self.rules) for box in group.boxes)
        for index, zone in enumerate(self.rules.level.zones):
            assert self.rules.zones is not None
            area = Box(*self.rules.zones.round_feet(index)).grown(_SLACK, _SLACK, _SLACK)
            name = f"“{zone.id or f'zone {index + 1}'}”"
            if zone.guessed:
                guess = Doubt(f"{name} is within reach, and its numbers are a guess", playable=False)
                yield Thing(*area, "doubt", doubt=guess)
            elif what := next(_unbounded(self.rules, zone.jump), None):
                yield Thing(*area, "doubt", doubt=not_bounded(f"{what} in {name}"))


def _unbounded(rules: Setup, stroke: str | None) -> Iterator[str]:
    if any(jump.curve for jump in rules.used_jumps):
        yield "a curve"
    if any((jump.release_speed_scale or 0) > 1 for jump in rules.used_jumps):
        yield "a release cut above 1"
    if stroke and rules.jumps[stroke].charge_time is not None:
        yield "a charged stroke"
    if rules.character.platform_speed_share and any(solid.path for solid in rules.level.solids):
        yield "the speed that a moving solid lends"
    if any(rule.pre_jump for rule in rules.character.coyote):
        yield "a pre-jump"
