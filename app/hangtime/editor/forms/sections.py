"""Controls for a value's parameters, described from their declarations."""

from collections.abc import Iterable
from typing import Any

from hangtime.editor.common.scales import span_of
from hangtime.editor.common.typed_numbers import show
from hangtime.editor.forms.description import Row, RowKind, Section, SpareRow
from hangtime.editor.forms.fields import param_for, source
from hangtime.editor.forms.idle import why_idle
from hangtime.editor.shell import Store
from jumpcore import Aim, Engine, Jump, Knob, Phase, Pickup, Solid
from jumpcore.errors import Path
from jumpcore.model import Check, Event, Fixture, Zone
from jumpcore.model.jumps.jump import CUT_LIMITS
from jumpcore.model.levels.agent import Agent
from jumpcore.model.levels.marker import Marker
from jumpcore.model.params import Choice, Field, JumpName, JumpNames, Name, Number, Param, PickupName, anchor_of, fields
from jumpcore.model.paths import get
from jumpcore.model.physics import STEPPED_ONLY


def section(store: Store, key: str, title: str, path: Path, names: Iterable[str] = (), folded: bool = False) -> Section:
    """A group in the inspector."""
    rows, spare = form(store, path, names)
    return {"id": key, "title": title, "folded": folded, "fields": rows, "spare": spare}


def form(store: Store, path: Path, names: Iterable[str] = ()) -> tuple[list[Row], list[SpareRow]]:
    """A row for each parameter that is in use, and one for each that is switched off and could be added."""
    owner = get(source(store, (*path, "")), path)
    declared = fields(type(owner))
    rows, spare = [], []
    for field in (declared[name] for name in names or declared):
        where, value = (*path, field.name), getattr(owner, field.name)
        if not _applies(owner, field) or not _has_control(field):
            continue
        if isinstance(field.param, PickupName) and not store.level.pickups:
            continue
        tucked = field.name in owner.tucked_away
        if _is_spare(store, owner, field, where, value, tucked):
            spare.append(spare_row(where, field.param.label, field.param.help))
            continue
        row = _row(store, where, field, value, in_manual(type(owner), field.name))
        row["optional"] = _can_be_off(path, field) or (tucked and not _is_wanted(store, owner, field))
        if idle := why_idle(store, owner, field.name):
            row["idle"] = idle
        rows.append(row)
    return rows, spare


def with_form(store: Store, group: Section, path: Path, names: Iterable[str] = (), word: str = "") -> Section:
    """The group, with the rows of another value after its own. Their labels start with `word`, if that is given."""
    rows, spare = form(store, path, names)
    for row in (*rows, *spare) if word else ():
        row["label"] = f"{word} {row['label'].lower()}"
    return group | {"fields": group["fields"] + rows, "spare": group["spare"] + spare}


def with_points(store: Store, group: Section, path: Path, **words: str) -> Section:
    for name, word in words.items():
        group = with_form(store, group, (*path, name), word=word)
    return group


def removable(group: Section, path: Path) -> Section:
    return group | {"actions": [["Remove", "ability.remove", {"path": path}]]}


def spare_row(path: Path, label: str, help: str) -> SpareRow:
    return {"path": path, "label": label, "help": help}


def row_of(path: Path, param: Param, kind: RowKind, value: Any, manual: str) -> Row:
    return {"path": path, "label": param.label, "help": param.help, "manual": manual, "kind": kind, "value": value}


def in_manual(owner: type, name: str) -> str:
    return f"parameters#{anchor_of(owner, name)}"


def _has_control(field: Field) -> bool:
    return isinstance(field.param, Number | Choice | Name | JumpNames) or field.type is bool


def _is_spare(store: Store, owner: object, field: Field, path: Path, value: Any, tucked: bool) -> bool:
    if tucked:
        used = value != field.default or path in store.focus.shown or path in store.project.knobs_by_path
        return not used and not _is_wanted(store, owner, field)
    return value in (None, ()) and type(field.param) is not Name and field.name != "z"


def _is_wanted(store: Store, owner: object, field: Field) -> bool:
    """Whether a parameter is shown even at its default, because of the view or of another that it goes with."""
    if field.param.needs:
        return getattr(owner, field.param.needs) is not None
    return store.camera.top and field.name in ("z", "turn", "camera_angle")


def _row(store: Store, path: Path, field: Field, value: Any, manual: str) -> Row:
    project, param = store.project, field.param
    row = row_of(path, param, "flag", value, manual)
    if isinstance(param, Number):
        number = param_for(source(store, path), path)
        span = span_of(number, store.size, value or 0)
        fill = round(((value or 0) - span[0]) / (span[1] - span[0]), 3) if span else 0
        row |= {"kind": "number", "value": show(value or 0), "unit": number.unit.format(project.units), "fill": fill}
    elif isinstance(param, Choice):
        row |= {"kind": "choice", "options": list(param.options.items())}
    elif isinstance(param, JumpName | JumpNames):
        options = [(jump.name, jump.name) for jump in project.jumps]
        row |= {"kind": "choice" if isinstance(param, JumpName) else "choices", "options": options}
    elif isinstance(param, PickupName):
        row |= {"kind": "choice", "options": [(pickup.id, pickup.id) for pickup in store.level.pickups]}
    elif isinstance(param, Name):
        row |= {"kind": "text", "value": value or ""}
    return row


def _applies(owner: object, field: Field) -> bool:
    """Whether a parameter has any effect, given the others."""
    match owner, field.name:
        case Phase(ends_on_release=False), "min_duration":
            return False
        case Check(expect=expect), "least_window":
            return expect == "reachable"
        case Knob(cc=None), "cc":
            return False
        case Aim(mode=mode), "angle" | "apex" | "time":
            return mode == field.name
        case Engine(integrator="exact"), name:
            return name not in STEPPED_ONLY
        case Solid(points=points), "x" | "y" | "width" | "height":
            return points is None
        case Solid(depth=None), "z":
            return False
        case Solid(kind=kind), "drop_through":
            return kind == "one_way"
        case Jump() as jump, name if name in CUT_LIMITS:
            return jump.has_cut or getattr(jump, name) != field.default
        case Solid(spring=None), "spring_way":
            return False
        case ((Solid(drawn=drawn) | Pickup(drawn=drawn) | Zone(drawn=drawn)), "drawn"):
            return drawn
        case (Zone(guessed=guessed), "guessed") | (Solid(spring_guessed=guessed), "spring_guessed"):
            return guessed
        case Solid(is_fragile=False, returns_after=None), "returns_after":
            return False
        case Solid(path=path), "opens_with" | "crumbles_after" | "breaks_with":
            return path is None
        case Agent(pick=pick), "seed":
            return pick == "random"
        case Agent(launch=launch), "angle":
            return launch == "angle"
        case Marker(jumps=jumps), "next_at":
            return len(jumps) > 1
        case Event(on=on), "time":
            return on == "time"
        case Fixture(kind=kind), "speed":
            return kind == "rail"
    return True


def _can_be_off(path: Path, field: Field) -> bool:
    if isinstance(field.param, JumpName | PickupName):
        return not field.required
    if field.name in ("unlocks", "crumbles_after", "breaks_with", "returns_after"):
        return True
    needed = (
        field.name in ("x", "y", "z", "apex", "cc") or "curve" in path or ("solids" in path and field.name != "depth")
    )
    first_launch = field.name == "launch_speed" and path[-1] == 0
    return field.default is None and isinstance(field.param, Number) and not needed and not first_launch
