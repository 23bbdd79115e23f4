extends SceneTree


func _init() -> void:
	var hero: Node = load("res://hero.tscn").instantiate()
	var gravities := ["2d", "3d"].map(func(it): return ProjectSettings.get_setting("physics/%s/default_gravity" % it))
	print(hero.numbers() + gravities)
	hero.free()
	quit()
