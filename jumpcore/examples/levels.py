"""Examples that are about a level."""

from attrs import evolve

from jumpcore.examples.parts import EXACT, PERSON, Example, box, flight, ground
from jumpcore.model import Level, Point, Solid
from jumpcore.model.agent import Agent


def _slab(name: str, left: float, right: float, near: float, far: float, top: float, bottom: float = -200) -> Solid:
    return evolve(box(name, left, right, bottom, top), z=near, depth=far - near)


LEVELS = (
    Example(
        "AI jumps",
        "At a gap, the agent searches a fan for landings that lead to its goal. Drag either, from the Top view too.",
        "cm", EXACT, PERSON, ground(flight(560)),
        Level(
            name="walkways", spawn=Point(x=-400, y=0), takeoff=Point(x=100, y=0),
            solids=(
                _slab("near side", -500, 200, -250, 250, 0), _slab("far side", 450, 1300, -110, 420, 60),
                _slab("islet", 420, 720, -440, -200, -80), _slab("pillar", 530, 590, 180, 240, 320, 60),
            ),
            agent=Agent(
                start=Point(x=100, y=0), goal=Point(x=1150, y=60, z=0),
                distance=650, rise=150, drop=250, near=250, traces=4, pick="goal",
            ),
        ),
    ),
)  # fmt: skip
