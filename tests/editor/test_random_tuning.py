"""Random keys, drags and additions over the examples of abilities and kinds of jump, in both views."""

import os
import random

import pytest

from hangtime.editor.canvas.items.kinds import kinds_in_mode
from hangtime.editor.features.timeline.layout import lay_out
from hangtime.editor.shell.projects import restore
from jumpcore import read_project, write_project
from tests.editor.opening import opened
from tests.editor.session import COMMANDS

EXAMPLES = (
    "Run and double jump", "Walls and ledges", "Cues and surfaces", "Sideways gravity", "Leap and ground pound",
    "Charged jump", "Poles and ledges", "Rail", "Springs", "Pogo",
)  # fmt: skip
STEPS = int(os.environ.get("HANGTIME_RANDOM_STEPS", 30))
KEYS = [
    (name, arguments)
    for name, entry in COMMANDS.items()
    if entry.scope in ("canvas", "timeline") or name in ("tool", "jump.next", "pin", "escape", "undo", "canvas.fit")
    for arguments in list(entry.keys.values())[:6]
    if name != "jump.convert"
]


def drag_on_canvas(session, chance):
    store = session.store
    places = (at for kind in kinds_in_mode(session.store) for at in (kind.points() | kind.handles()).values())
    pixels = [store.camera.to_pixel(at) for at in places] or [(480, 270)]  # Some modes have no handles.
    start, end = (
        chance.choice([chance.choice(pixels), (chance.uniform(0, 960), chance.uniform(0, 540))]) for _ in "ab"
    )
    session.drag("canvas", start, end, shift=chance.random() < 0.2, alt=chance.random() < 0.2)


def drag_on_timeline(session, chance):
    y = lay_out(session.store).height - chance.uniform(0, 110)
    session.drag("timeline", (chance.uniform(80, 900), y), (chance.uniform(0, 1000), y))


def use_inspector(session, chance):
    group = chance.choice(session.view("inspector").describe())
    rows = [row for row in group["fields"] if row["path"][0] in ("jumps", "character", "levels")]
    if group["spare"] and chance.random() < 0.5:
        session.do("field.add", path=chance.choice(group["spare"])["path"])
    elif group.get("actions") and group["id"] != "engine" and chance.random() < 0.3:
        _, name, *arguments = chance.choice(group["actions"])
        session.do(name, **(arguments[0] if arguments else {}))
    elif rows and (row := chance.choice(rows))["optional"] and chance.random() < 0.3:
        session.do("field.set", path=row["path"], value=None)
    elif rows and row["kind"] == "number":
        session.do("field.step", path=row["path"], steps=chance.choice([-90, -10, 10, 45]))
    elif rows and row["kind"] == "choice":
        session.do("field.set", path=row["path"], value=chance.choice(row["options"])[0])


def press_key(session, chance):
    name, arguments = chance.choice(KEYS)
    session.do(name, **arguments)


@pytest.mark.parametrize("top", [False, True], ids=["side", "top"])
@pytest.mark.parametrize("example", EXAMPLES)
def test_nothing_faults_and_undo_goes_all_the_way_back(example, top):
    session, chance = opened(example).do("canvas.view", top=top), random.Random(f"{example} {top} {STEPS}")
    session.store.history.past.clear()
    first = session.store.project
    for _ in range(STEPS):
        chance.choice([drag_on_canvas, drag_on_canvas, drag_on_timeline, use_inspector, press_key])(session, chance)
    assert read_project(write_project(session.store.project)) == session.store.project
    while session.store.history.past:
        restore(session.store, session.store.history.undo(session.store.now))
    assert session.store.project == first
