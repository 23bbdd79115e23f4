import base64

import pytest

from hangtime.editor import preview
from jumpcore import Goals, simulate
from jumpcore.formats.tables.library_csv import write_library
from jumpcore.model.paths import put
from tests.game.bound import plain
from tests.logs import running_log, samples, table, two_gravities
from tests.samples import FOUR_PHASE, project

PLAIN = project({"launch_speed": 400}, gravity=1000, run_speed=150)


def drop(session, text, name="file.csv", **more):
    return session.do("file.open", name=name, data=base64.b64encode(text.encode()).decode(), **more)


def log_group(session):
    return next((group for group in session.view("inspector").describe() if group["id"] == "log"), None)


def test_a_dropped_library_is_merged_in_one_step_whatever_is_locked(session):
    locked = put(FOUR_PHASE, ("jumps", 0, "locks"), Goals(apex_height=simulate(FOUR_PHASE).apex_height))
    text = write_library(locked).replace(",1000,", ",900,") + "x,hop,phase,1,,,300\r\n"
    drop(session.open(locked), text)
    assert [jump.phases[0].launch_speed for jump in session.store.project.jumps] == [900, 300]
    edit = "“ground”, launch: LaunchSpeed 1000 → 900"
    assert session.notice.startswith(f"Merged file.csv. Added “hop”. {edit}. “ground” now misses its locked")
    assert session.do("undo").store.project == locked


def test_a_bad_library_changes_nothing(session):
    drop(session.open(FOUR_PHASE), write_library(FOUR_PHASE).replace(",3.5,", ",heavy,"))
    assert session.notice == "Could not merge file.csv: row 3, column GravityScale: must be a number, not 'heavy'"
    assert session.store.project == FOUR_PHASE


def test_a_grid_is_still_a_level_and_a_bare_column_is_a_log(session):
    assert drop(session, "0,0,0,0\n0,0,0,1\n1,1,1,1\n").store.dialog == "import"
    bare = table("", [[round(y)] for *_, y in samples()])
    assert drop(session.do("dialog"), bare, as_map=True).store.focus.log is None
    assert drop(session.do("dialog"), bare).store.focus.log
    assert session.store.dialog is None


def test_a_log_is_drawn_with_its_difference_and_follows_edits_and_units(session):
    assert drop(session.open(PLAIN).do("export.show"), running_log()).store.dialog is None
    assert session.notice == "Read file.csv: 1 jump; columns time, x, y; y down; 60 rows a second."
    assert "log: up to 35.56 cm below (44.4%)" in session.labels()  # 500 × (4/15)², at its last sample.
    assert "squares: the log · up to 35.56 cm below (44.4%)" in session.labels("timeline")
    dots = session.view("canvas").plot.select_one({"name": "canvas dots"}).data
    squares = [(x, y) for x, y, marker in zip(dots["x"], dots["y"], dots["marker"], strict=True) if marker == "square"]
    assert squares[23] == pytest.approx((preview.feet(session.store)[0] + 60, preview.feet(session.store)[1] + 80))
    assert "log: up to 0.356 m below (44.4%)" in session.set("units", "m").labels()
    assert "log: up to 0.356 m below (44.4%)" not in session.set("character.gravity", "12").labels()
    assert log_group(session.do("log.close")) is None
    assert not any("log" in text for text in session.labels() + session.labels("timeline"))


def test_a_fit_is_one_step_and_gives_way_to_an_edit_or_a_cancel(session):
    drop(session.open(PLAIN), running_log()).do("log.fit")
    assert log_group(session)["note"] == "Fitting…"
    assert [phase.gravity_scale for phase in session.finish_work().store.jump.phases] == [1, 2]
    assert session.notice == "Fitted “ground” with 2 new phases, exactly. Undo takes it back."
    assert log_group(session)["note"] == "The log has the tuning's heights."
    assert session.do("undo").store.project == PLAIN
    session.do("log.fit").set("character.gravity", "900").finish_work()
    assert (session.store.jump, session.notice[:18]) == (PLAIN.jumps[0], "Nothing was fitted")
    session.do("undo").do("log.fit")
    _, command, arguments = log_group(session)["actions"][0]
    assert session.do(command, **arguments).finish_work().store.project == PLAIN
    assert session.do("log.fit").finish_work().store.project != PLAIN


def test_how_a_log_is_read_can_be_corrected(session):
    heights = [two_gravities(n / 30) / 100 for n in range(-5, 25)]
    text = table("b,a", [(y, 7) for y in heights + [y / 2 for y in heights]])
    session.open(PLAIN).do("log.open", name="odd.csv", data=base64.b64encode(text.encode()).decode())
    assert session.notice.startswith("Could not read odd.csv: no jump was found")
    assert log_group(session.set("log.columns", "y, -"))["actions"][0][0] == "Scale by 100"
    assert (
        "It peaks at 80.0 cm, the tuning at 80.0 cm"
        in log_group(session.set("log.scale", "100").set("log.hz", "30"))["note"]
    )
    assert "It peaks at 40.00 cm" in log_group(session.set("log.index", "1"))["note"]
    assert session.set("log.scale", "0").notice.startswith("Scale was not changed: it must be above 0")
    assert log_group(session.set("log.up", "z"))["note"] == "Not shown: it has no column 'z' to be up."


def test_a_logged_tap_moves_the_release_marker(session):
    cut = put(PLAIN, ("jumps", 0, "release_speed_scale"), 0.5)
    # After 0.1 s it is 35 up, and its speed of 300 is halved.
    rows = samples(lambda t: two_gravities(t, down=1000) if t <= 0.1 else 35 + 150 * (t - 0.1) - 500 * (t - 0.1) ** 2)
    drop(session.open(cut), table("t,y", [(t, max(0.0, y)) for _, t, y in rows]))
    assert session.store.focus.hold == pytest.approx(0.1)
    assert "log: the same heights" in session.labels()


def test_a_log_checks_and_corrects_a_game_that_was_only_read(session):
    game = plain(integrator="exact")
    log = table("time,y", [row[1:] for row in samples(lambda time: two_gravities(time, 490, 980, 980), seconds=1.2)])
    apex, *_ = drop(session.open(game), log).do("log.keep").store.project.bindings.measured
    assert (apex.game, apex.tuning) == pytest.approx((490**2 / 1960, 400**2 / 1960), rel=1e-3)
    fitted = session.do("log.fit").finish_work().store.project
    assert fitted.jumps[0].phases[0].launch_speed == pytest.approx(490)
    assert fitted.bindings.numbers == game.bindings.numbers
