extends CharacterBody3D
## It has no scene of its own, runs by the way that it faces, and has a weaker second jump.

var air_jump := false


func _physics_process(delta: float) -> void:
	air_jump = air_jump or is_on_floor()
	velocity += get_gravity() * delta
	if Input.is_action_just_pressed("ui_accept") and air_jump:
		velocity.y = 4.5 if is_on_floor() else 3.0
		air_jump = is_on_floor()
	var way := basis.x * Input.get_axis("ui_left", "ui_right") * 5.0
	velocity = Vector3(way.x, velocity.y, way.z)
	move_and_slide()
