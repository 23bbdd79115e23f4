## A whole character: running, what each button does, and bouncing. It says how far to move, and a
## body does the moving. It needs no node. Y is up, and lengths are in the tuning's units.
##
## Input is a dictionary: "stick", a Vector3 along the ground, and whether "down", "jump", "attack"
## and "dodge" are held. Any may be left out. A body has two methods:
##
##     move_by(motion: Vector3, on_ground: bool, contacts: Contacts) -> void
##     wall_towards(way: Vector3, reach: float) -> Vector3  # Its normal, or ZERO.

const HangtimeAim = preload("hangtime_aim.gd")
const HangtimeJump = preload("hangtime_jump.gd")
const HangtimePogo = preload("hangtime_pogo.gd")
const HangtimeSteering = preload("hangtime_steering.gd")
const HangtimeTuning = preload("hangtime_tuning.gd")

const BUTTONS = ["jump", "attack", "dodge"]
const FLAT = Vector3(1.0, 0.0, 1.0)
const EPSILON = 1e-9
const PUSHED = 0.5  ## A stick this far over counts as held that way.
const SLIVER = 1e-4  ## Of a tick: rounding in a frame's length, and no time to move in.

var tuning: Dictionary
var flight: HangtimeJump  ## On the ground it only holds the velocity.
var on_ground := false
var facing := Vector3.RIGHT
var wall := Vector3.ZERO  ## Away from the wall that it slides on.
var jump = null  ## The tuning of the jump in progress. A plain fall has none.
var animation := ""  ## The tag of that jump's phase.
var correction := Vector3.ZERO  ## What a hit within the last tick left for the next move to do.

var _steering: HangtimeSteering
var _pogo: HangtimePogo = null
var _dt: float
var _events := []
var _tick := 0
var _held := {}
var _pressed_at := -1  # A press of jump that is not yet used.
var _button := ""  # What holds the jump. With none, it counts as held throughout.
var _from_ground := false
var _rose := false
var _peaked := false
var _air_jumps := 0  # Spent.
var _air_attacked := false
var _slide_ticks := 0
var _coyote = null
var _charge = null
var _target = null
var _spring := ""
var _surface := ""  # Of the floor that it stands on, or last left.

var _motion := Vector3.ZERO  # Of the tick in progress.
var _share_left := 0.0
var _contacts: Contacts
var _tapped := {}  # Presses made since that tick began.


func _init(new_tuning: Dictionary = HangtimeTuning.TUNING) -> void:
	tuning = new_tuning
	flight = HangtimeJump.new(tuning)
	_steering = HangtimeSteering.new(tuning)
	_dt = 1.0 / tuning.hz
	if tuning.pogo != null:
		_pogo = HangtimePogo.new(tuning)


func get_velocity() -> Vector3:
	return flight.velocity + Vector3.UP * flight.speed


## What has happened since the last call, each with a "kind" and a "name".
## The kinds are launch, apex, land, arrive, cue and animation.
func take_events() -> Array:
	var events: Array = _events
	_events = []
	return events


## Call once a frame, at any rate. Ticks keep the tuning's rate, and frames share each one's move.
func update(delta: float, input: Dictionary, body: Object) -> void:
	for button in BUTTONS:
		if input.get(button, false) and not _held.get(button, false):
			_tapped[button] = true
	var ticks: float = delta / _dt
	while ticks > SLIVER:
		if _share_left == 0.0:
			_begin_tick(input, body)
		var share: float = _share_left if ticks > _share_left - SLIVER else ticks
		# What has stopped it does so for the rest of the tick.
		var motion: Vector3 = _along_wall(_motion, _contacts.wall_normal)
		if _contacts.ceiling:
			motion.y = min(motion.y, 0.0)
		_contacts.floor_normal = Vector3.ZERO
		body.move_by(motion * share, on_ground, _contacts)
		ticks -= share
		if _share_left == 0.0:  # Something that the body hit has launched it.
			continue
		_share_left -= share
		if _share_left == 0.0:
			_end_tick()


## Makes a jump now, whatever the buttons do. It counts as held throughout.
func launch(jump_name: String) -> void:
	_start(jump_name, "", on_ground)
	_interrupt()


## Flies to a target at `offset` from the feet, by that jump's aiming. False if there is no arc.
func launch_at(jump_name: String, offset: Vector3) -> bool:
	var how: Dictionary = flight.find(jump_name).aim
	var shot: HangtimeAim = HangtimeAim.new(tuning, how, offset)
	if shot.found:
		launch(jump_name)
		flight.start_falling(shot.upward_speed, how.gravity_scale)
		flight.velocity = shot.velocity
		_target = {"offset": offset, "time": shot.time}
	return shot.found


## Drops what it was doing and falls from this velocity: a knock-back, a respawn, leaving a ladder.
func push(velocity: Vector3 = Vector3.ZERO) -> void:
	_leave_footing()
	flight.start_falling(velocity.y)
	flight.velocity = velocity * FLAT
	_interrupt()


func _interrupt() -> void:
	_share_left = 0.0
	correction = Vector3.ZERO


func _begin_tick(frame_input: Dictionary, body: Object) -> void:
	var input := {}
	for button in BUTTONS:
		input[button] = frame_input.get(button, false) or _tapped.has(button)
	var stick: Vector3 = Vector3.ZERO.move_toward(frame_input.get("stick", Vector3.ZERO), 1.0)
	if input.jump and not _held.get("jump", false):
		_pressed_at = _tick
	if stick != Vector3.ZERO and not _is_locked():
		facing = stick.normalized()

	if _spring != "":
		_start(_spring, "", false)
	elif _is_bouncing():
		_bounce(input.jump)
	elif _charge == null:
		for button in BUTTONS:
			if _asks(button, input) and _press(button, body):
				break
	if _charge != null and not _is_bouncing():
		_go_on_charging(input, body)

	if on_ground:
		_motion = _run(stick) + correction
	else:
		if stick.dot(flight.velocity) < 0.0 and not _is_locked():
			_target = null  # Pulling against an aimed arc gives it up.
		_slide_or_dive(stick, frame_input.get("down", false), body)
		_motion = _fly(stick, _button == "" or input[_button]) + correction
	_held = input
	_tapped = {}
	_contacts = Contacts.new()
	_share_left = 1.0


func _end_tick() -> void:
	var moved: Vector3 = _contacts.moved - correction
	correction = Vector3.ZERO
	if on_ground:
		_after_running()
	else:
		_after_flying(moved)
	if _pogo != null:
		_pogo.remember(get_velocity().length())
	var tag := ""
	if not on_ground and flight.phase != null and flight.phase.animation != null:
		tag = flight.phase.animation
	if tag != "" and tag != animation:
		_note("animation", tag)
	animation = tag
	_tick += 1


# Deciding what the buttons do.


func _asks(button: String, input: Dictionary) -> bool:
	if button != "jump":
		return input[button] and not _held.get(button, false)
	return _pressed_at >= 0 and (_tick - _pressed_at) * _dt <= tuning.jump_buffer + EPSILON


# Whether the press was used. In the air it tries coyote time, then a wall, then an air jump.
func _press(button: String, body: Object) -> bool:
	if on_ground:
		return _use(button, tuning.on_ground[button], "ground")
	if _coyote != null and _coyote.rule.actions[button] != null and _lasts(_coyote, _tick):
		if _coyote.wall != Vector3.ZERO:
			facing = _coyote.wall
		return _use(button, _coyote.rule.actions[button], "coyote")
	if button == "attack" and tuning.air_attack != null and not _air_attacked:
		_air_attacked = true
		return _use(button, tuning.air_attack, "air")
	if tuning.on_wall[button] != null:
		var away: Vector3 = _wall_in_reach(body)
		if away != Vector3.ZERO:
			facing = away
			return _use(button, tuning.on_wall[button], "wall")
	if button == "jump" and _air_jumps < tuning.air_jumps.size():
		_air_jumps += 1
		return _use(button, tuning.air_jumps[_air_jumps - 1], "air")
	return false


func _lasts(coyote: Dictionary, tick: int) -> bool:
	return (tick - coyote.since) * _dt < coyote.rule.duration - EPSILON


func _wall_in_reach(body: Object) -> Vector3:
	var away: Vector3 = body.wall_towards(facing, tuning.wall_jump_reach)
	return away if away != Vector3.ZERO else body.wall_towards(-facing, tuning.wall_jump_reach)


# `source` is what allows the jump: "ground", "coyote", "wall" or "air".
func _use(button: String, jump_name, source: String) -> bool:
	if jump_name == null:
		return false
	var from_ground: bool = source == "ground" or (source == "coyote" and _coyote.wall == Vector3.ZERO)
	if button == "jump":
		_pressed_at = -1
	var chosen: Dictionary = flight.find(jump_name)
	if chosen.charge_time > 0.0:
		_charge = {
			"jump": chosen,
			"button": button,
			"since": _tick,
			"from_ground": from_ground,
			"source": source,
			"coyote": _coyote,
		}
	else:
		_start(jump_name, button, from_ground)
	return true


# It launches when the button comes up, or as the floor or coyote time runs out.
# It is lost with its wall.
func _go_on_charging(input: Dictionary, body: Object) -> void:
	var away := Vector3.ZERO
	var can_wait: bool = _charge.source != "ground" or on_ground
	if _charge.source == "coyote":
		away = _charge.coyote.wall
		can_wait = _lasts(_charge.coyote, _tick + 1)
	elif _charge.source == "wall":
		away = _wall_in_reach(body)
		if away == Vector3.ZERO:
			_charge = null
			return
	if input[_charge.button] and can_wait:
		return
	if away != Vector3.ZERO:
		facing = away
	var share: float = min(1.0, (_tick - _charge.since) * _dt / _charge.jump.charge_time)
	var power: float = lerp(_charge.jump.uncharged_scale, 1.0, share)
	_start(_charge.jump.name, "", _charge.from_ground, power)


func _bounce(held: bool) -> void:
	if held and _pogo.can_charge(_tick):
		return
	var least: float = flight.find(tuning.pogo.jump).launch_speed
	var velocity: Vector3 = _pogo.bounce(_tick, least)
	if not _pogo.on_floor:
		facing = _pogo.normal
	flight.velocity += velocity * FLAT
	_pressed_at = -1
	_start(tuning.pogo.jump, "", false, velocity.y / least if least > 0.0 else 1.0)


func _start(jump_name: String, button: String, from_ground: bool, power: float = 1.0) -> void:
	_leave_footing()
	flight.start(jump_name, power)
	flight.facing = facing
	jump = flight.data
	_button = button
	_from_ground = from_ground
	_rose = false
	_peaked = false
	_slide_ticks = 0
	_note("launch", jump.name)
	_cue("launch")


func _leave_footing() -> void:
	on_ground = false
	_end_flight()
	_charge = null
	_spring = ""
	if _pogo != null:
		_pogo.touching = false


func _end_flight() -> void:
	jump = null
	wall = Vector3.ZERO
	_coyote = null
	_target = null


# Working out the move.


func _run(stick: Vector3) -> Vector3:
	if _is_bouncing():
		return Vector3.ZERO
	flight.velocity = _steering.on_ground(flight.velocity, stick)
	return flight.velocity * _dt


func _fly(stick: Vector3, held: bool) -> Vector3:
	var locked: bool = _is_locked()
	if flight.tick < 0 and _target == null:
		_steer_launch(stick, locked)
	var before: Vector3 = flight.velocity
	flight.begin_tick(held)
	# A speed that a phase sets stands for its first tick.
	if flight.tick > 0 and _target == null and flight.velocity.is_equal_approx(before):
		if locked and flight.data != null:
			flight.velocity = _steering.coast(before)
		else:
			_steer_in_air(stick)
	flight.move()

	var motion: Vector3 = flight.travel + Vector3.UP * flight.rise
	if _has_arrived():
		return _target.offset
	if _target != null:
		_target.offset -= motion
	return motion


func _steer_launch(stick: Vector3, locked: bool) -> void:
	if not locked and flight.data != null and _from_ground:
		flight.velocity = _steering.take_off(flight.velocity, stick)
	elif not locked:
		_steer_in_air(stick)
	if flight.data != null and flight.data.stick_boost != 0.0:
		flight.velocity = _steering.boost(flight.velocity, stick, flight.data.stick_boost)


func _steer_in_air(stick: Vector3) -> void:
	var control: float = tuning.air_control if flight.phase == null else flight.phase.air_control
	flight.velocity = _steering.in_air(flight.velocity, stick, control)


# A wall slide lowers the fall cap for this tick, and a fast fall raises it.
func _slide_or_dive(stick: Vector3, down: bool, body: Object) -> void:
	var falling: bool = flight.speed <= EPSILON and _target == null
	var away := Vector3.ZERO
	if falling and tuning.wall_slide_speed != null and stick != Vector3.ZERO:
		away = body.wall_towards(stick.normalized(), 0.0)
	var sliding: bool = stick.dot(away) < -PUSHED
	if wall != Vector3.ZERO and not sliding and _allows(tuning.wall_coyote):
		_coyote = {"rule": tuning.wall_coyote, "since": _tick, "wall": wall}
	wall = away if sliding else Vector3.ZERO
	var diving: bool = falling and down and not sliding
	flight.gravity_scale = tuning.fast_fall_gravity if diving else 1.0
	flight.stepper.max_fall_speed = tuning.fast_fall_speed if diving else tuning.max_fall_speed
	if sliding:
		flight.stepper.max_fall_speed = _get_slide_speed()
		flight.on_curve = false
		_slide_ticks += 1


func _get_slide_speed() -> float:
	var slow: float = tuning.wall_slide_speed
	var time: float = tuning.wall_slide_time
	if time == 0.0:
		return slow
	var fast: float = tuning.max_fall_speed
	if is_inf(fast):
		fast = slow + tuning.gravity * time
	return lerp(slow, fast, min(1.0, _slide_ticks * _dt / time))


# Taking in what the body met.


func _after_running() -> void:
	flight.velocity = _along_wall(flight.velocity, _contacts.wall_normal)
	if _contacts.floor_normal != Vector3.ZERO:
		_surface = _contacts.surface
		_spring = _contacts.spring
		return
	var rule: Dictionary = tuning.ground_coyote
	var charge = _charge
	_leave_footing()
	flight.start_falling(0.0)
	if _allows(rule):
		if rule.pre_jump != null:
			_start(rule.pre_jump, "", false)
		_coyote = {"rule": rule, "since": _tick + 1, "wall": Vector3.ZERO}
	_charge = charge


func _after_flying(moved: Vector3) -> void:
	# Engines also report what a body only brushes. That is no hit.
	var landed: bool = _motion.dot(_contacts.floor_normal) < 0.0
	var bumped: bool = _contacts.ceiling and _motion.y > 0.0
	var away := Vector3.ZERO
	if _motion.dot(_contacts.wall_normal) < 0.0:
		away = _contacts.wall_normal
	var arrived: bool = _has_arrived()
	if landed:
		# The body has slid on for the whole tick, but a bounce starts from where it touched.
		var time_left: float = flight.hit_floor(moved.y)
		var rest: Vector3 = flight.travel - moved * FLAT
		if _contacts.spring == "" and _pogo == null:
			rest += flight.velocity * time_left
		elif rest.dot(away) > SLIVER * flight.travel.length():
			away = Vector3.ZERO
		correction = _along_wall(rest, away)
	elif bumped:
		flight.hit_ceiling(moved.y)
		correction = _along_wall(flight.travel + Vector3.UP * flight.rise - moved, away)
	var impact: Vector3 = get_velocity()
	flight.velocity = _along_wall(flight.velocity, away)
	_note_progress(landed)
	if arrived:
		correction = Vector3.ZERO
		_note("arrive", jump.name)
		_refill()
	if arrived or bumped or away != Vector3.ZERO:
		_target = null
	if landed:
		_land()
	elif _pogo != null and away != Vector3.ZERO and not arrived:
		_pogo.hit_wall(away, impact, _tick)


func _land() -> void:
	_surface = _contacts.surface
	_spring = _contacts.spring
	if _pogo != null and _spring == "":
		_pogo.hit_floor(_contacts.floor_normal, get_velocity(), _tick)
	_note("land", _surface)
	_cue("land")
	_refill()
	_carry_charge()
	_end_flight()
	on_ground = true
	flight.speed = 0.0


# A charge goes on after a landing only if its button makes the same jump on the ground.
func _carry_charge() -> void:
	if _charge != null and tuning.on_ground[_charge.button] == _charge.jump.name:
		_charge.source = "ground"
		_charge.from_ground = true
	else:
		_charge = null


func _refill() -> void:
	_air_jumps = 0
	_air_attacked = false
	_slide_ticks = 0


func _along_wall(vector: Vector3, normal: Vector3) -> Vector3:
	return vector - normal * min(0.0, vector.dot(normal))


func _allows(coyote: Dictionary) -> bool:
	return coyote.duration > 0.0 and get_velocity().length() >= coyote.min_speed * (1.0 - 1e-6)


func _is_locked() -> bool:
	return jump != null and flight.get_time() < jump.steering_lock - EPSILON


func _is_bouncing() -> bool:
	return _pogo != null and _pogo.touching


func _has_arrived() -> bool:
	return _target != null and flight.get_time() >= _target.time - 1e-6


# Telling the game.


func _note_progress(landed: bool) -> void:
	if jump == null:
		return
	_rose = _rose or flight.rise > 1e-6
	if _rose and not _peaked and (landed or flight.speed <= EPSILON):
		_peaked = true
		_note("apex", jump.name)
		_cue("apex")
	_cue("time")


# On its own surface, a cue takes the place of that moment's plain ones.
func _cue(moment: String) -> void:
	if jump == null:
		return
	for cue in jump.cues:
		if cue.on != moment or (moment == "time" and int((cue.time + EPSILON) / _dt) != flight.tick):
			continue
		var wanted = null
		for other in jump.cues:
			if other.on == cue.on and other.time == cue.time and other.surface == _surface:
				wanted = _surface
		if cue.surface == wanted:
			_note("cue", cue.name)


func _note(kind: String, event_name: String) -> void:
	_events.push_back({"kind": kind, "name": event_name})


## What a body meets in one tick. Each move adds to it. A normal of ZERO means none.
class Contacts:
	var moved := Vector3.ZERO
	var floor_normal := Vector3.ZERO  ## Of the floor that it met, or still stands on.
	var wall_normal := Vector3.ZERO  ## Along the ground.
	var ceiling := false
	var surface := ""  ## The floor's.
	var spring := ""  ## The jump that the floor makes.
