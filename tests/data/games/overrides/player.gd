extends CharacterBody2D
## The player's scene overrides gravity and the jump speed, and the level overrides the jump speed again.

const JUMP_FORCE = 500.0  # A decoy: it only sets a label.

@export var speed := 180.0
@export var jump_speed := 300.0
@export var gravity := 900.0
@export var fall_multiplier := 1.6
@export var max_fall_speed := 520.0

@onready var coyote: Timer = $Coyote


func _ready() -> void:
	set_meta("label", "Jump force: %d" % JUMP_FORCE)


func _physics_process(delta: float) -> void:
	velocity.y += gravity * (fall_multiplier if velocity.y >= 0 else 1.0) * delta
	velocity.y = minf(velocity.y, max_fall_speed)
	if is_on_floor():
		coyote.start()
	if Input.is_action_just_pressed("jump") and not coyote.is_stopped():
		velocity.y = -jump_speed
		coyote.stop()
	velocity.x = Input.get_axis("move_left", "move_right") * speed
	move_and_slide()
