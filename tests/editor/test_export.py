import base64
import io
import zipfile

import pytest

from jumpcore import merge_library, read_link
from jumpcore.export import TARGETS, export
from jumpcore.model.paths import put
from tests.samples import FOUR_PHASE, project


def shown(session):
    return session.finish_work().pane("dialogs")["content"]


@pytest.mark.parametrize("target", TARGETS)
def test_each_target_is_a_zip_of_its_files_with_a_link_back_and_a_list_of_what_is_left_out(session, target):
    tuning = put(FOUR_PHASE, ("levels", 0, "gravity_angle"), 90.0)
    session.open(tuning).do("export.show").do("export.choose", tab=target)
    content = shown(session)
    (download,) = session.do("export.save", what="zip").effects("download")
    archive = zipfile.ZipFile(io.BytesIO(base64.b64decode(download["base64"])))
    assert archive.namelist() == content["files"] == list(export(tuning, target).files)
    assert archive.read(content["file"]).decode() == content["text"]
    assert read_link(content["text"][content["text"].index("http://localhost/") :])[0] == tuning
    assert "gravity pulls straight down" in content["leftOut"][0]


def test_one_file_is_saved_as_it_is_after_an_edit(session):
    session.open(project({"launch_speed": 400})).do("export.show").do("export.choose", tab="json")
    session.set("character.gravity", "1234")
    (download,) = session.do("export.save", what="file").effects("download")
    assert (download["name"], '"gravity": 1234' in download["text"]) == ("tuning.json", True)
    assert shown(session.do("export.choose", file="tuning.schema.json"))["file"] == "tuning.schema.json"


def test_the_dialog_opens_on_the_projects_engine(session):
    assert shown(session.open(put(FOUR_PHASE, ("profile",), "phaser")).do("export.show"))["tab"] == "js"
    assert shown(session.do("export.choose", tab="own"))["engine"] == "phaser"


def test_an_own_controllers_fields_follow_the_engine_and_its_rate(session):
    session.open(project({"launch_speed": 400}, gravity=1000)).do("export.show")
    session.do("export.choose", tab="own", engine="unity", hz="100")
    assert shown(session)["own"]["fields"][0] == ["Jump velocity (linearVelocity.y)", "4.05"]
    assert "was not changed" in session.do("export.choose", hz="0").notice
    assert shown(session.do("export.choose", hz=""))["own"]["fields"][0][1] == "4.1"
    assert "does not rise" in shown(session.set("jumps.0.phases.0.launch_speed", "-5"))["problem"]


def test_the_table_is_previewed_and_saved(session):
    session.open(FOUR_PHASE).do("export.show").do("export.choose", tab="table", semicolons=True)
    assert shown(session)["rows"][1][:6] == ["ground", "phase", "1", "launch", "1000", "3.5"]
    (download,) = session.do("export.save", what="table").effects("download")
    assert ";1000;3,5;" in download["text"]
    assert merge_library(FOUR_PHASE, download["text"]).project == FOUR_PHASE
