"""A small level that shows it. The numbers are our own."""

from attrs import evolve

from jumpcore.examples.parts import EXACT, GROUND, RUNNER, Example, box
from jumpcore.model import Level, Walls

EXAMPLE = Example(
    "Ledge grab", "Push at a wall while falling to catch its top. Up climbs onto it, and down lets go.",
    "cm", EXACT, evolve(RUNNER, walls=Walls(ledge_grab=40)), (GROUND,),
    Level(name="cliff", solids=(box("floor", -200, 600, -100, 0), box("cliff", 600, 1100, -100, 250))),
    "40> 45>j 20 4^ 20> 20", group="The character",
)  # fmt: skip
