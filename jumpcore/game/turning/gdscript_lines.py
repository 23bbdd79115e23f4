"""Lines that give a Godot `CharacterBody` something that it lacks, by the name of the field that needs them.

Each has its declarations, and then its steps after a blank line. `{value}` is the field's. `{rise}` and `{fall}` are
the speeds upwards and downwards, and `{up}` and `{down}` their signs. `get_real_velocity()` is the speed before this
tick's gravity, which is what decides a phase.
"""

GDSCRIPT_LINES = {
    "max_fall_speed": """const MAX_FALL_SPEED := {value}

if {fall} > MAX_FALL_SPEED:
	velocity.y = {down}MAX_FALL_SPEED""",
    "fall_gravity_scale": """const FALL_GRAVITY_SCALE := {value}

if not is_on_floor() and {down}get_real_velocity().y >= 0.0:
	velocity.y {pull} {gravity} * (FALL_GRAVITY_SCALE - 1.0) * delta""",
    "release_speed_scale": """const RELEASE_CUT := {value}

if Input.is_action_just_released({jump}) and {rise} > 0.0:
	velocity.y *= RELEASE_CUT""",
    "release_speed_cap": """const RELEASE_CAP := {value}

if Input.is_action_just_released({jump}) and {rise} > RELEASE_CAP:
	velocity.y = {up}RELEASE_CAP""",
    "released_gravity_scale": """const LOW_JUMP_GRAVITY_SCALE := {value}

if not Input.is_action_pressed({jump}) and {up}get_real_velocity().y > 0.0:
	velocity.y {pull} {gravity} * (LOW_JUMP_GRAVITY_SCALE - 1.0) * delta""",
    "drag": """const AIR_DRAG := {value}

if not is_on_floor():
	velocity.y -= get_real_velocity().y * AIR_DRAG * delta""",
    "air_jumps": """const AIR_JUMPS := {count}
const AIR_JUMP_SPEED := {air_launch}
var air_jumps_left := 0

var has_just_jumped := {up}(velocity.y - get_real_velocity().y) > AIR_JUMP_SPEED * 0.01
if is_on_floor():
	air_jumps_left = AIR_JUMPS
elif Input.is_action_just_pressed({jump}) and air_jumps_left > 0 and not has_just_jumped:
	air_jumps_left -= 1
	velocity.y = {up}AIR_JUMP_SPEED""",
    "coyote_time": """const COYOTE_TIME := {value}
var coyote_left := 0.0

coyote_left = COYOTE_TIME if is_on_floor() else coyote_left - delta
if Input.is_action_just_pressed({jump}) and coyote_left > 0.0:
	velocity.y = {launch}
if {rise} > 0.0:
	coyote_left = 0.0""",
    "jump_buffer": """const JUMP_BUFFER := {value}
var buffer_left := 0.0

buffer_left -= delta
if Input.is_action_just_pressed({jump}) and not is_on_floor():
	buffer_left = JUMP_BUFFER
if is_on_floor() and buffer_left > 0.0:
	buffer_left = 0.0
	velocity.y = {launch}""",
    "glide": """const GLIDE_FALL_SPEED := {glide}

if Input.is_action_pressed({jump}) and {fall} > GLIDE_FALL_SPEED:
	velocity.y = {down}GLIDE_FALL_SPEED""",
    "acceleration": """const ACCELERATION := {value}

velocity.x = move_toward(get_real_velocity().x, velocity.x, ACCELERATION * delta)""",
    "phases": """const HANG_SPEED := {hang}
const HANG_GRAVITY_SCALE := {hang_scale}
var is_in_a_jump := false

is_in_a_jump = not is_on_floor() and (is_in_a_jump or {up}get_real_velocity().y > 0.0)
if is_in_a_jump and absf(get_real_velocity().y) < HANG_SPEED:
	velocity.y {pull} {gravity} * (HANG_GRAVITY_SCALE - 1.0) * delta""",
}

ONLY_MEASURED = ("drag", "glide", "acceleration", "phases")
"""Reading the script does not understand these lines, so it takes measuring to find their numbers."""
