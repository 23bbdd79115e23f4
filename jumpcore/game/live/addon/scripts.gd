extends RefCounted
## Sets the numbers that are written in scripts, and the variables that were worked out from any number.
##
## A variable follows its formula for as long as it has that formula's value. One that a scene or the game's code
## has set to something else is left alone.

const Source = preload("source.gd")
const HIDDEN = "a scene or the game's code has given %s another value."
const LONGEST_CHAIN = 8  ## Of constants or variables, each made from the one before.

var _sources: Array[Source] = []
var _apart := {}  # The value that a variable had when it was seen not to follow. A knob may pass that by chance.

func _init(listed: Dictionary) -> void:
	for path: String in listed:
		if ResourceLoader.exists(path):
			_sources.append(Source.new(path, listed[path]))

## Whether Godot's editor has sent the game a saved script, which lacks the changes that were made here.
func were_replaced() -> bool:
	var replaced := _sources.filter(func(it: Source) -> bool: return it.loaded.source_code != it.written)
	for source: Source in replaced:
		source.read()
	return not replaced.is_empty()

## False if a change has to wait.
func apply(values: Dictionary, troubles: Dictionary) -> bool:
	var done := true
	for _link in LONGEST_CHAIN:
		var changed := false
		for source in _sources:
			var before := source.written
			done = source.apply(values, troubles) and done
			changed = changed or source.written != before
		if not changed:
			break
	return done

## Each formula with the objects that follow it, and each call with the arguments that it has for each object.
func find_following(objects: Array) -> Array:
	var found := []
	for source in _sources:
		var own := objects.filter(func(it: Object) -> bool: return is_instance_of(it, source.loaded))
		own = own.filter(func(it: Object) -> bool: return not it is Node or it.is_node_ready())
		for formula: Dictionary in source.formulas:
			var holders: Array = [source.loaded] if formula.is_static else own
			var entry := {"formula": formula, "following": [], "hidden": false, "calls": {}}
			if formula.is_call:
				for object: Object in holders:
					entry.calls[object] = object.call(formula.name)
			else:
				entry.following = holders.filter(_follows.bind(formula.name))
				entry.hidden = entry.following.is_empty() and not holders.is_empty()
			found.append(entry)
	return found

func work_out_again(found: Array, troubles: Dictionary) -> void:
	for _link in LONGEST_CHAIN:
		var changed := false
		for entry: Dictionary in found:
			for object: Object in entry.following:
				if not _agree(object.call(entry.formula.name)):
					object.call(entry.formula.name + "_again")
					changed = true
		if not changed:
			break
	for entry: Dictionary in found:
		for object: Object in entry.calls:
			if object.call(entry.formula.name) != entry.calls[object]:
				object.call(entry.formula.name + "_again")
	for entry: Dictionary in found.filter(func(it: Dictionary) -> bool: return it.hidden):
		for id: String in entry.formula.declares:
			troubles[id] = HIDDEN % entry.formula.target

func _follows(object: Object, formula: String) -> bool:
	var pair: Array = object.call(formula)
	var key := [object.get_instance_id(), formula]
	if _agree(pair) and not (key in _apart and is_same(_apart[key], pair[0])):
		_apart.erase(key)
		return true
	_apart[key] = pair[0]
	return false

# A variable's type may have rounded the formula's value.
func _agree(pair: Array) -> bool:
	if (pair[0] is int or pair[0] is float) and (pair[1] is int or pair[1] is float):
		return pair[0] == type_convert(pair[1], typeof(pair[0])) or pair[0] == PackedFloat32Array([pair[1]])[0]
	return typeof(pair[0]) == typeof(pair[1]) and pair[0] == pair[1]
