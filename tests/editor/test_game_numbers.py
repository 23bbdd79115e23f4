import base64
import json
import math

import pytest
from attrs import evolve

from hangtime.editor.features.game_numbers.refusal import describe_lines
from hangtime.embed import Embed
from jumpcore import Check, Level, Phase, Solid, read_link, simulate, write_project
from jumpcore.game.turning.following import strayed
from jumpcore.model.bindings import Actions, Binding, GameNumber
from jumpcore.model.paths import put, put_all
from tests.editor.session import Session
from tests.game.bound import bound, double_jump, height_and_time, plain
from tests.game.test_turning import LAUNCH, peak, tuned

JUMP = ["bindings", "numbers", 0, "tuned"]


def opened(project):
    return Session().open(project)


def rows(session):
    return {row["path"]: row for group in session.view("inspector").describe() for row in group["fields"]}


def test_the_inspector_leads_with_the_games_numbers():
    session = opened(double_jump()).do("number.set", path=JUMP, value="-800")
    first, found = session.view("inspector").describe()[0], rows(session)
    labels = ["JUMP", "velocity.y *= 0.6", "TERMINAL", "SPEED", "COYOTE", "gravity"]
    assert [row["label"] for row in first["fields"]] == labels
    assert (first["fields"][0]["back"][0], first["note"]) == ("-725", "Read from the source, not measured.")
    assert "every rigid body" in first["fields"][-1]["caption"]
    assert (found[LAUNCH]["value"], found[LAUNCH]["follows"]) == ("800", "JUMP")
    assert found[*LAUNCH[:-1], "gravity_scale"]["follows"] == ""
    assert "follows" not in found["character", "width"]
    assert session.do("number.back", name="JUMP").store.project == double_jump()


def drag_apex(session):
    top = simulate(session.store.project).flight.apex.position
    session.drag_in_level(top[:2], (top[0], top[1] * 1.2))


def drag_landing(session):
    end = simulate(session.store.project).flight.end.position
    session.drag_in_level(end[:2], (end[0] * 0.8, 0))


def drag_field(command, path):
    return lambda it: it.do(command, path=path).do("field.drag", pixels=9).do("field.drag", pixels=20).do("gesture.end")


@pytest.mark.parametrize("make", [double_jump, height_and_time])
@pytest.mark.parametrize(
    "edit",
    [
        drag_apex,
        drag_landing,
        lambda it: it.drag_in_time("clips", simulate(it.store.project).air_time, 0.5),
        lambda it: it.do("goal.set", path=["goal", "apex_time"], value="0.3"),
        lambda it: it.do("feel.slide", snappier=0.2).do("feel.slide", snappier=0.5).do("gesture.end"),
        lambda it: it.set("character.gravity", "1500"),
        lambda it: it.do("number.step", path=JUMP, steps=1),
        drag_field("goal.grab", ["goal", "apex_height"]),
        drag_field("field.grab", list(LAUNCH)),
        drag_field("number.grab", JUMP),
    ],
)
def test_each_way_to_edit_turns_numbers_in_one_step(make, edit):
    session = opened(make())
    edit(session)
    project = session.store.project
    assert tuned(project)
    assert not strayed(project)
    assert [phase.gravity_scale for phase in project.jumps[0].phases] == [1]
    assert session.do("undo").store.project == make()


def test_a_feel_slider_counts_from_where_it_started():
    session = opened(plain()).do("feel.slide", snappier=1.0).do("gesture.end")
    numbers = tuned(session.store.project)
    assert peak(-numbers["JUMP"], numbers["gravity"]) == (pytest.approx(peak(400, 980)[0], rel=0.004), 12)
    assert tuned(session.do("feel.slide", snappier=0.0).store.project) == {}


@pytest.mark.parametrize("more", [0.6, -0.4])
def test_more_hang_turns_the_numbers_of_a_game_that_has_some(more):
    project = plain()
    hang = GameNumber(name="HANG", file="player/player.gd", key="HANG", saved=0.5)
    speed = evolve(hang, name="NEAR", key="NEAR", saved=100.0)
    rise = evolve(project.jumps[0].phases[0], until_speed=100.0)
    own = [("flight", "until_speed", "NEAR"), ("hang", "until_speed", "-NEAR"), ("hang", "gravity_scale", "HANG")]
    fields = (Binding(jump="ground", phase=phase, field=field, formula=formula) for phase, field, formula in own)
    project = put_all(
        project,
        {
            ("jumps", 0, "phases"): (rise, Phase(name="hang", gravity_scale=0.5, until_speed=-100.0)),
            ("bindings", "numbers"): (*project.bindings.numbers, hang, speed),
            ("bindings", "fields"): (*project.bindings.fields, *fields),
        },
    )
    session = opened(project).do("feel.slide", more_hang=more)
    assert tuned(session.store.project)["HANG"] == pytest.approx(0.5 / 2.5**more, rel=0.02), session.notice
    assert simulate(session.store.project).apex_height == pytest.approx(simulate(project).apex_height, rel=0.004)
    assert tuned(session.store.project).keys() == {"JUMP", "HANG", "NEAR"}


def test_a_lock_is_held_by_the_other_numbers_or_refuses():
    session = opened(plain()).do("goal.lock", name="apex_height").do("number.set", path=JUMP, value="-500")
    assert peak(500, tuned(session.store.project)["gravity"])[0] == pytest.approx(peak(400, 980)[0], rel=0.004)
    assert session.pane("canvasbar")["warnings"] == []
    session.do("goal.lock", name="apex_time").do("number.set", path=JUMP, value="-700")
    assert "is locked at" in session.notice
    assert tuned(session.store.project)["JUMP"] == -500


@pytest.mark.parametrize(
    ("command", "arguments", "cause", "code"),
    [
        ("phase.add", {}, "which phases “ground” has", "HANG_GRAVITY_SCALE := 0.5"),
        (
            "field.add",
            {"path": ["jumps", 0, "release_speed_scale"]},
            "no number for the release cut",
            '("say \\"hop\\"")',
        ),
        ("field.add", {"path": ["character", "air_jumps"]}, "air jumps", "AIR_JUMPS := 1"),
        ("field.add", {"path": ["character", "coyote_time"]}, "coyote time", "In place of -400.0, put your own name"),
        ("field.add", {"path": ["character", "glide"]}, "glide", "GLIDE_FALL_SPEED"),
        ("field.set", {"path": ["engine", "hz"], "value": "120"}, "steps at 60 Hz", "ticks_per_second=120"),
        ("field.set", {"path": ["profile"], "value": "unity_2d"}, "engine decides how it steps", ""),
        ("feel.slide", {"more_hang": 0.5}, "a phase near the top", "HANG_SPEED"),
        ("feel.slide", {"heavier_fall": 1.0}, "sets the fall apart", "FALL_GRAVITY_SCALE := 4.0"),
        ("goal.set", {"path": ["goal", "tapped_height"], "value": "30"}, "makes a tap lower", "RELEASE_CUT := 0.5"),
        ("jump.convert", {}, "no curve", ""),
    ],
)
def test_an_edit_that_the_game_cannot_express_offers_its_lines(command, arguments, cause, code):
    project = put(plain(), ("bindings", "actions"), Actions(jump='say "hop"'))
    session = opened(project).do(command, **arguments).do("gesture.end")
    assert session.store.project == project
    assert cause in session.notice
    assert session.pane("dialogs")["wayOut"]
    assert code in describe_lines(session.store)["code"]
    assert session.do("number.untie").do(command, **arguments).store.project.bindings is None
    assert cause not in session.notice


def test_what_is_no_part_of_the_games_movement_stays_free():
    session = opened(double_jump())
    for path, value in [
        ("jumps.1.name", "second"), ("jumps.0.phases.0.name", "up"), ("character.width", "20"),
        ("jumps.0.aim.angle", "30"), ("units", "m"), ("units", "px"), ("name", "Mine"),
    ]:  # fmt: skip
        assert not session.set(path, value).store.notice or not session.store.notice.error
    session.do("event.add").do("jump.add").do("goal.set", path=["goal", "apex_height"], value="300")
    project = session.store.project
    assert (project.jumps[1].name, project.character.width, len(project.jumps[0].events)) == ("second", 20, 1)
    assert simulate(project, project.jumps[-1].name).apex_height == pytest.approx(300, rel=1e-3)
    assert (tuned(project), strayed(project)) == ({}, {})


def test_a_knob_is_learned_on_a_games_number_and_goes_when_it_is_untied():
    session = opened(plain(whole=["JUMP"])).do("midi.learn", target=JUMP)
    session.do("midi.receive", messages=[[0xB0, 20, value] for value in (50, 53, 55, 60, 70)])
    session.do("midi.receive", messages=[[0xB0, 20, 127]]).do("gesture.end")
    assert [(knob.field, knob.max) for knob in session.store.project.knobs] == [("game.JUMP", -800)]
    assert session.store.jump.phases[0].launch_speed == 800
    assert session.pane("midi")["knobs"][0]["turns"] == "JUMP"
    assert session.do("number.untie").store.project.knobs == ()
    assert tuned(session.do("undo").store.project) == {"JUMP": -800}


def test_the_range_where_checks_hold_is_found_by_turning_the_numbers():
    """One number gives both jumps, so each needs half of the ledge's height. Stepping costs half a tick of gravity."""
    project = bound({"jump_speed": "JUMP", "air_jumps": "1", "gravity": "980", "run_speed": "200"}, {"JUMP": -400.0})
    solids = Solid(id="floor", x=0, y=-10, width=300, height=10), Solid(id="ledge", x=300, y=-10, width=99, height=110)
    level = Level(name="one", solids=solids, checks=(Check(start="floor", end="ledge", expect="reachable"),))
    session = opened(evolve(project, levels=(level,)))
    for path, index, least in [(JUMP, 5, -math.sqrt(980 * 100) - 980 / 120), (["goal", "apex_height"], 3, 50)]:
        found = rows(session.do("field.range", path=path).finish_work())[tuple(path)]["range"]
        assert float(found.split()[index].replace("−", "-")) == pytest.approx(least, rel=0.03)


def test_a_long_line_of_code_is_cut_to_the_number():
    project = put(double_jump(), ("bindings", "numbers", 3, "code"), "velocity.y = data.jump_velocity * 0.6 + lift2")
    assert rows(opened(project))["bindings", "numbers", 3, "tuned"]["label"] == "…jump_velocity * 0.6"


def test_a_file_whose_fields_and_numbers_disagree_still_opens():
    session = opened(put(double_jump(), LAUNCH, 800.0))
    assert (tuned(session.store.project), "JUMP is now -800" in session.notice) == ({"JUMP": -800}, True)
    session.open(put(put(double_jump(), LAUNCH, 800.0), ("jumps", 1, *LAUNCH[2:]), 600.0))
    assert (session.store.project, "follow the same numbers" in session.notice) == (double_jump(), True)


def test_a_merged_table_turns_the_numbers():
    from jumpcore.formats.tables.library_csv import write_library

    table = write_library(put(plain(), LAUNCH, 450.0)).encode()
    session = opened(plain()).do("table.merge", name="jumps.csv", data=base64.b64encode(table).decode())
    assert tuned(session.store.project) == {"JUMP": -450}


def test_an_embeds_slider_turns_the_numbers():
    data = base64.b64encode(write_project(plain()).encode()).decode()
    embed = Embed(json.dumps({"data": data, "sliders": ["phase.flight.gravity_scale", "character.gravity"]}))
    assert json.loads(embed.start())["missingSliders"] == 1
    reply = json.loads(embed.handle(json.dumps([["slide", {"index": 0, "value": 1200}]])))
    assert tuned(read_link(f"http://localhost/#{reply['payload']}")[0]) == {"gravity": 1200}
