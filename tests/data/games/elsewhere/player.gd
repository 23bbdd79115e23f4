extends CharacterBody2D
## Its numbers are in an autoload and in a class of constants. Both of its jumps have one height, in tiles.

const JUMP_VELOCITY = -400.0  # A decoy: nothing reads it.

var jumps_left := 0


func _physics_process(delta: float) -> void:
	velocity.y += World.gravity * delta
	if is_on_floor():
		jumps_left = 2
	if Input.is_action_just_pressed("jump") and jumps_left > 0:
		velocity.y = -sqrt(2 * World.gravity * Sizes.JUMP_TILES * Sizes.TILE)
		jumps_left -= 1
	velocity.x = Input.get_axis("move_left", "move_right") * Sizes.RUN_TILES * Sizes.TILE
	move_and_slide()
