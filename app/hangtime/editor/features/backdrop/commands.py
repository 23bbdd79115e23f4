"""A picture behind a level, to trace. The page holds the picture, and the project only where it lies."""

from typing import Any

from attrs import evolve

from hangtime.editor.common.typed_numbers import read
from hangtime.editor.features.backdrop.tracing import BackdropState, Pictures, Tracing
from hangtime.editor.shell import Store, call, command
from jumpcore import Level
from jumpcore.formats.maps.names import as_name
from jumpcore.model.edits import fresh_name
from jumpcore.model.levels.source import Backdrop
from jumpcore.model.params import LENGTH, Number

_DISTANCE = Number("The distance", "", LENGTH, positive=True)


@command("backdrop.found", passive=True)
def found(store: Store, key: str, url: str | None) -> None:
    store.state(Pictures).urls[key] = url


@command("backdrop.open")
def open_picture(store: Store, name: str, key: str, url: str, size: list[float]) -> None:
    if store.dialog == "import":  # The picture is one of the map's images.
        call(store, "import.files", files={name: ""})
        return
    was_missing = not store.state(Pictures).urls.get(key)
    found(store, key, url)
    if was_missing and any(level.backdrop and level.backdrop.key == key for level in store.project.levels):
        store.notify(f"{name} is back behind its level.")
        return
    _begin(store, as_name(name), key, size)


@command("backdrop.rescale")
def rescale(store: Store, size: list[float]) -> None:
    if former := store.level.backdrop:
        _begin(store, former.name, former.key, size, former)


def _begin(store: Store, name: str, key: str, size: list[float], former: Backdrop | None = None) -> None:
    distance = store.project.tile_size or store.project.character.height or store.size
    store.state(BackdropState).tracing = Tracing(
        name=name, key=key, size=(size[0], size[1]), distance=distance, as_new_level=not former, former=former
    )
    store.dialog, store.notice = "backdrop", None


@command("backdrop.point")
def set_point(store: Store, x: float, y: float, index: int | None = None) -> None:
    """In the picture's pixels. Without an index it is the next point, and a third starts again."""
    state = store.state(BackdropState)
    if tracing := state.tracing:
        points = list(tracing.points if index is not None or len(tracing.points) < 2 else ())
        index = len(points) if index is None else index
        points[index : index + 1] = [(min(max(0, round(x)), tracing.size[0]), min(max(0, round(y)), tracing.size[1]))]
        state.tracing = evolve(tracing, points=tuple(points))


@command("backdrop.nudge")
def nudge(store: Store, index: int, dx: float, dy: float) -> None:
    if (tracing := store.state(BackdropState).tracing) and index < len(tracing.points):
        set_point(store, tracing.points[index][0] + dx, tracing.points[index][1] + dy, index)


@command("backdrop.set")
def choose(store: Store, name: str, value: Any) -> None:
    state = store.state(BackdropState)
    if name == "distance":
        value = read(value, _DISTANCE, store.project, lead=" ")
    if tracing := state.tracing:
        state.tracing, store.notice = evolve(tracing, **{name: value}), None


@command("backdrop.finish")
def finish(store: Store) -> None:
    state = store.state(BackdropState)
    if (tracing := state.tracing) is None:
        return
    if tracing.as_new_level:
        levels = store.project.levels
        name = fresh_name(as_name(tracing.name.rpartition(".")[0], tracing.name), (it.name for it in levels))
        level = Level(name=name)
        level = evolve(level, backdrop=(backdrop := tracing.placed(level.spawn)))
        store.edit(evolve(store.project, levels=(*levels, level)), level=len(levels), item=None)
    else:
        store.edit_level(evolve(store.level, backdrop=(backdrop := tracing.placed(store.takeoff))))
    bounds = backdrop.x, backdrop.y, backdrop.x + backdrop.width, backdrop.y + backdrop.height
    store.camera = evolve(store.camera.framing(bounds), fit=None, top=False)
    store.dialog = state.tracing = None
    store.notify("Press P and drag to trace a platform.")


@command("backdrop.remove")
def remove(store: Store) -> None:
    store.edit_level(evolve(store.level, backdrop=None))
