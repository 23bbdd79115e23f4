%% at press
var away := _wall_in_reach() if tuning.on_wall[button] != null else Vector3.ZERO
if away != Vector3.ZERO:
	facing = away
	return tuning.on_wall[button]
%% at methods
func _wall_in_reach() -> Vector3:
	var away: Vector3 = _body.wall_towards(facing, tuning.wall_jump_reach)
	return away if away != Vector3.ZERO else _body.wall_towards(-facing, tuning.wall_jump_reach)
