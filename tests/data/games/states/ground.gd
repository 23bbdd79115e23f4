extends Node

@export var speed := 160.0
@export var jump_impulse := 300.0


func tick(body: CharacterBody2D, _delta: float) -> String:
	body.velocity.x = Input.get_axis("move_left", "move_right") * speed
	if Input.is_action_just_pressed("jump"):
		body.velocity.y = -jump_impulse
		return "Rise"
	return "" if body.is_on_floor() else "Fall"
