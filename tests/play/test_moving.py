import math

import pytest
from attrs import evolve

from hangtime.editor.starting_points import STARTING_POINTS
from jumpcore import Coyote, Jump, Moves, Phase, Replay, Rules, Running, Solid, Tuning, Walls, run_replay
from jumpcore.design.convert.units import convert_units
from jumpcore.examples.parts import box, runs_of
from jumpcore.motion.steering import steer
from tests.play.stage import DEEP, EDGE, FLOOR, changed, happenings, jump, launches, play, stage, top
from tests.properties import random_cases

CELESTE = next(point for point in STARTING_POINTS if point.name == "Celeste").project()
WALL = box("wall", 30, 500, -9000, 9000)


def speeds(players, axis=0):
    return [player.velocity[axis] for player in players]


def celeste(*solids):
    return evolve(CELESTE, levels=stage(*solids).levels)


def test_running_accelerates_brakes_and_turns_at_its_own_rates():
    project = stage(FLOOR, running=Running(acceleration=6000, braking=12000, turning=18000))
    assert speeds(play(project, "7> 4")) == pytest.approx([100, 200, 300, 400, 500, 600, 600, 400, 200, 0, 0])
    assert speeds(play(project, "6> 4<"))[6:] == pytest.approx([300, 0, -100, -200])


def test_air_control_multiplies_the_rates_for_each_phase():
    phases = Phase(launch_speed=490, duration=0.05, air_control=0), Phase(duration=0.05, air_control=2), Phase()
    project = stage(
        FLOOR, ground=Jump(name="ground", phases=phases), running=Running(acceleration=1200, air_control=0.5)
    )
    players = play(project, "1j 8>j")
    assert speeds(players) == pytest.approx([0, 0, 0, 20, 40, 60, 70, 80, 90])


def test_full_stick_from_a_standstill_starts_a_jump_at_a_share_of_run_speed():
    project = stage(FLOOR, running=Running(acceleration=600, standing_start=0.8))
    assert speeds(play(project, "2>j")) == pytest.approx([480, 490])
    assert speeds(play(project, "1j 1>j")) == pytest.approx([0, 10])


def test_celeste_runs_boosts_and_falls_as_its_constants_say():
    assert speeds(play(celeste(FLOOR), "7>")) == pytest.approx([min(90, n * 1000 / 60) for n in range(1, 8)])
    players = play(celeste(FLOOR), "10> 40>j")
    assert speeds(players[10:22]) == pytest.approx([max(90, 130 - n * 400 * 0.65 / 60) for n in range(12)])
    assert top(players) == pytest.approx(26.75)
    assert [play(celeste(DEEP), text)[-1].velocity[1] for text in ("60", "60v")] == [-160, -240]


def test_celeste_slides_and_jumps_off_a_wall():
    project = celeste(box("wall", 4, 50, -9000, 9000))
    assert speeds(play(project, "80>"), 1)[2:] == pytest.approx([-min(160, 20 + 140 * n / 72) for n in range(2, 80)])
    kicked = speeds(play(project, "5> 12>j")[5:])
    locked = [-max(90, 130 - n * 400 * 0.65 / 60) for n in range(10)]  # 0.16 s is into the tenth tick.
    assert kicked[:11] == pytest.approx([*locked, locked[-1] + 1000 * 0.65 / 60])


def test_a_wall_jump_has_a_reach_and_a_coyote_rule():
    project = stage(
        WALL, jumps=[jump("kick", forward_speed=300)], walls=Walls(jump="kick", jump_reach=10, slide_speed=50)
    )
    assert [launches(play(project, "1j", (x, 0))) for x in (-9, -11)] == [["kick"], []]
    assert launches(play(project, "5> 3< 1j")) == []
    late = play(changed(project, coyote=(Coyote(mode="wall", duration=0.1),)), "5> 3< 1>j")
    assert (launches(late), late[-1].velocity[0]) == (["kick"], -300)


def test_fast_fall_acts_only_on_the_way_down():
    project = stage(FLOOR, moves=Moves(fast_fall_gravity=4))
    players = play(project, "70jv")
    assert (top(players), happenings(players, "land")[0][0]) == pytest.approx((122.5, 45), abs=1)


@pytest.mark.parametrize("gravity", [980, 1e6])
def test_a_ledge_is_grabbed_climbed_dropped_from_and_jumped_from(gravity):
    project = stage(box("cliff", 30, 500, -9000, -800), DEEP, walls=Walls(ledge_grab=1), gravity=gravity)
    project = evolve(project, jumps=(jump("ground", gravity_scale=980 / gravity),))
    start, wait = (0, -850), "120>"
    hanging = play(project, wait, start)[-1]
    assert (hanging.mode, hanging.position) == ("ledge", (0, -900, 0))
    climbed = play(project, f"{wait} 2^", start)[-1]
    assert (climbed.mode, climbed.position[1]) == ("ground", -800)
    assert play(project, f"{wait} 1v 30>", start)[-1].position[1] < -910
    assert top(play(project, f"{wait} 40j", start)[120:]) == pytest.approx(-900 + 122.5)
    assert happenings(play(project, "120", start), "grab") == []


def test_a_seam_in_a_wall_is_no_ledge():
    tiles = [box(f"tile {n}", 30, 130, -100 * n - 100, -100 * n) for n in range(-3, 30)]
    assert {player.mode for player in play(stage(*tiles, walls=Walls(ledge_grab=30)), "120>")} == {"air"}


def test_a_ladder_goes_up_through_a_one_way_and_down_again():
    project = stage(FLOOR, box("ladder", -20, 20, 0, 300, "ladder"), box("deck", -200, 200, 290, 300, "one_way"))
    players = play(project, "70^ 70v")
    assert [players[n].position[1] for n in (29, 69, 99, 139)] == pytest.approx([150, 300, 150, 0])
    assert [players[n].mode for n in (29, 69, 99, 139)] == ["ladder", "ground", "ladder", "ground"]
    assert top(play(project, "20^ 40j")) == pytest.approx(100 + 122.5)
    assert play(project, "20^ 60>")[-1].position[1] == 0


def test_a_one_way_is_jumped_up_through_and_dropped_down_through():
    players = play(stage(FLOOR, box("deck", -200, 200, 90, 100, "one_way")), "60j 1 1jv 40 1jv")
    assert (players[59].position[1], players[101].position[1]) == (100, 0)
    assert happenings(players, "launch") == [(0, "ground"), (102, "ground")]


@pytest.mark.parametrize("kind", ["box", "polygon"])
@pytest.mark.parametrize("width", [0, 60])
def test_seams_between_tiles_catch_nothing(kind, width):
    tiles = [box(f"tile {n}", 16.1 * n, 16.1 * (n + 1), -16, 0) for n in range(-5, 200)]
    tiles = tiles if kind == "box" else [Solid(points=tile.outline) for tile in tiles]
    players = play(stage(*tiles, width=width), "100> 70>j 100>")
    assert [player.position[0] for player in players] == pytest.approx([10 * n for n in range(1, 271)])
    assert {player.mode for player in (*players[:100], *players[165:])} == {"ground"}


@pytest.mark.parametrize("way", [">", "<"])
def test_the_feet_stay_on_a_hill_in_both_directions(way):
    hill = Solid(points=((-600, 0), (-300, 300), (-100, 400), (100, 400), (600, 0)))
    players = play(stage(FLOOR, hill), f"160{way}", (-800 if way == ">" else 800, 0))
    assert {player.mode for player in players} == {"ground"}
    assert (abs(players[-1].position[0]), players[-1].position[1], top(players)) == pytest.approx((800, 0, 400))
    on_the_slope = next(player for player in players if player.position[0] == pytest.approx(-500))
    assert on_the_slope.position[1] == pytest.approx(130)  # The box rests on its uphill corner.


def test_a_steep_slope_is_a_wall_that_a_fall_slides_down():
    project = stage(FLOOR, Solid(points=((100, 0), (200, 900), (300, 0))))
    assert play(project, "30>")[-1].position == pytest.approx((70, 0, 0))
    players = play(project, "120>", (100, 900))
    assert (players[-1].position, happenings(players, "land")[0][1]) == (pytest.approx((70, 0, 0)), "floor")


def test_walking_off_a_low_step_is_a_fall():
    players = play(stage(EDGE, box("lower", 0, 900, -100, -5)), "12>", (25, 0))
    assert [player.position[1] for player in players[:3]] == pytest.approx([0, -490 / 3600, -4 * 490 / 3600])


def test_a_hazard_or_a_fall_ends_the_attempt():
    players = play(stage(FLOOR, box("spikes", 100, 200, 0, 10, "hazard")), "20>")
    assert (players[-1].mode, players[-1].position, happenings(players, "hazard")) == (
        "hazard",
        (70, 0, 0),
        [(6, "spikes")],
    )
    assert play(stage(EDGE), "100>")[-1].mode == "fell"


@random_cases(36, many_draws=True)
def test_no_input_at_any_speed_gets_out_of_a_closed_room_or_into_a_solid(rng):
    shell = [(-1001, 1001, -1, 0), (-1001, 1001, 900, 901), (-1001, -1000, 0, 900), (1000, 1001, 0, 900)]
    solids = [box(f"side {n}", *sides) for n, sides in enumerate(shell)]
    for n in range(14):
        x, y = rng.choice([-1, 1]) * rng.uniform(400, 900), rng.uniform(-50, 700)
        corners = [(x, y), (x + rng.uniform(20, 250), y + rng.choice([0, 60])), (x + rng.uniform(0, 99), y + 200)]
        block = box(f"block {n}", x, x + rng.uniform(1, 200), y, y + 90, rng.choice(["solid", "one_way", "ladder"]))
        solids.append(Solid(points=tuple(corners)) if n % 2 else block)
    fast = rng.choice([1, 1, 100])
    project = stage(
        *solids,
        ground=jump("ground", 900 * fast),
        jumps=[jump("kick", 700 * fast, forward_speed=500 * fast)],
        run_speed=600 * fast,
        integrator=rng.choice(["exact", "semi_implicit", "explicit"]),
        air_jumps=("ground",),
        corner_correction=20,
        walls=Walls(slide_speed=90, jump="kick", ledge_grab=30),
    )
    text = " ".join(f"{rng.randint(1, 40)}{rng.choice('<<>>^v')}{rng.choice(['', 'j', 'j', '^'])}" for _ in range(50))
    world = Rules(project, project.level()).world
    for player in play(project, text):
        x, y, _ = player.position
        assert abs(x) <= 970 + 1e-6 and -1e-6 <= y <= 800 + 1e-6 and world.is_free(player.position)


@pytest.mark.parametrize(
    ("angle", "right", "up"),
    [(90, (0, 1), (-1, 0)), (180, (1, 0), (0, -1)), (-36.86989764584402, (0.8, -0.6), (0.6, 0.8))],
)
def test_a_level_and_its_gravity_turned_together_play_the_same(angle, right, up):
    def turned(x, y):
        return x * right[0] + y * up[0], x * right[1] + y * up[1]

    solids = [box("near", -300, 200, -100, 0), box("far", 500, 1200, -100, 50), box("wall", 1200, 1300, -100, 500)]
    replay = Replay(inputs=runs_of("15> 60>j 80>"))
    plain = run_replay(stage(*solids), replay)
    others = [Solid(points=tuple(turned(*corner) for corner in solid.outline)) for solid in solids]
    played = run_replay(stage(*others, level={"gravity_angle": angle}), replay)
    assert plain[-1] == (1170, 50, 0)
    assert [c for p in played for c in p[:2]] == pytest.approx([c for p in plain for c in turned(*p[:2])], abs=1e-6)


@pytest.mark.parametrize("angle", [1, 10, -30, 55])
@pytest.mark.parametrize("kind", ["solid", "one_way"])
def test_a_start_on_a_tilted_floor_rests_on_a_corner_of_the_box(angle, kind):
    project = stage(box("floor", -5000, 5000, -500, 0, kind), level={"gravity_angle": angle})
    last = play(project, "30")[-1]
    assert last.mode == "ground"
    assert last.position == pytest.approx((0, 30 * math.tan(math.radians(abs(angle))), 0), abs=1e-6)
    assert launches(play(project, "5j")) == ["ground"]


def test_a_start_just_in_a_floor_is_lifted_and_one_under_a_one_way_is_not():
    assert play(stage(FLOOR), "5", start=(0, -3))[-1].position == (0, 0, 0)
    assert play(stage(FLOOR, box("shelf", -99, 99, 20, 25, "one_way")), "5", start=(0, 10))[-1].position[1] < 10


@pytest.mark.parametrize("degrees", range(5, 90, 7))
def test_easing_off_a_run_in_any_direction_brakes_at_the_braking_rate(degrees):
    tuning = Tuning.of(stage(running=Running(braking=600, overspeed_braking=6000)))
    x, z = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    running = steer(tuning, (0.0, 0.0), (x, z))
    assert math.hypot(*steer(tuning, running, (x / 2, z / 2))) == pytest.approx(590)


@pytest.mark.parametrize("units", ["cm", "m", "px"])
def test_the_apex_falls_on_the_same_tick_in_any_units(units):
    project = convert_units(evolve(stage(FLOOR), pixels_per_metre=37), units)
    assert happenings(play(project, "40j"), "apex") == [(29, "ground")]  # 490 / 980 s, at 60 Hz.
