"""A small level that shows it. The numbers are our own."""

from attrs import evolve

from jumpcore.examples.parts import EXACT, GROUND, RUNNER, Example, at, box
from jumpcore.model import Aim, Detector, Fixture, Level

_REACH = Detector(near_forward=250, near_up=100, far_forward=500, far_up=100, radius=220)
EXAMPLE = Example(
    "Poles and ledges",
    "Each jump looks in its capsule for the best pole or piece of ledge, and arrives there exactly.",
    "cm", EXACT, RUNNER,
    (
        evolve(GROUND, steering_lock=0.2, aim=Aim(gravity_scale=2), detector=Detector(
            near_forward=0, near_up=200, far_forward=200, far_up=200, radius=120, by_camera=True,
        )),
        evolve(GROUND, name="off pole", steering_lock=0.25, aim=Aim(gravity_scale=2), detector=_REACH),
    ),
    Level(
        name="canyon", spawn=at(-200, 0), takeoff=at(0, 200, 150),
        solids=(box("start", -400, 150, -150, 0), box("cliff", 1400, 1900, -150, 380)),
        fixtures=(
            Fixture(name="first pole", kind="pole", points=(at(0, 200, 150),), jump="off pole"),
            Fixture(name="ahead", kind="pole", points=(at(450, 250, 100),), jump="off pole"),
            Fixture(name="aside", kind="pole", points=(at(330, 320, 330),), jump="off pole"),
            Fixture(name="behind", kind="pole", points=(at(-300, 330, 150),), jump="off pole"),
            Fixture(name="last pole", kind="pole", points=(at(900, 230, 0),), jump="off pole"),
            Fixture(name="ledge", kind="ledge", points=(
                at(1370, 260, -450), at(1370, 260, -150), at(1370, 260, 150), at(1370, 260, 450),
            )),
        ),
    ),
    "10 5j 50 5j 50 5j 55 35>j 20", "off pole",
    group="Kinds of jump",
)  # fmt: skip
