"""A small level that shows it. The numbers are our own."""

from attrs import evolve

from jumpcore.examples.parts import PERSON, Example, box
from jumpcore.model import Engine, Jump, Level, Phase, Pogo, Running

EXAMPLE = Example(
    "Pogo",
    "Each bounce returns the highest speed of the last 15 ticks, less for a graze or a wall. Hold to charge.",
    "cm", Engine(hz=50, integrator="semi_implicit"),
    evolve(
        PERSON, gravity=2000, running=Running(acceleration=1500, air_braking=300),
        pogo=Pogo(
            jump="bounce", floor_scale=0.9, wall_scale=0.8, glancing_scale=0.5, charge_time=0.3, max_speed=1700,
        ),
    ),
    (Jump(name="bounce", phases=(Phase(name="flight", launch_speed=550),)),),
    Level(name="yard", solids=(
        box("floor", -400, 1600, -100, 0), box("left wall", -500, -400, -100, 700), box("step", 900, 1600, 0, 300),
        box("right wall", 1600, 1700, -100, 900),
    )),
    "20 140j 28> 140>j 100",
    group="Kinds of jump",
)  # fmt: skip
