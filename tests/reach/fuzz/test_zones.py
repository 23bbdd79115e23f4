"""Among zones, the bound allows the furthest places that random input gets to. A small one-way is put at each."""

import math
import random

from attrs import evolve
from hypothesis import assume, given, note, settings
from hypothesis import strategies as st

from jumpcore import Input, Level, Reach, Rules, Zone, finish, play_tick, write_project
from jumpcore.examples.parts import box
from jumpcore.motion.play.control import spawn
from tests.reach.fuzz.test_caves import caves
from tests.reach.fuzz.tunings import HEIGHT as H
from tests.reach.fuzz.tunings import _value, chance, motion_fields, tunings
from tests.reach.worlds import replayed

_FIELDS = [each for each in motion_fields(Zone) if each[0] is not Zone or each[1] not in "x y width height guessed"]
_FLOOR = box("floor", 0, 6 * H, -H, 0)
_OPEN = Level(name="open", solids=(_FLOOR, box("far below", 900 * H, 901 * H, -20 * H, -19 * H)))


@st.composite
def zones(draw):
    """Each has one or two of a zone's fields in focus, and is placed where a jump from the floor can meet it."""
    rng, focus = (
        random.Random(draw(st.integers(0, 999))),
        draw(st.sets(st.sampled_from(_FIELDS), min_size=1, max_size=2)),
    )
    x, y, width, height = (rng.choice(each) * H for each in ([-2, 3, 6, 8], [-6, -1, 0.7, 2], [1, 4, 12], [1, 3, 9]))
    return _value(draw, Zone, focus, x=x, y=y, width=width, height=height, guessed=False)


def random_inputs(rng, hz):
    input, restless, presses = Input(rng.choice([-1, 1, 1])), rng.choice([0, 0.5, 3]), rng.choice([1, 4, hz])
    for _ in range(round(5 * hz)):
        changes = {"move": rng.choice([-1, 1, 1, 0]), "climb": rng.choice([0, 0, 0, 1, -1])}
        changes |= {name: not held for name, held in input._asdict().items() if isinstance(held, bool)}
        odds = {"move": restless, "jump": presses if input.jump else 3 * presses}
        input = input._replace(**{key: new for key, new in changes.items() if rng.random() < odds.get(key, 1) / hz})
        yield input


def played(rules, x, inputs):
    """Until it ends, or stands anywhere but on the floor or a spring."""
    player = spawn(rules, (x, 0.0, 0.0))
    for input in inputs if rules.world.is_free(player.position) else ():
        yield (player := play_tick(rules, player, input))
        if player.ended or (player.mode == "ground" and player.position[1] != 0 and not player.contact):
            return


def test_the_bound_allows_wherever_random_input_gets_among_zones():
    met, ruled_out = [], []

    @settings(max_examples=settings().max_examples // 12)
    @given(tunings(), st.data(), st.lists(zones(), min_size=1, max_size=3), st.integers(0, 999))
    def holds(project, data, some, seed):
        character = project.character
        if settings().derandomize:  # Moves in the air would take most of a quick run's time.
            assume(not (character.air_jumps or character.glide or character.dash.jump or character.moves.air_attack))
            assume(not any(jump.charge_time for jump in project.jumps))
        level, rng = data.draw(caves(H, most=8)) if chance(data.draw, 3) else _OPEN, random.Random(seed)
        rules = Rules(project, level := evolve(level, zones=tuple(some)))
        tries = [(rng.uniform(0, 6 * H), list(random_inputs(rng, project.engine.hz))) for _ in range(16)]
        falls = [(p.position[:2], n) for n, each in enumerate(tries) for p in played(rules, *each) if p.velocity[1] < 0]
        ways = [(math.cos(angle), math.sin(angle)) for angle in rng.sample([-0.5, 0, 0.6, 1.2, 1.57, 2.2, 3.1], 3)]
        ends = {max(falls, key=lambda fall: fall[0][0] * dx + fall[0][1] * dy) for dx, dy in ways if falls}
        probes = [box(f"probe {n}", x - 1, x + 1, y - 1, y + 1e-3, "one_way") for n, ((x, y), _) in enumerate(ends)]
        level = evolve(level, solids=(*level.solids, *probes))
        note(write_project(evolve(project, levels=(level,))))
        finish((reach := Reach(project, level)).prepare())
        for x, inputs in (tries[n] for _, n in ends):
            source = reach.terrain.surface_at(x, 0.0)
            for place in map(reach.pilot.place_of, played(reach.rules, x, inputs)) if source is not None else ():
                if place not in (None, source):
                    possible = finish(reach.possible_from(source))
                    assert place in possible, (x, reach.name(place))
                    replayed(reach, reach.rules, finish(reach.hops_from(source, "quick")).values())
                    met.append(place)
                    ruled_out.append(len(possible) < len(reach.surfaces) - 1)
                    break

    holds()
    assert met and any(ruled_out)
