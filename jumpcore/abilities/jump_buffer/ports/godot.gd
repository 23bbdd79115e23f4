%% at state
var _pressed_at := -INF  # The tick of a press of jump that is not yet used.
%% at begin_tick
if "jump" in _presses:
	_pressed_at = _tick
%% at asks
if button == "jump":
	return (_tick - _pressed_at) / tuning.hz <= tuning.jump_buffer + EPSILON
%% at pressed
if button == "jump":
	%% hook use_jump
%% at use_jump
_pressed_at = -INF
