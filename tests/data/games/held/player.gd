extends CharacterBody2D
## The jump keeps its speed while the button is held, up to a time. Its gravity is cut to a whole number.

const JUMP_SPEED = 210.0
const HOLD_TIME = 0.19
const RUN_SPEED = 120.0
const GRAVITY = 18.0

var pull: int = GRAVITY
var hold := 0.0


func _physics_process(delta: float) -> void:
	velocity.y += pull
	if Input.is_action_just_pressed("jump") and is_on_floor():
		hold = HOLD_TIME
	if not Input.is_action_pressed("jump"):
		hold = 0.0
	if hold > 0:
		velocity.y = -JUMP_SPEED
		hold -= delta
	velocity.x = lerpf(velocity.x, Input.get_axis("move_left", "move_right") * RUN_SPEED, 0.25)
	move_and_slide()
