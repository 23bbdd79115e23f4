"""The arc that is drawn is the path that play takes under the same input."""

import pytest
from attrs import evolve

from jumpcore import Fixture, Input, Marker, Pogo, Point, Rules, Running, Walls, launch, play_tick, spawn
from jumpcore.design.arcs.markers import marker_arc
from jumpcore.design.arcs.preview import preview
from jumpcore.examples.parts import box
from tests.play.stage import FLOOR, jump, stage
from tests.properties import random_cases


def fixture(kind, *points):
    return Fixture(name=kind, kind=kind, points=tuple(Point(x=x, y=y) for x, y in points))


def drawn(project, hold=None, start=(0.0, 0.0, 0.0), hanging=None):
    return preview(Rules(project, project.level()), launch(project.jumps[0], start), hold, (1.0, 0.0), hanging)


WALL = box("wall", 400, 900, 0, 900)
# The free arc is 490 t − 490 t² high and 600 t along, so it passes (450, 91.9) and (480, 78.4).
CASES = {
    "pole": stage(FLOOR, level={"fixtures": (fixture("pole", (450, 92)),)}),
    "ledge": stage(FLOOR, box("block", 400, 900, 0, 170), walls=Walls(ledge_grab=10)),
    "rail": stage(FLOOR, level={"fixtures": (fixture("rail", (400, 78), (900, 78)),)}),
    "spring": stage(evolve(box("pad", 500, 700, 0, 5), spring="ground"), FLOOR),
    "bounce": stage(FLOOR, WALL, jumps=[jump("pogo")], pogo=Pogo(jump="pogo")),
    "": stage(FLOOR, box("ladder", 300, 340, 0, 500, "ladder")),
}


@pytest.mark.parametrize("ending", CASES)
def test_the_arc_ends_where_play_takes_over(ending):
    arc = drawn(CASES[ending])
    ends = {"pole": (450, 92), "ledge": (370, 70), "rail": (480.7, 78), "spring": (593.8, 5), "bounce": (370, 115.5)}
    assert (arc.status, arc.ending) == ("landed", ending)
    assert arc.end.position[:2] == pytest.approx(ends.get(ending, (600, 0)), abs=0.5)


def test_a_marker_stops_at_a_pole():
    project = CASES["pole"]
    marker = Marker(name="twice", start=Point(x=0, y=0), jumps=("ground", "ground"), next_at="landing")
    assert marker_arc(Rules(project, project.level()), marker).distance == 450


def test_a_wall_slide_slows_the_drawn_fall():
    arc = drawn(stage(FLOOR, WALL, walls=Walls(slide_speed=50)))
    assert arc.slides
    assert arc.end.time == pytest.approx(37 / 60 + 115.8 / 50, abs=0.02)


@random_cases(90)
def test_every_tick_of_the_arc_is_a_tick_of_play(rng):

    def place():
        return rng.uniform(150, 650), rng.uniform(10, 150)

    def maybe(value):
        return rng.choice([None, value])

    solids = [box(f"solid {n}", x, x + 150, y - rng.choice([20, 300]), y + 40) for n in range(2) for x, y in [place()]]
    hangs = rng.random() < 0.3
    fixtures = [fixture("pole", place()), fixture("ledge", place(), place()), fixture("rail", place(), place())]
    fixtures = [evolve(fixture("pole", (0, 60)), name="start")] * hangs + rng.sample(fixtures, rng.randint(0, 2))
    project = stage(
        FLOOR, *solids[: rng.randint(0, 2)], level={"fixtures": tuple(fixtures)}, corner_correction=maybe(20),
        ground=jump("ground", release_speed_scale=0.5, stick_boost=maybe(100), steering_lock=maybe(0.1)),
        walls=Walls(slide_speed=maybe(80), ledge_grab=maybe(20)), running=Running(air_acceleration=maybe(2000)),
        integrator=rng.choice(["exact", "semi_implicit"]), fall_gravity_scale=maybe(1.5),
    )  # fmt: skip
    rules, start, ticks = Rules(project, project.level()), (0.0, 60.0 * hangs, 0.0), rng.choice([1, 12, 999])
    arc = drawn(project, ticks / 60, start, 0 if hangs else None)
    player = spawn(rules, start)
    player.velocity = 600.0 * (not hangs), 0.0, 0.0
    for sample in arc.ticks[1:]:
        player = play_tick(rules, player, Input(1.0, player.tick < ticks))
        assert (player.mode, player.position) == ("air", sample.position)
    player = play_tick(rules, player, Input(1.0, player.tick < ticks))
    stop = next(event for event in player.events if event.kind in ("land", "grab"))
    assert stop.position == pytest.approx(arc.end.position)
