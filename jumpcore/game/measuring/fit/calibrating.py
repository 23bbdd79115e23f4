"""Where phases cannot follow the game tick for tick, bend one number for each result until that result is met."""

from collections.abc import Callable, Iterator

from attrs import evolve

from jumpcore.design.numbers import short
from jumpcore.design.optimiser import crossing
from jumpcore.errors import Path
from jumpcore.game.measuring.figures import replayed_flight, tap_of
from jumpcore.game.measuring.recording import RecordedJump, Recording
from jumpcore.model import Jump, Phase, Project
from jumpcore.model.edits import fresh_name
from jumpcore.model.paths import get, put
from jumpcore.motion.play.rules import Rules

_HEIGHT_SLACK = 0.008
_GROUND, _LAUNCH = ("jumps", 0), ("phases", 0, "launch_speed")


def calibrated(project: Project, recording: Recording) -> tuple[Project, list[str]]:
    """The project, and the results that it had to be bent for."""
    held, tap, bent = recording.jumps[0][0], tap_of(recording.jumps[0]), []

    def misses(flight: RecordedJump) -> bool:
        # The push that Godot gives a body as it leaves the floor is not worth a bent number.
        slack = max(_HEIGHT_SLACK * flight.apex, recording.body.margin)
        return abs(_played(project, flight).apex - flight.apex) > slack

    def higher(flight: RecordedJump) -> Callable[[Project], float]:
        return lambda trial: _played(trial, flight).apex / flight.apex - 1

    def worst_hold(trial: Project) -> float:
        return round(max(abs(higher(flight)(trial)) for flight in recording.jumps[0] if flight.apex), 2)

    if misses(held):
        project = _solved(project, (*_GROUND, *_LAUNCH), higher(held))
        bent.append("apex")
    if abs(_played(project, held).ticks - held.ticks) > 2:
        project = put(project, _GROUND, _with_a_fall(project.jumps[0]))
        path = "jumps", 0, "phases", len(project.jumps[0].phases) - 1, "gravity_scale"
        project = _solved(project, path, lambda trial: held.ticks - _played(trial, held).ticks)
        bent.append("air time")
    if misses(tap):
        numbers = _release_numbers(project.jumps[0], too_high=higher(tap)(project) > 0)
        tries = (_solved(put(project, _GROUND, jump), (*_GROUND, *path), higher(tap)) for jump, path in numbers)
        met = [it for it in tries if abs(higher(tap)(it)) < _HEIGHT_SLACK]
        project = min(met, key=worst_hold, default=project)
        bent.append("tapped height")
    for name, (flight, *_) in zip(dict.fromkeys(project.character.air_jumps[:1]), recording.jumps[1:], strict=False):
        if misses(flight):
            project = _solved(project, ("jumps", project.jump_index(name), *_LAUNCH), higher(flight))
            bent.append("air jump's height")
    return project, bent


def _played(project: Project, flight: RecordedJump) -> RecordedJump:
    return replayed_flight(Rules(project), flight)


def _with_a_fall(jump: Jump) -> Jump:
    *phases, last = jump.phases
    if phases and last.until_speed is None and last.duration is None:
        return jump
    last = evolve(last, until_speed=0.0) if last.until_speed is None and last.duration is None else last
    return evolve(jump, phases=(*phases, last, Phase(name=fresh_name("fall", (it.name for it in jump.phases)))))


def _release_numbers(jump: Jump, too_high: bool) -> Iterator[tuple[Jump, Path]]:
    """The numbers that set a tap's height, likeliest first. The last are new ones."""
    for name in ("release_speed_cap", "release_speed_scale"):
        if getattr(jump, name):
            yield jump, (name,)
    if jump.phases[0].released_gravity_scale:
        yield jump, ("phases", 0, "released_gravity_scale")
    if too_high:
        yield evolve(jump, release_speed_cap=(jump.phases[0].launch_speed or 0) / 2), ("release_speed_cap",)
    for cap in dict.fromkeys((jump.release_speed_cap, None)):
        yield evolve(jump, release_speed_scale=0.5, release_speed_cap=cap), ("release_speed_scale",)


def _solved(project: Project, path: Path, error: Callable[[Project], float]) -> Project:
    """The project with the number at `path` turned until the error is 0, if that is within a few times its value."""
    start = get(project, path)

    def at(value: float) -> float:
        return error(put(project, path, value))

    for reach in (1.1, 1.5, 4.0, 30.0):
        ends = sorted((start / reach, min(start * reach, max(start * 4, 30.0))), key=at)
        if at(ends[0]) < 0 <= at(ends[1]):
            return put(project, path, short(crossing(at, ends[0], ends[1], 1e-5)[1]))
    return project
