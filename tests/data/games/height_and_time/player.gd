extends CharacterBody2D
## Gravity and the launch follow from a height and two times. Gravity acts on the tick of the launch.

@export var speed := 200.0
@export var jump_height := 96.0
@export var time_to_peak := 0.41
@export var time_to_descend := 0.33
@export_range(0, 100) var cut_percent := 45.0

@onready var jump_velocity := -2.0 * jump_height / time_to_peak
@onready var jump_gravity := 2.0 * jump_height / pow(time_to_peak, 2)
@onready var fall_gravity := 2.0 * jump_height / (time_to_descend * time_to_descend)


func _physics_process(delta: float) -> void:
	if Input.is_action_just_pressed("jump") and is_on_floor():
		velocity.y = jump_velocity
	if Input.is_action_just_released("jump") and velocity.y < 0:
		velocity.y *= 1 - cut_percent / 100.0
	velocity.y += (jump_gravity if velocity.y < 0 else fall_gravity) * delta
	velocity.x = Input.get_axis("move_left", "move_right") * speed
	move_and_slide()
