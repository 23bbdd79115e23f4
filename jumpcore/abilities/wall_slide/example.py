"""A small level that shows it. The numbers are our own."""

from attrs import evolve

from jumpcore.examples.parts import EXACT, GROUND, RUNNER, Example, box
from jumpcore.model import Level, Walls

EXAMPLE = Example(
    "Wall slide", "Push at a wall to fall slowly. The slide speeds up the longer it lasts.",
    "cm", EXACT, evolve(RUNNER, walls=Walls(slide_speed=100, slide_time=4)), (GROUND,),
    Level(name="well", solids=(
        box("start", -200, 500, -700, 0), box("wall", 800, 900, -700, 400), box("bottom", 500, 800, -700, -600),
    )),
    "50> 130>j 20", group="The character",
)  # fmt: skip
