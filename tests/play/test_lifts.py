"""Solids with a path carry, push and crush. The jump is 81.63 high and 0.816 s long, and a run is 200."""

import pytest
from attrs import evolve

from jumpcore import InputError, Running, Solid, Track, read_project, write_project
from jumpcore.abilities.lift.timetable import offset_of
from jumpcore.design.convert.units import convert_units
from jumpcore.examples.parts import box
from tests.play.stage import FLOOR, happenings, jump, play, stage, top

AIR_TIME = 800 / 980


def moving(solid, *by, speed=96, **more):
    return evolve(solid, path=Track(by=by, speed=speed, **more))


def level(*solids, **character):
    return stage(*solids, ground=jump("ground", 400), **{"run_speed": 200, "width": 16, "height": 24, **character})


DECK = box("deck", -48, 48, -8, 0)


def test_a_path_goes_through_its_stops_and_back_and_pauses_at_each_end():
    solid = moving(DECK, (30, 40), (30, 90), speed=50, pause=0.5)
    places = {
        0: (0, 0),
        0.5: (15, 20),
        1.5: (30, 65),
        2.4: (30, 90),
        3: (30, 65),
        4: (15, 20),
        4.9: (0, 0),
        5.5: (15, 20),
    }
    for time, place in places.items():
        assert offset_of(solid, time) == pytest.approx(place)
    loop = moving(DECK, (30, 0), (30, 40), speed=10, pause=1, loop=True)
    assert [offset_of(loop, time) for time in (9.5, 12.5, 14)] == [(15, 20), (0, 0), (10, 0)]
    late = moving(DECK, (30, 0), speed=10, delay=2)
    assert [offset_of(late, time) for time in (1, 3, 9)] == [(0, 0), (10, 0), (10, 0)]
    assert offset_of(moving(DECK, (0, 0)), 3) == (0, 0)


@pytest.mark.parametrize("kind", ["solid", "one_way"])
@pytest.mark.parametrize("by", [(300, 0), (0, 300), (0, -300), (-180, 240)])
def test_it_carries_the_character_there_and_back(kind, by):
    deck = moving(evolve(DECK, kind=kind), by, speed=700, pause=0.1)
    for tick, player in enumerate(play(level(deck), "130"), 1):
        assert (player.mode, player.events) == ("ground", ())
        assert player.position[:2] == pytest.approx(offset_of(deck, tick / 60), abs=1e-6)


def test_a_run_adds_to_the_ride_and_a_platform_in_two_parts_carries_once():
    parts = [moving(box(name, left, left + 96, -8, 0), (600, 800), speed=100) for name, left in (("a", -48), ("b", 48))]
    assert play(level(*parts), "30>")[-1].position == pytest.approx((130, 40, 0))


@pytest.mark.parametrize(("share", "distance"), [(1, 96 * AIR_TIME), (0.5, 48 * AIR_TIME), (0, 0), (None, 0)])
def test_a_jump_keeps_its_share_of_the_speed(share, distance):
    wide = moving(box("deck", -200, 200, -8, 0), (960, 0))
    players = play(level(wide, running=Running(air_control=0), platform_speed_share=share), "49j 11")
    landing = next(event for player in players for event in player.events if event.kind == "land")
    assert landing.position[0] == pytest.approx(distance)
    if share == 1:
        assert players[-1].position[0] == pytest.approx(96)  # Where it stood.


@pytest.mark.parametrize(("share", "by", "speed"), [(1, 960, 496), (0.5, -960, 352), (0, 960, 400)])
def test_a_lift_lends_its_speed_upwards_and_downwards(share, by, speed):
    players = play(level(moving(DECK, (0, by)), platform_speed_share=share), "33j")
    assert top(players) == pytest.approx(speed**2 / 1960, abs=0.05)


def test_hops_along_a_platform_do_not_pile_up_its_speed():
    slippery = Running(acceleration=2000, overspeed_braking=0, air_control=0)
    wide = moving(box("deck", -200, 9000, -8, 0), (9600, 0))
    players = play(level(wide, running=slippery, platform_speed_share=1), "10> " + "49>j 1> " * 4)
    assert max(player.velocity[0] for player in players) == pytest.approx(296)


def test_a_side_pushes_and_crushes_against_a_wall():
    ram, wall = moving(box("ram", -60, -20, 0, 40), (200, 0), speed=60), box("wall", 58.5, 90, 0, 99)
    players = play(level(FLOOR, ram, wall), "80")
    assert [players[tick].position[0] for tick in (10, 41)] == pytest.approx([0, 30])
    assert happenings(players, "hazard") == [(62, "ram")]


def test_a_solid_crushes_against_a_ceiling_and_a_floor_but_a_one_way_passes():
    roof = box("roof", -99, 99, 54.5, 70)
    assert happenings(play(level(moving(DECK, (0, 99), speed=60), roof), "40"), "hazard") == [(30, "deck")]
    assert happenings(play(level(moving(roof, (0, -99), speed=60), FLOOR), "40"), "hazard") == [(30, "roof")]
    under = box("under", -99, 99, -30, -20)
    last = play(level(moving(evolve(DECK, kind="one_way"), (0, 99), speed=60), roof, under), "70")[-1]
    assert (last.mode, last.position[1]) == ("ground", -20)


def test_a_wall_scrapes_the_character_off_and_a_still_floor_holds_it():
    players = play(level(moving(DECK, (400, 0), speed=60), box("wall", 28, 40, 1, 99)), "85")
    assert (players[74].mode, players[77].mode, players[-1].position[0]) == ("ground", "air", 20)
    assert play(level(moving(DECK, (400, 0)), FLOOR), "20")[-1].position == (0, 0, 0)


def test_a_lift_picks_the_character_up_from_a_floor_and_sets_it_down():
    players = play(level(FLOOR, moving(box("lift", -48, 48, -18, -10, "one_way"), (0, 40), speed=60)), "80")
    assert [players[tick].position[1] for tick in (5, 39, 79)] == pytest.approx([0, 30, 0])


def test_a_hazard_that_crosses_the_character_within_one_tick_hits_it():
    bullet = moving(box("bullet", -130, -128, 5, 7, "hazard"), (900, 0), speed=6000)
    assert happenings(play(level(FLOOR, bullet), "5"), "hazard") == [(1, "bullet")]


def test_a_path_turns_with_gravity_and_scales_with_the_units():
    project = level(moving(box("wall", 0, 8, -48, 48), (0, 96)), level={"gravity_angle": 90})
    assert play(project, "30")[-1].position == pytest.approx((48, 0, 0))
    metres = convert_units(read_project(write_project(project)), "m")
    assert metres.levels[0].solids[0].path == Track(by=((0, 0.96),), speed=0.96)


def test_a_path_that_cannot_be_followed_is_refused():
    with pytest.raises(InputError, match="ladder"):
        moving(evolve(DECK, kind="ladder"), (1, 0))
    with pytest.raises(InputError, match="at least 1"):
        Solid(x=0, y=0, width=1, height=1, path=Track(by=(), speed=1))
