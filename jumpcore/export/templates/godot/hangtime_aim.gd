## The launch that arrives at a target: the textbook parabola, corrected for the tuning's own steps.
## A `speed` here is always the upward speed at the launch.

const HangtimeStepper = preload("hangtime_stepper.gd")
const EPSILON = HangtimeStepper.EPSILON
const LONGEST_FLIGHT = 120.0  ## Seconds.
const FASTEST = 1e9
const GOLDEN = 0.3819660112501051

var found := false  ## Whether there is such an arc.
var upward_speed := 0.0
var velocity := Vector3.ZERO  ## Along the ground.
var time := 0.0
var has_arrived := false

var _stepper: HangtimeStepper
var _gravity: float
var _distance: float
var _rise: float
var _how: Dictionary
var _left: Vector3  # From the feet to the target.

## `how` is a jump's aim, and `offset` goes from the feet to the target.
func _init(tuning: Dictionary, how: Dictionary, offset: Vector3) -> void:
	_stepper = HangtimeStepper.new(tuning)
	_gravity = tuning.gravity * how.gravity_scale
	_distance = Vector2(offset.x, offset.z).length()
	_rise = offset.y
	_how = how
	_left = offset
	%% if aim_modes
	match how.mode:
		"angle":
			_by_angle(how.angle)
		"apex":
			_by_apex(how.apex)
		"time":
			_by_time(how.time)
		_:
			_by_least_speed()
	%% else
	_by_least_speed()
	%% endif
	var travel: float = _stepper.travel(time) if _distance > 0.0 else time  %% drag
	%% set travel = "travel" if drag else "time"
	if «travel» > 0.0 and time <= LONGEST_FLIGHT:
		velocity = Vector3(offset.x, 0.0, offset.z) / «travel»
		found = Vector2(_distance / «travel», upward_speed).length() <= min(how.max_speed, FASTEST) * (1.0 + 1e-6)

## Puts a flight of hangtime_jump.gd on this arc.
func start(flight: Object) -> Object:
	flight.start_falling(upward_speed, _how.gravity_scale)
	flight.velocity = velocity
	return self

## The move of the tick that the flight has just made. The last one ends on the target.
func follow(flight: Object) -> Vector3:
	has_arrived = flight.get_time() >= time - 1e-6
	var motion: Vector3 = _left if has_arrived else flight.travel + Vector3.UP * flight.rise
	_left -= motion
	return motion

func _by_least_speed() -> void:
	var reach: float = sqrt(_distance * _distance + _rise * _rise)
	if reach < EPSILON:
		return
	time = sqrt(2.0 * reach / _gravity)
	upward_speed = (_rise + reach) / time
	%% if exact
	var is_parabola: bool = _stepper.exact and _stepper.tuning.drag == 0.0 and not _stepper.tuning.has("fall_gravity_scale")
	if is_parabola and _gravity * time - upward_speed <= _stepper.max_fall_speed:
		return
	%% endif
	var low: float = _speed_for_apex(max(_rise, 0.0))
	var high: float = min(_effort(low + upward_speed + _gravity * _stepper.dt), FASTEST)
	upward_speed = low
	# Golden section. No better launch has an upward part above the whole speed of one that works.
	for _narrowing in range(25 if _distance > 0.0 else 0):
		var inset: float = GOLDEN * (high - low)
		if _effort(low + inset) <= _effort(high - inset):
			upward_speed = low + inset
			high -= inset
		else:
			upward_speed = high - inset
			low += inset
	time = _time_down(upward_speed)

%% if aim_modes
func _by_apex(apex: float) -> void:
	if apex >= _rise - EPSILON:
		upward_speed = _speed_for_apex(apex)
		time = _time_down(upward_speed)

func _by_time(wanted: float) -> void:
	var cap: float = _stepper.max_fall_speed
	if cap < INF and _height_at(-cap, wanted) > _rise + EPSILON:
		return
	var span: float = abs(_rise) / wanted + _gravity * wanted
	while span < FASTEST:
		if _is_high_at(wanted, span) and (span >= cap or not _is_high_at(wanted, -span)):
			break
		span *= 2.0
	_arrive_near(_bisect(func(speed): return _is_high_at(wanted, speed), -min(span, cap), span), wanted)

func _by_angle(degrees: float) -> void:
	if _distance == 0.0:
		if _rise <= 0.0 or degrees == 90.0:
			_by_least_speed()
		return
	var climb: float = _distance * tan(degrees * PI / 180.0)  # Of the launch's line, at the target.
	if abs(degrees) == 90.0 or climb - _rise <= EPSILON * _distance:
		return
	var quick: float = min(sqrt(2.0 * (climb - _rise) / _gravity), LONGEST_FLIGHT)
	var slow: float = quick
	while quick > EPSILON and not _is_high_on_line(quick, climb):
		quick /= 2.0
	while slow <= LONGEST_FLIGHT and _is_high_on_line(slow, climb):
		slow *= 2.0
	if quick > EPSILON and slow <= LONGEST_FLIGHT:
		var flight: float = _bisect(_is_high_on_line.bind(climb), slow, quick)
		_arrive_near(climb / «"_stepper.travel(flight)" if drag else "flight"», flight)

# Rounded speeds can leave the arc above the target at that time. If so, take its nearest crossing.
func _arrive_near(speed: float, wanted: float) -> void:
	upward_speed = speed
	time = wanted
	if _height_at(speed, wanted) - _rise > 1e-7 * (1.0 + abs(_rise)):
		var down: float = _time_down(speed)
		var up: float = _bisect(_is_high_at.bind(speed), 0.0, wanted) if _rise > 0.0 else -INF
		time = up if wanted - up < down - wanted else down

func _is_high_on_line(seconds: float, climb: float) -> bool:
	return _is_high_at(seconds, climb / «"_stepper.travel(seconds)" if drag else "seconds"»)

%% endif
# The whole speed of the launch that comes down on the target with this upward part.
func _effort(speed: float) -> float:
	var travel: float = «"_stepper.travel(_time_down(speed))" if drag else "_time_down(speed)"»
	return sqrt(speed * speed + pow(_distance / travel, 2.0)) if travel > 0.0 else INF

func _speed_for_apex(height: float) -> float:
	if height == 0.0:
		return 0.0
	var enough: float = sqrt(2.0 * _gravity * height)
	while enough < FASTEST and not _peaks_above(enough, height):
		enough *= 2.0
	return _bisect(_peaks_above.bind(height), 0.0, enough)

%% if exact or aim_modes
func _height_at(speed: float, seconds: float) -> float:
%% if exact
	if _stepper.exact:
		return _stepper.glide(speed, _gravity, seconds)
%% endif
	var height := 0.0
	var ticks: float = seconds / _stepper.dt
	while ticks > 0.0:
		height += _stepper.tick(speed, _gravity) * (ticks if ticks < 1.0 else 1.0)
		speed = _stepper.end_speed
		ticks -= 1.0
	return height

func _is_high_at(seconds: float, speed: float) -> bool:
	return _height_at(speed, seconds) >= _rise

%% endif
# When the arc comes down through the target's height.
func _time_down(speed: float) -> float:
%% if exact
	if _stepper.exact:
		var top: float = _stepper.time_to_speed(speed, _gravity, 0.0)
		if _is_high_at(LONGEST_FLIGHT, speed):
			return INF
		return _bisect(_is_high_at.bind(speed), LONGEST_FLIGHT, top)
%% endif
	var height := 0.0
	for tick in range(int(LONGEST_FLIGHT / _stepper.dt)):
		var rise: float = _stepper.tick(speed, _gravity)
		if rise <= 0.0 and height + rise <= _rise + EPSILON:
			var share: float = (_rise - height) / rise if rise < 0.0 and height > _rise else 0.0
			return (tick + share) * _stepper.dt
		height += rise
		speed = _stepper.end_speed
	return INF

# The point nearest to `no` at which the test still holds, given that it does at `yes`.
func _bisect(test: Callable, no: float, yes: float) -> float:
	for _halving in range(50):
		var middle: float = (no + yes) / 2.0
		if test.call(middle):
			yes = middle
		else:
			no = middle
	return yes

func _peaks_above(speed: float, wanted: float) -> bool:
%% if exact
	if _stepper.exact:
		return _height_at(speed, _stepper.time_to_speed(speed, _gravity, 0.0)) >= wanted
%% endif
	var height := 0.0
	for _tick in range(int(LONGEST_FLIGHT / _stepper.dt)):
		var rise: float = _stepper.tick(speed, _gravity)
		if rise <= 0.0:
			break
		height += rise
		speed = _stepper.end_speed
	return height >= wanted

