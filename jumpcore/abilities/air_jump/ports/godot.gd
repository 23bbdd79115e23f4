%% at state
var _air_jumps := 0  # Spent.
%% at press
if button == "jump" and _air_jumps < tuning.air_jumps.size():
	_air_jumps += 1
	return tuning.air_jumps[_air_jumps - 1]
%% at refill
_air_jumps = 0
