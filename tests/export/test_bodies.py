"""The wrappers for Unity and Unreal run one course, on stand-ins for those engines."""

import math
import re
from itertools import pairwise
from statistics import median

import pytest

from jumpcore.export import export
from jumpcore.formats.tables.library_csv import COLUMNS
from tests.export.course import CEILING, COURSE, PROJECT, STEEPEST_DEGREES, WALL
from tests.export.runners import build_cpp, scale_for
from tests.export.tools import HARNESS, run, write
from tests.export.trials import read_rows
from tests.play.stage import stage
from tests.samples import FOUR_PHASE

BODIES = HARNESS / "bodies"


def lay_out(folder, target, complete=True):
    scale, files = scale_for(target)(PROJECT), export(PROJECT, target, complete=complete).files
    lines = [f"{WALL * scale} {CEILING * scale}", *(f"{it.move} {it.jump:d}" for it in COURSE.inputs)]
    write(folder, {**files, "course.txt": "\n".join(lines)})
    return files


def fault(output, target, tolerance):
    return COURSE.fault(read_rows(output, [COURSE])[0], scale_for(target)(PROJECT), tolerance)


def test_the_course_has_all_that_a_body_must_report():
    places, events = zip(*COURSE.expected, strict=True)
    assert len(places) == len(COURSE.inputs)
    assert (max(x for x, _, _ in places), max(y for _, y, _ in places)) == (WALL - 30, CEILING - 100)
    assert [name for tick in events for kind, name in tick if kind in ("launch", "cue")] == [
        "ground", "squelch", "ground", "kick",
    ]  # fmt: skip


def lay_out_open_floor(folder, target, moves):
    """It runs 600 in a second, from a standing start."""
    project = stage()
    scale, files = scale_for(target)(project), export(project, target).files
    lines = [f"{3000 * scale} {3000 * scale}", *(f"{move} 0" for move in moves)]
    write(folder, {**files, "course.txt": "\n".join(lines)})
    return files, scale


def strides(output, scale):
    return [(b - a) / scale for a, b in pairwise(float(x) for x in re.findall(r"^= (\S+)", output, re.M))]


def assert_runs_up_and_down(output, scale):
    """It never leaves the floor, and keeps its horizontal speed."""
    assert output.count(" land:") == 1
    steps = strides(output, scale)
    assert (median(steps[-40:-20]), median(steps[-20:])) == pytest.approx((10, -10), rel=1e-3)


def test_the_unity_components_have_the_editors_floors_until_told_otherwise(tmp_path):
    files, scale = lay_out_open_floor(tmp_path, "unity", [0] * 20 + [1] * 20 + [-1] * 20)
    sources = [*files, BODIES / "UnityEngine.cs", BODIES / "Course.cs"]
    run("mcs", "-define:ENABLE_INPUT_SYSTEM", "-out:course.exe", *sources, folder=tmp_path)

    def on(*arguments):
        return run("mono", "course.exe", *arguments, folder=tmp_path).stdout

    for dimensions in ("2D", "3D"):
        for slope in (20, STEEPEST_DEGREES):
            assert_runs_up_and_down(on(dimensions, slope), scale)
        assert " land:" not in on(dimensions, STEEPEST_DEGREES + 1) + on(dimensions, 50, 45)


def test_a_games_names_and_the_unity_codes_leave_each_other_alone(tmp_path):
    """Each of the code's plain names is given to a type of the game's own, and to one in a package that it imports."""
    files = lay_out(tmp_path, "unity")
    names = re.findall(r"^    \w[\w ]*? (?:class|struct|enum|interface) (\w+)", "".join(files.values()), re.M)
    plain = [name for name in names if not name.startswith("Hangtime")]
    assert {"Motor", "Controls", "IBody", "Integrator"} <= set(plain)
    types, fields = (" ".join(form.format(it) for it in plain) for form in ("class {} {{ }}", "{0} my{0};"))
    games = {
        "Own.cs": types,
        "Imported.cs": f"""using Hangtime; using Package;
            namespace Package {{ {types} }}
            class Hero {{ HangtimeCharacter character; {fields} }}""",
        "Menu.cs": """using System; using Hangtime; using Hangtime.Core; using UnityEngine; using UnityEngine.UI;
            namespace UnityEngine.UI { class Button { } }
            class Menu { Button button; Motor motor; }""",
    }
    write(tmp_path, games)
    for game in games:
        run("mcs", "-target:library", game, *files, BODIES / "UnityEngine.cs", folder=tmp_path)


@pytest.mark.parametrize("input_system", ["ENABLE_LEGACY_INPUT_MANAGER", "ENABLE_INPUT_SYSTEM"])
def test_the_unity_components(input_system, tmp_path):
    sources = [
        *lay_out(tmp_path, "unity", complete="LEGACY" in input_system),
        BODIES / "UnityEngine.cs",
        BODIES / "Course.cs",
    ]
    run("mcs", "-warnaserror", f"-define:{input_system}", "-out:course.exe", *sources, folder=tmp_path)
    for dimensions in ("2D", "3D"):
        assert not fault(run("mono", "course.exe", dimensions, folder=tmp_path).stdout, "unity", 1e-4)


def test_the_unreal_character_follows_a_reimported_table(tmp_path):
    files = lay_out(tmp_path, "unreal")
    engines = {name for text in files.values() for name in re.findall(r'#include "(\w+/.*|.*generated\.h)"', text)}
    members = "".join(f'Row->{it.header} = Cells.at("{it.header}").c_str();\n' for it in COLUMNS[1:])
    before = export(FOUR_PHASE, "unreal").files["HangtimeTuning.csv"]
    write(tmp_path, {**dict.fromkeys(engines, ""), "import.h": members, "before.csv": before})
    sources = [*(name for name in files if name.endswith(".cpp")), BODIES / "course.cpp"]
    # Unreal's precompiled header comes before every file.
    output = run(build_cpp(tmp_path, sources, f"-I{BODIES}", "-include", "CoreMinimal.h"), folder=tmp_path).stdout
    assert not fault(output, "unreal", 1e-4)
    assert output.endswith("landings 3\n")
    steepest = math.degrees(math.acos(float(re.search(r"least floor (.*)", output)[1])))
    assert 0 < steepest - STEEPEST_DEGREES < 0.1
