"""Draw the way that gravity pulls."""

from hangtime.editor.canvas import labels as sides
from hangtime.editor.canvas.arrows import draw_arrow
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.shell.store import Store

_GRAVITY_ARM = 18  # Pixels, either side of the arrow's middle.


def draw_gravity(sketch: Sketch, labels: Labels, store: Store) -> None:
    """In a corner of the view, unless it is down."""
    lens, camera = lens_of(store), store.camera
    if lens.top or not lens.upright.turned:
        return
    (x, y), (dx, dy) = camera.to_level((44, 84)), (way * _GRAVITY_ARM / camera.scale for way in lens.upright.up)
    draw_arrow(sketch, (x + dx, y + dy), (x - dx, y - dy), store.theme.text, camera.scale)
    labels.add(camera.to_level((56, 84)), [(f"gravity {store.level.gravity_angle:g}°", store.theme.text)], sides.RIGHT)
