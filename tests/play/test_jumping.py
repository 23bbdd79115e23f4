import pytest
from attrs import evolve

from jumpcore import TAP, Coyote, Event, Jump, Key, Moves, Phase, Running, simulate
from jumpcore.examples.parts import box
from tests.play.stage import DEEP, EDGE, FLOOR, changed, happenings, jump, launches, play, stage, top
from tests.properties import random_cases
from tests.samples import random_project

DOUBLE = {"jumps": [jump("double", 300)], "air_jumps": ("double",)}
ON_THE_BRINK = (25, 0)  # One tick to the right takes the box off the edge.


@random_cases(48)
def test_a_played_jump_is_its_preview_tick_for_tick(rng):
    project = random_project(rng)
    if rng.choice([False, True]):
        project = changed(project, running=Running(acceleration=3000, overspeed_braking=900, air_control=0.5))
        project = evolve(project, jumps=(evolve(project.jumps[0], stick_boost=200, steering_lock=0.1),))
    ticks = rng.choice([1, 4, 12, 2000])
    preview = simulate(project, hold=ticks / project.engine.hz).flight
    players = play(project, f"100> {ticks}>j 600>" if ticks < 2000 else "100> 700>j")
    start, flown = players[99].position[0], players[100 : 99 + len(preview.ticks)]
    assert [player.position[1] for player in flown] == [sample.position[1] for sample in preview.ticks[1:]]
    assert [p.position[0] - start for p in flown] == pytest.approx([s.position[0] for s in preview.ticks[1:]])
    assert happenings(players, "land")[0][0] == 99 + len(preview.ticks)


def test_landing_loses_no_horizontal_motion_and_a_held_button_does_not_jump_again():
    players = play(stage(FLOOR, ground=jump("ground", 500), jump_buffer=0.1), "200>j")
    assert [player.position[0] for player in players] == pytest.approx([10 * n for n in range(1, 201)])
    assert (launches(players), players[-1].position[1]) == (["ground"], 0)


def test_a_buffered_tap_jumps_once_at_the_tapped_height():
    project = stage(FLOOR, ground=jump("ground", 500, release_speed_scale=0.5), jump_buffer=6 / 60)
    landing = happenings(play(project, "100j"), "land")[0][0]
    players = play(project, f"{landing - 5}j 1 2j 100")
    assert happenings(players, "launch") == [(0, "ground"), (landing + 1, "ground")]
    assert top(players[landing:]) == pytest.approx(simulate(project, hold=TAP).apex_height, rel=1e-3)
    assert launches(play(project, f"{landing - 7}j 1 2j 100")) == ["ground"]


@pytest.mark.parametrize("zero", [0, None])
def test_zero_means_off(zero):
    assert launches(play(stage(EDGE, DEEP, coyote_time=zero), "1> 5j", ON_THE_BRINK)) == []
    project = stage(FLOOR, ground=jump("ground", 500), jump_buffer=zero)
    landing = happenings(play(project, "100j"), "land")[0][0]
    for early in (0, 1):
        assert launches(play(project, f"1j {landing - 1 - early} 30j")) == ["ground"]


@pytest.mark.parametrize(
    ("tick", "made"), [(3, ["ground", "double"]), (6, ["ground", "double"]), (7, ["double"]), (8, ["double"])]
)
def test_a_coyote_jump_keeps_the_air_jump(tick, made):
    players = play(stage(EDGE, DEEP, coyote_time=0.1, **DOUBLE), f"1> {tick - 1} 1j 5 1j 5 1j", ON_THE_BRINK)
    assert launches(players) == made


@pytest.mark.parametrize("hz", [30, 60, 120])
def test_coyote_time_is_the_same_at_every_rate(hz):
    project = stage(EDGE, DEEP, coyote_time=0.15, hz=hz)
    assert [launches(play(project, f"1> {round(wait * hz)} 1j", (29, 0))) for wait in (0.1, 0.2)] == [["ground"], []]


def test_each_jump_has_its_own_release_rule():
    ground = jump("ground", 660, release_speed_cap=288)
    project = stage(
        FLOOR, ground=ground, jumps=[jump("air", 660)], air_jumps=("air",), gravity=2160, integrator="semi_implicit"
    )
    players = play(project, "1j 3 1j 60")
    assert top(players) - players[3].position[1] == pytest.approx(95.4)


def test_air_jumps_are_spent_in_order_and_come_back_on_landing():
    project = stage(FLOOR, jumps=[jump("a", 200), jump("b", 200)], air_jumps=("a", "b", "a"))
    assert launches(play(project, "1j 2 " * 6 + "200 1j 1 1j")) == ["ground", "a", "b", "a", "ground", "a"]


@pytest.mark.parametrize("integrator", ["exact", "semi_implicit"])
@pytest.mark.parametrize(("overlap", "x"), [(3, -3), (4, -4), (5, 0)])
def test_corner_correction_moves_the_head_aside_and_adds_no_height(integrator, overlap, x):
    project = stage(FLOOR, box("roof", 30 - overlap, 500, 150, 200), corner_correction=4, integrator=integrator)
    players = play(project, "70j")
    assert players[-1].position[0] == pytest.approx(x)
    assert top(players) == pytest.approx(simulate(project).apex_height if x else 50, abs=1e-6 if x else 0.2)


def test_a_pre_jump_slows_the_first_of_the_fall():
    linger = Jump(name="linger", phases=(Phase(launch_speed=0, gravity_scale=0.25, duration=0.15),))
    plain = stage(EDGE, DEEP, jumps=[linger], coyote_time=0.2)
    slowed = changed(plain, coyote=(Coyote(pre_jump="linger"),))
    drops = [-play(project, "13>", ON_THE_BRINK)[-1].position[1] for project in (plain, slowed)]
    assert drops == pytest.approx([19.6, 5.82], abs=0.005)
    assert launches(play(slowed, "12> 1j", ON_THE_BRINK)) == ["linger", "ground"]


def test_a_coyote_rule_gives_each_button_its_jump_and_needs_its_speed():
    jumps = [jump(name) for name in ("late", "leap", "roll", "pound")]
    rule = Coyote(duration=0.1, min_speed=500, jump="late", dodge="roll")
    project = stage(EDGE, DEEP, jumps=jumps, coyote=(rule,), moves=Moves(attack="leap", air_attack="pound"))
    assert [launches(play(project, f"3> 1{key}", ON_THE_BRINK)) for key in "jad"] == [["late"], ["leap"], ["roll"]]
    assert [launches(play(project, f"9> 1{key}", ON_THE_BRINK)) for key in "jad"] == [[], ["pound"], []]
    assert launches(play(changed(project, run_speed=400), "3> 1j", ON_THE_BRINK)) == []


def test_a_directed_jump_hangs_and_then_launches_downwards():
    pound = Jump(
        name="pound", phases=(Phase(launch_speed=0, hang=True, duration=0.1), Phase(launch_speed=-900, forward_speed=0))
    )
    players = play(stage(FLOOR, jumps=[pound], moves=Moves(air_attack="pound")), "30>j 12>a")
    assert {player.position for player in players[29:36]} == {players[29].position}
    assert players[36].position == pytest.approx((300, 122.5 - 15 - 490 / 3600, 0))


def test_forward_and_sideways_go_by_the_facing():
    project = stage(FLOOR, ground=jump("ground", forward_speed=-120, side_speed=60))
    assert play(project, "1< 30>j", (10, 0))[-1].position == pytest.approx((-60, 122.5, 30))
    assert play(project, "1< 30j", (10, 0))[-1].position == pytest.approx((60, 122.5, -30))


@pytest.mark.parametrize(("ticks", "power"), [(1, 0.5 + 0.5 / 30), (15, 0.75), (30, 1), (90, 1)])
def test_a_charged_jump_launches_when_the_button_comes_up(ticks, power):
    parabola = Key(time=0, height=0, tangent="free", speed=490), Key(time=1, height=0, tangent="free", speed=-490)
    for ground in (jump("ground"), Jump(name="ground", curve=parabola)):
        project = stage(FLOOR, ground=evolve(ground, charge_time=0.5, release_speed_scale=0))
        players = play(project, f"{ticks}j 70")
        assert happenings(players, "launch") == [(ticks, "ground")]
        assert top(players) == pytest.approx(122.5 * power**2, rel=2e-3)
        heights = simulate(project, hold=ticks / 60).heights[1:]
        assert [player.position[1] for player in players[ticks : ticks + len(heights)]] == heights


def test_cues_come_once_each_and_go_by_the_surface():
    events = (
        Event(on="launch", cue="dust"),
        Event(on="time", time=0.25, cue="hup"),
        Event(on="apex", cue="top"),
        Event(on="land", cue="thud"),
        Event(on="land", cue="splat", surface="honey"),
    )
    honey = evolve(box("honey", 300, 900, -100, 0), surface="honey")
    project = stage(box("dirt", -900, 300, -100, 0), honey, ground=jump("ground", 495, events=events))
    assert happenings(play(project, "70>j"), "cue") == [(0, "dust"), (15, "hup"), (30, "top"), (60, "splat")]
    assert happenings(play(project, "70<j"), "cue")[-1] == (60, "thud")
