"""A project's values in the shape that `layout` gives. `structs` makes Unreal's loader from the same layout."""

from collections.abc import Callable
from functools import reduce
from math import inf
from typing import Any

from attrs import evolve

from jumpcore.abilities.dash.aims import aimed_jumps
from jumpcore.export.layout import CUE, GROUND_JUMP, JUMP, PHASE, TUNING, Struct
from jumpcore.export.literals import Option, Record
from jumpcore.export.parts import default_at
from jumpcore.formats.tables.library_csv import settings_of
from jumpcore.model import Jump, Project
from jumpcore.model.params import Choice, fields
from jumpcore.motion.curve import curve_of
from jumpcore.motion.state import launch
from jumpcore.motion.steering import air_control_in
from jumpcore.motion.tuning import Tuning


def resolved(project: Project, **first: Any) -> Record:
    character, tuning = project.character, Tuning.of(project)
    settings = {name: value for name, (_, _, value) in settings_of(project).items()}
    settings[GROUND_JUMP] = project.jumps[0].name
    for rule in character.coyote:
        settings |= {f"character.coyote.{rule.mode}.{name}": getattr(rule, name) for name in fields(type(rule))}
    record = _record(TUNING, settings.get)
    record.values = first | record.values
    if tuning.horizontal_drag:
        record.values |= {"travel_share": tuning.travel_share, "kept_share": tuning.kept_share}
    record.put("air_jumps", list(character.air_jumps), off=[])
    record.put("jumps", [_jump(tuning, jump) for jump in (*project.jumps, *aimed_jumps(project))], off=[])
    return record


def _record(struct: Struct, value_at: Callable[[str], Any]) -> Record:
    record = Record(struct.type_name)
    for name, member in struct.members.items():
        if isinstance(member, Struct):
            is_on = not member.switch or any(value_at(it) not in (None, default_at(it)) for it in member.switch)
            value: Any = _record(member, value_at) if is_on else None
            is_off = value is None or (not member.switch and value.values.keys() == value.off)
        else:
            value = next((it for it in map(value_at, member.sources) if it is not None), member.off)
            if member.zero_unless and value_at(member.zero_unless[0]) != member.zero_unless[1]:
                value = 0
            is_off = value is None or (value == member.off and not member.field.required)
            if value is not None and isinstance(member.field.param, Choice):
                value = Option(member.enum_name, value)
        if not (is_off and member.optional):
            record.put(name, value, off=value if is_off else ...)
    return record


def _of(struct: Struct, item: object, prefix: str) -> Record:
    def value_at(path: str) -> Any:
        return reduce(lambda it, name: getattr(it, name, None), path.removeprefix(prefix).split("."), item)

    return _record(struct, value_at)


def _jump(tuning: Tuning, jump: Jump) -> Record:
    record = _of(JUMP, jump, "jumps.")
    record.put("launch_speed", launch(jump).velocity[1])
    record.put("phases", [_phase(tuning, jump, index) for index in range(len(jump.phases))], off=[])
    record.put("curve", _curve(jump) if jump.curve else None, off=None)
    record.put("cues", [_of(CUE, event, "jumps.events.") for event in jump.events], off=[])
    return record


def _phase(tuning: Tuning, jump: Jump, index: int) -> Record:
    """The first phase's launch speed is the jump's own."""
    phase = jump.phases[index] if index else evolve(jump.phases[0], launch_speed=None)
    record = _of(PHASE, phase, "jumps.phases.")
    record.put("air_control", air_control_in(tuning, jump, index), off=1)
    return record


def _curve(jump: Jump) -> Record:
    curve = curve_of(jump)
    apex_time, apex_height = curve.apex or (inf, inf)
    keys = [
        Record("CurveKey", time=key.time, height=key.height, arrive_speed=arrive, leave_speed=leave)
        for key, (arrive, leave) in zip(curve.keys, curve.tangents, strict=True)
    ]
    return Record("Curve", apex_time=apex_time, apex_height=apex_height, keys=keys)
