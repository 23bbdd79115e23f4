"""The lines of code that would let a game express an edit. They add to its script, and replace nothing in it."""

from contextlib import suppress

from attrs import frozen

from jumpcore.design.measure.metrics import simulate
from jumpcore.design.numbers import short
from jumpcore.errors import InputError, Path
from jumpcore.export.literals import gdscript_string
from jumpcore.export.own_controller import ENGINES, own_controller
from jumpcore.export.own_snippets import number
from jumpcore.game.turning.following import bindings_of
from jumpcore.model import Project
from jumpcore.model.params import Number
from jumpcore.model.paths import field_at, get
from jumpcore.model.profiles import PROFILES


@frozen
class Lines:
    advice: str
    code: str = ""
    language: str = "GDScript"


_IN_SNIPPETS = (
    "fall_gravity_scale", "max_fall_speed", "release_speed_scale", "release_speed_cap", "released_gravity_scale",
)  # fmt: skip
_RATES = ("acceleration", "braking", "turning", "air_acceleration", "air_braking", "air_turning")

# `{value}` is the field's. `{rise}` and `{fall}` are the speeds upwards and downwards, and `{up}` and `{down}` their
# signs. Each has its declarations, and then its steps after a blank line.
_GODOT = {
    "max_fall_speed": """const MAX_FALL_SPEED := {value}

if {fall} > MAX_FALL_SPEED:
	velocity.y = {down}MAX_FALL_SPEED""",
    "fall_gravity_scale": """const FALL_GRAVITY_SCALE := {value}

if not is_on_floor() and {fall} > 0.0:
	velocity.y {pull} {gravity} * (FALL_GRAVITY_SCALE - 1.0) * delta""",
    "release_speed_scale": """const RELEASE_CUT := {value}

if Input.is_action_just_released({jump}) and {rise} > 0.0:
	velocity.y *= RELEASE_CUT""",
    "release_speed_cap": """const RELEASE_CAP := {value}

if Input.is_action_just_released({jump}) and {rise} > RELEASE_CAP:
	velocity.y = {up}RELEASE_CAP""",
    "released_gravity_scale": """const LOW_JUMP_GRAVITY_SCALE := {value}

if not Input.is_action_pressed({jump}) and {rise} > 0.0:
	velocity.y {pull} {gravity} * (LOW_JUMP_GRAVITY_SCALE - 1.0) * delta""",
    "drag": """const AIR_DRAG := {value}

velocity.y *= exp(-AIR_DRAG * delta)""",
    "air_jumps": """const AIR_JUMPS := {count}
const AIR_JUMP_SPEED := {air_launch}
var air_jumps_left := 0

if is_on_floor():
	air_jumps_left = AIR_JUMPS
elif Input.is_action_just_pressed({jump}) and air_jumps_left > 0:
	air_jumps_left -= 1
	velocity.y = {up}AIR_JUMP_SPEED""",
    "coyote_time": """const COYOTE_TIME := {value}
var coyote_left := 0.0

coyote_left = 0.0 if {rise} > 0.0 else COYOTE_TIME if is_on_floor() else coyote_left - delta
if Input.is_action_just_pressed({jump}) and coyote_left > 0.0:
	velocity.y = {up}{launch}  # Use your jump speed's name here.""",
    "jump_buffer": """const JUMP_BUFFER := {value}
var buffer_left := 0.0

buffer_left = JUMP_BUFFER if Input.is_action_just_pressed({jump}) and not is_on_floor() else buffer_left - delta
if is_on_floor() and buffer_left > 0.0:
	buffer_left = 0.0
	velocity.y = {up}{launch}  # Use your jump speed's name here.""",
    "slide_speed": """const WALL_SLIDE_SPEED := {value}

if is_on_wall_only() and {fall} > WALL_SLIDE_SPEED:
	velocity.y = {down}WALL_SLIDE_SPEED""",
    "glide": """const GLIDE_FALL_SPEED := {glide}

if Input.is_action_pressed({jump}) and {fall} > GLIDE_FALL_SPEED:
	velocity.y = {down}GLIDE_FALL_SPEED""",
    "acceleration": """const ACCELERATION := {value}

velocity.x = move_toward(get_real_velocity().x, velocity.x, ACCELERATION * delta)""",
    "phases": """const PHASE_START := {start}
const PHASE_END := {end}
const PHASE_GRAVITY_SCALE := {phase_scale}
var time_in_air := 0.0

time_in_air = 0.0 if is_on_floor() else time_in_air + delta
if time_in_air > PHASE_START and time_in_air <= PHASE_END:
	velocity.y {pull} {gravity} * (PHASE_GRAVITY_SCALE - 1.0) * delta""",
}
_AGAIN = "Then open the game again, and the new numbers are there to turn."


def lines_for(tied: Project, wanted: Project, where: Path) -> Lines:
    """What the game of `tied` needs for the edit that made `wanted`. The arguments are those of `Inexpressible`."""
    bindings, name = bindings_of(tied), next(str(part) for part in reversed(where) if isinstance(part, str))
    if where[0] in ("engine", "profile"):
        if name != "hz" or bindings.engine != "godot":
            return Lines("Change this in the game's engine, and open the game again.")
        setting = f"[physics]\n\ncommon/physics_ticks_per_second={round(wanted.engine.hz)}\n"
        return Lines("Set this in the project's settings, and open the game again.", setting, "project.godot")
    value = get(wanted, where)
    if value in (None, ()):
        return Lines("Take it out of the game's code, and open the game again. A value that does nothing may do too.")
    if bindings.engine != "godot" and name in _IN_SNIPPETS:
        for engine in (key for key, (profile, _) in ENGINES.items() if profile == tied.profile):
            with suppress(InputError):
                own = own_controller(wanted, engine, wanted.jumps[where[1]].name if isinstance(where[1], int) else None)
                return Lines(f"These lines shape the whole jump. {_AGAIN}", own.snippet, own.engine)
    is_number = isinstance(where[-1], str) and isinstance(field_at(wanted, where).param, Number)
    if is_number and name != "gravity_scale" and _has(tied, where):
        constant = f"const {name.upper()} := {number(short(_in_game(wanted, where)))}\n"
        return Lines(f"The game has this, but not as a number that was found. Give it a name. {_AGAIN}", constant)
    kind = "phases" if name in ("gravity_scale", "duration", "until_speed") else name
    kind = "acceleration" if name in _RATES else kind
    if kind not in _GODOT or (where[0] == "jumps" and wanted.jumps[int(where[1])].curve):
        return Lines("This takes more than a few lines. Untie the project, and Export writes a controller that has it.")
    declared, steps = _GODOT[kind].format_map(_values(wanted, where, is_number)).split("\n\n")
    indented = "".join(f"\t{line}\n" for line in steps.splitlines())
    code = f"{declared}\n\n\t# In _physics_process, just before move_and_slide():\n{indented}"
    start = (
        "Add these lines to the player's script." if bindings.engine == "godot" else "Add these steps to the player."
    )
    return Lines(f"{start} {_AGAIN}", code)


def _has(project: Project, path: Path) -> bool:
    with suppress(IndexError, AttributeError):
        return get(project, path) is not None
    return False


def _in_game(project: Project, path: Path) -> float:
    param = field_at(project, path).param
    return float(get(project, path) / (bindings_of(project).scale if getattr(param, "has_length", False) else 1))


def _values(wanted: Project, where: Path, is_number: bool) -> dict[str, object]:
    """Everything that a set of lines may mention, in the game's units."""
    bindings, own = bindings_of(wanted), wanted.character
    jump = wanted.jumps[int(where[1])] if where[0] == "jumps" else wanted.jumps[0]
    index = int(where[3]) if where[2:3] == ("phases",) and where[3:] else len(jump.phases) - 1
    spans = simulate(wanted, jump.name).phases
    span = spans[min(index, len(spans) - 1)]
    air_jump = wanted.jump(own.air_jumps[-1]) if own.air_jumps else jump
    lengths = {
        "gravity": own.gravity,
        "launch": simulate(wanted).flight.samples[1].speed
        if not wanted.jumps[0].phases
        else wanted.jumps[0].phases[0].launch_speed,
        "air_launch": air_jump.phases[0].launch_speed if air_jump.phases else 0,
        "glide": own.glide and own.glide.fall_speed,
    }
    numbers = {name: (length or 0) / bindings.scale for name, length in lengths.items()}
    numbers |= {
        "start": round(span.start, 3),
        "end": round(span.end, 3),
        "phase_scale": jump.phases[index].gravity_scale if jump.phases else 1,
    }
    numbers["value"] = _in_game(wanted, where) if is_number else 0
    up, down = ("-", "") if PROFILES[wanted.profile].up == "-y" else ("", "-")
    return {name: number(short(value)) for name, value in numbers.items()} | {
        "up": up, "down": down, "rise": f"{up}velocity.y", "fall": f"{down}velocity.y", "pull": "+=" if up else "-=",
        "jump": gdscript_string(bindings.actions.jump or "jump"), "count": len(own.air_jumps),
    }  # fmt: skip
