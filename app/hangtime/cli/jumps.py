"""`hangtime simulate`, `aim` and `new`."""

import json
from argparse import Namespace
from collections.abc import Iterable

from attrs import evolve

from hangtime.cli.files import load
from hangtime.cli.output import say, warn
from jumpcore import TAP, Aim, Engine, InputError, NoArc, Tuning, aim, new_project, simulate, write_project
from jumpcore.design.measure.traps import find_traps
from jumpcore.design.numbers import figure, length_text, time_text
from jumpcore.model.paths import put
from jumpcore.model.profiles import CUSTOM, PROFILES


def simulate_jump(options: Namespace) -> None:
    project, _ = load(options.file)
    if options.hz is not None:
        project = put(project, ("engine", "hz"), options.hz)
    jump, units = project.jump(options.jump), project.units
    metrics = simulate(project, jump.name, options.hold)
    trials = [(hold, simulate(project, jump.name, hold).flight) for hold in (None, TAP)]
    if metrics.air_time is None or metrics.distance is None or metrics.landing_speed is None:
        traps = find_traps(jump, [(options.hold, metrics.flight)], units)
        raise InputError(traps[0].message, "jumps", project.jump_index(jump.name))
    for trap in find_traps(jump, [*trials, (options.hold, metrics.flight)], units):
        warn(trap.message)

    names = [*map(jump.phase_name, range(len(jump.phases)))]
    spans = [span for span in metrics.phases if span.index < len(names)]
    if options.json:
        measures = ("apex_height", "apex_time", "air_time", "distance", "landing_speed")
        result = {"jump": jump.name, "units": units, **{name: getattr(metrics, name) for name in measures}}
        result["tapped_height"] = trials[1][1].apex.position[1]
        result["phases"] = [
            {"name": names[s.index], "time": s.start, "distance": s.start_distance, "height": s.start_height}
            for s in spans
        ]
        print(json.dumps({**result, "heights": metrics.heights}))
        return
    _table(
        [
            ("Jump", jump.name),
            ("Apex height", length_text(metrics.apex_height, units)),
            ("Time to apex", time_text(metrics.apex_time)),
            ("Air time", time_text(metrics.air_time)),
            ("Distance", length_text(metrics.distance, units)),
            ("Landing speed", length_text(metrics.landing_speed, f"{units}/s")),
            *(
                ("Phase", f"{names[s.index]} from {time_text(s.start)}, {length_text(s.start_height, units)} up")
                for s in spans
            ),
            ("Heights", " ".join(map(figure, metrics.heights))),
        ]
    )


def aim_at(options: Namespace) -> int:
    project, _ = load(options.file)
    offset, components = options.to
    given = {name: value for name in ("angle", "apex", "time") if (value := getattr(options, name)) is not None}
    how = Aim(mode=next(iter(given), "least_speed"), max_speed=options.max_speed, **given)
    try:
        shot = aim(Tuning.of(project), how, offset)
    except NoArc as reason:
        say(f"No arc: {reason.in_units(project.units)}.")
        if options.json:
            print(json.dumps({"velocity": None, "reason": str(reason)}))
        return 1
    velocity, per_second = shot.velocity[:components], f"{project.units}/s"
    if options.json:
        print(json.dumps({"velocity": velocity, "speed": shot.speed, "angle": shot.angle, "time": shot.time}))
    else:
        _table(
            [
                ("Velocity", f"{', '.join(map(figure, velocity))} {per_second}"),
                ("Speed", length_text(shot.speed, per_second)),
                ("Angle", f"{shot.angle:.1f}°"),
                ("Time", time_text(shot.time)),
            ]
        )
    return 0


def print_new_project(options: Namespace) -> None:
    profile = PROFILES.get(options.engine)
    engine = profile.engine if profile and options.integrator != "exact" else Engine(hz=60, integrator="exact")
    hz = options.hz or (profile.engine.hz if profile else engine.hz)
    engine = evolve(engine, hz=hz, integrator=options.integrator or engine.integrator)
    units = options.units or (profile.units if profile else "unit")
    project = new_project(options.height, options.time_to_apex, engine, options.min_height, units)
    if profile and not profile.describes(engine):
        warn(f"{profile.name} does not step by the {engine.integrator} integrator")
    print(write_project(evolve(project, profile=options.engine or CUSTOM)), end="")


def _table(rows: Iterable[tuple[str, str]]) -> None:
    for label, text in rows:
        print(f"{label:<15}{text}")
