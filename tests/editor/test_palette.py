"""What Python lists in the palette, and what choosing it does."""

import pytest

from tests.editor.session import COMMANDS, Session
from tests.game.bound import plain
from tests.samples import EVERY_FIELD_FILE


def entries(session):
    return session.do("palette").store.effects.pop()["entries"]


def choose(session, label, place=""):
    entry = next(it for it in entries(session) if it["label"] == label and place in it["place"])
    return session.do(entry["command"], **entry["args"])


def focused_row(session):
    """The row that the page was asked to focus, which must be in the inspector."""
    path = [it for it in session.store.effects if it["effect"] == "focus"][-1]["path"]
    return next(row for group in session.view("inspector").describe() for row in group["fields"] if row["path"] == path)


def test_every_command_with_a_key_is_listed_and_each_of_its_meanings_has_words(session):
    meanings = {name: len({str(arguments) for arguments in it.keys.values()}) for name, it in COMMANDS.items()}
    assert [name for name, it in COMMANDS.items() if meanings[name] > 1 and not it.key_labels] == []
    keyed = {name for name, it in COMMANDS.items() if it.keys}
    listed = {it["command"] for it in entries(session)}
    assert keyed - listed == {name for name in keyed if COMMANDS[name].scope == "play"}
    assert keyed <= {it["command"] for it in entries(session.do("play.toggle"))}


def test_commands_without_a_key_can_be_chosen_when_there_is_nothing_for_them_to_do(session):
    keyless = [it for it in entries(session) if it.get("key") == ""]
    assert {"checks.protect", "repair.open", "review.show"} <= {it["command"] for it in keyless}
    for entry in keyless:
        session.do(entry["command"], **entry["args"])
    assert "no retune to review" in choose(session, "Review the retune").notice


@pytest.mark.parametrize("mode", ["tune", "reach", "ai"])
def test_listing_changes_nothing_and_a_field_of_another_phase_is_reached_from_any_mode(session, mode):
    store = session.do("canvas.mode", mode=mode).do("item.next", by=1).store
    before = store.now, store.camera, len(store.history.past)
    entries(session)
    assert (store.now, store.camera, len(store.history.past)) == before
    choose(session, "Name", f"Phase: {store.jump.phase_name(2)}")
    assert focused_row(session)["path"] == ("jumps", 0, "phases", 2, "name")


def test_a_field_that_waits_under_add_is_added_and_focused_in_one_step(session):
    before = session.store.project
    waiting = [it for it in entries(session) if it["args"].get("add") and it["args"]["phase"] in (None, 1)]
    assert len(waiting) > 30
    for entry in waiting[::4]:
        session.store.effects.clear()
        focused_row(session.do(entry["command"], **entry["args"]))
        assert (session.do("undo") if session.store.project != before else session).store.project == before


def test_jumps_levels_and_a_games_own_numbers_go_by_their_names():
    session = Session().open_bytes(EVERY_FIELD_FILE.read_bytes())
    project = session.store.project
    assert choose(session, project.jumps[-1].name, "Jumps").store.jump is project.jumps[-1]
    assert choose(session, project.levels[-1].name, "Levels").store.level is project.levels[-1]
    assert focused_row(choose(session.open(plain()), "JUMP", "The game’s numbers"))["label"] == "JUMP"
    assert "Sonic 1" in choose(session, "Ghost: Sonic 1").labels()
    assert choose(session, "Example: Celeste").store.project.name == "Celeste"
