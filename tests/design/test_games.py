import math

import pytest
from attrs import evolve

from jumpcore import TAP, InputError, Jump, Phase, Tuning, read_project, simulate, write_project
from jumpcore.design.convert.units import convert_units
from jumpcore.design.games.dialects import DIALECTS, field_names, usual_game
from jumpcore.design.games.from_game import project_from_game
from jumpcore.design.games.to_game import give_back
from jumpcore.design.solve.solver import solve
from jumpcore.model.jumps.curve import Key
from jumpcore.model.jumps.goals import Goals
from jumpcore.model.paths import put
from jumpcore.model.profiles import PROFILES
from tests.properties import random_cases
from tests.samples import TRACES

# The start of a recording's name, its profile, and a drag as that engine's own damping.
RECORDINGS = {
    "planck": ("box2d_2", float),
    "Rapier": ("rapier", float),
    "Matter.js": ("matter", lambda drag: drag / 60),
    "Phaser": ("phaser", lambda drag: None),
    "Box2D v3": ("box2d_3", float),
    "pymunk": ("pymunk", lambda drag: math.exp(-drag)),
    "Box2D (pybox2d)": ("box2d_2_3", float),
    "Godot KinematicBody2D": ("godot_character", lambda drag: None),
    "Godot RigidBody2D": ("godot_rigid", float),
}
RECORDED = [case for case in TRACES if case["origin"].startswith("recorded")]


def game(profile, **numbers):
    return evolve(usual_game(profile), **numbers)


@pytest.mark.parametrize("case", RECORDED, ids=lambda case: case["name"])
def test_a_profile_reproduces_its_recordings_from_the_engines_own_numbers(case):
    key, damping = next(found for start, found in RECORDINGS.items() if case["name"].startswith(start))
    recorded, up = case["project"], -1 if PROFILES[key].up == "-y" else 1
    speed, gravity = recorded["jumps"][0]["phases"][0]["launch_speed"], recorded["character"]["gravity"]
    typed = game(
        key,
        jump_velocity=up * speed / (60 if key == "matter" else 1),
        gravity=-up * gravity / (1000 if key == "matter" else 1),
        damping=damping(recorded["character"].get("drag", 0)),
        hz=recorded["engine"]["hz"],
        gravity_first="move_and_slide, then gravity" not in case["name"],
        **({"substeps": 1} if "1 solver iteration" in case["name"] else {}),
    )
    project = project_from_game(typed)
    assert (project.units, PROFILES[key].describes(project.engine)) == (recorded["units"], True)
    assert simulate(project).heights == pytest.approx([*case["heights"], 0], abs=case["tolerance"])


def test_only_profiles_with_a_recording_claim_one():
    assert {key for key, profile in PROFILES.items() if profile.recorded} == {key for key, _ in RECORDINGS.values()}
    assert all(any(case["name"].startswith(start) for case in RECORDED) for start in RECORDINGS)
    assert DIALECTS.keys() == PROFILES.keys()


def test_box2d_3_damps_before_gravity():
    h, terminal = 1 / 240, -10 * (1 + 0.5 / 240) / 0.5  # The fixed point of v = g·h + v / (1 + h·damping).
    speeds = [terminal + (6 - terminal) / (1 + 0.5 * h) ** n for n in range(1, 81)]
    assert simulate(project_from_game(game("box2d_3", damping=0.5))).heights[20] == pytest.approx(h * sum(speeds))


def godot_script(numbers, held_ticks):
    """Godot 4's template, y down, with a fall multiplier and a release cut."""
    y, velocity, delta, heights = 0.0, 0.0, 1 / numbers.hz, [0.0]
    while y < 0 or len(heights) == 1:
        if y < 0:
            velocity += numbers.gravity * (numbers.fall_multiplier if velocity > 0 else 1) * delta
        else:
            velocity = numbers.jump_velocity
        if len(heights) - 1 == held_ticks and velocity < 0:
            velocity *= numbers.release_cut
        y += velocity * delta
        heights.append(max(0.0, -y))
    return heights


def unreal_script(numbers, held_ticks):
    """Falling movement, in which a held jump sets the velocity again on each frame."""
    z, velocity, dt, force_left, heights = 0.0, numbers.jump_velocity, 1 / numbers.hz, numbers.hold_time, [0.0]
    while z > 0 or len(heights) == 1:
        gravity_time = dt
        if force_left > 1e-9 and len(heights) <= held_ticks:
            velocity = max(velocity, numbers.jump_velocity)
            gravity_time = dt if numbers.gravity_in_hold else max(0.0, dt - force_left)
            force_left -= dt
        old, velocity = velocity, velocity + numbers.gravity * numbers.gravity_scale * gravity_time
        z += (old + velocity) / 2 * dt
        heights.append(max(0.0, z))
    return heights


SCRIPTED = [
    (godot_script, game("godot_character")),
    (godot_script, game("godot_character", fall_multiplier=1.8, release_cut=0.4)),
    (unreal_script, game("unreal", jump_velocity=700.0, gravity_scale=1.75)),
    *((unreal_script, game("unreal", hold_time=t, gravity_in_hold=g)) for t in (0.3, 0.21) for g in (True, False)),
]


@pytest.mark.parametrize(("script", "numbers"), SCRIPTED)
@pytest.mark.parametrize("ticks", [1, 7, 999])
def test_the_project_jumps_as_the_controller_does(script, numbers, ticks):
    assert simulate(project_from_game(numbers), hold=ticks / 60).heights == pytest.approx(script(numbers, ticks))


@pytest.mark.parametrize(("script", "numbers"), SCRIPTED)
@random_cases(6)
def test_the_numbers_given_back_make_the_controller_reach_the_solved_jump(script, numbers, rng):
    project = project_from_game(numbers)
    was = simulate(project)
    height, time = was.apex_height * rng.uniform(0.7, 1.4), was.apex_time * rng.uniform(0.8, 1.1)
    fall = (was.air_time - was.apex_time) * 0.7 if script is godot_script else None
    goals = Goals(apex_height=height, apex_time=time, fall_time=fall)
    tuned = evolve(project, jumps=(solve(Tuning.of(project), project.jumps[0], goals).jump,))
    back = give_back(tuned)
    assert back.game, back.reason
    assert max(script(back.game, 999)) == pytest.approx(height, rel=2e-4)
    for ticks in (1, 999):
        flown, wanted = script(back.game, ticks), simulate(tuned, hold=ticks / 60).heights
        assert max(abs(a - b) for a, b in zip(flown, wanted, strict=False)) <= (back.error + 1e-9) * height * 1.1


@pytest.mark.parametrize("key", PROFILES)
def test_untuned_numbers_come_back_as_typed_through_a_file_and_other_units(key):
    extras = {"fall_multiplier": 2.5, "low_jump_multiplier": 2.0, "release_cut": 0.5, "damping": 0.02}
    for typed in (game(key), game(key, **{name: extras[name] for name in extras.keys() & field_names(key)})):
        project = convert_units(evolve(project_from_game(typed), pixels_per_metre=48), "cm")
        assert give_back(read_project(write_project(project))).game == typed


def test_gravity_goes_back_into_the_bodys_scale_where_there_is_one():
    def doubled(key):
        return give_back(put(project_from_game(game(key)), ("jumps", 0, "phases", 0, "gravity_scale"), 2.0)).game

    assert (doubled("unity_2d").gravity, doubled("unity_2d").gravity_scale) == (-9.81, 2)
    assert (doubled("unity_3d").gravity, doubled("matter").gravity) == (-19.62, 2)


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        (("character", "drag"), 2.0, "nothing for drag"),
        (("jumps", 0, "release_speed_cap"), 100.0, "nothing for a release cap"),
        (("engine", "speed_step"), 25.0, "no longer steps as Godot"),
        (("jumps", 0, "phases"), (Phase(launch_speed=400, until_speed=200), Phase(gravity_scale=4)), "phases do more"),
        (("jumps", 0, "phases", 0, "gravity_scale"), 0.0, "does not rise and land"),
        (("jumps", 0), Jump(name="ground", curve=(Key(time=0, height=0), Key(time=1, height=9))), "a curve"),
    ],
)
def test_a_tuning_that_no_longer_fits_says_why(path, value, reason):
    back = give_back(put(project_from_game(game("godot_character", fall_multiplier=3.0)), path, value))
    assert (back.game, reason in back.reason) == (None, True)


def test_phasers_speed_limit_holds_the_launch_back():
    assert simulate(project_from_game(game("phaser", max_fall_speed=120.0)), hold=TAP).heights[1] == pytest.approx(2)


def test_wrong_signs_are_named():
    with pytest.raises(InputError, match=r"JUMP_VELOCITY must be negative.*y down"):
        project_from_game(game("godot_character", jump_velocity=400.0))
    with pytest.raises(InputError, match="opposite signs"):
        project_from_game(game("box2d_2", gravity=10.0))
    with pytest.raises(InputError, match=r"space\.damping must be above 0"):
        project_from_game(game("pymunk", damping=0.0))
    upside_down = game("box2d_2", gravity=10.0, jump_velocity=-6.0)
    assert give_back(project_from_game(upside_down)).game == upside_down
