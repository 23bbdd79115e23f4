## A whole character, with no node. It says how far to move, and a body does the moving. Y is up.
## A body has move_by() and wall_towards(), as in hangtime_body_2d.gd.
## One without sweep(), shift() and get_skin() has no corners, ledges, ladders or jump out of a dash.  %% probes

%% set buttons = hooked("asks") or hooked("press") or hooked("delay_launch") or holds
%% set settles = cues or hooked("refill") or holds
const HangtimeJump = preload("hangtime_jump.gd")
%% hook imports
const HangtimeSteering = preload("hangtime_steering.gd")  %% steering
const HangtimeTuning = preload("hangtime_tuning.gd")
const BUTTONS = ["jump", "attack", "dodge"]
const FLAT = Vector3(1.0, 0.0, 1.0)
const EPSILON = 1e-9
const PUSHED = 0.5  ## A stick this far over counts as held that way.
const SLIVER = 1e-4  ## Of a tick: rounding in a frame's length, and no time to move in.
const REGRAB_TIME = 0.25  ## Seconds after letting go before it takes hold again.  %% holds

var tuning: Dictionary
var flight: HangtimeJump  ## On the ground it only holds the velocity.
var on_ground := false
var hold := ""  ## "ledge" or "ladder" while it is on one.  %% holds
var facing := Vector3.RIGHT
var wall := Vector3.ZERO  ## Away from the wall that it slides on or hangs from.
var jump = null  ## The tuning of the jump in progress. A plain fall has none.
var animation := ""  ## The tag of that jump's phase.
var correction := Vector3.ZERO  ## What a hit within the last tick left for the next move to do.

var _steering: HangtimeSteering  %% steering
var _next_tuning = null
var _body: Object
var _tick := 0  %% holds or hooked("state")
var _events := []
var _input := {}  # Of this tick.
var _presses := {}  # The buttons that have gone down since this tick began.
var _button := ""  # What holds the jump. With none, it counts as held throughout.
var _from_ground := false  %% steering
var _rose := false
var _peaked := false
var _shot = null  # The aimed arc that it follows, from hangtime_aim.gd.
var _surface := ""  # Of the floor that it stands on, or last left.  %% cues
var _run_speed := 0.0  # In the air, on this tick.  %% hooked("fall")
var _let_go_at := -INF  %% holds
var _motion := Vector3.ZERO  # Of the tick in progress.
var _share_left := 0.0
var _contacts := Contacts.new()
%% hook state

func _init(new_tuning: Dictionary = HangtimeTuning.TUNING) -> void:
	_use(new_tuning)

## Changes to another tuning at its next tick on the ground.
func retune(new_tuning: Dictionary) -> void:
	_next_tuning = new_tuning

func get_velocity() -> Vector3:
	return flight.velocity + Vector3.UP * flight.speed

## What has happened since the last call, each with a "kind" and a "name".
func take_events() -> Array:
	var events := _events
	_events = []
	return events

## Call once a frame, at any rate. Ticks keep the tuning's rate, and frames share each one's move.
## `input` has a "stick" along the ground, and whether «'"up", ' if holds»«'"sprint", ' if sprint»"down" and each of BUTTONS is held.
func update(delta: float, input: Dictionary, body: Object) -> void:
	_body = body
	for button in BUTTONS:
		if input.get(button, false) and not _input.get(button, false):
			_presses[button] = true
	var ticks: float = delta * tuning.hz
	while ticks > SLIVER:
		if _share_left <= 0.0:
			_begin_tick(input)
		var share := _share_left if ticks > _share_left - SLIVER else ticks
		var motion := _along_wall(_motion, _contacts.wall_normal)  # A hit holds for the whole tick.
		motion.y = minf(motion.y, 0.0) if _contacts.ceiling else motion.y
		_contacts.floor_normal = Vector3.ZERO
		%% if holds
		if hold != "":
			_body.shift(motion * share)
		else:
			_body.move_by(motion * share, on_ground, _contacts)
		%% else
		_body.move_by(motion * share, on_ground, _contacts)
		%% endif
		ticks -= share
		_share_left -= share  # This goes below 0 if a hit has launched the body.
		if _share_left == 0.0:
			_end_tick()

## Makes a jump now, whatever the buttons do. It counts as held throughout.
func launch(jump_name: String) -> void:
	_start(jump_name)
	correction = Vector3.ZERO

## Flies to a target at `offset` from the feet. False if there is no arc. Only this needs hangtime_aim.gd.
func launch_at(jump_name: String, offset: Vector3) -> bool:
	var folder: String = flight.stepper.get_script().resource_path.get_base_dir()
	var shot = load(folder.path_join("hangtime_aim.gd")).new(tuning, flight.find(jump_name).aim, offset)
	if shot.found:
		launch(jump_name)
		_shot = shot.start(flight)
	return shot.found

## Drops what it was doing and falls from this velocity: a knock-back, or a respawn.
func push(velocity: Vector3 = Vector3.ZERO) -> void:
	%% hook push
	_fall(velocity.y)
	flight.velocity = velocity * FLAT
	correction = Vector3.ZERO

func _use(new_tuning: Dictionary) -> void:
	tuning = new_tuning
	_next_tuning = null
	flight = HangtimeJump.new(tuning)
	_steering = HangtimeSteering.new(tuning)  %% steering
	%% hook init

func _begin_tick(input: Dictionary) -> void:
	if _next_tuning != null and on_ground:
		var running := flight.velocity  %% steering
		_use(_next_tuning)
		flight.velocity = running  %% steering
	_input = input.duplicate()
	_input.merge(_presses, true)  # A tap between two ticks counts as held for one.
	_input.stick = input.get("stick", Vector3.ZERO).limit_length()
	if _input.stick != Vector3.ZERO«" and not _is_locked()" if steering_lock»«' and (hold == "" or wall == Vector3.ZERO)' if holds»:
		facing = _input.stick.normalized()
	%% hook begin_tick
	_press_buttons()
	_motion = («'_move_on_hold() if hold != "" else ' if holds»_run() if on_ground else _fly()) + correction
	_presses = {}
	_contacts = Contacts.new()
	_share_left = 1.0

func _end_tick() -> void:
	var moved := _contacts.moved - correction
	correction = Vector3.ZERO
	if on_ground:
		flight.velocity = _along_wall(flight.velocity, _contacts.wall_normal)
		if _contacts.floor_normal == Vector3.ZERO:
			_fall()
			%% hook run_off
	elif hold != "":  %% holds
		%% hook after_holding
	else:
		_after_flying(moved)
	_surface = _contacts.surface if on_ground else _surface  %% cues
	%% hook end_tick
	%% if animations
	var tag = flight.phase.animation if flight.phase != null else null
	if tag != null and tag != animation:
		_note("animation", tag)
	animation = tag if tag != null else ""
	%% endif
	_tick += 1  %% holds or hooked("state")

func _press_buttons() -> void:
	%% hook launch
	if on_ground and "jump" in _presses:
		if _input.get("down", false) and _body.has_method("drop_through") and _body.drop_through():
			%% hook use_jump
			return _fall()
		_start(tuning.on_ground.jump, "jump")  %% not buttons
	%% if buttons
	%% hook asks
	for button in BUTTONS:
		var jump_name = _choose(button) if button in _presses else null
		if jump_name == null:
			continue
		%% hook pressed
		%% hook delay_launch
		_start(jump_name, button)
		return

# The name of the jump that a press makes now, or null. What it costs in the air is spent.
func _choose(button: String):
	%% hook press_on_hold
	if on_ground«' or hold != ""' if holds»:
		return tuning.on_ground[button]
	%% hook press
	return null
	%% endif

func _start(jump_name: String, button := "", power := 1.0) -> void:
	_from_ground = on_ground  %% steering
	%% hook start
	_fall()
	flight.start(jump_name, power)
	flight.facing = facing
	jump = flight.data
	_button = button
	%% hook launched
	_rose = false
	_peaked = false
	_note("launch", jump.name)
	_cue("launch")  %% cues

# Ends what it was doing, with any tick in progress, and leaves it in the air with this upward speed.
func _fall(speed := 0.0) -> void:
	%% if holds
	if hold != "":
		_let_go_at = _tick
	hold = ""
	%% endif
	on_ground = false
	wall = Vector3.ZERO  %% walls
	jump = null
	_shot = null
	_share_left = 0.0
	%% hook reset
	flight.start_falling(speed)

%% set own_speed = "_get_gait_speed()" if sprint else "tuning.run_speed"
%% if sprint
func _get_gait_speed() -> float:
	return tuning.get("sprint_speed", tuning.run_speed) if _input.get("sprint", false) else tuning.run_speed

%% endif
%% if sprint_scale
func _get_gait_push() -> float:
	return tuning.get("sprint_scale", 1.0) if _input.get("sprint", false) and tuning.has("sprint_speed") else 1.0

%% endif
func _run() -> Vector3:
	%% hook run
	_steering.run_speed = «own_speed»  %% steering and (sprint or hooked("fall"))
	_steering.push = _get_gait_push()  %% sprint_scale
	flight.velocity = «"_steering.on_ground(flight.velocity, _input.stick)" if steering else "_input.stick * " + own_speed»
	return flight.velocity / tuning.hz

func _fly() -> Vector3:
	var held: bool = _button == "" or _input.get(_button, false)
	var locked := _is_locked()  %% steering_lock
	if _input.stick.dot(flight.velocity) < 0.0«" and not locked" if steering_lock»:
		_shot = null  # Pulling against an aimed arc gives it up.
	_vary_fall(flight.speed <= EPSILON and _shot == null)  %% hooked("fall")
	%% if steering
	_steering.run_speed = «"_run_speed" if hooked("fall") else own_speed»  %% sprint or hooked("fall")
	_steering.push = _get_gait_push()  %% sprint_scale
	if flight.tick < 0 and _shot == null:
		%% if run_bonus
		if jump != null and jump.curve == null:
			flight.speed += jump.get("run_bonus", 0.0) * flight.velocity.length()
		%% endif
		%% if takeoff_speed
		if jump != null:
			flight.velocity = _steering.multiply(flight.velocity, jump.get("takeoff_speed_scale", 1.0))
		%% endif
		%% if steering_lock
		if not locked:
			flight.velocity = _steer_launch()
		%% else
		flight.velocity = _steer_launch()
		%% endif
		%% if stick_boost
		if jump != null and jump.stick_boost != 0.0:
			flight.velocity = _steering.boost(flight.velocity, _input.stick, jump.stick_boost)
		%% endif
	var before := flight.velocity
	flight.begin_tick(held)
	# A speed that a phase sets stands for its first tick.
	if flight.tick > 0 and _shot == null and flight.velocity.is_equal_approx(before):
		flight.velocity = «"_steering.coast(before) if locked and flight.data != null else " if steering_lock»_steer_in_air()
	flight.move()
	%% else
	if _shot == null:
		flight.velocity = _input.stick * «"_run_speed" if hooked("fall") else own_speed»
	flight.step(held)
	%% endif
	%% hook before_move
	return flight.travel + Vector3.UP * flight.rise if _shot == null else _shot.follow(flight)

%% if steering
func _steer_launch() -> Vector3:
	return _steering.take_off(flight.velocity, _input.stick) if jump != null and _from_ground else _steer_in_air()

func _steer_in_air() -> Vector3:
	var control: float = tuning.air_control if flight.phase == null else flight.phase.air_control
	return _steering.in_air(flight.velocity, _input.stick, control)

%% endif
%% if hooked("fall")
# Sets this tick's fall cap, gravity and run speed. The first ability that acts has the say.
func _vary_fall(falling: bool) -> void:
	flight.stepper.max_fall_speed = tuning.max_fall_speed
	flight.gravity_scale = 1.0
	_run_speed = «own_speed»
	%% hook fall

%% endif
func _after_flying(moved: Vector3) -> void:
	# Engines also report what a body only brushes. That is no hit.
	var landed := _motion.dot(_contacts.floor_normal) < 0.0
	var bumped := _contacts.ceiling and _motion.y > 0.0
	var away := _contacts.wall_normal if _motion.dot(_contacts.wall_normal) < 0.0 else Vector3.ZERO
	if landed:  # The body has slid on for the whole tick, but a bounce starts from where it touched.
		var time_left := flight.hit_floor(moved.y)
		var bounces: bool = «hooked("bounces") | join(" or ")»
		var rest := flight.travel + flight.velocity * (0.0 if bounces else time_left) - moved * FLAT
		if bounces and rest.dot(away) > SLIVER * flight.travel.length():
			away = Vector3.ZERO  # It bounces before it gets to the wall.
		correction = _along_wall(rest, away)
	elif bumped:
		flight.hit_ceiling(moved.y)
		correction = _along_wall(flight.travel + Vector3.UP * flight.rise - moved, away)
	%% hook hit
	flight.velocity = _along_wall(flight.velocity, away)
	_rose = _rose or flight.rise > 1e-6
	if jump != null and _rose and not _peaked and (landed or flight.speed <= EPSILON):
		_peaked = true
		_note("apex", jump.name)
		_cue("apex")  %% cues
	_cue("time")  %% cues
	var arrived: bool = _shot != null and _shot.has_arrived
	if arrived:
		correction = Vector3.ZERO
		_note("arrive", jump.name)
		_refill()  %% hooked("refill")
	if arrived or bumped or away != Vector3.ZERO:
		_shot = null
	if landed:
		_surface = _contacts.surface  %% cues
		«"_settle" if settles else "_note"»("land", _contacts.surface)
		_fall()  %% not settles
		on_ground = true
		%% hook land
	elif not arrived and _shot == null:  %% hooked("after_move")
		%% hook after_move

%% if settles
# Ends a flight.
func _settle(kind: String, event_name: String) -> void:
	_note(kind, event_name)
	_cue("land")  %% cues
	_refill()  %% hooked("refill")
	_fall()

%% endif
%% if hooked("refill")
# Gives back all that can be spent in the air.
func _refill() -> void:
	%% hook refill

%% endif
%% if probes
# A game's own body may have a method of one of these names for another purpose.
func _can_probe() -> bool:
	return ["sweep", "shift", "get_skin"].all(_body.has_method)

%% endif
%% if holds
func _may_take_hold() -> bool:
	return _can_probe() and (_tick - _let_go_at) / tuning.hz >= REGRAB_TIME - EPSILON

func _take_hold(new_hold: String) -> void:
	_settle("grab", new_hold)
	hold = new_hold
	flight.velocity = Vector3.ZERO
	correction = Vector3.ZERO

# Leaves the hold for the floor at this offset.
func _climb_onto(offset: Vector3) -> Vector3:
	_body.shift(offset)
	on_ground = true
	hold = ""
	wall = Vector3.ZERO
	return Vector3.ZERO

func _let_go() -> void:
	var left := hold  %% hooked("let_go")
	_fall()
	%% hook let_go

func _move_on_hold() -> Vector3:
	%% hook move_on_hold
	return Vector3.ZERO

# The part of a move from this offset that is free.
func _get_free_part(from: Vector3, motion: Vector3) -> Vector3:
	var hit = _body.sweep(from, motion)
	return motion if hit == null else motion * hit.share

%% endif
%% if walls
# The way from a wall that the stick pushes at, or ZERO.
func _wall_pushed_at() -> Vector3:
	if _input.stick == Vector3.ZERO:
		return Vector3.ZERO
	var away: Vector3 = _body.wall_towards(_input.stick.normalized(), 0.0)
	return away if _input.stick.dot(away) < -PUSHED else Vector3.ZERO

%% endif
%% if steering_lock
func _is_locked() -> bool:
	return jump != null and flight.get_time() < jump.steering_lock - EPSILON

%% endif
func _along_wall(vector: Vector3, normal: Vector3) -> Vector3:
	return vector - normal * minf(0.0, vector.dot(normal))

%% if cues
# On its own surface, a cue takes the place of that moment's plain ones.
func _cue(moment: String) -> void:
	for cue in jump.cues if jump != null else []:
		if cue.on != moment or (moment == "time" and int((cue.time + EPSILON) * tuning.hz) != flight.tick):
			continue
		var wanted = null
		for other in jump.cues:
			if other.on == cue.on and other.time == cue.time and other.surface == _surface:
				wanted = _surface
		if cue.surface == wanted:
			_note("cue", cue.name)

%% endif
func _note(kind: String, event_name: String) -> void:
	_events.push_back({"kind": kind, "name": event_name})
%% hook methods

## What a body meets in one tick. Each move adds to it. A normal of ZERO means none.
class Contacts:
	var moved := Vector3.ZERO
	var floor_normal := Vector3.ZERO  ## Of the floor that it met, or still stands on.
	var wall_normal := Vector3.ZERO  ## Along the ground.
	var ceiling := false
	var surface := ""  ## The floor's.
	var spring := ""  ## The jump that the floor makes.
