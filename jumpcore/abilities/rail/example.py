"""A small level that shows it. The numbers are our own."""

from jumpcore.examples.parts import EXACT, GROUND, RUNNER, Example, at, box
from jumpcore.model import Fixture, Level

EXAMPLE = Example(
    "Rail", "A jump's height is an offset above the rail, so the character follows its bends and lands back on it.",
    "cm", EXACT, RUNNER, (GROUND,),
    Level(
        name="grind", spawn=at(-250, 300), takeoff=at(0, 260),
        solids=(
            box("start", -450, -100, 200, 300), box("spikes", 1130, 1190, -150, 130, "hazard"),
            box("finish", 2250, 3000, -150, 0),
        ),
        fixtures=(
            Fixture(name="rail", kind="rail", speed=800, points=(
                at(0, 260), at(500, 60, 200), at(1100, 60, -200), at(1600, 200, 100), at(2100, 150),
            )),
        ),
    ),
    "5 40j 38 42j 45 45>j 30",
    group="Kinds of jump",
)  # fmt: skip
