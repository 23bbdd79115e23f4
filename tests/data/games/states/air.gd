extends Node

@export var gravity := 1000.0


func tick(body: CharacterBody2D, delta: float) -> String:
	if body.is_on_floor():
		return "Ground"
	body.velocity.y += gravity * delta
	return "Fall" if body.velocity.y >= 0 else ""
