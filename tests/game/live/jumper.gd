extends SceneTree
## Runs the main scene. It takes each order from a file, and answers with a line.

var player: CharacterBody2D

func _initialize() -> void:
	change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))
	while true:
		await process_frame
		OS.delay_msec(1)
		if FileAccess.file_exists("res://order"):
			var order := FileAccess.get_file_as_string("res://order")
			DirAccess.remove_absolute("res://order")
			await ticks(5)
			player = current_scene.get_node("Player")
			printerr("ANSWER ", await call(order))

func ticks(count: int) -> void:
	for _tick in count:
		await process_frame

func press(down: bool) -> void:
	var event := InputEventAction.new()
	event.action = "jump"
	event.pressed = down
	Input.parse_input_event(event)

func jump() -> float:
	var start := player.position.y
	var apex := 0.0
	press(true)
	await ticks(4)
	while not player.is_on_floor():
		apex = maxf(apex, start - player.position.y)
		await process_frame
	press(false)
	return apex

func teleport() -> int:
	player.position.y -= 200.0
	await ticks(60)
	return 0

func respawn() -> int:
	return reload_current_scene()

func begin_wait() -> int:
	player.wait()
	return player.waits_ended

func end_wait() -> int:
	player.released.emit()
	return player.waits_ended

# As Godot's editor does to a running game when a script is saved.
func save_script() -> int:
	player.get_script().source_code = FileAccess.get_file_as_string("res://player.gd")
	return player.get_script().reload(true)
