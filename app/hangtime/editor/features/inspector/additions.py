"""Switch on the parameters that the inspector lists under Add, and remove whole abilities."""

import math

from attrs import evolve

from hangtime.editor.canvas.items.solids import with_depth
from hangtime.editor.common import scales
from hangtime.editor.features.inspector.ability_jumps import scaled_jump
from hangtime.editor.forms.fields import PathList, editing, param_for, source, write
from hangtime.editor.forms.idle import abilities_in_use
from hangtime.editor.shell import Store, call, command
from jumpcore import InputError
from jumpcore.abilities.coyote.settings import MOVEMENT_MODES
from jumpcore.abilities.zone.usual import STROKE, with_stroke
from jumpcore.design.numbers import tidy
from jumpcore.errors import Path
from jumpcore.model import Coyote, Track
from jumpcore.model.edits import set_value
from jumpcore.model.params import Choice, JumpName, JumpNames, Number, PickupName, fields, is_value
from jumpcore.model.paths import field_at, get, number_at, put, without


@command("field.add")
def add_field(store: Store, path: PathList, focus: bool = True) -> None:
    """Switch an optional parameter on, so that it does something at once."""
    with editing(store, path) as (where, field, value):
        if field.name == "events":
            call(store, "event.add")
            where = *where, len(value), "cue"
        elif isinstance(field.param, JumpName | JumpNames):
            _add_jump_for(store, where, field.param)
        elif isinstance(field.param, PickupName):
            place = get(store.project, where[:-1]).bounds
            write(store, where, min(store.level.pickups, key=lambda pickup: math.dist(pickup.bounds, place)).id)
        elif isinstance(field.param, Choice) and field.name in ("unlocks", "breaks_with"):
            write(store, where, max(field.param.options, key=abilities_in_use(store).__contains__))
        elif field.name == "coyote":
            write(store, where, (*value, _next_coyote_rule(store)))
            where = *where, len(value), "mode"
        elif field.type is Track:
            left, _, right, _ = get(store.project, where[:-1]).bounds
            track = Track(by=((tidy(right - left + store.camera.grid), 0.0),), speed=1)
            write(store, where, evolve(track, speed=scales.start_of(number_at(track, ("speed",)), store.size)))
            where = *where, "speed"
        elif is_value(field.type):  # A detector, or an ability's group.
            needed = {name: part.param for name, part in fields(field.type).items() if part.required}
            starts = {name: scales.start_of(p, store.size) for name, p in needed.items() if isinstance(p, Number)}
            write(store, where, field.type(**starts))
            where = *where, list(needed)[-1]
        elif field.type is bool:
            write(store, where, not field.default)
        elif field.name in get(source(store, where), where[:-1]).tucked_away:
            store.set_focus(shown=store.focus.shown | {where})
        else:
            _add_number(store, where)
        if focus:
            store.ask_page({"effect": "focus", "path": where})


def _add_number(store: Store, path: Path) -> None:
    project = source(store, path)
    if path[-1] == "depth":
        store.edit(put(project, path[:-1], with_depth(store, get(project, path[:-1]))))
    else:
        write(store, path, scales.start_of(param_for(project, path), store.size))


def _add_jump_for(store: Store, path: Path, param: JumpName | JumpNames) -> None:
    """A jump that has the usual one's name is used again. A field that declares none gets the selected jump."""
    project = before = source(store, path)
    name = param.usual.name if param.usual else store.jump.name
    if path[-3:-2] == ("zones",):
        project, name = with_stroke(project), STROKE
    elif param.usual and all(jump.name != name for jump in project.jumps):
        project = evolve(project, jumps=(*project.jumps, scaled_jump(param.usual, project, store.size)))
    write(store, path, (name,) if isinstance(param, JumpNames) else name, project)
    if project is not before:
        store.notify(f"Added “{name}” to the library. Select it there to tune it.")


def _next_coyote_rule(store: Store) -> Coyote:
    character = store.project.character
    mode = next((mode for mode in MOVEMENT_MODES if all(rule.mode != mode for rule in character.coyote)), None)
    if mode is None:
        raise InputError("already has a rule for each movement mode")
    rule = Coyote(mode=mode)
    return rule if character.coyote_time else evolve(rule, duration=number_at(rule, ("duration",)).start)


@command("ability.remove")
def remove(store: Store, path: PathList) -> None:
    """An ability's knobs go with it, and its jumps stay in the library."""
    project, where = store.project, tuple(path)
    if isinstance(where[-1], int):
        project = put(project, where[:-1], without(get(project, where[:-1]), where[-1]))
    else:
        knobs = tuple(knob for knob in project.knobs if project.knob_path(knob)[: len(where)] != where)
        project = set_value(evolve(project, knobs=knobs), where, field_at(project, where).default)
    lost = len(store.project.knobs) - len(project.knobs)
    store.edit(project, shown=frozenset(field for field in store.focus.shown if field[: len(where)] != where))
    if lost:
        store.notify(f"Knobs removed with it: {lost}. Undo brings them back.")
