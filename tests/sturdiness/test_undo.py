"""Random edits of every kind, then as many undos, pass back through the same states; and redo forwards."""

import pytest

from jumpcore import write_project
from jumpcore.model.profiles import PROFILES
from tests.editor.opening import opened
from tests.editor.session import COMMANDS
from tests.editor.test_random_tuning import drag_on_canvas, drag_on_timeline, use_inspector
from tests.properties import random_cases

EDITS = 25
LISTS = ("jump.add", "jump.duplicate", "jump.delete", "level.add", "level.delete")
PRESSES = [
    (name, given)
    for name, entry in COMMANDS.items()
    if name not in ("undo", "redo") and not name.startswith("play.")
    for given in list(entry.keys.values())[:2]
] + [(name, {}) for name in LISTS]


def press(session, chance):
    name, given = chance.choice(PRESSES)
    session.do(name, **given)


def change_engine_or_units(session, chance):
    field, values = chance.choice([("profile", list(PROFILES)), ("units", ["px", "m", "cm"])])
    session.set(field, chance.choice(values))


@pytest.mark.parametrize("example", ["Four phases", "Drawn curve", "Walls and ledges"])
@random_cases(1, many_draws=True)
def test_as_many_undos_as_edits(example, rng):
    session = opened(example)
    store = session.store

    def state():
        return write_project(store.project), store.focus.hold, store.focus.pinned

    files = [state()]
    while len(files) <= EDITS:
        ways = [press, press, press, drag_on_canvas, drag_on_timeline, use_inspector, change_engine_or_units]
        rng.choice(ways)(session, rng)
        store.dialog = None
        if (file := state()) != files[-1]:
            files.append(file)
    assert [session.do("undo") and state() for _ in range(EDITS)] == files[-2::-1]
    assert [session.do("redo") and state() for _ in range(EDITS)] == files[1:]
