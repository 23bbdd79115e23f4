extends Node
## Put this on a node under the Hangtime body.
## Delete the watched file to go back to the exported tuning.

const FILE = "res://hangtime_live.json"

var _text := ""

func _process(_delta: float) -> void:
	if not OS.is_debug_build() or not FileAccess.file_exists(FILE):
		return
	var text := FileAccess.get_file_as_string(FILE)
	var json := JSON.new()
	if text != _text and json.parse(text) == OK:
		if _text == "":
			print("Hangtime: the tuning comes from ", FILE)
		_text = text
		get_parent().motor.retune(json.data)
