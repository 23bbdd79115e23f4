## The player inside its level, on a floor of its own. Places are in three dimensions with y up, in a 2D game too.
extends RefCounted

const Finder = preload("finder.gd")

var tree: SceneTree
var ticked: Signal
var body: Node
var flat: bool
var server: Object
var ground: Node
var ground_layer: int
var home: Vector3
## The longer side of the player's box. It is the yardstick for every other length.
var size: float
var time_scale := Engine.time_scale


func _init(scene_tree: SceneTree, tick_end: Signal) -> void:
	tree = scene_tree
	ticked = tick_end


func open(request: Dictionary) -> Dictionary:
	var finder := Finder.new(tree, ticked, request)
	body = await finder.find_body()
	if not body:
		return {"fault": finder.fault}
	time_scale = Engine.time_scale
	flat = body is Node2D
	server = PhysicsServer2D if flat else PhysicsServer3D
	if tree.paused:  # As in a countdown. Queries find nothing of the level until the physics has run.
		server.set_active(true)
		await ticked
		await ticked
		server.set_active(not tree.paused)
		if not has_player():
			return {"fault": "was removed as the level started"}
	var box := own_box()
	size = maxf(box.size.x, box.size.y) if box.size else 32.0 if flat else 1.0
	ground_layer = floor_layer()
	home = place()
	stop_others()
	if request.in_place:
		clear_level()
	else:
		home.y += clear_height()
	add_floor(home + Vector3.UP * (box.position.y - size / 100))
	go_home()
	return {
		"flat": flat, "rigid": is_rigid(), "size": size, "width": box.size.x, "height": box.size.y,
		"far": maxf(home.length(), place().length()) + 8 * size, "margin": body.get("safe_margin"), "added": finder.added,
	}


func has_player() -> bool:
	return is_instance_valid(body) and body.is_inside_tree()


func is_rigid() -> bool:
	return body is RigidBody2D or body is RigidBody3D


## A rigid body's node is a tick behind the physics server.
func place() -> Vector3:
	return to_space(server.body_get_state(body.get_rid(), server.BODY_STATE_TRANSFORM).origin if is_rigid() else body.global_position)


func velocity() -> Vector3:
	var speed = server.body_get_state(body.get_rid(), server.BODY_STATE_LINEAR_VELOCITY) if is_rigid() else body.get("velocity")
	return to_space(speed) if speed is Vector2 or speed is Vector3 else Vector3.ZERO


func height() -> float:
	return place().y - home.y


func put(at: Vector3) -> void:
	body.global_position = to_game(at)
	if is_rigid():
		server.body_set_state(body.get_rid(), server.BODY_STATE_TRANSFORM, body.global_transform)


func go_home() -> void:
	if is_rigid():
		body.linear_velocity *= 0
	elif velocity():
		body.velocity *= 0
	put(home)


## A treadmill: a long run or fall is moved back before it can meet a clamp or a kill plane.
func keep_near(on_floor: bool) -> void:
	var at := place()
	if Vector2(at.x - home.x, at.z - home.z).length() > (size if flat else 24 * size):
		put(Vector3(home.x, at.y, home.z))
	if not on_floor and height() < -2 * size:
		put(Vector3(home.x, home.y - size, home.z))


## Whether the game has just carried the player round to the other side of the screen. If so, home moves off that edge.
func wrapped(move: Vector3, speed: Vector3) -> bool:
	if not (flat and move.x * signf(speed.x) < -2 * size and absf(move.y) < size):
		return false
	home.x -= 2 * size * signf(speed.x)
	return true


func show_floor(shown: bool) -> void:
	if (ground.collision_layer != 0) != shown:
		ground.collision_layer = ground_layer if shown else 0
		ground.collision_mask = 1 if shown else 0


func remove_floor() -> void:
	if is_instance_valid(ground):
		ground.free()


func add_floor(top: Vector3) -> void:
	ground = StaticBody2D.new() if flat else StaticBody3D.new()
	var holder: Node = CollisionShape2D.new() if flat else CollisionShape3D.new()
	holder.shape = box_shape(Vector3(16 if flat else 64, 4, 64) * size)
	ground.add_child(holder)
	ground.collision_layer = ground_layer
	ground.position = to_game(top + Vector3.DOWN * 2 * size)
	body.get_viewport().add_child(ground)


## The box round the player's own shapes, from its origin.
func own_box() -> AABB:
	var box := AABB()
	for child in body.get_children():
		var corners := []
		if child is CollisionPolygon2D:
			corners = Array(child.polygon)
		elif child is CollisionShape2D and child.shape:
			corners = [child.shape.get_rect().position, child.shape.get_rect().end]
		elif child is CollisionShape3D and child.shape:
			corners = Array(child.shape.get_debug_mesh().surface_get_arrays(0)[Mesh.ARRAY_VERTEX])
		for corner in corners if corners and not child.disabled else []:
			var point := to_space(body.global_transform.translated(-body.global_position) * (child.transform * corner))
			box = box.expand(point) if box else AABB(point, Vector3.ZERO)
	return box


## The layers of the real floor under the player, since its other layers may be enemies' and hurt it.
func floor_layer() -> int:
	var mask: int = body.collision_mask if "collision_mask" in body and body.collision_mask else 0xFFFFFFFF
	var rays: Object = PhysicsRayQueryParameters2D.new() if flat else PhysicsRayQueryParameters3D.new()
	rays.from = to_game(place())
	rays.to = to_game(place() + Vector3.DOWN * 64 * size)
	rays.collision_mask = mask
	rays.exclude = own_parts()
	var hit: Dictionary = space().intersect_ray(rays)
	if hit and server.body_get_mode(hit.rid) == server.BODY_MODE_STATIC:
		return server.body_get_collision_layer(hit.rid)
	return mask & -mask


## How far above the player's start there is room for every trial.
func clear_height() -> float:
	var lift := 48 * size
	while lift < 1000 * size and things_in(home + Vector3.UP * (lift + 16 * size), Vector3(8 if flat else 64, 64, 64) * size, false):
		lift += 32 * size
	return lift


## Enemies, pickups and traps stand still. They could end the level, and they take most of a tick's time.
func stop_others() -> void:
	for kind in ["Area2D", "Area3D", "CharacterBody2D", "CharacterBody3D", "RigidBody2D", "RigidBody3D"]:
		for other in tree.root.find_children("*", kind, true, false):
			if not (other == body or other.is_ancestor_of(body) or body.is_ancestor_of(other)):
				other.process_mode = Node.PROCESS_MODE_DISABLED


## For a player that cannot leave the screen: nothing in the level collides any more.
func clear_level() -> void:
	for thing in things_in(home, Vector3.ONE * 128 * size, true):
		if thing.collider is Area2D or thing.collider is Area3D:
			server.area_set_collision_mask(thing.rid, 0)
			server.area_set_collision_layer(thing.rid, 0)
		else:
			server.body_set_collision_mask(thing.rid, 0)
			server.body_set_collision_layer(thing.rid, 0)


func things_in(middle: Vector3, sides: Vector3, with_areas: bool) -> Array:
	var query: Object = PhysicsShapeQueryParameters2D.new() if flat else PhysicsShapeQueryParameters3D.new()
	query.shape = box_shape(sides)
	query.transform = query.transform.translated(to_game(middle))
	query.collide_with_areas = with_areas
	query.exclude = own_parts()
	return space().intersect_shape(query, 2048)


func own_parts() -> Array[RID]:
	var parts: Array[RID] = []
	for part in [body] + body.find_children("*", "", true, false):
		if part is CollisionObject2D or part is CollisionObject3D:
			parts.append(part.get_rid())
	return parts


func space() -> Object:
	return (body.get_world_2d() if flat else body.get_world_3d()).direct_space_state


func box_shape(sides: Vector3) -> Resource:
	var shape: Resource = RectangleShape2D.new() if flat else BoxShape3D.new()
	shape.size = Vector2(sides.x, sides.y) if flat else sides
	return shape


func to_space(vector: Variant) -> Vector3:
	return Vector3(vector.x, -vector.y, 0) if vector is Vector2 else vector


func to_game(vector: Vector3) -> Variant:
	return Vector2(vector.x, -vector.y) if flat else vector
