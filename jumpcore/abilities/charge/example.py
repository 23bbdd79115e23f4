"""A small level that shows it. The numbers are our own."""

from attrs import evolve

from jumpcore.examples.parts import EXACT, RUNNER, Example, box, thrown
from jumpcore.model import Level

EXAMPLE = Example(
    "Charged jump", "Hold the button to charge and let go to launch: half speed at once, full speed after 0.6 s.",
    "cm", EXACT, RUNNER, (evolve(thrown("ground", 1250), charge_time=0.6),),
    Level(name="steps", solids=(
        box("floor", -300, 1400, -100, 0), box("low step", 350, 750, 0, 80), box("high step", 750, 1400, 0, 420),
    )),
    "14> 4>j 34> 15 40j 70> 20",
    group="Kinds of jump",
)  # fmt: skip
