"""Set one of the game's numbers: typed, stepped, dragged or put back.

A drag to the right or a step up makes it larger in size, whatever its sign, so that a jump speed of −400 goes higher.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from hangtime.editor.common.typed_numbers import parse
from hangtime.editor.forms.fields import DRAG_PIXELS, PathList
from hangtime.editor.shell import Store
from jumpcore import InputError
from jumpcore.design.numbers import round_step, snap, tidy
from jumpcore.game.turning import with_numbers
from jumpcore.game.turning.following import bindings_of
from jumpcore.model.bindings import GameNumber
from jumpcore.model.edits import with_bindings
from jumpcore.model.params import Number


@contextmanager
def _editing(store: Store, path: PathList) -> Iterator[GameNumber]:
    numbers, index = bindings_of(store.project).numbers, int(path[2])
    if index >= len(numbers):
        raise InputError("What you were editing is no longer there.")
    try:
        yield numbers[index]
    except InputError as error:
        cause = error.cause if error.cause.startswith("the ") else f"it {error.cause}"
        raise InputError(f"{numbers[index].code or numbers[index].name} was not changed: {cause}.") from None


def _write(store: Store, number: GameNumber, value: float) -> None:
    store.edit(with_numbers(store.project, {number.name: value}))


def _step(number: GameNumber, fine: bool = False) -> float:
    return max(float(number.whole), round_step(abs(number.saved or number.value or 1) / (2500 if fine else 250)))


def _moved(number: GameNumber, size: float, step: float) -> float:
    """Sliding stops short of 0, where a speed or a gravity would end the jump. Typing can reach it."""
    return math.copysign(max(step, size), number.value or number.saved or 1)


def set_number(store: Store, path: PathList, value: str) -> None:
    with _editing(store, path) as number:
        _write(store, number, parse(value, Number(number.name, ""), store.project))


def step_number(store: Store, path: PathList, steps: float) -> None:
    with _editing(store, path) as number:
        step = _step(number)
        move = math.copysign(max(abs(steps) * step, number.whole), steps)
        _write(store, number, _moved(number, tidy(abs(number.value) + move), step))


def grab_number(store: Store, path: PathList) -> None:
    with _editing(store, path) as number:
        rate = abs(number.span[1]) / DRAG_PIXELS

    def drag(pixels: float, fine: bool) -> None:
        store.rewind()
        with _editing(store, path):
            step = _step(number, fine)
            value = _moved(number, snap(abs(number.value) + pixels * rate, step), step)
            _write(store, number, value if pixels else number.value)

    store.begin("field", drag)


def put_back(store: Store, name: str | None = None) -> None:
    """Put one number, or all of them, back to what the game's files have. No lock turns the others."""
    saved = {it.name: it.saved for it in bindings_of(store.project).numbers if name in (None, it.name)}
    store.edit_ignoring_locks(with_numbers(store.project, saved))


def untie(store: Store) -> None:
    store.edit(with_bindings(store.project, None))
    store.dialog = None
    store.notify("The project is no longer tied to the game, so any edit can be made. Undo ties it again.")
