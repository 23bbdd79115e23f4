"""A small level that shows it. The numbers are our own."""

from attrs import evolve

from jumpcore.examples.parts import EXACT, GROUND, RUNNER, Example, box
from jumpcore.model import Level

EXAMPLE = Example(
    "Ladder", "Up or down takes hold of a ladder. Jump, or climb off at either end.",
    "cm", EXACT, evolve(RUNNER, climb_speed=350), (GROUND,),
    Level(name="loft", solids=(
        box("floor", -400, 900, -100, 0), box("ladder", 270, 330, 0, 450, "ladder"),
        box("loft", 200, 900, 430, 450, "one_way"),
    )),
    "6> 22>j 75^ 30> 20", group="The character",
)  # fmt: skip
