%% set pushed = " * push" if sprint_scale else ""
## How speed along the ground follows the stick. Each function gives the velocity one tick later.

const FULL_STICK = 0.9
const SLACK = 1e-5  ## Of the run speed, so that rounding never picks the rate.

var tuning: Dictionary
var run_speed: float  ## The tuning's, unless an ability changes it.
var push := 1.0  ## Multiplies the rates of speeding up and turning.  %% sprint_scale

func _init(new_tuning: Dictionary) -> void:
	tuning = new_tuning
	run_speed = tuning.run_speed

%% if steering
func on_ground(velocity: Vector3, stick: Vector3) -> Vector3:
	return _steer(velocity, stick, tuning.ground_rates, 1.0)

func in_air(velocity: Vector3, stick: Vector3, control: float) -> Vector3:
	return velocity if control == 0.0 else _steer(velocity, stick, tuning.air_rates, control)
%% else
func on_ground(_velocity: Vector3, stick: Vector3) -> Vector3:
	return stick * run_speed

func in_air(velocity: Vector3, stick: Vector3, control: float) -> Vector3:
	return velocity if control == 0.0 else stick * run_speed
%% endif

## On the tick of a jump from the ground.
func take_off(velocity: Vector3, stick: Vector3) -> Vector3:
	%% if steering
	var steered: Vector3 = on_ground(velocity, stick)
	if tuning.standing_start == null or stick.length() < FULL_STICK - SLACK:
		return steered
	var least: float = tuning.standing_start * run_speed
	return steered if steered.dot(stick.normalized()) >= least else stick.normalized() * least
	%% else
	return on_ground(velocity, stick)
	%% endif

%% if takeoff_speed
## Speed that is multiplied at a launch does not pile up from hop to hop.
func multiply(velocity: Vector3, factor: float) -> Vector3:
	return Vector3.ZERO.move_toward(velocity * factor, max(factor * run_speed, velocity.length()))

%% endif
## Boosts do not pile up, or quick hops would be as fast as anyone liked.
func boost(velocity: Vector3, stick: Vector3, amount: float) -> Vector3:
	var most: float = max(run_speed + amount, velocity.length())
	return Vector3.ZERO.move_toward(velocity + stick * amount, most)

## With steering locked, only speed above the run speed changes.
func coast(velocity: Vector3) -> Vector3:
	var slowed: Vector3 = Vector3.ZERO.move_toward(velocity, run_speed)
	return velocity.move_toward(slowed, tuning.locked_braking * tuning.air_control / tuning.hz)

%% if steering
func _steer(velocity: Vector3, stick: Vector3, rates: Dictionary, control: float) -> Vector3:
	var wanted: Vector3 = stick * run_speed
	var slack: float = SLACK * run_speed
	%% if easing
	var gap: float = velocity.distance_to(wanted) + slack  # The slack makes an easing arrive.
	var easing: Variant = rates.get("easing")
	var friction: Variant = rates.get("friction")
	%% endif
	var rate: float = «("_eased(rates.acceleration%s, easing, gap)" if easing else "rates.acceleration%s") % pushed»
	if stick == Vector3.ZERO:
		rate = «"_eased(rates.braking, friction, gap)" if easing else "rates.braking"»
	elif velocity.dot(stick) < -slack:
		rate = «("_eased(rates.turning%s, easing, gap)" if easing else "rates.turning%s") % pushed»
	elif velocity.length() > run_speed + slack:
		rate = «"_eased(rates.overspeed_braking, friction if easing == null else easing, gap)" if easing else "rates.overspeed_braking"»
	elif velocity.length() > wanted.length() + slack:
		rate = «"_eased(rates.braking, friction, gap)" if easing else "rates.braking"»
	return velocity.move_toward(wanted, rate * control / tuning.hz)

%% endif
%% if easing
func _eased(rate: float, share: Variant, gap: float) -> float:
	return rate if share == null else (0.0 if is_inf(rate) else rate) + share * gap

%% endif
