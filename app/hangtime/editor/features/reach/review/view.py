"""The review dialog. Its checks and hops are Reach mode's own answers, so they fill in as those are found."""

from attrs import evolve

from hangtime.editor.features.reach import summary, words
from hangtime.editor.features.reach.answers.asking import is_stopped, levels_of
from hangtime.editor.features.reach.answers.findings import baseline
from hangtime.editor.features.reach.review.description import ReviewData, ReviewLevelData, ReviewRowData
from hangtime.editor.shell import Store
from hangtime.editor.shell.projects import review_of
from jumpcore import Level, Project
from jumpcore.design.edits.pins import pinned_tuning
from jumpcore.formats.review import contents
from jumpcore.formats.review.numbers import changed_values
from jumpcore.formats.sharing.link import make_link
from jumpcore.formats.sharing.urls import length_warning, local_warning


def describe_review(store: Store) -> ReviewData:
    project, pinned = store.project, store.focus.baseline
    if pinned is None or baseline(store) is None:
        return _blank(summary.unchanged_note(store))
    old = pinned_tuning(pinned, project)
    tuning = store.cached("review", (project, pinned, store.theme), lambda: _tuning(store, old))
    checks, retunes = summary.all_checks(store), summary.all_retunes(store)
    levels, reviews = [], []
    for index, (level, outcomes, retune) in enumerate(zip(levels_of(store), checks, retunes, strict=True)):
        if project.levels and retune.value and retune.fresh:
            found, known = retune.value, (outcomes.value or {}).values() if outcomes.fresh else ()
            doubts = (found.undecided, found.unmatched, found.unmeasured) if retune.settled else (0, 0, 0)
            reviews.append(contents.level_review(project, level, found.changes, doubts, known, store.theme))
            levels.append(_level(index, level, reviews[-1], retune.settled))
    levels.sort(key=lambda it: not it["rows"])
    if summary.are_settled(checks, retunes):
        verdict, busy = contents.verdict(reviews, sum(len(level.checks) for level in project.levels)), False
    else:
        busy = not is_stopped(store)
        verdict = "Comparing the two in each level…" if busy else "The comparison was stopped before its end."
    return tuning | {"verdict": verdict, "busy": busy, "levels": levels}


def _blank(verdict: str) -> ReviewData:
    return {
        "verdict": verdict, "busy": False, "numbers": [], "jumps": [], "moreJumps": "", "levels": [],
        "link": None, "caution": None,
    }  # fmt: skip


def _tuning(store: Store, old: Project) -> ReviewData:
    jumps, more = contents.jump_reviews(old, store.project, store.theme)
    link = make_link(store.project, store.base_url, evolve(review_of(store), replay=None))
    return _blank("") | {
        "numbers": [(it.label, *it.texts) for it in changed_values(old, store.project)],
        "jumps": [{"name": it.name, "picture": it.picture, "figures": it.figures} for it in jumps],
        "moreJumps": more,
        "link": link,
        "caution": local_warning(link) or length_warning(link),
    }


def _level(index: int, level: Level, review: contents.LevelReview, settled: bool) -> ReviewLevelData:
    sign, tone = words.SIGNS["unreachable"]
    rows: list[ReviewRowData] = [
        {
            "mark": sign, "tone": tone, "title": f"Check: {it.title}", "detail": contents.failure_detail(it),
            "item": ["check", level.checks.index(it.check)],
        }
        for it in review.failing
    ]  # fmt: skip
    rows += [
        {
            "mark": str(number), "tone": words.SIGNS[it.kind][1], "title": it.title,
            "detail": f"{it.kind}: {contents.change_detail(it)}", "item": ["change", it.new.start, it.new.end],
        }
        for number, it in enumerate(review.listed, 1)
    ]  # fmt: skip
    tally = (review.tally or "no change found on a player's route") + " so far" * (not settled)
    return {
        "name": level.name,
        "index": index,
        "tally": tally,
        "picture": review.picture,
        "rows": rows,
        "note": review.note,
    }
