"""Make mappings: one for a chosen number, or eight for a whole jump."""

from attrs import evolve

from hangtime.editor.common.game_labels import number_label
from hangtime.editor.common.scales import clamp, span_of, start_of, step_of
from hangtime.editor.features.midi import x_touch
from hangtime.editor.features.midi.messages import Control, control_of, controls_of
from hangtime.editor.features.midi.state import MidiState
from jumpcore import Knob, Pad, Project
from jumpcore.design.edits.keys import time_range
from jumpcore.errors import Path
from jumpcore.model.edits import fresh_name
from jumpcore.model.paths import field_at, get, number_at, put

# Factory settings: the first of eight knobs in a row, by part of the device's name.
_FIRST_KNOBS = {x_touch.NAME: x_touch.FIRST_ENCODER, "nanokontrol": Control("cc", 1, 16)}
ON_SCREEN = Control("cc", 1, 16)


def can_be_mapped(path: Path) -> bool:
    return path[0] in ("jumps", "character", "engine", "bindings") and not {"coyote", "events"} & set(path)


def value_at(project: Project, path: Path, size: float) -> float:
    """For a parameter that is switched off, the value that it would start with."""
    value: float | None = get(project, path[:-1]).value if path[0] == "bindings" else get(project, path)
    return start_of(number_at(project, path), size) if value is None else value


def describe(project: Project, path: Path) -> str:
    label = field_at(project, path).param.label
    match path:
        case ("bindings", *_):
            return number_label(get(project, path[:-1]))
        case ("jumps", int(jump), "phases" | "curve", int(part), _):
            return f"{label} · {project.jumps[jump].part_name(part)} · {project.jumps[jump].name}"
        case ("jumps", int(jump), *rest):
            return f"{label} · {f'{rest[0]} · ' if len(rest) > 1 else ''}{project.jumps[jump].name}"
    return f"{label} · {path[-2]}"


def with_knob(project: Project, path: Path, control: Control, mode: str, size: float) -> Project:
    """Map a control to a number, in place of the earlier mappings of both. The number keeps its range."""
    jump = phase = None
    field = ".".join(map(str, path)).removeprefix("character.")
    match path:
        case ("jumps", int(index), "phases", int(number), str(field)):
            owner = project.jumps[index]
            jump, phase = owner.name, owner.phases[number].name
            if phase is None:  # A knob finds its phase by name.
                phase = fresh_name(owner.phase_name(number), (other.name for other in owner.phases))
                project = put(project, (*path[:-1], "name"), phase)
        case ("jumps", int(index), *rest):
            jump, field = project.jumps[index].name, ".".join(map(str, rest))

    param = number_at(project, path)
    low, high = span_of(param, size, value_at(project, path, size)) or (param.low, param.high)
    low, high = (clamp(param, end, step_of(param, size)) for end in (low, high))
    match path:
        case ("jumps", int(index), "curve", int(key), "time"):  # A key cannot pass its neighbours.
            earliest, latest = time_range(project.jumps[index], key)
            low, high = earliest, min(high, latest)
        case ("bindings", *_):
            own = get(project, path[:-1])
            field, (low, high) = f"game.{own.name}", own.span
    earlier = [knob for knob in project.knobs if project.knob_path(knob) == path]
    knob = earlier[0] if earlier else Knob(channel=1, cc=0, jump=jump, phase=phase, field=field, min=low, max=high)
    knob = evolve(knob, channel=control.channel, cc=None if control.kind == "bend" else control.number, mode=mode)
    project = _freed(project, controls_of(knob))
    return evolve(project, knobs=(*(other for other in project.knobs if other not in earlier), knob))


def with_pad(project: Project, control: Control, command: str) -> Project:
    note, cc = (control.number, None) if control.kind == "note" else (None, control.number)
    project = _freed(project, [control])
    return evolve(project, pads=(*project.pads, Pad(channel=control.channel, note=note, cc=cc, command=command)))


def _freed(project: Project, controls: list[Control]) -> Project:
    return evolve(
        project,
        knobs=tuple(knob for knob in project.knobs if not set(controls_of(knob)) & set(controls)),
        pads=tuple(pad for pad in project.pads if control_of(pad) not in controls),
    )


def first_knob(midi: MidiState) -> Control:
    """The first of a row of eight knobs. For an unknown device, it is found from the knobs that moved last."""
    for part, control in _FIRST_KNOBS.items():
        if any(part in name.casefold() for name in midi.devices):
            return control
    if not midi.devices or midi.last is None or midi.last.control.kind != "cc":
        return ON_SCREEN
    last = midi.last.control
    number = last.number
    while last.number - number < 7 and last._replace(number=number - 1) in midi.heard:
        number -= 1
    return last._replace(number=min(number, 120))


def main_numbers(project: Project, index: int) -> list[Path]:
    """A jump's numbers, those that shape it most coming first and those that are switched off last."""
    if project.bindings:
        from jumpcore.game.turning.following import in_order

        return [("bindings", "numbers", at, "tuned") for at in in_order(project)]
    jump = project.jumps[index]
    own: Path = ("jumps", index)
    phases: list[Path] = [(*own, "phases", number) for number in range(len(jump.phases))]
    paths: list[Path] = [(*phase, "launch_speed") for phase in phases[:1]]
    keys = [(number, name) for number in range(len(jump.curve)) for name in jump.key_numbers(number)]
    for names in (["height"], ["time"], ["speed", "leave_speed"]):
        paths += [(*own, "curve", number, name) for number, name in keys if name in names]
    for names in (["gravity_scale"], ["duration", "until_speed"], ["launch_speed", "released_gravity_scale"]):
        paths += [(*phase, name) for name in names for phase in phases]
    paths += [(*own, "release_speed_scale"), (*own, "release_speed_cap")]
    paths += [("character", name) for name in ("gravity", "run_speed", "max_fall_speed", "drag")]
    unique = list(dict.fromkeys(paths))
    off = [path for path in reversed(unique) if get(project, path) is None and len(path) < 5]
    return [path for path in unique if get(project, path) is not None] + off
