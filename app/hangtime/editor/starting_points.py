"""Projects to start from, in the order of the Examples menu."""

from attrs import evolve

from hangtime.editor.examples.games import GAMES
from hangtime.editor.examples.kinds import ABILITIES, KINDS
from hangtime.editor.examples.levels import LEVELS
from hangtime.editor.examples.shapes import FLOATY, FOUR_PHASES, SHAPES, SNAPPY

_GROUPS = {
    "One height, three feels": (FLOATY, SNAPPY, FOUR_PHASES),
    "Shapes": SHAPES,
    "The character": ABILITIES,
    "Kinds of jump": KINDS,
    "Levels": LEVELS,
    "Known games": GAMES,
}
STARTING_POINTS = tuple(evolve(point, group=group) for group, points in _GROUPS.items() for point in points)
FIRST_VISIT = FOUR_PHASES
