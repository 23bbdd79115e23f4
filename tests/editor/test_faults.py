"""An exception in any view, command or job is shown, and the work goes on being saved."""

import pytest

from hangtime.editor.features.share import view as share
from hangtime.editor.shell.background import at_once
from jumpcore import read_link
from tests.editor.session import Session

SLOTS = [view.slot for view in Session().editor.views]


def broken(*_):
    raise ZeroDivisionError("on purpose")


def shown(session):
    return session.view("dialogs")._pane.description


@pytest.mark.parametrize("slot", SLOTS)
def test_a_view(session, slot, monkeypatch):
    view = session.view(slot)
    monkeypatch.setattr(view, "inputs", object)
    monkeypatch.setattr(view, "describe" if hasattr(view, "describe") else "draw", broken)
    session.editor.handle([("field.set", {"path": ["character", "gravity"], "value": "700"})])
    assert "ZeroDivisionError: on purpose" in shown(session)
    assert read_link(session.effects("save")[-1]["payload"])[0].character.gravity == 700


def test_a_dialog_is_closed_so_that_its_fault_can_be_read(session, monkeypatch):
    monkeypatch.setattr(share, "_hosted_path", broken)
    session.editor.handle([("dialog", {"name": "share"})])
    assert ("on purpose" in shown(session), session.store.dialog) == (True, None)


def test_a_job_and_a_command(session):
    before = session.finish_work().store.project
    session.store.background.ask("broken", 1, at_once(broken), 0)
    assert "on purpose" in shown(session.finish_work())
    session.editor.handle([("canvas.zoom", {"by": None})])
    assert ("TypeError" in shown(session), session.store.project) == (True, before)
