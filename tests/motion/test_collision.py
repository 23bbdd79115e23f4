import math

import pytest

from jumpcore import Solid, Tuning, World, fly, launch, simulate
from tests.properties import random_cases
from tests.samples import STEPPED, project, random_project

FLOOR = Solid(id="floor", x=-1000, y=-100, width=5000, height=100)
ALL = [*STEPPED, "exact"]


def flight(*solids, speed=490, start=(0.0, 0.0, 0.0), phase=None, **tuning):
    made = project(phase or {"launch_speed": speed}, width=60, height=100, **tuning)
    return fly(Tuning.of(made), World(solids, made.character), launch(made.jumps[0], start))


def kinds(result):
    return {sample.kind for sample in result.samples}


@random_cases(12)
def test_a_floor_of_tiles_gives_the_flat_jump_tick_for_tick(rng):
    made = random_project(rng)
    tiles = [Solid(x=16 * n, y=-16, width=16, height=16) for n in range(-2, 400)]
    result = fly(Tuning.of(made), World(tiles, made.character), launch(made.jumps[0]))
    assert result.ticks == simulate(made).flight.ticks
    assert result.end.position[1] == 0


def test_it_lands_on_a_ledge_at_the_true_instant_and_rests_exactly_on_it():
    result = flight(FLOOR, Solid(id="ledge", x=400, y=0, width=400, height=50.1))
    assert result.end.time == pytest.approx(0.5 + math.sqrt(2 * (122.5 - 50.1) / 980))
    assert (result.status, result.end.cause, result.end.position[1]) == ("landed", "ledge", 50.1)


@pytest.mark.parametrize(("left", "status"), [(629, "landed"), (631, "fell")])
def test_any_part_of_the_box_is_enough_to_land(left, status):
    assert flight(Solid(x=left, y=-100, width=100, height=100)).status == status


@pytest.mark.parametrize("integrator", ALL)
def test_a_wall_of_tiles_stops_only_horizontal_speed(integrator):
    wall = [Solid(x=200, y=10 * n, width=10, height=10) for n in range(60)]
    result, free = flight(FLOOR, *wall, integrator=integrator), flight(FLOOR, integrator=integrator)
    assert result.end.position[:2] == (170, 0)
    assert [s.position[1] for s in result.ticks] == pytest.approx([s.position[1] for s in free.ticks])


@pytest.mark.parametrize("integrator", ALL)
def test_a_ceiling_stops_only_rising_speed(integrator):
    result = flight(FLOOR, Solid(x=-500, y=160, width=2000, height=10), integrator=integrator)
    assert result.apex.position[1] == 60
    assert result.end.position[0] == pytest.approx(600 * result.end.time)
    assert result.end.time - result.apex.time == pytest.approx(math.sqrt(120 / 980), abs=1.5 / 60)


@pytest.mark.parametrize("integrator", ALL)
def test_thrust_against_a_ceiling_slides_along_it(integrator):
    thrust = {"launch_speed": 300, "gravity_scale": -1, "duration": 1}
    result = flight(FLOOR, Solid(x=-500, y=160, width=2000, height=10), phase=thrust, integrator=integrator)
    assert result.position_at(1) == pytest.approx((600, 60, 0))
    assert result.status == "landed"


def test_a_one_way_is_passed_from_below_and_landed_on():
    for ledge in (
        Solid(kind="one_way", x=0, y=90, width=900, height=10),
        Solid(kind="one_way", points=((0, 100), (900, 100))),
    ):
        result = flight(FLOOR, ledge)
        assert (result.apex.position[1], result.end.position[1]) == pytest.approx((122.5, 100))


def test_hazards_end_the_jump_and_ladders_do_not():
    box = {"x": 300, "y": 0, "width": 20, "height": 500}
    assert flight(FLOOR, Solid(kind="hazard", **box)).status == "hazard"
    assert flight(FLOOR, Solid(kind="ladder", **box)).end.position[0] == pytest.approx(600)


@pytest.mark.parametrize("order", [1, -1])
def test_on_a_slope_the_box_rests_on_its_corner(order):
    result = flight(FLOOR, Solid(points=((300, 0), (900, 0), (900, 150))[::order]))
    x, y, _ = result.end.position
    assert y == pytest.approx((x + 30 - 300) / 4)
    assert y > 0


def test_no_speed_tunnels():
    sheet = Solid(x=-1e6, y=-5000, width=2e6, height=0.001)
    assert flight(sheet, speed=-1e8, integrator="explicit").end.position[1] == -5000 + 0.001
    wall = Solid(x=5000, y=-10, width=0.001, height=1000)
    assert flight(wall, run_speed=1e8).ticks[1].position[0] == 4970


def test_a_solid_elsewhere_in_depth_is_not_met():
    wall = {"x": 200, "y": 0, "width": 10, "height": 900, "depth": 50}
    assert "wall" not in kinds(flight(FLOOR, Solid(z=100, **wall)))
    assert "wall" in kinds(flight(FLOOR, Solid(z=20, **wall)))


@random_cases(36)
def test_the_box_never_ends_a_tick_inside_a_solid(rng):
    boxes = [
        Solid(
            x=rng.randrange(40, 700, 10),
            y=rng.randrange(0, 400, 10),
            width=rng.choice([10, 80]),
            height=rng.choice([10, 80]),
        )
        for _ in range(6)
    ]
    result = flight(FLOOR, *boxes, speed=rng.uniform(300, 900), integrator=rng.choice(ALL), hz=rng.choice([4, 10, 60]))
    assert result.status == "landed"
    for x, y, _ in (sample.position for sample in result.samples):
        for left, bottom, right, top in (box.bounds for box in (FLOOR, *boxes)):
            assert min(x + 30 - left, right - x + 30, y + 100 - bottom, top - y) < 1e-6
