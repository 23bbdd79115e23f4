"""A small level that shows it. The numbers are our own."""

from attrs import evolve

from jumpcore.examples.parts import EXACT, GROUND, RUNNER, Example, box
from jumpcore.model import Level

EXAMPLE = Example(
    "Corner correction",
    "A head that clips a corner is moved aside, and the jump goes on. "
    "Its number is under Forgiveness.",
    "cm", EXACT, evolve(RUNNER, corner_correction=25), (GROUND,),
    Level(name="hatch", solids=(
        box("floor", -400, 700, -100, 0), box("roof", -400, -15, 170, 230), box("step", 150, 700, 0, 120),
    )),
    "10 12j 30>j 20", group="Forgiveness",
)  # fmt: skip
