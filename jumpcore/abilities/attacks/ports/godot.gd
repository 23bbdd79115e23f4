%% at state
var _air_attacked := false
%% at press
if button == "attack" and tuning.air_attack != null and not _air_attacked:
	_air_attacked = true
	return tuning.air_attack
%% at refill
_air_attacked = false
