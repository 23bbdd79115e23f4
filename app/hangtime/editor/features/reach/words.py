"""Hops, changes and checks in words, for the canvas and the lists alike."""

import re

from hangtime.editor.features.reach.answers.graph import ReachGraph
from jumpcore.design.numbers import counted
from jumpcore.model import Check
from jumpcore.model.levels.checks import MOVES
from jumpcore.reach.breaks import STOPS_AT
from jumpcore.reach.checks import Outcome
from jumpcore.reach.difficulty.hops import narrowing_text, percent, windows_text
from jumpcore.reach.difficulty.rating import NOT_WIDE_ENOUGH
from jumpcore.reach.difficulty.windows import Timed
from jumpcore.reach.hop import Hop
from jumpcore.reach.naming import end_name
from jumpcore.reach.retune import Change
from jumpcore.reach.routes import BY_HAND

SIGNS = {
    "reachable": ("✓", "good"),
    "unreachable": ("✕", "bad"),
    "unproven": ("?", "unsure"),
    "entered": ("⇥", "door"),
    "searching": ("…", ""),
    "lost": ("−", "bad"),
    "gained": ("+", "new"),
    "harder": ("!", "unsure"),
    "tricky": ("▲", "unsure"),
    "hard": ("◆", "bad"),
}
"""The sign of each verdict, change and grade, with the tone that it is drawn in."""
NOT_YET = "Not worked out yet."


def status_text(graph: ReachGraph, place: int) -> str:
    status, verdict = graph.status(place), graph.survey.verdicts[place]
    if status == "entered":
        so_far = "not yet" if graph.searching and verdict == "unproven" else verdict
        return f"reached from an entrance; {so_far} from the spawn"
    if status == "searching":
        return "not worked out yet"
    return status if status == "reachable" else f"{status}: {graph.why_not(place)}"


def pickup_text(graph: ReachGraph, name: str) -> str:
    status, reason = graph.status(name), graph.why_not(name)
    return "not worked out yet" if status == "searching" else f"{status}: {reason}" if reason else status


def short_reason(reason: str) -> str:
    """A reason, cut down for a label on the canvas."""
    brief = reason.removeprefix("it ").partition(", which")[0].partition(" from ")[0]
    return brief if len(brief) < 30 else "blocked"


def opening_text(graph: ReachGraph, place: int) -> str:
    """Empty for an opening that is neither an entrance nor an exit. Open sky never is."""
    is_sky = graph.openings[place].is_sky
    ways = {"entrance": place in graph.survey.entrances, "exit": graph.status(place) == "reachable" and not is_sky}
    return " and ".join(word for word, is_so in ways.items() if is_so)


def hop_text(hop: Hop, found: Timed | None = None, timing_error: float | None = None) -> str:
    """A hop's move or its verdict, with its windows if they have been `found`."""
    if hop.verdict != "reachable":
        return f"{hop.verdict}: {hop.reason}"
    move = MOVES[hop.move or "walk"].lower()
    if found is None:
        return move
    is_pressed = hop.move in ("tap", "jump", *(window.move for window in found.windows))
    text = ", ".join(filter(None, [move * (not is_pressed), windows_text(found.windows)])) or "drop"
    return f"{percent(found.chance(timing_error))}: {text}" if timing_error and found.windows else text


def change_text(change: Change, short: bool = False) -> str:
    old, new = change.old, change.new
    if change.windows:
        return f"harder: {narrowing_text(*change.windows)}"
    if change.kind == "unproven" and new.verdict == "unproven":
        return "now unproven" if short else f"now unproven: {new.reason}"
    if change.kind == "unproven":
        return "was unproven" if short else f"now {hop_text(new)}; it was {hop_text(old)}"
    if change.kind == "lost" and (short or "in the way" in new.reason):
        return f"lost: {short_reason(new.reason)}"
    return f"lost: {new.reason}" if change.kind == "lost" else f"gained: {hop_text(new)}"


def check_title(check: Check, outcome: Outcome | None, graph: ReachGraph | None) -> str:
    reach = graph.reach if graph else None
    return outcome.title if outcome else f"{end_name(reach, check.start)} → {end_name(reach, check.end)}"


def failure_text(outcome: Outcome) -> str:
    """Why a check fails, short enough for a label on the canvas."""
    route = outcome.route
    if route.verdict == "reachable":
        return "must stay out of reach"
    if route.reason.startswith(NOT_WIDE_ENOUGH):
        return "no route found that is wide enough"
    if missed := re.match(r"[\d,]+ of [\d,]+ missed", route.reason):
        return missed[0]
    if route.reason.startswith(STOPS_AT):
        return "cut off on the way"
    return "unproven" if route.verdict == "unproven" else short_reason(route.reason)


def check_rule(check: Check) -> str:
    only = f" with only {', '.join(MOVES[move].lower() for move in check.moves)}" if check.moves else ""
    without = f" without {', '.join(check.without)}" if check.without else ""
    if check.expect == "unreachable":
        return f"Must stay out of reach{only}{without}."
    wide = f", with {check.least_window:g} s for each press" if check.least_window else ""
    return f"Must stay reachable{only}{without}{wide}."


def outcome_text(outcome: Outcome | None, fresh: bool = True) -> str:
    if outcome is None:
        return NOT_YET
    if not fresh:
        return f"Not run since the last edit. It {'held' if outcome.holds else 'failed'} before."
    route = outcome.route
    if route.verdict == "reachable":
        how = f"in {counted(len(route.hops), 'hop')}" if route.hops else "by walking"
        if route.reason.startswith((BY_HAND, "one by one")):
            how = route.reason
        elif route.reason:
            how += f", but {route.reason.removeprefix('but ')}"
        how += f"; {outcome.rating}" if outcome.rating else ""
        return f"{'Holds' if outcome.holds else 'Fails'}: reachable {how}."
    return f"{'Holds' if outcome.holds else 'Unproven' if route.verdict == 'unproven' else 'Fails'}: {route.reason}."
