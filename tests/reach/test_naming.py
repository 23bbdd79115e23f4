"""Surfaces have names that a person can find, and changes are ordered by whether a player meets them."""

import json

from attrs import evolve

from hangtime.cli import main
from jumpcore import Level, Point, Project, read_project, write_project
from jumpcore.design.steps import finish
from jumpcore.examples.parts import EXACT, PERSON, box, flight, ground
from jumpcore.model import Check
from jumpcore.model.levels.source import Room
from jumpcore.model.paths import put
from jumpcore.reach.bound.shortfall import Shortfall
from jumpcore.reach.naming import place_name, renamed
from jumpcore.reach.reach import Reach
from jumpcore.reach.retune import compare

LEVEL = Level(
    name="hall", spawn=Point(x=100, y=50), room=Room(x=0, y=0, width=3000, height=3000),
    solids=(
        box("c0r9", 0, 1200, 0, 50), box("o7", 1200, 1500, 0, 150), box("Mid c9r-2", 1500, 1800, 0, 200),
        box("o8", 2100, 2200, 2400, 2410, "one_way"), box("StaticBody2D3", 2200, 2400, 2500, 2510, "one_way"),
        box("Bridge", 100, 400, 1500, 1550), box("c40r0", 2900, 3000, 0, 1500),
    ),
    checks=(Check(start="c0r9", end="o7", expect="reachable"),),
)  # fmt: skip
HALL = Project(units="cm", engine=EXACT, character=PERSON, jumps=ground(flight(490)), levels=(LEVEL,))
LOWER = evolve(HALL, jumps=ground(flight(392)))  # Its apex is 78.4, and was 122.5.


def prepared(project):
    finish((reach := Reach(project, project.levels[0])).prepare())
    return reach


def names(project):
    reach = prepared(project)
    return {reach.name(place): place_name(reach, place) for place in range(len(reach.surfaces))}


def with_name(project, solid, name):
    reach = prepared(project)
    place = next(place for place in range(len(reach.surfaces)) if reach.name(place) == solid)
    return put(project, ("levels", 0), renamed(project.levels[0], reach, place, name))


def test_a_name_says_what_a_surface_is_and_where():
    assert names(HALL) == {
        "c0r9": "start floor",
        "o7": "lower ledge 1",
        "Mid c9r-2": "lower ledge 2",
        "o8": "upper right platform 1",
        "StaticBody2D3": "upper right platform 2",
        "Bridge": "Bridge",
        "c40r0": "right wall",
    }


def test_a_given_name_follows_an_object_and_can_be_taken_back():
    named = with_name(HALL, "o8", "perch")
    moved = names(put(named, ("levels", 0, "solids", 3, "x"), 600.0))
    assert (moved["o8"], names(named)["StaticBody2D3"]) == ("perch", "upper right platform 2")
    assert with_name(named, "o8", " ") == HALL


def test_a_given_name_survives_a_new_import_in_which_the_ids_differ(tmp_path):
    grid, file = tmp_path / "room.txt", tmp_path / "room.json"
    grid.write_text("........\n.....###\n.P......\n#####...\n")
    assert main(["import", str(grid), "--out", str(file)]) == 0
    file.write_text(write_project(with_name(read_project(file.read_text()), "c5r1", "shelf")), encoding="utf-8")
    grid.write_text("..........\n......####\n...P......\n..#####...\n")
    assert main(["import", str(grid), "--into", str(file), "--out", str(file)]) == 0
    assert names(read_project(file.read_text()))["c6r1"] == "shelf"


def test_a_change_that_cuts_a_place_off_is_decisive_and_one_that_no_player_meets_is_aside():
    bearings = {(each.start, each.end): each.bearing for each in compare(HALL, LOWER) if each.kind == "lost"}
    assert (bearings["c0r9", "o7"], bearings["o8", "StaticBody2D3"]) == ("decisive", "aside")


def test_the_command_line_gives_names_to_people_and_ids_to_programs(tmp_path, capsys):
    old, new = tmp_path / "old.json", tmp_path / "new.json"
    old.write_text(write_project(HALL), encoding="utf-8")
    new.write_text(write_project(with_name(LOWER, "o7", "porch")), encoding="utf-8")
    main(["diff", str(old), str(new)])
    lost = [line for line in capsys.readouterr().out.splitlines() if line.startswith("lost")]
    assert ("start floor → porch" in lost[0], lost[-1].endswith("on no player's route)")) == (True, True)
    main(["check", str(new)])
    assert "start floor → porch: unreachable" in capsys.readouterr().out
    main(["check", str(new), "--json"])
    (check,) = json.loads(capsys.readouterr().out)["checks"]
    assert (check["from"], check["to"]) == ("c0r9", "o7")


def test_a_miss_in_pixels_has_one_decimal_unless_it_is_tiny():
    texts = [Shortfall("far", amount).text("px") for amount in (6.307, 15.98, 0.031)]
    assert texts == ["6.3 px too far", "16 px too far", "0.031 px too far"]
