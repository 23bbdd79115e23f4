"""Design by result: ask the selected jump for a height, a time or a distance, lock one, or change its feel."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from attrs import define, evolve, frozen

from hangtime.editor.common import scales
from hangtime.editor.common.typed_numbers import parse
from hangtime.editor.features.tune.whole import jumps_together
from hangtime.editor.forms.fields import drag_rate
from hangtime.editor.shell import Store, command, shortcut
from jumpcore import Goals, InputError, Project
from jumpcore.design.edits.pins import pin_of
from jumpcore.design.numbers import snap, tidy
from jumpcore.design.solve.feel import Feel
from jumpcore.design.solve.results import label, results_of
from jumpcore.errors import Path
from jumpcore.model.params import Number, fields
from jumpcore.model.paths import number_at, put_all


@frozen(eq=False)
class FeelSliders:
    """The sliders are relative to the jump in `start`. They hold while the tuning and the jumps are as in `made`."""

    start: Project
    feel: Feel
    made: object
    earlier: "FeelSliders | None" = None  # Where they stood before, so that Undo puts them back.


@define
class FeelState:
    feel_sliders: FeelSliders | None = None


@contextmanager
def _goal(store: Store, path: Sequence[str]) -> Iterator[tuple[str, Number, float]]:
    """A goal's name, declaration and present value, from the path of its field: ["goal", NAME]."""
    name = path[-1]
    try:
        yield name, number_at(Goals(), (name,)), results_of(store.tuning, store.jump)[name] or 0.0
    except InputError as error:
        raise InputError(f"{label(name)} was not changed: it {error.cause}.") from None


def _step(store: Store, name: str, param: Number) -> float:
    """The time and distance to the apex change only by whole ticks, so their step is one tick."""
    step, tuning = scales.step_of(param, store.size), store.tuning
    if tuning.exact or name not in ("apex_time", "apex_distance"):
        return step
    return tuning.dt * (1 if name == "apex_time" else tuning.character.run_speed) or step


@command("goal.set")
def set_goal(store: Store, path: Sequence[str], value: str) -> None:
    with _goal(store, path) as (name, param, _):
        store.ask(store.project, Goals(**{name: parse(value, param, store.project)}))


@command("goal.step")
def step_goal(store: Store, path: Sequence[str], steps: float) -> None:
    with _goal(store, path) as (name, param, value):
        step = _step(store, name, param)
        store.ask(store.project, Goals(**{name: scales.clamp(param, tidy(value + steps * step), step)}))


@command("goal.grab")
def grab_goal(store: Store, path: Sequence[str]) -> None:
    project = store.project
    with _goal(store, path) as (name, param, start):
        step, rate = scales.step_of(param, store.size), drag_rate(param, store.size, start)

    def drag(pixels: float, fine: bool) -> None:
        value = snap(start + pixels * rate, step / 10 if fine else step)
        store.ask(project, Goals(**({name: scales.clamp(param, value, step)} if pixels else {})))

    store.begin("field", drag)


@command("goal.lock", "Lock or unlock the apex height")
@shortcut("l", name="apex_height")
def lock(store: Store, name: str) -> None:
    """With all jumps together, each is locked at its own value."""
    values: dict[Path, float | None] = {}
    for index in jumps_together(store):
        path, value = ("jumps", index, "locks", name), results_of(store.tuning, store.project.jumps[index])[name]
        if getattr(store.jump.locks, name) is not None:
            values[path] = None
        elif value and not fields(Goals)[name].param.fault(value):
            values[path] = float(f"{value:.7g}")
        elif index == store.focus.jump:
            raise InputError(f"This jump has no {label(name).lower()} to lock.")
    store.edit(put_all(store.project, values))


def feel_sliders(store: Store) -> FeelSliders:
    """Any other change to the tuning puts the sliders back in the middle."""
    made = store.tuning, store.project.jumps, store.focus.jump
    known = store.state(FeelState).feel_sliders
    while known and known.made != made:
        known = known.earlier
    return known or FeelSliders(store.project, Feel(), made)


@command("feel.slide", passive=True)
def slide(store: Store, **sliders: float) -> None:
    """Until `gesture.end`, all slides are one undo step."""
    now = feel_sliders(store)
    earlier = now.earlier if store.gesture == "feel" else now
    if store.gesture != "feel":
        store.begin("feel")
    feel = evolve(now.feel, **sliders)
    store.ask(now.start, feel)
    made = store.tuning, store.project.jumps, store.focus.jump
    store.state(FeelState).feel_sliders = FeelSliders(now.start, feel, made, earlier)


@command("pin", "Pin or unpin the tuning, to compare against", "g")
def pin(store: Store) -> None:
    if store.focus.pinned:
        store.set_focus(pinned=None, pinned_hold=None)
    else:
        store.set_focus(pinned=pin_of(store.project, store.jump), pinned_hold=store.focus.hold)
