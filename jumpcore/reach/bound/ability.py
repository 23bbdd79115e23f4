"""What an ability adds to the bound. Its `bound.py` defines one subclass. An ability without that file is a doubt."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, ClassVar

from jumpcore.model import Jump
from jumpcore.motion.play.ability import Ability, Fall
from jumpcore.motion.play.modes import Button
from jumpcore.motion.play.setup import Setup
from jumpcore.reach.bound.doubts import Doubt
from jumpcore.reach.bound.launch import Launch, Move, Touch
from jumpcore.reach.terrain.cells import Thing
from jumpcore.reach.terrain.geometry import Box

if TYPE_CHECKING:
    from jumpcore.reach.bound.launches import Launches


class AbilityBound:
    """Each hook must allow for all that the ability's rule can do. It may allow for more."""

    covers: ClassVar[tuple[str, ...]] = ()
    """The fields that it allows for, as paths like those of `Ability.switches`. Any other that is set is a doubt."""
    button: ClassVar[Button] = "jump"
    """The button that makes its launches `in_the_air`."""
    air_rows: ClassVar[int] = 1
    """The parts into which each row of the air is cut for those launches. More make the bound tighter, and slower."""
    keeps_plain_flights: ClassVar[bool] = True
    """Whether a jump that touches nothing is just as `step` gives it, so that it is proved without playing it."""
    slows_falls: ClassVar[bool] = False
    """Whether it may make a fall in open air slower."""
    hinders_walking: ClassVar[bool] = False
    """Whether it may keep the character from walking to a chosen point of a floor."""

    def __init__(self, rules: Setup) -> None:
        self.rules, self.character = rules, rules.character

    def top_speed(self) -> float:
        """The greatest horizontal speed that it can give."""
        return 0.0

    def lasting_speed(self) -> float:
        """The greatest speed to which it can raise the top speed, if the character may carry that anywhere."""
        return 0.0

    def falls(self) -> Iterable[Fall]:
        """The caps and gravities that it may put in the place of the character's own."""
        return ()

    def areas(self) -> Iterable[Thing]:
        """The holds, the zones and the doubts that it adds to the terrain."""
        return ()

    def wall_reach(self, stride: float) -> float | None:
        """How far from a wall it acts, if it acts at one. No tick goes further than `stride`."""
        return None

    def footing_jumps(self) -> Iterable[tuple[str | None, Button]]:
        """The jumps that it adds wherever the character has a footing."""
        return ()

    def doubts(self) -> Iterable[Doubt]:
        """What it cannot bound, wherever the character is."""
        return ()

    def doubts_of_jump(self, jump: Jump) -> Iterable[str]:
        """What it cannot bound wherever this jump is made."""
        return ()

    def doubts_of_launch(self, launch: Launch) -> Iterable[Doubt]:
        return ()

    def doubts_at(self, touch: Touch) -> Iterable[Doubt]:
        return ()

    launches: "Launches"
    """This is set once the terrain is built. Only the hooks below may use it."""

    def on_foot(self, box: Box) -> Iterable[Launch]:
        """Its launches, other than `footing_jumps`, from feet that stand somewhere in this box."""
        return ()

    def off_a_brink(self, brink: Box, way: int) -> Iterable[Launch]:
        """Its launches once the ground has ended under the feet, somewhere in this box."""
        return ()

    def in_the_air(self, flight: Launch, box: Box) -> Iterable[Launch]:
        """Its launches from a box of open air that a flight may pass."""
        return ()

    def at_touch(self, flight: Launch, touch: Touch) -> Iterable[Launch]:
        """Its launches from something that a flight may touch."""
        return ()

    def climbs_onto(self, touch: Touch) -> Iterable[int]:
        """The surfaces that it can put the character on from there."""
        return ()

    def instead(self, launch: Launch) -> Iterable[Launch]:
        """What a launch may turn into, whatever it meets."""
        return ()

    def air_moves(self) -> list[Move] | None:
        """For measuring a miss: the moves that it can add to one flight, or None if it lets the character fly."""
        return []


@cache
def bound_of(ability: Ability) -> type[AbilityBound] | None:
    if module := ability.part("bound"):
        return next(each for each in AbilityBound.__subclasses__() if each.__module__ == module.__name__)
    return None


def bounds_in(rules: Setup) -> list[AbilityBound]:
    return [bound(rules) for ability in rules.abilities if (bound := bound_of(ability))]


def falls_in(rules: Setup) -> list[Fall]:
    """The character's own fall, and those of its abilities."""
    return [Fall(rules.character.max_fall_speed), *(fall for bound in bounds_in(rules) for fall in bound.falls())]
