"""A picture behind a level, to trace. The page holds the picture, and the project only where it lies."""

from typing import Any

from attrs import evolve

from hangtime.editor.commands.importing import begin_import
from hangtime.editor.commands.table import command
from hangtime.editor.importing.tracing import Tracing
from hangtime.editor.results import Results
from hangtime.editor.store import Store
from hangtime.editor.typed_numbers import parse
from jumpcore import InputError, Level
from jumpcore.formats.maps.layers import as_name
from jumpcore.model.edits import fresh_name
from jumpcore.model.params import LENGTH, Number

_DISTANCE = Number("The distance", "", LENGTH, positive=True)


@command("backdrop.found", passive=True)
def found(results: Results, key: str, url: str | None) -> None:
    results.store.importing.pictures[key] = url


@command("backdrop.open")
def open_picture(results: Results, name: str, key: str, url: str, size: list[float]) -> None:
    store = results.store
    if store.dialog == "import":  # It is one of the map's images.
        begin_import(store, {name: b""})
        return
    was_missing, store.importing.pictures[key] = not store.importing.pictures.get(key), url
    if was_missing and any(level.backdrop and level.backdrop.key == key for level in store.project.levels):
        store.tell(f"{name} is back behind its level.")
        return
    _begin(store, Tracing(name=as_name(name), key=key, size=(size[0], size[1]), distance=_usual_distance(store)))


@command("backdrop.rescale")
def rescale(results: Results, size: list[float]) -> None:
    store = results.store
    if former := store.level.backdrop:
        tracing = Tracing(name=former.name, key=former.key, size=(size[0], size[1]), distance=_usual_distance(store))
        _begin(store, evolve(tracing, as_new_level=False, former=former))


def _usual_distance(store: Store) -> float:
    return store.project.tile_size or store.project.character.height or store.size


def _begin(store: Store, tracing: Tracing) -> None:
    store.importing.tracing, store.dialog, store.notice = tracing, "backdrop", None


@command("backdrop.point")
def set_point(results: Results, x: float, y: float, index: int | None = None) -> None:
    """In the picture's pixels. Without an index it is the next point, and a third starts again."""
    if tracing := results.store.importing.tracing:
        points = list(tracing.points if index is not None or len(tracing.points) < 2 else ())
        index = len(points) if index is None else index
        points[index : index + 1] = [(min(max(0, round(x)), tracing.size[0]), min(max(0, round(y)), tracing.size[1]))]
        results.store.importing.tracing = evolve(tracing, points=tuple(points))


@command("backdrop.nudge")
def nudge(results: Results, index: int, dx: float, dy: float) -> None:
    if (tracing := results.store.importing.tracing) and index < len(tracing.points):
        set_point(results, tracing.points[index][0] + dx, tracing.points[index][1] + dy, index)


@command("backdrop.set")
def choose(results: Results, name: str, value: Any) -> None:
    store = results.store
    if name == "distance":
        try:
            if fault := _DISTANCE.fault(value := parse(value, _DISTANCE, store.project)):
                raise InputError(fault)
        except InputError as error:
            raise InputError(f"{_DISTANCE.label} {error}.") from None
    if tracing := store.importing.tracing:
        store.importing.tracing, store.notice = evolve(tracing, **{name: value}), None


@command("backdrop.finish")
def finish(results: Results) -> None:
    store, tracing = results.store, results.store.importing.tracing
    if tracing is None:
        return
    if tracing.as_new_level:
        levels = store.project.levels
        level = Level(
            name=fresh_name(as_name(tracing.name.rpartition(".")[0], tracing.name), (it.name for it in levels))
        )
        backdrop = tracing.placed(level.spawn)
        store.edit(
            evolve(store.project, levels=(*levels, evolve(level, backdrop=backdrop))), level=len(levels), item=None
        )
    else:
        store.edit_level(evolve(store.level, backdrop=(backdrop := tracing.placed(store.takeoff))))
    bounds = backdrop.x, backdrop.y, backdrop.x + backdrop.width, backdrop.y + backdrop.height
    store.camera = evolve(store.camera.framing(bounds), fit=None, top=False)
    store.dialog = store.importing.tracing = None
    store.tell("Press P and drag to trace a platform.")


@command("backdrop.remove")
def remove(results: Results) -> None:
    results.store.edit_level(evolve(results.store.level, backdrop=None))
