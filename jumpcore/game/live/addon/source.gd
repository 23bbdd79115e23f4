extends RefCounted
## One of the game's scripts, rewritten in memory with other numbers. Its lines keep their numbers.
##
## A place in it is found by the text round it, so the file may be edited elsewhere, and its numbers may change.

const MOVED = "its line in %s has changed since the add-on was installed. Update the add-on."
const WAITING = "it is held back until an await in %s has ended, which a reload would cancel."
const BROKEN = "%s does not compile with this value."

var loaded: GDScript
var sites := []  ## Where a number is written, or another script's constant is used.
var formulas := []  ## Where a variable is worked out from a number, or a call passes one on.
var written := ""  ## The source as this last left it.

var _listed: Dictionary
var _original := ""
var _lost := []  # The numbers whose places were not found.
var _waits := RefCounted.new()  # A function holds a reference to this while it awaits.
var _awaiting := RegEx.create_from_string(r"(?m)^[ \t]+(?=(?:(?:var |return )?[\w.: ]*= *|return )?await\b)")

func _init(path: String, listed: Dictionary) -> void:
	loaded = load(path)
	_listed = listed
	Engine.set_meta(_waits_name(), _waits)
	read()

## Takes the script as it is now for the original. Godot's editor replaces it when the file is saved.
func read() -> void:
	_original = loaded.source_code
	written = _original
	_lost = []
	sites = _listed.sites.filter(_locate)
	formulas = _listed.formulas.filter(_locate)
	if not formulas.is_empty() or _awaiting.search(_original) != null:
		if not _reload(_rewritten({})):
			_lost = _listed.numbers
			formulas = []

## False if the change has to wait.
func apply(values: Dictionary, troubles: Dictionary) -> bool:
	var source := _rewritten(values)
	var waiting := source != written and _waits.get_reference_count() > 2
	var trouble := WAITING if waiting else BROKEN if source != written and not _reload(source) else ""
	for id: String in _listed.numbers:
		if id in _lost or trouble != "":
			troubles[id] = (MOVED if id in _lost else trouble) % loaded.resource_path.get_file()
	return not waiting

func _locate(place: Dictionary) -> bool:
	var found := RegEx.create_from_string(place.pattern).search_all(_original)
	if found.size() != int(place.count):
		_lost.append_array(place.numbers)
		return false
	place.start = found[int(place.index)].get_start(1)
	place.end = found[int(place.index)].get_end(1)
	return true

# Each formula becomes two more functions at the end: one compares the variable with it, and one assigns it again.
# For a call, one gives its arguments, and one makes it again.
func _rewritten(values: Dictionary) -> String:
	var lines := _with_values(0, _original.length(), values).split("\n")
	for index in lines.size():
		var held := "$0var _hangtime_%d: Variant = Engine.get_meta(&\"%s\"); " % [index, _waits_name()]
		lines[index] = _awaiting.sub(lines[index], held)
	for formula: Dictionary in formulas:
		var heading: String = ("static func " if formula.is_static else "func ") + formula.name
		var text := _with_values(formula.start, formula.end, values)
		var items := text.substr(text.find("(") + 1).left(-1) if formula.is_call else "%s, %s" % [formula.target, text]
		lines.append("%s() -> Array: return [%s]" % [heading, items])
		lines.append("%s_again() -> void: %s" % [heading, text if formula.is_call else "%s = %s" % [formula.target, text]])
	return "\n".join(lines) + "\n" if _listed.formulas.size() + sites.size() > 0 else _original

func _with_values(start: int, end: int, values: Dictionary) -> String:
	var text := ""
	for site: Dictionary in sites:
		if start <= site.start and site.end <= end:
			text += _original.substr(start, site.start - start) + _text_for(site, values)
			start = site.end
	return text + _original.substr(start, end - start)

func _text_for(site: Dictionary, values: Dictionary) -> String:
	var old := _original.substr(site.start, site.end - site.start)
	if not site.numbers.any(func(it: String) -> bool: return it in values):
		return old
	if "constant" in site:
		# Godot would take the constant from the other script's file, and not from the one in memory.
		return "(%s)" % var_to_str(load(site.file).get_script_constant_map()[site.constant]).replace("\n", " ")
	var value: float = values[site.numbers[0]]
	if value == old.to_float():
		return old
	return str(roundi(value)) if old.replace("_", "").is_valid_int() and value == roundf(value) else var_to_str(value)

func _reload(source: String) -> bool:
	loaded.source_code = source
	if loaded.reload(true) == OK:
		written = source
		return true
	loaded.source_code = written
	loaded.reload(true)
	return false

func _waits_name() -> String:
	return "hangtime_" + loaded.resource_path.md5_text()
