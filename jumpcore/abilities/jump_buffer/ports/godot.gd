%% at state
var _pressed_at := -INF  # The tick of a press of jump that is not yet used.
%% at begin_tick
if _input.get("jump", false) and not _held.get("jump", false):
	_pressed_at = _tick
%% at asks
if button == "jump":
	return (_tick - _pressed_at) / tuning.hz <= tuning.jump_buffer + EPSILON
%% at pressed
if button == "jump":
	_pressed_at = -INF
