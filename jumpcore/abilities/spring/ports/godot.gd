%% always
%% at state
var _spring := ""  # The jump that the floor makes.
%% at launch
if _spring != "":
	on_ground = false  %% steering
	return _start(_spring)
%% at stand
_spring = _contacts.spring
%% at reset
_spring = ""
