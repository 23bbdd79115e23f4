"""A rigid body's drag, which slows every axis, and the gravity of every fall."""

import json
import math

import pytest
from attrs import evolve

from jumpcore import (
    PROFILES,
    Aim,
    Engine,
    Jump,
    Key,
    NoArc,
    Running,
    Tuning,
    aim,
    export_jump_links,
    fit_log,
    give_back,
    merge_library,
    project_from_game,
    read_log,
    simulate,
    to_phases,
    write_library,
)
from jumpcore.design.games.dialects import usual_game
from jumpcore.examples.parts import box
from jumpcore.model.paths import put
from tests.motion_cases import case, replayed
from tests.play.stage import FLOOR, changed, happenings, play, stage

# Each engine's own step for one axis, with a damping of 1: the speed after it, from the speed, the pull and the time.
ENGINE_STEPS = {
    "godot_rigid": lambda v, g, h: v * (1 - h) - g * h,
    "matter": lambda v, g, h: v * (1 - h) - g * h,
    "unity_3d": lambda v, g, h: (v - g * h) * (1 - h),
    "box2d_2_3": lambda v, g, h: (v - g * h) * (1 - h),
    "unity_2d": lambda v, g, h: (v - g * h) / (1 + h),
    "box2d_2": lambda v, g, h: (v - g * h) / (1 + h),
    "box2d_3": lambda v, g, h: v / (1 + h) - g * h,
    "rapier": lambda v, g, h: v - g * h,
    "pymunk": lambda v, g, h: v * math.exp(-h) - g * h,
}


def moved(profile, speed, gravity, time):
    engine, place = PROFILES[profile].engine, 0.0
    ticks, h = time * engine.hz, 1 / engine.hz / engine.substeps
    while ticks > 0:
        for _ in range(engine.substeps):
            old, speed = speed, ENGINE_STEPS[profile](speed, gravity, h)
            place += (old if profile == "pymunk" else speed) * h * min(1, ticks)
        speed, ticks = speed / (1 + 1 / engine.hz) if profile == "rapier" else speed, ticks - 1
    return place


def under(profile, project):
    return evolve(project, profile=profile, engine=PROFILES[profile].engine)


def test_the_launch_allows_for_drag_on_every_axis():
    tuning = Tuning.of(case("aim-with-drag"))
    assert aim(tuning, Aim(mode="time", time=1.5), (10, 0, 0)).velocity == pytest.approx((13.078, 9.246, 0), abs=1e-3)
    least = aim(tuning, Aim(), (10, 0, 0))
    assert least.speed == pytest.approx(15.95, abs=0.005)
    assert least.velocity == pytest.approx((13.5, 8.5, 0), abs=0.1)


@pytest.mark.parametrize("how", [Aim(), Aim(mode="angle", angle=50), Aim(mode="apex", apex=4), Aim(mode="time")])
@pytest.mark.parametrize("profile", ENGINE_STEPS)
def test_an_aimed_launch_arrives_under_the_engines_own_steps(profile, how):
    shot = aim(Tuning.of(under(profile, case("aim-with-drag"))), how, (6, 1, -3))
    ends = [moved(profile, speed, pull, shot.time) for speed, pull in zip(shot.velocity, (0, 9.81, 0), strict=True)]
    assert ends == pytest.approx([6, 1, -3], abs=1e-6)
    assert how.mode != "angle" or shot.angle == pytest.approx(50)


@pytest.mark.parametrize("profile", PROFILES)
def test_only_a_rigid_body_is_slowed_along_the_ground(profile):
    project = under(profile, stage(FLOOR, drag=1, running=Running(air_control=0)))
    metrics, players = simulate(project), play(project, "20>j")
    far = [metrics.distance, players[-1].position[0]]
    times = metrics.air_time, 20 / project.engine.hz
    assert far == pytest.approx([moved(profile, 600, 0, t) if profile in ENGINE_STEPS else 600 * t for t in times])


def test_exact_drag_follows_the_closed_form():
    project = evolve(stage(FLOOR, drag=1, running=Running(air_control=0)), profile="box2d_2")
    assert play(project, "30>j")[-1].position[0] == pytest.approx(600 * (1 - math.exp(-0.5)))


def test_drag_that_stops_a_body_dead_leaves_no_arc():
    with pytest.raises(NoArc, match="drag takes all"):
        aim(Tuning.of(changed(case("aim-with-drag"), drag=50)), Aim(), (10, -1, 0))


def test_jump_links_and_the_table_tell_of_drag_on_every_axis():
    project = under("unity_3d", stage(box("a", -200, 0, -50, 0), box("b", 150, 400, -50, 0), drag=1))
    written = json.loads(export_jump_links(project))
    assert written["horizontal_drag"] == 1
    assert written["links"]
    for link in written["links"]:
        across = link["to"]["position"][0] - link["from"]["position"][0]
        assert moved("unity_3d", link["velocity"][0], 0, link["time"]) == pytest.approx(across)
    assert merge_library(stage(), write_library(project)).project.profile == "unity_3d"


def from_a_game():
    game = evolve(usual_game("godot_character"), gravity=980, fall_multiplier=1.5, run_speed=200, gravity_first=True)
    return project_from_game(game)


def test_a_games_fall_multiplier_acts_off_a_ledge():
    project = evolve(changed(from_a_game(), width=16, height=24), levels=case("walk-off-a-ledge").levels)
    assert happenings(replayed("walk-off-a-ledge", project), "land") == [(32 - 1, "b")]
    assert simulate(project).heights == pytest.approx(simulate(case("walk-off-a-ledge")).heights)


def test_fall_gravity_starts_at_the_true_apex_and_shapes_an_aimed_arc():
    project = stage(fall_gravity_scale=4)
    for hz in (7, 60):
        assert simulate(evolve(project, engine=Engine(hz=hz, integrator="exact"))).air_time == pytest.approx(0.75)
    shot = aim(Tuning.of(project), Aim(mode="apex", apex=122.5), (300, 0, 0))
    assert (*shot.velocity, shot.time) == pytest.approx((400, 490, 0, 0.75))
    # The air time is 1.5 v/g, so the least speed is at 45°.
    assert aim(Tuning.of(project), Aim(), (300, 0, 0)).speed == pytest.approx(math.sqrt(2 * 300 * 980 / 1.5))


@pytest.mark.parametrize("integrator", ["exact", "semi_implicit"])
def test_phases_that_are_fitted_to_an_even_parabola_make_up_for_the_fall_gravity(integrator):
    project = stage(fall_gravity_scale=2.5, integrator=integrator)
    [logged] = read_log("time,y\n" + "".join(f"{n / 60},{max(0, 5 * n - n * n / 9)}\n" for n in range(50))).jumps
    fitted = fit_log(project, logged)
    assert (fitted.difference.share < 0.002, fitted.project.character) == (True, project.character)
    keys = Key(time=0, height=0, tangent="free", speed=500), Key(time=0.8, height=0, tangent="free", speed=-500)
    made = evolve(project, jumps=(to_phases(Tuning.of(project), Jump(name="ground", curve=keys)),))
    assert simulate(made).heights[:48] == pytest.approx([500 * n / 60 * (1 - n / 48) for n in range(48)], abs=1)


def test_numbers_that_are_handed_back_say_what_they_do_off_a_ledge():
    project = from_a_game()
    back = give_back(project)
    assert (back.game, back.ledges) == (project.game, "")
    heavier = give_back(put(project, ("jumps", 0, "phases", 1, "gravity_scale"), 2.0))
    assert heavier.game.fall_multiplier == pytest.approx(3)
    assert "change falls off ledges, to 2 times" in heavier.ledges
    assert "2 times the gravity that it has here" in heavier.ledges
    assert "here" not in give_back(changed(project, fall_gravity_scale=3)).ledges
