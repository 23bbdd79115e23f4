"""What the page is told of a level's art, and when."""

import base64

import pytest

from tests.editor.session import Session
from tests.editor.test_open_game import LEVEL, GameSession, root  # noqa: F401
from tests.maps.making import layer, tmx, zipped

CAVE = tmx(layer("Walls", [[0] * 4, [0] * 4, [1, 1, 0, 1]]), tiles='<image source="a.png" width="16"/>')


def news(session):
    found, session.store.effects = session.effects("art"), []
    return found


def imported(content=CAVE):
    data = base64.b64encode(zipped({"cave.tmx": content, "a.png": b"picture"})).decode()
    return Session().do("file.open", name="maps.zip", data=data).do("import.finish")


def test_art_is_sent_once_and_edits_send_nothing():
    session = imported()
    kept, shown = news(session)
    assert kept["zipped"] == {"a.png": base64.b64encode(b"picture").decode()}
    session.do("art.found", keys=shown["show"], drawn=True, left_out=[])
    assert session.pane("canvasbar")["art"] is True
    session.set("jumps.0.phases.0.launch_speed", "700").set("levels.0.name", "other").do("undo")
    session.set(f"levels.{session.store.focus.level}.solids.0.width", "77")
    assert news(session) == []
    (converted,) = news(session.set("units", "m"))
    assert converted["scale"] == pytest.approx(shown["scale"] / 100)
    assert converted["show"][1] == kept["keep"][0]["keys"][1]
    assert news(session.do("art.toggle"))[0]["hidden"] and session.pane("canvasbar")["art"] is False


def test_a_fault_in_the_art_is_named_and_the_level_still_comes_in():
    session = imported(CAVE.replace('name="Walls"', 'name="Walls" tintcolor="pink"'))
    assert len(session.store.level.solids) == 2
    assert news(session)[0]["keep"][0]["leftOut"] == ["All of it: the tint 'pink' is not a colour"]


def test_a_games_art_follows_its_level_and_no_other_file(root):  # noqa: F811
    session = GameSession(root).do("opening.finish")
    news(session)
    assert news(session.save("notes.gd", "")) != []  # A new file may be an image that was missing.
    assert news(session.save("notes.gd", "# Changed")) == []
    texture = '[ext_resource type="Texture2D" path="res://a.png" id="2"]\n[sub_resource'
    sprite = '[node name="Bush" type="Sprite2D" parent="."]\ntexture = ExtResource("2")\n'
    kept, _ = news(session.save("level.tscn", LEVEL.replace("[sub_resource", texture, 1) + sprite))
    assert kept["inGame"] and [stamp["image"] for stamp in kept["keep"][0]["stamps"]] == ["res://a.png"]
