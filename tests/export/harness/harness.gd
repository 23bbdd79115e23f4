# Runs trials in Godot; tests/export/trials.py has the format. Godot's z is the editor's -z.

const HangtimeJump = preload("hangtime_jump.gd")
const HangtimeMotor = preload("hangtime_motor.gd")

var words: PackedStringArray
var next := 0
var tunings := {}
var rows := PackedStringArray()


class Point:
	const SKIN = 1e-9
	var at := [0.0, 0.0]  # Vectors have only 32 bits.
	var z := 0.0
	var boxes := []
	var ladders := []
	var skin: float

	# The first box that this move meets.
	func first_hit(move: Array, from: Array = at):
		var first = null
		for axis in [1, 0]:
			if move[axis] == 0.0:
				continue
			for box in boxes:
				var face: float = box.low[axis] if move[axis] > 0.0 else box.high[axis]
				var gap: float = (face - from[axis]) * sign(move[axis])
				if gap < -SKIN or gap > abs(move[axis]):
					continue
				var share: float = max(0.0, gap) / abs(move[axis])
				var across: float = from[1 - axis] + move[1 - axis] * share
				var within: bool = across > box.low[1 - axis] + SKIN and across < box.high[1 - axis] - SKIN
				if within and (first == null or share < first.share):
					first = {"box": box, "axis": axis, "face": face, "share": share}
		return first

	func move_by(motion: Vector3, on_ground: bool, contacts) -> void:
		var start := at.duplicate()
		var move := [motion.x, motion.y]
		var under = null
		var hit = first_hit(move)
		while hit != null:
			if hit.axis == 0:
				contacts.wall_normal = Vector3.LEFT * sign(move[0])
			elif move[1] > 0.0:
				contacts.ceiling = true
			else:
				under = hit
			at[hit.axis] = hit.face
			at[1 - hit.axis] += move[1 - hit.axis] * hit.share
			move[hit.axis] = 0.0
			move[1 - hit.axis] *= 1.0 - hit.share
			hit = first_hit(move)
		at = [at[0] + move[0], at[1] + move[1]]
		z += motion.z
		if on_ground:
			under = first_hit([0.0, -skin])
			at[1] = under.face if under != null else at[1]
		if under != null:
			contacts.floor_normal = Vector3.UP
			contacts.surface = under.box.surface
			contacts.spring = under.box.spring
		contacts.moved += Vector3(at[0] - start[0], at[1] - start[1], motion.z)

	func wall_towards(way: Vector3, reach: float) -> Vector3:
		return Vector3.ZERO if first_hit([way.x * (reach + skin), 0.0]) == null else Vector3.LEFT * sign(way.x)

	func get_skin() -> float:
		return skin

	func sweep(from: Vector3, motion: Vector3, _one_ways := false):
		var hit = first_hit([motion.x, motion.y], offset_by(from))
		if hit == null:
			return null
		return {"share": hit.share, "normal": -motion.sign() * (Vector3.UP if hit.axis == 1 else Vector3.RIGHT)}

	func shift(offset: Vector3) -> void:
		at = offset_by(offset)
		z += offset.z

	# A vector's rounding must not leave the point inside a box.
	func offset_by(offset: Vector3) -> Array:
		var to := [at[0] + offset.x, at[1] + offset.y]
		for box in boxes:
			for axis in 2:
				for face in [box.low[axis], box.high[axis]]:
					to[axis] = face if abs(to[axis] - face) < skin / 20.0 else to[axis]
		return to

	func get_ladder_boxes() -> Array:
		return ladders.map(func(it): return AABB(Vector3(it[0] - at[0], it[1] - at[1], -1.0), Vector3(it[2] - it[0], it[3] - it[1], 2.0)))


func run(folder: String) -> void:
	for line in FileAccess.get_file_as_string(folder + "/trials.txt").split("\n", false):
		words = line.split(" ")
		next = 0
		run_trial(folder)
	print("\n".join(rows))


func word() -> String:
	next += 1
	return words[next - 1]


func number() -> float:
	return float(word())


func jump_name(tuning: Dictionary) -> String:
	var index := int(word())
	return tuning.jumps[index].name if index >= 0 else ""


func run_trial(folder: String) -> void:
	var path := "%s/tuning%s.gd" % [folder, word()]
	if not tunings.has(path):
		tunings[path] = load(path).TUNING
	var tuning: Dictionary = tunings[path]
	var kind := word()
	var name := jump_name(tuning)
	var target := Vector3(number(), number(), -number())
	var body := Point.new()
	body.at = [number(), number()]
	var frames := int(word())
	var seconds := number()
	for _box in range(int(word())):
		var box := {"low": [number(), number()]}
		box.high = [number(), number()]
		box.spring = jump_name(tuning)
		box.surface = word().trim_prefix("-")
		body.boxes.push_back(box)
	for _ladder in range(int(word())):
		body.ladders.push_back([number(), number(), number(), number()])
	body.skin = 1e-5 * tuning.height + 1e-6

	var jump := HangtimeJump.new(tuning)
	var motor := HangtimeMotor.new(tuning)
	motor.set("floor_velocity", Vector3(0.5, 0.2, 0.0) * tuning.run_speed)
	jump.start(name)
	if kind == "aim":
		motor.launch_at(name, target)
	for _input in range(int(word())):
		var input := {"stick": Vector3(number(), 0.0, -number())}
		for button in ["up", "down", "jump", "attack", "dodge", "sprint"]:
			input[button] = word() == "1"
		if kind == "jump":
			body.at[1] += jump.step(input.jump)
		else:
			for _frame in range(frames):
				motor.update(seconds, input, body)
		var rest: Vector3 = motor.correction
		var row: String = "= %.9f %.9f %.9f" % [body.at[0] + rest.x, body.at[1] + rest.y, -body.z - rest.z]
		for event in motor.take_events():
			row += " %s:%s" % [event.kind, event.name.to_utf8_buffer().hex_encode()]
		rows.push_back(row)
