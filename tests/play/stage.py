"""Play a character through a few solids. Input is written as in the examples: "12>j" is 12 ticks of right and jump."""

from attrs import evolve

from jumpcore import Character, Engine, Jump, Level, Phase, Project, Replay, Rules
from jumpcore.examples.parts import box, runs_of
from jumpcore.motion.play.replaying import play_through

FLOOR = box("floor", -5000, 5000, -100, 0)
EDGE = box("edge", -5000, 0, -100, 0)
DEEP = box("deep", -5000, 5000, -9100, -9000)


def jump(name, speed=490, **more):
    phase = {key: more.pop(key) for key in list(more) if key in ("gravity_scale", "forward_speed", "side_speed")}
    return Jump(name=name, phases=(Phase(launch_speed=speed, **phase),), **more)


def stage(*solids, jumps=(), ground=None, integrator="exact", hz=60, level=None, **character):
    """By default its jump is 122.5 high, 1 s long and 600 far, and it runs 10 in a tick."""
    return Project(
        units="cm",
        engine=Engine(hz=hz, integrator=integrator),
        character=Character(**{"gravity": 980, "run_speed": 600, "width": 60, "height": 100, **character}),
        jumps=(ground or jump("ground"), *jumps),
        levels=(Level(name="level", solids=solids, **(level or {})),),
    )


def play(project, text, start=(0, 0)):
    """The player after each tick."""
    return list(play_through(Rules(project, project.level()), Replay(start=start, inputs=runs_of(text))))


def happenings(players, kind):
    """Each as its tick, counted from 0, and its text."""
    return [(n, event.text) for n, player in enumerate(players) for event in player.events if event.kind == kind]


def launches(players):
    return [text for _, text in happenings(players, "launch")]


def top(players):
    return max(player.position[1] for player in players)


def changed(project, **character):
    return evolve(project, character=evolve(project.character, **character))
