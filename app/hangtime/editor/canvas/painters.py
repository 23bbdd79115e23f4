"""What each mode draws over the level, among the items of the canvas."""

from collections.abc import Callable

from hangtime.editor.canvas.draw_detector import draw_detector
from hangtime.editor.canvas.draw_marks import draw_coyote, draw_gravity
from hangtime.editor.canvas.items.base import ItemKind
from hangtime.editor.canvas.items.kinds import kinds_in_mode
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.features.ai.drawing import draw_agent, draw_jump_links
from hangtime.editor.features.logs.feature import draw_log
from hangtime.editor.features.reach.drawing import draw_check_ends, draw_links, draw_surfaces, name_places
from hangtime.editor.features.tune.drawing import draw_jump
from hangtime.editor.shell.store import Store

Painter = Callable[[Sketch, Labels, Store], None]

# Each has a layer, as a kind of item does. Within a layer, these are drawn before the items.
PAINTERS: dict[str, list[tuple[int, Painter]]] = {
    "tune": [(0, draw_gravity), (0, draw_detector), (0, draw_jump), (0, draw_log), (3, draw_coyote)],
    "reach": [(0, draw_gravity), (0, draw_surfaces), (1, draw_links), (2, draw_check_ends), (6, name_places)],
    "ai": [(0, draw_gravity), (0, draw_jump_links), (0, draw_agent)],
}


def paint(sketch: Sketch, labels: Labels, store: Store) -> None:
    kinds = kinds_in_mode(store)
    for kind in kinds:
        kind.reserve(labels)
    steps: list[tuple[int, Painter | ItemKind]] = [*PAINTERS[store.camera.mode], *((k.layer, k) for k in kinds)]
    for _, step in sorted(steps, key=lambda step: step[0]):
        if isinstance(step, ItemKind):
            step.draw(sketch, labels)
        else:
            step(sketch, labels, store)
