import re

from attrs import evolve
from playwright.sync_api import expect

from jumpcore import Fixture, Point, Walls, make_link
from jumpcore.examples.parts import box
from tests.browser.driver import COMMON_TAB
from tests.play.stage import stage

pytestmark = COMMON_TAB


def test_the_arc_stops_at_a_pole_and_slides_down_a_wall_once_it_passes_over(tab, url):
    pole = Fixture(name="pole", kind="pole", points=(Point(x=450, y=92),))
    solids = box("floor", -200, 900, -40, 0), box("wall", 560, 640, 0, 400)
    project = evolve(stage(*solids, level={"fixtures": (pole,)}, walls=Walls(slide_speed=120)), name="Pole")
    tab.page.goto(make_link(project, url))
    expect(tab.page).to_have_title(re.compile("Pole"))
    assert "takes hold at 450.0 cm · 92.0 up" in tab.texts()
    tab.drag(tab.pixel(300, 122.5), tab.pixel(300, 260))
    assert {"slides down a wall", "lands 530.0 cm"} <= set(tab.texts())
