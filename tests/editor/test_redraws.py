"""What crosses the bridge for an edit, and what editing leaves behind."""

import gc
import json

import pytest

from hangtime.editor.app import connect
from hangtime.editor.shell import history
from jumpcore import make_link
from tests.samples import project

PARABOLA = project({"name": "flight", "launch_speed": 490})
LAUNCH_SPEED = ["jumps", 0, "phases", 0, "launch_speed"]


def opened():
    bridge = connect(json.dumps({"base": "", "opening": [["link.open", {"link": make_link(PARABOLA, "")}]]}))
    bridge.start()
    return bridge


def replies(bridge, command, **arguments):
    sent = []
    sent.append(bridge.handle(json.dumps([[command, arguments]]), sent.append))
    return [json.loads(reply) for reply in sent]


def sources(bridge, reply):
    """The new columns of each of the level's layers that the reply changes."""
    names = {model.id: model.name for model in bridge.editor.views[0].plot.references()}
    events = [event for event in reply["patch"]["events"] if event["attr"] == "data" and event["model"]["id"] in names]
    return {names[event["model"]["id"]]: dict(event.get("data", event.get("new"))["entries"]) for event in events}


def test_the_arc_is_sent_alone_and_ahead_of_the_rest():
    bridge = opened()
    ahead, rest = replies(bridge, "field.set", path=LAUNCH_SPEED, value="980")
    arc = sources(bridge, ahead)
    assert (set(arc), len(ahead["patch"]["events"])) == ({"canvas arc lines", "canvas arc dots"}, 2)
    assert max(arc["canvas arc dots"]["y"]) == pytest.approx(980**2 / (2 * 980))
    assert not set(arc) & set(sources(bridge, rest))
    assert "apex 490.0 cm · 1.000 s" in sources(bridge, rest)["canvas labels"]["text"]


def test_the_arc_goes_with_the_level_when_that_is_what_changed():
    bridge = opened()
    (reply,) = replies(bridge, "field.set", path=["levels", 0, "solids", 0, "y"], value="-900")
    assert {"canvas arc lines", "canvas still boxes"} <= set(sources(bridge, reply))


def test_edits_leave_nothing_behind_once_the_history_is_full(monkeypatch):
    monkeypatch.setattr(history, "MOST_STEPS", 10)
    bridge = opened()

    def objects_after(speeds):
        for speed in speeds:
            replies(bridge, "field.set", path=LAUNCH_SPEED, value=str(490 + speed / 1000))
            bridge.work()
        while bridge.busy:
            bridge.work()
        for _ in range(3):  # Each pass stops tracking one more level of tuples.
            gc.collect()
        return len(gc.get_objects())

    full = objects_after(range(1, 40))
    assert objects_after(range(40, 140)) - full < 50  # One object kept for each edit would be 100.
