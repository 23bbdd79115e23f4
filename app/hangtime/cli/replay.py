"""`hangtime replay`."""

import json
from argparse import Namespace

from hangtime.cli.files import load, read
from hangtime.cli.output import warn
from jumpcore import InputError, Rules, spawn
from jumpcore.design.numbers import figure
from jumpcore.formats.project_file import read_replay
from jumpcore.motion.play.replaying import play_through, start_of

_ENDINGS = {"hazard": "hit a hazard", "fell": "fell out of the level"}


def replay(options: Namespace) -> None:
    if options.file == options.inputs == "-":
        raise InputError("only one of FILE and INPUTS can be standard input")
    project, view = load(options.file)
    recorded = view.replay if options.inputs is None else read(options.inputs, read_replay)
    if recorded is None:
        raise InputError("give INPUTS, or a link that holds a replay")
    rules = Rules(project, project.level(view.level if options.level is None else options.level))
    player, positions, events = spawn(rules, start_of(recorded)), [], []
    for player in play_through(rules, recorded):
        positions.append(rules.upright.outward(player.position))
        events += [(player.tick, event) for event in player.events]
    if player.ended:
        warn(f"the character {_ENDINGS[player.mode]} on tick {player.tick}, and stays there")

    if options.json:
        result: dict[str, object] = {"positions": [position[:2] for position in positions], "mode": player.mode}
        result |= {"depths": [position[2] for position in positions]} if any(z for _, _, z in positions) else {}
        print(json.dumps(result | {"events": [{"tick": n, "kind": e.kind, "text": e.text} for n, e in events]}))
        return
    said: dict[int, list[str]] = {}
    for tick, event in events:
        said.setdefault(tick, []).append(" ".join(f"{event.kind} {event.text}".split()))
    print(f"{'Tick':>6}{'x':>11}{'y':>11}")
    for tick, (x, y, _) in enumerate(positions, 1):
        print(f"{tick:>6}{figure(x):>11}{figure(y):>11}  {', '.join(said.get(tick, ()))}".rstrip())
