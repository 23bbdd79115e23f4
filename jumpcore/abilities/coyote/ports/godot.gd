%% at state
var _coyote = null  # What the footing or the wall that it has left still allows.
%% at press
if _coyote_allows(button):
	facing = _coyote.wall if _coyote.wall != Vector3.ZERO else facing
	return _coyote.rule.actions[button]
%% at start
_from_ground = on_ground or (_coyote_allows(button) and _coyote.from_ground)  %% steering
%% at run_off
_begin_coyote(tuning.ground_coyote)
%% at let_go
_begin_coyote(tuning.get(left + "_coyote"))
%% at reset
_coyote = null
%% at methods
# A wall is left as a tick begins, and a footing as one ends.
func _begin_coyote(rule, away := Vector3.ZERO) -> void:
	if rule == null or rule.duration == 0.0 or get_velocity().length() < rule.min_speed * (1.0 - 1e-6):
		return
	if rule.pre_jump != null and away == Vector3.ZERO:
		var charge = _charge  %% charge
		_start(rule.pre_jump)
		_charge = charge  %% charge
	var since := _tick + int(away == Vector3.ZERO)
	_coyote = {"rule": rule, "since": since, "wall": away, "from_ground": is_same(rule, tuning.ground_coyote)}

func _coyote_allows(button: String) -> bool:
	return _coyote != null and _coyote.rule.actions.get(button) != null and _lasts(_coyote, _tick)

func _lasts(coyote: Dictionary, tick: int) -> bool:
	return (tick - coyote.since) / tuning.hz < coyote.rule.duration - EPSILON
