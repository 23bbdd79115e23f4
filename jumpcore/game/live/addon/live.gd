extends Node
## Lets the Hangtime editor turn this game's numbers while it runs. It writes no file.
##
## places.json lists the numbers that may change, and where each is. The editor sends only their values.
## To remove the add-on, delete this folder and the HangtimeLive lines of override.cfg.

const Server = preload("server.gd")
const Scripts = preload("scripts.gd")
const Stored = preload("stored.gd")
const Tracker = preload("tracker.gd")
const LARGEST = 1e15

var _server: Server
var _scripts: Scripts
var _stored: Stored
var _tracker: Tracker
var _places := {}
var _wanted := {}  # The editor's latest value for each number, by its id.
var _behind := false  # Whether some of those have yet to be set.
var _troubles := {}  # Why a number is not in effect, by its id.
var _run := str(Time.get_unix_time_from_system())  # Tells the editor that the game has started again.

# This runs before any node is ready, so the scripts can be reloaded without harm.
func _enter_tree() -> void:
	var folder: String = get_script().resource_path.get_base_dir()
	var key := folder.path_join("private/key.json")
	if not OS.is_debug_build() or not FileAccess.file_exists(key):
		queue_free()
		return
	process_mode = PROCESS_MODE_ALWAYS
	var listed: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(folder.path_join("places.json")))
	_places = listed.numbers
	_scripts = Scripts.new(listed.scripts)
	_stored = Stored.new(_places, get_tree())
	_tracker = Tracker.new(listed.player)
	_server = Server.new(JSON.parse_string(FileAccess.get_file_as_string(key)), _answer)
	add_child(_tracker)

# An autoload's turn comes before the player's, so a number that has come is in effect in this very tick.
func _physics_process(delta: float) -> void:
	_process(delta)

func _process(_delta: float) -> void:
	if _server == null:
		return
	_server.poll()
	if _behind or _scripts.were_replaced():
		_apply()

func _answer(message: Dictionary) -> Dictionary:
	var numbers: Variant = message.get("numbers", {})
	if not (numbers is Dictionary and numbers.values().all(_is_number)):
		return {"refused": "numbers"}
	for id: String in numbers:
		if id in _places:
			_wanted[id] = numbers[id]
	if not numbers.is_empty():
		_apply()
	var reply := {"run": _run, "knows": _places.keys(), "troubles": _troubles, "player": _tracker.has_player()}
	reply.game = ProjectSettings.get_setting("application/config/name")
	reply.jump = _tracker.latest
	return reply

func _is_number(value: Variant) -> bool:
	return value is float and absf(value) <= LARGEST

# Variables that were worked out from a number are found before it changes, while they still agree with it.
func _apply() -> void:
	_troubles = {}
	for id: String in _places.keys().filter(func(it: String) -> bool: return "trouble" in _places[it]):
		_troubles[id] = _places[id].trouble
	var objects := _scripted_objects()
	var following := _scripts.find_following(objects)
	_stored.apply(_wanted, objects, _troubles)
	_behind = not _scripts.apply(_wanted, _troubles)
	_scripts.work_out_again(following, _troubles)

# Every node that has a script, and the resources and other objects that those scripts hold.
func _scripted_objects() -> Array:
	var found := {}
	var waiting := []
	waiting.append_array(get_tree().root.find_children("*", "", true, false))
	while not waiting.is_empty():
		var value: Variant = waiting.pop_back()
		if typeof(value) == TYPE_OBJECT and is_instance_valid(value) and value.get_script() != null and value not in found:
			found[value] = true
			for property: Dictionary in value.get_script().get_script_property_list():
				if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and property.type in [TYPE_NIL, TYPE_OBJECT]:
					waiting.append(value.get(property.name))
	return found.keys()
