"""When the release cut acts, and one-ways that hold."""

import pytest
from attrs import evolve

from jumpcore import InputError, Level, finish
from jumpcore.examples.parts import box
from tests.play.stage import FLOOR, jump, launches, play, stage, top
from tests.reach.worlds import prepared


def plain(*solids, **more):
    """Its jump is 81.63 high."""
    return stage(*solids, ground=jump("ground", 400, **more), run_speed=200, width=16, height=24)


def apex(ticks, **limits):
    return top(play(plain(FLOOR, release_speed_scale=0.5, **limits), f"{ticks}j 60"))


def cut_at(ticks):
    """The apex of a jump whose speed is halved after this many ticks."""
    speed = 400 - 980 * ticks / 60
    return pytest.approx((400**2 - speed**2 + (speed / 2) ** 2) / 1960, abs=0.04)


UNCUT = pytest.approx(400**2 / 1960, abs=0.04)


def test_a_cut_acts_only_above_its_speed_within_its_time_and_after_its_wait():
    assert [apex(ticks, release_above=300) for ticks in (6, 7)] == [cut_at(6), UNCUT]
    assert [apex(ticks, release_within=0.1) for ticks in (5, 6)] == [cut_at(5), UNCUT]
    assert [apex(ticks, release_after=0.1) for ticks in (1, 6, 9)] == [cut_at(6), cut_at(6), cut_at(9)]


def test_a_cut_on_every_tick_goes_on_until_the_speed_is_down_to_its_limit():
    project = plain(FLOOR, release_speed_scale=0.5, release_every_tick=True, release_above=60)
    speeds, speed = [], 400.0
    for tick in range(12):
        speed = speed * (0.5 if tick >= 2 and speed > 60 else 1) - 980 / 60
        speeds.append(speed)
    assert [player.velocity[1] for player in play(project, "2j 10")] == pytest.approx(speeds)
    with pytest.raises(InputError, match="at most 1 when it acts on every tick"):
        jump("ground", release_speed_scale=1.1, release_every_tick=True)


@pytest.mark.parametrize(("drops", "verdict"), [(True, "reachable"), (False, "unreachable")])
def test_a_sealed_room_is_entered_only_through_a_one_way_that_can_be_dropped_through(drops, verdict):
    lid = evolve(box("lid", -50, 50, -4, 0, "one_way"), drop_through=drops)
    walls = box("left", -70, -50, -200, 300), box("right", 50, 70, -200, 300)
    project = plain(lid, *walls, box("room", -50, 50, -200, -150))
    players = play(project, "1vj 90")
    assert (players[-1].position[1], launches(players)) == ((-150, []) if drops else (0, ["ground"]))
    reach, _ = prepared(project, Level(name="level", solids=project.level().solids))
    places = {surface.name: place for place, surface in enumerate(reach.surfaces)}
    assert finish(reach.hop(places["lid"], places["room"])).verdict == verdict
