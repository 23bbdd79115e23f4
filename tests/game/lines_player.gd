# Plays each script in players/ through the same trials, and prints where its feet are after each tick.
extends SceneTree

var trials: Array = JSON.parse_string(FileAccess.get_file_as_string("res://trials.json"))
var players := {}
var paths := {}
var tick := -5


func _initialize() -> void:
	root.add_child(with_box(StaticBody2D.new(), Vector2(2000, 100), Vector2(-900, 50)))
	start_trial()


func with_box(body: PhysicsBody2D, size: Vector2, middle: Vector2) -> PhysicsBody2D:
	var shape := CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = size
	shape.position = middle
	body.add_child(shape)
	return body


func start_trial() -> void:
	for file in DirAccess.get_files_at("res://players"):
		if players.has(file):
			players[file].free()
		players[file] = with_box(load("res://players/" + file).new(), Vector2(16, 32), Vector2(0, -16))
		players[file].collision_layer = 0
		root.add_child(players[file])
	tick = -5


func _process(_delta: float) -> bool:
	if tick > 0:
		for file in players:
			paths.get_or_add(file.get_basename(), []).append([players[file].position.x, -players[file].position.y])
	if tick == trials[0].size():
		trials.pop_front()
		start_trial()
	if trials.is_empty():
		print("PATHS ", JSON.stringify(paths))
		return true
	for action in ["jump", "move_right"]:
		var pressed: bool = tick >= 0 and action in trials[0][tick]
		if pressed and not Input.is_action_pressed(action):
			Input.action_press(action)
		elif Input.is_action_pressed(action) and not pressed:
			Input.action_release(action)
	tick += 1
	return false
