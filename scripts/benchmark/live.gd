extends SceneTree
## Runs the main scene, and prints the time of each physics tick in which the player has a new launch speed.

class Witness extends Node:
	var last: float

	func _physics_process(_delta: float) -> void:
		var player := get_tree().current_scene.get_node("Player")
		if player.get("JUMP_VELOCITY") != last:
			last = player.get("JUMP_VELOCITY")
			printerr("TICK %.4f" % Time.get_unix_time_from_system())

func _initialize() -> void:
	change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))
	await scene_changed
	root.add_child(Witness.new())
