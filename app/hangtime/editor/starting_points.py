"""Projects to start from, in the gallery's order. An ability's example names its group."""

from collections.abc import Sequence

from attrs import evolve

from jumpcore.examples.character import CHARACTER
from jumpcore.examples.games import GAMES
from jumpcore.examples.levels import LEVELS
from jumpcore.examples.parts import Example
from jumpcore.examples.shapes import FLOATY, FOUR_PHASES, SHAPES, SNAPPY
from jumpcore.motion.play.control import ABILITIES

_OF_ABILITIES = [module.EXAMPLE for ability in ABILITIES if (module := ability.part("example"))]
_GROUPS: dict[str, Sequence[Example]] = {
    "One height, three feels": (FLOATY, SNAPPY, FOUR_PHASES),
    "Shapes": SHAPES,
    "Forgiveness": (),
    "The character": CHARACTER,
    "Kinds of jump": (),
    "Levels": LEVELS,
    "Known games": GAMES,
}
STARTING_POINTS = tuple(
    evolve(example, group=group)
    for group, others in _GROUPS.items()
    for example in (*(each for each in _OF_ABILITIES if each.group == group), *others)
)
FIRST_VISIT = FOUR_PHASES
