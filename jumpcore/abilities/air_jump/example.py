"""A small level that shows it. The numbers are our own."""

from attrs import evolve

from jumpcore.examples.parts import EXACT, GROUND, RUNNER, Example, box, thrown
from jumpcore.model import Coyote, Jump, Level, Moves, Phase, Solid

EXAMPLE = Example(
    "Run and double jump",
    "Acceleration, a standing start, coyote time with a pre-jump, a buffer, an air jump and a fast fall.",
    "cm", EXACT,
    evolve(
        RUNNER, coyote_time=0.2, air_jumps=("double",), corner_correction=20, climb_speed=350,
        running=evolve(RUNNER.running, standing_start=0.8), moves=Moves(fast_fall_gravity=2, fast_fall_speed=2000),
        coyote=(Coyote(pre_jump="pre-jump"),),
    ),
    (
        GROUND, thrown("double", 700),
        Jump(name="pre-jump", phases=(Phase(name="linger", launch_speed=0, gravity_scale=0.25, duration=0.15),)),
    ),
    Level(name="course", solids=(
        box("start", -300, 200, -150, 0), box("spikes", 200, 1000, -150, -110, "hazard"),
        box("far side", 1000, 2400, -150, 0),
        Solid(id="hill", points=((1250, 0), (1600, 150), (1750, 150), (1750, 0))),
        box("ladder", 2000, 2060, 0, 400, "ladder"), box("deck", 1900, 2400, 380, 400, "one_way"),
    )),
    "36> 36>j 2> 40>j 90> 30 80^ 25> 20",
    group="The character",
)  # fmt: skip
