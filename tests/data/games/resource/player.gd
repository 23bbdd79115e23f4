extends CharacterBody2D
## Its numbers are in a resource, and scale the project's gravity. The double jump shares the jump's number.

@export var moves: Moves

var air_jump := false


func _physics_process(delta: float) -> void:
	if is_on_floor():
		air_jump = true
	else:
		velocity += get_gravity() * moves.gravity_scale * delta
	if Input.is_action_just_pressed("jump"):
		if is_on_floor():
			velocity.y = moves.jump_velocity
		elif air_jump:
			velocity.y = moves.jump_velocity * 0.8
			air_jump = false
	if Input.is_action_just_released("jump"):
		velocity.y = maxf(velocity.y, moves.jump_velocity / 2)
	var stick := Input.get_axis("move_left", "move_right")
	velocity.x = move_toward(velocity.x, stick * moves.speed, moves.acceleration * delta)
	move_and_slide()
