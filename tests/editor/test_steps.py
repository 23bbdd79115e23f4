"""One gesture is one undo step, and what belongs to one project stays with it."""

import base64
import json

import pytest

from hangtime.editor.features.export.state import ExportChoices
from hangtime.editor.features.midi.state import MidiState
from hangtime.editor.features.my_game.commands import MyGameState
from hangtime.editor.features.share.state import ShareChoices
from hangtime.embed import connect
from jumpcore import write_project
from tests.samples import FOUR_PHASE


def turn_with_pauses(session):
    session.do("midi.touch", held=True)
    for value in (64, 0, 127, 100):
        session.do("midi.receive", messages=[[0xB0, 16, value]]).do(
            "midi.rest", batch=session.store.state(MidiState).batches
        )
    session.do("midi.touch", held=False)


GESTURES = {
    "marker": lambda session: session.drag_in_time("button", 0.9, 0.2),
    "held key": lambda session: [session.do("release.step", by=-1, repeat=n > 0) for n in range(4)],
    "release here": lambda session: session.do("release.here"),
    "pin": lambda session: session.do("pin"),
    "on-screen fader": turn_with_pauses,
}


@pytest.mark.parametrize("gesture", GESTURES)
def test_undo_takes_back_one_gesture_and_not_the_edit_before_it(session, gesture):
    def state():
        return session.store.project, session.store.focus.hold, session.store.focus.pinned

    session.do("midi.map_eight").set("character.gravity", "900")
    before = state()
    GESTURES[gesture](session)
    after = state()
    assert after != before
    assert (session.do("undo") and state(), session.do("redo") and state()) == (before, after)


def test_looking_and_selecting_are_no_steps(session):
    session.do("jump.next").drag_in_time("ruler", 0.1, 0.3).drag_in_level((300, 400), (200, 400)).do("release.clear")
    assert not session.store.history.past


def test_a_step_that_is_no_edit_leaves_the_engines_question_open(session):
    assert session.set("engine.hz", "30").do("pin").pane("dialogs")["offer"]


def test_dialogs_choices_stay_with_their_project(session):
    def chosen():
        store = session.store
        share = session.do("dialog", name="share").pane("dialogs")["content"]
        return (
            share["file"],
            share["rises"],
            store.state(ShareChoices).sliders,
            store.state(ExportChoices).hz,
            store.state(MyGameState).draft is None,
        )

    session.do("share.choose", what="hosted", file="jumps/hero.svg", rises="50", sliders=[], theme="dark")
    session.do("export.choose", hz="50").do("game.set", name="hz", value="120")
    first = chosen()
    assert first == ("jumps/hero.svg", "50", [], 50, False)
    session.open(FOUR_PHASE)
    assert (chosen(), session.store.state(ShareChoices).theme) == (("mine.json", "", None, None, True), "dark")
    assert session.do("undo") and chosen() == first


def test_a_tool_does_not_stay_armed_in_the_next_project(session):
    assert session.do("tool", name="platform").open(FOUR_PHASE).store.tool == "select"


def test_a_sheet_asked_for_before_it_is_ready_is_saved_with_what_was_typed(session):
    session.do("dialog", name="share").do("share.choose", tab="sheet").finish_work()
    session.do("share.choose", rises="37").do("sheet.save", kind="md").do("dialog")
    (download,) = session.effects("download")
    assert "+37 cm" in download["text"]


def test_only_an_edit_counts_as_a_change_to_the_autosave(session):
    assert session.set("character.gravity", "900").effects("save")[-1]["changed"]
    assert not session.do("jump.next").effects("save")[-1]["changed"]
    assert session.do("undo").effects("save")[-1]["changed"]


def test_a_hosted_file_that_has_lost_the_jump_shows_its_first(session):
    data = base64.b64encode(write_project(FOUR_PHASE).encode()).decode()
    sliders = ["phase.gone.duration", "character.gravity"]
    reply = json.loads(connect(json.dumps({"data": data, "jump": "old", "sliders": sliders})).start())
    assert (reply["poster"][0], reply["missingJump"], reply["missingSliders"]) == ("ground", "old", 1)
    session.do("file.open", name="a.json", data=data, jump="old", address="file=a.json")
    assert "no jump named “old”" in session.notice and not session.store.notice.error


def test_the_level_is_not_framed_again_under_a_held_pointer(session):
    scale = session.store.camera.scale
    session.drag("canvas", session.store.camera.to_pixel((0, 0)), (300, 200), release=False)
    assert session.do("canvas.resize", width=400, height=300).store.camera.scale == scale
    assert session.do("gesture.end").store.camera.scale < scale
