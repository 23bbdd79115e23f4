## Presses a game's buttons and reports how its player moves. Each line of stdin is a request, in JSON.
extends SceneTree

const Stage = preload("stage.gd")
const REPLY = "HANGTIME "

var stage: Stage
var clock := Clock.new()
var down := []


## Ends a tick. It runs after every other node, so a player that moves in `_process` has moved too.
class Clock extends Node:
	signal ticked

	func _process(_delta: float) -> void:
		ticked.emit()


func _init() -> void:
	# A picture or a sound that was left out of a repository need not keep a level from loading.
	ResourceLoader.set_abort_on_missing_resources(false)


func _initialize() -> void:
	clock.process_mode = Node.PROCESS_MODE_ALWAYS
	clock.process_priority = 0x7FFFFFFF
	root.add_child(clock)
	await clock.ticked
	while true:
		var line: String = OS.callv("read_string_from_stdin", [8192] if Engine.get_version_info().minor >= 4 else [])
		if line.strip_edges().is_empty():
			return quit()
		var request: Dictionary = JSON.parse_string(line)
		var reply = await play(request) if request.has("ticks") else await open(request)
		print(REPLY, JSON.stringify(reply if reply else {"fault": "could not be driven"}, "", false, true))


func open(request: Dictionary) -> Dictionary:
	press([])
	paused = false
	if stage:
		stage.remove_floor()
		Engine.time_scale = stage.time_scale
	stage = Stage.new(self, clock.ticked)
	var reply: Dictionary = await stage.open(request)
	reply.hz = Engine.physics_ticks_per_second
	reply.actions = {}
	for action in InputMap.get_actions():
		var keys := InputMap.action_get_events(action).filter(func(event): return event is InputEventKey)
		reply.actions[action] = keys.map(func(key): return OS.get_keycode_string(key.physical_keycode if key.physical_keycode else key.keycode))
	return reply


## Holds some buttons for a number of ticks, or until something happens. Each row is one tick's move and velocity.
func play(request: Dictionary) -> Dictionary:
	var rows := []
	var rose := false
	var fell := false
	var calm := 0
	var calm_move := 0.0
	if not stage.has_player():
		return {"fault": "was removed by the game"}
	if request.home:
		stage.go_home()
	if request.unpause:
		paused = false
		Engine.time_scale = Engine.time_scale if Engine.time_scale else 1.0
		stage.time_scale = Engine.time_scale
	stage.show_floor(request.floor)
	press(request.buttons)
	while rows.size() < request.ticks:
		var start := stage.place()
		await process_frame
		var after_physics := stage.place() if stage.has_player() else start
		await clock.ticked
		if Engine.time_scale != stage.time_scale and not request.home:
			return {"fault": "was slowed or hurried by the game's time scale"}
		if not stage.has_player():
			return {"fault": "was removed by the game"}
		var move := stage.place() - start
		var speed := stage.velocity()
		if stage.wrapped(move, speed):
			move.x = speed.x / Engine.physics_ticks_per_second
		if move.length() > 8 * stage.size + speed.length() * 2 / Engine.physics_ticks_per_second:
			return {"fault": "was moved away by the game"}
		rows.append([move.x, move.y, move.z, speed.x, speed.y, speed.z, stage.height(), stage.place() != after_physics])
		stage.keep_near(request.floor)

		var small := 1e-4 * stage.size
		var stopped := fell and (stage.height() < 20 * small or move.y > -small and stage.height() < stage.size / 4)
		rose = rose or move.y > small
		fell = fell or move.y < -small
		# A speed that nears its end ever more slowly is steady once it has stopped creeping from where the calm began.
		var goal := 0.0 if request.until == "still" else calm_move
		calm = calm + 1 if absf(move.length() - goal) < small else 0
		calm_move = calm_move if calm else move.length()
		if (
			request.until == "landed" and stopped
			or request.until == "peaked" and move.y <= 0 and (rose or rows.size() >= request.patience)
			or request.until in ["still", "steady"] and calm >= request.patience
		):
			break
	return {"rows": rows}


## Queues events as a device would, so they reach `_input` too, and count as just pressed throughout the next tick.
func press(buttons: Array) -> void:
	Input.use_accumulated_input = true
	for button in down + buttons:
		if (button in down) == (button in buttons):
			continue
		var event: InputEvent
		if button.begins_with("key:"):
			event = InputEventKey.new()
			event.keycode = OS.find_keycode_from_string(button.trim_prefix("key:"))
			event.physical_keycode = event.keycode
			event.key_label = event.keycode
		else:
			event = InputEventAction.new()
			event.action = button
		event.pressed = button in buttons
		Input.parse_input_event(event)
	down = buttons
