"""Pickups, doors, unlocked abilities and fragile blocks. The box is 60 by 100, and runs 10 in a tick."""

import pytest
from attrs import evolve

from jumpcore import Check, InputError, Level, Moves, Pickup, Track
from jumpcore.abilities.locks.settings import UNLOCKS
from jumpcore.examples.parts import box
from jumpcore.motion.play.control import ABILITIES
from tests.play.stage import DEEP, FLOOR, happenings, jump, launches, play, stage, top

KEY = Pickup(id="key", x=195, y=20, width=20, height=20)
DOOR = evolve(box("door", 500, 540, 0, 400), opens_with="key")


def test_a_pickup_is_taken_once_on_the_first_tick_that_ends_touching_it():
    players = play(stage(FLOOR, level={"pickups": (KEY,)}), "40> 40<")
    assert happenings(players, "pickup") == [(16, "key")]  # Its side gets to 195 once it has run 165.


def test_a_door_stops_the_character_until_its_key_is_taken():
    project = stage(FLOOR, DOOR, level={"pickups": (KEY,)})
    assert play(project, "60>", (300, 0))[-1].position[0] == pytest.approx(470)
    assert play(project, "60>")[-1].position[0] == pytest.approx(600)


def test_an_ability_waits_for_its_pickup():
    boots = evolve(KEY, unlocks="air_jump")
    project = stage(FLOOR, jumps=[jump("double")], air_jumps=("double",), level={"pickups": (boots,)})
    assert launches(play(project, "10j 5 10j")) == ["ground"]
    assert launches(play(project, "20> 10j 5 10j")) == ["ground", "double"]


def test_all_that_can_be_unlocked_is_an_ability_with_a_switch():
    assert UNLOCKS.keys() <= {ability.name for ability in ABILITIES if ability.switches}


def test_a_floor_crumbles_after_its_time_and_returns_once_there_is_room():
    slab = evolve(box("slab", -100, 100, -20, 0), crumbles_after=0.5, returns_after=0.1)
    players = play(stage(slab, DEEP), "90")
    assert [player.mode for player in players[30:32]] == ["ground", "air"]
    back = next(n for n in range(31, 90) if not players[n].progress.gone)
    assert players[back].position[1] <= -120 < players[back - 1].position[1]


def test_a_block_breaks_only_by_what_it_names():
    def roof(how):
        return evolve(box("roof", -100, 100, 150, 170), breaks_with=how)

    assert top(play(stage(FLOOR, roof("head")), "40j 1 60j")) == pytest.approx(122.5)
    assert top(play(stage(FLOOR, roof("head")), "40j")) == pytest.approx(50, abs=0.2)
    assert top(play(stage(FLOOR, roof("attack")), "40j 1 60j")) == pytest.approx(50, abs=0.2)
    uppercut = stage(FLOOR, roof("attack"), jumps=[jump("uppercut")], moves=Moves(attack="uppercut"))
    assert top(play(uppercut, "40a 1 60j")) == pytest.approx(122.5)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"solids": (DOOR,)}, "no pickup named"),
        ({"solids": (box("key", 0, 1, 0, 1),), "pickups": (KEY,)}, "already in use for a solid"),
        ({"pickups": (KEY, KEY)}, "already in use"),
        ({"pickups": (KEY,), "checks": (Check(start="key", end="key", expect="reachable"),)}, "no solid named"),
        ({"solids": (FLOOR,), "checks": (Check(start="floor", end="all pickups", expect="reachable"),)}, "no solid"),
    ],
)
def test_a_name_that_leads_nowhere_is_refused(fields, cause):
    with pytest.raises(InputError, match=cause):
        Level(name="level", **fields)


def test_a_door_cannot_move():
    with pytest.raises(InputError, match="opens, crumbles or breaks"):
        evolve(DOOR, path=Track(by=((1, 0),), speed=1))
