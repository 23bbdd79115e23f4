## How upward speed and height change under one gravity, in the steps that the tuning was made with.

const EPSILON = 1e-9  ## What comparisons of times and speeds allow.
const OLD_SPEED_SHARE = {"explicit": 1.0, "semi_implicit": 0.0, "verlet": 0.5, "exact": 0.5}

var tuning: Dictionary
var dt: float
var exact: bool
var max_fall_speed: float
var end_speed := 0.0  ## After the latest tick() or glide().
%% if drag
## What drag leaves of horizontal speed: on average over a tick in the air, and after it.
var travel_share: float
var kept_share: float

var _drag_before: float
var _drag_after: float
var _drag_after_move: float
%% endif

func _init(new_tuning: Dictionary) -> void:
	tuning = new_tuning
	dt = 1.0 / tuning.hz
	exact = tuning.integrator == "exact"
	max_fall_speed = tuning.max_fall_speed
	%% if drag
	travel_share = tuning.get("travel_share", 1.0)
	kept_share = tuning.get("kept_share", 1.0)
	var loss: float = tuning.drag * dt / tuning.substeps
	var before := {"exponential": exp(-loss), "linear_before": 1.0 - loss, "divide_before": 1.0 / (1.0 + loss)}
	_drag_before = before.get(tuning.drag_rule, 1.0)
	_drag_after = {"linear_after": 1.0 - loss, "divide_after": 1.0 / (1.0 + loss)}.get(tuning.drag_rule, 1.0)
	_drag_after_move = 1.0 / (1.0 + tuning.drag * dt) if tuning.drag_rule == "divide_after_move" else 1.0
	%% endif

## The rise over one tick of a stepped integrator.
func tick(speed: float, gravity: float) -> float:
	%% set next = "(speed * _drag_before - gravity * %s) * _drag_after" if drag else "speed - gravity * %s"
	gravity = _pull(speed, gravity)  %% fall_gravity
	%% if substeps
	var rise := 0.0
	var h: float = dt / tuning.substeps
	for _substep in int(tuning.substeps):
		end_speed = maxf(«next % "h"», -max_fall_speed)
		rise += lerpf(end_speed, speed, OLD_SPEED_SHARE[tuning.integrator]) * h
		speed = end_speed
	%% else
	end_speed = maxf(«next % "dt"», -max_fall_speed)
	«"var rise :=" if drag or speed_step else "return"» lerpf(end_speed, speed, OLD_SPEED_SHARE[tuning.integrator]) * dt
	%% endif
	end_speed *= _drag_after_move  %% drag
	%% if speed_step
	if tuning.speed_step > 0.0:  # Ties go to the even step.
		var steps: float = end_speed / tuning.speed_step
		var tie := absf(steps - floorf(steps) - 0.5) < EPSILON
		end_speed = (2.0 * roundf(steps / 2.0) if tie else roundf(steps)) * tuning.speed_step
	%% endif
	return rise  %% substeps or drag or speed_step

## The true rise over any time.
func glide(speed: float, gravity: float, time: float) -> float:
	%% set time_under = "_time_under" if fall_gravity else "time_to_speed"
	%% if fall_gravity
	var apex := _time_under(speed, gravity, 0.0) if speed > EPSILON else INF
	if apex < time:
		return glide(speed, gravity, apex) + glide(0.0, gravity, time - apex)
	gravity = _pull(speed, gravity)
	%% endif
	speed = maxf(speed, -max_fall_speed)
	var uncapped := minf(time, «time_under»(speed, gravity, -max_fall_speed) if gravity > «"-tuning.drag * speed" if drag else "0.0"» else INF)
	%% if drag
	var x: float = tuning.drag * uncapped
	var loss: float = (gravity + tuning.drag * speed) * uncapped
	# Near 0 the closed form cancels to nothing, so its series stands in.
	var second := (exp(-x) - 1.0 + x) / (x * x) if x > 1e-3 else 0.5 - x / 6.0 + x * x / 24.0
	end_speed = speed - loss * (1.0 - x * second)
	return (speed - loss * second) * uncapped + end_speed * (time - uncapped)
	%% else
	end_speed = speed - gravity * uncapped
	return (speed + end_speed) / 2.0 * uncapped + end_speed * (time - uncapped)
	%% endif

## The true time until the speed has dropped to `wanted`, or INF.
func time_to_speed(speed: float, gravity: float, wanted: float) -> float:
	%% if fall_gravity
	if wanted < 0.0 and speed > EPSILON:
		return _time_under(speed, gravity, 0.0) + time_to_speed(0.0, gravity, wanted)
	return _time_under(speed, _pull(speed, gravity), wanted)

# The gravity that acts at this upward speed. A character that is not rising is falling.
func _pull(speed: float, gravity: float) -> float:
	return gravity * tuning.get("fall_gravity_scale", 1.0) if speed <= EPSILON and gravity > 0.0 else gravity

# The time to a speed under one gravity.
func _time_under(speed: float, gravity: float, wanted: float) -> float:
	%% endif
	%% if drag
	if speed <= wanted:
		return 0.0
	var slowing: float = gravity + tuning.drag * speed
	var plain := (speed - wanted) / slowing
	if slowing <= 0.0 or is_inf(plain) or tuning.drag * plain >= 1.0:
		return INF
	return -log(1.0 - tuning.drag * plain) / tuning.drag if tuning.drag * plain > 1e-8 else plain

## How far a launch has gone along the ground by then, for each unit of its horizontal speed.
func travel(time: float) -> float:
	if kept_share == 1.0:
		return time
	time = minf(time, 1e6)  # An arc that never comes down has an infinite time.
	var ticks := floorf(time / dt)
	var left := pow(kept_share, ticks)
	return travel_share * (dt * (1.0 - left) / (1.0 - kept_share) + left * (time - ticks * dt))
	%% else
	return 0.0 if speed <= wanted else (speed - wanted) / gravity if gravity > 0.0 else INF
	%% endif
