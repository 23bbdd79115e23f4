extends Node

const JUMP = -400.0
const CAP: int = 1_000
const FRAMES = 7
const SMALL = 3

@export var speed := 2.0
@export var push := Vector2.ZERO
@export var moves: Resource


func numbers() -> Array:
	@warning_ignore("integer_division")
	return [JUMP, CAP, FRAMES / 2, 100-0.5, SMALL, speed, push.y, moves.get_meta("height"), $Built.TIME]
