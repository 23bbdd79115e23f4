"""No edit leaves a start or a goal inside a solid, and play starts where the designer put it."""

import pytest
from attrs import evolve

from hangtime.editor.common.footing import standing_points
from hangtime.editor.features.play.state import PlayState
from jumpcore import Level, Point, Rules, Solid, Target
from jumpcore.model import Fixture, Passage
from jumpcore.model.levels.agent import Agent
from jumpcore.model.levels.checks import Check
from jumpcore.model.levels.marker import Marker
from jumpcore.model.paths import put
from tests.editor.opening import opened
from tests.samples import FOUR_PHASE

HERE = Point(x=0, y=0)
FLOOR = Solid(id="floor", x=-300, y=-50, width=600, height=50)
CROWDED = Level(
    name="crowded",
    solids=(FLOOR,),
    takeoff=Point(x=320, y=0),  # Only the edge of its box is on the floor.
    agent=Agent(start=HERE, goal=HERE),
    markers=(Marker(name="m", start=HERE),),
    links=(Passage(name="l", start=HERE, end=HERE),),
    targets=(Target(name="t", jump="ground", start=HERE, end=HERE),),
    checks=(Check(start=HERE, end="floor", expect="reachable"),),
)


def with_level(level):
    return evolve(FOUR_PHASE, levels=(level,))


def starts_at(session):
    position = session.do("play.toggle").store.state(PlayState).game.player.position
    session.do("play.toggle")
    return position


@pytest.mark.parametrize(("kind", "field", "value", "top"), [
    ("solid", "height", 90, 40), ("solid", "y", 500, 550), ("one_way", "y", -20, 30),
])  # fmt: skip
def test_all_that_stands_on_a_platform_rises_with_it_in_one_step(session, kind, field, value, top):
    project = with_level(put(CROWDED, ("solids", 0, "kind"), kind))
    session.open(project).set(f"levels.0.solids.0.{field}", value)
    assert [point.y for _, point, _ in standing_points(session.store.level)] == [top] * 10
    assert session.notice.startswith("Put the spawn, the take-off")
    assert starts_at(session) == (320, top, 0)
    assert session.do("undo").store.project == project


def test_a_dragged_platform_lifts_only_what_it_ends_up_over(session):
    session.drag_in_level((900, 100), (0, 100))
    left, _, right, top = session.store.level.solids[2].bounds
    assert left < 0 < right
    assert (session.store.level.spawn.y, session.notice) == (top, "Put the spawn on top of the platform.")
    session.do("undo").do("field.grab", path=["levels", 0, "solids", 2, "x"])
    for pixels in range(0, -2000, -40):
        session.do("field.drag", pixels=pixels)
    assert session.store.level.solids[2].x < -400
    assert (session.do("gesture.end").store.level.spawn.y, session.store.level.targets[0].start.y) == (0, 0)


def test_typed_dragged_and_drawn_over_points_rest_on_top(session):
    assert session.set("levels.0.spawn.x", "900").store.level.spawn == Point(x=900, y=190)
    assert session.do("undo").drag_in_level((0, 0), (600, -80)).store.takeoff == Point(x=600, y=0)
    assert session.do("tool", name="platform").drag_in_level((500, 100), (700, -40)).store.takeoff.y == 100


@pytest.mark.parametrize(("name", "start"), [("goal", (1150, 0)), ("start", (100, 0))])
def test_from_the_top_the_goal_and_the_agent_rest_on_a_tall_platform(name, start):
    session = opened("AI jumps").do("canvas.view", top=True).drag_in_level(start, (560, 210), alt=True)
    assert getattr(session.store.level.agent, name).y == 320  # The pillar is 260 high, on a floor at 60.
    assert getattr(session.drag_in_level((560, 210), (-200, 0)).store.level.agent, name).y == 0


@pytest.mark.parametrize(("solids", "angle", "place", "feet"), [
    ([FLOOR], 0, (0, -20, 0), (0, 0, 0)),
    ([FLOOR], 0, (300, -20, 0), (300, 0, 0)),
    ([FLOOR], 0, (0, -400, 0), (0, -400, 0)),
    ([evolve(FLOOR, z=100, depth=50)], 0, (0, -20, 0), (0, -20, 0)),
    ([evolve(FLOOR, kind="one_way")], 0, (0, -20, 0), (0, -20, 0)),
    ([FLOOR, evolve(FLOOR, id="low roof", y=100), evolve(FLOOR, id="high roof", y=400)], 0, (0, -20, 0), (0, 150, 0)),
    ([Solid(points=((-300, -300), (300, -300), (300, 300)))], 0, (0, -200, 0), (0, 30, 0)),  # On the box's corner.
    ([FLOOR], 180, (0, -20, 0), (0, 50, 0)),
])  # fmt: skip
def test_a_start_that_a_file_has_buried_is_on_top(solids, angle, place, feet):
    level = Level(name="l", solids=tuple(solids), gravity_angle=angle)
    assert Rules(FOUR_PHASE, level).feet_at(place) == pytest.approx(feet)


def test_a_start_on_a_ledge_in_a_wall_stays_on_the_ledge(session):
    ledge = Fixture(name="ledge", kind="ledge", points=(Point(x=300, y=-120), Point(x=300, y=-120, z=100)))
    session.open(with_level(Level(name="l", solids=(evolve(FLOOR, y=-500, height=500),), fixtures=(ledge,))))
    assert starts_at(session.do("item.select", item=["fixture", 0]).do("takeoff.here")) == (300, -120, 0)


def test_play_starts_at_whichever_start_was_moved_last(session):
    assert starts_at(session.drag_in_level((0, 0), (-100, 0))) == (-100, 0, 0)
    assert starts_at(session.drag_in_level((0, 0), (600, 0))) == (600, 0, 0)
    assert "spawn: play starts here" in session.labels()
    assert starts_at(session.drag_in_level((-100, 0), (-260, 0))) == (-260, 0, 0)
    assert starts_at(session.do("undo")) == (600, 0, 0)
    assert starts_at(session.do("redo").do("canvas.mode", mode="reach").drag_in_level((600, 0), (700, 0)))[0] == 700
