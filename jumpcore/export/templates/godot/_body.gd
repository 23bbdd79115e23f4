%% set flat, Vector = D == "2D", "Vector" + D[0]
%% set unit = "motor.tuning.pixels_per_unit" if flat else "motor.tuning.metres_per_unit"
class_name HangtimeBody«D»
extends CharacterBody«D»
## A character that moves by the exported tuning. Put its origin at its feet.

@warning_ignore("unused_signal") signal launched(jump: String)
@warning_ignore("unused_signal") signal peaked(jump: String)
@warning_ignore("unused_signal") signal landed(surface: String)
@warning_ignore("unused_signal") signal arrived(jump: String)
@warning_ignore("unused_signal") signal grabbed(hold: String)  %% holds
@warning_ignore("unused_signal") signal cued(cue: String)
@warning_ignore("unused_signal") signal animation_changed(tag: String)

const HangtimeMotor = preload("hangtime_motor.gd")
const SIGNALS = {
	"launch": "launched", "apex": "peaked", "land": "landed", "arrive": "arrived", "cue": "cued",
	"animation": "animation_changed",«' "grab": "grabbed",' if holds»
}
const TOUCH = «"0.1  ## Pixels" if flat else "0.005  ## Metres"» beyond the safe margin.
const DROP = 1.5  ## Pixels that take it past the margin of a one-way shape.  %% flat

@export var left_action := "ui_left"
@export var right_action := "ui_right"
@export var forward_action := "ui_up"  %% not flat
@export var back_action := "ui_down"  %% not flat
@export var up_action := "«"ui_up" if flat»"  %% holds
@export var down_action := "«"ui_down" if flat»"
@export var jump_action := "ui_accept"
@export var attack_action := ""
@export var dodge_action := ""
@export var sprint_action := ""  %% sprint
@export_range(0.0, 89.0) var slope_limit := 60.0  ## In degrees. It sets floor_max_angle.

var motor: HangtimeMotor = HangtimeMotor.new()
var _floor_gap: float:  # How far above a floor the engine may leave a body that stands on it.
	get: return (safe_margin + TOUCH) / cos(floor_max_angle)

func _physics_process(delta: float) -> void:
	floor_max_angle = deg_to_rad(slope_limit)
	# Each move_and_slide() adds a frame of a platform's motion, so the platform gets one move, and no part in the motor's.
	if «'motor.hold == "" and (is_on_floor() or is_on_wall())' if holds else "is_on_floor() or is_on_wall()"»:
		_slide_by(«Vector».ZERO, _floor_gap if motor.on_ground else 0.0)
	%% hook body_floor
	var layers := [platform_floor_layers, platform_wall_layers]
	platform_floor_layers = 0
	platform_wall_layers = 0
	motor.update(delta, read_input(), self)
	platform_floor_layers = layers[0]
	platform_wall_layers = layers[1]
	velocity = _to_world(motor.get_velocity())
	for event in motor.take_events():
		emit_signal(SIGNALS[event.kind], event.name)

## «"The stick goes by the camera. " if not flat»Override this to drive the character some other way.
func read_input() -> Dictionary:
	%% if flat
	var input := {"stick": Vector3.RIGHT * Input.get_axis(left_action, right_action)}
	%% else
	var stick := Input.get_vector(left_action, right_action, forward_action, back_action)
	var camera := get_viewport().get_camera_3d()
	var yaw := camera.global_rotation.y if camera != null else 0.0
	var input := {"stick": Vector3(stick.x, 0.0, stick.y).rotated(Vector3.UP, yaw)}
	%% endif
	for button in [«'"up", ' if holds»"down", "jump", "attack", "dodge"«', "sprint"' if sprint»]:
		var action: String = get(button + "_action")
		input[button] = action != "" and Input.is_action_pressed(action)
	return input

## A floor's "surface" or "spring", from its node's metadata. Override this to read a tile's data.
func get_floor_tag(hit: KinematicCollision«D», tag: String) -> String:
	return str(hit.get_collider().get_meta(tag, "")) if hit.get_collider() != null else ""

## Flies to a global position by that jump's aiming. False if there is no arc.
func launch_at(jump: String, target: «Vector») -> bool:
	return motor.launch_at(jump, _to_tuning(target - global_position))

## Drops what it was doing and falls from this velocity, in «"pixels" if flat else "metres"» a second.
func push(new_velocity: «Vector» = «Vector».ZERO) -> void:
	motor.push(_to_tuning(new_velocity))

## The motor calls this to move the body, which adds what it meets to `contacts`.
func move_by(motion: Vector3, on_ground: bool, contacts: HangtimeMotor.Contacts) -> void:
	var start := global_position
	var snap := _to_world(motion).length() * tan(floor_max_angle) + _floor_gap if on_ground else 0.0
	_slide_by(_to_world(motion), snap)
	if on_ground and is_on_floor() and not is_on_wall():
		_finish_slope(motion - _to_tuning(global_position - start), snap)
	contacts.moved += _to_tuning(global_position - start)
	contacts.ceiling = contacts.ceiling or is_on_ceiling()
	if is_on_wall():
		contacts.wall_normal = (_to_tuning(get_wall_normal()) * HangtimeMotor.FLAT).normalized()
	var may_stand := on_ground or is_on_floor() or (motion.y < 0.0 and is_on_wall())
	var hit := move_and_collide(«Vector».DOWN * _floor_gap, true) if may_stand else null
	if is_on_floor() or (hit != null and _is_wedged(hit)):
		contacts.floor_normal = _to_tuning(get_floor_normal()).normalized() if is_on_floor() else Vector3.UP
		contacts.surface = get_floor_tag(hit, "surface") if hit != null else ""
		contacts.spring = get_floor_tag(hit, "spring") if hit != null else ""

## The level normal of a wall within reach that way, or ZERO.
func wall_towards(way: Vector3, reach: float) -> Vector3:
	var hit := move_and_collide(_to_world(way * (reach + (safe_margin + TOUCH) / «unit»)), true)
	var normal := _to_tuning(hit.get_normal()).normalized() if hit != null else Vector3.UP
	var is_wall := normal.dot(way) < 0.0 and absf(normal.y) < cos(floor_max_angle)
	return (normal * HangtimeMotor.FLAT).normalized() if is_wall else Vector3.ZERO

%% if flat
## Starts a fall through the floor, if that is one-way and its metadata "drop_through" is not false.
func drop_through() -> bool:
	var hit := move_and_collide(Vector2.DOWN * _floor_gap, true)
	var lower := global_transform.translated(Vector2.DOWN * DROP)
	if (hit != null and get_floor_tag(hit, "drop_through") == "false") or test_move(lower, Vector2.DOWN * TOUCH):
		return false
	global_transform = lower
	return true

%% endif
%% if probes
## Tries a move that starts at an offset. Gives its free "share" and the "normal" met, or null.
func sweep(from: Vector3, motion: Vector3, «"_" if not flat»one_ways := false):
	var start := global_transform.translated(_to_world(from))
	var hit := KinematicCollision«D».new()
	if motion == Vector3.ZERO or not test_move(start, _to_world(motion), hit, safe_margin):
		return null
	%% if flat
	if not one_ways and is_one_way(hit):
		return null
	%% endif
	var share := 1.0 - _to_tuning(hit.get_remainder()).length() / motion.length()
	return {"share": share, "normal": _to_tuning(hit.get_normal()).normalized()}

%% if flat
## Whether a ladder leads through what was hit. Override this for tiles.
func is_one_way(hit: KinematicCollision2D) -> bool:
	return hit.get_collider_shape() != null and hit.get_collider_shape().get("one_way_collision") == true

%% endif
## Moves without collision.
func shift(offset: Vector3) -> void:
	global_position += _to_world(offset)

## The widest gap that counts as touching.
func get_skin() -> float:
	return _floor_gap / «unit»

%% endif
%% hook body_methods

# Moves by a stride, and then drops to any floor within `snap`.
func _slide_by(stride: «Vector», snap: float) -> void:
	floor_snap_length = snap
	velocity = stride / get_physics_process_delta_time()
	move_and_slide()
	if snap > 0.0:
		apply_floor_snap()  # The move snaps only if the move before it found a floor.

# Godot misses the footing where a steep slope meets another, a wall or a roof.
func _is_wedged(hit: KinematicCollision«D») -> bool:
	# It slides on a little clear of what it met, so that only a second thing can stop it.
	var onward := «Vector».DOWN.slide(hit.get_normal()).normalized() + hit.get_normal() / 4.0
	%% if flat
	return test_move(global_transform.translated(hit.get_travel()), onward * 2.0 * _floor_gap)
	%% else
	var other := KinematicCollision3D.new()
	if not test_move(global_transform.translated(hit.get_travel()), onward * 2.0 * _floor_gap, other):
		return false
	var gully := hit.get_normal().cross(other.get_normal())  # One that runs steeply is no footing.
	return gully.length() > 0.1 and absf(gully.normalized().y) < sin(floor_max_angle)
	%% endif

# Sliding up a slope costs horizontal speed, which the tuning keeps.
func _finish_slope(left_over: Vector3, snap: float) -> void:
	var short := _to_world(left_over * HangtimeMotor.FLAT)
	var rise := -short.dot(get_floor_normal()) / absf(get_floor_normal().y)
	if rise > TOUCH / «"10.0" if flat else "100.0"»:
		move_and_collide(«Vector».UP * rise)  # Up first, since a move along the slope can catch on it.
		move_and_collide(short)
		_slide_by(«Vector».ZERO, snap)  # Snaps to the floor beyond a crest.

func _to_world(vector: Vector3) -> «Vector»:
	return «"Vector2(vector.x, -vector.y)" if flat else "vector"» * «unit»

func _to_tuning(vector: «Vector») -> Vector3:
	return «"Vector3(vector.x, -vector.y, 0.0)" if flat else "vector"» / «unit»
