"""Whatever is done to a file, a link or a stream of bytes, the result is a project or a named error."""

import base64
import json

import pytest

from hangtime.cli import main
from jumpcore import (
    InputError,
    merge_library,
    read_link,
    read_log,
    read_project,
    read_replay,
    run_replay,
    write_library,
    write_project,
)
from jumpcore.formats.maps.files import in_memory
from jumpcore.formats.maps.importing import level_from, source_of, starter, with_levels
from jumpcore.formats.maps.reading import read_file
from jumpcore.formats.sharing.link import _DICTIONARY
from jumpcore.formats.sharing.packing import pack, unpack
from jumpcore.formats.sources import read_source
from jumpcore.model.levels.source import Source
from tests.editor.session import Session
from tests.logs import running_log
from tests.maps.making import as_bytes, zipped
from tests.properties import random_cases
from tests.samples import DATA, EVERY_FIELD_FILE, FOUR_PHASE, plain, signed_link
from tests.sturdiness.maps import MAPS
from tests.sturdiness.mutating import MORE, case, damaged, mutated, retyped, reworded

EVERY_FIELD = json.loads(EVERY_FIELD_FILE.read_bytes())
LINK = (DATA / "every-field.link.txt").read_text().strip()
BODY = unpack(LINK.rpartition(".")[2], _DICTIONARY)


def survivors(read, make, count):
    """Each input that is accepted, with what it gives. Enough must go each way for the test to mean something."""
    accepted, refused = [], []

    @random_cases(count * MORE, many_draws=True)
    def read_one(rng):
        with case(given := make(rng)):
            try:
                accepted.append((given, read(given)))
            except InputError as error:
                refused.append(error)
                assert 5 < len(str(error).encode(errors="replace")) < 1500

    read_one()
    assert accepted and refused
    return accepted


def test_a_project_file_with_odd_values_or_damaged_bytes():
    odd = survivors(read_project, lambda chance: json.dumps(mutated(EVERY_FIELD, chance)), 200)
    hurt = survivors(read_project, lambda chance: damaged(EVERY_FIELD_FILE.read_bytes(), chance), 500)
    for _, project in odd + hurt:
        assert read_project(write_project(project).encode()) == project


def test_a_damaged_link_is_refused_or_unchanged():
    found = survivors(read_source, lambda chance: damaged(LINK.encode() + b" " * 400, chance), 300)
    assert all(opened == read_link(LINK) for _, opened in found)


def test_a_link_whose_checksum_vouches_for_damage():
    def make(chance):
        packed = pack(BODY, _DICTIONARY) if chance.random() < 0.3 else None
        return signed_link("A." + damaged(packed.encode(), chance).decode("latin-1")) if packed else odd_link(chance)

    survivors(read_link, make, 100)


def odd_link(chance):
    body = mutated(BODY, chance)
    return signed_link("A." + pack(json.loads(json.dumps(body).replace("\\ud800", "?")), _DICTIONARY))


def test_the_editor_shows_whatever_link_is_accepted():
    session = Session()
    for link, (project, _) in survivors(read_link, odd_link, 30):
        with case(link):
            session.do("link.open", link=link).do("level.select", index=0)
            assert session.store.project == project
            for mode in ("ai", "tune"):
                session.do("canvas.mode", mode=mode)
                for _ in range(4):
                    session.editor.work()
            session.do("play.toggle").do("play.step").do("play.toggle")


@pytest.mark.parametrize("command", ["simulate", "aim --to 300,100", "link --base https://example.org", "jump-links"])
def test_a_command_on_whatever_file_is_accepted(command, tmp_path, capsys):
    file, (name, *options) = tmp_path / "a.json", command.split()
    for text, _ in survivors(read_project, lambda chance: json.dumps(mutated(plain(), chance)), 40):
        file.write_text(text)
        with case(text):
            code, said = main([name, str(file), *options]), capsys.readouterr()
            assert said.out if code == 0 else said.err


def test_recorded_input():
    def play(text):
        return run_replay(FOUR_PHASE, read_replay(text))

    survivors(play, lambda chance: json.dumps(mutated(BODY["view"]["replay"], chance)), 100)


def imported(files):
    result = read_file(in_memory(files), next(iter(files)))
    layouts = [(found, layout) for found in result.maps for layout in found.map.levels]
    levels = [
        level_from(it, layout, source_of(it, layout, Source(file=it.file)), starter(16).character)[0]
        for it, layout in layouts
    ]
    project = with_levels(starter(16), [(None, level) for level in levels])[0]
    assert read_project(write_project(project).encode()) == project
    return project


@pytest.mark.parametrize("kind", MAPS)
def test_a_map_or_one_of_its_companions(kind):
    def make(chance):
        name = chance.choice([*MAPS[kind], next(iter(MAPS[kind]))])
        text = MAPS[kind][name]
        if chance.random() < 0.2 or text[0] not in "<{":
            return as_bytes(MAPS[kind] | {name: damaged(text.encode(), chance)})
        text = reworded(text, chance) if text[0] == "<" else json.dumps(mutated(json.loads(text), chance))
        return as_bytes(MAPS[kind] | {name: text})

    assert imported(as_bytes(MAPS[kind])).levels[0].solids
    survivors(imported, make, 120)


def test_a_zip():
    whole = zipped(MAPS["tmx"])
    survivors(imported, lambda chance: {"maps.zip": damaged(whole, chance)}, 300)


def test_a_librarys_table():
    whole = read_project(EVERY_FIELD_FILE.read_bytes())
    text = write_library(whole)

    def merged(data):
        return merge_library(whole, data)

    odd = survivors(merged, lambda chance: retyped(text, chance), 80)
    for _, found in odd + survivors(merged, lambda chance: damaged(text.encode(), chance), 80):
        assert read_project(write_project(found.project)) == found.project
        assert found.summary


def test_a_log_is_read_shown_and_fitted():
    text, session = running_log(), Session().open(FOUR_PHASE)
    odd = survivors(read_log, lambda chance: retyped(text, chance).encode(), 100)
    hurt = survivors(read_log, lambda chance: damaged(text.encode(), chance), 100)
    for data, _ in odd[: 5 * MORE] + hurt[: 3 * MORE]:
        with case(data):
            session.do("log.open", name="a.csv", data=base64.b64encode(data).decode()).do("log.fit").finish_work()
            assert session.notice.startswith(("Fitted", "Nothing was fitted"))
            session.do("undo")


def test_midi_messages_of_any_length_and_content_are_all_undone():
    session = Session().open(read_project(json.dumps(EVERY_FIELD | {"pads": []})))
    first = session.do("midi.status", status="on", devices=["a"], outputs=["a"]).do("midi.map_eight").store.project
    session.store.history.past.clear()

    @random_cases(30 * MORE, many_draws=True)
    def receive(rng):
        turns = [bytes([0xB0, rng.choice([16, 17, 48]), rng.randrange(128)]) for _ in range(30)]
        messages = [list(damaged(turn, rng) if rng.random() < 0.5 else turn) for turn in turns]
        with case(messages):
            session.do("midi.receive", messages=messages)

    receive()
    assert read_project(write_project(session.do("gesture.end").store.project)) != first
    while session.store.history.past:
        session.do("undo")
    assert session.store.project == first
