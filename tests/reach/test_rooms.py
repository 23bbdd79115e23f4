"""Routes in a level that is made of rooms."""

import random

import pytest
from attrs import evolve

from jumpcore import InputError, Level, Reach, Rules, finish, play_tick, run_checks
from jumpcore.examples.levels import LEVELS
from jumpcore.examples.parts import box
from jumpcore.model.levels.source import JoinedRoom
from jumpcore.motion.geometry.world import World
from jumpcore.motion.play.control import spawn
from jumpcore.motion.play.replaying import inputs_of, start_of
from jumpcore.reach.naming import hop_name, place_name
from jumpcore.reach.routes import route
from jumpcore.reach.terrain.outside import goes_outside
from jumpcore.reach.terrain.rooms import doorways, outside_of_rooms

MANOR = next(example for example in LEVELS if example.name == "A world of rooms").project()


def room(name, left, bottom, right, top):
    return JoinedRoom(id=name, x=left, y=bottom, width=right - left, height=top - bottom)


def test_one_replay_takes_a_key_and_an_ability_through_four_rooms():
    (level,), (there, without) = MANOR.levels, run_checks(MANOR)
    assert (there.route.verdict, without.route.verdict) == ("reachable", "unreachable")
    rules = Rules(MANOR, level)
    players = [spawn(rules, start_of(there.route.replay))]
    for input in inputs_of(there.route.replay, 60):
        players.append(play_tick(rules, players[-1], input))
    visited = [level.room_at(*player.position[:2]).id for player in players]
    assert list(dict.fromkeys(visited)) == ["hall", "cellar", "armoury", "attic"]
    assert (visited[-1], players[-1].mode) == ("attic", "ground")


def test_doorways_are_the_gaps_between_rooms():
    assert {way.rooms: way.ends for way in doorways(MANOR.levels[0], MANOR.character)} == {
        ("hall", "armoury"): ((1200, 100), (1200, 300)),
        ("cellar", "hall"): ((500, 0), (750, 0)),
        ("armoury", "attic"): ((1650, 500), (2050, 500)),
    }


@pytest.mark.parametrize(
    ("second", "floor", "verdict"),
    [
        ((500, 0, 1000, 400), (400, 1000, 0, 50), "reachable"),
        ((600, 0, 1000, 400), (400, 1000, 0, 50), "unreachable"),  # One floor runs through the space between.
        ((0, -400, 500, 0), (0, 500, -400, -350), "reachable"),
        ((0, -400, 500, -100), (0, 500, -400, -350), "unreachable"),  # A fall out of a room ends there.
    ],
)
def test_a_route_keeps_within_the_rooms(second, floor, verdict):
    rooms = room("first", 0, 0, 500, 400), room("second", *second)
    level = Level(name="world", rooms=rooms, solids=(box("start", 0, 400, 0, 50), box("floor", *floor)))
    assert finish(route(Reach(MANOR, level), "start", "second")).verdict == verdict


def test_a_hop_within_one_room_names_the_room_once():
    solids = box("c0r9", 0, 200, 0, 50), box("c4r9", 350, 490, 0, 100), box("c8r9", 800, 1000, 0, 50)
    rooms = room("hall", 0, 0, 600, 400), room("yard", 600, 0, 1000, 400)
    reach = Reach(MANOR, Level(name="world", rooms=rooms, solids=solids))
    finish(route(reach, "c0r9", "c4r9"))
    first, near, far = sorted(range(3), key=reach.terrain.bounds_of)
    assert hop_name(reach, first, near) == f"{place_name(reach, first)} → lower right floor"
    assert hop_name(reach, near, far) == "hall's lower right floor → yard's lower right floor"


def test_a_jump_may_go_through_open_sky_over_a_wall():
    solids = box("start", 0, 1000, 0, 50), box("wall", 480, 520, 50, 200), box("goal", 800, 900, 50, 60)
    level = Level(name="world", rooms=(room("a", 0, 0, 500, 190), room("b", 500, 0, 1000, 190)), solids=solids)
    assert finish(route(Reach(MANOR, level), MANOR.levels[0].spawn, "goal")).verdict == "reachable"


def test_outside_is_just_what_no_closed_room_holds():
    rng = random.Random(1)
    for _ in range(40):
        corners = [(rng.randrange(8), rng.randrange(8)) for _ in range(5)]
        rooms = [(x, y, x + rng.randint(1, 4), y + rng.randint(1, 4)) for x, y in corners]
        outside = outside_of_rooms(rooms, World([box("rock", -9, 99, -9, 99)], evolve(MANOR.character, height=0.5)))
        for point in ((x + 0.5, y + 0.5, 0) for x in range(-1, 12) for y in range(-1, 12)):
            inside = any(left < point[0] < right and bottom < point[1] < top for left, bottom, right, top in rooms)
            assert goes_outside(outside, point, point) != inside


def test_a_room_cannot_share_its_name_with_a_solid():
    with pytest.raises(InputError, match="already in use for a solid"):
        Level(name="world", rooms=(room("hall", 0, 0, 1, 1),), solids=(box("hall", 0, 1, 0, 1),))
