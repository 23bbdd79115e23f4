%% needs probes
%% at state
var _dashes := 0  # Spent.
var _dashed_at := -INF
var _dashing := false
%% at launch
if _may_dash():
	return _dash()
%% at press
if button == "jump" and _may_jump_out():
	_refill()
	return tuning.dash.jump_out
%% at fall
if falling and _dashing and flight.phase != null and flight.phase.gravity_scale == 0.0:
	flight.stepper.max_fall_speed = INF
	return
%% at reset
_dashing = false
%% at end_tick
if _dashes > 0 and wall != Vector3.ZERO and tuning.dash.refill == "wall":
	_dashes = 0
%% at refill
_dashes = 0
%% at methods
func _may_dash() -> bool:
	var dash: Variant = tuning.get("dash")
	if dash == null or dash.jump == null or _dashes >= dash.count:
		return false
	var has_cooled: bool = dash.cooldown == null or (_tick - _dashed_at) / tuning.hz >= dash.cooldown - EPSILON
	return has_cooled and "dodge" in _presses

func _may_jump_out() -> bool:
	if not _dashing or tuning.dash.get("jump_out") == null or flight.speed != 0.0 or not _can_probe():
		return false
	return _body.sweep(Vector3.ZERO, Vector3.DOWN * _body.get_skin()) != null

# The tuning has a jump for each direction.
func _dash() -> void:
	var dash: Dictionary = tuning.dash
	var up: bool = _input.get("up", false)
	var ahead: bool = _input.stick.length() > 0.5
	var jump_name: String = dash.jump
	if up != _input.get("down", false) and (dash.directions == "eight" or (dash.directions == "four" and not ahead)):
		jump_name = ("dash, up" if up else "dash, down") + (" ahead" if ahead else "")
	if _input.stick != Vector3.ZERO:
		facing = _input.stick.normalized()
	on_ground = false
	_start(jump_name, "dodge")
	_dashes += int(dash.refill != "cooldown")
	_dashed_at = _tick
	_dashing = true
