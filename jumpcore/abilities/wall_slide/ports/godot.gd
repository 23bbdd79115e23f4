%% needs walls
%% at state
var _slide_ticks := 0
%% at fall
var away := _wall_pushed_at() if falling and tuning.wall_slide_speed != null else Vector3.ZERO
%% if coyote
if wall != Vector3.ZERO and away == Vector3.ZERO:
	_begin_coyote(tuning.wall_coyote, wall)
%% endif
wall = away
if wall != Vector3.ZERO:
	var slow: float = tuning.wall_slide_speed
	var time: float = tuning.wall_slide_time
	var fast: float = slow + tuning.gravity * time if is_inf(tuning.max_fall_speed) else tuning.max_fall_speed
	var eased := minf(1.0, _slide_ticks / tuning.hz / time) if time > 0.0 else 0.0
	flight.stepper.max_fall_speed = lerpf(slow, fast, eased)
	flight.on_curve = false  %% curves
	_slide_ticks += 1
	return
%% at start
_slide_ticks = 0
%% at refill
_slide_ticks = 0
