"""Each target's engine-free code, compiled and run against the core."""

from collections import Counter
from random import Random

import pytest
from attrs import evolve

from jumpcore import Jump, Key
from jumpcore.export import export
from tests.export.cases import groups, running_trials, trials_of, with_few_parts
from tests.export.runners import MODULES, RUNNERS, Build, scale_for
from tests.export.tools import run, write
from tests.export.trials import read_rows
from tests.play.stage import changed, jump, stage

TRIMMED = {"js": 14, "godot": 10, "unity": 6, "unreal": 1}
"""How many random choices of parts each language builds. A build in C++ takes seconds."""


def builds(target):
    """The plainest export, those with a few parts, and then the complete code, which runs every other trial.

    The plainest must still aim, and bounce off a floor that the game has made a spring.
    """
    plain = [stage(jumps=(jump("boing", 611),), integrator=it, gravity=977) for it in ("semi_implicit", "exact")][
        : 1 + (target != "unreal")
    ]
    trimmed = [list(trials_of("plain", it, Random(4))) for it in plain]
    trimmed += map(with_few_parts, range(TRIMMED[target]))
    if target != "unreal":
        trimmed += [running_trials(Random(2), ["sprint", *more]) for more in ([], ["steering"])]
    return [*map(Build, trimmed), Build([trial for group in groups().values() for trial in group], complete=True)]


def assert_moves_as_the_core_does(target, output, built):
    trials = [trial for build in built for trial in build.trials]
    rows, scale = read_rows(output, trials), scale_for(target)
    faults = [trial.fault(own, scale(trial.project)) for trial, own in zip(trials, rows, strict=True)]
    assert not any(faults), "\n".join(filter(None, faults))


@pytest.mark.parametrize("target", ["js", "godot", "unity"])
def test_the_code_moves_as_the_core_does_and_tells_of_the_same_events(target, tmp_path):
    built = builds(target)
    assert_moves_as_the_core_does(target, RUNNERS[target](tmp_path, built), built)


def test_the_climbing_trials_grab_ledges_and_ladders_and_are_moved_round_corners():
    trials = groups()["climbing"]
    grabs = Counter(name for it in trials for _, events in it.expected for kind, name in events if kind == "grab")
    assert min(grabs["ledge"], grabs["ladder"]) >= 8
    without = (evolve(it, project=changed(it.project, corner_correction=None)) for it in trials)
    assert any(it.expected != other.expected for it, other in zip(trials, without, strict=True))


def test_jump_js_needs_no_arguments_and_names_a_jump_that_it_lacks(tmp_path):
    script = """
        import { Jump } from "./jump.js";
        const jump = new Jump();
        jump.start("ground");
        let height = 0;
        for (let tick = 0; tick < 30; tick++) height += jump.step(true);
        console.log(height.toFixed(6));
        try { jump.start("Ground"); } catch (error) { console.log(error.message); }
    """
    write(tmp_path, {**export(stage(), "js").files, **MODULES, "main.js": script})
    printed = run("node", "main.js", folder=tmp_path).stdout
    assert printed.splitlines() == [f"{490**2 / (2 * 980):.6f}", 'The tuning has no jump named "Ground"']


def test_unreals_code_moves_as_the_core_does_and_says_what_is_wrong_with_an_edited_table(tmp_path):
    arc = Jump(name="arc", curve=(Key(time=0, height=0), Key(time=0.25, height=90), Key(time=0.5, height=0)))
    files = export(stage(jumps=(jump("double", 300), arc), air_jumps=("double",)), "unreal", "https://a.org/#1").files
    table = files["HangtimeTuning.csv"]
    edits = {
        (",490,", ", 4.9E+02 ,"): "",
        (",exact,", ",Semi-implicit,"): "",
        (",490,", ',"4,9",'): "row ground.phase1: LaunchSpeed must be a number with a decimal point, not 4,9",
        (",490,", ",,"): "row ground.phase1: LaunchSpeed is missing",
        (",FALSE,0,", ",maybe,0,"): "row ground.phase1: EndsOnRelease cannot be maybe",
        ("ground,phase", "ground,faze"): "row ground.phase1: Part cannot be faze",
        ("double,jump", "ground,jump"): "row double.jump: Jump is there twice",
        ("double,phase", "arc,phase"): "row double.jump: Jump needs either phases, or two keys or more",
        ("arc,key,2", "ark,key,2"): "row arc.key2: Jump names a jump that is not in the table: ark",
        (",0.25,90,", ",0.75,90,"): "row arc.key3: Time must be after the last key's",
        (".1,double", ".1,Double"): "the setting character.air_jumps.1 names a jump that is not in the table: Double",
        ("hz,60", "hz,0"): "the setting engine.hz is out of range: 0",
        ("gravity,980", "gravity,"): "the setting character.gravity is missing",
        ("units,cm", "units,px"): "the setting units must be cm; export the table for Unreal",
        (table.partition("\n")[2], ""): "the table has no jump",
    }
    plain = export(stage(integrator="verlet"), "unreal").files["HangtimeTuning.csv"]
    lacks = "needs code that is not here: {}. Export all of the files again.".format
    too_much = {
        plain.replace("pogo.ticks,15", "pogo.ticks,15.0"): "",
        plain.replace("coyote_time,,", "coyote_time,0.1,"): f"the setting character.coyote_time {lacks('coyote time')}",
        plain.replace(",verlet,", ",exact,"): f"the setting engine.integrator {lacks('exact')}",
        plain.replace(",FALSE,0,", ",TRUE,0,"): f"row ground.phase1: EndsOnRelease {lacks('phases')}",
        table: f"row arc.key1: Part {lacks('curves')}",
    }
    built, edited = builds("unreal"), [table.replace(*edit, 1) for edit in edits]
    assert table not in edited
    for number, tables in ((0, too_much), (len(built) - 1, edited)):
        write(tmp_path / f"Build{number}", {f"faulty{n}.csv": text for n, text in enumerate(tables)})
    output = RUNNERS["unreal"](tmp_path, built)
    faults = [line.removeprefix("fault: ") for line in output.splitlines() if line.startswith("fault: ")]
    assert faults == [*too_much.values(), *edits.values()]
    assert_moves_as_the_core_does("unreal", output, built)
