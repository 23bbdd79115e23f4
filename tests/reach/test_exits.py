"""An exit ends a route, for the bound and for every search. The stage's jump rises 122.5 and its box is 60 by 100."""

import pytest

from jumpcore import Point, Reach, Solid, finish, run_replay
from jumpcore.examples.parts import box
from jumpcore.model.levels.source import Room
from jumpcore.reach.routes import route
from tests.play.stage import stage

ROOM = Room(x=0, y=0, width=1200, height=1000)


def asked(solids, room=ROOM, **more):
    project = stage(*solids, level={"room": room, "spawn": Point(x=100, y=100)}, **more)
    found = finish(route(Reach(project, project.level()), "start", "goal"))
    return found.verdict, found.replay and run_replay(project, found.replay)


def ladder(left, bottom, top):
    return Solid(kind="ladder", x=left, y=bottom, width=60, height=top - bottom)


SIDES = box("west", 0, 20, 0, 1000), box("east", 1180, 1200, 0, 1000)
WAYS_ROUND = {
    "over the roof": (
        *SIDES, box("start", 20, 580, 0, 890), box("wall", 580, 620, 0, 1000), box("goal", 620, 1180, 0, 890),
        box("roof", 200, 1000, 980, 1000),
    ),
    "up a ladder and over the roof": (
        *SIDES, box("start", 20, 580, 0, 100), box("wall", 580, 620, 0, 1000), box("goal", 620, 1180, 0, 100),
        box("roof", 200, 1000, 980, 1000), ladder(130, 100, 1000),
    ),
    "round the end of a floor": (box("start", 0, 1200, 480, 500), box("goal", 0, 1200, 0, 100)),
    "round a floor that sticks out": (box("start", -200, 1400, 480, 500), box("goal", -200, 1400, 0, 100)),
    "under a wall": (
        *SIDES, box("start", 20, 400, 0, 100), box("wall", 580, 620, 0, 3000), box("goal", 800, 1180, 0, 20),
        box("cellar", 300, 900, -200, -100),
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", WAYS_ROUND)
def test_a_way_round_the_outside_is_no_route(name):
    assert asked(WAYS_ROUND[name], room=None)[0] == "reachable"
    assert asked(WAYS_ROUND[name])[0] == "unreachable"


def test_an_air_jump_does_not_come_back_in():
    assert asked(WAYS_ROUND["round the end of a floor"], air_jumps=("ground",))[0] == "unreachable"


def test_a_jump_goes_on_through_open_sky():
    solids = *SIDES, box("start", 20, 580, 0, 890), box("wall", 580, 620, 0, 1000), box("goal", 620, 1180, 0, 890)
    verdict, path = asked(solids)
    assert verdict == "reachable" and max(y for _, y, _ in path) >= 1000


def test_a_floor_that_runs_out_of_the_room_is_walked_out_by():
    project = stage(box("start", 0, 1200, 0, 100), level={"room": ROOM})
    reach = Reach(project, project.level(), moves=["drop"])
    hops = finish(reach.hops_from(0)).values()
    assert (reach.surfaces[0].left, reach.surfaces[0].right) == (0, 1200)
    assert {reach.name(hop.end): hop.verdict for hop in hops} == dict.fromkeys(("left edge", "right edge"), "reachable")


def test_a_shaft_that_the_box_just_fits_is_an_exit():
    roof = box("roof", 0, 300, 900, 1000), box("more roof", 360, 1200, 900, 1000)
    project = stage(*SIDES, box("start", 20, 1180, 0, 100), *roof, ladder(300, 100, 1000), level={"room": ROOM})
    reach = Reach(project, project.level())
    finish(reach.prepare())
    assert [(each.side, each.bounds) for each in reach.openings] == [("top", (330, 900, 330, 900))]
    assert finish(reach.hop(reach.place_under(Point(x=100, y=100)), len(reach.surfaces))).verdict == "reachable"


def test_a_route_walks_into_a_shaft_that_the_box_just_fits():
    floor = box("start", 20, 300, 400, 500), box("beyond", 360, 1180, 400, 500)
    project = stage(*SIDES, *floor, ladder(300, 100, 500), box("goal", 20, 1180, 0, 100), level={"room": ROOM})
    reach = Reach(project, project.level())
    finish(reach.prepare())
    there = reach.pilot.walk_to(reach.pilot.at_rest(191.5, 500), 330, reach.place_under(Point(x=100, y=500)))
    assert (there.player.position, there.player.mode) == ((330, 500, 0), "air")
