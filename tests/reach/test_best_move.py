"""Shortfalls, and verdicts at the limit of a move. The stage's jump is 122.5 high, 1 s long and 600 far."""

import math

import pytest

from jumpcore import Jump, Moves, Phase, Reach, Running, Walls, finish
from jumpcore.examples.parts import box
from jumpcore.reach.routes import route
from tests.play.stage import jump, stage

START = box("start", -1000, 0, -100, 0)
DASH = Jump(name="dash", phases=(Phase(launch_speed=0, gravity_scale=0, duration=0.25, forward_speed=2000),))
DASHING = {"jumps": [DASH], "moves": Moves(air_attack="dash")}
# The dash stops the fall, so it is best made half way down: 0.5 s up, twice 0.354 s down, 500 of dash, 60 of box.
FURTHEST = 600 * (0.5 + 2 * math.sqrt(122.5 / 980)) + 500 + 60


def asked(*solids, **more):
    project = stage(START, *solids, **more)
    return finish(route(Reach(project, project.level()), "start", "goal", "guided"))


def gap(width):
    return box("goal", width, width + 1000, -100, 0)


def test_a_gap_beyond_a_dash_is_out_of_reach_by_what_the_dash_lacks():
    assert asked(gap(FURTHEST - 40), **DASHING).verdict == "reachable"
    found = asked(gap(FURTHEST + 120), **DASHING)
    assert (found.verdict, float(found.reason.split()[0])) == ("unreachable", pytest.approx(120, abs=12))


def test_a_shortfall_counts_air_jumps_a_ledge_grab_and_a_ladder():
    # Two jumps go furthest when each ends at the height that it began.
    assert float(asked(gap(2000), air_jumps=("ground",)).reason.split()[0]) == pytest.approx(2000 - 1260, abs=1)
    tower = box("goal", 100, 200, -100, 500)
    assert asked(tower, air_jumps=("ground",)).reason.startswith("255 cm too high")
    assert asked(tower, walls=Walls(ledge_grab=10)).reason.startswith("277.5 cm too high")
    assert asked(tower, box("ladder", -90, -50, 0, 200, "ladder")).reason.startswith("177.5 cm too high")


KICKS = {
    "no steering": jump("kick", forward_speed=300),
    "none until it falls": Jump(
        name="kick", phases=(Phase(launch_speed=490, forward_speed=900, until_speed=0), Phase())
    ),
    "none for long enough": Jump(
        name="kick", phases=(Phase(launch_speed=490, forward_speed=900, duration=0.5), Phase())
    ),
    "a second push": Jump(
        name="kick", phases=(Phase(launch_speed=490, forward_speed=600, duration=0.1), Phase(forward_speed=200))
    ),
}


@pytest.mark.parametrize("name", KICKS)
def test_a_single_wall_is_not_climbed_by_a_jump_that_cannot_steer_back(name):
    assert asked(box("goal", 0, 200, -100, 400), jumps=[KICKS[name]], walls=Walls(jump="kick")).verdict == "unreachable"


def test_a_single_wall_is_climbed_by_a_jump_that_can():
    kick = Jump(name="kick", phases=(Phase(launch_speed=490, forward_speed=600, duration=0.1), Phase()))
    assert asked(box("goal", 0, 200, -100, 400), jumps=[kick], walls=Walls(jump="kick")).verdict == "reachable"


@pytest.mark.parametrize("running", [Running(), Running(acceleration=3000)])
@pytest.mark.parametrize("headroom", [5, 40])
def test_run_and_hold_slides_along_a_low_ceiling(running, headroom):
    hold = Jump(name="ground", phases=(Phase(launch_speed=490, gravity_scale=0, duration=0.5, ends_on_release=True),))
    furthest = 600 * (0.5 + math.sqrt(2 * headroom / 980)) + 60
    roof = box("roof", -2000, 2000, 100 + headroom, 900)
    assert asked(gap(furthest - 12), roof, ground=hold, running=running).verdict == "reachable"


def test_a_ledge_is_caught_by_a_tick_that_falls_past_it():
    """At 15 Hz the feet are at −74 after 17 ticks, and the next takes them past the −100 at which they would hang."""
    found = asked(gap(18 * 40 + 60 - 1), hz=15, walls=Walls(ledge_grab=10))
    assert found.verdict != "unreachable"
