"""The agent's ground, search and links, against closed forms and against `step` itself."""

import json
import math
import random

import pytest
from attrs import evolve

from jumpcore import Engine, InputError, Jump, Level, Phase, Point, Project, Rules, Solid, fly
from jumpcore.design.arcs.markers import marker_arc
from jumpcore.examples.parts import EXACT, PERSON, box, flight, ground
from jumpcore.formats.navlinks import export_jump_links
from jumpcore.model.levels.agent import Agent
from jumpcore.model.levels.marker import Marker
from jumpcore.reach.ai.navlinks import find_navlinks
from jumpcore.reach.ai.search import fan_angles, plan_jump

G = PERSON.gravity
NEAR, FAR = box("near", -500, 0, -100, 0), box("far", 300, 900, -100, 0)
AGENT = Agent(start=Point(x=-50, y=0), goal=Point(x=800, y=0), distance=500, rise=150, drop=200, near=100, traces=1)


def project_of(*solids, engine=EXACT, pull=0.0, **changes):
    level = Level(name="test", solids=solids, agent=evolve(AGENT, **changes), gravity_angle=pull)
    return Project(units="cm", engine=engine, character=PERSON, jumps=ground(flight(490)), levels=(level,))


def plan(*solids, **changes):
    project = project_of(*solids, **changes)
    return plan_jump(project, project.level())


def deep(solid, near, far):
    return evolve(solid, z=near, depth=far - near)


def test_the_default_fan_has_five_rays_and_launches_at_45_degrees():
    found = plan(NEAR, FAR, pick="goal")
    angles = [math.radians(angle) for angle in (-30, -15, 0, 15, 30)]
    assert [t.end for t in found.traces] == [
        pytest.approx((500 * math.cos(a) - 50, 0, 500 * math.sin(a))) for a in angles
    ]
    assert found.chosen.arc.shot.velocity == pytest.approx((math.sqrt(G * 250), math.sqrt(G * 250), 0))
    assert (found.walk[-1], found.onward[-1]) == ((0, 0, 0), (800, 0, 0))
    assert fan_angles(evolve(AGENT, fan=360, fan_step=90)) == [-90, 0, 90, 180]


def test_the_best_angle_needs_the_least_speed_and_steepens_over_a_wall():
    higher = {"goal": Point(x=800, y=100), "launch": "best", "fan": 0}
    shot = plan(NEAR, box("far", 300, 900, -100, 100), **higher).chosen.arc.shot
    assert shot.speed == pytest.approx(math.sqrt(G * (100 + math.hypot(500, 100))))
    wall = box("wall", 180, 200, -100, 160)
    assert plan(NEAR, FAR, wall, fan=0).traces[0].fault == "blocked"
    assert plan(NEAR, FAR, wall, fan=0, launch="best").chosen.arc.shot.angle == pytest.approx(56.25)


def test_it_searches_only_near_a_gap():
    assert plan(NEAR, FAR, start=Point(x=-101, y=0)).outcome == "too_far"
    assert plan(NEAR, FAR, start=Point(x=-100, y=0)).outcome == "jumps"
    assert plan(NEAR, FAR, start=Point(x=150, y=0)).outcome == "no_footing"
    assert plan(NEAR, FAR, goal=Point(x=150, y=0)).outcome == "no_goal"
    assert plan(NEAR, box("far", 59, 900, -100, 0)).outcome == "walks"  # The box bridges it.


@pytest.mark.parametrize(
    ("solids", "changes", "fault"),
    [
        ([box("far", 300, 900, -100, 151)], {"goal": Point(x=800, y=151)}, "no_ground"),
        ([box("far", 300, 900, -300, -201)], {"goal": Point(x=800, y=-201)}, "no_ground"),
        ([box("far", 300, 900, -300, -200)], {"goal": Point(x=800, y=-200)}, None),
        ([FAR, box("spikes", 400, 500, 0, 10, "hazard")], {}, "hazard"),
        ([box("far", 460, 900, -100, 0)], {}, "no_footing"),
        ([FAR, box("wall", 600, 620, 0, 500)], {}, "no_path"),
        ([FAR], {"max_speed": 699}, "no_arc"),
        ([FAR], {"max_speed": 701}, None),
        ([FAR, box("roof", 100, 200, 240, 300)], {}, "blocked"),
        ([box("far", 300, 900, 140, 150, "one_way")], {"goal": Point(x=800, y=150), "angle": 20}, "no_arc"),
    ],
)
def test_why_a_landing_is_rejected(solids, changes, fault):
    assert [trace.fault for trace in plan(NEAR, *solids, fan=0, **changes).traces] == [fault]


def test_each_way_to_pick():
    assert plan(NEAR, FAR, traces=4, pick="nearest").chosen.end == pytest.approx((325, 0, 0))
    assert plan(NEAR, FAR, traces=4, pick="goal").chosen.end == pytest.approx((450, 0, 0))
    picks = [plan(NEAR, FAR, seed=seed).chosen.end for seed in (*range(30), 0)]
    assert (len(set(picks)), picks[0]) == (5, picks[-1])


def test_a_walk_goes_round_a_wall_up_slopes_and_over_low_steps():
    floor, wall = deep(box("floor", -500, 900, -100, 0), -400, 400), box("wall", 300, 320, 0, 300)
    walk = plan(floor, deep(wall, -400, 200)).walk
    assert sum(map(math.dist, walk, walk[1:])) == pytest.approx(math.hypot(320, 230) + 80 + math.hypot(450, 230), 0.01)
    assert plan(floor, deep(wall, -400, 400)).outcome != "walks"
    hill = Solid(points=((100, 0), (600, 0), (400, 150), (300, 150)))
    assert max(y for _, y, _ in plan(floor, hill).walk) == pytest.approx(150)
    cliff = Solid(points=((280, 0), (600, 0), (400, 150), (300, 150)))
    kerb = box("kerb", 300, 500, 0, 20)
    cases = [plan(floor, cliff), plan(floor, kerb, step_height=19), plan(floor, kerb, step_height=20)]
    assert [case.outcome == "walks" for case in cases] == [False, False, True]


@pytest.mark.parametrize("seed", range(6))
def test_every_link_lands_where_it_says_when_it_is_stepped(seed):
    chance = random.Random(seed)
    places = [(x * 380 + chance.uniform(0, 60), chance.uniform(-90, 90), z * 380) for x in range(3) for z in range(2)]
    solids = [deep(box(f"s{n}", x, x + 220, y - 80, y), z, z + 220) for n, (x, y, z) in enumerate(places)]
    engine = Engine(hz=50, integrator=("exact", "semi_implicit", "explicit")[seed % 3])
    project = project_of(*solids, engine=engine, launch=("angle", "best")[seed % 2])
    rules, links = Rules(project, project.level()), find_navlinks(project, project.level())
    assert len(links) >= 12
    for start, end, arc in links:
        flown = fly(rules.tuning, rules.world, arc.shot.launch(arc.path[0]))
        assert (flown.end.cause, flown.end.position) == (end.solid.id, pytest.approx(arc.path[-1], abs=1e-3))
        assert start.island != end.island


def test_the_export_is_in_the_levels_own_axes():
    there, back = json.loads(export_jump_links(project_of(NEAR, FAR)))["links"]
    speed = math.sqrt(G * 360 / 2)  # From 30 in from one edge to 30 in from the other.
    assert there["from"] == back["to"] == {"position": [-30, 0, 0], "solid": "near", "island": 0}
    assert (there["velocity"], back["velocity"]) == (
        pytest.approx([speed, speed, 0]),
        pytest.approx([-speed, speed, 0]),
    )
    turned = json.loads(export_jump_links(project_of(box("a", 0, 100, -500, 0), box("b", 0, 100, 300, 900), pull=90)))
    assert (turned["gravity"], turned["links"][0]["velocity"]) == ([G, 0, 0], pytest.approx([-speed, speed, 0]))
    with pytest.raises(InputError, match="no level named"):
        export_jump_links(project_of(NEAR), "other")


def test_a_marker_chains_jumps_at_the_apex_or_at_the_landing():
    project = project_of(box("floor", -5000, 5000, -100, 0))
    project = evolve(project, jumps=(*project.jumps, Jump(name="double", phases=(Phase(launch_speed=245),))))
    rules, marker = Rules(project, project.level()), Marker(name="m", start=Point(x=0, y=0), jumps=("ground", "double"))
    both, high = marker_arc(rules, marker), (490**2 + 245**2) / 2 / G
    assert (both.height, both.distance) == pytest.approx((high, 600 * (0.75 + math.sqrt(2 * high / G))))
    hops = marker_arc(rules, evolve(marker, next_at="landing", facing="left"))
    assert (hops.height, hops.flights[-1].end.position[0]) == pytest.approx((490**2 / 2 / G, -900))
