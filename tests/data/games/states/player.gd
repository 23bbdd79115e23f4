extends CharacterBody2D
## Each state is a child node with numbers of its own.

@onready var state: Node = $States/Ground


func _physics_process(delta: float) -> void:
	var next: String = state.tick(self, delta)
	move_and_slide()
	if next:
		state = $States.get_node(next)
