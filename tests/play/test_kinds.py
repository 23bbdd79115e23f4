import math
from itertools import pairwise

import pytest
from attrs import evolve

from hangtime.editor.starting_points import STARTING_POINTS
from jumpcore import Aim, Coyote, Detector, Fixture, Pogo, Point, Rules, Solid, simulate
from jumpcore.abilities.locks.rule import without_abilities
from jumpcore.abilities.pole.targeting import search
from jumpcore.examples.parts import box
from jumpcore.motion.play.control import ABILITIES
from jumpcore.motion.play.replaying import play_through
from jumpcore.motion.play.setup import Setup
from tests.play.stage import DEEP, FLOOR, changed, happenings, jump, launches, play, stage, top
from tests.properties import random_cases

AHEAD = Detector(near_forward=200, near_up=100, far_forward=600, far_up=100, radius=200)


def fixture(name, kind, *points, **more):
    return Fixture(name=name, kind=kind, points=tuple(Point(x=x, y=y, z=z) for x, y, z in points), **more)


def seeking(*fixtures, detector=AHEAD, solids=(), aim=None, level=None, **more):
    ground = jump("ground", detector=detector, steering_lock=0.2, aim=aim or Aim())
    return stage(FLOOR, *solids, ground=ground, level={"fixtures": fixtures, **(level or {})}, **more)


def found(project):
    return search(Rules(project, project.level()), project.jumps[0], (0, 0, 0), (1, 0))


def test_candidates_are_scored_by_distance_and_by_angle():
    poles = fixture("near", "pole", (150, 100, 150)), fixture("far", "pole", (500, 100, 0))
    behind = fixture("behind", "pole", (-200, 100, 0))
    result, tip = found(seeking(*poles, behind)), math.hypot(600, 100) + 200
    assert [c.score for c in result.candidates[:2]] == pytest.approx(
        [math.hypot(150, 100, 150) / tip + 0.5, math.hypot(500, 100) / tip]
    )
    assert (result.chosen.fixture, result.candidates[2].score) == (1, None)
    assert found(seeking(*poles, detector=evolve(AHEAD, angle_weight=0))).chosen.fixture == 0


def test_a_ledge_is_scored_by_segment():
    result = found(
        seeking(fixture("ledge", "ledge", (400, 100, -900), (400, 100, -300), (400, 100, -50), (400, 100, 300)))
    )
    assert [candidate.score is not None for candidate in result.candidates] == [False, True, True]
    assert result.chosen.point == pytest.approx((400, 100, 0))


def test_a_detector_can_lie_along_the_camera():
    pole, detector = fixture("deep", "pole", (0, 100, 500)), evolve(AHEAD, by_camera=True)
    assert found(seeking(pole)).chosen is None
    assert found(seeking(pole, detector=detector)).chosen.fixture == 0
    assert found(seeking(pole, detector=detector, level={"camera_angle": -90})).chosen is None


def test_a_candidate_with_no_arc_gives_way_to_the_next():
    poles = fixture("high", "pole", (300, 280, 0)), fixture("low", "pole", (600, 50, 0))
    result = found(seeking(*poles, aim=Aim(mode="apex", apex=200)))
    assert (result.chosen.fixture, result.candidates[0].reason[:6]) == (1, "no arc")


@random_cases(18)
def test_a_targeted_jump_arrives_exactly_under_any_engine(rng):
    place = rng.uniform(250, 600), rng.uniform(20, 200), rng.uniform(-100, 100)
    engine = {"integrator": rng.choice(["exact", "explicit", "semi_implicit"]), "hz": rng.choice([20, 50, 144])}
    players = play(seeking(fixture("pole", "pole", place), drag=rng.choice([None, 0.5]), **engine), "1j 2< 300")
    arrival = happenings(players, "grab")[0][0]
    assert (players[-1].mode, players[-1].position) == ("pole", place)
    assert (
        math.dist(players[arrival - 1].position, place)
        <= 1.2 * math.hypot(*players[arrival - 1].velocity) / engine["hz"]
    )


def test_steering_comes_back_after_the_lock_and_a_wall_ends_the_attempt():
    pole = fixture("pole", "pole", (500, 100, 0))
    players = play(seeking(pole), "1j 20<")
    assert (players[11].velocity[0] > 0, players[12].velocity[0]) == (True, -600)
    assert play(seeking(pole, solids=[box("wall", 200, 250, 0, 900)]), "1j 120")[-1].position == pytest.approx(
        (170, 0, 0)
    )


def test_a_pole_has_its_own_jump_and_is_let_go_with_down():
    project = stage(
        DEEP, jumps=[jump("swing")], level={"fixtures": (fixture("pole", "pole", (0, 0, 0), jump="swing"),)}
    )
    players = play(project, "5 70j")
    assert (launches(players), players[-1].mode, players[-1].position) == (["swing"], "pole", (0, 0, 0))
    assert play(project, "1v 30")[-1].position[1] == pytest.approx(-122.5)


def test_a_rail_jump_is_an_offset_above_the_spline():
    rail = fixture("rail", "rail", (0, 0, 0), (400, -200, 300), (900, 100, -300), (1500, 0, 0), speed=800)
    project = stage(DEEP, ground=jump("ground", 500), level={"fixtures": (rail,)})
    sliding, jumping, heights = play(project, "100"), play(project, "10 90<j"), simulate(project).heights
    offsets = [b.position[1] - a.position[1] for a, b in zip(sliding, jumping, strict=True)]
    assert offsets[9 : 9 + len(heights)] == pytest.approx(heights, abs=1e-9)
    assert [p.position[::2] for p in jumping] == [p.position[::2] for p in sliding]
    assert (jumping[-1].mode, happenings(jumping, "land")) == ("rail", [(71, "rail")])
    steps = [math.dist(a.position, b.position) for a, b in pairwise(sliding)]
    assert steps == pytest.approx([800 / 60] * 99, rel=0.02)
    assert min(math.dist(player.position, (400, -200, 300)) for player in sliding) < 7


def test_a_rail_is_landed_on_and_left_with_its_speed_and_its_coyote_time():
    rail = fixture("rail", "rail", (300, 0, 0), (900, 0, 0), speed=1200, jump="hop")
    project = stage(box("start", -99, 0, -9, 0), DEEP, jumps=[jump("hop")], level={"fixtures": (rail,)})
    players = play(project, "61>j 17")
    left = next(n for n, player in enumerate(players) if n > 62 and player.mode == "air")
    assert (players[62].mode, players[left].velocity) == ("rail", pytest.approx((1200, 0, 0)))
    assert launches(play(project, "61>j 17 1j")) == ["ground"]
    assert launches(play(changed(project, coyote=(Coyote(mode="rail", duration=0.2),)), "61>j 17 1j")) == [
        "ground",
        "hop",
    ]


def test_a_spring_gives_its_whole_jump_whatever_the_button_does():
    project = stage(evolve(FLOOR, spring="boing"), jumps=[jump("boing", 980, release_speed_scale=0.1)])
    assert [top(play(project, text, (0, 50))) for text in ("100", "100j")] == pytest.approx([490, 490])


def pogo(*solids, **settings):
    return stage(*solids, ground=jump("ground", 100), hz=50, pogo=Pogo(jump="ground", **settings))


def first_bounce(project, text="120", start=(0, 490)):
    players = play(project, text, start)
    return players[happenings(players, "launch")[0][0]].flight.events[0].speed


def test_a_pogo_returns_the_speed_of_its_fall_by_floor_angle_and_charge():
    assert first_bounce(pogo(FLOOR, floor_scale=0.5)) == pytest.approx(490)
    assert first_bounce(pogo(FLOOR, floor_scale=0.01)) == 100
    assert first_bounce(pogo(FLOOR, max_speed=700)) == pytest.approx(700)
    speed = math.hypot(980, 600)
    assert first_bounce(pogo(FLOOR, glancing_scale=0.2), "120>") == pytest.approx(speed * (0.2 + 0.8 * 980 / speed))
    assert first_bounce(pogo(FLOOR, charge_time=0.2, charge_scale=2), "120j") == pytest.approx(1960)
    assert first_bounce(pogo(FLOOR, charge_time=0.2, charge_scale=2), "55j 9") == pytest.approx(1470)
    ramp = Solid(points=((-900, -900), (900, -900), (900, 900)))
    assert first_bounce(pogo(ramp), start=(-30, 490)) == pytest.approx(980 * math.sqrt(0.5))


@pytest.mark.parametrize(("early", "remembered"), [(10, True), (20, False)])
def test_a_pogo_remembers_its_fastest_of_fifteen_ticks(early, remembered):
    project = changed(pogo(FLOOR), run_speed=3000)
    fastest = math.hypot(3000, 980 * (50 - early) / 50)
    assert first_bounce(project, f"{50 - early}> 60") == pytest.approx(fastest if remembered else 980)


def test_a_pogo_leaves_a_wall_upwards_and_outwards():
    players = play(pogo(DEEP, box("wall", 50, 90, -9000, 900), wall_scale=0.5), "4>")
    assert happenings(players, "launch") == [(2, "ground")]
    assert players[2].flight.events[0].speed == pytest.approx(0.5 * math.hypot(600, 980 / 25) * math.sqrt(0.5))


LAST_SEEN = {
    "Run and double jump": ("ground", 400),
    "Walls and ledges": ("ground", 560),
    "Sprint, ice and mud": ("ground", 230),
    "Cues and surfaces": ("ground", 0),
    "Sideways gravity": ("ground", 120),
    "Leap and ground pound": ("ground", 0),
    "Charged jump": ("ground", 420),
    "Poles and ledges": ("ground", 380),
    "Rail": ("ground", 0),
    "Springs": ("ground", 450),
    "Held and sideways springs": ("ground", 560),
    "Dash": ("ground", 400),
    "Pogo": ("ground", 300),
    "Glide": ("ground", -60),
    "Moving platforms": ("ground", 500),
    "Water and wind": ("ground", 480),
    "Celeste": ("ground", 88),
    "Locks and keys": ("ground", 240),
    "Coyote time": ("ground", -60),
    "Jump buffer": ("ground", 0),
    "Corner correction": ("ground", 120),
    "Hold down to drop": ("ground", -400),
    "Ladder": ("ground", 450),
    "Ledge grab": ("ground", 250),
    "Wall slide": ("ground", -600),
}


@pytest.mark.parametrize("point", [point for point in STARTING_POINTS if point.demo], ids=lambda point: point.name)
def test_each_demo_gets_to_the_end_of_its_level(point):
    project = point.project()
    players = list(play_through(Rules(project, project.level()), point.view().replay))
    standing = [player for player in players if player.mode != "air"][-1]
    assert (standing.mode, standing.position[1]) == LAST_SEEN[point.name]
    assert set(launches(players)) >= {jump.name for jump in project.jumps} - {"sideways"}


@pytest.mark.parametrize("ability", ABILITIES, ids=lambda ability: ability.name)
def test_each_ability_has_an_example_whose_demo_depends_on_it(ability):
    example = ability.part("example").EXAMPLE
    project, others = example.project(), [each for each in ABILITIES if each is not ability]
    # Corner correction has no hook, since it acts within `step`. Only its field switches it off.
    lacking = Setup(without_abilities(project, [ability], ["corner_correction"]), project.level(), None, others)
    paths = [
        [player.position for player in play_through(rules, example.view().replay)]
        for rules in (Rules(project, project.level()), lacking)
    ]
    assert paths[0] != paths[1]
    assert example.name in [point.name for point in STARTING_POINTS]


def test_the_menu_opens_with_three_jumps_of_one_height():
    jumps = [simulate(point.project()) for point in STARTING_POINTS[:3]]
    assert [metrics.apex_height for metrics in jumps] == pytest.approx([152.82] * 3, abs=0.005)
    assert len({round(metrics.air_time, 1) for metrics in jumps}) == 3
