"""The three modes, the agent and markers, without a browser."""

import json
import math

import pytest
from attrs import evolve

from jumpcore import Project, read_project, write_project
from jumpcore.design.edits.pins import baseline_of, pin_of
from jumpcore.model.references import without_jumps
from tests.editor.opening import opened


def test_each_mode_draws_and_selects_only_its_own_things(session):
    assert {"pickup", "take-off"} <= set(session.labels())
    target = session.store.level.targets[0].end
    for mode in ("reach", "ai"):
        session.do("canvas.mode", mode=mode).drag_in_level((target.x, target.y), (0, 200))
        assert not {"pickup", "take-off"} & set(session.labels())
        assert not session.store.history.past
    assert session.do("tool", name="target").store.camera.mode == "tune"


def test_an_agent_is_placed_dragged_and_deleted(session):
    session.do("tool.ai", name="agent").drag_in_level((0, 0), (0, 0)).drag_in_level((700, 0), (700, 0))
    assert (session.store.tool, "chosen" in session.labels()) == ("select", True)
    steps, pixel = len(session.store.history.past), session.store.camera.to_pixel
    session.drag("canvas", pixel((0, 0)), pixel((-280, 0)), release=False)
    assert "chosen" not in session.labels() and any(text.endswith("from the gap") for text in session.labels())
    assert len(session.do("gesture.end").store.history.past) == steps + 1
    assert read_project(write_project(session.store.project)) == session.store.project
    assert session.do("item.delete").store.level.agent is None
    assert session.do("undo").do("undo").store.level.agent.start.x == 0


def test_the_example_opens_in_ai_mode_and_exports_its_links():
    session = opened("AI jumps").finish_work()
    speed = math.sqrt(980 * 650**2 / (650 - 60))  # At 45°, to 650 away and 60 up.
    assert any(text.startswith(f"{speed:.1f} cm/s · 45.0°") for text in session.labels())
    (download,) = session.do("ai.export").effects("download")
    pairs = {(link["from"]["solid"], link["to"]["solid"]) for link in json.loads(download["text"])["links"]}
    assert {("near side", "far side"), ("islet", "near side")} <= pairs
    assert ("far side", "pillar") not in pairs
    assert session.do("file.new", index=0).store.camera.mode == "tune"


def test_an_export_can_be_cancelled():
    session = opened("AI jumps").do("ai.export")
    work = session.pane("canvasbar")["work"]
    assert session.do("work.cancel", kinds=work["kinds"]).effects("download") == []


def test_a_marker_follows_the_tuning():
    session = opened("AI jumps").do("tool.reach", name="marker").drag_in_level((100, 0), (-100, 0))
    assert session.store.level.markers[0].facing == "left"
    session.set("jumps.0.phases.0.launch_speed", "392")
    assert f"{392**2 / 1960:.1f} cm high · 480.0 cm far" in session.labels()
    assert len(session.do("item.duplicate").do("item.nudge", dx=1, dy=0).store.level.markers) == 2
    assert [marker.name for marker in session.do("item.delete").store.level.markers] == ["marker"]


@pytest.mark.parametrize("selected", [0, 1])
def test_a_pin_holds_the_whole_tuning_and_an_old_one_its_jump(selected):
    project = opened("Run and double jump").store.project
    jump, heavy = project.jumps[selected], evolve(project.character, gravity=5000)
    changed = evolve(project, character=heavy, jumps=tuple(evolve(j, release_speed_cap=1.0) for j in project.jumps))
    whole = baseline_of(pin_of(project, jump), evolve(changed, character=without_jumps(heavy)))
    assert (whole.character, whole.jumps) == (project.character, project.jumps)
    old = Project(units="cm", engine=project.engine, character=without_jumps(project.character), jumps=(jump,))
    partly = baseline_of(old, changed)
    assert partly.character == project.character
    assert (partly.jumps[selected], partly.jumps[1 - selected]) == (jump, changed.jumps[1 - selected])
