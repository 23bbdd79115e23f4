"""A small level that shows it. The numbers are our own."""

from attrs import evolve

from jumpcore.abilities.glide.settings import Glide
from jumpcore.examples.parts import EXACT, GROUND, RUNNER, Example, box
from jumpcore.model import Level

EXAMPLE = Example(
    "Glide", "Hold jump in a fall to sink slowly, for up to a second and a half until the next landing.",
    "cm", EXACT, evolve(RUNNER, glide=Glide(fall_speed=160, run_speed=700, duration=1.5)), (GROUND,),
    Level(name="ravine", solids=(
        box("start", -400, 60, -400, 0), box("spikes", 60, 1100, -400, -340, "hazard"),
        box("far side", 1100, 1700, -400, -60),
    )),
    "6> 125>j 20", group="The character",
)  # fmt: skip
