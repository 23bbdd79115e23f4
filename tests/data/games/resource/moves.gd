class_name Moves
extends Resource

@export var speed := 100.0
@export var acceleration := 800.0
@export var jump_velocity := -300.0
@export var gravity_scale := 1.0
