"""Edit a curve's keys, and convert between phases and a curve.

The keyboard's keys that phases and curves share are bound in `phases`, which passes them on.
"""

from attrs import evolve

from hangtime.editor import preview
from hangtime.editor.common import scales
from hangtime.editor.features.timeline.conversions import error_text, last_conversion, shortfalls
from hangtime.editor.features.timeline.keys import add_on_arc
from hangtime.editor.shell import Store, command, shortcut
from jumpcore import TAP, InputError, Jump
from jumpcore.design.convert.to_curve import to_curve
from jumpcore.design.convert.to_phases import to_phases
from jumpcore.design.edits.keys import ARRIVING, LEAVING, move_key, turn_tangent
from jumpcore.design.numbers import counted, figure, length_text, tidy
from jumpcore.limits import LEAST_KEY_GAP
from jumpcore.model import Key
from jumpcore.model.edits import set_value, with_converted
from jumpcore.model.jumps.curve import TANGENT_MODES, tangents
from jumpcore.model.paths import number_at


def _selected(store: Store) -> tuple[Jump, int, Key]:
    jump, index = store.jump, store.focus.phase
    if not jump.curve:
        raise InputError(f"“{jump.name}” is made of phases, and has no keys. “To curve” converts it.")
    return jump, index, jump.curve[index]


def _step(store: Store, key: Key, name: str) -> float:
    return scales.step_of(number_at(key, (name,)), store.size)


@command("key.add")
def add_key(store: Store) -> None:
    """Add a key at the playhead or, if one is there already, halfway between the selected key and its neighbour."""
    jump, index, _ = _selected(store)
    time = round(store.playhead, 10)
    if any(abs(key.time - time) < LEAST_KEY_GAP for key in jump.curve):
        first = min(index, len(jump.curve) - 2)
        time = round((jump.curve[first].time + jump.curve[first + 1].time) / 2, 4)
    add_on_arc(store, time)


@command("key.move", "Raise or lower the key", scope="timeline")
@shortcut("Shift+ArrowUp", "Raise the key", up=1)
@shortcut("Shift+ArrowDown", "Lower the key", up=-1)
def nudge_key(store: Store, ticks: int = 0, up: int = 0) -> None:
    jump, index, key = _selected(store)
    time, height = key.time + ticks * store.tuning.dt, key.height + up * _step(store, key, "height")
    store.edit_jump(move_key(jump, index, round(time, 10), tidy(height)))


@command("key.turn", "Turn the key's leaving tangent alone", scope="timeline")
@shortcut("{", "Turn the leaving tangent down", by=-1)
@shortcut("}", "Turn the leaving tangent up", by=1)
def turn(store: Store, by: int, alone: bool = True) -> None:
    jump, index, key = _selected(store)
    side = LEAVING if index == 0 or (alone and index < len(jump.curve) - 1) else ARRIVING
    speed = tangents(jump.curve, index)[side] + by * 2 * _step(store, key, "speed")
    store.edit_jump(turn_tangent(jump, index, side, speed, alone))


@command("key.mode", "Next tangent mode", "k", "timeline")
def set_mode(store: Store, mode: str | None = None) -> None:
    (_, index, key), modes = _selected(store), list(TANGENT_MODES)
    mode = mode or modes[(modes.index(key.tangent) + 1) % len(modes)]
    store.edit(set_value(store.project, ("jumps", store.focus.jump, "curve", index, "tangent"), mode))


@command("jump.convert", "Convert to a curve, or fit phases", "c", "timeline")
def convert(store: Store, count: int | None = None) -> None:
    tuning, old = store.tuning, store.jump
    tapped, knobs = preview.metrics_for(store, TAP).apex_height, len(store.project.knobs)
    new = to_phases(tuning, old, count) if old.curve else to_curve(tuning, old)
    store.edit(with_converted(store.project, store.focus.jump, new), phase=0, item=None, hold=None)

    was, found = "curve" if old.curve else "phases", last_conversion(store)
    made = f"a curve of {new.parts} keys" if new.curve else counted(new.parts, "phase")
    news = [f"“{new.name}” is now {made}" + (f" ({error_text(found, store)})." if found else ".")]
    news += shortfalls(store, old)
    if evolve(new, phases=old.phases, curve=old.curve) != old:
        news.append(f"Letting go is now a release cut of ×{new.release_speed_scale:.3g}.")
    if abs((now := preview.metrics_for(store, TAP).apex_height) - tapped) > 0.005 * tapped:
        news.append(f"A tap goes from {figure(tapped)} to {length_text(now, store.project.units)}.")
    if lost := knobs - len(store.project.knobs):
        news.append(f"Knobs deleted with its {'keys' if old.curve else 'phases'}: {lost}.")
    store.notify(" ".join([*news, f"Undo brings the {was} back."]))
