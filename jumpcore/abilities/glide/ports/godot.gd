%% at state
var _glide_ticks := 0
%% at fall
var glide: Variant = tuning.get("glide")
var may_glide: bool = glide != null and (glide.duration == null or _glide_ticks / tuning.hz < glide.duration - EPSILON)
if may_glide and falling and _input.get("jump", false)«" and (_peaked or jump == null or jump.curve == null)" if curves»:
	flight.stepper.max_fall_speed = glide.fall_speed
	_run_speed = _run_speed if glide.run_speed == null else glide.run_speed
	flight.on_curve = false  %% curves
	_glide_ticks += 1
	return
%% at refill
_glide_ticks = 0
