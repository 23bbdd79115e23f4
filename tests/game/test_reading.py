"""Reading Godot games without Godot. Every expected value is worked out from the script beside it."""

import math
from pathlib import Path

import pytest

from jumpcore import InputError, read_project, simulate, write_project
from jumpcore.game.applying import plan_apply, plan_undo
from jumpcore.game.folder import game_in_memory, game_on_disk
from jumpcore.game.probing.experiments import fields_of
from jumpcore.game.reading import Choices, read_game
from jumpcore.game.turning import with_numbers
from jumpcore.model.bindings import Actions

GAMES = Path(__file__).parents[1] / "data" / "games"
PLAIN = {path.name: path.read_bytes() for path in (GAMES / "plain").iterdir() if path.is_file()}
FALL, RUN = "velocity.y += 900 * delta", 'velocity.x = Input.get_axis("move_left", "move_right") * 150'
PRESSED, HELD = 'Input.is_action_just_pressed("jump")', 'Input.is_action_pressed("jump")'
JUMP = f"if {PRESSED} and is_on_floor(): velocity.y = -350"
USUAL = {"gravity": 900, "launch_speed": 350, "run_speed": 150}


def script(*tick, top=""):
    body = "".join(f"\t{line}\n" for line in (*tick, "move_and_slide()"))
    return f"extends CharacterBody2D\n{top}\nfunc _physics_process(delta):\n{body}"


def read(text, choices=None, **files):
    files = PLAIN | {"player.gd": text} | {name.replace("_", "."): it for name, it in files.items()}
    folder = game_in_memory({name: it.encode() if isinstance(it, str) else it for name, it in files.items()})
    return read_game(folder, choices or Choices())


def values(reading):
    """Every field that is in use. An air jump's have "air " before them."""
    found = ((("air " if it.jump == "air" else "") + it.field, value) for it, value in fields_of(reading.project))
    return {name: value for name, value in found if value and "gravity_scale" not in name.split()}


def places(reading):
    return {it.name: it.file for it in reading.project.bindings.numbers}


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("plain", {"gravity": 980, "launch_speed": 400, "run_speed": 300, "release_speed_scale": 0.5}),
        ("held", {"gravity": 18 * 60, "launch_speed": 210, "run_speed": 120, "duration": 0.19,
                  "running.easing": 0.25 * 60}),
        ("states", {"gravity": 950, "launch_speed": 390, "run_speed": 160, "fall_gravity_scale": 1500 / 950}),
        ("overrides", {"gravity": 1100, "launch_speed": 420, "run_speed": 180, "fall_gravity_scale": 1.6,
                       "max_fall_speed": 520, "coyote_time": 0.12}),
        ("height_and_time", {"gravity": 2 * 96 / 0.41**2, "launch_speed": 2 * 96 / 0.41, "run_speed": 200,
                             "fall_gravity_scale": (0.41 / 0.33) ** 2, "release_speed_scale": 0.55}),
        ("unnamed", {"gravity": 980, "launch_speed": 430, "run_speed": 210, "fall_gravity_scale": 2,
                     "max_fall_speed": 600, "release_speed_scale": 0.4}),
        ("per_tick", {"gravity": 22 * 50, "launch_speed": 440, "run_speed": 200, "running.acceleration": 25 * 50,
                      "coyote_time": 6 / 50, "jump_buffer": 8 / 50}),
        ("elsewhere", {"gravity": 1200, "run_speed": 176, "launch_speed": math.sqrt(2 * 1200 * 72),
                       "air launch_speed": math.sqrt(2 * 1200 * 72)}),
        ("resource", {"gravity": 980 * 1.25, "launch_speed": 380, "run_speed": 150, "running.acceleration": 800,
                      "release_speed_cap": 190, "air launch_speed": 380 * 0.8, "air release_speed_cap": 190}),
    ],
)  # fmt: skip
def test_each_small_game(game, expected):
    reading = read_game(game_on_disk(GAMES / game))
    assert (reading.player, reading.level, reading.levels) == ("player.tscn", "level.tscn", ("level.tscn",))
    assert reading.actions == Actions(jump="jump", left="move_left", right="move_right")
    assert (reading.project.character.width, reading.project.character.height) == (16, 32)
    assert values(reading) == pytest.approx(expected)
    assert not reading.project.bindings.measured


def test_a_number_is_bound_where_it_takes_effect():
    found = places(read_game(game_on_disk(GAMES / "overrides")))
    assert [found.get(it) for it in ("jump_speed", "gravity", "speed", "JUMP_FORCE")] == [
        "level.tscn", "player.tscn", "player.gd", None,
    ]  # fmt: skip
    gravity = next(it for it in read(PLAIN["player.gd"]).candidates if it.name == "default_gravity")
    assert (gravity.file, gravity.saved, bool(gravity.also_used_by)) == ("project.godot", 980, True)


STYLES = {
    "a guard that holds only before play": (
        script("if not playing:", "\treturn", FALL, JUMP, RUN, top="var playing = false\nfunc go():\n\tplaying = true"),
        {},
    ),
    "its own feeling for the floor": (
        script("grounded = $Ray.is_colliding()", "if not grounded:", f"\t{FALL}", f"elif {PRESSED}:",
               "\tvelocity.y = -350", RUN, top="var grounded = false"),
        {},
    ),
    "limits in conditions": (
        script("if velocity.y < MOST:", f"\t{FALL}", JUMP,
               'if Input.is_action_pressed("move_right") and velocity.x < TOP:', "\tvelocity.x += 20",
               top="const MOST = 500\nconst TOP = 150"),
        {"max_fall_speed": 500, "running.acceleration": 20 * 60},
    ),
    "more gravity once the button is up": (
        script(FALL, JUMP, f"if velocity.y < 0 and not {HELD}:", "\tvelocity.y += 450 * delta", RUN),
        {"released_gravity_scale": 1.5, "launch_speed": 350 + 900 / 60},  # For the semi-implicit rule.
    ),
    "a cut that waits for a shortest jump": (
        script(FALL, JUMP, f"if velocity.y < 0 and not {HELD}:", "\tvelocity.y *= 0.8",
               "if is_on_floor(): $Timer.start(min_jump_time)", RUN, top="@export var min_jump_time = 0.1"),
        {"release_speed_scale": 0.8, "release_after": 0.1},
    ),
    "a flag for an early release": (
        script(f"if not early and not is_on_floor() and not {HELD} and velocity.y < 0:", "\tearly = true",
               f"if {PRESSED} and is_on_floor():", "\tearly = false", "\tvelocity.y = -350",
               "var pull = 900", "if early and velocity.y < 0:", "\tpull *= 3", "velocity.y += pull * delta", RUN,
               top="var early = false"),
        {"released_gravity_scale": 3},
    ),
    "three jumps that are counted": (
        script(FALL, "if is_on_floor(): jumps = 0", f"if {PRESSED} and jumps < 3:", "\tvelocity.y = -350",
               "\tjumps += 1", RUN, top="var jumps = 0"),
        {"air launch_speed": 350},
    ),
    "one jump that is counted, and given back after the move": (
        script(FALL, f"if {PRESSED} and jumps < 1:", "\tvelocity.y = -350", "\tjumps += 1", RUN, top="var jumps = 0")
        + "\tif is_on_floor(): jumps = 0\n",
        {},
    ),
    "coyote time in sixtieths": (script(FALL, JUMP, RUN, top="var coyote_time = 5.0 / 60.0"), {"coyote_time": 5 / 60}),
    "states in a match": (
        script(RUN, "match state:", "\tState.IDLE, State.RUN:", f"\t\tif {PRESSED}:", "\t\t\tvelocity.y = -350",
               "\t\t\tstate = State.JUMP", "\tState.DASH:", "\t\tvelocity.y = -10", "\tState.JUMP, State.FALL:",
               f"\t\t{FALL}", top="enum State {IDLE, RUN, DASH, JUMP, FALL}\nvar state = State.IDLE"),
        {},
    ),
    "a jump in _input": (
        script(FALL, RUN, top='func _input(event):\n\tif event.is_action_pressed("jump"):\n\t\tvelocity.y = -350'),
        {},
    ),
    "a hold that is counted in ticks": (
        script(f"if {PRESSED} and is_on_floor(): left = HOLD_FRAMES", FALL, f"if {HELD} and left > 0:",
               "\tvelocity.y = -350", "\tleft -= 1", RUN, top="const HOLD_FRAMES = 9\nvar left = 0"),
        {"duration": 9 / 60},
    ),
}  # fmt: skip


@pytest.mark.parametrize("style", STYLES)
def test_ways_of_writing_a_player(style):
    text, more = STYLES[style]
    assert values(read(text)) == pytest.approx(USUAL | more)


def test_a_tap_feels_heavier_gravity_from_its_second_tick():
    project = read(STYLES["more gravity once the button is up"][0]).project
    speeds = [350 - tick * 1350 / 60 for tick in range(16)]
    assert simulate(project, hold=1 / 60).apex_height == pytest.approx(sum(speeds) / 60)


def test_counted_jumps():
    assert read(STYLES["three jumps that are counted"][0]).project.character.air_jumps == ("air", "air")


@pytest.mark.parametrize(("extra", "integrator"), [((FALL, JUMP), "explicit"), ((JUMP, FALL), "semi_implicit")])
def test_gravity_acts_on_the_launch_only_if_it_comes_after_it(extra, integrator):
    assert read(script(*extra, RUN)).project.engine.integrator == integrator


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["if is_on_wall(): wall_jump()"], "also has wall jumps"),
        ([f"if {HELD} and velocity.y < 0: velocity.y -= 300 * delta"], "seems to lift"),
        (["velocity.y *= 0.99"], "damped"),
        (["velocity.y += $Wind.strength()"], "could not be followed"),
        (["if abs(velocity.y) < 20: velocity.y += 100 * delta"], "near the apex"),
    ],
)
def test_what_is_left_out_is_named(lines, said):
    reading = read(script(FALL, JUMP, RUN, *lines, top="func wall_jump():\n\tvelocity.y = -200"))
    assert said in " ".join(it.text for it in reading.project.bindings.remarks)
    assert values(reading)["launch_speed"] == 350


@pytest.mark.parametrize(
    "lines",
    [
        [RUN, "if velocity.y > 600:", "\tvelocity.y = 600"],
        [RUN, "velocity.y = clamp(velocity.y, -600, 600)"],
        ['velocity.x += Input.get_axis("move_left", "move_right") * 30',
         "velocity.x = clampf(velocity.x, -600.0, 600)"],
        ['if Input.is_action_pressed("move_left"):', "\tvelocity.x = -600",
         'if Input.is_action_pressed("move_right"):', "\tvelocity.x = 600"],
    ],
)  # fmt: skip
def test_a_number_that_is_written_twice_is_turned_applied_and_undone_as_one(lines):
    text = script(FALL, JUMP, *lines)
    project = read(text).project
    (number,) = (it for it in project.bindings.numbers if abs(it.saved) == 600)
    project = read_project(write_project(with_numbers(project, {number.name: 725})))
    plan = plan_apply(game_in_memory(PLAIN | {"player.gd": text.encode()}), project)
    new = plan.files["player.gd"].new
    assert new.decode() == text.replace("600", "725")
    assert plan_undo(game_in_memory({"player.gd": new}), plan.project).files["player.gd"].new.decode() == text
    with pytest.raises(InputError, match=r"no longer the same in each|has changed since"):
        plan_apply(game_in_memory({"player.gd": text.replace("600", "610", 1).encode()}), project)


def test_numbers_that_only_happen_to_be_equal_stay_apart():
    lines = "if position.x > 350: queue_free()", 'if Input.is_action_pressed("pound"):', "\tvelocity.y = 350"
    reading = read(script(FALL, f"if {PRESSED}:", "\tvelocity.y = -350", RUN, *lines))
    assert not any(it.repeats for it in reading.candidates)


@pytest.mark.parametrize(
    ("function", "scale", "said"), [("_ready", "0.85", True), ("_ready", "1.0", False), ("die", "0.5", False)]
)
def test_a_game_that_sets_its_own_pace_is_named(function, scale, said):
    top = f"func _init():\n\tpass\nfunc {function}():\n\tshow()\n\n\tEngine.time_scale = {scale}"
    reading = read(script(FALL, JUMP, RUN, top=top).replace("\n", "\r\n"))
    assert any(f"player.gd sets Engine.time_scale to {scale}." in it for it in reading.remarks) == said


def test_neither_a_menu_that_makes_the_player_nor_a_platform_of_tiles_is_a_level():
    ground = '[gd_scene format=3]\n[node name="A" type="TileMapLayer"]\ntile_map_data = PackedByteArray("AAA=")\n'
    menu = '[gd_scene format=3]\n[ext_resource type="Script" path="res://menu.gd" id="1"]\n'
    menu += '[node name="A" type="Control"]\n'
    maker = 'var player = load("res://player.tscn")'
    reading = read(PLAIN["player.gd"], level_tscn=ground, platform_tscn=ground, menu_tscn=menu, menu_gd=maker)
    assert (reading.level, reading.levels) == ("level.tscn", ("level.tscn",))


def test_frozen_rigid_bodies_are_ground():
    level = PLAIN["level.tscn"].replace(b'"StaticBody2D" parent="."]', b'"RigidBody2D" parent="."]\nfreeze = true')
    assert read(PLAIN["player.gd"], level_tscn=level).levels == ("level.tscn",)


def test_a_level_may_set_the_players_gravity():
    top = "var gravity = 900\nfunc _on_changed(new):\n\tgravity = new"
    level = (
        PLAIN["level.tscn"].decode().replace("\n", '\n[ext_resource type="Script" path="res://rules.gd" id="9"]\n', 1)
    )
    level += '\n[node name="Rules" type="Node" parent="."]\nscript = ExtResource("9")\n'
    reading = read(
        script("velocity.y += gravity * delta", JUMP, RUN, top=top),
        level_tscn=level,
        rules_gd="extends Node\n@export var gravity = 1300.0\n",
    )
    assert values(reading)["gravity"] == 1300
    assert "rules.gd" in places(reading).values()


def test_a_script_from_windows_reads_the_same():
    assert (
        read(b"\xef\xbb\xbf" + PLAIN["player.gd"].replace(b"\n", b"\r\n")).project == read(PLAIN["player.gd"]).project
    )


def test_a_role_can_be_corrected():
    assert values(read(PLAIN["player.gd"], Choices(roles={"jump_speed": "SPEED"})))["launch_speed"] == 300
    with pytest.raises(InputError, match="SPEDE"):
        read(PLAIN["player.gd"], Choices(roles={"jump_speed": "SPEDE"}))
    with pytest.raises(InputError, match=r"hero\.tscn.* is not in the game's folder"):
        read(PLAIN["player.gd"], Choices(player="hero.tscn"))


def chain(count, line):
    return "\n".join(line.format(index, index + 1) for index in range(count))


HARD = {
    "a line that is no GDScript": ("x = = 3 ] }", "func"),
    "calls in a circle": ("a()", "func a():\n\tb()\nfunc b():\n\ta()"),
    "constants in a circle": ("position.x = A", "const A = B\nconst B = A"),
    "a script that extends itself": ("pass", 'extends "res://player.gd"'),
    "a loop without end": ("while true: position.x += 1", ""),
    "a division by zero": ("position.x = 1 / 0 + sqrt(-1) + 1e308 * 1e308", ""),
    "deep brackets": ("position.x = " + "(" * 300 + "1" + ")" * 300, ""),
    "a long chain of constants": ("position.x = C0", chain(300, "const C{} = C{} + 1")),
    "lists that double": ("if L0 == L0: pass", chain(40, "const L{0} = [L{1}, L{1}]")),
}


@pytest.mark.parametrize("name", HARD)
def test_a_hard_part_does_not_lose_the_rest(name):
    line, top = HARD[name]
    assert values(read(script(FALL, JUMP, RUN, line, top=top))) == USUAL


@pytest.mark.parametrize(("line", "count"), [("velocity.x += 3", 20), ("velocity.y += {} * delta", 30)])
def test_too_many_changes_of_velocity_are_cut_short_with_a_remark(monkeypatch, line, count):
    monkeypatch.setattr("jumpcore.game.reading.gdscript.walking._MOST_CHANGES", 10 if count == 20 else 40)
    reading = read(script(FALL, JUMP, RUN, *(line.format(index + 3) for index in range(count))))
    assert any("too much in a tick" in it for it in reading.remarks)


def test_calls_that_double_are_cut_short_with_a_remark(monkeypatch):
    monkeypatch.setattr("jumpcore.game.reading.gdscript.walking._MOST_STATEMENTS", 200)
    reading = read(script(FALL, JUMP, RUN, "f0()", top=chain(40, "func f{0}():\n\tf{1}()\n\tf{1}()")))
    assert values(reading) == USUAL
    assert any("too much in a tick" in it for it in reading.remarks)


def test_a_player_that_cannot_jump_has_a_cause_and_no_tuning():
    reading = read(script(FALL, RUN))
    assert (reading.project, reading.cause) == (None, "in player.tscn, no number was found for the jump speed")


def test_a_script_past_the_limit_is_refused():
    assert "player.gd is over the limit of 300,000 characters" in read(script(FALL, JUMP, RUN) + "#" * 300_000).cause


def test_a_cut_acts_on_every_tick_if_the_script_asks_whether_the_button_is_up():
    for test, again in ((f"not {HELD}", True), (HELD.replace("pressed", "just_released"), False)):
        reading = read(script(FALL, JUMP, f"if velocity.y < 0 and {test}:", "\tvelocity.y *= 0.8", RUN))
        assert reading.project.jumps[0].release_every_tick is again


@pytest.mark.parametrize("game", ["plain", "resource", "states", "overrides"])
def test_a_game_reads_the_same_in_utf_16(game):
    folder = game_on_disk(GAMES / game)
    texts = {name: folder.text(name) for name in folder.ending(".godot", ".gd", ".tscn", ".tres", ".uid")}
    clean, saved = (
        read_game(game_in_memory({name: text.encode(it) for name, text in texts.items()})) for it in ("utf-8", "utf-16")
    )
    assert clean.project and saved == clean


def test_a_script_that_cannot_be_decoded_is_named():
    reading = read(script(FALL, JUMP, RUN), enemy_gd="extends Node # é".encode("utf-16")[:-1])
    assert any("enemy.gd" in it and "damaged" in it for it in reading.remarks)
