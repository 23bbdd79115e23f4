"""The feet stay on a floor, never rest on a wall, and jump only from where the rules allow."""

from itertools import pairwise

import numpy as np
import pytest

from jumpcore import Coyote, Moves, Solid, Walls
from jumpcore.examples.parts import box
from tests.motion_cases import replayed
from tests.play.stage import DEEP, EDGE, FLOOR, happenings, jump, launches, play, stage
from tests.properties import random_cases


def test_a_charge_begun_in_coyote_time_launches_on_its_last_tick():
    players = replayed("charge-in-coyote-time")
    first_in_air = next(n for n, player in enumerate(players) if player.mode == "air") + 1
    assert happenings(players, "launch") == [(first_in_air + 5, "ground")]  # 0.1 s is 6 ticks.
    assert not happenings(players, "land")


def test_a_charge_begun_in_the_coyote_time_of_a_ladder_does_not_outlast_it():
    ladder = box("ladder", -20, 20, 0, 900, kind="ladder")
    project = stage(DEEP, ladder, ground=jump("ground", charge_time=1), coyote=(Coyote(mode="ladder", duration=0.1),))
    players = play(project, "2^ 11> 60>j 5", (0, 500))
    left = next(n for n, player in enumerate(players) if player.mode == "air")
    assert happenings(players, "launch") == [(left + 6, "ground")]


def test_a_charge_for_a_wall_jump_is_lost_with_the_wall():
    kick = jump("kick", charge_time=0.5, forward_speed=300)
    project = stage(DEEP, box("wall", 30, 90, -5000, 5000), jumps=[kick], walls=Walls(jump="kick"))
    assert launches(play(project, "2> 5>j 20<j 5")) == []
    kicked = play(project, "2> 20>j 2>")
    assert launches(kicked) == ["kick"]
    assert kicked[-1].velocity[0] < 0  # Away from the wall, whatever the stick did during the charge.


def test_a_charge_is_not_carried_over_a_floor_into_the_air():
    second = jump("second", charge_time=0.5)
    project = stage(EDGE, DEEP, jumps=[second], air_jumps=("second",))
    assert launches(play(project, "1 30j 60>j 5", (-100, 20))) == []
    same = stage(EDGE, DEEP, ground=jump("ground", charge_time=0.5), air_jumps=("ground",))
    players = play(same, "1 30j 60>j 5", (-100, 20))
    off_the_edge = max(n for n, player in enumerate(players) if player.mode == "ground") + 1
    assert happenings(players, "launch") == [(off_the_edge + 1, "ground")]
    dive = stage(EDGE, DEEP, jumps=[second], moves=Moves(air_attack="second"))
    assert launches(play(dive, "1 30a 60>a 5", (-100, 20))) == []


def test_a_ladder_does_not_put_the_feet_on_a_steep_slope():
    assert {player.mode for player in replayed("ladder-onto-steep-slope")} == {"ladder"}


@pytest.mark.parametrize("integrator", ["exact", "semi_implicit"])
@pytest.mark.parametrize("width", [0, 60])
def test_a_fall_slides_past_the_bend_between_two_steep_slopes(integrator, width):
    cliff = Solid(id="cliff", points=((0, 0), (100, 200), (140, 600), (140, 0)))  # 63° and then 84°.
    players = play(stage(FLOOR, cliff, integrator=integrator, width=width), "200", (130 - width / 2, 590))
    assert players[-1].position == pytest.approx((-width / 2, 0, 0), abs=1e-4)
    assert all(player.position[1] < 1e-4 for player in players if player.mode == "ground")
    assert len(happenings(players, "land")) == 1


def test_a_notch_between_two_steep_slopes_holds_the_feet():
    notch = Solid(id="notch", points=((-100, 400), (0, 0), (100, 400), (100, -50), (-100, -50)))
    players = play(stage(notch), "100 5j", (-20, 400))
    assert players[99].mode == "ground"
    assert players[99].position == pytest.approx((0, 120, 0))
    assert launches(players) == ["ground"]


def test_a_body_of_no_width_runs_over_a_crest():
    players = replayed("crest")
    assert {player.mode for player in players} == {"ground"}
    assert players[45].position[:2] == pytest.approx((102.33, 146.5), abs=0.01)


@random_cases(36, many_draws=True)
def test_the_feet_follow_any_hills(rng):
    """The box rests on the highest ground under it, whether the hills are one solid or many, and under a low roof."""
    points = [(-3000.0, 0.0), (0.0, 0.0)]
    while points[-1][0] < 600:
        run = rng.choice([2, 10, 40, 150]) * rng.uniform(0.5, 1)
        points.append((points[-1][0] + run, points[-1][1] + run * rng.choice([0, 1.7, -1.7, rng.uniform(-1.7, 1.7)])))
    points.append((4000.0, points[-1][1]))
    pieces = rng.choice([[points], list(pairwise(points))])
    solids = [Solid(points=(*piece, (piece[-1][0], -2000), (piece[0][0], -2000))) for piece in pieces]
    width, hz, speed = rng.choice([0, 0, 1, 16, 60]), rng.choice([5, 30, 60, 144]), rng.choice([200, 600, 2500])
    if rng.randrange(3) == 0:
        roof = [(x, y + 101 + 1.7 * width) for x, y in points]
        solids.append(Solid(points=(*roof, (4000, 3000), (-3000, 3000))))
    way, (xs, ys) = rng.choice([1, -1]), zip(*points, strict=True)
    start = (-100 - rng.random(), 0) if way > 0 else (850 + rng.random(), ys[-1])
    ticks = 950 * hz // speed + 1
    players = play(stage(*solids, width=width, hz=hz, run_speed=speed), f"{ticks}{'>' if way > 0 else '<'}", start)
    for tick, player in enumerate(players, 1):
        x = start[0] + way * speed * tick / hz
        under = [x - width / 2, x + width / 2, *(corner for corner in xs if abs(corner - x) < width / 2)]
        assert (player.mode, *player.position[:2]) == pytest.approx(
            ("ground", x, max(np.interp(under, xs, ys))), abs=1e-4
        )


def test_the_top_of_a_ramp_throws_nothing_higher():
    ramp = Solid(id="ramp", points=((0, 0), (100, 150), (100, 0)))
    assert max(player.position[1] for player in play(stage(FLOOR, ramp, width=0), "30>", (-51, 0))) == pytest.approx(
        150
    )
