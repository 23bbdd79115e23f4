"""What a launch does to the horizontal speed: a factor, or a push the way that the stick is held."""

from collections.abc import Sequence

from jumpcore.design.optimiser import crossing
from jumpcore.game.measuring.figures import replayed_flight
from jumpcore.game.measuring.fit.plain import near
from jumpcore.game.measuring.recording import RecordedJump, Recording
from jumpcore.model import Project
from jumpcore.model.paths import put
from jumpcore.motion.play.rules import Rules


def with_takeoffs(project: Project, recording: Recording) -> Project:
    """A field is set only where it takes away most of the gap, since a game may just have another speed in the air."""
    for name, flights in zip((project.jumps[0].name, *project.character.air_jumps), recording.takeoffs, strict=False):
        if flights and (gap := _gap(project, flights)):
            mosts = {"takeoff_speed_scale": 20.0, "stick_boost": 20 * project.character.run_speed}
            index = project.jump_index(name)
            tries = [_solved(project, index, field, most, flights[0]) for field, most in mosts.items()]
            better = [it for it in tries if _gap(it, flights) < gap / 2]
            project = min(better, key=lambda it: _gap(it, flights), default=project)
    return project


def _solved(project: Project, index: int, field: str, most: float, flight: RecordedJump) -> Project:
    """The project with the value that gives the game's speed on the first tick, if there is one."""

    def with_value(value: float) -> Project:
        return put(project, ("jumps", index, field), value)

    def too_fast(value: float) -> float:
        return _runs(replayed_flight(Rules(with_value(value)), flight))[0] - _runs(flight)[0]

    if not too_fast(0.0) <= 0 < too_fast(most):
        return project
    value = crossing(too_fast, 0.0, most, 1e-6)[1]
    return with_value(near(value, 1e-3 * value))


def _gap(project: Project, flights: Sequence[RecordedJump]) -> float:
    pairs = (zip(_runs(it), _runs(replayed_flight(Rules(project), it)), strict=False) for it in flights)
    return round(sum(abs(game - own) for each in pairs for game, own in each), 3)


def _runs(flight: RecordedJump) -> Sequence[float]:
    return flight.trial.runs[flight.launch :]
