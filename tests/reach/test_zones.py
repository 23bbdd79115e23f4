"""Reach through water, wind and low gravity. Launch 400, gravity 980 and run speed 200 give an apex of 81.63."""

import pytest
from attrs import evolve

from jumpcore import Glide, Jump, Phase, Reach, Rules, Running, Wind, finish
from jumpcore.abilities.zone.bound.groups import groups_of
from jumpcore.examples.parts import box
from jumpcore.motion.play.replaying import play_through
from jumpcore.reach.routes import route
from tests.play.stage import jump, stage
from tests.play.test_zones import zone
from tests.reach.worlds import found_replay, prepared

START = box("start", -200, 0, -20, 0)
WATER = zone(-200, 0, 0, 100, id="pool", gravity_scale=0.25, jump="stroke")


def verdict(solids, *zones, moves=(), **more):
    """A route that is found must replay to the goal."""
    size = {"run_speed": 200, "width": 10, "height": 20, **more}
    project = stage(*solids, ground=jump("ground", 400), jumps=[jump("stroke", 120)], level={"zones": zones}, **size)
    reach = Reach(project, project.level(), moves)
    found = finish(route(reach, "start", "goal", "guided"))
    if found_replay(found):
        *_, last = play_through(reach.rules, found_replay(found))
        assert reach.name(reach.pilot.place_of(last)) == "goal"
    return found


def pool(bank):
    """The surface is at 100, and the bank this far above it."""
    return START, box("wall", -220, -200, -20, 400), box("goal", 0, 200, -20, 100 + bank)


def test_a_swimmer_leaves_the_water_at_the_speed_of_its_last_stroke():
    """That stroke's first tick is under water. The feet are 10 below the middle, which is what leaves it."""
    rise = (120 - 245 / 120) / 60 + (120 - 245 / 60) ** 2 / (2 * 980)
    found = verdict(pool(30), WATER)
    assert found.verdict == "unreachable"
    assert float(found.reason.split()[0]) == pytest.approx(30 + 10 - rise, abs=0.06) and "too high" in found.reason
    assert [verdict(pool(rise - 10 + more), WATER).verdict for more in (-2.2, 0.1)] == ["reachable", "unreachable"]


def test_swimming_is_a_move_that_a_check_can_leave_out():
    assert verdict(pool(-20), WATER).hops[0].move == "swim"
    assert verdict(pool(-20), WATER, moves=("jump", "drop")).verdict == "unreachable"


@pytest.mark.parametrize(("gap", "expected"), [(40, "reachable"), (15, "unreachable")])
def test_it_swims_under_a_wall_only_where_it_fits(gap, expected):
    walls = box("wall", 200, 220, -200 + gap, 500), box("bed", -200, 600, -220, -200, "hazard")
    sea = zone(-200, 600, -200, 0, gravity_scale=0.25, max_fall_speed=80, run_scale=0.6, jump="stroke")
    assert verdict((START, *walls, box("goal", 400, 600, -80, -60)), sea).verdict == expected


def test_a_route_through_a_flooded_maze_is_swum_in_one_go():
    """It sinks at only 10, and the way is over one wall and under the next."""
    walls = box("a", 100, 120, -20, 150), box("b", 200, 220, 40, 200), box("roof", -200, 500, 200, 220)
    solids = START, *walls, box("bed", 0, 400, -20, 0, "hazard"), box("goal", 400, 500, -20, 100)
    assert len(verdict(solids, zone(max_fall_speed=10, jump="stroke")).hops) == 1


def test_an_updraft_throws_the_character_as_high_as_its_work_allows():
    """It adds 490 × 300 to what a jump starts with: 231.6 above its top, where the middle of the box is."""
    fan = zone(20, 120, -100, 200, wind=Wind(y=1470))
    found = [verdict((START, box("goal", 140, 300, top - 20, top)), fan).verdict for top in (300, 480)]
    assert found == ["reachable", "unreachable"]


def test_a_route_goes_through_a_floor_that_is_partly_in_an_updraft():
    solids = START, box("step", 150, 600, -20, 0), box("goal", 600, 800, -20, 250)
    assert len(verdict(solids, zone(500, 600, 0, 260, wind=Wind(y=1300))).hops) == 2


def test_low_gravity_gives_a_higher_jump_and_no_more():
    moon = zone(gravity_scale=0.25)
    low, high = (verdict((START, box("goal", 0, 200, -20, top)), moon) for top in (320, 340))
    assert (low.verdict, high.verdict) == ("reachable", "unreachable")
    assert float(high.reason.split()[0]) == pytest.approx(340 - 400**2 / 490, abs=0.06)
    assert [verdict((START, box("goal", x, 2000, -20, 0)), moon).verdict for x in (640, 800)] == [
        "reachable",
        "unreachable",
    ]


def test_a_tailwind_carries_a_jump_that_cannot_be_steered():
    solids, running = (START, box("goal", 240, 500, -20, 0)), Running(air_control=0)
    assert verdict(solids, running=running).verdict == "unreachable"
    assert verdict(solids, zone(0, 240, -50, 200, wind=Wind(x=300)), running=running).verdict == "reachable"


@pytest.mark.parametrize("running", [Running(), Running(acceleration=1500), Running(easing=20)])
def test_zones_far_away_cost_no_verdict(running):
    far = evolve(WATER, x=3000, wind=Wind(x=900, y=2000)), evolve(WATER, id="sea", x=-3000, guessed=True)
    for left in (165, 178):
        near, plain = (verdict((START, box("goal", left, 500, -20, 0)), *zones, running=running) for zones in (far, ()))
        assert (near.verdict, near.reason) == (plain.verdict, plain.reason) and near.verdict != "unproven"


@pytest.mark.parametrize("bank", [-20, 30])
def test_guessed_numbers_give_no_verdict(bank):
    found = verdict(pool(bank), evolve(WATER, guessed=True))
    assert found.verdict == "unproven" and "“pool” is within reach, and its numbers are a guess" in found.reason


def test_a_run_up_through_a_zone_is_played_and_not_taken_for_a_plain_one():
    mud = zone(-200, -10, 0, 15, run_scale=0.1)
    size = {"run_speed": 200, "width": 10, "height": 20, "running": Running(acceleration=300, air_control=0)}
    project = stage(START, box("goal", 150, 500, -20, 0), ground=jump("ground", 400), level={"zones": (mud,)}, **size)
    reach, _ = prepared(project, project.level())
    assert finish(reach.hop(0, 1, "guided")).verdict == "unproven"


def test_a_wind_that_outweighs_only_the_rise_still_speeds_it_up():
    """The rise weighs 98, so this wind adds 2 × 800 × 300 to the square of its speed, which is worth 2,449 more."""
    phases = Phase(launch_speed=100, gravity_scale=0.1, until_speed=0), Phase(gravity_scale=1)
    zones = (zone(-200, 0, 0, 310, wind=Wind(y=898)),)
    project = stage(
        START, box("goal", 0, 500, 1980, 2000), ground=Jump(name="up", phases=phases), level={"zones": zones}
    )
    assert 1 in finish(Reach(project, project.level()).possible_from(0))


def test_a_winds_speed_is_followed_as_far_down_as_the_fastest_fall_goes_even_if_that_is_a_glide():
    def lowest(**falls):
        level = {"zones": (zone(0, 100, 0, 100, wind=Wind(x=5000)),)}
        project = stage(START, level=level, running=Running(acceleration=1000), **falls)
        (group,) = groups_of(Rules(project, project.level()))
        return group.boxes[0].bottom

    gliding = lowest(max_fall_speed=100, glide=Glide(fall_speed=600))
    assert gliding == lowest(max_fall_speed=600) < lowest(max_fall_speed=100)
