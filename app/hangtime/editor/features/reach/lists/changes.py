"""The lists that cover all levels: the checks, and what a retune changed."""

from hangtime.editor.features.reach import summary, words
from hangtime.editor.features.reach.answers.asking import levels_of
from hangtime.editor.features.reach.answers.findings import baseline, graph_of
from hangtime.editor.features.reach.description import ReachGroupData, ReachRowData
from hangtime.editor.features.reach.lists.rows import group, list_row
from hangtime.editor.features.reach.state import ROWS
from hangtime.editor.shell import Store
from hangtime.editor.shell.description import Action
from jumpcore.model import Check
from jumpcore.reach.bearing import importance
from jumpcore.reach.retune import Change

_HOLDING = 3  # Checks that are listed at first, while none fails.
_CHANGES = 5


def check_list(store: Store) -> ReachGroupData:
    """The checks that fail come first."""
    levels, answers, graph = levels_of(store), summary.all_checks(store), graph_of(store)
    outcomes = [answer.value or {} for answer in answers]
    checks = [(index, n, check) for index, level in enumerate(levels) for n, check in enumerate(level.checks)]
    failing = {(index, check) for index, known in enumerate(outcomes) for check in known if not known[check].holds}
    checks.sort(key=lambda each: ((each[0], each[2]) not in failing, each[0] != store.focus.level))

    def row(each: tuple[int, int, Check]) -> ReachRowData:
        index, number, check = each
        outcome, is_here = outcomes[index].get(check), index == store.focus.level
        title = words.check_title(check, outcome, graph if is_here else None)
        title += f" · in {levels[index].name}" * (not is_here)
        detail = f"{words.check_rule(check)} {words.outcome_text(outcome, answers[index].fresh)}"
        return list_row(store, summary.check_kind(answers[index], check), title, detail, ("check", number), index)

    count = summary.checks_count(store, answers) or f"all {len(checks):,} hold" * (len(checks) > 1)
    first = min(ROWS, max(len(failing), len(checks) if len(checks) <= _HOLDING else 0) or _HOLDING)
    actions: list[Action] = [["+ Check", "tool", {"name": "check"}]]
    if is_protecting := bool(store.background.progress("protect")):
        actions.append(["Cancel", "work.cancel", {"kinds": ["protect"]}])
    elif summary.failing_text(store):
        actions.append(["Repair", "repair.open"])
    else:
        actions.append(["Protect this level", "checks.protect"])
    note = "Making checks…" * is_protecting
    return group(store, "checks", "Checks", checks, row, note, count, actions, first=first)


def change_lists(store: Store) -> list[ReachGroupData]:
    """The changes that a player can meet and, folded away, the rest."""
    answers = summary.all_retunes(store)
    changes = [(index, change) for index, it in enumerate(answers) if it.value for change in it.value.changes]
    changes.sort(key=lambda each: (importance(each[1]), each[0] != store.focus.level))

    def row(each: tuple[int, Change]) -> ReachRowData:
        index, change = each
        detail = words.change_text(change) + f" · in {change.level}" * (index != store.focus.level)
        return list_row(store, change.kind, change.title, detail, ("change", change.new.start, change.new.end), index)

    met, aside = ([each for each in changes if (each[1].bearing == "aside") == wanted] for wanted in (False, True))
    note, count = summary.retune_note(store, answers), summary.retune_count(answers)
    actions = [["Unpin", "pin"]] if store.focus.pinned else [["Pin as baseline", "pin"]] if baseline(store) else []
    actions += [["Review…", "review.show"]] if baseline(store) else []
    lists = [group(store, "retune", "Retune", met, row, note, count, actions, first=_CHANGES)]
    if aside:
        note = "These start where no player is known to get, or only leave by a pit or the sky. Select one to draw it."
        lists.append(group(store, "aside", "Other changes", aside, row, note, f"{len(aside):,}", folded=True))
    return lists
