extends CharacterBody2D
## It reads keys, times its coyote jump by the wall clock, is stunned by a landing, and dies off the screen.

var last_on_floor := 0
var stunned := 0.0


func _physics_process(delta: float) -> void:
	stunned -= delta
	if is_on_floor():
		last_on_floor = Time.get_ticks_msec()
	velocity.y += 1200 * delta
	if Input.is_key_pressed(KEY_Z) and stunned < 0 and Time.get_ticks_msec() - last_on_floor < 110:
		velocity.y = -410
		last_on_floor = 0
	velocity.x = 150 * (int(Input.is_key_pressed(KEY_RIGHT)) - int(Input.is_key_pressed(KEY_LEFT)))
	var falling := velocity.y > 100
	move_and_slide()
	if falling and is_on_floor():
		stunned = 0.6
	if position.y < 0 or position.y > 648:
		get_tree().reload_current_scene()
