"""What a release has saved must open in every later one. A fixture that has been released is never rewritten."""

import json
from typing import get_args

import pytest

from jumpcore import Project, View, read_link, read_project, simulate, write_project
from jumpcore.model.params import Value, fields
from tests.samples import DATA, EVERY_FIELD_FILE

PROJECT = read_project(EVERY_FIELD_FILE.read_bytes())
AUTOSAVE = json.loads((DATA / "every-field.autosave.json").read_bytes())["hangtime:project:5f0c2d"]


def declared(kind):
    """Each class and field that a value of this type can hold."""
    if isinstance(kind, type) and issubclass(kind, Value):
        for name, field in fields(kind).items():
            yield kind, name
            yield from declared(field.type)
    for inner in get_args(kind):
        yield from declared(inner)


def used(value):
    if isinstance(value, Value):
        for name, field in fields(type(value)).items():
            if getattr(value, name) != field.default:
                yield type(value), name
                yield from used(getattr(value, name))
    for item in value if isinstance(value, tuple) else ():
        yield from used(item)


def test_the_fixtures_use_every_field_there_is():
    """A new field needs a fixture that has it, in a file of tests/data that has not been released."""
    projects = tuple(read_project(file.read_bytes()) for file in DATA.glob("*.hangtime.json"))
    views = tuple(read_link(file.read_text())[1] for file in DATA.glob("*.link.txt"))
    assert set(declared(Project)) - set(used(projects)) == set()
    assert set(declared(View)) - set(used(views + projects)) == set()


@pytest.mark.parametrize("file", [EVERY_FIELD_FILE, DATA / "added-fields.hangtime.json"], ids=lambda file: file.name)
def test_the_file_is_saved_as_it_was_read(file):
    assert write_project(read_project(file.read_bytes())) == file.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "link", [(DATA / "every-field.link.txt").read_text(), AUTOSAVE["payload"]], ids=["link", "autosave"]
)
def test_the_link_and_the_autosave_hold_that_project_and_a_view(link):
    project, view = read_link(link)
    assert (project, view.jump, view.level, view.hold) == (PROJECT, "double", "turned", 0.2)
    assert (view.pinned.character.gravity, view.replay.ticks) == (900, 40)


def test_its_jumps_are_as_high_as_they_were_in_the_first_release():
    heights = [simulate(PROJECT, jump.name).apex_height for jump in PROJECT.jumps]
    assert heights == pytest.approx([155.465064, 118.608358, 118.608358, 377.998259, 0, 120, 118.608358], abs=1e-6)
