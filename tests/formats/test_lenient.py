"""What is empty or beside the point in a file does not stop it from being read."""

import json

import pytest

from jumpcore import InputError, merge_library, read_project, write_project
from tests.motion_cases import WRONG, case
from tests.play.stage import FLOOR, stage


def test_empty_notes_are_no_notes():
    assert case("empty-notes").notes is None


@pytest.mark.parametrize("blank", ["", " \n"])
def test_any_optional_text_may_be_blank_and_required_text_may_not(blank):
    project = stage(FLOOR)
    data = json.loads(write_project(project))
    data |= {"name": blank, "notes": blank}
    data["character"]["walls"] = {"jump": blank}
    data["jumps"][0]["phases"][0] |= {"name": blank, "animation": blank}
    data["levels"][0]["solids"][0] |= {"surface": blank, "spring": blank}
    assert read_project(json.dumps(data)) == project
    data["jumps"][0]["name"] = blank
    with pytest.raises(InputError, match=r"jumps\[0\].name: must not be empty"):
        read_project(json.dumps(data))


@pytest.mark.parametrize("last", ["Total,,,450", ",Total,,450", ",,Sum,=SUM(D2:D3)", "ground,,rise,9"])
def test_a_row_with_no_part_is_passed_over_and_named(last):
    merged = merge_library(case("totals-row"), (WRONG / "totals-row.csv").read_text().replace("Total,,,450", last))
    assert merged.project.jumps[0].phases[0].launch_speed == 450
    assert merged.notes == ("Row 4 has no part, so it was passed over.",)
