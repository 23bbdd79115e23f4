"""An exported `tuning.json` opens again. The one in `tests/data` is from the first release."""

import json
from pathlib import Path

import pytest
from attrs import evolve

from hangtime.cli import main
from hangtime.editor.starting_points import STARTING_POINTS
from jumpcore import InputError, read_project
from jumpcore.export import export
from jumpcore.formats.sharing.link import link_for_code, make_link
from jumpcore.formats.sources import read_source
from jumpcore.model.paths import put
from tests.editor.session import Session
from tests.samples import FOUR_PHASE

DATA, BASE = Path(__file__).parents[1] / "data", "https://example.org/"
RELEASED = DATA / "every-field.tuning.json"


def exported(project=FOUR_PHASE):
    return json.loads(export(project, "json", make_link(project, BASE)).files["tuning.json"])


def opened(data):
    return read_source(json.dumps(data))[0]


def test_the_releases_export_opens_whole_in_the_editor():
    session = Session().open_bytes(RELEASED.read_bytes())
    assert session.store.project == read_project((DATA / "every-field.hangtime.json").read_bytes())


def test_the_command_line_reads_an_export_as_it_reads_the_project(capsys):
    printed = []
    for file in (RELEASED, DATA / "every-field.hangtime.json"):
        assert main(["library", str(file)]) == 0
        printed.append(capsys.readouterr().out)
    assert printed[0] == printed[1] != ""


@pytest.mark.parametrize("example", STARTING_POINTS, ids=lambda example: example.name)
def test_every_example_comes_back(example):
    project = example.project()
    back = read_source(export(project, "json", link_for_code(project, BASE)).files["tuning.json"])[0]
    assert back in (project, evolve(project, levels=()))


def test_a_number_edited_in_the_file_stands_over_the_links():
    data = exported()
    data["character"]["gravity"] = 1234
    assert opened(data) == put(FOUR_PHASE, ("character", "gravity"), 1234)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data.update(link=data["link"][:-20]),
        lambda data: data.update(link=7),
        lambda data: data.update(units="px"),
        lambda data: data["jumps"][0].update(name="renamed"),
    ],
)
def test_the_tuning_opens_with_a_note_when_the_link_does_not_fit(spoil):
    spoil(data := exported())
    project = opened(data)
    assert (project.jumps[0].phases, project.levels) == (FOUR_PHASE.jumps[0].phases, ())
    assert project.notes.startswith("Only the tuning was opened")


def test_an_export_without_a_link_opens_and_a_fault_in_one_is_named():
    data = json.loads(export(FOUR_PHASE, "json").files["tuning.json"])
    assert (opened(data).character, opened(data).notes) == (FOUR_PHASE.character, None)
    data["character"]["gravity"] = 0
    with pytest.raises(InputError, match=r"character\.gravity"):
        opened(data)
