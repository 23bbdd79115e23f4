"""The timeline's lanes of animation tags and events, and its marker for a charge."""

import pytest

from hangtime.editor import preview
from hangtime.editor.features.timeline.layout import lay_out
from tests.editor.opening import opened

APEX, LANDING = 550 / 980, 1100 / 980


def in_lane(session, time):
    layout = lay_out(session.store)
    return layout.x(time), sum(layout.event_lane) / 2


def moments(session):
    return [(event.on, round(event.time, 3)) for event in session.store.jump.events]


def test_the_lanes_are_there_only_when_used(session):
    assert not {"Events", "Animation"} & set(session.labels("timeline still"))
    session.do("event.add").set("jumps.0.events.0.surface", "ice").set("jumps.0.phases.1.animation", "Float")
    assert {"Events", "Animation"} <= set(session.labels("timeline still"))
    assert {"jump on ice", "Float"} <= set(session.labels("timeline"))


def test_an_event_is_dragged_in_time_and_keeps_to_the_apex_and_the_landing():
    session = opened("Plain parabola").do("event.add")
    assert moments(session.drag("timeline", in_lane(session, 0), in_lane(session, 0.3))) == [("time", 0.3)]
    assert moments(session.drag("timeline", in_lane(session, 0.3), in_lane(session, APEX + 0.002))) == [("apex", 0)]
    x, y = in_lane(session, LANDING)
    assert moments(session.do("timeline.double", x=x, y=y)) == [("apex", 0), ("land", 0)]
    assert moments(session.do("undo").do("undo")) == [("time", 0.3)]


def test_events_by_keyboard_alone():
    session = opened("Plain parabola").do("playhead.step", by=6).do("event.add").do("escape")
    session.do("phase.next", by=1).do("phase.stretch", by=3)
    assert moments(session) == [("time", 0.15)]
    assert session.do("phase.rename").effects("focus")[-1]["path"] == ("jumps", 0, "events", 0, "cue")
    assert (moments(session.do("phase.delete")), len(session.store.jump.phases)) == ([], 1)


def test_the_button_lane_of_a_charged_jump_is_its_charge():
    session = opened("Plain parabola").set("jumps.0.charge_time", "2").drag_in_time("button", 2, 1.5)
    assert "the charge: held 1.500 s before the launch, for 88% strength" in session.labels("timeline")
    assert preview.metrics(session.store).apex_height == pytest.approx((550 * 0.875) ** 2 / 1960)


def test_a_new_event_is_ready_to_be_named(session):
    assert tuple(session.do("event.add").effects("focus")[-1]["path"]) == ("jumps", 0, "events", 0, "cue")
