import json
from itertools import pairwise

import pytest
from attrs import evolve

from hangtime.cli import main
from hangtime.editor.starting_points import STARTING_POINTS
from jumpcore import (
    Input,
    InputError,
    Replay,
    Rules,
    Running,
    View,
    Walls,
    make_link,
    metrics_sheet,
    play_tick,
    playground,
    read_project,
    run_replay,
    spawn,
    write_project,
)
from jumpcore.examples.parts import box, runs_of
from jumpcore.model.edits import remove_jump, set_value
from jumpcore.motion.play.replaying import inputs_of, record
from tests.play.stage import FLOOR, jump, stage
from tests.samples import FOUR_PHASE_FILE

DOUBLE = stage(FLOOR, jumps=[jump("double")], air_jumps=("double",))


@pytest.fixture
def replay(tmp_path, capsys):
    def call(inputs, *more, file=FOUR_PHASE_FILE):
        (tmp_path / "inputs.json").write_text(json.dumps(inputs), encoding="utf-8")
        return main(["replay", str(file), str(tmp_path / "inputs.json"), *more]), *capsys.readouterr()

    return call


def test_the_command_crosses_the_gap_from_the_spawn(replay):
    code, out, err = replay({"inputs": [{"ticks": 28, "move": 1}, {"ticks": 70, "move": 1, "jump": True}]}, "--json")
    positions = json.loads(out)["positions"]
    assert (code, err, len(positions), positions[0], positions[-1]) == (0, "", 98, [110, 0], [pytest.approx(1080), 0])
    assert max(y for _, y in positions) == pytest.approx(152.8, abs=0.05)


def test_the_command_says_on_which_tick_the_attempt_ended(replay):
    code, out, err = replay({"start": [600, 0], "inputs": [{"ticks": 90}]})
    assert (code, len(out.splitlines())) == (0, 91)
    assert "fell out of the level on tick 41," in err  # 225 down takes 0.678 s.


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [
        ({"inputs": [{"ticks": 1, "jmup": True}]}, "inputs[0].jmup: unknown field; did you mean 'jump'?"),
        ({"inputs": [{"ticks": -1}]}, "inputs[0].ticks: must be at least 0"),
        ({"inputs": [{"ticks": 1, "move": 2}]}, "inputs[0].move: must be at most 1"),
        ({"inputs": [{"ticks": 200_000}] * 2}, "the limit is 250,000"),
        ({"start": [1], "inputs": []}, "start: needs at least 2"),
        ({"start": [1, 1e30], "inputs": []}, "start[1]: must be at most"),
        ({"format": 1}, "this is a project"),
    ],
)
def test_bad_input_is_named(replay, inputs, cause):
    code, out, err = replay(inputs)
    assert (code, out, cause in err, "inputs.json" in err) == (2, "", True, True)


def test_a_link_carries_its_replay_to_the_command(capsys):
    link = make_link(DOUBLE, "https://example.com/", View(replay=Replay(inputs=runs_of("30>j"))))
    assert main(["replay", link, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["positions"][-1] == pytest.approx([300, 122.5])
    assert main(["replay", link, "--level", "levle"]) == 2


def test_a_recording_keeps_its_times_and_its_presses_at_another_rate():
    inputs = [Input(1)] * 30 + [Input(1, True)] + [Input()] * 29
    recorded = record(inputs, hz=60)
    assert list(inputs_of(recorded, 60)) == inputs
    assert list(inputs_of(recorded, 120)) == [each for each in inputs for _ in range(2)]
    assert [each.jump for each in inputs_of(recorded, 10)] == [n == 5 for n in range(10)]


def test_a_tick_leaves_the_player_that_it_was_given_alone():
    rules = Rules(DOUBLE, DOUBLE.level())
    player = spawn(rules)
    assert play_tick(rules, player, Input(1, True)) == play_tick(rules, player, Input(1, True)) != player
    assert player == spawn(rules)


@pytest.mark.parametrize("point", [point for point in STARTING_POINTS if point.demo], ids=lambda point: point.name)
def test_renaming_or_removing_a_jump_keeps_an_example_whole(point):
    project = renamed = read_project(write_project(point.project()))
    for index, each in enumerate(project.jumps):
        renamed = set_value(renamed, ("jumps", index, "name"), f"new {each.name}")
    assert run_replay(renamed, point.view().replay) == run_replay(point.project(), point.view().replay)
    while len(project.jumps) > 1:
        gone, project = project.jumps[-1].name, remove_jump(project, len(project.jumps) - 1)
        assert f'": "{gone}"' not in write_project(evolve(project, levels=(), name=None)).split('"jumps": [\n')[0]


def test_a_jump_that_is_not_there_is_refused_by_its_path():
    with pytest.raises(InputError, match=r"character\.walls\.jump: there is no jump named 'kik'"):
        stage(FLOOR, walls=Walls(jump="kik"))
    with pytest.raises(InputError, match=r"levels\[0\]\.solids\[1\]\.spring"):
        stage(FLOOR, evolve(box("pad", 0, 1, 0, 1), spring="boing"))


def test_the_sheet_has_chains_standing_and_running():
    project = evolve(DOUBLE, character=evolve(DOUBLE.character, running=Running(acceleration=1200)))
    rows = {row.jump.name: row for row in metrics_sheet(project, rises=[0, 200]).rows}
    assert list(rows) == [
        "ground",
        "double",
        "ground, standing",
        "ground + double, running",
        "ground + double, standing",
    ]
    # Half a second to get up to speed loses a quarter of a second's run.
    assert rows["ground, standing"].metrics.distance == pytest.approx(450, abs=10)
    both = rows["ground + double, running"]
    assert (both.metrics.apex_height, both.metrics.distance) == pytest.approx((245, 1200), rel=0.02)
    # Pressed at u past the apex, it lands after 1 + u + √(0.5 − u²) seconds, which is most at u = 0.5.
    assert both.gaps[0].greatest == pytest.approx(1200 + 60, abs=2)
    assert (rows["ground"].gaps[1], both.gaps[1].greatest > 700) == (None, True)
    assert len(metrics_sheet(stage(FLOOR)).rows) == 1


def test_the_sheet_counts_a_jump_that_sets_its_own_speed():
    sheet = metrics_sheet(stage(FLOOR, ground=jump("leap", forward_speed=900)), rises=[0])
    assert sheet.rows[0].gaps[0].greatest == pytest.approx(900 + 60)


def test_each_gap_of_a_playground_is_crossed_by_the_jump_that_it_names():
    level = playground(DOUBLE)
    project = evolve(DOUBLE, levels=(level,))
    assert [solid.id for solid in level.solids[1:3]] == ["110 up: ground", "220 up: ground + double, running"]
    platforms = [level.solids[0], *level.solids[3:]]
    assert len(platforms) == 5
    for near, far in pairwise(platforms):
        start = near.bounds[2] + 29, 0
        single, double = (
            run_replay(project, Replay(start=start, inputs=runs_of(text))) for text in ("62>j", "59>j 1> 62>j")
        )
        assert (single[-1][1] == 0) == ("double" not in far.id)
        assert any(y == 0 and x > far.bounds[0] - 30 for x, y, _ in double) or "double" not in far.id
