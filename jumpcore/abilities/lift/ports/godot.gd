%% at state
var floor_velocity := Vector3.ZERO  ## Of what it stands on. The body keeps this up to date.
var _lent := Vector3.ZERO  # What it keeps if it leaves the ground on this tick.
%% at begin_tick
var lent_share: Variant = tuning.get("platform_speed_share")
_lent = floor_velocity * lent_share if on_ground and lent_share != null else Vector3.ZERO
%% at launched
flight.speed += _lent.y«" if jump.curve == null else 0.0" if curves»
%% at run_off
flight.speed += _lent.y
_lent.y = 0.0
%% at end_tick
if not on_ground«' and hold == ""' if holds» and _lent * FLAT != Vector3.ZERO:
	# Hops along a platform must not pile its speed up.
	var run: float = «'maxf(tuning.run_speed, tuning.sprint_speed if tuning.get("sprint_speed") != null else 0.0)' if sprint else "tuning.run_speed"»
	var most := maxf(flight.velocity.length(), run + (_lent * FLAT).length())
	flight.velocity = (flight.velocity + _lent * FLAT).limit_length(most)
_lent = Vector3.ZERO
%% at body_floor
motor.floor_velocity = _to_tuning(get_platform_velocity())
