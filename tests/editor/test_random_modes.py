"""Random keys, drags, list rows and edits in Reach and AI, with background work left half done between them."""

import os
import random

import pytest

from hangtime.editor.canvas.items.kinds import kinds_in_mode
from hangtime.editor.features.play.state import stop
from hangtime.editor.features.reach.answers.findings import graph_of
from hangtime.editor.features.reach.answers.graph import middle
from hangtime.editor.shell.projects import restore
from jumpcore import read_project, write_project
from tests.editor.opening import opened
from tests.editor.session import COMMANDS
from tests.editor.test_random_tuning import use_inspector

STEPS = int(os.environ.get("HANGTIME_RANDOM_STEPS", 25))
NAMES = "item.next item.nudge item.place item.duplicate item.delete pin escape undo redo canvas.fit canvas.view"
KEYS = [(name, arguments) for name in NAMES.split() for arguments in list(COMMANDS[name].keys.values())[:2]]


def use_pointer(session, chance):
    store, graph = session.store, graph_of(session.store)
    places = [at for kind in kinds_in_mode(session.store) for at in kind.points().values()]
    places += [middle(line) for line in graph.lines.values()] if graph else []
    pixels = [*map(store.camera.to_pixel, places), (chance.uniform(0, 960), chance.uniform(0, 540))]
    start = chance.choice(pixels)
    session.drag("canvas", start, chance.choice([start, chance.choice(pixels)]))


def use_list(session, chance):
    groups = (session.view("reach").describe() or {"groups": []})["groups"]
    if actions := [row["action"] for group in groups for row in group["rows"] if row["action"]]:
        name, arguments = chance.choice(actions)
        session.do(name, **arguments)


def press_key(session, chance):
    name, arguments = chance.choice(KEYS)
    session.do(name, **arguments)


@pytest.mark.parametrize(
    ("example", "tools"),
    [
        ("Four phases", "check passage marker"),
        ("Sideways gravity", "check passage marker agent"),
        ("AI jumps", "agent goal"),
    ],
)
def test_nothing_faults_and_undo_goes_all_the_way_back(example, tools):
    session, chance = opened(example), random.Random(f"{example} {STEPS}")
    session.store.history.past.clear()
    first = session.store.project

    def use_tool(session, chance):
        use_pointer(session.do("tool", name=chance.choice(tools.split())), chance)
        use_pointer(session, chance)

    for step in range(STEPS):
        chance.choice([use_tool, use_pointer, use_list, use_inspector, press_key] if step else [use_tool])(
            session, chance
        )
        stop(session.store)
        for _ in range(chance.choice([0, 1, 8])):
            session.editor.work()
        assert "fault" not in session.notice
    assert read_project(write_project(session.store.project)) == session.store.project
    while session.store.history.past:
        restore(session.store, session.store.history.undo(session.store.now))
    assert session.store.project == first
