"""A small level that shows it. The numbers are our own."""

from attrs import evolve

from jumpcore.examples.parts import EXACT, GROUND, RUNNER, Example, box, thrown
from jumpcore.model import Level

EXAMPLE = Example(
    "Springs", "Touching the top of a spring makes the jump that it names, whatever the buttons do.",
    "cm", EXACT, RUNNER, (GROUND, thrown("small spring", 1100), thrown("big spring", 1500)),
    Level(name="trampolines", solids=(
        box("start", -300, 200, -100, 0), evolve(box("small", 350, 600, -100, -40), spring="small spring"),
        evolve(box("big", 900, 1150, -100, 0), spring="big spring"), box("top", 1450, 2100, -100, 450),
    )),
    "8> 36>j 130> 20",
    group="Kinds of jump",
)  # fmt: skip
