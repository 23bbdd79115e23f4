"""Which tick a key falls in depends on when it was pressed, and never on the frames."""

import math
import random
from itertools import groupby

import pytest

from hangtime.editor.features.play.clock import MOST_BEHIND, MOST_TICKS, Clock
from hangtime.editor.features.play.context import PlayContext
from hangtime.editor.features.play.controls import Controls, input_of
from hangtime.editor.features.play.recordings import Recordings
from hangtime.editor.features.play.session import PlaySession
from jumpcore import Character, Engine, Jump, Level, Phase, Project, Solid
from jumpcore.model import Pogo
from jumpcore.motion.geometry.upright import Upright

PERIOD = 1 / 64  # Exact in binary.


def ticks_of(events, until):
    """`events` are timed in ticks."""
    clock = Clock()
    found = list(clock.ticks(0.0, PERIOD))
    for time, controls in events:
        clock.set_controls(time * PERIOD, controls)
    return [controls for _, controls in found + list(clock.ticks(until * PERIOD, PERIOD))]


@pytest.mark.parametrize(
    ("name", "changes", "expected"),
    [
        ("jump", [(1.5, 1), (3.5, 0)], [0, 0, 1, 1, 0, 0]),
        ("jump", [(1.2, 1), (1.3, 0)], [0, 0, 1, 0, 0, 0]),
        ("jump", [(0.5, 1), (2.2, 0), (2.3, 1)], [0, 1, 1, 0, 1, 1]),
        ("jump", [(0.1, 1), (0.2, 0), (0.3, 1), (0.4, 0)], [0, 1, 0, 1, 0, 0]),
        ("x", [(1.2, -1), (1.3, 0)], [0, 0, -1, 0, 0, 0]),
        ("x", [(0.5, -1), (2.2, 0), (2.3, 1)], [0, -1, -1, 1, 1, 1]),
        ("x", [(0.1, 0.25), (0.2, 0.5), (0.3, 1)], [0, 1, 1, 1, 1, 1]),
    ],
    ids=["held", "short press", "short release", "two short presses", "short push", "turn", "sweep of a stick"],
)
def test_a_change_shows_on_the_next_tick_and_lasts_at_least_one(name, changes, expected):
    events = [(time, Controls(**{name: value})) for time, value in changes]
    assert [getattr(controls, name) for controls in ticks_of(events, 5)] == expected


def test_mashing_builds_no_backlog():
    events = [(n / 100, Controls(jump=n % 2)) for n in range(1, 101)]
    assert [controls.jump for controls in ticks_of(events, 12)][6:] == [0] * 7


@pytest.mark.parametrize(("period", "most"), [(PERIOD, MOST_BEHIND / PERIOD + 1), (2**-13, MOST_TICKS)])
def test_catching_up_is_bounded(period, most):
    clock = Clock()
    list(clock.ticks(0.0, period))
    assert len(list(clock.ticks(60.0, period))) == most
    assert len(list(clock.ticks(60.0 + period, period))) == 1


@pytest.mark.parametrize(
    ("angle", "stick", "move", "climb"),
    [(0, (1, -1), 1, -1), (180, (1, -1), 1, 1), (90, (-1, 1), 1, 1), (-90, (-1, 1), -1, -1), (30, (1, 0), 1, 0)],
)
def test_the_stick_points_on_the_screen(angle, stick, move, climb):
    input = input_of(Controls(*stick), Upright(angle), from_above=False)
    assert (input.move, input.climb, input.depth) == (move, climb, 0)


def pogo_room():
    pogo = Pogo(jump="bounce", ticks=15, floor_scale=0.8, wall_scale=0.7, glancing_scale=0.6, charge_time=0.2,
                max_speed=1400)  # fmt: skip
    walls = [Solid(x=x, y=0, width=100, height=5000) for x in (-400, 300)]
    level = Level(name="room", solids=(Solid(x=-400, y=-100, width=800, height=100), *walls))
    project = Project(
        units="cm",
        engine=Engine(hz=50, integrator="semi_implicit"),
        character=Character(gravity=2000, run_speed=400, width=40, height=100, pogo=pogo),
        jumps=(Jump(name="bounce", phases=(Phase(launch_speed=500),)),),
        levels=(level,),
    )
    return PlayContext(project, level, "slot")


def play(events, frames, seconds):
    """As the worker does: at each frame, hear what has happened since the last, then tick."""
    game, waiting, now = PlaySession(pogo_room(), Recordings()), list(events), 0.0
    game.advance(now)
    while now < seconds:
        now = min(seconds, now + next(frames))
        while waiting and waiting[0][0] <= now:
            game.set_controls(*waiting.pop(0))
        game.advance(now)
    return game.attempt.players


@pytest.mark.parametrize("seed", range(12))
def test_a_pogo_makes_the_same_bounces_whatever_the_frame_timing(seed):
    rng, events, time = random.Random(seed), [], 0.0
    while (time := time + rng.choice((0.003, 0.05, 0.5)) * (0.1 + rng.random())) < 8:
        events.append((time, Controls(x=rng.choice((-1, 0, 1, 1)), jump=rng.random() < 0.4)))
    timings = [
        *(iter(lambda rate=rate: 1 / rate, None) for rate in (50, 9, 30, 59.94, 144, 1000)),
        iter(lambda: rng.uniform(0, 0.05), None),
        iter(lambda: rng.choice((0.001, 0.016, 0.2)), None),
    ]
    first, *others = (play(events, frames, 8.01) for frames in timings)
    assert len(first) - 1 == math.floor(8.01 * 50) + 1
    for other in others:
        assert other == first

    # No duds: each contact ends in a launch, after the charge time at the latest.
    launches = [player.tick for player in first if any(event.kind == "launch" for event in player.events)]
    contacts = [list(same) for contact, same in groupby(first[:-12], key=lambda player: player.contact) if contact]
    assert len(contacts) >= 5
    for waiting in contacts:
        assert any(0 < tick - waiting[0].tick <= 0.2 * 50 + 1 for tick in launches)
    on_floors = [first[tick] for tick in launches if first[tick - 1].mode == "ground"]
    assert min(player.velocity[1] for player in on_floors) >= 500 - 2000 / 50 - 1e-9
