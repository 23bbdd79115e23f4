"""What an export holds, whatever it does when it runs."""

import re
from pathlib import Path

import pytest
from attrs import evolve

from jumpcore import Coyote, Fixture, InputError, Level, Pickup, Point, Solid, Walls, Zone, merge_library
from jumpcore.examples.parts import box
from jumpcore.export import TARGETS, export
from jumpcore.export.left_out import FOR_THE_EDITOR
from jumpcore.formats.tables.library_csv import COLUMNS
from jumpcore.model.paths import put
from jumpcore.reach.bound.coverage import WITHOUT_MOTION
from tests.play.stage import FLOOR, jump, stage
from tests.samples import FOUR_PHASE

LINK = "https://example.org/jumps/#ht1.abc-_"


def code_of(target, project=FOUR_PHASE, **options):
    return dict(list(export(project, target, **options).files.items())[1:])


@pytest.mark.parametrize("target", ["js", "godot", "unity", "unreal"])
def test_the_motor_has_only_the_abilities_that_the_tuning_uses(target):
    def abilities(**character):
        motor = "".join(text for name, text in code_of(target, stage(**character)).items() if "motor" in name.lower())
        return [
            word
            for word in ("coyote", "pogo", "charge", "ladder", "corner")
            if f"_{word}" in motor or word.title() in motor
        ]

    assert (abilities(), abilities(coyote_time=0.1), abilities(climb_speed=9)) == ([], ["coyote"], ["ladder"])


def test_an_export_of_one_phase_is_as_long_as_the_manual_says():
    def lines(target, names=None, **options):
        files = export(stage(integrator="semi_implicit"), target, LINK, **options).files
        return "".join(files[name] for name in names or files).splitlines()

    manual = (Path(__file__).parents[2] / "docs" / "engine-code.md").read_text(encoding="utf-8")
    for target, title in {"godot": "Godot", "js": "JavaScript", "unity": "Unity", "unreal": "Unreal"}.items():
        assert f"| {title} | {len(lines(target)):,} | {len(lines(target, complete=True)):,} |" in manual
    flat = lines("godot", [f"hangtime_{it}.gd" for it in ("tuning", "body_2d", "motor", "jump", "stepper")])
    code = [line for line in flat if line and not line.lstrip().startswith("#")]
    assert f"{len(flat)} lines, of which {len(code)} are" in manual
    assert len(code) < 400


@pytest.mark.parametrize("target", TARGETS)
def test_a_retune_changes_only_the_first_file_which_has_the_link(target):
    retuned = put(FOUR_PHASE, ("character", "gravity"), 1234)
    (data, *code), (other_data, *other_code) = (
        export(project, target, link).files.items() for project, link in ((FOUR_PHASE, LINK), (retuned, ""))
    )
    assert code == other_code
    assert (data[0], LINK in data[1][:1000], "example.org" in other_data[1]) == (other_data[0], True, False)


@pytest.mark.parametrize("target", ["js", "godot", "unity"])
def test_no_link_can_leave_its_comment(target):
    data = next(iter(export(FOUR_PHASE, target, "https://a.org/\r\nb\u2028c\\").files.values()))
    assert data.splitlines()[2].endswith(" https://a.org/%0D%0Ab%E2%80%A8c%5C")


@pytest.mark.parametrize("target", TARGETS)
def test_code_is_ascii_and_shows_no_trace_of_its_templates(target):
    assert [name for name, text in code_of(target, complete=True).items() if not text.isascii()] == []
    assert not re.search(r"%%|^[ \t]+$|\n\n\n", "".join(code_of(target).values()), re.M)


def test_an_unknown_target_is_refused():
    with pytest.raises(InputError, match="must be one of godot, unity, unreal, js, json"):
        export(FOUR_PHASE, "cryengine")


def test_unreals_row_has_a_member_for_each_column_but_the_row_name():
    files = export(FOUR_PHASE, "unreal").files
    headers = files["HangtimeTuning.csv"].splitlines()[0].split(",")
    assert re.findall(r"UPROPERTY\(.*\)\n\tFString (\w+);", files["HangtimeRow.h"]) == headers[1:]
    assert len(headers) == len(COLUMNS)


def test_unreals_table_merges_back():
    table = export(FOUR_PHASE, "unreal", LINK).files["HangtimeTuning.csv"]
    merged = merge_library(stage(), table)
    assert merged.project.jumps == FOUR_PHASE.jumps


def test_all_that_godot_and_unreal_make_global_has_the_prefix():
    godot, unreal = ("".join(code_of(it, complete=True).values()) for it in ("godot", "unreal"))
    assert re.findall(r"^class_name (\w+)", godot, re.M) == ["HangtimeBody2D", "HangtimeBody3D"]
    assert not re.search(r"^(#\s*define|using namespace)", unreal, re.M)
    declared = re.findall(r"^(?:class|struct|enum(?: class)?|namespace) (\w+)(?!.*;)", _outside_hangtime(unreal), re.M)
    assert sorted(declared) == ["AHangtimeCharacter", "FHangtimeRow", "UHangtimeMovementComponent"]


def _outside_hangtime(code):
    kept, depth = "", 0
    for line in code.splitlines(keepends=True):
        if depth:
            depth += line.count("{") - line.count("}")
            depth *= depth > 1
        elif re.match(r"namespace Hangtime\b", line):
            depth = 1
        else:
            kept += line
    return kept


@pytest.mark.parametrize(
    ("kind", "points", "listed"),
    [
        ("solid", ((0, 0), (9, 0), (9, 9)), ["js"]),
        ("one_way", ((0, 0), (9, 3)), ["js"]),
        ("solid", ((0, 0), (9, 0), (9, 9), (0, 9)), []),
        ("hazard", ((0, 0), (9, 0), (9, 9)), []),
    ],
)
def test_slopes_are_listed_for_phaser_alone(kind, points, listed):
    project = stage(Solid(kind=kind, points=points))
    assert [it for it in TARGETS if "Slopes in “level”" in "".join(export(project, it).left_out)] == listed


def test_a_field_that_moves_nothing_is_not_listed_as_left_out():
    """A floor's surface is the exception, since the game must tag it for the cues."""
    still = {(owner, name) for owner in (Level, Solid) for name in WITHOUT_MOTION[owner].split()}
    assert still - FOR_THE_EDITOR == {(Solid, "surface")}
    assert export(stage(FLOOR, level={"spawn_marked": True}), "godot").left_out == ()


def test_a_pickup_is_listed_as_left_out_only_if_it_unlocks_an_ability():
    coin = Pickup(id="coin", x=0, y=0, width=9, height=9)
    plain, locked = (stage(FLOOR, level={"pickups": (it,)}) for it in (coin, evolve(coin, unlocks="air_jump")))
    assert export(plain, "godot").left_out == ()
    (sentence,) = export(locked, "godot").left_out
    assert re.fullmatch("Unlocking in .* is left out: the code has every ability from the start.", sentence)


def test_what_the_code_does_not_do_is_listed():
    project = stage(
        evolve(FLOOR, kind="ladder"),
        evolve(box("pad", 0, 9, 0, 9), spring="ground"),
        jumps=(jump("sidestep", side_speed=100),),
        level={
            "fixtures": (Fixture(name="bar", kind="pole", points=(Point(x=0, y=9),)),),
            "zones": (Zone(id="pool", x=0, y=0, width=9, height=9, gravity_scale=0.5),),
        },
        corner_correction=4,
        walls=Walls(ledge_grab=10),
        coyote=(Coyote(mode="rail", duration=0.1),),
    )
    topics = {target: [it.split()[0] for it in export(project, target).left_out] for target in TARGETS}
    in_3d = ["Zones", "Poles", "Spring", "Coyote", "Where"]
    in_2d = [*in_3d, "Sideways"]
    assert topics == {
        "godot": in_2d,
        "unity": in_2d,
        "unreal": in_3d,
        "js": in_2d,
        "json": ["Spring", "Fixtures", "Zones"],
    }
    assert [export(FOUR_PHASE, target).left_out for target in TARGETS] == [()] * len(TARGETS)
