%% at state
var _pressed_at := -INF  # The tick of a press of jump that is not yet used.
%% at begin_tick
if "jump" in _presses:
	_pressed_at = _tick
%% at asks
if (_tick - _pressed_at) / tuning.hz <= tuning.jump_buffer + EPSILON:
	_presses.jump = true
%% at pressed
if button == "jump":
	%% hook use_jump
%% at use_jump
_pressed_at = -INF
