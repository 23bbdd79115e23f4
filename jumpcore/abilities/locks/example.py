"""A small level that shows it. The numbers are our own."""

from attrs import evolve

from jumpcore.examples.parts import EXACT, GROUND, RUNNER, Example, box, pickup, thrown
from jumpcore.model import Check, Level

EXAMPLE = Example(
    "Locks and keys",
    "The key opens the door, and the boots behind it unlock the double jump. Reach shows what each is needed for.",
    "cm", EXACT, evolve(RUNNER, air_jumps=("double",)), (GROUND, thrown("double", 700)),
    Level(
        name="vault",
        solids=(
            box("hall", -300, 1500, -100, 0), box("shelf", -1050, -800, 100, 140),
            evolve(box("slab", -650, -450, -30, 0), crumbles_after=0.5, returns_after=2),
            evolve(box("door", 500, 560, 0, 250), opens_with="key"), box("lintel", 500, 560, 250, 600),
            box("tower", 1500, 1900, -100, 240),
        ),
        pickups=(
            pickup("key", -950, 170), pickup("coin", -200, 240), pickup("boots", 900, 30, "air_jump"),
            pickup("gem", 1750, 400),
        ),
        checks=(
            Check(start="hall", end="all pickups", expect="reachable"),
            Check(start="hall", end="tower", expect="unreachable", without=("boots",)),
        ),
    ),
    "18< 44<j 2< 34<j 6< 65 14> 54>j 2> 44>j 100> 24>j 2> 40>j 20", group="Levels",
)  # fmt: skip
