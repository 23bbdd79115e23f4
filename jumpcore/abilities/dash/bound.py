"""A dash may be made from a floor or from any air that a flight passes, with no wait for its cooldown."""

from collections.abc import Iterator

from jumpcore.abilities.dash.aims import dash_names
from jumpcore.abilities.dash.rule import DashAbility
from jumpcore.motion.play.setup import Setup
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.bound.launch import Box, Launch, Touch
from jumpcore.reach.bound.launches import Launches
from jumpcore.reach.doubts import Doubt, not_bounded


class DashBound(AbilityBound):
    covers = *DashAbility.switches, *DashAbility.details
    button = "dodge"

    def on_foot(self, launches: Launches, box: Box) -> Iterator[Launch]:
        return self.in_the_air(launches, Launch(launches.drop, box), box)

    def in_the_air(self, launches: Launches, flight: Launch, box: Box) -> Iterator[Launch]:
        dash = launches.rules.character.dash
        for jump in launches.named(*dash_names(dash).values()) if flight.dashes < dash.count else ():
            yield flight.then(jump, box)._replace(dashes=flight.dashes + 1)

    def at_touch(self, launches: Launches, flight: Launch, touch: Touch, places: set[int]) -> Iterator[Launch]:
        character = launches.rules.character
        slides = character.walls.slide_speed and touch.kind in ("wall", "slanted")
        if slides and flight.dashes and character.dash.refill == "wall":
            yield from launches.from_touch(flight._replace(dashes=0), touch, places)

    def doubts(self, rules: Setup) -> Iterator[Doubt]:
        if rules.character.dash.refill == "cooldown":
            yield not_bounded("a dash that comes back in the air")


BOUND = DashBound()
