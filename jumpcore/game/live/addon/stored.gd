extends RefCounted
## Sets the numbers that are stored in scenes, resources and the project's settings.

const GONE = "%s no longer sets it. Update the add-on."
const HIDDEN = "another scene gives it another value."

var _tree: SceneTree
var _places := {}
var _values := {}
var _owned := {}  # For a number of a scene, the nodes that took their value from it.
var _bases := {}  # For each scene's path, that and the scenes that it inherits from.

# The files are held from the start, so Godot keeps using these copies even after Apply has rewritten them.
func _init(places: Dictionary, tree: SceneTree) -> void:
	_tree = tree
	for id: String in places:
		var place: Dictionary = places[id]
		if "setting" in place:
			_places[id] = place
		elif "property" in place:
			_places[id] = place
			place.held = load(place.file) if ResourceLoader.exists(place.file) else null
			if "node" in place:
				place.saved = _saved_in_scene(place)
				_owned[id] = {}
			else:
				place.target = ResourceLoader.get_cached_ref(place.resource)
	tree.node_added.connect(_adopt)
	for node in tree.root.find_children("*", "", true, false):
		_adopt(node)

func apply(values: Dictionary, objects: Array, troubles: Dictionary) -> void:
	for id: String in _places.keys().filter(func(it: String) -> bool: return it in values):
		var place: Dictionary = _places[id]
		var changed: bool = _values.get(id) != values[id]
		_values[id] = values[id]
		if "setting" in place:
			_set_setting(place.setting, values[id])
		elif place.get("saved", place.get("target")) == null:
			troubles[id] = GONE % place.file.get_file()
		elif "node" in place:
			var nodes: Array = _owned[id].keys().filter(is_instance_id_valid)
			for node: int in nodes.filter(func(it: int) -> bool: return changed and _owned[id][it]):
				_put(instance_from_id(node), place, values[id])
			if not nodes.is_empty() and not nodes.any(func(it: int) -> bool: return _owned[id][it]):
				troubles[id] = HIDDEN
		elif changed:
			for resource: Resource in _with_copies(place, objects):
				_put(resource, place, values[id])

# A scene's root is added before its children, and before any of them is ready.
func _adopt(root: Node) -> void:
	if root.scene_file_path == "":
		return
	for id: String in _owned:
		var place: Dictionary = _places[id]
		var node := root.get_node_or_null(place.node)
		var property: String = place.property.get_slice(":", 0)
		if node == null or property not in node or place.file not in _scenes_behind(root.scene_file_path):
			continue
		var key := node.get_instance_id()
		if key not in _owned[id]:
			_owned[id][key] = _is_near(node.get_indexed(place.property), place.saved)
		if _owned[id][key] and id in _values:
			_put(node, place, _values[id])

func _scenes_behind(path: String) -> Array:
	if path not in _bases:
		var base: PackedScene = load(path).get_state().get_node_instance(0)
		_bases[path] = [path] + ([] if base == null else _scenes_behind(base.resource_path))
	return _bases[path]

func _saved_in_scene(place: Dictionary) -> Variant:
	var state: SceneState = place.held.get_state() if place.held != null else PackedScene.new().get_state()
	var parts: PackedStringArray = place.property.split(":")
	for node in state.get_node_count():
		if str(state.get_node_path(node)).trim_prefix("./") == place.node:
			for index in state.get_node_property_count(node):
				if state.get_node_property_name(node, index) == parts[0]:
					var value: Variant = state.get_node_property_value(node, index)
					return value if parts.size() == 1 else value[parts[1]]
	return null

# A copy, made by duplicate() or for being local to a scene, has no file of its own and still has the same value.
func _with_copies(place: Dictionary, objects: Array) -> Array:
	var target: Resource = place.target
	var is_copy := func(it: Object) -> bool:
		if not it is Resource or it.get_script() != target.get_script():
			return false
		var is_own_file: bool = it.resource_path != "" and not it.resource_local_to_scene
		return not is_own_file and it.get_indexed(place.property) == target.get_indexed(place.property)
	return objects.filter(is_copy) + [target]

func _put(object: Object, place: Dictionary, value: float) -> void:
	object.set_indexed(place.property, _like(object.get_indexed(place.property), value))

# Each physics space took its gravity from the settings when it was made.
func _set_setting(setting: String, value: float) -> void:
	var old: Variant = ProjectSettings.get_setting(setting)
	ProjectSettings.set_setting(setting, _like(old, value))
	if setting == "physics/common/physics_ticks_per_second":
		Engine.physics_ticks_per_second = roundi(value)
	var server: Object = PhysicsServer2D if setting.begins_with("physics/2d/") else PhysicsServer3D
	var parameter: Variant = {
		"physics/2d/default_gravity": PhysicsServer2D.AREA_PARAM_GRAVITY,
		"physics/3d/default_gravity": PhysicsServer3D.AREA_PARAM_GRAVITY,
		"physics/2d/default_linear_damp": PhysicsServer2D.AREA_PARAM_LINEAR_DAMP,
		"physics/3d/default_linear_damp": PhysicsServer3D.AREA_PARAM_LINEAR_DAMP,
	}.get(setting)
	if parameter == null or _is_near(old, value):
		return
	for viewport: Viewport in [_tree.root] + Array(_tree.root.find_children("*", "Viewport", true, false)):
		var world: Resource = viewport.find_world_2d() if server == PhysicsServer2D else viewport.find_world_3d()
		if _is_near(server.area_get_param(world.space, parameter), old):
			server.area_set_param(world.space, parameter, value)

func _like(old: Variant, value: float) -> Variant:
	if old is int and value == roundf(value):
		return int(value)
	return value

func _is_near(a: Variant, b: Variant) -> bool:
	return (a is int or a is float) and (b is int or b is float) and is_equal_approx(a, b)
