"""Examples that are about a level."""

from attrs import evolve

from jumpcore.examples.parts import (
    EXACT,
    FALL,
    FULL_RISE,
    GROUND,
    PERSON,
    RUNNER,
    Example,
    box,
    flight,
    ground,
    pickup,
    thrown,
)
from jumpcore.model import Check, Jump, Level, Point, Solid
from jumpcore.model.levels.agent import Agent
from jumpcore.model.levels.source import JoinedRoom


def _slab(name: str, left: float, right: float, near: float, far: float, top: float, bottom: float = -200) -> Solid:
    return evolve(box(name, left, right, bottom, top), z=near, depth=far - near)


def _room(name: str, x: float, y: float, width: float, height: float) -> JoinedRoom:
    return JoinedRoom(id=name, x=x, y=y, width=width, height=height)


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
    Example(
        "Held and sideways springs",
        "The first spring throws higher with jump held, as an enemy's head does. The second throws to the left.",
        "cm", EXACT, RUNNER,
        (
            GROUND, evolve(thrown("bounce", 1400), follows_button=True, release_speed_cap=700),
            Jump(name="fling", phases=(evolve(FULL_RISE, launch_speed=1100, forward_speed=1400), FALL)),
        ),
        Level(name="bumpers", solids=(
            box("start", -300, 200, -100, 0), evolve(box("head", 350, 600, -100, -40), spring="bounce"),
            box("shelf", 800, 1300, -100, 380), box("top", -700, 100, 520, 560),
            evolve(box("bumper", 1200, 1300, 380, 520), spring="fling", spring_way="left"),
        )),
        "8> 104>j 30> 70",
    ),
    Example(
        "A world of rooms",
        "The cellar's key opens the armoury, whose boots unlock the double jump. Only that gets up to the attic.",
        "cm", EXACT, evolve(RUNNER, air_jumps=("double",)), (GROUND, thrown("double", 700)),
        Level(
            name="manor", spawn=Point(x=150, y=100),
            rooms=(
                _room("hall", 0, 0, 1200, 600), _room("cellar", 0, -400, 1200, 400),
                _room("armoury", 1200, 0, 900, 500), _room("attic", 1200, 500, 900, 500),
            ),
            solids=(
                box("west wall", 0, 50, -400, 600), box("hall floor", 50, 500, 0, 100),
                box("passage", 750, 2100, 0, 100), box("hall roof", 50, 1200, 550, 600),
                box("cellar floor", 50, 1200, -400, -300), box("cellar wall", 1150, 1200, -300, 0),
                box("lower step", 500, 750, -190, -170, "one_way"), box("upper step", 500, 750, -50, -30, "one_way"),
                evolve(box("door", 1170, 1230, 100, 300), opens_with="key"), box("lintel", 1170, 1230, 300, 550),
                box("rack", 1750, 2050, 100, 250), box("attic floor", 1230, 1650, 470, 520),
                box("attic wall", 1200, 1250, 520, 1000), box("attic roof", 1250, 2050, 950, 1000),
                box("east wall", 2050, 2100, 100, 1000),
            ),
            pickups=(pickup("key", 1050, -270), pickup("boots", 1450, 130, "air_jump")),
            checks=(
                Check(start="hall floor", end="attic", expect="reachable"),
                Check(start="hall floor", end="attic", expect="unreachable", without=("boots",)),
            ),
        ),
    ),
)  # fmt: skip
