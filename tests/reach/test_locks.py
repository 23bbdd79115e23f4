"""The jump is 122.5 high and 600 far, and the box is 60 by 100."""

import pytest
from attrs import evolve

from jumpcore import Check, Moves, Pickup, Reach, Rules, finish, run_checks
from jumpcore.abilities.locks.example import EXAMPLE
from jumpcore.examples.parts import box
from jumpcore.motion.play.replaying import play_through
from jumpcore.reach.survey import survey
from tests.play.stage import jump, stage

START, GOAL = box("start", -500, 500, -100, 0), box("goal", 500, 1500, -100, 0)
DOOR = evolve(box("door", 470, 510, 0, 900), opens_with="key")
HIGH = box("goal", 500, 1500, -100, 200)


def pickup(name, x, y, **more):
    return Pickup(id=name, x=x, y=y, width=20, height=20, **more)


def asked(solids, pickups=(), end="goal", check=None, **character):
    """The route, and the last player of its replay in the level itself."""
    checks = (Check(start="start", end=end, expect="reachable", **(check or {})),)
    project = stage(*solids, level={"pickups": tuple(pickups), "checks": checks}, **character)
    route = run_checks(project)[0].route
    return route, route.replay and [*play_through(Rules(project, project.level()), route.replay)][-1]


def stands_on(player, solid):
    left, _, right, top = solid.bounds
    return player.mode == "ground" and left - 30 <= player.position[0] <= right + 30 and player.position[1] == top


def test_a_coin_is_reachable_up_to_the_apex_plus_the_characters_height():
    route, player = asked([START], [pickup("coin", 200, 222)], "coin")
    assert (route.verdict, player.progress.taken, player.mode) == ("reachable", {"coin"}, "ground")
    route, _ = asked([START], [pickup("coin", 200, 230)], "coin")
    assert (route.verdict, route.reason) == ("unreachable", "7.5 cm too high from “start”")


def test_all_pickups_names_those_that_are_missed():
    coins = [pickup("low", -300, 0), pickup("high", 200, 200)]
    assert asked([START], coins, "all pickups")[0].verdict == "reachable"
    route, _ = asked([START], [*coins, pickup("sky", 0, 300)], "all pickups")
    assert (route.verdict, route.reason) == ("unreachable", "1 of 3 missed. “sky”: 77.5 cm too high from “start”")


def test_a_coin_that_costs_a_life_says_so():
    route, _ = asked([START, box("lava", 500, 3000, -800, -700, "hazard")], [pickup("coin", 800, -600)], "coin")
    assert (route.verdict, route.reason) == ("reachable", "but no way to live on was found")


def test_a_route_through_a_door_fetches_the_key_in_one_replay():
    shelf = box("shelf", -900, -700, 80, 100)
    route, player = asked([START, shelf, DOOR, GOAL], [pickup("key", -800, 300)])
    assert (route.verdict, player.progress.taken, stands_on(player, GOAL)) == ("reachable", {"key"}, True)


@pytest.mark.parametrize(
    ("key", "miss"),
    [((-300, 250), "27.5 cm too high from “start”"), ((600, 0), "a wall, a ceiling, a hazard or another surface")],
)
def test_a_door_whose_key_is_out_of_reach_names_the_key(key, miss):
    route, _ = asked([START, DOOR, GOAL], [pickup("key", *key)])
    assert route.verdict == "unreachable"
    assert route.reason.startswith(f"it needs “key”, which is out of reach: {miss}")


def test_a_check_from_a_floor_that_a_door_splits_starts_on_the_spawns_side():
    floor = box("start", -500, 1500, -100, 0)
    route, player = asked([floor, DOOR], [pickup("key", -300, 0), pickup("coin", 900, 0)], "coin")
    assert (route.verdict, player.progress.taken) == ("reachable", {"key", "coin"})


def test_the_examples_checks_hold():
    assert [outcome.holds for outcome in run_checks(EXAMPLE.project())] == [True, True]


def test_a_key_in_a_pit_with_no_way_back_opens_nothing():
    pit = box("pit", -3000, -1400, -900, -800)
    assert asked([START, pit, DOOR, GOAL], [pickup("key", -2900, -800)])[0].verdict == "unreachable"


def test_a_key_that_takes_a_step_away_is_left_alone():
    step = evolve(box("step", 300, 400, 0, 100), opens_with="key")
    route, player = asked([START, step, HIGH], [pickup("key", -400, 0)])
    assert (route.verdict, player.progress.taken, stands_on(player, HIGH)) == ("reachable", set(), True)


def test_a_room_that_needs_the_double_jump_is_out_of_reach_without_it():
    level, double = ([START, HIGH], [pickup("boots", -400, 150, unlocks="air_jump")]), {"air_jumps": ("ground",)}
    route, player = asked(*level, **double)
    assert (route.verdict, player.progress.taken, stands_on(player, HIGH)) == ("reachable", {"boots"}, True)
    for check in ({"without": ("boots",)}, {"moves": ("jump", "drop")}):
        route, _ = asked(*level, check=check, **double)
        assert (route.verdict, route.reason) == ("unreachable", "77.5 cm too high from “start”")


def test_boots_that_need_themselves_unlock_nothing():
    route, _ = asked([START, HIGH], [pickup("boots", -400, 300, unlocks="air_jump")], air_jumps=("ground",))
    assert route.reason == "it needs “boots”, which is out of reach: 77.5 cm too high from “start”"


def test_a_crumbling_step_is_left_in_time_and_a_crumbling_lid_is_waited_on():
    step, far = evolve(box("step", 900, 1100, -20, 0), crumbles_after=0.2), box("goal", 1500, 2000, -100, 0)
    route, player = asked([START, step, far])
    assert (route.verdict, stands_on(player, far)) == ("reachable", True)
    cellar, lid = box("goal", 500, 700, -500, -400), box("lid", 500, 700, -20, 0)
    walls = box("left", 480, 500, -500, -100), box("right", 700, 720, -500, 0)
    assert asked([START, *walls, lid, cellar])[0].verdict == "unreachable"
    route, player = asked([START, *walls, evolve(lid, crumbles_after=1), cellar])
    assert (route.verdict, stands_on(player, cellar)) == ("reachable", True)


def test_a_block_in_the_way_is_broken_first():
    wall = evolve(box("wall", 470, 510, 0, 900), breaks_with="attack")
    lunge = {"jumps": [jump("lunge", 100, forward_speed=600)], "moves": Moves(attack="lunge")}
    route, player = asked([START, wall, GOAL], **lunge)
    assert (route.verdict, stands_on(player, GOAL)) == ("reachable", True)
    assert asked([START, wall, GOAL])[0].verdict == "unreachable"
    roof = evolve(box("roof", -700, 700, 150, 170), breaks_with="head")
    route, player = asked([START, roof], [pickup("coin", 0, 200)], "coin")
    assert (route.verdict, player.progress.taken) == ("reachable", {"coin"})


def test_a_survey_goes_through_doors_and_gives_each_pickup_a_verdict():
    shelf = box("shelf", 1000, 1200, 280, 300)
    pickups = pickup("key", -400, 150), pickup("coin", 700, 200), pickup("gem", 1100, 300)
    project = stage(START, DOOR, GOAL, shelf, level={"pickups": pickups})
    reach = Reach(project, project.level())
    found = finish(survey(reach))
    verdicts = {reach.name(place): verdict for place, verdict in found.verdicts.items()}
    assert verdicts == {"start": "reachable", "goal": "reachable", "door": "unreachable", "shelf": "unreachable"}
    assert {name: route.verdict for name, route in found.pickups.items()} == {
        "key": "reachable", "coin": "reachable", "gem": "unreachable",
    }  # fmt: skip
    assert found.pickups["gem"].reason == "77.5 cm too high from “start”"
