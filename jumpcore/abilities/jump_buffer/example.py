"""A small level that shows it. The numbers are our own."""

from attrs import evolve

from jumpcore.examples.parts import EXACT, GROUND, RUNNER, Example, box
from jumpcore.model import Level

EXAMPLE = Example(
    "Jump buffer",
    "A press just before landing is kept until the landing, so there is time to jump off a narrow post. "
    "Its number is under Forgiveness.",
    "cm", EXACT, evolve(RUNNER, coyote_time=None, jump_buffer=0.15), (GROUND,),
    Level(name="post", solids=(
        box("start", -400, 60, -100, 0), box("post", 440, 480, -100, 0), box("far side", 800, 1300, -100, 0),
    )),
    "8> 30>j 6> 60>j 20", group="Forgiveness",
)  # fmt: skip
