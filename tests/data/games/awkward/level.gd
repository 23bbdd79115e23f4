extends Node2D
## It names the player in the wrong letter case, makes it twice its size, and pauses for a countdown.


func _ready() -> void:
	var player: Node2D = load("res://Player.tscn").instantiate()
	player.position = Vector2(300, 400)
	player.scale = Vector2(2, 2)
	add_child(player)
	get_tree().paused = true
	await get_tree().create_timer(3.0).timeout
	get_tree().paused = false
