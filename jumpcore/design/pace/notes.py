"""What a change of pace has left as it was, and what difference that makes."""

from collections.abc import Iterator

from jumpcore.design.numbers import figure, length_text, time_text
from jumpcore.design.pace.jumps import used_jumps
from jumpcore.design.pace.scaling import at_pace, timed_numbers
from jumpcore.design.solve.results import label, results_of
from jumpcore.errors import Path
from jumpcore.model import Level, Project
from jumpcore.model.params import fields
from jumpcore.model.paths import get
from jumpcore.motion.tuning import Tuning

_ROUNDING = 0.01  # A share of a number or a result that is too small to mention.
_MOST_JUMPS = 8  # No more of a library's jumps are flown to be compared.


def pace_notes(before: Project, after: Project, pace: float) -> list[str]:
    """Sentences for a designer. `after` is `before` at this pace, or as near to that as could be."""
    if (before.character, before.jumps) == (after.character, after.jumps):
        return []
    notes = [*_forgiveness(before, after, pace), *_left_behind(before, after, pace), *_arcs(before, after)]
    if names := kept_timings(before):
        notes.append(f"What belongs to the levels keeps its own timing: {', '.join(names)}.")
    return notes


def _forgiveness(before: Project, after: Project, pace: float) -> Iterator[str]:
    old, new = before.character, after.character
    if coyote := new.coyote_time or max((rule.duration or 0 for rule in new.coyote), default=0):
        was, now = (length_text(coyote * each.run_speed, after.units) for each in (old, new))
        yield f"Coyote time stays {time_text(coyote)}, in which the character runs {now} past an edge, not {was}."
    if new.jump_buffer:
        share = f"{abs(pace - 1):.0%} {'more' if pace > 1 else 'less'}"
        yield f"The jump buffer stays {time_text(new.jump_buffer)}, which covers {share} of a fall."


def _left_behind(before: Project, after: Project, pace: float) -> Iterator[str]:
    """In a project that is tied to a game, a field can follow only as far as the game's numbers let it."""
    if after.bindings is None:
        return
    wanted = at_pace(before.character, pace)
    for path, param in timed_numbers(before.character):
        had, ideal, has = (get(each, path) for each in (before.character, wanted, after.character))
        # The correction for the engine's steps may move a number by a little.
        if abs(has - ideal) > (_ROUNDING if has == had else 5 * _ROUNDING) * abs(ideal):
            unit = param.unit.format(after.units)
            yield (
                f"{param.label} is {figure(has)} {unit} and not {figure(ideal)}: "
                f"the game has no number {'for it' if has == had else 'that sets it more closely'}."
            )


def _arcs(before: Project, after: Project) -> Iterator[str]:
    for index in used_jumps(before)[:_MOST_JUMPS]:
        old, new = before.jumps[index], after.jumps[index]
        had, has = results_of(Tuning.of(before), old), results_of(Tuning.of(after), new)
        changes = {
            name: f"{label(name).lower()} goes from {figure(was)} to {length_text(has[name] or 0, after.units)}"
            for name in ("apex_height", "distance", "tapped_height")
            if (was := had[name]) and abs((has[name] or 0) / was - 1) > _ROUNDING
        }
        tap = changes.pop("tapped_height", None)
        if changes:
            cause = "has no number in the game that could follow" if old == new else "does not quite keep its shape"
            yield f"“{old.name}” {cause}: its {', and its '.join(changes.values())}."
        elif tap and index == 0:
            yield f"The shortest press still lasts one tick, so the {tap}."


def kept_timings(project: Project) -> list[str]:
    """The kinds of thing in its levels that have a time or a speed of their own."""
    things = dict.fromkeys(_thing(path) for level in project.levels for path, _ in timed_numbers(level))
    return list(filter(None, things))


def _thing(path: Path) -> str:
    match path:
        case ("solids", _, "path", *_):
            return "moving platforms"
        case ("solids", *_):
            return "blocks that crumble or return"
        case ("checks", *_):
            return ""
    return fields(Level)[str(path[0])].param.label.lower()
