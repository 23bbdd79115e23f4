# Puts each case's script on a body that stands on a floor, presses Space, and prints the heights of the jump.
extends SceneTree


func _initialize() -> void:
	await process_frame
	var rates: Array = JSON.parse_string(FileAccess.get_file_as_string("res://rates.json"))
	for number in rates.size():
		Engine.physics_ticks_per_second = rates[number]
		var body: Node = load("res://case%d.gd" % number).new()
		var ground: Node = ClassDB.instantiate("StaticBody2D" if body is Node2D else "StaticBody3D")
		add_box(ground, -1.0)
		add_box(body, 1.01)
		for hold in [1000.0, 0.001, 0.1, 0.2]:
			await fly(body, hold)
		body.free()
		ground.free()
	quit()


func fly(body: Node, hold: float) -> void:
	press_space(false)
	for _tick in 10:
		await next_tick()
	var start := height_of(body)
	var line := "heights 0"
	for tick in 1000:
		press_space(tick < hold * Engine.physics_ticks_per_second - 1e-9)
		await next_tick()
		line += " %.6f" % (height_of(body) - start)
		if body.is_on_floor():
			break
	print(line)


# Returns between two frames, where a real key arrives, once a physics tick has run.
func next_tick() -> void:
	await physics_frame
	await process_frame


func press_space(down: bool) -> void:
	var key := InputEventKey.new()
	key.keycode = KEY_SPACE
	key.pressed = down
	Input.parse_input_event(key)
	Input.flush_buffered_events()


func height_of(body: Node) -> float:
	return -body.position.y if body is Node2D else body.position.y


# A new shape is a box of 20 pixels or 1 metre. `lift` is in halves of that.
func add_box(node: Node, lift: float) -> void:
	var holder: Node = ClassDB.instantiate("CollisionShape2D" if node is Node2D else "CollisionShape3D")
	if node is Node2D:
		holder.shape = RectangleShape2D.new()
		holder.position.y = -10.0 * lift
	else:
		holder.shape = BoxShape3D.new()
		holder.position.y = 0.5 * lift
	node.add_child(holder)
	root.add_child(node)
