"""A small level that shows it. The numbers are our own."""

from attrs import evolve

from jumpcore.abilities.lift.settings import Track
from jumpcore.examples.parts import EXACT, GROUND, RUNNER, Example, box
from jumpcore.model import Level

EXAMPLE = Example(
    "Moving platforms", "A ferry, a lift and a saw each follow a path. A jump keeps the speed of its floor.",
    "cm", EXACT, evolve(RUNNER, platform_speed_share=1), (GROUND,),
    Level(name="crossing", solids=(
        box("start", -300, 100, -200, 0),
        evolve(box("ferry", 150, 450, -40, 0), path=Track(by=((600, 0),), speed=240, pause=0.5)),
        box("island", 1150, 1750, -200, 0),
        evolve(box("saw", 1420, 1480, 20, 80, "hazard"), path=Track(by=((0, 300),), speed=200)),
        evolve(box("lift", 1780, 2020, -30, 0, "one_way"), path=Track(by=((0, 400),), speed=160, pause=0.5)),
        box("top", 2100, 2500, -200, 500),
    )),
    "5> 30>j 125 8> 32>j 20 40> 50 16> 10>j 190 8> 32>j 30", group="The character",
)  # fmt: skip
