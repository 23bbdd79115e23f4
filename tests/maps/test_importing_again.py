import json

import pytest
from attrs import evolve

from hangtime.cli import main
from jumpcore import InputError, Point, Solid, Target, read_project, simulate, write_project
from jumpcore.design.convert.units import convert_units
from jumpcore.formats.maps.importing import refreshed
from jumpcore.model import Check
from tests.game.bound import plain
from tests.maps.making import boxes, layer, ldtk, ldtk_level, objects, picture, tmx, zipped

GAP = "P.......\n###..###\n"


@pytest.fixture
def bring(tmp_path, capsys):
    """Writes a map, and imports it into a project file in another folder."""
    (tmp_path / "maps").mkdir()
    (tmp_path / "game").mkdir()

    def call(name, content, *options):
        (tmp_path / "maps" / name).write_bytes(content.encode() if isinstance(content, str) else content)
        out = tmp_path / "game" / "a.hangtime.json"
        assert main(["import", str(tmp_path / "maps" / name), "--out", str(out), *map(str, options)]) == 0
        return read_project(out.read_bytes())

    return call


def with_check(project, start, end):
    target = Target(name="pole", jump="ground", start=Point(x=8, y=16), end=Point(x=100, y=40))
    level = evolve(project.levels[0], checks=(Check(start=start, end=end, expect="reachable"),), targets=(target,))
    return evolve(project, levels=(level,))


def test_the_command_prints_a_project_in_pixels_with_a_tuning_for_its_tiles(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "w.ldtk").write_text(ldtk(levels=[ldtk_level("A", [[1, 0]]), ldtk_level("B", [[0], [1]])]))
    assert main(["import", "w.ldtk"]) == 0
    out, err = capsys.readouterr()
    project = read_project(out)
    assert (project.units, project.tile_size, [boxes(level) for level in project.levels]) == (
        "px",
        8,
        [[(0, 0, 8, 8)]] * 2,
    )
    assert 3 * 8 < simulate(project).apex_height < 4 * 8 and project.character.width < 8
    assert "layer 'Grid': solid (dirt)" in err
    assert main(["import", "w.ldtk", "--level", "B", "--solid", "Grid"]) == 0
    (level,) = json.loads(capsys.readouterr().out)["levels"]
    assert level["source"] == {"file": "w.ldtk", "level": "B", "solid": "Grid"}
    for option, known in (("--level", "'A', 'B'"), ("--solid", "'Things', 'Grid'")):
        assert main(["import", "w.ldtk", option, "C"]) == 2
        assert f"named 'C'; choose from {known}" in capsys.readouterr().err


def test_an_unchanged_map_changes_nothing_even_in_other_units_or_a_zip(bring, tmp_path):
    project = convert_units(with_check(bring("a.zip", zipped({"m/a.txt": GAP})), "c0r1", "c5r1"), "m")
    assert project.levels[0].source.file == "../maps/a.zip"
    assert refreshed(project, tmp_path / "game") == (project, [])


def test_a_check_becomes_a_point_on_what_is_left_of_its_surface(bring, tmp_path):
    project = with_check(bring("a.txt", GAP), "c0r1", "c5r1")
    (tmp_path / "maps" / "a.txt").write_text("P.......\n###....#\n")
    (level,), warnings = (after := refreshed(project, tmp_path / "game"))[0].levels, after[1]
    assert (picture(level)[1], warnings, level.targets) == ("###....#", [], project.levels[0].targets)
    assert (level.checks[0].start, level.checks[0].end) == ("c0r1", Point(x=120, y=16))
    (tmp_path / "maps" / "a.txt").write_text("P.......\n###.....\n")
    assert "'c5r1', and that surface is gone" in refreshed(project, tmp_path / "game")[1][0]
    (tmp_path / "maps" / "a.txt").unlink()
    with pytest.raises(InputError, match=r"missing: .*a\.txt"):
        refreshed(project, tmp_path / "game")


def test_what_was_placed_moves_with_a_map_that_grows_at_the_bottom(bring, tmp_path):
    project = with_check(bring("a.txt", GAP), "c0r1", Point(x=100, y=16))
    (tmp_path / "maps" / "a.txt").write_text(GAP + "........\n...#....\n")
    (level,) = refreshed(project, tmp_path / "game")[0].levels
    assert (level.checks[0].start, level.checks[0].end) == (Point(x=24, y=48), Point(x=100, y=48))
    assert (level.targets[0].start, level.spawn) == (Point(x=8, y=48), Point(x=8, y=48))


def test_into_keeps_the_way_to_the_game_when_it_writes_elsewhere(bring, tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "old" / "a.json").write_text(write_project(plain()))
    assert bring("a.txt", GAP, "--into", tmp_path / "old" / "a.json").bindings.folder == "../old"


def test_into_keeps_the_tuning_the_choices_and_a_check_on_an_object_that_moved(bring, tmp_path):
    def version(x):
        ledge = f'<object id="9" name="ledge" x="{x}" y="8" width="8" height="8"/>'
        return tmx(layer("Collision", [[1]]) + objects("Mine", ledge + '<object id="3" y="40" width="8" height="8"/>'))

    project, file = with_check(bring("a.tmx", version(20), "--solid", "Mine"), "o3", "ledge"), tmp_path / "old.json"
    project = evolve(project, character=evolve(project.character, gravity=123))
    file.write_text(write_project(project))
    after = bring("a.tmx", version(40), "--into", file)
    assert (after.character, after.levels[0].checks) == (project.character, project.levels[0].checks)
    assert [boxes(level) for level in after.levels] == [[(0, 0, 8, 8), (40, 32, 48, 40)]]


def test_what_was_drawn_by_hand_stays_and_moves_and_scales_with_the_map(bring, tmp_path):
    project = bring("a.txt", GAP)
    plank = Solid(id="c3r3", x=48, y=12, width=32, height=4, drawn=True)  # A name that the map is about to use.
    ramp = Solid(points=((0, 16), (16, 16), (16, 24)), drawn=True)
    level = evolve(project.levels[0], solids=(*project.levels[0].solids, plank, ramp))
    project = with_check(evolve(project, levels=(level,)), "c0r1", "c3r3")
    assert refreshed(project, tmp_path / "game") == (project, [])
    (file := tmp_path / "game" / "old.json").write_text(write_project(project))
    (level,) = bring("a.txt", GAP + "........\n...#....\n", "--into", file, "--tile", 32).levels
    assert [solid.id for solid in level.solids] == ["c0r1", "c5r1", "c3r3 2", "c3r3", None]
    assert (level.solids[3].bounds, level.checks[0].end) == ((96, 88, 160, 96), "c3r3")
    assert level.solids[4].points == ((0, 96), (32, 96), (32, 112))


def test_a_world_brings_each_of_its_maps_which_then_refresh_by_themselves(bring, tmp_path, capsys):
    (tmp_path / "maps" / "rooms").mkdir()
    for name, row in (("a", [1, 0]), ("b", [1, 1]), ("not named", [0, 1])):
        (tmp_path / "maps" / "rooms" / f"{name}.tmx").write_text(tmx(layer("Walls", [row]), 2, 1))
    maps = [{"fileName": f"rooms/{name}.tmx", "x": 32 * n, "y": 0} for n, name in enumerate(["a", "b", "gone"])]
    project = bring("all.World", json.dumps({"type": "world", "maps": maps, "patterns": [{"regexp": "(a+)+"}]}))
    assert [(level.source.file, picture(level)) for level in project.levels] == [
        ("../maps/rooms/a.tmx", ["#."]),
        ("../maps/rooms/b.tmx", ["##"]),
    ]
    said = capsys.readouterr().err
    assert "rooms/gone.tmx is missing" in said and "is left out: it is too intricate" in said
    assert refreshed(project, tmp_path / "game")[0] == project
