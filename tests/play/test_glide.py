"""The stage's jump is 122.5 high, turns after 0.5 s, and runs at 600."""

import pytest
from attrs import evolve

from hangtime.editor.features.play.feed import describe_doing
from jumpcore import InputError, Key, Knob, Moves, Reach, Rules, Walls, convert_units, finish, launch, run_replay
from jumpcore.abilities.glide.settings import Glide
from jumpcore.design.arcs.preview import preview
from jumpcore.examples.parts import box
from jumpcore.model import Jump
from jumpcore.reach.routes import route
from tests.play.stage import DEEP, FLOOR, happenings, play, stage
from tests.reach.worlds import found_replay

START = box("start", -1000, 0, -100, 0)
GLIDE = Glide(fall_speed=98)
AIR_TIME = 0.5 + 0.1 + (122.5 - 4.9) / 98  # Up, then 0.1 s and 4.9 down to reach the cap, then the rest at the cap.


def gliding(players):
    return sum(player.velocity[1] == -98 for player in players)


def test_holding_jump_caps_the_fall_and_leaves_the_rise_alone():
    players = play(stage(FLOOR, glide=GLIDE), "120j")
    assert max(player.position[1] for player in players) == pytest.approx(122.5)
    assert happenings(players, "land")[0][0] in (107, 108) and pytest.approx(108 / 60) == AIR_TIME
    assert happenings(play(stage(FLOOR, glide=GLIDE), "30j 60"), "land")[0][0] in (59, 60)


def test_its_run_speed_holds_only_while_it_glides():
    players = play(stage(DEEP, glide=evolve(GLIDE, run_speed=300)), "10> 10>j 10>")
    assert [players[n].velocity[0] for n in (9, 10, 19, 20)] == [600, 300, 300, 600]


def test_its_time_is_shared_by_all_presses_and_comes_back_on_landing():
    timed = evolve(GLIDE, duration=0.5)
    assert gliding(play(stage(DEEP, glide=timed), "20 10j 10 60j")) == 30
    assert (
        gliding(play(stage(FLOOR, glide=timed), "120j 1 120j"))
        == 2 * gliding(play(stage(FLOOR, glide=timed), "120j"))
        > 0
    )


def test_play_says_that_it_glides_only_while_its_fall_is_capped():
    project = stage(DEEP, glide=evolve(GLIDE, duration=0.5))
    rules = Rules(project, project.level())
    said = [describe_doing(rules, player)[0] for player in play(project, "20 10j 10 60j")]
    assert [said[tick] for tick in (19, 20, 29, 30, 40, 58, 60)] == ["falling", "glide", "glide"] * 2 + ["falling"]


def test_a_wall_slide_comes_before_it_and_a_fast_fall_after():
    wall = box("wall", 30, 90, -9000, 900)
    assert play(stage(DEEP, wall, glide=GLIDE, walls=Walls(slide_speed=20)), "30>j")[-1].velocity[1] == -20
    assert play(stage(DEEP, glide=GLIDE, moves=Moves(fast_fall_gravity=3)), "30vj")[-1].velocity[1] == -98


def test_it_leaves_a_curve_at_its_apex():
    keys = Key(time=0, height=0), Key(time=0.5, height=122.5), Key(time=1, height=0)
    assert play(stage(FLOOR, ground=Jump(name="ground", curve=keys), glide=GLIDE), "60j")[-1].velocity[1] == -98


def test_the_held_arc_of_the_editor_glides():
    project = stage(FLOOR, glide=GLIDE)
    arc = preview(Rules(project, project.level()), launch(project.jumps[0]), None, (1.0, 0.0))
    assert arc.end.position[0] == pytest.approx(600 * AIR_TIME)


def test_knobs_and_units_follow_from_its_declaration():
    knob = Knob(channel=1, cc=1, field="glide.fall_speed", min=10, max=200)
    project = convert_units(evolve(stage(glide=evolve(GLIDE, duration=2)), knobs=(knob,)), "m")
    assert (project.character.glide, project.knobs[0].max) == (Glide(fall_speed=0.98, duration=2), 2)
    with pytest.raises(InputError, match="the character has none"):
        evolve(stage(), knobs=(knob,))


def asked(width, glide):
    project = stage(START, box("goal", width, width + 1000, -100, 0), glide=glide)
    found = finish(route(Reach(project, project.level()), "start", "goal", "guided"))
    assert not found_replay(found) or run_replay(project, found_replay(found))[-1][:2] >= (width - 30, 0)
    return found.verdict


@pytest.mark.parametrize("speed", [600, 900])
def test_reach_proves_a_gap_that_needs_it_and_rules_out_a_wider_one(speed):
    furthest, glide = 300 + speed * (AIR_TIME - 0.5) + 60, evolve(GLIDE, run_speed=speed)
    assert [asked(width, glide) for width in (200, furthest - 30, furthest * 1.15)] == ["reachable"] * 2 + [
        "unreachable"
    ]


def test_reach_allows_for_a_timed_glide_that_is_spread_over_many_presses():
    timed = evolve(GLIDE, duration=0.1)
    project = stage(START, box("goal", 800, 2000, -100, 0), glide=timed)
    assert happenings(play(project, "29>j 12> 1>j" + " 6> 1>j" * 5 + " 30>", (29, 0)), "land")[0][1] == "goal"
    assert play(project, "140>j", (29, 0))[-1].mode == "fell"
    assert [asked(width, timed) != "unreachable" for width in (800, 1150)] == [True, False]
