"""Replays keep their bits, and saved files their bytes. `python -m tests.play.test_recorded` records them anew."""

import json
import random
from hashlib import sha256
from pathlib import Path

import pytest

from hangtime.editor.starting_points import STARTING_POINTS
from jumpcore import Input, Rules, play_tick, spawn, write_project

RECORDING = Path(__file__).parent.parent / "data" / "recorded.json"
RECORDED = json.loads(RECORDING.read_text(encoding="utf-8")) if RECORDING.exists() else {}
EXAMPLES = {example.name: example for example in STARTING_POINTS}


def restless(rules, seed, ticks):
    """The state after each tick of random input, starting again whenever an attempt ends."""
    chance, player, input = random.Random(seed).random, spawn(rules), Input(1.0)
    for _ in range(ticks):
        sticks = {"move": (1.0, 1.0, -1.0, 0.0), "climb": (0.0, 0.0, 1.0, -1.0), "depth": (0.0, 0.0, 0.0, 1.0)}
        changes = {name: values[int(4 * chance())] for name, values in sticks.items() if chance() < 0.03}
        odds = {"jump": 0.06, "attack": 0.02, "dodge": 0.02}
        input = input._replace(**changes, **{b: not getattr(input, b) for b, odd in odds.items() if chance() < odd})
        player = spawn(rules) if player.ended else play_tick(rules, player, input)
        yield player.mode, player.position, player.velocity, player.facing, [tuple(event) for event in player.events]


def digests(project):
    states = list(restless(Rules(project, project.level()), 1, 1500))
    texts = {"replay": repr(states), "file": write_project(project)}
    return {name: sha256(text.encode()).hexdigest()[:16] for name, text in texts.items()}


@pytest.mark.parametrize("name", RECORDED)
def test_an_example_plays_and_saves_as_it_was_recorded(name):
    assert digests(EXAMPLES[name].project()) == RECORDED[name]


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(digests(each.project()))}" for name, each in EXAMPLES.items())
    RECORDING.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
