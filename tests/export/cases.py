"""The trials that every language runs: the examples, and seeded random tunings and inputs."""

from functools import cache
from random import Random

from attrs import evolve

from hangtime.editor.starting_points import STARTING_POINTS
from jumpcore import Input, Jump, Level, Phase, Point, Replay, Running
from jumpcore.abilities.dash.settings import DIRECTIONS, REFILLS, Dash
from jumpcore.abilities.glide.settings import Glide
from jumpcore.examples.parts import box, runs_of
from jumpcore.export.parts import PARTS
from jumpcore.motion.play.replaying import inputs_of
from tests.export.trials import Trial, apex_of
from tests.export.tunings import awkwardly_named, random_tuning, with_holds, with_only
from tests.play.stage import changed, jump, stage

SEEDS = (*range(24), 165, 190)  # A phase turns a pogo into a wall; a curve meets a ceiling on the tick of its apex.
DASH_SEEDS = (*range(10), 14, 42)  # A phase ends in mid-tick, in level flight along a floor or a ceiling.


def room(rng, project, springs=()):
    """A ledge to run off, high in a closed room. Its floor is honey, and may be a spring."""
    size, width, height = apex_of(project), project.character.width, project.character.height
    wide, ledge = rng.uniform(2, 4) * size + width, rng.uniform(2.5, 4) * size
    top = ledge + height + rng.uniform(0.5, 2) * size
    solids = (
        evolve(box("ledge", -2 * wide, -wide / 2, -size, ledge), surface=rng.choice([None, "honey"])),
        evolve(box("floor", -wide / 2, wide, -size, 0), surface="honey", spring=rng.choice([None, None, *springs])),
        box("left wall", -3 * wide, -2 * wide, -size, top),
        box("right wall", wide, 2 * wide, -size, top),
        box("ceiling", -3 * wide, 2 * wide, top, top + size),
    )
    return Level(name="room", solids=solids, spawn=Point(x=-wide * rng.uniform(0.55, 0.8), y=ledge + size / 77))


def mashing(rng, ticks, hz, in_depth=False, climbs=(0.0, 0.0, 0.0, -1.0)):
    """Each control changes at its own random times. The stick starts by running off the ledge."""

    def track(first, choices, seconds):
        values = [first] * round(rng.uniform(0.1, 0.5) * hz)
        while len(values) < ticks:
            values += [rng.choice(choices)] * max(1, round(rng.uniform(0, seconds) * hz))
        return values[:ticks]

    rarely = [True, False, False, False, False]
    tracks = (
        track(1.0, [1.0, 1.0, 1.0, -1.0, -1.0, 0.0, 0.4, -0.7], 1.0),
        track(False, [True, False], 0.3),
        track(0.0, climbs, 0.5),
        track(0.0, [0.0, 1.0, -0.5] if in_depth else [0.0], 0.8),
        track(False, rarely, 0.3),
        track(False, rarely, 0.3),
    )
    return [Input(*values) for values in zip(*tracks, strict=True)]


def climbing_room(rng, project):
    """A step to catch the edge of, a ladder beside it, and blocks overhead with corners to clip."""
    size, width, height = apex_of(project), project.character.width, project.character.height
    wide, step = rng.uniform(2.5, 4) * width, rng.uniform(0.3, 0.9) * size + height
    top, roof = step + size + 3 * height, height + rng.uniform(0.2, 0.6) * size
    solids = (
        evolve(box("floor", -9 * wide, 9 * wide, -size, 0), surface="honey"),
        box("step", wide, 2 * wide, 0, step),
        box("left step", -3 * wide, -2 * wide, 0, step * 0.93),
        box("block", -wide / 2, -wide / 2 + width / 9, roof, roof + size),
        evolve(box("rungs", wide - width * 0.473, wide - width / 7, 0, step * rng.choice([1, 1.31])), kind="ladder"),
        box("left wall", -4 * wide, -3 * wide, 0, 9 * top),
        box("right wall", 2 * wide, 3 * wide, 0, 9 * top),
    )
    return Level(name="room", solids=solids, spawn=Point(x=-wide * rng.uniform(0.6, 1.5), y=size / 77))


def climbing_trials(name, project, rng, ticks=500):
    """At a round speed, a run back from a climbed ledge ends on its very edge, where rounding decides the fall."""
    project = changed(project, run_speed=project.character.run_speed * 1.0137)
    project = evolve(project, levels=(climbing_room(rng, project),))
    for frames in (1, 3):
        inputs = mashing(rng, ticks, project.engine.hz, climbs=(0.0, 0.0, 0.0, 1.0, 1.0, -1.0))
        yield Trial(name=f"{name}, climbing", project=project, level=project.level(), inputs=inputs, frames=frames)


@cache
def with_few_parts(seed):
    """The trials of a random tuning that leaves out most of what the code can do."""
    rng = Random(seed)
    project = with_only(with_holds(random_tuning(rng), rng), rng.sample(list(PARTS), rng.choice([2, 5, 12])))
    if seed % 2:
        return list(climbing_trials(f"few parts {seed}", project, rng, 300))
    return list(trials_of(f"few parts {seed}", project, rng, 200))


def trials_of(name, project, rng, ticks=400):
    hz, size, names = project.engine.hz, apex_of(project), [it.name for it in project.jumps]
    for index in range(len(names)):
        for hold in (0, rng.uniform(0, 0.4), 9):
            inputs = [Input(jump=tick == 0 or tick < hold * hz) for tick in range(round(1.2 * hz))]
            yield Trial(name=f"{name}: jump {index}", project=project, kind="jump", jump=index, inputs=inputs)
        across = rng.choice([0, 1, 1, 1, 1]) * size
        target = rng.uniform(-4, 4) * across, rng.uniform(-2, 2) * size, rng.uniform(-2, 2) * across
        yield Trial(name=f"{name}: aim {index}", project=project, kind="aim", jump=index, target=target, inputs=[])
    for number, (frames, each) in enumerate([(1, 1), (1, 1), rng.choice([(5, 2), (1, 2), (3, 1)])]):
        level, inputs = room(rng, project, names[1:2]), mashing(rng, ticks // each, hz / each, in_depth=number == 1)
        yield Trial(
            name=f"{name}: play {number}", project=project, level=level, inputs=inputs, frames=frames, ticks=each
        )


def gliding_trials(rng):
    project = random_tuning(rng)
    speeds = rng.uniform(0.5, 2) * apex_of(project), rng.choice([None, 0.6, 1.4])
    glide = Glide(
        fall_speed=speeds[0],
        run_speed=speeds[1] and speeds[1] * project.character.run_speed,
        duration=rng.choice([None, 0.31]),
    )
    trials = trials_of(f"glide {rng.random():.3f}", changed(project, glide=glide), rng)
    return [trial for trial in trials if trial.level]


def with_cut_limits(project, rng):
    def limited(it):
        speed = apex_of(project) * rng.uniform(1, 3)
        return evolve(
            it, release_speed_scale=0.8, release_above=rng.choice([None, speed]), release_every_tick=rng.random() < 0.5,
            release_after=rng.choice([None, 0.1]), release_within=rng.choice([None, 0.2]),
        )  # fmt: skip

    return evolve(project, jumps=tuple(map(limited, project.jumps)))


def cutting_trials(rng):
    trials = trials_of(f"cut {rng.random():.3f}", with_cut_limits(random_tuning(rng), rng), rng, 0)
    return [trial for trial in trials if trial.kind == "jump"]


def springing_trials(rng):
    project = with_cut_limits(random_tuning(rng), rng)
    project = evolve(project, jumps=tuple(evolve(it, follows_button=True) for it in project.jumps))
    level = room(rng, project)
    level = evolve(level, solids=tuple(evolve(it, spring="second") if it.id == "floor" else it for it in level.solids))
    inputs = mashing(rng, 600, project.engine.hz)
    return [Trial(name=f"spring {rng.random():.3f}", project=project, level=level, inputs=inputs)]


def running_trials(rng, parts=PARTS):
    """With easing, a sprint, and jumps that go by the run."""

    def maybe(low, high):
        return rng.choice([None, rng.uniform(low, high)])

    project = random_tuning(rng)
    character, shares = project.character, ("easing", "friction", "air_easing", "air_friction")
    running = evolve(rng.choice([character.running, Running()]), **{name: maybe(2, 20) for name in shares})
    jumps = tuple(evolve(it, run_bonus=maybe(0, 0.3), takeoff_speed_scale=maybe(0.5, 1.6)) for it in project.jumps)
    glide = rng.choice([None, Glide(fall_speed=apex_of(project))])
    running = evolve(running, sprint_scale=maybe(0.5, 2) if parts is PARTS else None)
    project = changed(project, running=running, sprint_speed=1.37 * character.run_speed, glide=glide)
    trials = trials_of(f"running {rng.random():.3f}", with_only(evolve(project, jumps=jumps), parts), rng)
    return [
        evolve(trial, inputs=[it._replace(sprint=tick % 47 < 29) for tick, it in enumerate(trial.inputs)])
        for trial in trials
        if trial.kind == "play"
    ]


def dashing_trials(rng):
    project = random_tuning(rng)
    run, leave = project.character.run_speed, Phase(forward_speed=project.character.run_speed, air_control=1)
    phases = Phase(launch_speed=0, forward_speed=2.9 * run, gravity_scale=0, duration=0.11), leave
    wind_up = (Phase(launch_speed=0, hang=True, duration=0.053),) * rng.randrange(2)
    dash = Dash(
        jump="zip", directions=rng.choice([*DIRECTIONS, "eight"]), count=rng.choice([1, 2]), up_scale=0.7,
        refill=rng.choice(list(REFILLS)), cooldown=rng.choice([None, 0.41]), down_scale=1.3,
        jump_out=project.jumps[0].name if wind_up else None,
    )  # fmt: skip
    project = changed(evolve(project, jumps=(*project.jumps, Jump(name="zip", phases=wind_up + phases))), dash=dash)
    inputs = mashing(rng, 500, project.engine.hz, climbs=(0.0, 1.0, -1.0))
    return [Trial(name=f"dash {rng.random():.3f}", project=project, level=room(rng, project), inputs=inputs)]


def on_stage(name, project, text, start):
    """Starting a little above the floor, as the exported character begins in the air."""
    inputs = list(inputs_of(Replay(inputs=runs_of(text)), project.engine.hz))
    level = evolve(project.level(), spawn=Point(x=start[0] + 0.0137, y=start[1] + 0.001))
    return Trial(name=name, project=project, level=level, inputs=inputs)


def reported_faults():
    """Controllers' well-known faults. The core's own tests hold it to the right answers."""
    edge, floor = (box("edge", -500, 0, -100, 0), box("deep", -900, 9000, -1100, -1000)), box("floor", -99, 99, -99, 0)
    double, cut = (jump("double", 300),), jump("ground", 487, release_speed_scale=0.5)
    for seconds in (0, 0.1):
        coyote = stage(*edge, jumps=double, coyote_time=seconds, air_jumps=("double",) if seconds else ())
        for late in range(9):
            yield on_stage(f"coyote {seconds}, {late} late", coyote, f"3 {3 + late}> 5>j 3> 20>j", (0, 0))
        buffered = stage(floor, ground=cut, jump_buffer=seconds)
        for early in range(9):
            yield on_stage(f"buffer {seconds}, {early} early", buffered, f"3 40j {21 - early} 2j 40", (0, 0))


@cache
def groups():
    """Lists of trials, by what they are about."""
    examples, demonstrations = [], []
    for point in STARTING_POINTS:
        project = point.project()
        examples += trials_of(point.name, project, Random(point.name), 300)
        level = project.level()
        plain = level and all(it.points is None and it.kind in ("solid", "hazard", "ladder") for it in level.solids)
        plain = plain and not any(it.grip or it.run_scale or it.spring_way != "top" for it in level.solids)
        if point.demo and plain and not (level.fixtures or level.zones or level.pickups or level.gravity_angle):
            demonstrations.append(on_stage(point.name, project, point.demo, level.spawn.xyz))
    random = [trial for seed in SEEDS for trial in trials_of(f"seed {seed}", random_tuning(Random(seed)), Random(seed))]
    return {
        "examples": examples,
        "demonstrations": demonstrations,
        "random": random,
        "climbing": [
            trial
            for rng in map(Random, range(12))
            for trial in climbing_trials(f"seed {rng.random():.3f}", with_holds(random_tuning(rng), rng), rng)
        ],
        "on lifts": [
            trial
            for rng in map(Random, range(5))
            for trial in trials_of("lifts", changed(random_tuning(rng), platform_speed_share=0.7), rng, 250)
            if trial.kind == "play"
        ],
        "gliding": [trial for rng in map(Random, range(8)) for trial in gliding_trials(rng)],
        "cutting": [trial for rng in map(Random, range(4)) for trial in cutting_trials(rng)],
        "springing": [trial for rng in map(Random, range(5)) for trial in springing_trials(rng)],
        "running": [trial for rng in map(Random, range(10, 16)) for trial in running_trials(rng)],
        "dashing": [trial for rng in map(Random, DASH_SEEDS) for trial in dashing_trials(rng)],
        "reported faults": list(reported_faults()),
        "awkward names": list(trials_of("names", awkwardly_named(), Random(1), 900)),
    }
