"""Springs that follow the jump button, and springs that push sideways."""

import pytest
from attrs import evolve

from jumpcore import Reach, Rules, finish
from jumpcore.examples.parts import box
from jumpcore.motion.play.replaying import play_through
from jumpcore.reach.routes import route as find_route
from tests.play.stage import jump, launches, play, stage, top

SMALL = {"run_speed": 200, "width": 16, "height": 24}
PAD = evolve(box("pad", -30, 30, -20, 0), spring="boing")
BOING = jump("boing", 700, release_speed_cap=370, follows_button=True)
SHOVE = jump("shove", 300, forward_speed=900)
GROUND = jump("ground", 400)


def route(project):
    reach = Reach(project, project.level())
    finish(reach.prepare())
    return finish(find_route(reach, "start", "goal"))


def test_a_trampoline_is_higher_with_jump_held():
    project = stage(PAD, jumps=[BOING], **SMALL)
    assert [top(play(project, text)) for text in ("60j", "40")] == pytest.approx([250.0, 69.8], abs=0.06)
    always = stage(PAD, jumps=[evolve(BOING, follows_button=False)], **SMALL)
    assert top(play(always, "60")) == pytest.approx(250.0, abs=0.06)


def test_a_press_that_holds_a_spring_is_not_also_an_air_jump():
    project = stage(PAD, jumps=[BOING], air_jumps=("ground",), jump_buffer=0.1, **SMALL)
    assert launches(play(project, "20j")) == ["boing"]


@pytest.mark.parametrize(("height", "verdict"), [(245, "reachable"), (255, "unreachable")])
def test_reach_uses_the_higher_bounce_and_its_replay_holds_the_button(height, verdict):
    solids = box("start", -200, -40, -20, 0), PAD, box("goal", 60, 200, height - 10, height)
    project = stage(*solids, ground=GROUND, jumps=[BOING], **SMALL)
    found = route(project)
    assert found.verdict == verdict
    if found.replay:
        players = list(play_through(Rules(project, project.level()), found.replay))
        assert players[-1].position[1] == height
        assert max(players, key=lambda it: it.velocity[1]).last.jump


def test_a_spring_turns_the_character_its_own_way_from_its_top_and_from_that_side_alone():
    floor, bumper = box("floor", -900, 900, -20, 0), evolve(box("bumper", 50, 70, 0, 40), spring="shove")
    project = stage(floor, evolve(bumper, spring_way="left"), jumps=[SHOVE], **SMALL)
    for text, start in (("16>", (0, 0)), ("6>", (30, 30)), ("3>", (60, 40))):
        assert play(project, text, start)[-1].velocity[0] == -900
    assert launches(play(project, "30<", (120, 0))) == []


@pytest.mark.parametrize(("way", "verdict"), [("right", "reachable"), ("left", "unreachable")])
def test_a_gap_is_crossed_only_by_a_spring_that_faces_it(way, verdict):
    bumper = evolve(box("bumper", -120, -100, 0, 300), spring="shove", spring_way=way)
    solids = box("start", -100, 0, -20, 0), bumper, box("goal", 400, 900, -20, 0)
    assert route(stage(*solids, ground=GROUND, jumps=[SHOVE], **SMALL)).verdict == verdict
