%% at fall
if falling and _input.get("down", false):
	flight.stepper.max_fall_speed = tuning.fast_fall_speed
	flight.gravity_scale = tuning.fast_fall_gravity
	return
