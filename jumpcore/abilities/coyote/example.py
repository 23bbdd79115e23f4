"""A small level that shows it. The numbers are our own."""

from attrs import evolve

from jumpcore.examples.parts import EXACT, GROUND, RUNNER, Example, box
from jumpcore.model import Level

EXAMPLE = Example(
    "Coyote time",
    "Jump still works for a moment after running off an edge. Only such a late jump clears this gap. "
    "Its number is under Forgiveness.",
    "cm", EXACT, evolve(RUNNER, coyote_time=0.15), (GROUND,),
    Level(name="wide gap", solids=(box("start", -400, 300, -100, 0), box("far side", 850, 1400, -100, -60))),
    "44> 60>j 20", group="Forgiveness",
)  # fmt: skip
