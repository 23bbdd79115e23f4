import json
import shutil
import subprocess
import sys

import pytest

from hangtime.cli import main
from jumpcore import read_project, simulate
from jumpcore.game.applying import plan_apply
from jumpcore.game.folder import game_in_memory
from jumpcore.game.reading import Choices, read_game
from jumpcore.game.turning import with_numbers
from tests.logs import samples, table

PYTHON = """
GRAVITY = 0.5  # Café
SWIM_POWER = 3
JUMP_POWER = 10


class Player:
    y = vy = 0
    in_water = False

    def jump(self):
        if self.in_water:
            power = SWIM_POWER
        else:
            power = JUMP_POWER
        self.vy = -power

    def update(self, key_pressed):
        if key_pressed:
            self.jump()
        self.vy += GRAVITY
        self.y += self.vy
        if self.y > 0:  # The ground.
            self.y = self.vy = 0


player = Player()
for tick in range(90):
    player.update(tick == 8)
    print(player.y)
"""
JAVASCRIPT = """
const TILE = 16, GRAVITY = 60, KICK = 1500, fps = 50;
const body = { y: 0, dy: 0, gravity: TILE * GRAVITY, kick: TILE * KICK };
function update(dt, jumpKey) {
  body.ddy = body.gravity;
  if (jumpKey) body.ddy = body.ddy - body.kick;
  body.y += body.dy * dt;
  body.dy += body.ddy * dt;
  if (body.y > 0 || (body.y == 0 && body.dy > 0)) body.y = body.dy = 0; // The ground.
}
for (let tick = 0; tick < 90; tick++) { update(1 / fps, tick == 8); console.log(String(body.y)); }
"""
LUA = """
local player = { gravity = 900, jump_speed = 300, walk_speed = 120 }
function player:update(dt)
  if pressed("jump") and self.on_ground then self.vy = -self.jump_speed end
  self.vy = self.vy + self.gravity * dt
  self.y = self.y + self.vy * dt
end
function player:keyreleased()
  self.vy = self.vy * 0.4
end
"""
UNITY = """using UnityEngine;
public class Player : MonoBehaviour {
    public float jumpForce = 5, fallMultiplier = 4;
    public int moveSpeed = 6;
    Rigidbody2D body;
    void Update() {
        if (Input.GetButtonDown("Jump") && grounded) body.AddForce(Vector2.up * jumpForce, ForceMode2D.Impulse);
        if (body.velocity.y < 0) body.velocity += Vector2.up * Physics2D.gravity.y * (fallMultiplier - 1) * dt;
    }
}"""
PREFAB = """%YAML 1.1
--- !u!50 &2
Rigidbody2D:
  m_GameObject: {fileID: 1}
  m_Mass: 2
  m_GravityScale: 3
--- !u!114 &3
MonoBehaviour:
  m_GameObject: {fileID: 1}
  m_Script: {fileID: 11500000, guid: abc, type: 3}
  jumpForce: 24
  moveSpeed: 8
"""
GODOT_3 = """extends KinematicBody2D
const gravity = 1200
export var jump_force = 500
func _input(event):
\tif event.is_action_released("jump") and velocity.y < -jump_force / 2:
\t\tvelocity.y = -jump_force / 2
func _physics_process(delta):
\tvelocity.y += gravity * delta
\tif is_on_floor() and Input.is_action_just_pressed("jump"):
\t\tvelocity.y = -jump_force
\tvelocity = move_and_slide(velocity, Vector2.UP)
"""
GODOT_CS = """using Godot;
public partial class Player : CharacterBody2D {
    [Export] public float JumpVelocity = -400.0f;
    public override void _PhysicsProcess(double delta) {
        if (!IsOnFloor()) velocity += GetGravity() * (float)delta;
        if (Input.IsActionJustPressed("jump")) velocity.Y = JumpVelocity;
        MoveAndSlide();
    }
}"""
SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://Player.cs" id="1"]
[node name="Player" type="CharacterBody2D"]
script = ExtResource("1")
JumpVelocity = -450.0
"""
VARIABLE = '{"name":"%s","resourceType":"GMObjectProperty","filters":[\n],"value":"%s","varType":0,},\n'
VARIABLES = '{"properties":[\n' + VARIABLE % ("grv", ".3") + VARIABLE % ("jump_speed", "7") + "]}"

# Each has its files; the launch speed and gravity in seconds, worked out by hand; and the launch's literal.
GAMES = {
    "python": ({"player.py": PYTHON}, 600, 1800, "10"),
    "javascript": ({"game.js": JAVASCRIPT}, 480, 960, "1500"),
    "lua": ({"player.lua": LUA}, 300, 900, "300"),
    "unity": (
        {"Assets/Player.cs": UNITY, "Assets/Player.cs.meta": "guid: abc\n", "Assets/Player.prefab": PREFAB},
        12, 29.43, "24",
    ),
    "c++": (
        {
            "Player.h": "class Player {\n  float jumpSpeed{350.f};\n  static constexpr float kGravity = 800.f;\n};",
            "Player.cpp": "void Player::tick(float dt) {\n  if (key.jump) vy = -jumpSpeed;\n  vy += kGravity * dt;\n}",
        },
        350, 800, "350",
    ),
    "rust": (
        {
            "src/player.rs": "const GRAVITY: f32 = 25.0;\nfn step(dt: f32) {\n  if input.jump {\n    velocity.y = 9.;\n"
            "  }\n  velocity.y -= GRAVITY * dt;\n}"
        },
        9, 25, "9",
    ),
    "gamemaker": (
        {
            "objects/o_player/Step_0.gml": "vsp += grv;\nif (key_jump) vsp = -jump_speed;\ny += vsp;",
            "objects/o_player/o_player.yy": VARIABLES,
            "options/main/options_main.yy": '{"option_game_speed": 30,}',
        },
        210, 270, "7",
    ),
    "json": (
        {
            "player.js": "if (keys.jump) vy = -config.jumpSpeed;\nvy += config.gravity * dt;",
            "config.json": '{\n  "jumpSpeed": 420,\n  "gravity": 1100\n}',
        },
        420, 1100, "420",
    ),
    "godot 3": ({"project.godot": "config_version=4\n", "Player.gd": GODOT_3}, 500, 1200, "500"),
    "godot c#": ({"project.godot": "config_version=5\n", "Player.cs": GODOT_CS, "Player.tscn": SCENE}, 450, 980, "450"),
}  # fmt: skip


def read(files, **choices):
    return read_game(game_in_memory({name: text.encode() for name, text in files.items()}), Choices(**choices))


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", " \r\n"), ("utf-8", "\r"), ("utf-16", "\r\n")]
)
@pytest.mark.parametrize("game", GAMES)
def test_the_launch_is_read_and_only_its_literal_is_rewritten(game, encoding, newline):
    texts, speed, gravity, literal = GAMES[game]
    files = {name: text.replace("\n", newline).encode(encoding) for name, text in texts.items()}
    reading = read_game(game_in_memory(files))
    project = reading.project
    assert not reading.runnable
    assert (project.jumps[0].phases[0].launch_speed, project.character.gravity) == pytest.approx((speed, gravity))
    (number,) = [it for it in project.bindings.numbers if abs(it.saved) == float(literal)]
    plan = plan_apply(game_in_memory(files), with_numbers(project, {number.name: 2 * number.saved}))
    doubled = files[number.file].decode(encoding).replace(literal, str(2 * int(literal))).encode(encoding)
    assert {name: it.new for name, it in plan.files.items()} == {number.file: doubled}
    assert (
        read_game(game_in_memory(files | {number.file: doubled})).project.jumps[0].phases[0].launch_speed == 2 * speed
    )


def test_what_letting_go_does_is_read_or_named():
    assert read(GAMES["lua"][0]).project.jumps[0].release_speed_scale == 0.4
    assert read(GAMES["godot 3"][0]).project.jumps[0].release_speed_cap == 250
    odd = read({"player.lua": LUA.replace("self.vy * 0.4", "ease(self.vy)")})
    assert "Letting go changes the jump, in line 9 of player.lua. The tuning leaves that out." in odd.remarks


def test_a_share_for_each_tick_is_not_taken_for_a_rate():
    reading = read({"player.lua": f"friction = 0.8\nacceleration = 700\n{LUA}\nvx *= friction"})
    assert (reading.project.character.running.acceleration, reading.project.character.running.braking) == (700, None)
    assert any(it.startswith("friction eases") for it in reading.remarks)


@pytest.mark.parametrize(("guard", "integrator"), [("", "semi_implicit"), ("if (!IsOnFloor()) ", "explicit")])
def test_gravity_that_acts_only_in_the_air_spares_the_first_tick(guard, integrator):
    fall = "if (!IsOnFloor()) velocity += GetGravity() * (float)delta;"
    code = GODOT_CS.replace(fall, "").replace("MoveAnd", f"{guard}velocity.Y += gravity * delta;\nMoveAnd")
    assert read(GAMES["godot c#"][0] | {"Player.cs": code}).project.engine.integrator == integrator


def test_a_timer_holds_the_launch_speed():
    hold, _ = (
        read({"player.lua": f"jump_timer = -1\n{LUA}\nfunction start() jump_timer = 250 end"}).project.jumps[0].phases
    )
    assert (hold.duration, hold.gravity_scale, hold.ends_on_release) == (0.25, 0, True)
    assert hold.launch_speed == 300 - 900 / 60


def test_unity_adds_extra_gravity_to_the_scale_of_the_body():
    project = read(GAMES["unity"][0]).project
    assert (project.character.fall_gravity_scale, project.character.run_speed) == (2, 8)  # (3 + 4 - 1) / 3.
    assert [it.name for it in project.bindings.numbers if it.whole] == ["moveSpeed"]


def test_a_saved_field_that_the_script_works_out_is_bound_by_its_parts():
    script = """using UnityEngine;
    public class Player : MonoBehaviour {
        public float jumpHeight, jumpTimeToApex, gravity, gravityScale, jumpForce, fastFallGravityMult = 2;
        void OnValidate() {
            gravity = 2 * jumpHeight / (jumpTimeToApex * jumpTimeToApex);
            gravityScale = -gravity / Physics2D.gravity.y;
            jumpForce = gravity * jumpTimeToApex;
        }
    }"""
    fields = "jumpHeight: 4\n  jumpTimeToApex: 0.5\n  gravity: 1\n  gravityScale: 7\n  jumpForce: 1"
    files = {"Assets/Player.cs": script, "Assets/Player.prefab": PREFAB.replace("jumpForce: 24", fields)}
    project = read(GAMES["unity"][0] | files).project
    assert (project.character.gravity, project.jumps[0].phases[0].launch_speed) == (32, 16)
    assert set(project.bindings.values) == {"jumpHeight", "jumpTimeToApex", "moveSpeed"}


def test_what_else_a_number_touches_is_said():
    base = "GRAVITY = 0.5\nclass Body:\n    def fall(self):\n        self.vy += GRAVITY\n"
    hero = "class Hero(Body):\n  def jump(self, key):\n    self.vy = -9\n  def on_space(self):\n    self.vy = -9\n"
    reading = read({"hero.py": hero, "things.py": base, "slime.py": "class Slime(Body): ..."})
    assert {it.saved: it.also_used_by for it in reading.project.bindings.numbers} == {0.5: "slime.py", -9: None}
    assert reading.remarks[-1].endswith("as line 3 does. Apply changes only line 3.")


@pytest.mark.parametrize("game", ["godot 3", "godot c#"])
def test_a_godot_game_that_cannot_be_measured_says_so(game):
    assert any("what reading alone can give" in it.text for it in read(GAMES[game][0]).project.bindings.remarks)


@pytest.mark.parametrize(
    ("game", "program", "encoding"), [("python", sys.executable, "utf-8-sig"), ("javascript", "node", "utf-8")]
)
def test_the_running_game_follows_the_tuning_before_and_after(game, program, encoding, tmp_path):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    ((name, text),) = GAMES[game][0].items()
    (tmp_path / name).write_bytes(text.encode(encoding))
    file, log = str(tmp_path / "game.hangtime.json"), tmp_path / "log.csv"

    def apex():
        log.write_bytes(subprocess.run([program, tmp_path / name], capture_output=True, check=True).stdout)
        assert main(["compare", file, str(log), "--within", "0.01"]) == 0
        return -min(map(float, log.read_text().split()))

    assert main(["read", str(tmp_path), "--out", file]) == 0
    assert apex() < 120
    assert main(["retune", file, "--height", "150", "--out", file]) == main(["apply", file]) == 0
    assert apex() == pytest.approx(150, rel=0.005)


def test_the_command_lists_numbers_and_takes_corrections(tmp_path, capsys):
    (tmp_path / "player.lua").write_text(LUA.replace("gravity", "pull"))
    command = ["read", str(tmp_path)]
    assert main(command) == 2
    assert "no number was found for the gravity; correct one with --role" in capsys.readouterr().err
    assert main([*command, "--numbers", "--json"]) == 0
    assert {"name": "pull", "file": "player.lua", "value": 900, "code": None} in json.loads(capsys.readouterr().out)[
        "numbers"
    ]
    assert main([*command, "--role", "gravity=pul"]) == 2
    assert "pull" in capsys.readouterr().err
    assert main([*command, "--role", "gravity=2 * pull", "--role", "release_speed_scale=", "--hz", "30"]) == 0
    project = read_project(capsys.readouterr().out)
    assert (project.character.gravity, project.jumps[0].release_speed_scale, project.engine.hz) == (1800, None, 30)


def arc(speed, gravity):
    """The closed form of a jump that is stepped at 60 Hz, with gravity before the move."""
    return lambda time: max(0.0, speed * time - gravity * time * (time + 1 / 60) / 2) if time > 0 else 0.0


def log_of(height):
    return table("time,y", [row[1:] for row in samples(height, seconds=1.5)])


def test_a_fit_corrects_the_formulas_and_never_the_game(tmp_path, capsys):
    file, log = tmp_path / "game.hangtime.json", tmp_path / "log.csv"
    (tmp_path / "player.lua").write_text(LUA)
    log.write_text(log_of(arc(450, 900)))
    assert main(["read", str(tmp_path), "--out", str(file)]) == 0
    assert main(["compare", str(file), str(log), "--within", "1"]) == 1
    assert main(["fit", str(file), str(log), "--out", str(file)]) == main(["apply", str(file)]) == 0
    assert (tmp_path / "player.lua").read_text() == LUA
    project = read_project(file.read_bytes())
    assert with_numbers(project, {"jump_speed": 200}).jumps[0].phases[0].launch_speed == pytest.approx(300)
    assert simulate(project).apex_height == pytest.approx(108.75) == project.bindings.measured[0].game

    log.write_text(log_of(lambda time: max(0.0, min(200 * time, 100 - 200 * (time - 0.5)))))
    assert main(["fit", str(file), str(log)]) == 2
    assert "has a part that the tuning lacks" in capsys.readouterr().err
