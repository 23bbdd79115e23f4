"""A small level that shows it. The numbers are our own."""

from attrs import evolve

from jumpcore.examples.parts import EXACT, GROUND, RUNNER, Example, box
from jumpcore.model import Level, Moves

EXAMPLE = Example(
    "Hold down to drop", "Holding down in a fall makes it faster and steeper, to come down short of the spikes.",
    "cm", EXACT, evolve(RUNNER, moves=Moves(fast_fall_gravity=3, fast_fall_speed=2600)), (GROUND,),
    Level(name="drop", solids=(
        box("start", -400, 120, -500, 0), box("foot", 120, 630, -500, -400),
        box("spikes", 630, 1100, -500, -420, "hazard"),
    )),
    "14> 24>j 20>v 30", group="The character",
)  # fmt: skip
