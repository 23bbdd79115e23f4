# Runs the main scene of a new project with real key events, and prints the hero's run and jump.
extends SceneTree


func _initialize() -> void:
	load("res://complete/hangtime_motor.gd")
	load("res://complete/hangtime_aim.gd")
	for path in ["res://main_2d.tscn", "res://main_3d.tscn"]:
		var scene: Node = load(path).instantiate()
		root.add_child(scene)
		var hero: Node = scene.get_node("Hero")
		await wait(60)
		var start = hero.position
		var highest := 0.0
		press(KEY_SPACE, true)
		for _frame in 90:
			await wait(1)
			highest = max(highest, abs(hero.position.y - start.y))
		press(KEY_SPACE, false)
		press(KEY_RIGHT, true)
		await wait(10)
		press(KEY_RIGHT, false)
		print("= %f %f" % [highest, hero.position.x - start.x])
		scene.free()
	quit()


func wait(frames: int) -> void:
	for _frame in frames:
		await process_frame


func press(code: Key, down: bool) -> void:
	var key := InputEventKey.new()
	key.keycode = code
	key.pressed = down
	Input.parse_input_event(key)
	Input.flush_buffered_events()
