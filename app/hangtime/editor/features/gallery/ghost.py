"""An example's tuning at the size of the designer's character, and its arc in the open level."""

from attrs import evolve

from hangtime.editor import preview
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.common.arcs import compared_points
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.features.gallery.commands import GhostState
from hangtime.editor.features.gallery.description import GhostBarPart
from hangtime.editor.shell import Store
from hangtime.editor.starting_points import STARTING_POINTS
from jumpcore import Flight, InputError, Jump, Metrics, Project, Tuning
from jumpcore.design.convert.units import rescale
from jumpcore.design.measure.metrics import measure
from jumpcore.examples.parts import STAND_INS, Example
from jumpcore.motion.state import Vector


def ghost_of(store: Store) -> Project | None:
    """The example with the character's box, and with the jumps that the level's springs, fixtures and zones make.

    None if its numbers would be out of range at this size.
    """
    example, own, height = _example(store), store.project, _height(store)
    box = own.character.width, own.character.height
    named = {name for path, name in store.level.jump_references if path[0] != "targets"}
    borrowed = [jump for jump in own.jumps if jump.name in named - {it.name for it in example.jumps}]
    gravity = own.character.gravity if borrowed else 0.0

    def work() -> Project | None:
        try:
            ghost = rescale(example.project().tuning_only(), height / example.character.height, own.units)
            jumps = (_weighted(jump, gravity / ghost.character.gravity) for jump in borrowed)
            character = evolve(ghost.character, width=box[0], height=box[1])
            return evolve(ghost, character=character, jumps=(*ghost.jumps, *jumps))
        except InputError:
            return None

    return store.cached("example ghost", (example.name, own.units, height, box, borrowed, gravity), work)


def _example(store: Store) -> Example:
    return STARTING_POINTS[store.state(GhostState).index or 0]


def _height(store: Store) -> float:
    return store.project.character.height or store.size


def _weighted(jump: Jump, factor: float) -> Jump:
    """Phases multiply the character's gravity. A spring must throw as high under the ghost's, or levels would break."""
    phases = (
        evolve(
            phase,
            gravity_scale=phase.gravity_scale * factor,
            released_gravity_scale=phase.released_gravity_scale and phase.released_gravity_scale * factor,
        )
        for phase in jump.phases
    )
    return evolve(jump, phases=tuple(phases))


def _arc(store: Store, ghost: Project) -> Flight:
    return preview.in_level(store, Tuning.of(ghost), ghost.jumps[0], store.focus.hold, "example's arc", ghost)


def draw_ghost(sketch: Sketch, labels: Labels, store: Store) -> None:
    if ghost := ghost_of(store):
        arc, lens, colour = _arc(store, ghost), lens_of(store), store.theme.accent
        sketch.line(lens.path(compared_points(arc)), colour, 2, 0.8, "dotdash")
        sketch.dot(apex := lens.of_motion(arc.apex.position), 9, colour, marker="diamond")
        labels.add(apex, [(_example(store).name, colour)], lens.above)


def framed_points(store: Store) -> list[Vector]:
    ghost = ghost_of(store) if store.camera.mode == "tune" else None
    return compared_points(_arc(store, ghost)) if ghost else []


def describe_ghost(store: Store) -> GhostBarPart:
    if store.camera.mode != "tune":
        return {"ghost": None}
    example, ghost, hold = _example(store), ghost_of(store), store.focus.hold
    if ghost is None:
        return {"ghost": {"text": f"{example.name} cannot be scaled to a character of this size.", "plays": False}}

    def peak(metrics: Metrics, unit: str = "") -> str:
        return f"{metrics.apex_height / _height(store):.1f}{unit} in {metrics.apex_time:.2f} s"

    theirs = store.cached("example's figures", (ghost, hold), lambda: measure(Tuning.of(ghost), ghost.jumps[0], hold))
    text = f"{example.name} rises {peak(theirs, ' body heights')}, and yours {peak(preview.metrics(store))}."
    if not store.project.character.height:
        text += " Your character has no height, so the scale is a guess."
    elif STAND_INS in example.origin:
        text += " Its size and run are guesses."
    return {"ghost": {"text": text, "plays": True}}
