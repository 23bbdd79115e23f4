import pytest

from jumpcore import Aim, Point, Solid, Target, Tuning, World
from jumpcore.design.arcs.targets import target_arc
from tests.samples import STEPPED, project

FLOOR = Solid(id="floor", x=-100, y=-100, width=1000, height=100)


def arc(*solids, integrator="exact", end=(500, 0)):
    made = project({"launch_speed": 1}, integrator=integrator, width=60, height=100)
    target = Target(name="t", jump="ground", start=Point(x=0, y=0), end=Point(x=end[0], y=end[1]))
    return target_arc(Tuning.of(made), World(solids, made.character), Aim(), target)


@pytest.mark.parametrize("integrator", [*STEPPED, "exact"])
def test_landing_on_the_target_is_no_hit(integrator):
    clear = arc(FLOOR, integrator=integrator)
    assert clear.hit is None
    assert clear.path[-2] == pytest.approx((500, 0, 0), abs=9)


def test_a_wall_in_the_way_is_hit_by_the_front_of_the_box():
    hit = arc(FLOOR, Solid(id="wall", x=280, y=0, width=10, height=400)).hit
    assert hit.solid.id == "wall"
    assert hit.position == pytest.approx((250, 125, 0), abs=0.05)


def test_a_target_at_its_own_start_has_an_empty_arc():
    assert arc(FLOOR, end=(0, 0)).path == ((0, 0, 0),)
