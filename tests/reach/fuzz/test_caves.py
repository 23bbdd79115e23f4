"""In cramped levels every proved hop replays, and neither random input nor a full search gets outside the bound."""

import random
from itertools import pairwise, product

import pytest
from attrs import evolve
from hypothesis import given, note, settings
from hypothesis import strategies as st

from jumpcore import Detector, Input, Level, Pickup, Pogo, Point, Rules, Solid, finish, play_tick, write_project
from jumpcore.abilities.dash.settings import Dash
from jumpcore.examples.parts import box
from jumpcore.reach.bound.holds import doubts_if_buried
from scripts.benchmark.plain_search import plain_search
from tests.play.stage import jump, stage
from tests.reach.fuzz.courses import fixtures, paths
from tests.reach.fuzz.tunings import HEIGHT, NAMES, chance, tunings
from tests.reach.worlds import is_passed, prepared, replayed

_KINDS = ["solid"] * 6 + ["one_way", "hazard", "ladder", "spring", "slope"]


@st.composite
def caves(draw, size, columns=24, rows=16, most=16):
    """Tiles of about the character's size, so that it meets ceilings, corners and narrow shafts."""
    solids = [box("floor", 0, columns * size / 2, -size, 0)]
    for number in range(draw(st.integers(most // 2, most))):
        rng = random.Random(f"{number} {draw(st.integers(0, 999))}")  # Hypothesis would put most tiles in one place.
        x, y, (wide, high) = rng.randrange(columns), rng.randrange(rows), rng.choice([(1, 1), (3, 1), (1, 4), (5, 1)])
        left, right, bottom, top, kind = x * size, (x + wide) * size, y * size, (y + high) * size, rng.choice(_KINDS)
        if kind == "slope":
            solids.append(
                Solid(id=f"s{number}", points=((left, bottom), (right, bottom), (rng.choice([left, right]), top)))
            )
        elif kind == "spring":
            solids.append(evolve(box(f"s{number}", left, right, bottom, top), spring=rng.choice(NAMES)))
        else:
            solids.append(box(f"s{number}", left, right, bottom, top, kind))
    return Level(name="cave", solids=tuple(solids))


@st.composite
def with_paths(draw, level):
    """Now and then a few of its solids move, in a long run. Such caves are too slow for a quick one."""
    moving = range(1, len(level.solids), 4) if not settings().derandomize and chance(draw, 3) else ()
    solids = (
        evolve(s, path=draw(paths())) if n in moving and s.kind != "ladder" else s for n, s in enumerate(level.solids)
    )
    return evolve(level, solids=tuple(solids))


def wander(reach, source, rng):
    """The pickups and surfaces that random input first gets to, bouncing off springs and riding what moves."""
    surface, pilot, hz = reach.surfaces[source], reach.pilot, reach.rules.tuning.engine.hz
    x = surface.left + (surface.right - surface.left) * rng.choice([0.02, 0.98, rng.random()])
    player, input = pilot.at_rest(x, surface.height_at(x)).player, Input(rng.choice([-1, 1]))
    if reach.rules.world.movers and not surface.mover:
        player.tick = rng.randrange(round(8 * hz))
    restless = rng.choice([0.6, 2, 6]) / hz
    for _ in range(round(3 * hz)):
        changes = {"move": rng.choice([-1, 1, 1, -1, 0, 0.5]), "climb": rng.choice([0, 0, 0, 1, -1])}
        changes |= {button: not getattr(input, button) for button in ("jump", "attack", "dodge")}
        changes |= {"sprint": not input.sprint} if reach.rules.character.sprint_speed else {}
        odds = {"move": restless, "jump": (2.5 if input.jump else 9) / hz}
        input = input._replace(**{key: new for key, new in changes.items() if rng.random() < odds.get(key, 2 / hz)})
        player = play_tick(reach.rules, player, input)
        yield from (reach.terrain.pickups[reach.level.pickup_numbers[name]] for name in player.progress.taken)
        if (place := pilot.place_of(player)) not in (None, source):
            yield place
            if not is_passed(reach.surfaces[place]):
                return
        if player.ended:
            return


def test_every_hop_replays_and_random_input_stays_inside_the_bound():
    ruled_out = []

    @settings(max_examples=settings().max_examples // 10)
    @given(tunings(), st.sampled_from([HEIGHT, 16.0]).flatmap(caves).flatmap(with_paths), st.integers(0, 999))
    def holds(project, level, seed):
        note(write_project(evolve(project, levels=(level,))))
        (reach, rules), rng = prepared(project, level), random.Random(seed)
        source = rng.randrange(len(reach.surfaces))
        possible = finish(reach.possible_from(source))
        ruled_out.append(len(possible) < len(reach.surfaces) - 1)
        assert {place for _ in range(30) for place in wander(reach, source, rng)} <= possible
        replayed(reach, rules, finish(reach.hops_from(source)).values())

    holds()
    assert sum(ruled_out) > len(ruled_out) / 4


@st.composite
def with_fixtures(draw, level):
    """Those that would be in a wall, and so be doubts, are left out."""
    rng, placed = random.Random(draw(st.integers(0, 999))), []
    for kind in ("pole", "pole", "ledge", "rail"):
        own, dx, dy = draw(fixtures(kind)), rng.uniform(-2, 16) * HEIGHT, rng.uniform(1, 9) * HEIGHT
        points = tuple(Point(x=point.x + dx, y=point.y + dy) for point in own.points)
        placed.append(evolve(own, name=f"{kind} {len(placed)}", points=points))
    rules = Rules(stage(width=30, height=HEIGHT), evolve(level, fixtures=tuple(placed)))
    paths = ([point.xyz for point in each.points] * 2 for each in placed)
    buried = (any(doubts_if_buried(rules, n, list(pairwise(path)))) for n, path in enumerate(paths))
    return evolve(level, fixtures=tuple(each for each, bad in zip(placed, buried, strict=True) if not bad))


@pytest.mark.skipif(settings().derandomize, reason="such caves are too slow for a quick run")
@pytest.mark.parametrize(
    "focus", [set(), {(Detector, "radius")}, {(Pogo, "floor_scale")}, {(Dash, "refill"), (Dash, "cooldown")}]
)
def test_random_input_stays_inside_the_bound_of_a_throw(focus):
    """Among fixtures, but for the pogo and the dash. Pickups show where it has been in the air."""
    levels, bounded = caves(HEIGHT), []
    if not {cls for cls, _ in focus} & {Pogo, Dash}:
        levels = levels.flatmap(with_fixtures)

    @settings(max_examples=settings().max_examples // 30)
    @given(tunings(focus), levels, st.integers(0, 999))
    def holds(project, level, seed):
        spots = product(range(-4, 28, 2), range(0, 20, 2))
        grid = (Pickup(id=f"{x} {y}", x=x * HEIGHT, y=y * HEIGHT, width=1, height=1) for x, y in spots)
        level = evolve(level, solids=tuple(solid for solid in level.solids if not solid.points), pickups=tuple(grid))
        note(write_project(evolve(project, levels=(level,))))
        (reach, _), rng = prepared(project, level), random.Random(seed)
        source = rng.randrange(len(reach.surfaces))
        possible = finish(reach.possible_from(source))
        bounded.append(len(possible) < len(reach.terrain.ends) - 1)
        assert {place for _ in range(30) for place in wander(reach, source, rng)} <= possible

    holds()
    assert any(bounded)


def on_a_grid():
    """At 8 Hz, with speeds that keep the feet on a grid, there are few enough states to try them all."""
    size = {"width": 16, "height": HEIGHT, "run_speed": 128, "gravity": 512, "max_fall_speed": 256, "coyote_time": 0.2}
    jumps = [jump(name, 256) for name in NAMES[1:]]
    return stage(
        ground=jump("ground", 256, release_speed_cap=128), jumps=jumps, integrator="semi_implicit", hz=8, **size
    )


def test_a_landing_that_runs_off_in_the_same_tick_ends_a_hop_and_the_bound_goes_on_from_there():
    """The jump is 48 high. The shelf, at 80, is got to only from the step, be it by a coyote jump off its corner."""
    solids = box("floor", 0, 96, -16, 0), box("shelf", 80, 96, 64, 80), box("step", 128, 208, 16, 32)
    reach, _ = prepared(on_a_grid(), Level(name="cave", solids=solids))
    floor, shelf, step = ([surface.name for surface in reach.surfaces].index(solid.id) for solid in solids)
    assert plain_search(reach, floor, 200_000) == ({step}, True)
    assert shelf in finish(reach.possible_from(step))


def test_a_search_of_every_input_finishes_and_stays_inside_the_bound():
    project = on_a_grid()
    ruled_out = []

    @settings(max_examples=settings().max_examples // 30)
    @given(caves(16.0, columns=12, rows=8, most=6))
    def holds(level):
        level = evolve(level, solids=tuple(solid for solid in level.solids if not (solid.points or solid.spring)))
        reach, _ = prepared(project, level)
        source = min(range(len(reach.surfaces)), key=lambda place: reach.surfaces[place].points[0][1])
        (met, finished), possible = plain_search(reach, source, 200_000), finish(reach.possible_from(source))
        ruled_out.append(len(possible) < len(reach.surfaces) - 1)
        assert finished and met <= possible

    holds()
    assert sum(ruled_out) > len(ruled_out) / 2
