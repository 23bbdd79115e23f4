"""The arc's apex and landing. When one is dragged, the solver finds the jump that goes there."""

import math
from itertools import pairwise

from hangtime.editor import preview
from hangtime.editor.canvas.items.shared.base import ItemKind
from hangtime.editor.canvas.items.shared.snapping import grid_step
from hangtime.editor.common.camera import XY
from hangtime.editor.common.pointer import Drag, Pointer
from hangtime.editor.shell import Item
from jumpcore import Goals
from jumpcore.design.numbers import snap
from jumpcore.design.solve.results import Miss, results_of
from jumpcore.motion.state import Vector

_STILL = 4  # Pixels that the pointer may stray along an axis without setting a goal for that axis.


class ArcHandles(ItemKind):
    """These handles are drawn with the arc, and are never selected."""

    names = "apex", "landing"

    def items(self) -> list[Item]:
        return []

    def handles(self) -> dict[Item, XY]:
        return {(name, 0): self.lens.of_motion(point) for name, point in self._positions().items()}

    def cursor(self, item: Item, pointer: Pointer) -> str:
        return "ew-resize" if item[0] == "landing" else "move"

    def press(self, item: Item, start: Pointer) -> Drag:
        store, project, tuning, jump = self.store, self.store.project, self.store.tuning, self.store.jump
        at, origin, had = self._positions()[item[0]], preview.feet(self.store), results_of(tuning, jump, tapped=False)
        signs = math.copysign(1, at[0] - origin[0]), 1
        axes = {0: "apex_distance", 1: "apex_height"} if item[0] == "apex" else {0: "distance"}
        store.set_focus(item=None)

        def drag(pointer: Pointer) -> None:
            moves = self.lens.upright.inward((pointer.x - start.x, start.y - pointer.y, 0.0))
            step, goals, held = grid_step(store, pointer.alt), {}, []
            for axis, goal in axes.items():
                shown, move = abs(at[axis] - origin[axis]), abs(moves[axis])
                if move <= _STILL or (pointer.shift and move < abs(moves[1 - axis])) or not shown:
                    continue
                if getattr(jump.locks, goal) is not None:
                    held.append(goal)
                    continue
                place = snap(at[axis] + moves[axis] / store.camera.scale, step)
                # Goals are for a held jump on flat ground, so they are scaled if the arc shown has another size.
                goals[goal] = max(step, (place - origin[axis]) * signs[axis]) * abs(had[goal] or shown) / shown
            locked = () if goals else tuple(Miss(goal, 0, None, (goal,)) for goal in held)
            store.ask(project, Goals(**goals), locked)

        return drag

    def _positions(self) -> dict[str, Vector]:
        """An arc that finds no ground has its landing where it is level with the take-off again.

        There are no handles in the Top view, nor on an arc that a rail or a detector shapes, which cannot be solved.
        """
        store = self.store
        arc, (start_x, start_y, _) = preview.arc(store), preview.feet(store)
        if (
            self.lens.top
            or preview.on_rail(store)
            or preview.aimed(store)
            or arc.status == "air"
            or arc.apex.position[1] <= start_y
        ):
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
