"""Tunings that use all that the engine code covers."""

from attrs import evolve

from jumpcore import Aim, Character, Coyote, Engine, Event, Jump, Key, Moves, Phase, Pogo, Project, Running, Walls
from jumpcore.design.convert.units import convert_units
from jumpcore.export.parts import PARTS, declaration
from jumpcore.model.jumps.curve import TANGENT_MODES
from jumpcore.model.jumps.jump import AIM_MODES
from jumpcore.model.physics import DRAG_RULES, INTEGRATORS
from jumpcore.model.profiles import PROFILES
from tests.play.stage import jump, stage

AWKWARD_NAMES = (
    "say \"hi\", 'then' `go`",
    "two\nlines\r\nand\ta tab",
    "*/ /* // # --> </script>",
    "what??/",
    "ends in \\",
    "\\u0022 \\n ${x} $tuning %s {0}",
    "line\u2028and\u2029para\u0085\x7f\x01",
    "跳躍 прыжок قفزة 🦘",
    "\u202ebackwards\ufeff",
    "'=1+1",
    " 12 ",
    "__proto__",
    "None",
    "NONE",
)


def awkwardly_named():
    """Each name is an air jump, a cue and an animation."""
    jumps = []
    for name in AWKWARD_NAMES:
        phase = Phase(name=name, animation=name, launch_speed=250)
        jumps.append(evolve(jump(name), phases=(phase,), events=(Event(on="launch", cue=name),)))
    return evolve(stage(jumps=jumps, air_jumps=AWKWARD_NAMES, gravity=400), name=AWKWARD_NAMES[1])


def with_holds(project, rng):
    """With corner correction, a ledge grab and a climb speed, and coyote time after each."""
    character, names = project.character, [None, None, *(it.name for it in project.jumps[:3])]
    size = character.height
    rules = (
        Coyote(mode=mode, duration=rng.choice([None, 0.21]), jump=rng.choice(names), pre_jump=rng.choice(names))
        for mode in ("ledge", "ladder")
        if rng.random() < 0.5
    )
    character = evolve(
        character,
        corner_correction=rng.uniform(0.1, 0.4) * size,
        climb_speed=rng.choice([None, rng.uniform(2, 5) * size]),
        walls=evolve(character.walls, ledge_grab=rng.uniform(0, 0.4) * size, ledge_jump=rng.choice(names)),
        coyote=(*character.coyote, *rules),
    )
    return evolve(project, character=character)


def with_only(project, parts):
    """With the fields of every other part of the code at their defaults."""

    def reset(value, names, default):
        if isinstance(value, tuple):
            return tuple(reset(item, names, default) for item in value)
        if value is None:
            return None
        if names == ["curve"] and value.curve:
            return evolve(value, curve=(), phases=(Phase(launch_speed=project.character.gravity / 2.3),))
        inner = reset(getattr(value, names[0]), names[1:], default) if names[1:] else default
        return evolve(value, **{names[0]: inner})

    kept = {path for part in parts for path in PARTS[part]}
    for path in {path for paths in PARTS.values() for path in paths} - kept:
        project = reset(project, path.split("."), declaration(path).default)
    return project


def random_tuning(rng):
    def maybe(low, high, chance=0.4):
        return round(rng.uniform(low, high), rng.choice([1, 3]) if high > 20 else 3) if rng.random() < chance else None

    def given(**values):
        return {key: value for key, value in values.items() if value is not None}

    def some_jump(chance=0.4):
        return rng.choice(names) if rng.random() < chance else None

    def phase(index, plain):
        return Phase(**given(
            launch_speed=maybe(400, 900, 1) if index == 0 else maybe(-100, 300, 0.3), gravity_scale=maybe(0.6, 3, 1),
            released_gravity_scale=maybe(1, 4), duration=maybe(0.1, 0.3, 0.6), until_speed=maybe(-200, 200),
            ends_on_release=rng.random() < 0.4, min_duration=maybe(0, 0.2), air_control=maybe(0, 2, 0.2),
            forward_speed=None if plain else maybe(-300, 900, 0.3), side_speed=None if plain else maybe(-300, 300, 0.1),
            animation=rng.choice([None, f"Part{index}"]),
        ))  # fmt: skip

    def keys():
        time = 0.0
        for index in range(rng.randint(2, 5)):
            mode = rng.choice(list(TANGENT_MODES))
            speed = maybe(-300, 600, mode in ("free", "broken"))
            height = maybe(60, 250, 1) if index else 0
            yield Key(time=time, height=height, tangent=mode, speed=speed, leave_speed=maybe(0, 600, mode == "broken"))
            time = round(time + rng.uniform(0.08, 0.35), 3)

    def a_jump(name):
        plain = name in ("ground", "bounce")
        phases = [phase(index, plain) for index in range(rng.randint(1, 4))]
        if not plain and rng.random() < 0.2:
            phases[rng.randrange(len(phases))] = Phase(launch_speed=50, hang=True, duration=0.11)
        shape = {"curve": tuple(keys())} if rng.random() < 0.3 and name != "bounce" else {"phases": tuple(phases)}
        events = tuple(
            Event(on=on, time=rng.choice([0, 0.1, 0.21]), cue=f"cue {index}", surface=rng.choice([None, "honey"]))
            for index, on in enumerate(rng.choices(["launch", "apex", "land", "time"], k=rng.randint(0, 6)))
        )
        aim = Aim(**given(
            mode=rng.choice(list(AIM_MODES)), angle=maybe(30, 80, 1), apex=maybe(100, 600, 1), time=maybe(0.3, 1.5, 1),
            gravity_scale=maybe(0.7, 3), max_speed=maybe(600, 1500, 0.3),
        ))  # fmt: skip
        return Jump(name=name, aim=aim, events=events, **shape, **given(
            release_speed_scale=maybe(0.3, 1), release_speed_cap=maybe(100, 500), stick_boost=maybe(20, 200, 0.3),
            steering_lock=maybe(0, 0.3, 0.3), charge_time=maybe(0.1, 0.5, 0.15), uncharged_scale=maybe(0.3, 1),
        ))  # fmt: skip

    def coyote(mode):
        return Coyote(
            mode=mode, duration=maybe(0, 0.4, 0.7), min_speed=maybe(0, 400, 0.3), jump=some_jump(), attack=some_jump(),
            dodge=some_jump(), pre_jump=some_jump(0.3),
        )  # fmt: skip

    names = ["ground", "second", "third"]
    integrator = rng.choice(list(INTEGRATORS))
    steps = {"substeps": rng.choice([1, 1, 4]), "drag_rule": rng.choice(list(DRAG_RULES)), "speed_step": maybe(0.1, 1)}
    pogo = Pogo(**given(
        jump="bounce", ticks=rng.choice([1, 5, 15]), floor_scale=maybe(0.5, 1), wall_scale=maybe(0.3, 1),
        glancing_scale=maybe(0.2, 1), charge_time=maybe(0.1, 0.4), charge_scale=maybe(1, 2),
        max_speed=maybe(900, 1500, 1),
    )) if rng.random() < 0.2 else Pogo()  # fmt: skip
    rates = "acceleration braking turning overspeed_braking air_acceleration air_braking air_turning"
    character = Character(
        gravity=maybe(900, 2000, 1), run_speed=rng.choice([600, maybe(300, 800, 1)]), width=60, height=100,
        drag=maybe(0.1, 2, 0.6), max_fall_speed=maybe(500, 1200), coyote_time=maybe(0, 0.3, 0.7),
        jump_buffer=maybe(0, 0.2, 0.7), air_jumps=tuple(rng.choices(names, k=rng.choice([0, 1, 2]))), pogo=pogo,
        running=Running(
            **{name: rng.choice([None, None, 3000, maybe(500, 8000, 1)]) for name in rates.split()},
            air_control=rng.choice([None, None, 0.65, 0.3, 0]), standing_start=maybe(0, 1),
        ),
        walls=Walls(
            slide_speed=maybe(50, 300, 0.6), slide_time=maybe(0.3, 1.5), jump=some_jump(0.7), dodge=some_jump(),
            jump_reach=maybe(0, 40),
        ),
        moves=Moves(
            fast_fall_speed=maybe(900, 2000), fast_fall_gravity=maybe(1, 3), attack=some_jump(), dodge=some_jump(),
            air_attack=some_jump(),
        ),
        coyote=tuple(coyote(mode) for mode in ("ground", "wall") if rng.random() < 0.5),
    )  # fmt: skip
    hz = rng.choice([30, 50, 60, 62.5, 144])
    project = Project(
        units="cm",
        engine=Engine(hz=hz, integrator=integrator, **({} if integrator == "exact" else steps)),
        character=character,
        jumps=tuple(a_jump(name) for name in names + ["bounce"] * bool(pogo.jump)),
        pixels_per_metre=32,
    )
    units = rng.choice(["cm", "m", "px"])
    character = evolve(character, fall_gravity_scale=maybe(0.7, 2.5))
    return convert_units(evolve(project, character=character, profile=rng.choice(list(PROFILES))), units)
