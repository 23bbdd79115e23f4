%% always
%% at state
var _spring := ""  # The jump that the floor makes.
%% at launch
if _spring != "":
	on_ground = false  %% steering
	%% if spring_button
	if flight.find(_spring).get("follows_button", false) and flight.find(_spring).charge_time == 0.0:
		_start(_spring, "jump")
		_pressed_at = -INF  %% jump_buffer
		if not _input.get("jump", false):
			flight.start_let_go()
		return
	%% endif
	return _start(_spring)
%% at stand
_spring = _contacts.spring
%% at reset
_spring = ""
