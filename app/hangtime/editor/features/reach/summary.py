"""The checks and the retune of all levels, summed up. Nothing is counted in full, or cleared, until it is known."""

from collections import Counter

from hangtime.editor.features.reach.answers import findings
from hangtime.editor.features.reach.answers.asking import Answer, is_stopped, levels_of
from hangtime.editor.features.reach.answers.graph import Retune
from hangtime.editor.shell import Store
from jumpcore.design.numbers import counted
from jumpcore.model import Check
from jumpcore.reach.bearing import on_routes, tally
from jumpcore.reach.checks import Outcome

Checks = list[Answer[dict[Check, Outcome]]]
Retunes = list[Answer[Retune]]
_SEARCH_LONGER = "Select a surface to search its hops for longer, or try them in Play."


def all_checks(store: Store) -> Checks:
    return [findings.checks_answer(store, index) for index in range(len(levels_of(store)))]


def all_retunes(store: Store) -> Retunes:
    return [findings.retune_answer(store, index) for index in range(len(levels_of(store)))]


def are_settled(*groups: Checks | Retunes) -> bool:
    return all(answer.settled for answers in groups for answer in answers)


def check_kind(answer: Answer[dict[Check, Outcome]], check: Check) -> str:
    """The key of its sign. Whatever it expects, a check that holds is "reachable", and one that fails is not."""
    if not answer.fresh or (outcome := (answer.value or {}).get(check)) is None:
        return "searching"
    return "reachable" if outcome.holds else "unproven" if outcome.route.verdict == "unproven" else "unreachable"


def checks_count(store: Store, answers: Checks) -> str:
    """Empty only if every check is known to hold."""
    states = _check_states(store, answers)
    failing, waiting = states["unreachable"] + states["unproven"], states["searching"]
    if failing:
        return f"{failing:,} of {states.total():,} failing{' so far' * bool(waiting)}"
    return f"{waiting:,} of {states.total():,} not known yet" if waiting else ""


def failing_text(store: Store) -> str:
    """Such as "2 checks fail". Until a check has been run again, its last outcome stands."""
    pairs = zip(levels_of(store), all_checks(store), strict=True)
    known = (answer.value.get(check) for level, answer in pairs if answer.value for check in level.checks)
    count = sum(not outcome.holds for outcome in known if outcome)
    return f"{counted(count, 'check')} fail{'s' * (count == 1)}" * bool(count)


def retune_count(answers: Retunes) -> str:
    count = tally(on_routes(change for answer in answers if answer.value for change in answer.value.changes))
    if not all(answer.fresh for answer in answers if answer.value):
        return count and f"{count} · out of date"
    return count and count + " so far" * (not are_settled(answers))


def unchanged_note(store: Store) -> str:
    if store.focus.pinned:
        return "The tuning is the pinned one. Change a number."
    return "Change a number to see the hops that it loses, gains and makes harder."


def retune_note(store: Store, answers: Retunes) -> str:
    if findings.baseline(store) is None:
        return unchanged_note(store)
    when = "opened or last applied" if store.project.bindings else "opened"
    against = f"Compared with the tuning as it was {when}." * (store.focus.pinned is None)
    return f"{_findings_note(store, answers)} {against}".strip()


def _findings_note(store: Store, answers: Retunes) -> str:
    if not are_settled(answers):
        return "Stopped before every hop was compared." if is_stopped(store) else "Still comparing hops…"
    retunes = [answer.value for answer in answers if answer.value]
    changed, doubts = any(retune.changes for retune in retunes), _not_compared(retunes)
    is_met = any(on_routes(retune.changes) for retune in retunes)
    said = "" if is_met else "No change was found on a player's route." if changed else "No change was found."
    if doubts:
        step = f" {_SEARCH_LONGER}" * any(retune.undecided for retune in retunes)
        return f"{said} Could not compare {doubts}.{step}".strip()
    return said if changed else "No hop is lost, gained or much harder."


def tune_line(store: Store) -> str | None:
    """For Tune mode, what Reach mode would list. It is None only when all is known to be well."""
    checks, retunes = all_checks(store), all_retunes(store)
    states, known = _check_states(store, checks), [each.value for each in retunes if each.value and each.fresh]
    fails, unproven = states["unreachable"], states["unproven"]
    changes = [change for retune in known for change in retune.changes]
    aside = len(changes) - len(on_routes(changes))
    hops = ", ".join(filter(None, [tally(on_routes(changes)), f"{aside:,} changed off the routes" * bool(aside)]))
    parts = [
        f"{counted(fails, 'check')} fail{'s' * (fails == 1)}." * bool(fails),
        f"{counted(unproven, 'check')} {'is' if unproven == 1 else 'are'} unproven." * bool(unproven),
        hops and f"Hops since the pin: {hops}.",
    ]
    if states["searching"] or not are_settled(retunes):
        parts.append("Checking was stopped before the end." if is_stopped(store) else "Still checking…")
    elif doubts := _not_compared(known):
        parts.append(f"Could not compare {doubts}.")
    return " ".join(filter(None, parts)) or None


def _check_states(store: Store, answers: Checks) -> Counter[str]:
    pairs = zip(levels_of(store), answers, strict=True)
    return Counter(check_kind(answer, check) for level, answer in pairs for check in level.checks)


def _not_compared(retunes: list[Retune]) -> str:
    hops, places = sum(each.undecided for each in retunes), sum(each.unmatched for each in retunes)
    narrower = sum(each.unmeasured for each in retunes)
    parts = [
        counted(hops, "unproven hop") * bool(hops),
        f"the windows of {counted(narrower, 'hop')} that may be harder" * bool(narrower),
        f"{counted(places, 'place')} that only one of the two boxes fits" * bool(places),
    ]
    return ", or ".join(filter(None, parts))
