## Ask Godot's own physics what is solid in some scenes. scripts/compare_scenes.py writes the job and reads the answer.
extends SceneTree

const SHAPE_POINTS := 60
const CELL_POINTS := 3
const WALL := 500.0

var random := RandomNumberGenerator.new()


func _initialize() -> void:
	ResourceLoader.set_abort_on_missing_resources(false)  # A repository may lack a sound.
	await process_frame
	var paths := OS.get_cmdline_user_args()
	var answers := []
	for job: Dictionary in JSON.parse_string(FileAccess.get_file_as_string(paths[0])):
		answers.append(await answer(job))
	FileAccess.open(paths[1], FileAccess.WRITE).store_string(JSON.stringify(answers))
	quit()


func answer(job: Dictionary) -> Variant:
	var packed := load(job.scene) as PackedScene
	if packed == null:
		return null
	var level := packed.instantiate()
	if not job.running:
		for node in everything(level):
			hold_still(node)
	root.add_child(level)
	for tick in 3:
		await physics_frame
	var player := level.get_node_or_null(job.player) as CollisionObject2D if job.player else null
	var world := player.get_world_2d() if player else root.world_2d
	var query := PhysicsPointQueryParameters2D.new()
	query.collision_mask = player.collision_mask if player else int(job.mask)
	var own := everything(player).filter(func(it): return it is CollisionObject2D) if player else []
	query.exclude = own.map(func(it): return it.get_rid())
	var canvases := [0]
	for node in everything(level):
		if node is CanvasLayer:
			canvases.append(node.get_instance_id())

	var probe := make_probe(world, query.collision_mask)
	var edges := Rect2(job.edges[0], job.edges[1], job.edges[2], job.edges[3])
	var found := []
	for point: Vector2 in job.points.map(func(it): return Vector2(it[0], it[1])) + own_points(level):
		query.position = point
		var hits := []
		for canvas: int in canvases:
			query.canvas_instance_id = canvas
			hits += world.direct_space_state.intersect_point(query)
		var name := str(hits[0].collider.name) if hits and hits[0].collider else ""
		if hits and is_endless(hits[0]) and not edges.has_point(point):
			continue
		found.append([point.x, point.y, 0 if hits.is_empty() else 2 if stops_a_rise(probe, query) else 1, name])
	var missed_lines: Array = job.lines.filter(func(it): return not touches(world, query, Vector2(it[0], it[1])))
	var box := [Vector2.LEFT, Vector2.UP, Vector2.RIGHT, Vector2.DOWN].map(furthest.bind(player)) if player else []
	PhysicsServer2D.free_rid(probe)
	level.free()
	return {"points": found, "missed_lines": missed_lines, "box": box}


## How far the body reaches in a direction: the last place where a wall that backs away from it still touches it.
func furthest(direction: Vector2, body: CollisionObject2D) -> float:
	var wall := RectangleShape2D.new()
	wall.size = Vector2.ONE * 2 * WALL
	var near := -WALL
	var far := WALL
	for step in 20:
		var middle := (near + far) / 2
		var place := Transform2D(0, body.global_position + direction * (middle + WALL))
		var touched := false
		for owner_id in body.get_shape_owners():
			var own := body.global_transform * body.shape_owner_get_transform(owner_id)
			for index in 0 if body.is_shape_owner_disabled(owner_id) else body.shape_owner_get_shape_count(owner_id):
				touched = touched or body.shape_owner_get_shape(owner_id, index).collide(own, wall, place)
		if touched:
			near = middle
		else:
			far = middle
	return (body.global_position + direction * near).dot(direction.abs())


## The import cuts a world boundary off at the level's edges.
func is_endless(hit: Dictionary) -> bool:
	var shape := PhysicsServer2D.body_get_shape(hit.rid, hit.shape)
	return PhysicsServer2D.shape_get_type(shape) == PhysicsServer2D.SHAPE_WORLD_BOUNDARY


func everything(node: Node) -> Array[Node]:
	var nodes := node.find_children("*", "", true, false)
	nodes.append(node)
	return nodes


func hold_still(node: Node) -> void:
	node.set_script(null)
	if node is AnimationMixer:
		node.active = false
	if node is AnimationPlayer:
		node.autoplay = ""
	if node is VisibleOnScreenEnabler2D:  # Nothing is ever on the screen here.
		node.enable_node_path = ^""
	if node is RigidBody2D:
		node.freeze = true
	if "one_way_collision_margin" in node:  # Within a wide margin, a one-way pushes the probe out as a solid does.
		node.one_way_collision_margin = 1.0
	# Godot merges tiles and cuts them up again. A slanting cut inside a one-way would be taken for a solid.
	if "physics_quadrant_size" in node:
		node.physics_quadrant_size = 1


## Points in every painted cell and around every shape, so that what the import lacks is looked at too.
func own_points(level: Node) -> Array:
	var points := []
	for node in everything(level):
		var boxes: Array[Rect2] = []
		var count := SHAPE_POINTS
		if node is TileMapLayer and node.tile_set:
			count = CELL_POINTS
			for cell: Vector2i in node.get_used_cells():
				boxes.append(Rect2(node.map_to_local(cell) - node.tile_set.tile_size * 0.5, node.tile_set.tile_size))
		elif node is CollisionShape2D and node.shape:
			boxes.append(node.shape.get_rect().grow(2))
		elif node is CollisionPolygon2D and node.polygon:
			boxes.append(Array(node.polygon).reduce(func(box, it): return box.expand(it), Rect2(node.polygon[0], Vector2.ZERO)))
		for box in boxes:
			for index in count:
				points.append(node.to_global(box.position + box.size * Vector2(random.randf(), random.randf())))
	return points


func make_probe(world: World2D, mask: int) -> RID:
	var body := PhysicsServer2D.body_create()
	var shape := PhysicsServer2D.circle_shape_create()
	PhysicsServer2D.shape_set_data(shape, 0.02)
	PhysicsServer2D.body_set_mode(body, PhysicsServer2D.BODY_MODE_KINEMATIC)
	PhysicsServer2D.body_add_shape(body, shape)
	PhysicsServer2D.body_set_collision_layer(body, 0)
	PhysicsServer2D.body_set_collision_mask(body, mask)
	PhysicsServer2D.body_set_space(body, world.space)
	return body


## A point query finds one-ways too, but only a solid is in the way of a small body that moves up from there.
func stops_a_rise(probe: RID, query: PhysicsPointQueryParameters2D) -> bool:
	var motion := PhysicsTestMotionParameters2D.new()
	motion.from = Transform2D(0, query.position)
	motion.motion = Vector2(0, -0.01)
	motion.margin = 0.001
	motion.recovery_as_collision = true
	motion.exclude_bodies = query.exclude
	return PhysicsServer2D.body_test_motion(probe, motion)


## No point is inside a segment, so a small circle looks for those.
func touches(world: World2D, query: PhysicsPointQueryParameters2D, point: Vector2) -> bool:
	var circle := PhysicsShapeQueryParameters2D.new()
	circle.shape = CircleShape2D.new()
	circle.shape.radius = 0.3
	circle.transform = Transform2D(0, point)
	circle.collision_mask = query.collision_mask
	return not world.direct_space_state.intersect_shape(circle).is_empty()
