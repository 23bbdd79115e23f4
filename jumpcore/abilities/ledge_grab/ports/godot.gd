%% needs holds probes walls
%% at press_on_hold
if hold == "ledge" and button == "jump" and tuning.has("ledge_jump"):
	return tuning.ledge_jump
%% at after_move
if moved.y <= 0.0 and tuning.has("ledge_grab") and not _input.get("down", false) and _may_take_hold():
	_catch_ledge(-moved.y)
%% at move_on_hold
if hold == "ledge" and _input.get("up", false) and not _lets_go_of_ledge():
	var top = _find_ledge(wall, 0.0, 0.0)
	return _climb_onto(top) if top != null else Vector3.ZERO
%% at after_holding
if hold == "ledge" and _lets_go_of_ledge():
	_let_go()
%% at methods
# Hangs from a wall whose top has come within reach of the head during this drop.
func _catch_ledge(drop: float) -> void:
	var away := _wall_pushed_at()
	var top = _find_ledge(away, drop, tuning.ledge_grab) if away != Vector3.ZERO else null
	if top != null and _body.sweep(Vector3.ZERO, Vector3.UP * (top.y - tuning.height)) == null:
		_body.shift(Vector3.UP * (top.y - tuning.height))
		_take_hold("ledge")
		wall = away

# The offset to where it would stand on this wall, if the top is between these distances from the head.
func _find_ledge(away: Vector3, above: float, below: float):
	var skin: float = _body.get_skin()
	var lift: Vector3 = Vector3.UP * (tuning.height + above + skin)
	var inwards := _get_free_part(lift, -away * (tuning.width / 2.0 + skin))
	if inwards.length() <= tuning.width / 20.0 or _body.sweep(Vector3.ZERO, lift) != null:
		return null
	var down := Vector3.DOWN * (above + below + 2.0 * skin)
	var top = _body.sweep(lift + inwards, down, true)
	return lift + inwards + down * top.share if top != null and top.normal.y > 0.49 else null

func _lets_go_of_ledge() -> bool:
	return _input.get("down", false) or _input.stick.dot(wall) > PUSHED
