"""A small level that shows it. The numbers are our own."""

from jumpcore.abilities.zone.settings import Wind, Zone
from jumpcore.examples.parts import EXACT, GROUND, RUNNER, Example, box, flight
from jumpcore.model import Jump, Level

EXAMPLE = Example(
    "Water and wind", "Sink to pass under the wall, and press jump again and again to swim up. An updraft follows.",
    "cm", EXACT, RUNNER, (GROUND, Jump(name="stroke", phases=(flight(480),))),
    Level(
        name="grotto",
        solids=(
            box("start", -300, 100, -520, 0), box("bed", 100, 1520, -520, -460), box("wall", 940, 1040, -200, 420),
            box("bank", 1520, 2120, -520, -40), box("top", 2120, 2520, -520, 480),
        ),
        zones=(
            Zone(id="pool", x=100, y=-460, width=1420, height=420, gravity_scale=0.4, max_fall_speed=260,
                 run_scale=0.6, jump="stroke"),
            Zone(id="updraft", x=1860, y=-40, width=260, height=480, wind=Wind(y=1900)),
        ),
    ),
    "30> 55 145> 3>j 17> 3>j 17> 3>j 17> 3>j 17> 3>j 10> 3>j 110> 120", group="The character",
)  # fmt: skip
