extends CharacterBody2D
## No number has a name.


func _physics_process(delta: float) -> void:
	if velocity.y >= 0:
		velocity.y += get_gravity().y * 2 * delta
	else:
		velocity.y += get_gravity().y * delta
	if Input.is_action_just_pressed("jump") and is_on_floor():
		velocity.y = -430
	if Input.is_action_just_released("jump") and velocity.y < 0:
		velocity.y *= 0.4
	if velocity.y > 600:
		velocity.y = 600
	velocity.x = Input.get_axis("move_left", "move_right") * 210
	move_and_slide()
