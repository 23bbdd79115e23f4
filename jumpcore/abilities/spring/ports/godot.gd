%% always
%% at bounces
_contacts.spring != ""
%% at about_to_launch
(on_ground and _contacts.spring != "")
%% at launch
if on_ground and _contacts.spring != "":
	on_ground = false  %% steering
	%% if spring_button
	var spring := flight.find(_contacts.spring)
	if spring.get("follows_button", false) and spring.charge_time == 0.0:
		_start(spring.name, "jump")
		%% hook use_jump
		if not _input.get("jump", false):
			flight.start_let_go()
		return
	%% endif
	return _start(_contacts.spring)
