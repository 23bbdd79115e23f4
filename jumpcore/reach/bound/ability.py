"""What an ability adds to the bound. Its `bound.py` has one of these as `BOUND`; without that file it is a doubt."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from jumpcore.model import Jump
from jumpcore.motion.play.ability import Ability
from jumpcore.motion.play.modes import Button
from jumpcore.motion.play.setup import Setup
from jumpcore.reach.bound.launch import Box, Launch, Touch
from jumpcore.reach.doubts import Doubt, DoubtArea
from jumpcore.reach.terrain.cells import Thing

if TYPE_CHECKING:
    from jumpcore.reach.bound.launches import Launches


class AbilityBound:
    """Whatever a hook gives must hold all that the rule can do. It may hold more."""

    covers: ClassVar[tuple[str, ...]] = ()
    """The fields that it allows for, as `Ability.switches` has them. Any other field that is set is a doubt."""
    button: ClassVar[Button] = "jump"
    """The one that makes its launches `in_the_air`."""
    air_rows: ClassVar[int] = 1
    """The parts into which each row of the air is cut for those launches. More make the bound tighter, and slower."""
    keeps_plain_flights: ClassVar[bool] = True
    """Whether a jump that touches nothing is just as `step` gives it, so that it is proved without playing it."""

    def top_speed(self, rules: Setup) -> float:
        """The greatest horizontal speed that it can give."""
        return 0.0

    def lasting_speed(self, rules: Setup) -> float:
        """The greatest that it can make of all the top speeds, if that may be carried anywhere."""
        return 0.0

    def areas(self, rules: Setup) -> Iterable[Thing]:
        """What it adds to the terrain: holds, and the zones in which a flight is handed over to `Crossings`."""
        return ()

    def wall_reach(self, rules: Setup, stride: float) -> float | None:
        """How far from a wall it acts, if it acts at one. No tick goes further than `stride`."""
        return None

    def footing_jumps(self, rules: Setup) -> Iterable[tuple[str | None, Button]]:
        """The jumps that it adds wherever the character has a footing."""
        return ()

    def on_foot(self, launches: "Launches", box: Box) -> Iterable[Launch]:
        """Its other launches from feet that stand somewhere in this box."""
        return ()

    def off_a_brink(self, launches: "Launches", brink: Box, way: int) -> Iterable[Launch]:
        """Its launches once the ground has ended under the feet, somewhere in this box."""
        return ()

    def in_the_air(self, launches: "Launches", flight: Launch, box: Box) -> Iterable[Launch]:
        """Its launches from a box of open air that a flight may pass."""
        return ()

    def at_touch(self, launches: "Launches", flight: Launch, touch: Touch, places: set[int]) -> Iterable[Launch]:
        """Its launches from something that a flight may touch. It adds what it can climb onto to `places`."""
        return ()

    def instead(self, launches: "Launches", launch: Launch) -> Iterable[Launch]:
        """What a launch may turn into, whatever it meets."""
        return ()

    def doubts(self, rules: Setup) -> Iterable[Doubt]:
        """What it cannot bound, wherever the character is."""
        return ()

    def doubt_areas(self, rules: Setup) -> Iterable[DoubtArea]:
        return ()

    def doubts_of_jump(self, rules: Setup, jump: Jump) -> Iterable[str]:
        """What it cannot bound wherever this jump is made."""
        return ()

    def doubts_of_launch(self, rules: Setup, launch: Launch) -> Iterable[Doubt]:
        return ()

    def doubts_at(self, rules: Setup, touch: Touch) -> Iterable[Doubt]:
        return ()


def bound_of(ability: Ability) -> AbilityBound | None:
    module = ability.part("bound")
    return module.BOUND if module else None


def bounds_in(rules: Setup) -> list[AbilityBound]:
    return [bound for ability in rules.abilities if (bound := bound_of(ability))]
