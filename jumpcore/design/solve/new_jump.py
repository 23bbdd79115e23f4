"""A plain jump from a designer's numbers, corrected for the engine's steps.

The textbook launch, `2·height/time`, falls short under `semi_implicit` and overshoots under `explicit`.
"""

from attrs import evolve

from jumpcore.design.measure.metrics import measure
from jumpcore.design.numbers import figure, significant, tidy
from jumpcore.design.solve.tap_height import release_cut
from jumpcore.errors import InputError
from jumpcore.limits import MAX_FLIGHT_TIME
from jumpcore.model import Character, Engine, Jump, Phase, Project
from jumpcore.model.params import LENGTH, Number
from jumpcore.motion.aiming import speed_for_apex
from jumpcore.motion.flight import TAP
from jumpcore.motion.throw import Throw, TooLong
from jumpcore.motion.tuning import Tuning

HEIGHT = Number("Height", "The apex of a held jump.", LENGTH, positive=True)
TIME_TO_APEX = Number("Time to apex", "Met to the nearest tick.", "s", positive=True, high=MAX_FLIGHT_TIME / 4)
MIN_HEIGHT = Number("Tapped height", "The apex of a tap, set by a release cut.", LENGTH, positive=True)


def new_project(
    height: float, time_to_apex: float, engine: Engine, min_height: float | None = None, units: str = "unit"
) -> Project:
    """A project whose one jump peaks at `height` after `time_to_apex`, under this engine."""
    for param, value in ((HEIGHT, height), (TIME_TO_APEX, time_to_apex), (MIN_HEIGHT, min_height)):
        if value is not None and (fault := param.fault(value)):
            raise InputError(f"{param.label.lower()} {fault}")
    # A stepped jump peaks on a tick. With the gravity for that tick, only the launch speed needs correcting.
    time = time_to_apex if engine.integrator == "exact" else max(1, round(time_to_apex * engine.hz)) / engine.hz
    gravity = tidy(2 * height / (time * time))
    # So that it is drawn as an arc, it is given a run speed that carries it twice its height.
    character = Character(gravity=gravity, run_speed=significant(height / time, 3))
    tuning = Tuning(engine, character)
    try:
        speed = speed_for_apex(Throw(tuning, gravity), height)
    except TooLong:
        raise InputError(f"at {engine.hz:g} Hz, a rise of {time:g} s is past the limit on steps in a flight") from None
    jump = Jump(name="ground", phases=(Phase(name="flight", launch_speed=tidy(speed)),))
    if min_height is not None:
        jump = _with_tapped_height(tuning, jump, min_height)
    return Project(units=units, engine=engine, character=character, jumps=(jump,))


def _with_tapped_height(tuning: Tuning, jump: Jump, wanted: float) -> Jump:
    lowest, highest = (measure(tuning, evolve(jump, release_speed_scale=cut), TAP).apex_height for cut in (0.0, 1.0))
    if wanted < lowest * (1 - 1e-9):
        raise InputError(f"a tap cannot be as low as {wanted:g}: its one tick already rises {figure(lowest)}")
    if wanted > highest * (1 + 1e-9):
        raise InputError(f"a tap cannot reach {wanted:g}, which is above the held jump's {figure(highest)}")
    return evolve(jump, release_speed_scale=tidy(release_cut(tuning, jump, wanted)))
