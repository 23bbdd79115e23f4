extends CharacterBody{dimensions}


func _physics_process(delta):
	var gravity = {gravity} * -sign({JUMP_VELOCITY})
	if not is_on_floor():
		velocity.y += gravity * delta
	if Input.is_action_just_pressed("ui_accept") and is_on_floor():
		velocity.y = {JUMP_VELOCITY}
	move_and_slide()
