"""Water, wind and low gravity in play, against closed forms."""

import pytest
from attrs import evolve

from jumpcore import InputError, Rules, Running, Wind, Zone, convert_units, launch, read_project, write_project
from jumpcore.design.arcs.preview import preview
from tests.play.stage import DEEP, FLOOR, jump, launches, play, stage, top


def zone(left=-5000, right=5000, bottom=-10000, up_to=5000, **fields):
    return Zone(x=left, y=bottom, width=right - left, height=up_to - bottom, **fields)


def among(*zones, floor=FLOOR, level=None, **more):
    return stage(floor, jumps=[jump("stroke", 120)], level={"zones": zones, **(level or {})}, **more)


@pytest.mark.parametrize(
    ("fields", "gravity"),
    [({"gravity_scale": 0.25}, 245), ({"wind": Wind(y=490)}, 490), ({"gravity_scale": 2, "wind": Wind(y=-40)}, 2000)],
)
def test_a_jump_rises_by_the_zone_s_pull_in_play_and_in_the_drawn_arc(fields, gravity):
    project = among(zone(**fields))
    arc = preview(Rules(project, project.level()), launch(project.jumps[0]), None, (1.0, 0.0))
    assert (arc.apex.position[1], arc.end.time) == pytest.approx((490**2 / 2 / gravity, 980 / gravity))
    assert top(play(project, "130j")) == pytest.approx(490**2 / 2 / gravity, abs=0.1)


def test_neither_a_phase_nor_the_fall_gravity_multiplies_the_wind():
    windy = zone(wind=Wind(y=460))
    assert top(play(among(windy, ground=jump("ground", 500, gravity_scale=2)), "30j")) == pytest.approx(500**2 / 3000)
    assert play(among(windy, floor=DEEP, fall_gravity_scale=2), "60")[-1].position[1] == pytest.approx(-750)


def test_it_acts_only_while_the_middle_of_the_box_is_inside():
    assert [play(among(zone(up_to=y, run_scale=0.5)), "10>")[-1].position[0] for y in (51, 49)] == [50, 100]


def test_its_fall_cap_replaces_the_character_s():
    speeds = [
        play(among(zone(max_fall_speed=cap), floor=DEEP, max_fall_speed=300), "60")[-1].velocity[1] for cap in (50, 500)
    ]
    assert speeds == [-50, -500]


def test_each_press_makes_the_stroke_and_spends_no_air_jump():
    players = play(among(zone(up_to=150, gravity_scale=0.25, jump="stroke"), air_jumps=("ground",)), "1j 19 " * 5)
    assert launches(players) == ["stroke"] * 4 + ["ground"]  # Four strokes of 26.4 take its middle out of the water.


def test_wind_across_is_an_acceleration_that_steering_works_against():
    windy = zone(wind=Wind(x=300))
    adrift = play(among(windy, floor=DEEP, running=Running(air_control=0)), "60")[-1]
    assert adrift.velocity[0] == pytest.approx(300)
    speeds = [play(among(windy, running=Running(acceleration=rate)), "60")[-1].velocity[0] for rate in (100, 400)]
    assert speeds == pytest.approx([200, 0])


def test_an_updraft_stronger_than_gravity_lifts_a_standing_character():
    assert [play(among(zone(wind=Wind(y=up))), "60")[-1].position[1] for up in (900, 1180)] == pytest.approx([0, 100])


def test_where_zones_overlap_the_last_to_set_a_field_has_it():
    both = among(zone(gravity_scale=0.1, run_scale=0.5), zone(gravity_scale=0.5))
    assert play(both, "60>j")[-1].position[:2] == pytest.approx((300, 245))


def test_wind_keeps_its_direction_in_a_level_whose_gravity_is_turned():
    project = among(zone(wind=Wind(y=-490)), floor=evolve(FLOOR, y=0), level={"gravity_angle": 180})
    assert top(play(project, "60j")) == pytest.approx(245)


def test_a_file_keeps_the_wind_as_a_pair_which_changes_with_the_units():
    project = among(zone(wind=Wind(x=300, y=-100)))
    text = write_project(project)
    assert read_project(text) == project and "[300, -100]" in text
    assert convert_units(project, "m").level().zones[0].wind == Wind(x=3, y=-1)
    with pytest.raises(InputError, match=r"wind.*a list of 2 numbers"):
        read_project(text.replace("[300, -100]", "[300]"))
