import json
import re

import pytest

from jumpcore import InputError, read_project, write_project
from tests.properties import random_cases
from tests.samples import FOUR_PHASE, FOUR_PHASE_FILE, plain, random_project

TEXT = FOUR_PHASE_FILE.read_text(encoding="utf-8")
GONE = ...


def changed(path, value):
    data = owner = plain()
    *parents, last = [int(part) if part.isdigit() else part for part in path.split(".")]
    for part in parents:
        owner = owner[part]
    if value is GONE:
        del owner[last]
    else:
        owner[last] = value
    return json.dumps(data)


def test_saving_gives_back_what_was_read_without_defaults():
    assert json.loads(write_project(FOUR_PHASE)) == plain()
    assert write_project(read_project(changed("engine.substeps", 1.0))) == write_project(FOUR_PHASE)


@random_cases(20)
def test_random_projects_survive_number_for_number(rng):
    made = random_project(rng)
    assert read_project(write_project(made)) == made


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_files_as_people_save_them(encoding):
    text = TEXT.replace("first gap", "café").replace('"hz": 60', '"hz": 60.0').replace('"cc": 16', '"cc": 16.0')
    saved = (text.replace("\n", "\r\n") + "\r\n\r\n").encode(encoding)
    assert read_project(saved) == read_project(TEXT.replace("first gap", "café"))


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("jumps.0.phases.2.duraton", 1, "jumps[0].phases[2].duraton: unknown field; did you mean 'duration'?"),
        ("jumps.0.phases.2.duration", -1, "jumps[0].phases[2].duration: must be at least 0, not -1"),
        ("jumps.0.phases.2.duration", "0.1", "jumps[0].phases[2].duration: must be a number, not '0.1'"),
        ("jumps.0.phases.0.ends_on_release", 1, "ends_on_release: must be true or false"),
        ("jumps.0.phases.0.launch_speed", GONE, "jumps[0].phases[0].launch_speed: the first phase needs"),
        ("jumps.0.phases.1.name", "launch", "jumps[0].phases[1].name: 'launch' is already in use"),
        ("jumps.0.phases", [{}] * 65, "jumps[0].phases: has 65 items; the limit is 64"),
        ("jumps.0.name", "\ud83d", "jumps[0].name: has half of a Unicode character"),
        ("jumps", [], "jumps: needs at least 1"),
        ("character.gravity", GONE, "character.gravity: is missing"),
        ("character.gravity", 0, "character.gravity: must be above 0"),
        ("character.gravity", True, "character.gravity: must be a number, not true"),
        ("character.gravity", float("nan"), "character.gravity: must be a finite number"),
        ("character.gravity", 10**400, "character.gravity: must be a finite number"),
        ("character.air_jumps", ["grund"], "character.air_jumps[0]: there is no jump named 'grund'; did you mean"),
        ("engine.integrator", "euler", "engine.integrator: must be one of exact,"),
        ("engine.substeps", 4, "engine.substeps: needs a stepped integrator"),
        ("engine.substeps", 1.5, "engine.substeps: must be a whole number"),
        ("engine.speed_step", 1, "engine.speed_step: needs a stepped integrator"),
        ("engine.drag_rule", "linear_after", "engine.drag_rule: needs a stepped integrator"),
        ("engine.hz", 1e6, "engine.hz: must be at most 10000"),
        ("levels.0.solids.0.width", GONE, "levels[0].solids[0].width: is missing"),
        ("levels.0.solids.0", {"points": [[0, 0], [1, 1]]}, "levels[0].solids[0].points: needs at least 3"),
        ("levels.0.solids.0", {"points": [[0, 0], [1]]}, "levels[0].solids[0].points[1]: must be a list of 2"),
        ("levels.0.checks.0.to", "far", "levels[0].checks[0].to: there is no solid named 'far'"),
        ("knobs.0.channel", 17, "knobs[0].channel: must be at most 16"),
        ("knobs.0.phase", "lunch", "knobs[0].phase: there is no phase named 'lunch'; did you mean 'launch'?"),
        ("knobs.0.field", "name", "knobs[0].field: there is no number of a phase named 'name'"),
        ("format", 2, "format: 2 is from a newer Hangtime"),
        ("format", GONE, "format: is missing"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_error_names_the_field_and_the_cause(path, value, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read_project(changed(path, value))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (TEXT[:300], "cut short"),
        ('{"format": 1,}', "comma after the last item"),
        ('{"format": 1, // note\n}', "no comments"),
        ('{"format": 1,\n<<<<<<< HEAD\n}', "merge conflict"),
        ('{"format": 1, "format": 1}', "given twice"),
        ("```json\n{}\n```", "Markdown fence"),
        ("[]", "not a Hangtime project"),
        ("[" * 100_000, "nested more than the limit"),
        (" " * 16_000_001, "limit of 16 MB"),
        (b"\x89PNG\r\n\x1a\n\xff", "not valid JSON"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_broken_file_says_what_is_wrong(text, cause):
    with pytest.raises(InputError, match=cause):
        read_project(text)
