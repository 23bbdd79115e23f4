extends Node2D
## It names the player in the wrong letter case, makes it twice its size, and pauses for a countdown.


func _ready() -> void:
	var player: Node2D = load("res://Player.tscn").instantiate()
	player.position = Vector2(300, 400)
	player.scale = Vector2(2, 2)
	add_child(player)
	# Like a tile map, this body gets its shape once it is in the world, so no query finds it until the physics runs.
	var ground := StaticBody2D.new()
	ground.position = $Floor.position
	add_child(ground)
	get_tree().paused = true
	await get_tree().process_frame
	ground.shape_owner_add_shape(ground.create_shape_owner(ground), $Floor/Shape.shape)
	await get_tree().create_timer(3.0).timeout
	get_tree().paused = false
