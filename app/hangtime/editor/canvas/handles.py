"""The arc's apex and landing, which can be dragged: the solver finds the jump that goes there."""

import math
from itertools import pairwise

from hangtime.editor import preview
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.canvas.snapping import grid_step
from hangtime.editor.common.camera import XY
from hangtime.editor.common.pointer import Drag, Pointer
from hangtime.editor.shell.store import Store
from jumpcore import Goals, solve
from jumpcore.design.numbers import snap
from jumpcore.design.outcome import Miss, results_of
from jumpcore.motion.state import Vector

_STILL = 4  # Pixels that the pointer may stray along an axis without asking for anything there.


def handles(store: Store) -> dict[str, XY]:
    if store.camera.mode != "tune":
        return {}
    lens = lens_of(store)
    return {name: lens.of_motion(point) for name, point in _points(store).items()}


def _points(store: Store) -> dict[str, Vector]:
    """An arc that finds no ground has its landing where it is level with the take-off again.

    There are none from the top, or where a rail or a detector makes an arc that the solver knows nothing of.
    """
    arc, (start_x, start_y, _) = preview.arc(store), preview.feet(store)
    if store.camera.top or preview.on_rail(store) or preview.aimed(store):
        return {}
    if arc.status == "air" or arc.apex.position[1] <= start_y:
        return {}
    found = {"apex": arc.apex.position}
    if arc.ending == "pole":  # The ring would cover the pole, and could not leave it.
        return found
    if arc.status == "landed":
        found["landing"] = arc.end.position
    else:
        for (x, y, z), (to_x, to_y, _) in pairwise(sample.position for sample in arc.samples):
            if y > start_y >= to_y:
                found["landing"] = x + (to_x - x) * (y - start_y) / (y - to_y), start_y, z
    if "landing" in found and found["landing"][0] == start_x:
        del found["landing"]
    return found


def drag_handle(store: Store, name: str, start: Pointer) -> Drag:
    tuning, jump = store.tuning, store.jump
    at, origin, had = _points(store)[name], preview.feet(store), results_of(tuning, jump, tapped=False)
    upright, signs = lens_of(store).upright, (math.copysign(1, at[0] - origin[0]), 1)
    axes = {0: "apex_distance", 1: "apex_height"} if name == "apex" else {0: "distance"}
    store.set_focus(item=None)

    def drag(pointer: Pointer) -> None:
        moves = upright.inward((pointer.x - start.x, start.y - pointer.y, 0.0))
        step, goals, held = grid_step(store, pointer.alt), {}, []
        for axis, goal in axes.items():
            shown = abs(at[axis] - origin[axis])
            if abs(moves[axis]) <= _STILL or (pointer.shift and abs(moves[axis]) < abs(moves[1 - axis])) or not shown:
                continue
            if getattr(jump.locks, goal) is not None:
                held.append(goal)
                continue
            place = snap(at[axis] + moves[axis] / store.camera.scale, step)
            # The level, or letting go early, may make this arc another size than the held one over flat ground.
            goals[goal] = max(step, (place - origin[axis]) * signs[axis]) * abs(had[goal] or shown) / shown
        solution = solve(tuning, jump, Goals(**goals))
        locked = () if goals else tuple(Miss(goal, 0, None, (goal,)) for goal in held)
        store.edit_solved(solution.jump, jump, solution.misses + locked)

    return drag
