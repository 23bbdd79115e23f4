"""The sentence that leads Reach mode: whether the open level can still be finished."""

from typing import NamedTuple

from hangtime.editor.common.wording import listed
from hangtime.editor.features.reach import summary
from hangtime.editor.features.reach.answers.asking import is_stopped
from hangtime.editor.features.reach.answers.findings import baseline, retune_answer, survey_answer
from hangtime.editor.features.reach.answers.graph import Key, ReachGraph
from hangtime.editor.features.reach.answers.losses import Losses, losses_of
from hangtime.editor.features.reach.description import HeadlineData
from hangtime.editor.features.reach.lists.goal import LevelGoal, goals_of
from hangtime.editor.features.reach.words import SIGNS, short_reason
from hangtime.editor.shell import Store
from jumpcore.design.numbers import counted
from jumpcore.reach.advice import advice

_MARK_ONE = "To be told if it can be finished, select its last surface and make that the goal."
_NOT_KNOWN = "It is not known whether this level can still be finished"
_BEST_FIRST = ("reachable", "searching", "unproven", "entered", "unreachable")


class Headline(NamedTuple):
    kind: str  # A key of `SIGNS`.
    text: str
    detail: str = ""


def headline(store: Store) -> HeadlineData:
    """Good news is given only for the project as it is now. A failing check in any level is always added."""
    answer = survey_answer(store)
    if (graph := answer.value) is None or (not answer.fresh and not store.in_gesture):
        said = _waiting(store)
    elif not graph.survey.origins:
        said = Headline("unproven", "The spawn leads to no surface", "Drag it to where the player starts.")
    elif goals := goals_of(graph):
        best = min(goals, key=lambda goal: _BEST_FIRST.index(graph.status(goal.key)))
        said = _of_goal(store, graph, best, answer.settled)
    else:
        said = _of_losses(store, graph, answer.settled) if baseline(store) else _of_places(store, graph, answer.settled)
    kind, text = said.kind if answer.fresh or said.kind != "reachable" else "searching", said.text
    if failing := summary.failing_text(store):
        text += f", but {failing}" if said.kind == "reachable" and "," not in text else f". {failing}"
        kind = "harder" if said.kind in ("reachable", "searching", "·") else kind
    sign, tone = SIGNS.get(kind, ("", ""))
    return {"sign": sign, "tone": tone, "text": f"{text}.", "detail": said.detail}


def _waiting(store: Store) -> Headline:
    if is_stopped(store):
        return Headline("searching", "Stopped before it was known whether this level can be finished")
    return Headline("searching", "Working out whether this level can be finished")


def _of_goal(store: Store, graph: ReachGraph, goal: LevelGoal, settled: bool) -> Headline:
    status, losses, name = graph.status(goal.key), losses_of(store), f"“{goal.name}”"
    finished = "be finished" + ", if it ends at its farthest exit" * goal.is_guess
    if status == "reachable":
        still = "still " * (goal.key in losses.had)
        others = f" {_cut_off(graph, losses)}" if losses.sure else ""
        detail = f"The start leads to {name}.{others}{_caveat(graph)}"
        return Headline(status, f"This level can {still}{finished}", detail)
    if status == "entered":
        detail = f"An entrance leads to {name}, but the spawn is not known to."
        return Headline("harder", f"From an entrance, this level can {finished}", detail)
    if status == "unreachable":
        cannot = "can no longer" if goal.key in losses.had else "cannot"
        cause = _cause(store) if goal.key in losses.had else ""
        detail = f"{name} is cut off.{cause}" if cause else f"{name} is out of reach: {graph.why_not(goal.key)}."
        return Headline(status, f"This level {cannot} {finished}", detail)
    if not settled:
        return _waiting(store)
    detail = f"{name} is unproven: {graph.why_not(goal.key)}. {advice(graph.why_not(goal.key))}"
    return Headline("unproven", "It is not known whether this level can be finished", detail)


def _of_losses(store: Store, graph: ReachGraph, settled: bool) -> Headline:
    """With no goal, a level that has lost nothing is as good as it was."""
    losses = losses_of(store)
    if losses.sure:
        detail = _cut_off(graph, losses) + _cause(store)
        return Headline("unreachable", "Part of this level can no longer be reached", detail)
    if not (settled and losses.settled):
        return _waiting(store)
    if losses.unsure:
        detail = f"The retune may have cut off {_listed(graph, losses.unsure)}. See From the start."
        return Headline("unproven", _NOT_KNOWN, detail)
    if unknown := tuple(place for place in graph.surfaces if graph.status(place) == "unproven"):
        detail = f"Nothing is known to be cut off, but neither tuning is known to reach {_listed(graph, unknown)}."
        return Headline("unproven", _NOT_KNOWN, f"{detail} {_MARK_ONE}")
    detail = f"All that could be reached before still can.{_caveat(graph)} {_MARK_ONE}"
    return Headline("reachable", "The retune cuts nothing off", detail)


def _of_places(store: Store, graph: ReachGraph, settled: bool) -> Headline:
    statuses = [graph.status(place) for place in graph.surfaces]
    taken = [graph.status(name) for name in graph.survey.pickups]
    if {*statuses, *taken} == {"reachable"}:
        detail = f"The start leads to every surface{' and every pickup' * bool(taken)}.{_caveat(graph)}"
        return Headline("reachable", "This level can be finished, wherever it ends", detail)
    if not settled and {"searching", "unproven"} & {*statuses, *taken}:
        return _waiting(store)
    counts = ((statuses, "surface"), (taken, "pickup"))
    parts = [f"{each.count('reachable'):,} of {counted(len(each), noun)}" for each, noun in counts if each]
    return Headline("·", f"The start leads to {listed(parts)}", _MARK_ONE)


def _cause(store: Store) -> str:
    """Any of several lost hops may be the one on the way to the goal, so the rest are counted."""
    answer = retune_answer(store, store.focus.level)
    if not (answer.value and answer.fresh == survey_answer(store).fresh and (breaks := answer.value.breaks)):
        return ""
    more = f", and at {counted(len(breaks) - 1, 'more hop')}" * (len(breaks) > 1)
    return f" The way breaks at {breaks[0].title} ({short_reason(breaks[0].new.reason)}){more}."


def _caveat(graph: ReachGraph) -> str:
    things = [f"“{name}”" for name in dict.fromkeys(thing.name for thing in graph.reach.level.unmodelled)]
    return f" What is not modelled may be in the way: {listed(things, 3)}." if things else ""


def _cut_off(graph: ReachGraph, losses: Losses) -> str:
    return f"The retune cuts off {_listed(graph, losses.sure)}."


def _listed(graph: ReachGraph, keys: tuple[Key, ...]) -> str:
    return listed([graph.name(key) for key in keys], 3)
