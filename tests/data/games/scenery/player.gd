extends CharacterBody2D


func _physics_process(delta: float) -> void:
	velocity += get_gravity() * delta
	if Input.is_action_just_pressed("ui_accept") and is_on_floor():
		velocity.y = -300.0
	velocity.x = Input.get_axis("ui_left", "ui_right") * 120.0
	move_and_slide()
