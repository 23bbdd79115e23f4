"""The lists of jumps and levels: roles, reordering, and what a deletion takes with it."""

import pytest
from attrs import evolve

from jumpcore import Level, Point, Solid, Target, read_project
from jumpcore.model import Fixture
from jumpcore.model.levels.checks import Check, Passage
from jumpcore.model.levels.marker import Marker
from jumpcore.model.paths import put
from tests.samples import EVERY_FIELD_FILE, FOUR_PHASE

HERE = Point(x=0, y=0)
PLAIN = evolve(FOUR_PHASE, jumps=(FOUR_PHASE.jumps[0], evolve(FOUR_PHASE.jumps[0], name="hop")), knobs=(), levels=())
PAD = Solid(id="pad", x=-100, y=-50, width=200, height=50)


def in_level(**things):
    return evolve(PLAIN, levels=(Level(name="cave", **things),))


def roles(session):
    return {name: roles for _, name, _, roles in session.pane("library")["jumps"]}


USES = [
    (put(PLAIN, ("character", "air_jumps"), ("hop",)), "air jump", "The character has no air jump left."),
    (put(PLAIN, ("character", "air_jumps"), ("hop", "ground")), "air jump", "The character has 1 air jump left."),
    (put(PLAIN, ("character", "walls", "jump"), "hop"), "wall jump", "The character loses its wall jump."),
    (put(PLAIN, ("character", "pogo", "jump"), "hop"), "pogo", "The character loses its pogo."),
    (in_level(solids=(evolve(PAD, spring="hop"),)), "spring", "No longer a spring: “pad”."),
    (in_level(targets=(Target(name="t", jump="hop", start=HERE, end=HERE),)), "target", "aimed with “ground”: “t”."),
    (in_level(markers=(Marker(name="m", start=HERE, jumps=("hop",)),)), "marker", "No longer drawn with it: “m”."),
    (
        in_level(fixtures=(Fixture(name="p", kind="pole", points=(HERE,), jump="hop"),)),
        "jump off a pole",
        "Now left with the ground jump: “p”.",
    ),
]


@pytest.mark.parametrize(("project", "role", "news"), USES, ids=[role for _, role, _ in USES])
def test_a_jumps_role_is_listed_and_its_loss_is_told(session, project, role, news):
    assert roles(session.open(project))["hop"] == [role]
    assert news in session.do("jump.select", index=1).do("jump.delete").notice
    assert session.do("undo").store.project == project


def test_every_jump_that_anything_names_has_a_role_and_is_missed(session):
    project = read_project(EVERY_FIELD_FILE.read_bytes())
    owners = [project.character, *project.levels]
    used = {name for owner in owners for _, name in owner.jump_references} | {project.jumps[0].name}
    assert {name for name, has in roles(session.open(project)).items() if has} == used
    for name in used:
        session.do("jump.select", index=project.jump_index(name)).do("jump.delete")
        assert session.notice != f"Deleted “{name}”. Undo brings it back."
        session.do("undo")


def test_a_new_ground_jump_is_announced_whether_deleted_or_moved_into_place(session):
    assert "“hop” is now the ground jump" in session.open(PLAIN).do("jump.delete").notice
    assert "“hop” is now the ground jump" in session.do("undo").do("jump.shift", by=1).notice
    assert (roles(session), session.store.jump.name) == ({"hop": ["ground jump"], "ground": []}, "ground")
    assert session.do("jump.shift", by=1).do("undo").store.project == PLAIN


def test_levels_are_reordered(session):
    session.do("level.add").do("level.move", index=1, to=0)
    assert [level.name for level in session.store.project.levels] == ["level", "first gap"]
    assert session.store.level.name == "level"


def test_checks_that_go_with_a_platform_or_a_level_are_told(session):
    session.open(in_level(solids=(PAD,), checks=(Check(start=HERE, end="pad", expect="reachable"),)))
    assert "a point to “pad”" in session.do("item.select", item=["solid", 0]).do("item.delete").notice
    assert "Deleted “cave”, with its 1 check." in session.do("undo").do("level.delete").notice


def test_a_deleted_levels_passages_go_by_the_pages_word(session):
    session.open(in_level(links=(Passage(name="lift", start=HERE, end=Point(x=9, y=0)),)))
    assert "with its 1 passage." in session.do("level.delete").notice


def test_knobs_that_go_with_a_phase_or_a_jump_are_told(session):
    assert "Knobs deleted with the phase" in session.do("midi.map_eight").do("phase.delete").notice
    assert "Knobs deleted with it" in session.do("jump.delete").notice


def test_the_pin_follows_a_renamed_jump(session):
    session.open(USES[4][0]).do("pin").set("jumps.1.name", "boing").set("jumps.0.name", "first")
    pinned = session.store.focus.pinned
    assert (pinned.name, [jump.name for jump in pinned.jumps]) == ("first", ["first", "boing"])
