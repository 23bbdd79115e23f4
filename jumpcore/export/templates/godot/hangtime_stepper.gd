## How upward speed and height change under one gravity, in the steps that the tuning was made with.

const EPSILON = 1e-9  ## What comparisons of times and speeds allow.
const OLD_SPEED_SHARE = {"explicit": 1.0, "semi_implicit": 0.0, "verlet": 0.5, "exact": 0.5}

var tuning: Dictionary
var dt: float
var exact: bool
var max_fall_speed: float  ## A wall slide lowers it, and a fast fall raises it.
var end_speed := 0.0  ## After the latest tick() or glide().

var _drag_before := 1.0
var _drag_after := 1.0
var _drag_after_move := 1.0


func _init(new_tuning: Dictionary) -> void:
	tuning = new_tuning
	dt = 1.0 / tuning.hz
	exact = tuning.integrator == "exact"
	max_fall_speed = tuning.max_fall_speed
	var loss: float = tuning.drag * dt / tuning.substeps
	match tuning.drag_rule:
		"exponential":
			_drag_before = exp(-loss)
		"linear_before":
			_drag_before = 1.0 - loss
		"divide_before":
			_drag_before = 1.0 / (1.0 + loss)
		"linear_after":
			_drag_after = 1.0 - loss
		"divide_after":
			_drag_after = 1.0 / (1.0 + loss)
		"divide_after_move":
			_drag_after_move = 1.0 / (1.0 + tuning.drag * dt)


## The rise over one tick of a stepped integrator.
func tick(speed: float, gravity: float) -> float:
	var h: float = dt / tuning.substeps
	var old_share: float = OLD_SPEED_SHARE[tuning.integrator]
	var rise := 0.0
	gravity = _pull(speed, gravity)
	for _substep in range(int(tuning.substeps)):
		var next: float = (speed * _drag_before - gravity * h) * _drag_after
		if next < -max_fall_speed:
			next = -max_fall_speed
		rise += (speed * old_share + next * (1.0 - old_share)) * h
		speed = next
	end_speed = speed * _drag_after_move
	if tuning.speed_step > 0.0:
		end_speed = _round_ties_to_even(end_speed / tuning.speed_step) * tuning.speed_step
	return rise


## The true rise over any time.
func glide(speed: float, gravity: float, time: float) -> float:
	var apex: float = _time_to_speed(speed, gravity, 0.0) if _changes_at_apex(speed, gravity) else INF
	if apex < time:
		var climb: float = _glide_uncapped(speed, gravity, apex)
		return climb + glide(0.0, gravity, time - apex)
	gravity = _pull(speed, gravity)
	var lowest: float = -max_fall_speed
	if speed < lowest:
		speed = lowest
	var rise: float = _glide_uncapped(speed, gravity, time)
	if end_speed < lowest:
		var until: float = min(time, _time_to_speed(speed, gravity, lowest))
		rise = _glide_uncapped(speed, gravity, until) + lowest * (time - until)
		end_speed = lowest
	return rise


## The true time until the speed has dropped to `wanted`, or INF.
func time_to_speed(speed: float, gravity: float, wanted: float) -> float:
	if wanted < 0.0 and _changes_at_apex(speed, gravity):
		return _time_to_speed(speed, gravity, 0.0) + time_to_speed(0.0, gravity, wanted)
	return _time_to_speed(speed, _pull(speed, gravity), wanted)


## How far a launch has gone along the ground by then, for each unit of its horizontal speed.
func travel(time: float) -> float:
	var kept: float = tuning.kept_share
	if kept == 1.0:
		return time
	time = min(time, 1e6)  # An arc that never comes down has an infinite time.
	var ticks: float = floor(time / dt)
	var left: float = pow(kept, ticks)
	return tuning.travel_share * (dt * (1.0 - left) / (1.0 - kept) + left * (time - ticks * dt))


# The gravity that acts at this upward speed. A character that is not rising is falling.
func _pull(speed: float, gravity: float) -> float:
	return gravity * tuning.fall_gravity_scale if speed <= EPSILON and gravity > 0.0 else gravity


# Whether gravity will change at the apex.
func _changes_at_apex(speed: float, gravity: float) -> bool:
	return tuning.fall_gravity_scale != 1.0 and speed > EPSILON and gravity > 0.0


func _time_to_speed(speed: float, gravity: float, wanted: float) -> float:
	if speed <= wanted:
		return 0.0
	var drag: float = tuning.drag
	var slowing: float = gravity + drag * speed
	if slowing <= 0.0:
		return INF
	var plain: float = (speed - wanted) / slowing
	if drag * plain >= 1.0:
		return INF
	return -log(1.0 - drag * plain) / drag if drag * plain > 1e-8 else plain


func _glide_uncapped(speed: float, gravity: float, time: float) -> float:
	var x: float = tuning.drag * time
	var loss: float = (gravity + tuning.drag * speed) * time
	# Near 0 the closed form cancels to nothing, so its series stands in.
	var second: float = (exp(-x) - 1.0 + x) / (x * x) if x > 1e-3 else 0.5 - x / 6.0 + x * x / 24.0
	end_speed = speed - loss * (1.0 - x * second)
	return (speed - loss * second) * time


func _round_ties_to_even(value: float) -> float:
	var tie: bool = abs(value - floor(value) - 0.5) < EPSILON
	return 2.0 * round(value / 2.0) if tie else round(value)
