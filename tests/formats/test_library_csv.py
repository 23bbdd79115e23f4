import csv
import io
import re

import pytest
from attrs import evolve

from hangtime.editor.starting_points import STARTING_POINTS
from jumpcore import Aim, Coyote, Detector, Event, Goals, InputError, Jump, Key, Knob, Phase, convert_units, simulate
from jumpcore.formats.tables.library_csv import COLUMNS, write_library
from jumpcore.formats.tables.library_merge import merge_library
from jumpcore.model.params import fields
from jumpcore.model.paths import put
from tests.properties import random_cases
from tests.samples import DATA, FOUR_PHASE, project, random_project

NAMES = [
    "=1+1", "+x", "-2", "@SUM(A1)", "＝1", "007", "1-2", "TRUE", "May 3", "'tis", "''", ' a "b", c; d ',  # noqa: RUF001
    "one\ntwo\r\n3", "\ttab", "None", "ground", "Ground", "G round", "跳躍", "跳ぶ", "قفزة", "🦘",
    "x" * 200, "character",
]  # fmt: skip
FULL = Jump(
    name="full", release_speed_scale=0.5, release_speed_cap=0.0, release_above=20,
    release_after=0.05, release_within=0.3, stick_boost=-3.0, steering_lock=0.1, charge_time=0.5,
    uncharged_scale=0.25, run_bonus=0.2, takeoff_speed_scale=1.5,
    phases=(Phase(name="=a", launch_speed=1 / 3, gravity_scale=0.0, released_gravity_scale=2.0, duration=1e-7,
                  until_speed=0.0, ends_on_release=True, min_duration=0.01, forward_speed=-1.0, side_speed=2.0,
                  air_control=0.0, hang=True, animation="Float"), Phase()),
    aim=Aim(mode="apex", angle=10.0, apex=3.0, time=2.0, gravity_scale=2.0, max_speed=900.0),
    detector=Detector(near_forward=0.0, near_up=1.0, far_forward=2.0, far_up=3.0, radius=4.0, distance_weight=0.0,
                      angle_weight=2.0, by_camera=True),
    events=(Event(on="time", time=0.2, cue="-whoosh", surface="ice"), Event(on="land", cue="thud")),
    locks=Goals(**{name: 1.0 + n for n, name in enumerate(fields(Goals))}),
)  # fmt: skip
CURVE = Jump(
    name="curve",
    curve=(
        Key(time=0.0, height=0.0, tangent="free", speed=500.0),
        Key(time=0.3, height=90.0, tangent="broken", speed=0.0, leave_speed=-10.0),
        Key(time=0.6, height=0.0),
    ),
)
RICH = evolve(
    FOUR_PHASE,
    jumps=(*FOUR_PHASE.jumps, FULL, CURVE),
    character=evolve(
        FOUR_PHASE.character, air_jumps=("curve", "full"), coyote=(Coyote(), Coyote(mode="wall", jump="full"))
    ),
)
BARE = project({"launch_speed": 1}, integrator="verlet", hz=30, drag=2)


def rows_of(source):
    return list(csv.DictReader(io.StringIO(write_library(source).lstrip("\ufeff"), newline="")))


def text_of(rows, headers=None, **style):
    out = io.StringIO()
    writer = csv.DictWriter(out, headers or list(rows[0]), extrasaction="ignore", **style)
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue()


def edited(source, row, **cells):
    return text_of([it | cells if it["Row"] == row else it for it in rows_of(source)])


def tuning(source):
    return source.jumps, source.engine, source.character


def test_every_field_of_a_jump_and_every_setting_comes_back():
    for semicolons in (False, True):
        merged = merge_library(BARE, write_library(RICH, semicolons).encode())
        assert tuning(merged.project) == tuning(RICH)
        assert (merged.added, merged.changed) == (("full", "curve"), ("ground",))
    filled = {header for row in rows_of(RICH) for header, cell in row.items() if cell}
    assert filled == {column.header for column in COLUMNS}
    assert merge_library(RICH, write_library(BARE)).project.character == BARE.character


def assert_it_comes_back_to_the_bit(source):
    empty = evolve(BARE, units=source.units, jumps=(evolve(BARE.jumps[0], name=source.jumps[0].name),))
    assert tuning(merge_library(empty, write_library(source)).project) == tuning(source)
    again = merge_library(source, write_library(source))
    assert (again.project, again.summary) == (source, "Nothing differs from the project.")


def test_the_examples_come_back_to_the_bit():
    for point in STARTING_POINTS:
        assert_it_comes_back_to_the_bit(point.project())


@random_cases(20)
def test_any_tuning_comes_back_to_the_bit(rng):
    assert_it_comes_back_to_the_bit(random_project(rng))


def test_names_stay_text_and_row_names_suit_a_data_table():
    source = evolve(BARE, jumps=tuple(evolve(BARE.jumps[0], name=name) for name in NAMES))
    assert {jump.name for jump in merge_library(BARE, write_library(source).encode()).project.jumps} == set(NAMES)
    rows = rows_of(source)
    assert [row["Jump"] for row in rows if re.match(r"[\s=+@＝\d-]|TRUE|May", row["Jump"])] == []  # noqa: RUF001
    keys = [row["Row"].lower() for row in rows]
    assert len(set(keys)) == len(keys)
    assert [key for key in keys if not re.fullmatch(r"[a-z][\w.]{0,99}", key, re.ASCII) or key == "none"] == []
    assert all(None not in row and None not in row.values() for row in rows)
    assert len({column.header.lower() for column in COLUMNS}) == len(COLUMNS)


def test_the_released_columns_keep_their_places():
    released = (DATA / "released-library-header.txt").read_text(encoding="utf-8").strip()
    assert ",".join(rows_of(RICH)[0]).startswith(released)


def test_numbers_are_plain_cells():
    row = next(row for row in rows_of(RICH) if row["Row"] == "full.phase1")
    assert (row["Duration"], row["ForwardSpeed"], row["UntilSpeed"], row["Hang"]) == ("0.0000001", "-1", "0", "TRUE")


def as_excel_keeps(cell):
    return f"{float(cell):.10G}" if re.fullmatch(r"-?[\d.]+", cell) else cell


def with_commas(cell):
    return (
        cell.replace(".", ",")
        if re.fullmatch(r"-?[\d.]+", cell)
        else {"TRUE": "WAHR", "FALSE": "FALSCH"}.get(cell, cell)
    )


def each_cell(rows, change):
    return [{header: change(cell) for header, cell in row.items()} for row in rows]


SAVED = {
    "utf-16 with tabs": lambda rows: text_of(rows, delimiter="\t").encode("utf-16"),
    "german": lambda rows: text_of(each_cell(rows, with_commas), delimiter=";").encode("cp1252"),
    "quoted decimal commas": lambda rows: text_of(each_cell(rows, with_commas)),
    "ten digits": lambda rows: text_of(each_cell(rows, as_excel_keeps)),
    "columns reversed": lambda rows: text_of(rows, list(rows[0])[::-1]),
    "sorted": lambda rows: text_of(sorted(rows, key=lambda row: row["GravityScale"] + row["Row"][::-1])),
    "from unreal": lambda rows: text_of(rows, quoting=csv.QUOTE_ALL).replace('"Row"', "---").replace("TRUE", "True"),
    "title and blank rows": lambda rows: (
        "sep=,\nOur jumps,,\n,,\n" + text_of(rows).replace("\r\nfull", "\r\n,,\r\nfull")
    ),
    "short rows": lambda rows: re.sub(r",+\r\n", "\n", text_of(rows)),
    "typed headers": lambda rows: (
        text_of(rows).replace("LaunchSpeed", " launch speed (cm/s)").replace(",phase,", ",Phase,")
    ),
    "thousands": lambda rows: text_of(rows).replace(",1000,", ',"1,000",'),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_spreadsheets_save_it_reads_like_a_clean_one(way):
    data = SAVED[way](rows_of(RICH))
    assert merge_library(RICH, data).project == RICH
    assert merge_library(BARE, data).project.jump("curve") == CURVE
    assert merge_library(BARE, data).project.jump("ground") == RICH.jump("ground")


def test_an_edit_changes_that_number_alone_and_says_so():
    merged = merge_library(RICH, edited(RICH, "ground.phase2", Duration="0.2"))
    assert merged.project == put(RICH, ("jumps", 0, "phases", 1, "duration"), 0.2)
    assert merged.summary == "“ground”, float: Duration 0.15 → 0.2."
    merged = merge_library(RICH, edited(RICH, "character.coyote_time", Value="0.1"))
    assert (merged.project.character.coyote_time, merged.settings) == (0.1, ("character.coyote_time",))


def test_many_edits_are_summed_up_and_each_is_listed():
    text = (
        "Jump,Part,Name,Value,LaunchSpeed,ReleaseSpeedScale\nground,jump,,,,\uff10\uff0e\uff15\nground,phase,up,,900,\n"
    )
    merged = merge_library(evolve(FOUR_PHASE, knobs=()), text + ",setting,engine.hz,50\n,setting,character.drag,1\n")
    assert merged.summary == "Changed “ground”. Set engine.hz and character.drag."
    assert merged.edits == (
        "“ground”: phases 4 → 1",
        "“ground”: ReleaseSpeedScale blank → 0.5",
        "engine.hz 60 → 50",
        "character.drag blank → 1",
    )


def test_what_the_table_leaves_out_stays():
    rows = [row for row in rows_of(RICH) if row["Jump"] == "full" and row["Part"] == "phase"]
    rows[1]["GravityScale"] = "3"
    merged = merge_library(RICH, text_of(rows, ["Jump", "Part", "GravityScale"]))
    assert merged.project == put(RICH, ("jumps", 1, "phases", 1, "gravity_scale"), 3.0)
    without_events = [row for row in rows_of(RICH) if row["Part"] != "event"]
    assert merge_library(RICH, text_of(without_events)).project.jump("full").events == ()


def test_a_jump_can_be_typed_from_nothing():
    merged = merge_library(BARE, "Jump,Part,LaunchSpeed,GravityScale,UntilSpeed\nhop,phase,300,,0\nhop,phase,,2,\n")
    assert merged.project.jump("hop").phases == (Phase(launch_speed=300, until_speed=0), Phase(gravity_scale=2))
    assert merged.summary == "Added “hop”."


def test_lengths_come_into_the_projects_units():
    metres = convert_units(RICH, "m")
    merged = merge_library(metres, edited(RICH, "ground.phase1", LaunchSpeed="1200"))
    assert merged.project == put(metres, ("jumps", 0, "phases", 0, "launch_speed"), 12.0)
    assert "converted from cm to m" in merged.summary


def test_a_typed_lock_is_solved_for_and_typed_numbers_stand():
    locked = merge_library(FOUR_PHASE, edited(FOUR_PHASE, "ground.jump", LockApexHeight="200")).project
    assert simulate(locked).apex_height == pytest.approx(200, rel=1e-4)
    merged = merge_library(locked, edited(locked, "ground.phase1", LaunchSpeed="500"))
    assert merged.project.jumps[0].phases[0].launch_speed == 500
    assert "misses its locked apex height" in merged.summary


def test_knobs_follow_a_renamed_phase_and_go_with_a_deleted_one():
    knob = Knob(channel=1, cc=1, jump="ground", phase="drop", field="gravity_scale", min=0, max=4)
    source = evolve(FOUR_PHASE, knobs=(knob,))
    assert merge_library(source, edited(source, "ground.phase4", Name="fall")).project.knobs[0].phase == "fall"
    merged = merge_library(source, text_of([row for row in rows_of(source) if row["Name"] != "drop"]))
    assert (merged.project.knobs, merged.notes) == ((), ("Knobs deleted with what they turned: 1.",))


def test_a_misspelt_column_is_pointed_out():
    merged = merge_library(RICH, write_library(RICH).replace("GravityScale", "GravitySclae", 1))
    assert (merged.project, "did you mean GravityScale?" in merged.summary) == (RICH, True)


@pytest.mark.parametrize(
    ("row", "cells", "message"),
    [
        ("ground.phase2", {"Duration": "soon"}, "row 4, column Duration: must be a number, not 'soon'"),
        ("ground.phase2", {"Duration": "#REF!"}, "row 4, column Duration: must be a number"),
        ("ground.phase2", {"Duration": "nan"}, "row 4, column Duration: must be a number"),
        ("ground.phase2", {"Duration": "-1"}, "row 4, column Duration: must be at least 0"),
        ("ground.phase2", {"Hang": "maybe"}, "row 4, column Hang: must be TRUE or FALSE"),
        ("ground.phase2", {"Name": "launch"}, "row 4, column Name: 'launch' is already in use"),
        ("ground.phase2", {"Part": "fase"}, "row 4, column Part: must be one of phase, jump"),
        ("ground.phase2", {"Jump": ""}, "row 4, column Jump: is blank"),
        ("ground.phase2", {"StickBoost": "1"}, "row 4, column StickBoost: belongs in a jump row"),
        ("ground.phase1", {"LaunchSpeed": ""}, "row 3, column LaunchSpeed: the first phase needs a launch speed"),
        ("ground.jump", {"AimMode": "angel"}, "row 2, column AimMode: cannot be 'angel'; did you mean 'angle'?"),
        ("ground.jump", {"DetectorRadius": "4"}, "row 2, column DetectorNearForward: must not be blank"),
        ("ground.jump", {"Jump": "grond"}, "row 2, column Jump: 'grond' is new, and has no phase or key rows"),
        ("full.jump", {"Jump": "ground"}, "row 7, column Jump: 'ground' already has a jump row, row 2"),
        ("curve.key3", {"Time": "0.1"}, "row 15, column Time: must keep the keys in order"),
        ("curve.key3", {"Jump": "ground"}, "row 15: 'ground': curve: cannot be used together with phases"),
        ("engine.hz", {"Value": "0"}, "row 17, column Value: engine.hz: must be at least 1"),
        ("engine.hz", {"Name": "engine.hertz"}, "row 17, column Name: there is no setting 'engine.hertz'; did you"),
        ("character.air_jumps.2", {"Value": "ful"}, "column Value: character.air_jumps.2: there is no jump named"),
    ],
)
def test_an_error_names_the_row_and_the_column(row, cells, message):
    with pytest.raises(InputError, match=re.escape(message)):
        merge_library(RICH, edited(RICH, row, **cells))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "the file is empty"),
        (b"PK\x03\x04rest", "save the sheet as CSV"),
        (b"0,0,1\n1,1,1\n", "no row has the headers Jump and Part"),
        (b"Jump,Part\n", "no rows under them"),
        (b'Jump,Part\na,phase\n"b,phase\n', "row 3: a quote"),
        (b"Jump,Part,LaunchSpeed\na,phase,1,5\n", "row 2: has more cells"),
        (b"Jump,Part,Time,time\n", "row 1, column Time: is there twice"),
        (b"Jump;Part;LaunchSpeed\na;phase;1.500\n", "'1.500' could be 1.500 or 1500"),
        (b"\n" * 200_000, "limit of 100,000 rows"),
        (b"Jump,Part\n" + b"".join(b"j%d,phase\n" % n for n in range(1000)), "1,001 jumps; the limit is 1,000"),
    ],
    ids=range(10),
)
def test_other_files_are_refused_with_the_cause(data, message):
    with pytest.raises(InputError, match=re.escape(message)):
        merge_library(BARE, data)
