import json

import pytest
from attrs import evolve

from hangtime import embed
from hangtime.cli import main
from hangtime.editor import preview
from hangtime.editor.features.timeline.keys import handles
from hangtime.editor.features.timeline.layout import lay_out
from hangtime.editor.starting_points import STARTING_POINTS
from jumpcore import Knob, make_link, metrics_sheet, read_link, read_project, write_project
from jumpcore.formats.sharing.poster import poster
from jumpcore.formats.sheet import WRITERS
from jumpcore.formats.theme import CURVE_COLOUR, LIGHT
from jumpcore.model import Key
from jumpcore.model.paths import put

DRAWN = next(point for point in STARTING_POINTS if point.name == "Drawn curve").project()


@pytest.fixture
def drawn(session):
    return session.open(DRAWN)


def select(session, index):
    return session.do("jump.select", index=0, phase=index)


def test_a_key_follows_the_pointer_and_stops_at_its_neighbour(drawn):
    layout = lay_out(drawn.store)
    drawn.drag("timeline", layout.point(0.38, 160), layout.point(0.3, 172), release=False)
    key = drawn.store.jump.curve[1]
    assert lay_out(drawn.store).point(key.time, key.height) == pytest.approx(layout.point(0.3, 172), abs=1)
    assert preview.metrics(drawn.store).apex_height == key.height
    drawn.do("pointer.move", x=layout.x(0.8), y=layout.y(131)).do("gesture.end")
    assert drawn.store.jump.curve[1] == Key(time=0.6199, height=130)
    assert drawn.do("undo").store.project == DRAWN


def test_a_handle_sets_the_speed_and_alt_breaks_it(drawn):
    layout = lay_out(select(drawn, 1).store)
    drawn.drag("timeline", handles(layout, drawn.store.jump, 1)[1], layout.point(0.48, 170))
    key = drawn.store.jump.curve[1]
    assert (key.tangent, key.speed) == ("free", pytest.approx(100, abs=5))
    layout = lay_out(drawn.store)
    drawn.drag("timeline", handles(layout, drawn.store.jump, 1)[0], layout.point(0.28, 130), alt=True)
    broken = drawn.store.jump.curve[1]
    assert (broken.tangent, broken.speed, broken.leave_speed) == ("broken", pytest.approx(300, abs=5), key.speed)


def test_the_keyboard_does_it_all(drawn):
    drawn.do("phase.next", by=1).do("phase.stretch", by=3).do("key.move", up=-1).do("phase.move", by=1)
    assert drawn.do("key.turn", by=-1).store.jump.curve[1] == Key(
        time=0.43, height=159, tangent="broken", speed=10, leave_speed=0
    )
    assert drawn.do("key.mode").store.jump.curve[1] == Key(time=0.43, height=159)
    assert drawn.do("phase.add").store.jump.curve[drawn.store.focus.phase].time == 0.525
    assert len(drawn.do("phase.delete").store.jump.curve) == 4
    assert drawn.do("phase.rename").effects("focus")[-1]["path"] == ("jumps", 0, "curve", 2, "height")


def test_a_double_click_adds_a_key_on_or_off_the_curve(drawn):
    layout = lay_out(drawn.store)
    assert drawn.do("timeline.double", x=layout.x(0.5), y=layout.y(155)).store.jump.curve[2].tangent == "free"
    key = drawn.do("timeline.double", x=layout.x(0.2), y=layout.y(40)).store.jump.curve[1]
    assert (key.time, key.height, key.tangent) == (0.2, pytest.approx(40, abs=1), "auto")


def test_a_key_after_the_last_goes_on_the_fall(drawn):
    before = preview.metrics(select(drawn, 3).do("phase.delete").store)
    after = preview.metrics(drawn.do("playhead.step", by=48).do("key.add").store)
    assert drawn.store.jump.curve[-1].time == 0.8
    assert after.heights == pytest.approx(before.heights)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda s: s.do("phase.delete"), "take-off, and cannot be deleted"),
        (lambda s: s.do("key.move", up=1), "stays at time 0"),
        (lambda s: s.set("jumps.0.curve.1.time", "0.7"), "Time was not changed: it must keep the keys in order"),
        (lambda s: s.set("jumps.0.curve.0.speed", ""), "is needed for free tangents"),
    ],
)
def test_a_bad_edit_changes_nothing_and_says_why(drawn, edit, message):
    assert message in edit(drawn).notice
    assert drawn.store.project == DRAWN


def test_the_inspector_shows_the_numbers_that_count(drawn):
    def shown():
        group = next(group for group in drawn.view("inspector").describe() if group["id"] == "key")
        return [row["path"][-1] for row in group["fields"]]

    assert shown() == ["tangent", "speed"]
    select(drawn, 2).set("jumps.0.curve.2.tangent", "broken")
    assert shown() == ["time", "height", "tangent", "speed", "leave_speed"]
    assert drawn.store.jump.curve[2].leave_speed == pytest.approx(-160 / 0.47)


def test_a_fit_that_the_fall_cap_makes_late_says_so(session):
    keys = (Key(time=0, height=0), Key(time=0.3, height=300), Key(time=0.5, height=0))
    project = session.store.project
    project = evolve(project, jumps=(evolve(project.jumps[0], phases=(), curve=keys), *project.jumps[1:]))
    assert "air time" not in session.open(project).do("jump.convert").notice
    notice = session.open(project).set("character.max_fall_speed", "300").do("jump.convert").notice
    assert "The air time goes from 0.500 s to 1." in notice and "faster than the fall cap" in notice


def test_converting_says_what_went_and_shows_the_error_until_the_next_edit(session):
    knobs = (
        Knob(channel=1, cc=1, jump="ground", phase="launch", field="launch_speed", min=0, max=9),
        Knob(channel=1, cc=2, field="gravity", min=1, max=9),
    )
    project = evolve(session.store.project, knobs=knobs)
    session.open(project).do("jump.convert")
    assert "Knobs deleted with its phases: 1" in session.notice and "release cut" in session.notice
    assert session.store.project.knobs == knobs[1:]

    def error_shown():
        return any("error up to" in text for text in session.labels("timeline"))

    assert "is now 2 phases (error up to" in session.do("jump.convert", count=2).notice
    assert error_shown()
    session.set("character.run_speed", "500")
    assert not error_shown()
    session.do("undo")
    assert error_shown()
    assert session.do("undo").do("undo").store.project == project


def test_what_the_solver_moved_is_marked(session):
    def marks():
        dots = session.view("timeline").plot.select_one({"name": "timeline dots"}).data
        return list(dots["line_color"]).count(session.store.theme.accent)

    for project, path in ((session.store.project, ("phases", 1, "gravity_scale")), (DRAWN, ("curve", 2, "height"))):
        jump = session.open(project).store.jump
        assert marks() == 0
        session.store._apply(put(project, ("jumps", 0, *path), 2.0), jump)
        session.do("redraw")
        assert marks() == 1


def test_a_curve_is_saved_shared_and_measured_everywhere(capsys):
    link = make_link(DRAWN, "https://example.org/")
    assert read_project(write_project(DRAWN)) == read_link(link)[0] == DRAWN
    assert [stroke[0] for stroke in poster(DRAWN)[4]] == [CURVE_COLOUR]
    sheet = metrics_sheet(put(DRAWN, ("jumps", 0, "release_speed_scale"), None), rises=[130, 161])
    assert [gap and gap.greatest for gap in sheet.rows[0].gaps] == [pytest.approx(600 * 0.62 + 60, abs=1), None]
    assert f'stroke="{LIGHT.phases[CURVE_COLOUR]}"' in WRITERS["svg"](sheet)

    bridge = embed.connect(json.dumps({"link": link, "sliders": ["key.2.height"]}))
    assert json.loads(bridge.start())["sliders"][0]["label"] == "Height · key 2"
    assert json.loads(bridge.handle('[["slide", {"index": 0, "value": 200}]]'))["poster"][2][0][0] == 200

    assert main(["simulate", link, "--hz", "10", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["apex_height"], max(result["heights"]), result["air_time"]) == (160, 160, pytest.approx(0.85))


def test_knobs_turn_keys_and_stay_with_them(drawn):
    drawn.do("midi.map_eight").do("midi.receive", messages=[[0xB0, 16, value] for value in range(128)])
    assert drawn.store.jump.curve[1].height == drawn.store.project.knobs[0].max == 500

    def turned():
        return [knob.field for knob in drawn.store.project.knobs if knob.field.endswith("height")]

    drawn.do("midi.show", shown=True).do("key.add")
    assert turned() == ["curve.2.height", "curve.3.height", "curve.4.height"]
    assert "Knobs deleted with the key: 2" in select(drawn, 3).do("phase.delete").notice
    assert turned() == ["curve.2.height", "curve.3.height"]
    assert "Knobs deleted with its keys: 6" in drawn.do("jump.convert").notice
    with pytest.raises(ValueError, match="names a key that is not there"):
        evolve(DRAWN, knobs=(Knob(channel=1, cc=1, jump="ground", field="curve.4.time", min=0, max=1),))
