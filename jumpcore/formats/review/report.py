"""A review as Markdown with pictures, for a pull request."""

import re
from collections.abc import Iterable, Sequence

from jumpcore.design.edits.pins import pin_of
from jumpcore.formats.escaping import for_markdown
from jumpcore.formats.review import contents
from jumpcore.formats.review.numbers import changed_values
from jumpcore.formats.sharing.link import MAX_ADDRESS, View, make_link
from jumpcore.formats.theme import LIGHT
from jumpcore.model import Project
from jumpcore.reach.checks import Outcome
from jumpcore.reach.retune import Comparison

_THINGS = ("solids", "pickups", "fixtures", "zones", "links", "spawn")
_HARMLESS = re.compile(r"((?<=[^\W_])(?<![wW]{3})[._/](?=[^\W_])|(?<=\d)%|\+(?=\d))")


def review_view(old: Project) -> View:
    """The view that makes a link to a project open on its review against `old`."""
    return View(pinned=pin_of(old, old.jumps[0]), review=True)


def report(old: Project, new: Project, found: Comparison, outcomes: Sequence[Outcome], base: str) -> dict[str, str]:
    """`report.md` and its pictures, by their files' names. `outcomes` are those of the new project's checks."""
    files: dict[str, str] = {}

    def picture(kind: str, about: str, svg: str) -> str:
        name = f"{kind}-{sum(it.startswith(kind) for it in files) + 1}.svg"
        files[name] = svg
        return f"![{for_markdown(about)}]({name})"

    levels = _levels(old, new, found, outcomes)
    jumps, more_jumps = contents.jump_reviews(old, new, LIGHT)
    numbers = [(it.label, *it.texts) for it in changed_values(old, new)]
    parts = [
        f"# Retune of {for_markdown(new.name)}" if new.name else "# Retune",
        f"**{contents.verdict(levels, len(outcomes))}**",
        _link(old, new, base) if old.units == new.units else "The two are in different units.",
        "## Numbers",
        _table(("Number", "Before", "After"), numbers) if numbers else "The tuning is the same.",
    ]
    for jump in jumps:
        parts += [f"## Jump: {for_markdown(jump.name)}", picture("jump", "Before and after", jump.picture)]
        parts.append(_table(("Result", "Before", "After", "Change"), jump.figures))
    parts.append(more_jumps)
    for level in sorted(levels, key=lambda it: (not it.failing, not it.listed)):
        parts += [f"## Level: {for_markdown(level.name)}", _state(old, new, level)]
        parts += [_table(("Failing check", "Why"), [(it.title, contents.failure_detail(it)) for it in level.failing])]
        parts += [picture("level", f"Changes in {level.name}", level.picture)] if level.picture else []
        rows = [(str(n), it.kind, it.title, contents.change_detail(it)) for n, it in enumerate(level.listed, 1)]
        parts += [_table(("No.", "Change", "Hop", "Detail"), rows), level.note]
    if gone := [level.name for level in old.levels if level.name not in {it.name for it in new.levels}]:
        parts += ["## Levels that are gone", for_markdown(", ".join(gone))]
    return {"report.md": "\n\n".join(filter(None, parts)) + "\n", **files}


def _levels(old: Project, new: Project, found: Comparison, outcomes: Sequence[Outcome]) -> list[contents.LevelReview]:
    reviews, had = [], {level.name for level in old.levels}
    for level in new.levels:
        name = level.name
        changes = [it for it in found.changes if it.level == name]
        undecided, unmeasured = (sum(it.level == name for it in some) for some in (found.undecided, found.unmeasured))
        doubts = undecided, sum(it[0] == name for it in found.unmatched), unmeasured
        own = (it for it in outcomes if it.level.name == name)
        review = contents.level_review(new, level, changes, doubts, own, LIGHT)
        reviews.append(review if name in had else review._replace(is_sure=False))
    return reviews


def _state(old: Project, new: Project, level: contents.LevelReview) -> str:
    before = next((it for it in old.levels if it.name == level.name), None)
    if before is None:
        return "This level is new, so there is nothing to compare it with."
    now = next(it for it in new.levels if it.name == level.name)
    edited = " The level itself was edited too." * any(getattr(before, it) != getattr(now, it) for it in _THINGS)
    return (f"{level.tally}." if level.tally else "No hop on a player's route was found to change.") + edited


def _link(old: Project, new: Project, base: str) -> str:
    link = make_link(new, base, review_view(old))
    if len(link) > MAX_ADDRESS:
        return "The project is too large for a link here. `hangtime link NEW --review OLD` prints one for a browser."
    return f"[Open this review in Hangtime](<{link}>) to play both tunings."


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(map(_cell, row))} |" for row in rows]
    return "\n".join([f"| {' | '.join(head)} |", "|---" * len(head) + "|", *lines]) if lines else ""


def _cell(text: str) -> str:
    """The marks within figures and words are left as they are, so that the file can be read as plain text too."""
    return "".join(part if index % 2 else for_markdown(part) for index, part in enumerate(_HARMLESS.split(text)))
