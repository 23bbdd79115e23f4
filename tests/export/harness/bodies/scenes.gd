# Plays each scene of scenes.json with an exported body, in Godot's own physics; tests/export/scenes.py has the format.
extends SceneTree

const ACTIONS = ["ui_left", "ui_right", "ui_page_up", "ui_page_down", "ui_accept"]

var is_2d := "2d" in OS.get_cmdline_user_args()
var size: float  # Godot's length for one of the project's.
var events := []


func _initialize() -> void:
	await process_frame
	for scene in JSON.parse_string(FileAccess.get_file_as_string("res://scenes.json")):
		print("= ", JSON.stringify(await play(scene)))
	quit()


func play(scene: Dictionary) -> Array:
	var level := Node.new()
	var body = load(scene.folder + ("/hangtime_body_2d.gd" if is_2d else "/hangtime_body_3d.gd")).new()
	var tuning: Dictionary = body.motor.tuning
	body.set("up_action", "ui_page_up")
	body.down_action = "ui_page_down"
	body.slope_limit = scene.slope_limit
	var unit: float = tuning.pixels_per_unit if is_2d else tuning.metres_per_unit
	size = unit * scene.scale
	add_shape(body, scene.shape, [0, scene.size[1] / 2], scene.size)
	body.position = vector(scene.start)
	for kind in body.SIGNALS:
		body.connect(body.SIGNALS[kind], func(text): events.push_back([kind, text]))
	for solid in scene.solids:
		level.add_child(build(solid))
	level.add_child(body)
	root.add_child(level)

	var rows := []
	for held in scene.inputs:
		for action in ACTIONS:
			Input.call("action_press" if action in held else "action_release", action)
		if scene.call != null and rows.size() == scene.call[0]:
			body.callv(scene.call[1], scene.call.slice(2).map(func(it): return vector(it) if it is Array else it))
		events = []
		await process_frame  # One physics tick has run.
		var at: Vector3 = Vector3(body.position.x, -body.position.y, 0) if is_2d else body.position
		at = at / size + body.motor.correction / scene.scale
		rows.push_back([[at.x, at.y, -at.z], events])
	level.free()
	return rows


func build(solid: Dictionary) -> Node:
	var node: Node
	if solid.velocity == null:
		node = StaticBody2D.new() if is_2d else StaticBody3D.new()
	else:
		node = AnimatableBody2D.new() if is_2d else AnimatableBody3D.new()
		var mover := Mover.new()
		mover.velocity = vector(solid.velocity)
		node.add_child(mover)
	node.rotation = -deg_to_rad(solid.angle) if is_2d else Vector3.BACK * deg_to_rad(solid.angle)
	var shape = add_shape(node, solid.shape, solid.middle, solid.size)
	if solid.one_way:
		shape.one_way_collision = true
	if solid.ladder:
		node.collision_layer = 0
		shape.add_to_group("ladder")
	for tag in solid.tags:
		node.set_meta(tag, solid.tags[tag])
	return node


func add_shape(node: Node, kind: String, middle: Array, extent: Array) -> Node:
	var holder = CollisionShape2D.new() if is_2d else CollisionShape3D.new()
	if kind == "box":
		holder.shape = RectangleShape2D.new() if is_2d else BoxShape3D.new()
		holder.shape.size = vector(extent).abs()
	elif kind == "mesh":
		holder.shape = mesh_of(vector(extent).abs())
	else:
		holder.shape = CapsuleShape2D.new() if is_2d else CapsuleShape3D.new()
		holder.shape.radius = extent[0] * size / 2
		holder.shape.height = extent[1] * size
	holder.position = vector(middle)
	node.add_child(holder)
	return holder


# Only the faces of a box, as a level's mesh or a polygon's segments are.
func mesh_of(extent) -> Resource:
	if not is_2d:
		var mesh := BoxMesh.new()
		mesh.size = extent
		return mesh.create_trimesh_shape()
	var shape := ConcavePolygonShape2D.new()
	var corners := [Vector2(-1, -1), Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)]
	shape.segments = [0, 1, 1, 2, 2, 3, 3, 0].map(func(index): return corners[index] * extent / 2)
	return shape


func vector(parts: Array):
	if is_2d:
		return Vector2(parts[0], -parts[1]) * size
	return Vector3(parts[0], parts[1], -parts[2] if parts.size() > 2 else 0) * size


class Mover:
	extends Node
	var velocity

	func _physics_process(delta: float) -> void:
		get_parent().position += velocity * delta
