extends CharacterBody2D
## Whole numbers that count in ticks, at 50 ticks a second.

const GRAVITY: int = 22
const JUMP: int = 440
const ACCELERATION: int = 25
const TOP_SPEED: int = 200
const COYOTE_FRAMES: int = 6
const BUFFER_FRAMES: int = 8

var coyote := 0
var buffer := 0


func _physics_process(_delta: float) -> void:
	coyote = COYOTE_FRAMES if is_on_floor() else coyote - 1
	buffer = BUFFER_FRAMES if Input.is_action_just_pressed("jump") else buffer - 1
	velocity.y += GRAVITY
	if coyote > 0 and buffer > 0:
		velocity.y = -JUMP
		coyote = 0
		buffer = 0
	velocity.x = move_toward(velocity.x, Input.get_axis("move_left", "move_right") * TOP_SPEED, ACCELERATION)
	move_and_slide()
