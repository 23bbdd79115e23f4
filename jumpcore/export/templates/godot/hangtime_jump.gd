## One jump, with no node. Call start(), then add step() to the height tuning.hz times a second.

%% set pieces = phases or curves
%% set rewinds = pieces or exact
const HangtimeStepper = preload("hangtime_stepper.gd")
const HangtimeTuning = preload("hangtime_tuning.gd")
const EPSILON = HangtimeStepper.EPSILON
const PARTS = «listed»  ## What this code was exported with.

var tuning: Dictionary
var stepper: HangtimeStepper
var data = null  ## The jump's part of the tuning. A plain fall has none.
var phase = null  ## None on a curve, and once the phases are over.
var speed := 0.0  ## Upwards.
var velocity := Vector3.ZERO  ## Along the ground.«" A phase may set it." if directed_phases»
var facing := Vector3.RIGHT
var gravity_scale := 1.0  ## On top of the phase's, for a fast fall.
var tick := -1
var on_curve := false
var rise := 0.0  ## Over the last tick, as is `travel`.
var travel := Vector3.ZERO

var _power := 1.0  %% pieces
var _released := false
var _plain_gravity_scale := 1.0
var _curve_height := 0.0  %% curves
%% if phases
var _phase_index := 0
var _phase_tick := 0  # When the phase began: a tick, and seconds into it. A sum would drift.
var _phase_offset := 0.0
%% endif
var _elapsed := 0.0  # Seconds into the tick.  %% pieces
var _curve_span := 0.0  # Seconds of the tick that the curve takes.  %% curves and exact
var _before_move := {}  # So that the move can be made again, up to a hit.  %% rewinds

func _init(new_tuning: Dictionary = HangtimeTuning.TUNING) -> void:
	tuning = new_tuning
	stepper = HangtimeStepper.new(tuning)
	for part in tuning.get("needs", []).filter(func(it): return it not in PARTS):
		push_error("The tuning needs code that is not here: %s. Export all of the files again." % part)

## The jump with this name. Without one, or after an error, the ground jump.
func find(jump_name: String = "") -> Dictionary:
	for jump in tuning.jumps:
		if jump.name == jump_name:
			return jump
	if jump_name != "":
		push_error("The tuning has no jump named " + jump_name)
	return tuning.jumps[0]

## `power` multiplies the speeds that the jump sets, for a charge or a bounce.
func start(jump_name: String = "", power: float = 1.0) -> void:
	var jump := find(jump_name)
	start_falling(jump.launch_speed * power)
	data = jump
	on_curve = data.curve != null  %% curves
	_power = power  %% pieces
	%% if phases
	_set_phase(0)
	%% else
	phase = data.phases[0]«" if not on_curve else null" if curves»
	%% endif

%% if spring_button
## After start(), for a jump whose button is up already. The cut then comes before its first move.
func start_let_go() -> void:
	%% if release_cut
	tick = 0
	_let_go()
	tick = -1
	%% else
	_released = true
	%% endif

%% endif
## Flies under one gravity, with no phases.
func start_falling(upward_speed: float, own_gravity_scale: float = 1.0) -> void:
	data = null
	phase = null
	speed = upward_speed
	tick = -1
	on_curve = false  %% curves
	_released = false
	_plain_gravity_scale = own_gravity_scale
	_curve_height = 0.0  %% curves
	_phase_tick = 0  %% phases
	_phase_offset = 0.0  %% phases

## Seconds from the launch to the end of the latest tick.
func get_time() -> float:
	return (tick + 1) * stepper.dt

## Runs one tick and returns its rise. On the first tick the button counts as held.
func step(held: bool) -> float:
	begin_tick(held)
	move()
	return rise

## step() is this and then move(), for a caller that steers between them.
func begin_tick(held: bool) -> void:
	tick += 1
	%% if phases
	_elapsed = 0.0
	if tick == 0:
		return _start_phase()
	%% endif
	%% if cut_limits
	if «"tick > 0 and " if not phases»(_released or not held):
		_let_go()
	%% elif release_cut
	if «"tick > 0 and " if not phases»not held and not _released:
		_let_go()
	%% else
	_released = _released or «"not held" if phases else "(tick > 0 and not held)"»
	%% endif
	_enter_phases()  %% phases

func move() -> void:
	%% if rewinds
	_before_move = {"speed": speed«', "velocity": velocity' if pieces or drag»}
	_before_move.merge({"on_curve": on_curve, "height": _curve_height})  %% curves
	_before_move.merge({"phase": _phase_index, "tick": _phase_tick, "offset": _phase_offset})  %% phases
	_move_until(stepper.dt)
	%% else
	rise = stepper.tick(speed, _get_gravity())
	speed = stepper.end_speed
	travel = velocity * stepper.dt«" * stepper.travel_share" if drag»
	%% endif
	velocity *= stepper.kept_share  %% drag

## A floor stopped the last tick at this rise. Goes back to that instant, and returns the time left.
func hit_floor(at_rise: float) -> float:
	%% if rewinds
	var time_left := stepper.dt - _rewind_to(at_rise, -1.0)
	velocity *= stepper.kept_share  %% drag
	return time_left
	%% else
	var share := clampf(at_rise / rise, 0.0, 1.0) if rise < 0.0 else float(at_rise < 0.0)
	rise *= share
	travel *= share
	return stepper.dt * (1.0 - share)
	%% endif

## A ceiling stopped the last tick at this rise.«" An exact jump spends the rest of the tick falling." if exact»
func hit_ceiling(at_rise: float) -> void:
	%% if exact and pieces
	if stepper.exact:
		_rewind_to(at_rise, 1.0)
		_advance(_curve_span if on_curve else _elapsed, 0.0)  %% curves
	%% endif
	on_curve = false  %% curves
	%% if exact and not pieces
	var time_left := stepper.dt - _rewind_to(at_rise, 1.0) if stepper.exact else 0.0
	rise = at_rise + minf(0.0, stepper.glide(minf(speed, 0.0), _get_gravity(), time_left))
	speed = minf(stepper.end_speed, 0.0)
	travel += velocity * time_left«" * stepper.travel_share" if drag»
	velocity *= stepper.kept_share if stepper.exact else 1.0  %% drag
	%% else
	speed = minf(speed, 0.0)
	rise = at_rise
	%% endif
	%% if exact and pieces
	if not stepper.exact:
		return
	_enter_phases()  # The stop may end a phase, and the next may launch into the ceiling again.  %% phases
	speed = minf(speed, 0.0)  %% phases
	_glide_until(stepper.dt)
	if rise > at_rise:  # Still pressed against it.
		rise = at_rise
		speed = 0.0
	velocity *= stepper.kept_share  %% drag
	%% endif

%% if release_cut
func _let_go() -> void:
	var is_due := data != null and _cut_is_due()  %% cut_limits
	_released = true
	if «"not is_due" if cut_limits else "data == null"» or speed <= 0.0:
		return
	if data.release_speed_scale != 1.0 or speed > data.release_speed_cap:
		speed = min(speed * data.release_speed_scale, data.release_speed_cap)
		on_curve = false  %% curves

%% endif
%% if cut_limits
func _cut_is_due() -> bool:
	var time := tick * stepper.dt + EPSILON
	var after: float = data.get("release_after", 0.0)
	if speed <= data.get("release_above", 0.0) or time < after or time >= data.get("release_within", INF):
		return false
	return not _released or data.get("release_every_tick", false) or time - stepper.dt < after

%% endif
%% if phases
func _set_phase(index: int) -> void:
	_phase_index = index
	phase = data.phases[index] if data != null and index < data.phases.size() else null

func _time_left_in_phase() -> float:
	if phase == null:
		return INF
	var age: float = (tick - _phase_tick) * stepper.dt + (_elapsed - _phase_offset)
	if _released and phase.ends_on_release and phase.min_duration < phase.duration:
		return phase.min_duration - age
	return phase.duration - age

func _enter_phases() -> void:
	while phase != null:
		if _time_left_in_phase() > EPSILON and speed > phase.until_speed + EPSILON:
			return
		_set_phase(_phase_index + 1)
		_phase_tick = tick
		_phase_offset = _elapsed
		_start_phase()

func _start_phase() -> void:
	if phase == null:
		return
	if phase.launch_speed != null:
		speed = phase.launch_speed * _power
	%% if directed_phases
	if phase.forward_speed == null and phase.side_speed == null:
		return
	var left: Vector3 = Vector3.UP.cross(facing)
	var forward: float = velocity.dot(facing)
	var side: float = velocity.dot(left)
	if phase.forward_speed != null:
		forward = phase.forward_speed * _power
	if phase.side_speed != null:
		side = phase.side_speed * _power
	velocity = facing * forward + left * side
	%% endif

%% endif
func _get_gravity() -> float:
	var own: float = _plain_gravity_scale
	if phase != null:
		own = phase.released_gravity_scale if _released else phase.gravity_scale
	return tuning.gravity * gravity_scale * own

%% if rewinds
# Makes the tick's move from its start, up to `until` seconds into it.
func _move_until(until: float) -> void:
	velocity = _before_move.velocity  %% pieces or drag
	%% if not pieces
	var glided := stepper.glide(_before_move.speed, _get_gravity(), until)
	rise = glided if stepper.exact else stepper.tick(_before_move.speed, _get_gravity()) * until / stepper.dt
	speed = stepper.end_speed
	travel = velocity * until«" * stepper.travel_share" if drag»
	%% else
	speed = _before_move.speed
	%% if phases
	_set_phase(_before_move.phase)
	_phase_tick = _before_move.tick
	_phase_offset = _before_move.offset
	%% endif
	_elapsed = 0.0
	rise = 0.0
	travel = Vector3.ZERO
	%% if curves
	on_curve = _before_move.on_curve
	_curve_height = _before_move.height
	if on_curve:
		_follow_curve(until)
		if on_curve or not stepper.exact:
			return _advance(until, speed * (until - _elapsed))
	%% endif
	%% if exact
	if stepper.exact:
		return _glide_until(until)
	%% endif
	_enter_phases()  %% phases
	_advance(until, stepper.tick(speed, _get_gravity()) * (until / stepper.dt))
	speed = stepper.end_speed
	%% endif

# Goes back to a hit, and returns its seconds into the tick. `way` is 1 going up, and -1 going down.
# Moving level along a floor or a ceiling is no hit, so it must pass that rise by more than rounding.
func _rewind_to(at_rise: float, way: float) -> float:
	var time := stepper.dt
	for halving in range(1, 31):
		var earlier := time - stepper.dt / pow(2.0, halving)
		_move_until(earlier)
		time = earlier if (rise - at_rise) * way > 1e-12 else time
	_move_until(time)  # Just after the hit, so that a phase that caused it has begun.
	return time

%% endif
%% if exact and pieces
# Follows the true arc«", and cuts it wherever a phase ends" if phases».
func _glide_until(until: float) -> void:
	while _elapsed < until:
		var end := until
		%% if phases
		_enter_phases()
		if _elapsed + _time_left_in_phase() < until - EPSILON:
			end = _elapsed + _time_left_in_phase()
		%% endif
		var climb := stepper.glide(speed, _get_gravity(), end - _elapsed)
		%% if phases
		if phase != null and stepper.end_speed < phase.until_speed - EPSILON:
			end = minf(end, _elapsed + stepper.time_to_speed(speed, _get_gravity(), phase.until_speed))
			climb = stepper.glide(speed, _get_gravity(), end - _elapsed)
			stepper.end_speed = phase.until_speed
		%% endif
		speed = stepper.end_speed
		_advance(end, climb)

%% endif
%% if curves
# The tick that passes the apex stops there, so no tick rate can miss it. The next one catches up.
func _follow_curve(until: float) -> void:
	var curve: Dictionary = data.curve
	# A share of the speed gives that share of the time, and its square of the height.
	var power: float = max(_power, EPSILON)
	var from: float = tick * stepper.dt / power
	var to: float = get_time() / power
	var duration: float = curve["keys"].back().time
	var apex: float = curve.apex_time - EPSILON
	var at_apex: bool = to >= apex and (tick == 0 or from < apex)
	var over: bool = not at_apex and to >= duration - EPSILON
	var span: float = stepper.dt
	if at_apex or over:
		to = curve.apex_time if at_apex else duration
		if (to - from) * power < span:
			span = (to - from) * power if to > from else 0.0
	var point: Array = [curve.apex_height, 0.0] if at_apex else _sample(curve["keys"], to)
	var climb: float = point[0] * power * power - _curve_height
	speed = point[1] * power
	_curve_height += climb
	_curve_span = span  %% exact
	on_curve = not over or until < span
	if until < span:
		_advance(until, climb * until / span)
	else:
		_advance(span, climb)

# Height and speed, by cubic Hermite between the two keys round `time`.
func _sample(keys: Array, time: float) -> Array:
	var index := 1
	while index < keys.size() - 1 and keys[index].time <= time:
		index += 1
	var from: Dictionary = keys[index - 1]
	var to: Dictionary = keys[index]
	var span: float = to.time - from.time
	var s: float = (time - from.time) / span
	var b: float = from.leave_speed * span
	var c: float = 3.0 * (to.height - from.height) - 2.0 * b - to.arrive_speed * span
	var d: float = b + to.arrive_speed * span - 2.0 * (to.height - from.height)
	return [from.height + s * (b + s * (c + s * d)), (b + s * (2.0 * c + s * 3.0 * d)) / span]

%% endif
%% if pieces
func _advance(until: float, climb: float) -> void:
	travel += velocity * (until - _elapsed)«" * stepper.travel_share" if drag»
	rise += climb
	_elapsed = until
%% endif
