%% at imports
const HangtimePogo = preload("hangtime_pogo.gd")
%% at state
var _pogo: HangtimePogo = null
%% at init
_pogo = HangtimePogo.new(tuning) if tuning.pogo != null else null
%% at bounces
_pogo != null
%% at about_to_launch
_is_bouncing()
%% at launch
if _is_bouncing():
	return _bounce()
%% at run
if _is_bouncing():
	return Vector3.ZERO
%% at hit
var impact := get_velocity()
%% at after_move
if _pogo != null and away != Vector3.ZERO and _body.wall_towards(-away, 0.0) != Vector3.ZERO:
	_pogo.hit_wall(away, impact, _tick)
if _is_bouncing():
	return
%% at land
if _pogo != null and _contacts.spring == "":
	_pogo.hit_floor(_contacts.floor_normal, _along_wall(impact, away), _tick)
%% at reset
if _pogo != null:
	_pogo.touching = false
%% at end_tick
if _pogo != null:
	_pogo.remember(get_velocity().length())
%% at methods
func _is_bouncing() -> bool:
	return _pogo != null and _pogo.touching

func _bounce() -> void:
	if _input.get("jump", false) and _pogo.can_charge(_tick):
		return
	var least: float = flight.find(tuning.pogo.jump).launch_speed
	var velocity := _pogo.bounce(_tick, least)
	if not _pogo.on_floor:
		facing = _pogo.normal
	flight.velocity += velocity * FLAT
	%% hook use_jump
	on_ground = false
	_start(tuning.pogo.jump, "", velocity.y / least if least > 0.0 else 1.0)
%% at hangtime_pogo.gd
## Bouncing with the speed of the impact. A touch is noted on one tick, and bounced off on a later.

const EPSILON = 1e-9
const WALL_REST = 0.25  ## Seconds before the same wall bounces again.

var touching := false
var on_floor := false
var normal := Vector3.UP

var _data: Dictionary
var _dt: float
var _speeds := []  # Of the last ticks.
var _touch_tick := 0
var _touch_speed := 0.0
var _squareness := 1.0
var _last_wall := Vector3.ZERO
var _last_wall_tick := 0

func _init(tuning: Dictionary) -> void:
	_data = tuning.pogo
	_dt = 1.0 / tuning.hz

func remember(speed: float) -> void:
	_speeds.push_back(speed)
	if _speeds.size() >= _data.ticks:
		_speeds.pop_front()

func hit_floor(floor_normal: Vector3, velocity: Vector3, tick: int) -> void:
	touching = true
	on_floor = true
	normal = floor_normal
	_touch_tick = tick
	_touch_speed = velocity.length()
	_squareness = max(0.0, -velocity.dot(normal) / _touch_speed) if _touch_speed > 0.0 else 1.0
	for speed in _speeds:
		_touch_speed = max(_touch_speed, speed)

func hit_wall(away: Vector3, velocity: Vector3, tick: int) -> void:
	if _last_wall.dot(away) > 0.99 and (tick - _last_wall_tick) * _dt < WALL_REST - EPSILON:
		return
	_last_wall = away
	_last_wall_tick = tick
	hit_floor(away, velocity, tick)
	on_floor = false

## Whether a held button may still keep it on the floor.
func can_charge(tick: int) -> bool:
	return on_floor and _waited(tick) < _data.charge_time - EPSILON

## The velocity of the bounce.
func bounce(tick: int, least_speed: float) -> Vector3:
	var share: float = _data.floor_scale if on_floor else _data.wall_scale
	share *= lerp(_data.glancing_scale, 1.0, _squareness)
	var speed: float = max(least_speed, _touch_speed * share)
	if _data.charge_time > 0.0:
		speed *= lerp(1.0, _data.charge_scale, min(1.0, _waited(tick) / _data.charge_time))
	var way: Vector3 = normal if on_floor else (normal + Vector3.UP).normalized()
	return way * min(speed, _data.max_speed)

func _waited(tick: int) -> float:
	return (tick - _touch_tick - 1) * _dt
