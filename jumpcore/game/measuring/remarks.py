"""What a recording shows that the tuning leaves out."""

from collections.abc import Iterator, Sequence

from jumpcore.design.numbers import counted, figure, length_text, listed
from jumpcore.game.measuring.figures import ledge_falls, replayed_flight, tap_of
from jumpcore.game.measuring.recording import Recording
from jumpcore.model import Project
from jumpcore.motion.play.rules import Rules

_NOTABLE = 0.02  # Of a height or a speed.

BENT = "The tuning cannot follow the game tick for tick, so its numbers were bent to meet the"


def remarks_on(
    recording: Recording, project: Project, lag: int, uneven: Sequence[str], bent: Sequence[str]
) -> Iterator[str]:
    """`lag` is how late the game notices a release, `uneven` names rates, and `bent` names results."""
    yield from _on_jumping(recording, project, lag)
    if any(jump.release_above or jump.release_within for jump in project.jumps):
        yield "A late release does not cut the jump. Only a few holds were tried, so check that limit in the script."
    if bent:
        yield f"{BENT} {listed(bent)}."
    if uneven:
        yield (
            f"The game's {listed([name.replace('_', ' ') for name in uneven])} {'is' if len(uneven) == 1 else 'are'} "
            "neither steady nor a share of the speed. The tuning has steady rates that cover the same ground."
        )
    yield from _on_running_jumps(recording, project)
    yield from _on_falling(recording, project)


def _on_jumping(recording: Recording, project: Project, lag: int) -> Iterator[str]:
    rules, (held, *shorter) = Rules(project), recording.jumps[0]
    if held.delay:
        yield f"The player lifts off {_ticks(held.delay)} after the press, and the tuning at once."
    if lag > held.delay:
        yield f"Letting go acts {_ticks(lag)} late in the game, and at once in the tuning."
    tap = tap_of(recording.jumps[0])
    if shorter and tap is not shorter[0]:
        yield f"The game misses the end of a one-tick press, so the tapped height is for {_ticks(tap.hold or 0)}."
    if 0.01 * tap.apex < (push := tap.apex - replayed_flight(rules, tap).apex) <= recording.body.margin:
        yield f"A tap is {length_text(push, project.units)} higher in the game, as Godot pushes a body off the floor."
    gaps = [(abs(replayed_flight(rules, it).apex - it.apex), it.hold or 0) for it in shorter if it.hold != 1]
    if gaps and (worst := max(gaps))[0] > _NOTABLE * held.apex:
        yield f"A jump that is held for {_ticks(worst[1])} peaks {length_text(worst[0], project.units)} off the game's."
    if (later := recording.later_air_jump) and abs(later.speeds[0] / recording.jumps[1][0].speeds[0] - 1) > _NOTABLE:
        yield "The air jump depends on when it is made. The tuning has the one from the top of a full jump."


def _on_running_jumps(recording: Recording, project: Project) -> Iterator[str]:
    held, running, run = recording.jumps[0][0], recording.running_jump, project.character.run_speed
    if running is None:
        return
    if abs(held.trial.runs[-1]) > run / 2:
        yield "The player runs with no button down. In the tuning it needs the stick."
    for gait, jump in (("full run", running), ("sprint", recording.sprint_jump)):
        if jump and abs(jump.apex / (own := replayed_flight(Rules(project), jump).apex) - 1) > _NOTABLE:
            yield (
                f"The jump depends on run speed: from a {gait} it peaks at {length_text(jump.apex, project.units)}, "
                f"and in the tuning at {length_text(own, project.units)}."
            )
    for name, jump in (("jump", running), *(("air jump", it) for each in recording.takeoffs[1:] for it in each[:1])):
        played = replayed_flight(Rules(project), jump)
        speeds = zip(jump.trial.runs[jump.launch : -1], played.trial.runs[played.launch :], strict=False)
        game, own = max(speeds, key=lambda pair: abs(pair[0] - pair[1]), default=(0, 0))
        if abs(game - own) > 2.5 * _NOTABLE * run:
            said = f"{figure(game)} {project.units}/s"
            yield f"In a running {name} the speed goes to {said}, and in the tuning to {figure(own)}."


def _on_falling(recording: Recording, project: Project) -> Iterator[str]:
    if recording.fall is None:
        return
    (start, drop), (own_start, own_drop) = ledge_falls(Rules(project), recording)
    # Whether a game adds gravity before or after its move, and on the floor too, is worth up to two ticks.
    if start - own_start > 2:
        yield f"Off a ledge, the player starts to fall {_ticks(start - own_start)} later than the tuning."
    if abs(own_drop - drop) > _NOTABLE * drop:
        game, tuning = (length_text(it, project.units) for it in (drop, own_drop))
        yield f"In a second of falling off a ledge, the player drops {game}, and the tuning {tuning}."


def _ticks(count: int) -> str:
    return counted(count, "tick")
