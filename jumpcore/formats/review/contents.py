"""What a review says of each jump and each level. The editor's dialog and the Markdown report both show this."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from jumpcore.design.measure.metrics import simulate
from jumpcore.design.numbers import counted
from jumpcore.design.solve.results import label, results_of, value_text
from jumpcore.formats.review.pictures import Stroke, arcs_svg, level_svg
from jumpcore.formats.theme import Theme
from jumpcore.model import Level, Project
from jumpcore.model.levels.checks import MOVES
from jumpcore.motion.geometry.upright import Upright
from jumpcore.motion.tuning import Tuning
from jumpcore.reach.bearing import on_routes, tally
from jumpcore.reach.checks import Outcome
from jumpcore.reach.difficulty.hops import narrowing_text
from jumpcore.reach.retune import Change

MOST_JUMPS, MOST_CHANGES = 4, 12
_RESULTS = ("apex_height", "apex_time", "air_time", "distance", "tapped_height")


class JumpReview(NamedTuple):
    name: str
    figures: Sequence[tuple[str, str, str, str]]
    """Each result's name, its value before and after, and the change."""
    picture: str


class LevelReview(NamedTuple):
    name: str
    tally: str
    failing: Sequence[Outcome]
    listed: Sequence[Change]
    """The changes that matter most, in the order of their numbers in the picture."""
    picture: str | None
    note: str
    """What is not listed, and what could not be compared."""
    met: Sequence[Change]
    """All the changes that are on a player's route."""
    is_sure: bool


def jump_reviews(old: Project, new: Project, theme: Theme) -> tuple[list[JumpReview], str]:
    """Review the ground jump and the others whose flights differ. The note counts any that there is no room for."""
    had = {jump.name for jump in old.jumps}
    pairs = [(old.jumps[0].name, new.jumps[0].name), *((it.name, it.name) for it in new.jumps[1:] if it.name in had)]
    same_world = (old.engine, old.character) == (new.engine, new.character)
    others = [pair for pair in pairs[1:] if not (same_world and old.jump(pair[0]) == new.jump(pair[1]))]
    shown, rest = [pairs[0], *others[: MOST_JUMPS - 1]], len(others[MOST_JUMPS - 1 :])
    reviews = [_jump_review(old, was, new, now, theme) for was, now in shown]
    return reviews, f"Not drawn: {counted(rest, 'more jump')} that may differ." * bool(rest)


def _jump_review(old: Project, was: str, new: Project, now: str, theme: Theme) -> JumpReview:
    had, has = results_of(Tuning.of(old), old.jump(was)), results_of(Tuning.of(new), new.jump(now))
    figures = []
    for name in _RESULTS:
        before, after = had[name], has[name]
        if name != "tapped_height" or (before, after) != (had["apex_height"], has["apex_height"]):
            texts = [value_text(name, it, side.units) if it else "none" for it, side in ((before, old), (after, new))]
            share = after / before - 1 if before and after and old.units == new.units else 0
            figures.append((label(name), texts[0], texts[1], f"{share:+.1%}" * (abs(share) >= 0.0005)))
    return JumpReview(now, figures, arcs_svg(now, simulate(old, was), simulate(new, now), theme))


def level_review(
    project: Project,
    level: Level,
    changes: Sequence[Change],
    doubts: tuple[int, int, int],
    outcomes: Iterable[Outcome],
    theme: Theme,
) -> LevelReview:
    """`doubts` counts the hops that are too unproven to compare, the places on one side only, and unplayed windows."""
    met, upright = on_routes(changes), Upright(level.gravity_angle)
    listed = met[:MOST_CHANGES]
    paths = ((it.new if it.new.found else it.old).flown for it in listed)
    strokes = [
        Stroke(change.kind, [upright.outward(point)[:2] for point in path])
        for change, path in zip(listed, paths, strict=True)
    ]
    more, aside = len(met) - len(listed), len(changes) - len(met)
    notes = [
        f"{counted(more, 'more change')} on a player's route {'is' if more == 1 else 'are'} not listed." * bool(more),
        f"{counted(aside, 'hop')} changed where no route was found to lead." * bool(aside),
        f"{counted(doubts[0], 'unproven hop')} could not be compared." * bool(doubts[0]),
        f"{counted(doubts[1], 'place')} {'is' if doubts[1] == 1 else 'are'} on one side only." * bool(doubts[1]),
        f"{counted(doubts[2], 'hop')} may be harder, but had no window measured." * bool(doubts[2]),
    ]
    picture = level_svg(level, strokes, project.character.height, theme) if any(it.points for it in strokes) else None
    failing = [outcome for outcome in outcomes if not outcome.holds]
    note = " ".join(filter(None, notes))
    return LevelReview(level.name, tally(met), failing, listed, picture, note, met, not any(doubts))


def verdict(levels: Sequence[LevelReview], checks: int) -> str:
    """The review's first words. `checks` counts those of all the levels."""
    if not levels:
        return "There is no level to compare the two in."
    failing, changed = sum(len(it.failing) for it in levels), tally(change for it in levels for change in it.met)
    held = {0: "There are no checks.", 1: "The one check holds."}.get(checks, f"All {checks:,} checks hold.")
    first = f"{failing:,} of {counted(checks, 'check')} fail{'s' * (failing == 1)}." if failing else held
    hops = f"Hops on a player's route: {changed}." if changed else "No hop on a player's route was found to change."
    return f"{first} {hops}" + " Some could not be compared." * (not all(it.is_sure for it in levels))


def change_detail(change: Change) -> str:
    old, new = change.old, change.new
    details = {
        "lost": new.reason,
        "gained": MOVES[new.move or "walk"].lower(),
        "harder": f"window {narrowing_text(*change.windows)}" if change.windows else "",
        "unproven": f"was {old.verdict}, is {new.verdict}",
    }
    return details[change.kind]


def failure_detail(outcome: Outcome) -> str:
    route = outcome.route
    return f"{route.verdict}, and must be {outcome.check.expect}" + f": {route.reason}" * bool(route.reason)
