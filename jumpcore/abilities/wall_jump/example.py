"""A small level that shows it. The numbers are our own."""

from attrs import evolve

from jumpcore.examples.parts import EXACT, FALL, FULL_RISE, GROUND, RUNNER, Example, at, box
from jumpcore.model import Jump, Level, Walls

EXAMPLE = Example(
    "Walls and ledges", "Slide down a wall, jump backwards off it or dodge sideways along it, and catch the top.",
    "cm", EXACT,
    evolve(RUNNER, walls=Walls(slide_speed=150, jump="off wall", dodge="sideways", jump_reach=15, ledge_grab=40)),
    (
        GROUND,
        Jump(name="off wall", steering_lock=0.2, phases=(evolve(FULL_RISE, forward_speed=600), FALL)),
        Jump(name="sideways", phases=(evolve(FULL_RISE, forward_speed=0, side_speed=500), FALL)),
    ),
    Level(name="shaft", spawn=at(-250, 0), solids=(
        box("floor", -450, 1100, -100, 0), box("left wall", 200, 280, 200, 700), box("cliff", 600, 1100, 0, 560),
    )),
    "65> 28>j 8> 26<j 2< 26>j 50> 4^ 20> 20",
    group="The character",
)  # fmt: skip
