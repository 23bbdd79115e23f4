"""The few lines that each engine's own fields lack. Each does its steps in the order of the tick rule."""

from jumpcore.design.games.nearest import Controller
from jumpcore.design.numbers import in_full
from jumpcore.export.literals import pascal_case
from jumpcore.model.profiles import PROFILES

_APEX = "The apex, give or take rounding."


def number(value: float) -> str:
    """With a point, and never an exponent."""
    text = in_full(value)
    return text if "." in text else f"{text}.0"


class _Needs:
    """A controller's numbers as text, or "" for what it does not use."""

    def __init__(self, controller: Controller, suffix: str = "") -> None:
        self.game = game = controller.game

        def text(value: float | None, off: float | None = None) -> str:
            return "" if value is None or value == off else number(value) + suffix

        self.fall, self.low = text(game.fall_multiplier, 1), text(game.low_jump_multiplier, 1)
        self.cut, self.cap = text(game.release_cut, 1), text(controller.release_cap)
        self.max_fall = text(controller.max_fall_speed)
        self.slow = text(0.0001 if PROFILES[game.profile].units == "m" else 0.01)
        self.launch, self.gravity = text(abs(game.jump_velocity)), text(abs(game.gravity))
        self.heeds = bool(self.low or self.cut or self.cap)
        self.scales = bool(self.fall or self.low)

    def constants(self, line: str, names: list[str]) -> list[str]:
        """`names` are for the fall's multiplier, a low jump's, the cut, the cap and the fastest fall."""
        values = self.fall, self.low, self.cut, self.cap, self.max_fall
        return [line.format(name, value) for name, value in zip(names, values, strict=False) if value]

    def after_release(self, speed: str, cut: str, cap: str, limit: str) -> str:
        scaled = f"{speed} * {cut}" if self.cut else speed
        return f"{limit}({scaled}, {cap})" if self.cap else scaled

    def multiplier(self, falling: str, released: str, fall: str, low: str, one: str) -> str:
        """For the languages that have `?:`."""
        rising = f"{released} ? {low} : {one}" if self.low else one
        return f"{falling} ? {fall if self.fall else one} : {rising}"


def _text(*groups: list[str] | str | bool) -> str:
    """A group that is not needed is "" or False, and a blank line is [""]."""
    lines = [line for group in groups if group for line in (group if isinstance(group, list) else [str(group)])]
    return "\n".join(lines).strip("\n") + "\n"


_LOUD = ["FALL_MULTIPLIER", "LOW_JUMP_MULTIPLIER", "RELEASE_CUT", "RELEASE_CAP", "MAX_FALL_SPEED"]
_PASCAL = [pascal_case(name) for name in _LOUD]


def godot(controller: Controller) -> str:
    it = _Needs(controller)
    if not (it.heeds or it.scales or it.max_fall or it.game.gravity_first):
        return ""
    flat = PROFILES[it.game.profile].up == "-y"
    up, down, rising, limit = ("-", "", "<", "max") if flat else ("", "-", ">", "min")
    fallen = f"velocity.y {'+' if flat else '-'} {'gravity' if it.scales else 'GRAVITY'} * delta"
    capped = f"{'min' if flat else 'max'}({fallen}, {down}MAX_FALL_SPEED)" if it.max_fall else fallen
    gravity = _text(
        it.scales and "var gravity := GRAVITY",
        it.fall and [f"if velocity.y {'>' if flat else '<'} {up}{it.slow}:  # {_APEX}", "\tgravity *= FALL_MULTIPLIER"],
        it.low and ("elif released:" if it.fall else f"if released and velocity.y {rising} {up}{it.slow}:"),
        it.low and "\tgravity *= LOW_JUMP_MULTIPLIER",
        f"velocity.y = {capped}",
    ).splitlines()
    jump = _text(
        "if Input.is_action_just_pressed(JUMP_ACTION) and is_on_floor():",
        "\tvelocity.y = JUMP_VELOCITY",
        it.heeds
        and [
            "\treleased = false",
            "elif not released and not Input.is_action_pressed(JUMP_ACTION):",
            "\treleased = true",
        ],
        (it.cut or it.cap) and f"\tif velocity.y {rising} 0.0:",
        (it.cut or it.cap)
        and f"\t\tvelocity.y = {it.after_release('velocity.y', 'RELEASE_CUT', f'{up}RELEASE_CAP', limit)}",
    ).splitlines()
    in_air = ["if not is_on_floor():", *(f"\t{line}" for line in gravity)]
    body = [*jump, *gravity] if it.game.gravity_first else [*in_air, *jump]
    return _text(
        [f"extends CharacterBody{'2D' if flat else '3D'}", ""],
        'const JUMP_ACTION := "ui_accept"  # Space or Enter, in every project. Name your own action here.',
        [f"const JUMP_VELOCITY := {up}{it.launch}", f"const GRAVITY := {it.gravity}"],
        it.constants("const {} := {}", _LOUD),
        it.heeds and ["", "var released := true"],
        ["", "", "func _physics_process(delta: float) -> void:"],
        [f"\t{line}" for line in (*body, "# Your running goes here.", "move_and_slide()")],
    )


def unity(controller: Controller) -> str:
    it = _Needs(controller, "f")
    if not (it.heeds or it.scales or it.max_fall):
        return ""
    flat = it.game.profile == "unity_2d"
    body, gravity = (
        ("Rigidbody2D", "Physics2D.gravity.y * body.gravityScale") if flat else ("Rigidbody", "Physics.gravity.y")
    )
    cut, lowest = it.after_release("velocity.y", "ReleaseCut", "ReleaseCap", "Mathf.Min"), "-MaxFallSpeed"
    damps = bool(it.game.damping and it.max_fall)
    if damps:
        damped = "(1f + body.linearDamping * dt)" if flat else "(1f - body.linearDamping * dt)"
        lowest += f" {'*' if flat else '/'} {damped}"
    multiplier = it.multiplier(f"velocity.y < {it.slow}", "released", "FallMultiplier", "LowJumpMultiplier", "1f")
    return _text(
        it.constants("const float {} = {};", _PASCAL),
        it.heeds and "bool released = true;",
        ["", "// Call this at the end of every FixedUpdate. `jumped` is whether that step set the jump velocity,"],
        "// and `held` whether your jump button is down.",
        f"// Before Unity 6, write velocity for linearVelocity{', and drag for linearDamping' * damps}.",
        [f"void ShapeJump({body} body, bool jumped, bool held)", "{", "    var velocity = body.linearVelocity;"],
        it.heeds
        and [
            "    if (jumped) released = false;",
            "    else if (!held && !released)",
            "    {",
            "        released = true;",
        ],
        (it.cut or it.cap) and f"        if (velocity.y > 0f) velocity.y = {cut};",
        it.heeds and "    }",
        (it.scales or it.max_fall) and ["    float dt = Time.fixedDeltaTime;", f"    float pull = {gravity} * dt;"],
        it.scales and [f"    float multiplier = {multiplier};", "    velocity.y += pull * (multiplier - 1f);"],
        it.max_fall
        and f"    velocity.y = Mathf.Max(velocity.y, {lowest} - pull); // The step adds its pull after this.",
        ["    body.linearVelocity = velocity;", "}"],
    )


def unreal(controller: Controller) -> str:
    it = _Needs(controller, "f")
    if not (it.heeds or it.scales):
        return ""
    scale = it.multiplier(f"Move->Velocity.Z < {it.slow}", "bReleased", "FallMultiplier", "LowJumpMultiplier", "1.0f")
    cut = it.after_release("Speed", "ReleaseCut", "ReleaseCap", "FMath::Min<double>")
    return _text(
        '// In your ACharacter\'s header, with #include "GameFramework/CharacterMovementComponent.h" at the top.',
        it.heeds and "// Bind the button's press to Jump, and its release to StopJumping.",
        it.scales and f"static constexpr float BaseGravityScale = {number(it.game.gravity_scale)}f;",
        it.constants("static constexpr float {} = {};", _PASCAL[:4]),
        it.heeds
        and ["bool bReleased = true;", "", "virtual void OnJumped_Implementation() override { bReleased = false; }"],
        it.heeds and ["", "virtual void StopJumping() override", "{", "\tSuper::StopJumping();"],
        (it.cut or it.cap) and "\tauto& Speed = GetCharacterMovement()->Velocity.Z;",
        (it.cut or it.cap) and ["\tif (!bReleased && Speed > 0)", "\t{", f"\t\tSpeed = {cut};", "\t}"],
        it.heeds and ["\tbReleased = true;", "}"],
        it.scales and ["", "// The movement component calls this just before each move."],
        it.scales
        and ["virtual void CheckJumpInput(float DeltaTime) override", "{", "\tSuper::CheckJumpInput(DeltaTime);"],
        it.scales and "\tUCharacterMovementComponent* Move = GetCharacterMovement();",
        it.scales and [f"\tMove->GravityScale = BaseGravityScale * ({scale});", "}"],
    )


def phaser(controller: Controller) -> str:
    it = _Needs(controller)
    if not (it.heeds or it.scales or it.max_fall):
        return ""
    multiplier = it.multiplier("falling", "released", "FALL_MULTIPLIER", "LOW_JUMP_MULTIPLIER", "1")
    cut = it.after_release("body.velocity.y", "RELEASE_CUT", "-RELEASE_CAP", "Math.max")
    return _text(
        "// In your scene's create(), in place of the jump in update(): it must run once for each physics step.",
        "// `player` is your sprite with an Arcade body, made above this.",
        "const jumpKey = this.input.keyboard.addKey(Phaser.Input.Keyboard.KeyCodes.SPACE);",
        [f"const JUMP_VELOCITY = -{it.launch};", f"const GRAVITY = {it.gravity};"],
        it.constants("const {} = {};", _LOUD),
        ["let released = true;", "", 'this.physics.world.on("worldstep", () => {', "  const { body } = player;"],
        ["  if (jumpKey.isDown && released && body.blocked.down) {", "    body.velocity.y = JUMP_VELOCITY;"],
        ["    released = false;", "  } else if (!jumpKey.isDown && !released) {", "    released = true;"],
        (it.cut or it.cap) and f"    if (body.velocity.y < 0) body.velocity.y = {cut};",
        "  }",
        (it.scales or it.max_fall) and f"  const falling = body.velocity.y > -{it.slow}; // {_APEX}",
        f"  body.gravity.y = GRAVITY{f' * ({multiplier})' if it.scales else ''} - body.world.gravity.y;",
        it.max_fall and "  body.maxVelocity.y = falling ? MAX_FALL_SPEED : Infinity; // It would limit the launch too.",
        "});",
    )
