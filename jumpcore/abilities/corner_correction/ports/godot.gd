%% needs probes
%% at before_move
if flight.rise > 0.0 and tuning.get("corner_correction", 0.0) > 0.0 and _can_probe():
	_step_round_corner(flight.travel + Vector3.UP * flight.rise)
%% at methods
# Moves a rising head past a corner that it would clip: along x, and never against its motion.
func _step_round_corner(motion: Vector3) -> void:
	var rise := Vector3.UP * motion.y
	var hit = _body.sweep(Vector3.ZERO, motion)
	if hit != null and hit.normal.y > -0.1:  # A wall has stopped it sideways.
		motion = rise
		hit = _body.sweep(Vector3.ZERO, rise)
	if hit == null or hit.normal.y > -0.1:
		return
	var skin: float = _body.get_skin()
	for eighths in [-1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6, -7, 7, -8, 8]:
		var aside: Vector3 = Vector3.RIGHT * (tuning.corner_correction + skin / 2.0) * eighths / 8.0
		if aside.x * motion.x < 0.0 or _body.sweep(Vector3.ZERO, aside) != null or _body.sweep(aside, rise) != null:
			continue
		var corner = _body.sweep(aside + rise, -aside)
		if corner != null:
			_body.shift(aside * (1.0 - corner.share) + aside.normalized() * skin / 10.0)
			return
