extends Resource

@export var lift := 1.0
