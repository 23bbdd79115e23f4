extends Node
## Watches the player, and keeps the path of its latest jump.

const BUMP_IN_PIXELS = 2.0  ## Anything lower is no jump.
const BUMP_IN_METRES = 0.05
const MOST_TICKS = 1200
const TELEPORT = 12.0
const STILL = 1e-4

## Its "number", its "hz", whether it has "landed", and a "path" of [distance, height] from the take-off for each
## tick so far. Null before a jump.
var latest: Variant = null

var _file: String
var _player: Node
var _last: Variant = null
var _grounded := false
var _start := Vector3.ZERO
var _path := []

## `file` is the player's scene or script.
func _init(file: String) -> void:
	_file = file
	process_mode = PROCESS_MODE_PAUSABLE
	process_physics_priority = 1 << 20  # After the player has moved.

func _enter_tree() -> void:
	get_tree().node_added.connect(_consider)
	for node in get_tree().root.find_children("*", "", true, false):
		_consider(node)

func has_player() -> bool:
	return is_instance_valid(_player) and _player.is_inside_tree()

func _physics_process(delta: float) -> void:
	if not has_player():
		return
	var at: Variant = _player.global_position
	var here: Vector3 = at if at is Vector3 else Vector3(at.x, -at.y, 0.0)
	var rise: float = 0.0 if _last == null else here.y - _last.y
	var grounded := _is_grounded(rise)
	if _path.is_empty() and _grounded and not grounded and rise > STILL:
		_start = _last
		_path = [[0.0, 0.0]]
	if _path.size() > 1 and _was_moved_by_code(here - _last):
		_path = []
	if not _path.is_empty():
		var moved := here - _start
		_path.append([Vector2(moved.x, moved.z).length(), moved.y])
		if _is_jumping():
			latest.landed = grounded
		elif not grounded and _path.size() > 2 and moved.y > (BUMP_IN_PIXELS if _player is Node2D else BUMP_IN_METRES):
			latest = {"number": 1 if latest == null else latest.number + 1, "hz": 1.0 / delta, "landed": false, "path": _path}
		if grounded or _path.size() > MOST_TICKS:
			_path = []
	_last = here
	_grounded = grounded

func _is_jumping() -> bool:
	return latest != null and is_same(latest.path, _path)

# A respawn or a teleport is a step far longer than the one that the jump began with, or is that first step itself.
func _was_moved_by_code(step: Vector3) -> bool:
	var first := Vector2(_path[1][0], _path[1][1]).length()
	return step.length() > TELEPORT * first or (_path.size() == 2 and step.y <= 0.0)

# A rigid body does not know of floors, so it has landed once it stops falling.
func _is_grounded(rise: float) -> bool:
	if _player.has_method("is_on_floor"):
		return _player.is_on_floor()
	if not _is_jumping():
		return absf(rise) < 0.001 * (100.0 if _player is Node2D else 1.0)
	return rise >= 0.0 and _path[-1][1] < _path[-2][1]

# The newest player is watched, since a respawn may add one before it frees the old.
func _consider(node: Node) -> void:
	if node.scene_file_path != _file and (node.get_script() == null or node.get_script().resource_path != _file):
		return
	var near := [node] + Array(node.find_children("*", "", true, false)) + [node.get_parent(), node.owner]
	for body: Node in near:
		if body is CharacterBody2D or body is CharacterBody3D or body is RigidBody2D or body is RigidBody3D:
			_player = body
			_last = null
			_path = []
			return
