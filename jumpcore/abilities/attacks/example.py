"""A small level that shows it. The numbers are our own."""

from attrs import evolve

from jumpcore.examples.parts import EXACT, GROUND, RUNNER, Example, box
from jumpcore.model import Jump, Level, Moves, Phase

EXAMPLE = Example(
    "Leap and ground pound",
    "Attack leaps forwards; in the air it hangs, then launches down. Dodge hops backwards.",
    "cm", EXACT,
    evolve(RUNNER, max_fall_speed=None, moves=Moves(attack="leap", air_attack="pound", dodge="backflip")),
    (
        GROUND,
        Jump(name="leap", phases=(Phase(name="lunge", launch_speed=550, gravity_scale=2, forward_speed=1200),)),
        Jump(name="pound", phases=(
            Phase(name="wind-up", launch_speed=0, hang=True, duration=0.2),
            Phase(name="slam", launch_speed=-1800, forward_speed=0),
        )),
        Jump(name="backflip", phases=(Phase(name="flip", launch_speed=500, forward_speed=-250),)),
    ),
    Level(name="arena", solids=(
        box("start", -400, 60, -100, 0), box("far side", 600, 1000, -100, 0),
        box("spikes", 1000, 1150, -100, -20, "hazard"),
        box("post", 1150, 1230, -100, 0), box("more spikes", 1230, 1500, -100, -20, "hazard"),
    )),
    "5 40a 10 12> 26>j 30a 20 65d 20", "leap",
    group="Kinds of jump",
)  # fmt: skip
