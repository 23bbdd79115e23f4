"""A small level that shows it. The numbers are our own."""

from attrs import evolve

from jumpcore.abilities.dash.settings import Dash
from jumpcore.examples.parts import EXACT, GROUND, RUNNER, Example, box
from jumpcore.model import Jump, Level, Phase

EXAMPLE = Example(
    "Dash", "Dodge dashes the way that the stick is held, once until landing. The second phase is the speed it leaves.",
    "cm", EXACT, evolve(RUNNER, dash=Dash(jump="dash", directions="eight", cooldown=0.3, up_scale=0.75)),
    (
        GROUND,
        Jump(name="dash", phases=(
            Phase(name="dash", launch_speed=0, forward_speed=1800, gravity_scale=0, duration=0.15),
            Phase(name="leave", forward_speed=600, air_control=1, gravity_scale=2),
        )),
    ),
    Level(name="chasm", solids=(
        box("start", -400, 60, -100, 0), box("far side", 850, 1500, -100, 0), box("cliff", 1500, 1900, -100, 400),
    )),
    "5> 34>j 20>d 80> 10 22j 26^d 20> 20", "dash",
    group="Kinds of jump",
)  # fmt: skip
