%% needs holds probes
%% at begin_tick
_mount_ladder()
%% at move_on_hold
if hold == "ladder":
	return _climb_ladder()
%% at after_holding
if hold == "ladder" and _get_ladder_top() == -INF:
	_let_go()
%% at methods
func _mount_ladder() -> void:
	var climb := _get_climb()
	var is_launching: bool = «hooked("about_to_launch") | join(" or ")»
	if climb == 0 or hold != "" or is_launching or not _may_take_hold():
		return
	var top := _get_ladder_top()
	var skin: float = _body.get_skin()
	if top > -INF and (top > skin if climb > 0 else _body.sweep(Vector3.ZERO, Vector3.DOWN * skin) == null):
		_surface = ""  %% cues
		_take_hold("ladder")

# One-ways stop nothing on a ladder. The feet go no higher than its top.
func _climb_ladder() -> Vector3:
	var top := _get_ladder_top()
	var skin: float = _body.get_skin()
	var speed: float = tuning.get("climb_speed", tuning.run_speed / 2.0)
	var stride: float = _get_climb() * speed / tuning.hz
	var wanted := Vector3.UP * minf(stride, maxf(0.0, top + skin / 2.0))
	var rise := _get_free_part(Vector3.ZERO, wanted)
	flight.velocity = _input.stick * speed
	var motion := rise + _get_free_part(rise, flight.velocity / tuning.hz)
	var at_end := rise != wanted if stride < 0.0 else stride > 0.0 and top <= stride
	return _climb_onto(motion) if at_end and _body.sweep(motion, Vector3.DOWN * skin, true) != null else motion

func _get_climb() -> int:
	return int(_input.get("up", false)) - int(_input.get("down", false))

# How far above the feet the highest ladder that it touches ends, or -INF.
func _get_ladder_top() -> float:
	var corner := Vector3(-tuning.width / 2.0, -_body.get_skin(), -tuning.width / 2.0)
	var own := AABB(corner, Vector3(tuning.width, tuning.height - corner.y, tuning.width))
	var top := -INF
	for box in _body.get_ladder_boxes():
		if own.intersects(box):
			top = maxf(top, box.end.y)
	return top
%% at body_methods
## Each ladder's box from the feet, in the tuning's units: the shapes in the group "ladder". Override this for tiles.
func get_ladder_boxes() -> Array[AABB]:
	var boxes: Array[AABB] = []
	for node in get_tree().get_nodes_in_group("ladder"):
		if node is CollisionShape«D» and node.shape is «"Rectangle" if flat else "Box"»Shape«D»:
			var box = node.global_transform * «"Rect2" if flat else "AABB"»(-node.shape.size / 2.0, node.shape.size)
			var corner := _to_tuning(box.position - global_position)«" + Vector3.FORWARD" if flat»
			boxes.push_back(AABB(corner, _to_tuning(box.size)«" + Vector3.BACK * 2.0" if flat»).abs())
	return boxes
