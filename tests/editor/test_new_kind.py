"""A new kind of level thing needs its model field, one class, and one entry in the list of kinds."""

from typing import Annotated

import pytest
from attrs import evolve, frozen

from hangtime.editor.canvas.items import kinds
from hangtime.editor.canvas.items.shared.base import Tool
from hangtime.editor.canvas.items.shared.boxes import BoxKind
from jumpcore import Level
from jumpcore.model.params import LENGTH, Items, Name, Number, Value
from tests.editor.session import Session


@frozen(kw_only=True)
class Puddle(Value):
    id: Annotated[str, Name("Name", "What it is called.")]
    x: Annotated[float, Number("X", "Left edge.", LENGTH)]
    y: Annotated[float, Number("Y", "Bottom edge.", LENGTH)]
    width: Annotated[float, Number("Width", "From left edge to right.", LENGTH, positive=True)]
    height: Annotated[float, Number("Height", "From bottom edge to top.", LENGTH, positive=True)]


@frozen(kw_only=True)
class WetLevel(Level):
    puddles: Annotated[tuple[Puddle, ...], Items("Puddles", "Boxes of water.", 10)] = ()


class PuddleKind(BoxKind):
    names, field, title = ("puddle",), "puddles", "Puddle"
    tools = (Tool("puddle", "Puddle", "Shift+p", "Draw a puddle", "Drag to draw a puddle."),)

    def add(self, tool, at, to=None):
        self.append(Puddle(id=self.new_name("puddle"), **self.spanned(at, to or at)))

    def draw_things(self, sketch, things):
        for puddle in things:
            sketch.box(self.bounds(puddle), self.theme.accent, 0.2)


@pytest.fixture
def session(monkeypatch):
    """A level with one puddle, drawn from (0, 200) to (200, 300) with its tool."""
    store = (plain := Session()).store
    level = WetLevel(name="wet", solids=store.level.solids, spawn=store.level.spawn)
    store.edit(evolve(store.project, levels=(level,)))
    monkeypatch.setattr(kinds, "KINDS", [PuddleKind, *kinds.KINDS])
    store._cache.pop("tools")  # The editor had already listed its tools.
    return plain.do("tool", name="puddle").drag_in_level((0, 200), (200, 300))


def boxes(session):
    return [(each.id, each.x, each.y, each.width, each.height) for each in session.store.level.puddles]


def drawn(session, sheet):
    data = session.view("canvas").plot.select_one({"name": f"{sheet} boxes"}).data
    return list(zip(data["left"], data["bottom"], data["right"], data["top"], strict=True))


def test_no_two_tools_have_one_key():
    keys = [kinds.SELECT.key, *(tool.key for _, tool in kinds.all_tools(Session().store).values())]
    assert sorted(keys) == sorted(set(keys))


def test_it_has_a_tool_a_drawing_and_a_group_in_the_inspector(session):
    assert "Puddle" in [tool["label"] for tool in session.view("canvasbar").describe()["tools"]]
    group = session.view("inspector").describe()[0]
    assert (group["title"], [row["label"] for row in group["fields"]]) == (
        "Puddle",
        ["Name", "X", "Y", "Width", "Height"],
    )
    assert drawn(session, "canvas") == [(0, 200, 200, 300)]
    assert (0, 200, 200, 300) in drawn(session.do("escape"), "canvas still")


def test_it_is_picked_moved_resized_duplicated_and_deleted(session):
    session.do("escape").drag_in_level((60, 240), (160, 340))
    assert boxes(session) == [("puddle", 100, 300, 200, 100)]
    assert boxes(session.drag_in_level((300, 360), (400, 360))) == [("puddle", 100, 300, 300, 100)]
    assert boxes(session.set("levels.0.puddles.0.height", "50")) == [("puddle", 100, 300, 300, 50)]
    step = session.store.camera.grid
    assert boxes(session.do("item.duplicate"))[1] == ("puddle 2", 100 + step, 300 + step, 300, 50)
    assert boxes(session.do("item.delete")) == [("puddle", 100, 300, 300, 50)]
    assert len(boxes(session.do("undo"))) == 2


def test_the_top_view_leaves_out_a_box_that_has_no_depth(session):
    session.do("canvas.view", top=True)
    assert drawn(session, "canvas") == drawn(session, "canvas still") == []
    assert len(boxes(session.do("item.delete"))) == 1


def test_play_draws_it_from_the_side_in_the_page_s_own_theme(session):
    (news,) = session.do("canvas.view", top=True).do("play.toggle").effects("play")
    assert news["drawing"]["rows"]["boxes"] == [(0, 200, 200, 300, "accent", 0.2)]
