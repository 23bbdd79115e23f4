%% at state
var _charge = null  # The jump that a held button is charging, and what allows it.
%% at about_to_launch
_charge != null
%% at launch
if _charge != null:
	return _go_on_charging()
%% at delay_launch
if flight.find(jump_name).charge_time > 0.0:
	return _begin_charging(flight.find(jump_name), button)
%% at start
_charge = null
%% at push
_charge = null
%% at methods
func _begin_charging(chosen: Dictionary, button: String) -> void:
	_charge = {"jump": chosen, "button": button, "since": _tick, "footing": _get_footing()}
	_charge.coyote = _coyote if _coyote_allows(button) else null  %% coyote
	%% if wall_jump
	var in_air: bool = _charge.footing == ""«" and _charge.coyote == null" if coyote»
	_charge.needs_wall = in_air and tuning.on_wall[button] != null and _wall_in_reach() != Vector3.ZERO
	%% endif
	_go_on_charging()

# It launches when the button comes up, or as its footing or coyote time runs out. It is lost with its wall.
func _go_on_charging() -> void:
	var charge: Dictionary = _charge
	if _get_footing() not in ["", charge.footing]:  # It goes on only if its button makes the same jump here.
		charge.merge({"footing": _get_footing(), "coyote": null, "needs_wall": false}, true)
		if _choose(charge.button) != charge.jump.name:
			_charge = null
	var can_wait: bool = _get_footing() == charge.footing
	var away := Vector3.ZERO
	%% if coyote
	if charge.coyote != null:
		can_wait = _lasts(charge.coyote, _tick + 1)
		away = charge.coyote.wall
	%% endif
	%% if wall_jump
	if charge.needs_wall:
		away = _wall_in_reach()
		if away == Vector3.ZERO:
			_charge = null
	%% endif
	if _charge == null or (_input.get(charge.button, false) and can_wait):
		return
	facing = away if away != Vector3.ZERO else facing
	var share := minf(1.0, (_tick - charge.since) / tuning.hz / charge.jump.charge_time)
	_start(charge.jump.name, "", lerpf(charge.jump.uncharged_scale, 1.0, share))
	_from_ground = charge.footing == "ground"«" or (charge.coyote != null and charge.coyote.from_ground)" if coyote»  %% steering

func _get_footing() -> String:
	return "ground" if on_ground else «"hold" if holds else '""'»
