import json

import pytest

from hangtime.site.build import run_in_pyodide
from tests import golden
from tests.samples import DATA, TRACES


def test_the_core_gives_the_same_bits_in_pyodide(packages):
    code = "sys.path.append('/'); from tests import golden; print(golden.results())"
    found = json.loads(run_in_pyodide(packages, code, tests=DATA.parent))
    for case, heights in zip(TRACES, found["traces"], strict=True):
        assert heights[: len(case["heights"])] == pytest.approx(case["heights"], abs=case["tolerance"])
    assert found == json.loads(golden.results())


LONG_PLAY = """
import gc
from jumpcore import Input, Reach
from jumpcore.examples.shapes import FOUR_PHASES
from jumpcore.reach.search.pilot import Trip
from jumpcore.reach.search.waiting import _waited

project = FOUR_PHASES.project()
pilot = Reach(project, project.level()).pilot
print(len(_waited(pilot.tick(pilot.at_rest(0, 0), Input()), 30_000).inputs))
pilot.play(pilot.at_rest(0, 0), [Input(climb=-1)] * 2_000)
print(sum(isinstance(each, Trip) for each in gc.get_objects()) < 5_000)
"""


def test_a_long_play_is_freed_without_overflowing_the_stack(packages):
    assert run_in_pyodide(packages, LONG_PLAY).split() == ["30000", "True"]
