class_name HangtimeBody3D
extends CharacterBody3D
## A character that moves by the exported tuning. Put its origin at its feet.
##
## A floor's "surface" and "spring" are read from its node's metadata.

# Godot cannot see that these are emitted, by way of SIGNALS.
@warning_ignore("unused_signal")
signal launched(jump: String)
@warning_ignore("unused_signal")
signal peaked(jump: String)
@warning_ignore("unused_signal")
signal landed(surface: String)
@warning_ignore("unused_signal")
signal arrived(jump: String)
@warning_ignore("unused_signal")
signal cued(cue: String)
@warning_ignore("unused_signal")
signal animation_changed(tag: String)

const HangtimeMotor = preload("hangtime_motor.gd")
const SIGNALS = {
	"launch": "launched",
	"apex": "peaked",
	"land": "landed",
	"arrive": "arrived",
	"cue": "cued",
	"animation": "animation_changed",
}
const TOUCH = 0.005  ## Metres beyond the safe margin.

@export var left_action := "ui_left"
@export var right_action := "ui_right"
@export var forward_action := "ui_up"
@export var back_action := "ui_down"
@export var down_action := ""
@export var jump_action := "ui_accept"
@export var attack_action := ""
@export var dodge_action := ""
## The steepest floor, in degrees. It takes the place of floor_max_angle.
@export_range(0.0, 89.0) var slope_limit := 60.0

var motor: HangtimeMotor = HangtimeMotor.new()


func _physics_process(delta: float) -> void:
	floor_max_angle = deg_to_rad(slope_limit)
	# Each move_and_slide() adds a whole frame of a platform's motion, and the motor may make several.
	# So the platform gets a move of its own, and no part in the motor's.
	if is_on_floor() or is_on_wall():
		_slide_by(Vector3.ZERO, _get_floor_gap() if motor.on_ground else 0.0)
	var floor_layers: int = platform_floor_layers
	var wall_layers: int = platform_wall_layers
	platform_floor_layers = 0
	platform_wall_layers = 0
	motor.update(delta, read_input(), self)
	platform_floor_layers = floor_layers
	platform_wall_layers = wall_layers
	velocity = motor.get_velocity() * motor.tuning.metres_per_unit
	for event in motor.take_events():
		emit_signal(SIGNALS[event.kind], event.name)


## The stick goes by the camera. Override this to drive the character some other way.
func read_input() -> Dictionary:
	var stick: Vector2 = Input.get_vector(left_action, right_action, forward_action, back_action)
	var camera: Camera3D = get_viewport().get_camera_3d()
	var yaw: float = camera.global_rotation.y if camera != null else 0.0
	return {
		"stick": Vector3(stick.x, 0.0, stick.y).rotated(Vector3.UP, yaw),
		"down": _is_held(down_action),
		"jump": _is_held(jump_action),
		"attack": _is_held(attack_action),
		"dodge": _is_held(dodge_action),
	}


## Override this to tag floors some other way.
func get_floor_tag(hit: KinematicCollision3D, tag: String) -> String:
	var node: Object = hit.get_collider()  # A body made on the physics server has none.
	return str(node.get_meta(tag, "")) if node != null else ""


## Flies to a global position by that jump's aiming. False if there is no arc.
func launch_at(jump: String, target: Vector3) -> bool:
	return motor.launch_at(jump, (target - global_position) / motor.tuning.metres_per_unit)


## Drops what it was doing and falls from this velocity, in metres a second.
func push(new_velocity: Vector3 = Vector3.ZERO) -> void:
	motor.push(new_velocity / motor.tuning.metres_per_unit)


## For the motor.
func move_by(motion: Vector3, on_ground: bool, contacts: HangtimeMotor.Contacts) -> void:
	var start: Vector3 = global_position
	var stride: Vector3 = motion * motor.tuning.metres_per_unit
	var snap := stride.length() * tan(floor_max_angle) + _get_floor_gap() if on_ground else 0.0
	_slide_by(stride, snap)
	if on_ground and is_on_floor() and not is_on_wall():
		_finish_climb(start, stride, snap)

	contacts.moved += (global_position - start) / motor.tuning.metres_per_unit
	contacts.ceiling = contacts.ceiling or is_on_ceiling()
	if is_on_wall():
		contacts.wall_normal = _level(get_wall_normal())
	var may_rest := on_ground or (stride.y < 0.0 and is_on_wall())
	if is_on_floor() or (may_rest and _is_wedged()):
		var hit: KinematicCollision3D = move_and_collide(Vector3.DOWN * _get_floor_gap(), true)
		contacts.floor_normal = get_floor_normal() if is_on_floor() else Vector3.UP
		contacts.surface = get_floor_tag(hit, "surface") if hit != null else ""
		contacts.spring = get_floor_tag(hit, "spring") if hit != null else ""


## For the motor.
func wall_towards(way: Vector3, reach: float) -> Vector3:
	var distance: float = reach * motor.tuning.metres_per_unit + safe_margin + TOUCH
	var hit: KinematicCollision3D = move_and_collide(way * distance, true)
	if hit == null or abs(hit.get_normal().y) >= cos(floor_max_angle):
		return Vector3.ZERO
	return _level(hit.get_normal())


# After the move, it drops to any floor within `snap`.
func _slide_by(stride: Vector3, snap: float) -> void:
	floor_snap_length = snap
	velocity = stride / get_physics_process_delta_time()
	move_and_slide()
	if snap > 0.0:
		apply_floor_snap()  # The move snaps only if the move before it found a floor.


# How far above a floor the engine may leave a body that stands on it.
func _get_floor_gap() -> float:
	return (safe_margin + TOUCH) / cos(floor_max_angle)


# Godot can miss the footing between a steep slope and a wall.
func _is_wedged() -> bool:
	var gap := _get_floor_gap()
	var hit: KinematicCollision3D = move_and_collide(Vector3.DOWN * gap, true)
	if hit == null:
		return false
	# It slides on a little clear of what it met, so that only a second thing can stop it.
	var onward := Vector3.DOWN.slide(hit.get_normal()).normalized() + hit.get_normal() / 4.0
	var other := KinematicCollision3D.new()
	if not test_move(global_transform.translated(hit.get_travel()), onward * 2.0 * gap, other):
		return false
	# A gully that runs steeply downhill is no footing.
	var gully := hit.get_normal().cross(other.get_normal())
	return gully.length() > 0.1 and absf(gully.normalized().y) < sin(floor_max_angle)


# Sliding up a slope costs horizontal speed, which the tuning keeps.
func _finish_climb(start: Vector3, stride: Vector3, snap: float) -> void:
	var short: Vector3 = (stride - (global_position - start)) * HangtimeMotor.FLAT
	var rise: float = -short.dot(get_floor_normal()) / abs(get_floor_normal().y)
	if rise > TOUCH / 100.0:
		# Up and then across, since a move along the slope can catch on it.
		move_and_collide(Vector3.UP * rise)
		move_and_collide(short)
		_slide_by(Vector3.ZERO, snap)  # Snaps to the floor beyond a crest.


func _is_held(action: String) -> bool:
	return action != "" and Input.is_action_pressed(action)


func _level(normal: Vector3) -> Vector3:
	return Vector3(normal.x, 0.0, normal.z).normalized()
