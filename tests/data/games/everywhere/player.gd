extends "mover.gd"
## Its launch speed is a sum, with a term from each kind of place that a number can be in.

signal released
signal lift_changed(lift: float)

enum State { JUMP }

const JUMP = 100.0

@export var plain := 30.0
@export var in_scene := 1.0
@export var in_level := 1.0
@export var moves: Resource
@export var own_moves: Resource

var cached: int = ProjectSettings.get_setting("physics/2d/default_gravity")
var from_ready: float
var from_local: float
var announced := 9.0
var heard: float
var once := 7.0
var waits_ended := 0

@onready var copied: Resource = moves.duplicate()
@onready var derived := doubled(
	plain + in_level  # It spans lines.
)


func _ready() -> void:
	from_ready = in_scene / 2
	var half := once / 2
	from_local = half
	lift_changed.connect(func(lift: float) -> void: heard = lift)
	lift_changed.emit(
		announced  # It is passed on by a signal.
	)


func doubled(value: float) -> float:
	return 2 * value


func wait() -> void:
	await released
	waits_ended += 1


func _physics_process(delta: float) -> void:
	velocity.y += (get_gravity().y + cached) / 2 * delta
	if Input.is_action_just_pressed("jump") and is_on_floor():
		velocity.y = -12 + PUSH.y + State.JUMP - heard + clampf(-INF, -11, 11)
		velocity.y -= JUMP + Rules.BONUS + Rules.shared + derived + from_ready + moves.lift + copied.lift + own_moves.lift
	move_and_slide()
